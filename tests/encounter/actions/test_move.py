"""Fleeing, and the saddle."""

import pytest

from tests.encounter.actions.support import labels, offers
from tests.encounter.cards import CARDS, SPELLS, cast, mage, table_of
from tests.encounter.scenes.support import PASSES, Scene, hall
from tests.encounter.support import MISS, Table, at, entrant, on, under, wall

FIELD = {"width": 30, "height": 21}
PATH = [at(x, 0) for x in range(1, 5)]
BARGE = {"id": "barge", "name": "Barge", "imposes": "prone"}


def chased():
    return Table(on("a", 10, 10), on("b", 14, 10), on("b2", 10, 16), battleMap=FIELD)


@pytest.mark.parametrize("way", [{"to": at(11, 10)}, {"to": at(10, 9)}, {"path": [at(10, 9)]}])
def test_a_flight_ends_farther_from_the_nearest_foe(way):
    assert "farther" in chased().refuses("move", fleeing=True, **way).detail
    table = chased().act("move", {"move": [2]})
    assert "farther" in table.refuses("move", fleeing=True, **way).detail


def test_only_such_cells_are_offered():
    pending = chased().act("move", {"move": [2]}, fleeing=True).result["pending"]
    farther = {
        (x, y)
        for x in range(6, 15)
        for y in range(6, 15)
        if min(max(abs(x - 14), abs(y - 10)), max(abs(x - 10), abs(y - 16))) > 4
    }
    assert {(cell["x"], cell["y"]) for cell in pending["cells"]} == farther | {(10, 10)}


def test_a_flight_past_a_foe_that_falls_short_does_not_end_beside_them():
    table = chased().act("move", {"move": [1]}, fleeing=True, to=at(25, 10))
    assert table.where("a") == (10, 10)


@pytest.mark.parametrize("on_map", [False, True])
def test_no_attack_of_any_kind_follows_a_flight(on_map):
    fleer = mage(weapon="sling", items=["alchemist-fire"], position=at(10, 10))
    table = Table(
        fleer,
        on("b", 12, 10),
        battleMap=FIELD if on_map else None,
        ruleset="starter",
        houseRules={"spells": CARDS, "checks": [BARGE | {"range": 5}]},
    )
    table.act("move", fleeing=True, **{"to": at(9, 10)} if on_map else {})
    assert not [each for each in table.offers if each.get("target") == "b" or each.get("to")]
    for type_, fields in (
        ("attack", {}),
        ("cast", {"spell": SPELLS["trip"]}),
        ("throw", {"item": "alchemist-fire"}),
        ("check", {"skill": "barge"}),
    ):
        assert "fleeing" in table.refuses(type_, target="b", **fields).detail
    assert "attack" in cast(table, "mend").offered


def flee(table, **then):
    table.until("a").act("move", fleeing=True)
    return table.send(then or {"type": "pass"})


def test_a_spell_on_oneself_does_not_break_off_a_flight():
    table = flee(flee(flee(table_of(mage(), entrant("b"))), type="cast", spell=SPELLS["mend"]))
    assert flee(table).result["winner"] == "b"


@pytest.mark.parametrize("pause", ["ready", "pass"])
def test_standing_still_does(pause):
    table = flee(flee(Table(entrant("a"), entrant("b")))).until("a").act(pause)
    while table.when[0] == 2:
        table.act("pass")
    assert "winner" not in flee(flee(table)).result


@pytest.mark.parametrize("how", ["entering", "apply_condition", "set_state", "check"])
def test_the_prone_are_out_of_the_saddle(how):
    rider = entrant("a", mount="riding-horse", **under("prone") if how == "entering" else {})
    table = Table(entrant("b"), rider, houseRules={"checks": [BARGE]})
    if how == "check":
        table.act("check", MISS | {"check": [20]}, skill="barge", target="a")
    elif how != "entering":
        table.act(how, fighter="a", **under("prone"))
    assert "mount" not in table.view("a")
    (move,) = table.until("a").act("move", {"move": [4]}).events("move")
    assert move["squares"]["value"] == 4 + 2 - 2


@pytest.mark.parametrize("on_map", [False, True])
@pytest.mark.parametrize(("mount", "bonus"), [("pony", 1), (None, 0)])
def test_a_lances_charge_needs_a_mount(on_map, mount, bonus):
    fighters = on("a", 0, 0, "cs-cavalry", weapon="lance", mount=mount), on("b", 6, 0)
    table = Table(*fighters, battleMap=FIELD if on_map else None)
    table.act("move", {"move": [3, 3]}, gait="fast", **{"path": PATH} if on_map else {})
    (attack,) = table.act("attack", target="b", options={"move": "charge"}).attacks
    assert attack["damageBonus"]["value"] == bonus


BERSERK = {"stance": {"frenzy": True}}


@pytest.mark.parametrize(
    ("move", "gait"), [("combat", "combat"), ("fast", "fast"), ("charge", "fast")]
)
def test_without_a_gait_the_options_give_it(move, gait):
    table = Table(entrant("a"), entrant("b")).act("move", options={"move": move})
    assert table.events("move")[0]["gait"] == gait


def test_a_hidden_fighter_is_offered_to_sneak_at_half_speed():
    table = Table(on("a", 0, 1), on("b", 19, 1), battleMap=hall(light="dark")).act("hide", PASSES)
    (sneak,) = [each for each in offers(table, "move") if each["label"] == "Sneak"]
    assert table.send(sneak, {"move": [6]}).result["pending"]["squares"] == (6 + 2) / 2
    assert table.act("move", to=at(1, 1), sneaking=True).where("a") == (1, 1)
    marked = Table(on("a", 0, 1, hidden=True), on("b", 19, 1), battleMap=hall())
    assert "Sneak" not in labels(marked, "move")


@pytest.mark.parametrize(
    ("fields", "action", "provokes"),
    [
        ({}, {}, True),
        ({}, {"provokes": None}, False),
        (under("prone"), {"spend": ["stand"]}, True),
        ({"items": ["axe"]}, {"weapon": "axe"}, True),
        ({}, {"spend": ["draw"]}, True),
    ],
)
def test_a_move_gives_one_opening_to_a_foe_who_is_named(fields, action, provokes):
    table = Table(entrant("a", **fields), entrant("b", ("riposte", 2)))
    table.act("move", **{"provokes": ["b"]} | action)
    assert (table.asks == ("b", "opportunity")) == provokes
    assert not provokes or table.act("opportunity").asks == ("a", "turn")


def test_the_offer_to_close_in_opens_the_doors_on_the_way():
    ground = hall(6, 1, doors=[wall(2, 0, 2, 1, key="gate")])
    table = Table(on("a", 0, 0), on("b", 4, 0), battleMap=ground)
    assert table.send(table.offers[0], {"move": [6, 6]}).where("a") == (3, 0)


def test_a_drag_is_offered_and_goes_on_while_exploring():
    fighters = on("a", 1, 1), on("a2", 0, 1, **under("helpless", 6))
    table = Table(*fighters, on("b", 19, 1), battleMap=hall())
    (drag,) = [each for each in offers(table, "move") if "drag" in each]
    assert (drag["label"], drag["gait"]) == ("Drag a2", "combat")
    table.send(drag, {"move": [2]}).act("move", to=at(9, 1), drag="a2")
    assert (table.where("a"), table.where("a2")) == ((3, 1), (2, 1))
    assert Scene(*fighters).go(3, 1, drag="a2").where("a2") == (2, 1)


def test_a_berserk_is_offered_no_run_in_place_of_a_shot():
    far = Table(on("a", 0, 1, "frenzy", **BERSERK), on("b", 19, 1), battleMap=hall())
    assert labels(far, "move") == ["Run toward (18, 1)", "Move", "Move fast", "Run"]
    archer = on("a", 0, 1, "frenzy", weapon="bow", **BERSERK)
    assert labels(Table(archer, on("b", 9, 1), battleMap=hall()), "move") == ["Move", "Move fast"]


def test_a_rolled_run_is_offered_around_difficult_ground():
    ground = hall(6, 1, rows=["..~..."])
    for gait, expected in (("combat", ["Move toward (4, 0)", "Stay"]), ("run", ["Stay"])):
        table = Table(on("a", 0, 0), on("b", 5, 0), battleMap=ground).act("move", gait=gait)
        assert labels(table, "move") == expected


def test_a_flight_that_was_named_before_the_roll_is_one_after_it():
    table = Table(on("a", 2, 1), on("b", 9, 1), battleMap=hall()).act("move", fleeing=True)
    assert table.act("move", to=at(0, 1)).view("a")["fled"]


def test_a_berserk_with_a_long_shot_is_not_sent_running():
    archer = on("a", 0, 1, "frenzy", ("marksman", 2), weapon="bow", **BERSERK)
    table = Table(archer, on("b", 40, 1), battleMap=hall(41))
    assert not [each for each in offers(table, "move") if each["gait"] == "run"]


def test_passing_on_a_rolled_move_stays_put_and_leaves_the_phase_open():
    table = Table(on("a", 0, 1), on("b", 9, 1), battleMap=hall()).act("move").act("pass")
    assert (table.where("a"), table.asks, table.when) == ((0, 1), ("a", "turn"), (1, 1))


def test_nobody_jumps_while_dragging():
    fighters = on("a", 1, 0), on("a2", 0, 0, **under("helpless", 6))
    ground = hall(9, 1, rows=[".._......"])
    for table in (
        Table(*fighters, on("b", 8, 0), battleMap=ground),
        Scene(*fighters, battleMap=ground),
    ):
        assert table.refuses("move", to=at(3, 0), drag="a2").pointer == "/action/to"


def test_a_berserk_who_is_exploring_may_wait_in_sight_of_a_foe():
    scene = Scene(
        on("a", 0, 1, "frenzy", "dark-vision"), on("b", 5, 1), battleMap=hall(light="dark")
    )
    assert scene.act("pass", stance={"frenzy": True}).seconds == 10
