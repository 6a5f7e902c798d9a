"""Fortune rerolls every die of one's own but the d20 of an attack or a check."""

import pytest

from tests.encounter.actions.support import labels, offers
from tests.encounter.cards import CARDS, SPELLS, cast, mage, table_of
from tests.encounter.support import ASKS, MISS, WOUND, Table, at, entrant, under
from tests.support import ask, sheet
from tiercel.combat.attack.resolve_attack import resolve_attack

BLOW = {"type": "attack", "target": "b"}
SHOT = BLOW | {"options": {"distance": 4, "intoMelee": "clear"}}
HURT, DYING = {"state": {"wounds": 1}}, {"state": {"wounds": 3}}
RUN = {"type": "move", "gait": "run"}
STUN = {"type": "apply_condition", "fighter": "b"} | under("stunned")
TRIP = {"type": "cast", "spell": SPELLS["trip"], "target": "b"}
# The die, its owner, the two fighters' fields, the action, the dice, and the new face.
DICE = {
    "bane of a blow": ("a", {}, {}, BLOW, MISS | {"bane": [2]}, 9),
    "damage": ("a", {}, {}, BLOW, WOUND, 1),
    "stray": ("a", {"weapon": "bow"}, {}, SHOT, MISS | {"stray": [16]}, 15),
    "defense": ("b", {}, {}, BLOW, WOUND, 10),
    "phaseLoss": ("b", {}, {}, BLOW, WOUND | {"phaseLoss": [1]}, 6),
    "survival": ("b", {}, DYING, BLOW, WOUND | {"survival": [10], "duration": [6]}, 11),
    "duration when down": ("b", {}, DYING, BLOW, WOUND | {"survival": [11], "duration": [6]}, 2),
    "move": ("a", {}, {}, {"type": "move"}, {"move": [1]}, 5),
    "bane of a run": ("a", {}, {}, RUN, {"move": [6] * 3, "bane": [1]}, 9),
    "duration of a scurry": (
        "a", {}, {}, {"type": "move", "fleeing": True}, {"move": [6, 6], "duration": [1]}, 5
    ),
    "bane of a check": (
        "a", HURT, {}, {"type": "check", "skill": "search"},
        {"check": [1], "bane": [2]}, 9,
    ),
    "bane of a resistance": ("b", {}, HURT, TRIP, {"check": [20], "bane": [2]}, 9),
}  # fmt: skip


def lucky(id_, asks=True, **fields):
    fighter = mage("scurry", "hard-to-kill", "great-luck", id_=id_, **fields)
    return fighter | (ASKS if asks else {"tactics": {"fortune": "never"}})


def reroll(table, owner, purpose, rolls):
    """Declines the questions about other dice, which come before and after."""
    offered = []
    while table.asks[1] in ("fortune", "roll"):
        dice = [each["reroll"]["purpose"] for each in table.offers if "reroll" in each]
        if table.asks[1] == "roll":
            table.act("roll", {})
        elif purpose in dice and purpose not in offered:
            assert table.asks[0] == owner
            table.act("reroll", rolls, reroll={"purpose": purpose})
        else:
            table.act("pass", {})
        offered += dice
    assert not {"attack", "check"} & set(offered)
    assert table.state(owner)["fortuneSpent"] == 1
    return table


@pytest.mark.parametrize("ask_for_rolls", [False, True])
@pytest.mark.parametrize("die", DICE)
def test_each_die_is_rerolled_by_its_owner_for_a_point(die, ask_for_rolls):
    owner, first, second, action, rolls, face = DICE[die]
    purpose = die.split()[0]
    fighters = lucky("a", owner == "a", **first), lucky("b", owner == "b", **second)
    table = Table(*fighters, houseRules={"spells": CARDS}, askForRolls=ask_for_rolls)
    reroll(table.send(action, rolls), owner, purpose, {purpose: [face]})
    (event,) = [each for each in table.result["events"] if each.get("rerolls")]
    assert event["rerolls"] == [{"purpose": purpose, "index": 0}]
    fallen = event.get(event["type"], event)["dice"]["rolls"]
    assert [e["value"] for e in fallen if e["purpose"] == purpose] == [rolls[purpose][0], face]


@pytest.mark.parametrize("die", [name for name in DICE if DICE[name][3]["type"] == "attack"])
def test_a_lone_attack_with_the_same_reroll_ends_the_same(die):
    owner, first, second, action, rolls, face = DICE[die]
    purpose = die.split()[0]
    fighters = lucky("a", owner == "a", **first), lucky("b", owner == "b", **second)
    table = reroll(Table(*fighters).send(action, rolls), owner, purpose, {purpose: [face]})
    attacker, defender = (
        {"character": sheet("hard-to-kill", "great-luck"), "tactics": {"fortune": "never"}} | each
        for each in ({"weapon": "longsword"} | first, second)
    )
    lone = ask(
        resolve_attack,
        attacker=attacker,
        defender=defender,
        options=action.get("options", {}),
        dice={"seed": "s", "rolls": rolls | {purpose: [rolls[purpose][0], face]}},
        decisions={"reroll": [{"purpose": purpose}]},
    )
    for id_, role in (("a", "attacker"), ("b", "defender")):
        assert table.state(id_) == lone[role]["state"]


@pytest.mark.parametrize("cause", ["gm", "card", "waking"])
def test_the_length_of_a_stun_is_rerolled_whatever_brought_it_on(cause):
    cards = [{key: value for key, value in each.items() if key != "phases"} for each in CARDS]
    victim = lucky("b", **under("helpless", 2) if cause == "waking" else {})
    table = Table(lucky("a", False), victim, entrant("a2"), houseRules={"spells": cards})
    if cause == "waking":
        table.act("pass")
    action = {"gm": STUN, "card": TRIP, "waking": {"type": "pass"}}[cause]
    reroll(table.send(action, {"check": [2], "duration": [3]}), "b", "duration", {"duration": [1]})
    assert table.state("b")["conditions"] == [{"id": "stunned", "phases": 1}]


def test_either_damage_die_of_a_channeled_card_is_rerolled():
    table = table_of(mage("channeling", "great-luck", **ASKS), entrant("b"))
    cast(table, "quake", {"damage": [2, 1]}, target="b", channel=True).act("pass", {})
    assert [each["reroll"]["index"] for each in table.offers if "reroll" in each] == [0, 1]
    table.act("reroll", {"damage": [3]}, reroll={"purpose": "damage", "index": 1})
    assert [each["label"] for each in table.offers[1:]] == ["Reroll Damage die 1 (2)"]
    assert table.act("pass", {"phaseLoss": [6]}).attacks[0]["injury"] == "wound"


def test_a_caster_under_their_own_burst_pays_for_a_reroll():
    fighters = lucky("a", position=at(0, 0)), entrant("b", position=at(5, 0))
    table = table_of(*fighters, battleMap={"width": 6, "height": 1})
    cast(table, "burst", {"check": [2], "damage": [6]}, to=at(0, 0))
    assert reroll(table, "a", "damage", {"damage": [3], "phaseLoss": [6]}).state("a")["wounds"] == 1


def test_one_with_no_point_left_is_not_asked():
    table = Table(lucky("a", state={"fortuneSpent": 2}), entrant("b"))
    assert table.act("move", {"move": [1]}).asks == ("a", "turn")


def test_the_answers_to_a_fortune_question_are_labeled():
    table = Table(lucky("a", state={"wounds": 1}), lucky("b"))
    table.act("attack", WOUND | {"bane": [2, 1], "damage": [6]}, target="b")
    assert labels(table, "reroll") == ["Reroll Bane die 1 (2)", "Reroll Bane die 2 (1)"]
    assert labels(table, "pass") == ["Decline", "Decline all Fortune on this blow"]
    table.send(offers(table, "pass")[1], {})
    assert table.asks == ("b", "fortune")
    assert labels(table, "spend_fortune") == ["Spend Fortune to lower the injury to a wound"]
    assert labels(table, "reroll") == ["Reroll the Defense die (1)"]
    assert labels(table, "pass") == ["Decline", "Decline all Fortune on this blow"]


def test_two_dice_of_one_roll_are_each_rerolled_for_a_point():
    table = Table(lucky("a"), entrant("b")).act("move", {"move": [1, 2]}, gait="fast")
    assert labels(table, "pass") == ["Decline"]
    table.act("reroll", {"move": [5]}).act("reroll", {"move": [6]})
    assert table.events("move")[0]["squares"]["value"] == 5 + 6 + 2
    assert table.state("a")["fortuneSpent"] == 2
