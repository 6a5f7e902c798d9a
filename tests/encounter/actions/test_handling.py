"""What giving, dropping, picking up and using cost in a fight, and when they are offered."""

import pytest

from tests.encounter.actions.support import labels, told, why
from tests.encounter.scenes.support import Scene, hall
from tests.encounter.support import Table, at, entrant, on

ARROWS = {"item": "arrows", "quantity": 10}
ONE = {"item": "arrows", "quantity": 1}
DEAD = {"state": {"wounds": 4}}


def field(*fighters, **fields):
    return Table(*fighters, on("b", 19, 2), battleMap=hall(), ruleset="starter", **fields)


def test_two_things_change_hands_before_a_move_and_dropping_is_free():
    table = field(on("a", 0, 0, items=[ARROWS]), on("a2", 1, 0)).act("drop", **ONE)
    assert labels(table.act("give", **ONE, target="a2"), "pick_up") == ["Pick up Arrows"]
    assert why(table, "ready") == "type too_late_to_wait"
    assert labels(table.act("give", **ONE, target="a2"), "pick_up") == []
    assert why(table, "pick_up", item="arrows") == "type no_move_left a"
    table.act("drop", **ONE).act("move", {"move": [6]})
    assert table.result["pending"]["squares"] == 6 + 2 - 2 * 2


def test_after_a_move_no_more_than_four_can_be_owed():
    table = Table(entrant("a", items=[ARROWS]), entrant("a2"), entrant("b")).act("move")
    for _ in range(4):
        table.act("give", **ONE, target="a2")
    assert why(table, "give", **ONE, target="a2") == "type no_move_left a"


def test_a_gift_provokes_as_drawing_does_and_the_phase_goes_on():
    table = field(on("a", 0, 0, "quick-draw", items=[ARROWS]), on("a2", 1, 0), on("b2", 0, 1))
    assert table.act("give", **ONE, target="a2").asks == ("b2", "opportunity")
    assert table.act("opportunity").needed["quick-draw"] == 2
    assert (table.asks, table.view("a")["phasesLeft"]) == (("a", "turn"), 2)


def test_a_berserk_with_empty_hands_picks_a_weapon_up():
    table = field(on("a", 0, 0, "frenzy", items=["axe"], weapon="axe", stance={"frenzy": True}))
    assert table.act("drop", item="axe").act("pick_up", item="axe").view("a")["weapon"] == "axe"


@pytest.mark.parametrize(
    ("item", "fields", "wielded"),
    [
        ("axe", {"weapon": "unarmed"}, "axe"),
        ("axe", {"weapon": "mace"}, "mace"),
        ("shield", {"weapon": "unarmed"}, "unarmed"),
        ("crowbar", {"weapon": "unarmed"}, "unarmed"),
        ("great-weapon", {"weapon": "unarmed", "light": "torch"}, "unarmed"),
    ],
)
def test_a_weapon_that_is_picked_up_goes_into_an_empty_hand(item, fields, wielded):
    table = field(on("a2", 1, 0, items=[item]), on("a", 0, 0, **fields)).act("drop", item=item)
    assert table.until("a").act("pick_up", item=item).view("a")["weapon"] == wielded


def test_of_like_things_one_picks_up_ones_own_and_all_of_it():
    scene = Scene(on("a", 0, 0, items=[ARROWS]), on("a2", 1, 0, items=[ARROWS]))
    scene.act("drop", fighter="a2", item="arrows").act("drop", fighter="a", **ONE | {"quantity": 3})
    assert told(scene.act("pick_up", fighter="a", item="arrows")) == ["a picks up the arrows (3)."]


def test_only_a_fallen_foe_next_to_one_with_something_to_take_is_offered_for_looting():
    def body(id_, x, y, **fields):
        return on(id_, x, y, **DEAD | {"items": ["axe"]} | fields)

    purse = {"items": [], "sheet_fields": {"purse": {"gold": 1}}}
    bodies = body("a2", 0, 0), body("b", 1, 0), body("b2", 5, 0), body("b3", 2, 0, items=[])
    scene = Scene(on("a", 1, 1), *bodies, body("b4", 0, 1, **purse))
    assert labels(scene, "pick_up") == ["Loot b", "Loot b4"]
    assert told(scene.act("pick_up", target="b")) == ["a takes the axe from b."]
    (event,) = scene.act("pick_up", target="b4").events("pick_up")
    assert (event["summary"], event["detail"]) == ("a takes the purse of b4.", "purse")
    assert labels(field(on("a", 1, 1), body("b2", 1, 0)), "pick_up") == []


def test_a_draught_is_offered_for_the_hurt_within_reach_and_a_flask_at_a_foe():
    hurt, items = {"state": {"wounds": 1}}, ["healing-draught", "acid", "caltrops"]
    friends = on("a2", 1, 0, **hurt), on("a3", 0, 1), on("a4", 5, 0, **hurt)
    table = field(on("a", 0, 0, items=items, **hurt), *friends, on("b2", 3, 2))
    assert labels(table, "use") == ["Use Healing draught", "Use Healing draught on a2"]
    assert labels(table, "throw") == ["Throw Acid (vial) at b2"]
    assert labels(table, "check") == ["Set Caltrops (bag of 10)", "Intimidate b2"]
    apart = Table(entrant("a", items=items), entrant("a2", **hurt), entrant("b"), ruleset="starter")
    assert labels(apart, "use") == ["Use Healing draught on a2"]
    table.act("use", item="healing-draught", target="a2")
    assert table.result["events"][0]["target"] == "a2"
    assert (told(table)[0], labels(table, "use")) == ("a uses Healing Draught on a2.", [])


def test_a_flask_is_taken_from_the_line_that_is_named():
    flasks = [{"item": "acid", "ref": ref} for ref in ("old", "new")]
    table = field(on("a", 0, 0, items=flasks), on("b2", 3, 0)).act("throw", item="new", target="b2")
    assert {e["ref"]: e["left"] for e in table.view("a")["supplies"]} == {"old": 1, "new": 0}


@pytest.mark.parametrize(
    "action",
    [
        {"type": "throw", "item": "acid", "target": "b"},
        {"type": "use", "item": "healing-draught"},
    ],
)
def test_a_flask_or_a_draught_provokes_once_as_drawing_does(action):
    owner = entrant("a", "quick-draw", items=[action["item"]])
    table = Table(owner, entrant("b", ("riposte", 2)), ruleset="starter")
    assert table.send(action | {"provokes": ["b"]}).act("opportunity").needed["quick-draw"] == 2
    assert table.asks[1] != "opportunity"


def test_taking_out_a_draught_after_a_move_costs_two_squares_of_the_next():
    table = Table(entrant("a", items=["healing-draught"]), entrant("b"), ruleset="starter")
    table.act("move").act("use", item="healing-draught").act("move", {"move": [6]})
    assert table.events("move")[0]["squares"]["value"] == 6 + 2 - 2


@pytest.mark.parametrize(("target", "begins"), [("b", True), ("a2", False)])
def test_a_flask_at_a_foe_begins_a_fight(target, begins):
    fighters = on("a", 1, 0, "dark-vision", items=["acid"]), on("a2", 0, 0), on("b", 4, 0)
    scene = Scene(*fighters, battleMap=hall(light="dark"))
    assert scene.act("throw", item="acid", target=target).exploring != begins


def test_in_a_fight_loot_is_taken_a_thing_at_a_time_and_only_the_near_ground_is_in_reach():
    table = field(on("a", 0, 0, items=["mace"]), on("b2", 1, 0, items=["axe", ARROWS], **DEAD))
    assert why(table, "pick_up", target="b2") == "item name_the_item"
    assert told(table.act("pick_up", target="b2", item="axe")) == ["a takes the axe from b2."]
    table.act("drop", item="mace").act("move", {"move": [6]}, to=at(2, 1))
    assert why(table, "pick_up", item="mace") == "item nothing_within_reach a mace"


def test_a_line_without_a_quantity_is_one_thing():
    table = field(on("a", 0, 0, items=["mace", "axe"], weapon="unarmed")).act("drop", item="axe")
    assert why(table, "pick_up", item="axe", quantity=2) == "quantity too_few_lying 1"
    assert table.act("pick_up", item="axe").view("a")["weapon"] == "axe"


def test_a_draught_that_also_cures_is_offered_to_the_unhurt():
    rules = {"spells": [{"id": "healing-draught", "cures": ["poisoned"]}]}
    table = field(on("a", 0, 0, items=["healing-draught"]), houseRules=rules)
    assert labels(table, "use") == ["Use Healing draught"]
