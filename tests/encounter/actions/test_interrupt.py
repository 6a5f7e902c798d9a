"""First strikes, and who may interrupt a card."""

import pytest

from tests.encounter.actions.support import labels, told
from tests.encounter.cards import SPELLS, cast, mage, table_of
from tests.encounter.support import MISS, WOUND, Table, at, entrant, on, wall

FIELD = {"width": 12, "height": 3}


def deeds(table):
    return [(each["fighter"], each["type"]) for each in table.result["events"] if "fighter" in each]


def test_a_first_strike_is_a_blow_of_the_readied_weapon_and_nothing_else(style):
    spearman = mage(id_="b", weapon="spear", items=["axe", "alchemist-fire", "torch"])
    table = table_of(entrant("a"), spearman, kind=style, ruleset="starter")
    table.act("attack", target="b").act("interrupt")
    assert {(each["type"], each.get("weapon")) for each in table.offers} == {
        ("attack", None),
        ("pass", None),
    }
    for type_, fields in (
        ("move", {}),
        ("aim", {}),
        ("ready", {}),
        ("check", {"skill": "notice"}),
        ("attack", {"target": "a", "weapon": "axe"}),
        ("pass", {"light": "torch"}),
        ("cast", {"spell": SPELLS["trip"], "target": "a"}),
        ("throw", {"item": "alchemist-fire", "target": "a"}),
    ):
        assert "first strike" in table.refuses(type_, **fields).detail
    assert deeds(table.act("attack", target="a")) == [("b", "attack"), ("a", "attack")]
    assert "move" in table.offered


def test_a_first_strike_works_no_door():
    room = FIELD | {"doors": [wall(2, 0, 2, 1, key="gate")]}
    table = Table(on("a", 0, 0), on("b", 1, 0, weapon="spear"), battleMap=room)
    table.act("attack", target="b").act("interrupt")
    assert "first strike" in table.refuses("door", door="gate").detail


@pytest.mark.parametrize(("x", "is_first"), [(2, True), (3, False)])
def test_a_spear_strikes_first_only_at_one_whom_it_reaches(x, is_first):
    table = Table(on("a", 0, 0, weapon="bow"), on("b", x, 0, weapon="spear"), battleMap=FIELD)
    assert (table.act("attack", target="b").attacks == []) == is_first


def readied(style, id_, blow=MISS):
    table = table_of(mage(), entrant("b"), kind=style).act("ready", spell=SPELLS[id_])
    return table.act("attack", blow, target="a").act("interrupt", {})


def test_a_readied_spell_gives_a_sword_and_other_spells_no_first_strike(style):
    table = readied(style, "trip")
    assert {each["spell"]["name"] for each in table.offers if "spell" in each} == {"Trip"}
    assert table.offers[0]["type"] == "cast"
    assert "first strike" in table.refuses("attack", target="b").detail
    assert "first strike" in table.refuses("cast", spell=SPELLS["bolt"], target="b").detail
    cast(table, "trip", MISS | {"check": [2]}, target="b")
    assert ("b", "cancelled") in deeds(table)


def test_a_spell_of_two_phases_has_the_foes_blow_between_them(style):
    table = readied(style, "quake")
    fault = table.refuses("cast", spell=SPELLS["quake"], target="b", gait="combat")
    assert "without a move" in fault.detail
    cast(table, "quake", MISS | {"damage": [1], "phaseLoss": [6]}, target="b")
    if table.asks == ("b", "opportunity"):
        table.act("pass", MISS | {"damage": [1], "phaseLoss": [6]})
    assert deeds(table) == [("b", "attack"), ("a", "cast"), ("a", "attack")]
    assert table.asks == ("b", "turn")


def test_the_blow_between_can_break_the_spell():
    table = cast(readied(Table, "quake", WOUND | {"phaseLoss": [1]}), "quake", {}, target="b")
    assert deeds(table) == [("b", "attack"), ("a", "cancelled"), ("a", "lost_phase")]


def test_a_foe_strikes_back_between_the_phases_of_a_great_spell(style):
    table = cast(table_of(mage(), entrant("b"), kind=style), "quake", target="b", provokes=[])
    if table.asks == ("b", "opportunity"):
        table.act("pass")
    assert (table.asks, "cast" in table.happened) == (("b", "interrupt"), False)
    assert deeds(table.act("interrupt").act("attack", target="a"))[:2] == [
        ("b", "attack"),
        ("a", "cast"),
    ]


def test_every_foe_under_a_burst_may_interrupt_and_no_other():
    archers = [on(f"b{x}", x, 0, weapon="bow") for x in (5, 7, 8)]
    table = table_of(mage(position=at(0, 0)), *archers, battleMap=FIELD)
    cast(table, "burst", to=at(6, 0))
    assert [table.asks, table.act("pass").asks] == [("b5", "interrupt"), ("b7", "interrupt")]
    assert "cast" in table.act("pass", MISS | {"check": [20, 20], "damage": [1, 1]}).happened


def test_a_flask_is_interrupted_as_a_spell_is():
    thrower = entrant("a", items=["alchemist-fire"])
    table = Table(thrower, entrant("b", weapon="bow"), ruleset="starter")
    table.act("throw", item="alchemist-fire", target="b")
    assert (table.asks, table.happened) == (("b", "interrupt"), [])


def test_a_card_that_harms_nobody_is_not_interrupted_and_is_no_first_attack():
    table = table_of(mage(), entrant("b", weapon="bow"))
    assert cast(table, "mend").asks == ("a", "turn")
    assert table.act("attack", target="b").asks == ("b", "interrupt")


@pytest.mark.parametrize("second", ["attack", "cast"])
def test_only_the_first_attack_of_a_round_is_interrupted_be_it_a_card(second):
    table = table_of(mage(), entrant("b"), entrant("b2", weapon="spear"))
    cast(table, "bolt", target="b").until("a")
    spell = {"spell": SPELLS["trip"]} if second == "cast" else {}
    table.act(second, MISS | {"check": [20]}, target="b2", **spell)
    assert table.asks == ("b", "turn")


def test_a_reaction_is_offered_at_its_target():
    table = Table(entrant("a"), entrant("b")).act("attack", target="b")
    assert (labels(table, "interrupt"), labels(table, "pass")) == (["Interrupt a"], ["Decline"])
    assert told(table.act("interrupt")) == ["b interrupts a."]
    assert table.act("attack", target="a").asks == ("a", "turn")
    table = Table(entrant("a"), entrant("b")).act("move", gait="fast", provokes=["b"])
    assert labels(table, "opportunity") == ["Strike at a"]
    assert told(table.act("opportunity"))[0] == "b seizes an opening against a."


def test_one_who_steps_in_takes_both_phases_once_and_is_not_interrupted():
    table = Table(entrant("b"), entrant("a"), entrant("a2")).act("ready")
    (offer,) = [each for each in table.offers if each["type"] == "interrupt"]
    assert (offer["label"], offer["fighter"], offer["target"]) == ("b steps in", "b", "a")
    (event,) = table.send(offer).events("interrupt")
    assert (event["summary"], event["detail"]) == ("b steps in before a.", "stepped_in")
    assert "interrupt" not in table.offered
    assert table.act("attack", target="a2").asks == ("b", "turn")
    assert (table.act("pass").asks, table.view("a")["phasesLeft"]) == (("a", "turn"), 2)
    assert "interrupt" not in table.offered


def test_a_joker_steps_in_once_it_has_let_another_go_first():
    table = Table(entrant("a"), entrant("b"), entrant("b2"), joker=True)
    assert "interrupt" not in table.offered
    assert labels(table.act("delay", after="b2"), "interrupt") == ["a steps in"]


def test_one_who_has_readied_interrupts_after_a_blow_with_both_phases():
    table = Table(entrant("b"), entrant("a")).act("ready").act("attack", target="b")
    assert table.act("interrupt").act("pass").asks == ("b", "turn")
    assert table.act("pass").asks == ("a", "turn")


def test_a_joker_and_the_gms_modifier_bear_on_an_attack_of_opportunity():
    table = Table(entrant("b"), entrant("a"), joker=True).until("a")
    table.act("move", gait="fast", provokes=["b"]).act("opportunity", options={"modifier": 1})
    assert table.needed == {"base": 11, "opportunity": 4, "joker": -4, "modifier": 1}


@pytest.mark.parametrize(("traits", "most"), [([], 1), (["riposte"], 2)])
def test_a_round_has_one_attack_of_opportunity_and_two_with_riposte(traits, most):
    table = Table(entrant("a"), entrant("a2"), entrant("b", *traits))
    for _ in range(most):
        table.act("move", gait="run", provokes=["b"]).act("opportunity")
    assert table.act("move", gait="run", provokes=["b"]).asks[1] == "turn"


def test_a_first_strike_is_followed_by_the_foes_blow_and_then_the_second_phase():
    table = Table(entrant("a"), entrant("b", weapon="spear")).act("attack", target="b")
    table.act("interrupt").act("attack", target="a")
    assert [each["fighter"] for each in table.events("attack")] == ["b", "a"]
    assert (table.asks, table.view("a")["phasesLeft"]) == (("b", "turn"), 1)
    assert table.act("pass").asks == ("a", "turn")


@pytest.mark.parametrize(
    ("foe", "answers", "face"),
    [
        ("b", [{"type": "interrupt"}, {"type": "attack", "target": "a"}], 7),
        ("b2", [{"type": "opportunity"}], 7),
        ("b2", [{"type": "pass"}], 1),
    ],
)
def test_a_blow_keeps_its_own_die_unless_the_answer_to_its_pause_brings_one(foe, answers, face):
    """A die that is spare from another fighter's blow is not such a one."""
    table = Table(
        entrant("a"), entrant("b", weapon="spear" if foe == "b" else "mace"), entrant("b2")
    )
    table.act("attack", MISS | {"attack": [7]}, target="b", provokes=["b2"] * (foe == "b2"))
    for answer in answers:
        table.send(answer, MISS if answer is answers[-1] else {})
    assert table.attacks[-1]["dice"]["rolls"][0]["value"] == face
