"""What the GM changes in the middle of things."""

import pytest

from tests.encounter.actions.support import told
from tests.encounter.rules.rough import WINS
from tests.encounter.scenes.support import Scene, creature, hall, trap
from tests.encounter.support import MISS, SeatedTable, Table, at, entrant, on, under, wall

FIELD = {"width": 12, "height": 3}


def test_placing_ends_the_move_of_that_fighter_and_of_no_other():
    def leaving():
        table = Table(on("m", 4, 0), on("a", 5, 0), on("z", 11, 2), battleMap=FIELD)
        return table.act("move", {"move": [4]}, to=at(0, 0), fleeing=True)

    table = leaving().act("place", fighter="m", to=at(0, 2))
    assert (table.until("m").where("m"), table.view("m").get("fled")) == ((0, 2), None)
    for other in "az":
        assert leaving().act("place", fighter=other, to=at(5, 1)).until("a").view("m")["fled"]


def test_one_who_is_revived_under_anothers_feet_gets_a_cell_of_their_own():
    table = Table(
        on("a", 0, 0), on("b", 1, 0, state={"wounds": 4}), on("b2", 9, 0), battleMap=FIELD
    )
    table.act("move", to=at(1, 0)).act("set_state", fighter="b", state={"wounds": 3})
    assert table.where("b") != table.where("a") == (1, 0)


def test_one_who_is_removed_leaves_the_others_their_cards():
    cards = [{"fighter": id_, "drawn": [card]} for id_, card in (("a", "2H"), ("b", "3H"))]
    table = Table(entrant("a"), entrant("b"), entrant("b2"))
    table.send({"type": "pass"}, cards=cards).act("remove", fighter="b2").until("b").act("pass")
    order = table.act("pass").result["view"]["order"]
    assert [(each["id"], each["card"]) for each in order] == [("b", "3H"), ("a", "2H")]


def test_nobody_wards_or_fights_the_one_who_takes_a_removed_fighters_id():
    table = Table(entrant("b"), entrant("a", "sentinel", protect="a2"), entrant("a2"))
    table.act("attack", target="a2").act("remove", fighter="a2").act("join", join=entrant("a2"))
    table.until("b").act("move", gait="fast").act("attack", target="a2")
    assert table.attacks[0]["defense"]["avoid"] == 1


def test_a_free_check_comes_before_all_that_is_under_way():
    table = Table(entrant("a"), entrant("b", weapon="spear")).act("attack", target="b")
    table.act("check", MISS, fighter="b", skill="notice", free=True)
    assert (table.happened, table.asks) == (["check"], ("b", "interrupt"))


def test_removing_a_bystander_leaves_the_blow_that_is_under_way():
    table = Table(entrant("a"), entrant("b", weapon="spear"), entrant("b2"))
    table.act("attack", target="b").act("remove", fighter="b2")
    assert table.asks == ("b", "interrupt")
    assert table.act("pass").attacks


def test_a_weapon_that_the_gm_hands_out_can_be_drawn_again():
    table = Table(entrant("a"), entrant("b")).act("set_state", fighter="a", weapon="axe")
    assert (
        table.act("pass", weapon="longsword").act("pass", weapon="axe").view("a")["weapon"] == "axe"
    )


def test_a_new_map_may_not_put_one_fighter_on_another():
    table = Table(on("a", 0, 0), on("b", 0, 0))
    assert "Use place first" in table.refuses("set_map", battleMap=FIELD).detail
    assert table.act("place", fighter="b", to=at(3, 0)).act("set_map", battleMap=FIELD).where(
        "b"
    ) == (3, 0)


GATE = wall(6, 0, 6, 3, key="gate")


def test_what_the_gm_does_is_told():
    table = Table(on("a", 0, 0), on("b", 5, 0), battleMap=FIELD)
    (event,) = table.act("join", join=on("c", 9, 0)).events("join")
    assert (event["summary"], event["side"]) == ("c joins the side of c.", "c")
    (event,) = table.act("place", target="c", to=at(8, 1)).events("place")
    assert (event["summary"], event["to"]) == ("The GM puts c at (8, 1).", at(8, 1))
    (event,) = table.act("set_state", target="c", weapon="axe", hidden=True).events("set_state")
    assert event["summary"] == "The GM sets the weapon and concealment of c."
    assert event["changed"] == ["weapon", "hidden"]
    assert told(table.act("remove", target="c")) == ["c leaves the fight."]


@pytest.mark.parametrize(("given", "phases"), [(5, 5), (None, 2)])
def test_a_condition_lasts_as_long_as_is_said_or_rolled(given, phases):
    table = Table(entrant("a"), entrant("b"))
    table.act("apply_condition", {"duration": [2]}, fighter="b", **under("stunned", given))
    assert table.state("b")["conditions"] == [{"id": "stunned", "phases": phases}]


@pytest.mark.parametrize(("field", "value"), [("mount", "pony"), ("light", "torch")])
def test_a_mount_and_a_light_are_given_and_taken_away(field, value):
    table = Table(entrant("a"), entrant("b"))
    assert table.act("set_state", fighter="a", **{field: value}).view("a")[field] == value
    assert table.act("set_state", fighter="a", state={"fatigue": 1}).view("a")[field] == value
    assert field not in table.act("set_state", fighter="a", **{field: "none"}).view("a")


def test_a_light_that_the_gm_hands_out_can_be_lit_again():
    table = Table(entrant("a"), entrant("b")).act("set_state", fighter="a", light="lantern")
    assert table.act("pass", light="none").act("pass", light="lantern").view("a")["light"]


def test_one_who_is_made_unaware_has_no_phase_left():
    table = Table(entrant("a"), entrant("b"), entrant("b2"))
    view = table.act("set_state", fighter="b", unaware=True).view("b")
    assert (view["unaware"], view["phasesLeft"]) == (True, 0)
    assert table.act("set_state", fighter="b2", unaware=False).view("b2")["phasesLeft"] == 2


def test_a_turncoat_is_no_longer_warded_or_fought_and_others_are():
    guards = entrant("a2", "sentinel", protect="a3"), entrant("a4", "sentinel", protect="a")
    table = Table(entrant("a"), *guards, entrant("a3"), entrant("b"), entrant("b2"))
    table.act("attack", target="b").act("pass").act("set_state", fighter="a3", side="b")
    assert [table.view(each).get("ward") for each in ("a2", "a4")] == [None, "a"]
    assert table.act("move", gait="fast").asks == ("b", "opportunity")
    table = Table(entrant("a"), entrant("b"), entrant("b2")).act("attack", target="b").act("pass")
    table.act("set_state", fighter="b", side="a").act("set_state", fighter="b", side="b")
    assert table.act("move", gait="fast").asks == ("a", "turn")


def test_a_side_forgets_where_it_last_saw_one_who_comes_over_and_no_other():
    ground = FIELD | {"doors": [GATE | {"open": True}]}
    table = SeatedTable(on("a", 0, 0), on("b", 9, 0), on("b2", 9, 1), battleMap=ground)
    table.act("door", door="gate", free=True).act("set_state", fighter="b", side="a")
    table.act("place", fighter="b", to=at(0, 1)).act("set_state", fighter="b", side="a")
    assert [each["fighter"] for each in table.seat["view"]["lastSeen"]] == ["b2"]


def test_removing_one_leaves_the_wards_and_the_melees_of_others():
    table = Table(
        entrant("a", "sentinel", protect="a2"), entrant("a2"), entrant("b"), entrant("b2")
    )
    table.act("attack", target="b").act("pass").act("remove", fighter="b2")
    assert table.view("a")["ward"] == "a2"
    assert table.act("move", gait="fast").asks == ("b", "opportunity")


@pytest.mark.parametrize(("removed", "holder"), [("a", None), ("b2", "a")])
def test_a_hold_ends_when_its_holder_is_removed(removed, holder):
    table = Table(entrant("a"), entrant("a2"), entrant("b"), entrant("b2"), ruleset="starter")
    table.act("maneuver", WINS, maneuver="grapple", target="b").act("pass")
    assert table.act("remove", fighter=removed).view("b").get("heldBy") == holder


def test_all_who_are_removed_are_settled_and_what_was_dropped_stays():
    scene = Scene(on("a", 0, 0, items=["axe"]), on("a2", 1, 0), on("a3", 2, 0))
    scene.act("drop", item="axe").act("remove", fighter="a").act("remove", fighter="a2")
    assert sorted(each["fighter"] for each in scene.settled()["fighters"]) == ["a", "a2", "a3"]
    assert [each["item"] for each in scene.ground] == ["axe"]


@pytest.mark.parametrize(("removed", "lying"), [("a", 0), ("a2", 1)])
def test_a_thrown_weapon_leaves_with_its_owner(removed, lying):
    thrower = on("a", 0, 0, weapon="axe", items=["axe"])
    table = Table(thrower, on("a2", 0, 1), on("b", 3, 0), battleMap=FIELD).act("attack", target="b")
    assert len(table.act("remove", fighter=removed).result["view"]["ground"]) == lying


def test_the_dice_that_a_removed_fighter_had_not_used_come_back():
    table = Table(entrant("a"), entrant("a2"), entrant("b", weapon="spear"), askForRolls=True)
    table.act("attack", {"attack": [7]}, target="b")
    assert not table.act("remove", {}, fighter="a2").result["dice"].get("unused")
    table = Table(entrant("a"), entrant("a2"), entrant("b", weapon="spear"), askForRolls=True)
    table.act("attack", {"attack": [7]}, target="b").act("remove", {}, fighter="a")
    assert [each["purpose"] for each in table.result["dice"]["unused"]] == ["attack"]


@pytest.mark.parametrize(
    ("targets", "alerted"),
    [(None, {"a2", "b"}), (["a", "b2"], {"a", "b2"}), (["a"], {"a", "a2", "b"})],
)
def test_the_gm_begins_a_fight_for_those_named_and_the_two_nearest_if_it_takes_more(
    targets, alerted
):
    fighters = on("a", 0, 0), on("a2", 4, 0), on("b", 8, 0), on("b2", 19, 0)
    scene = Scene(*fighters, battleMap=hall(light="dark")).act("begin_fight", targets=targets)
    assert {each["fighter"] for each in scene.events("aware") if each["detail"] == "gm"} == alerted


def test_without_a_map_the_gm_begins_a_fight_for_all():
    fighters = (entrant(id_, unaware=True) for id_ in ("a", "a2", "b"))
    assert Scene(*fighters, battleMap=None).act("begin_fight").unaware == []


@pytest.mark.parametrize(
    ("change", "is_told"),
    [
        ({"light": "dim"}, True),
        ({"doors": [GATE, wall(8, 0, 8, 1, key="hatch")]}, True),
        ({"doors": [GATE, wall(8, 0, 8, 1, key="hatch", secret=True)]}, False),
        ({"doors": [GATE | {"locked": True}]}, False),
        ({"traps": [trap("dart", 3, 0)]}, False),
    ],
)
def test_a_side_is_told_of_a_new_map_unless_only_secrets_change(change, is_told):
    ground = FIELD | {"doors": [GATE]}
    scene = Scene(on("a", 0, 0), battleMap=ground).act("set_map", battleMap=ground | change)
    assert scene.told == ["The GM changes the map."] * is_told


@pytest.mark.parametrize("was_open", [False, True])
def test_a_side_believes_what_it_did_of_a_door_that_a_new_map_moves_out_of_its_sight(was_open):
    def ground(is_open):
        return hall(light="dark", doors=[GATE | {"open": is_open}])

    scene = Scene(on("a", 0, 0), battleMap=ground(was_open))
    for is_open in (not was_open, not was_open, was_open, was_open):
        scene.act("set_map", battleMap=ground(is_open))
        assert scene.preview({"type": "move", "to": at(8, 0)})["legal"] == was_open


def test_a_new_map_may_leave_the_dead_without_a_cell():
    dead = {"state": {"wounds": 4}}
    fighters = on("a", 0, 0), on("b", 1, 0), on("b2", 2, 0, **dead), on("b3", 9, 0, **dead)
    table = Table(*fighters, battleMap=FIELD).act("set_map", battleMap=hall(3, 1))
    assert (table.where("b2"), table.view("b3").get("position")) == ((2, 0), None)


@pytest.mark.parametrize(("row", "footing"), [(".w..", "under"), ("....", None)])
def test_nobody_is_under_water_on_a_new_map_that_has_none(row, footing):
    table = Table(on("a", 0, 0), on("b", 3, 0), battleMap=hall(4, 1, rows=[".w.."]))
    table.act("move", MISS | {"check": [2], "move": [6]}, to=at(1, 0))
    table.act("set_map", battleMap=hall(4, 1, rows=[row]))
    assert table.view("a").get("footing") == footing


@pytest.mark.parametrize(("width", "zones"), [(20, 1), (21, 0)])
def test_a_zone_lasts_until_the_map_changes_size(width, zones):
    spell = {"name": "Darkness", "level": 1}
    scene = Scene(on("a", 0, 0, sheet_fields={"spells": [spell]})).act(
        "cast", spell=spell, to=at(5, 1)
    )
    assert len(scene.act("set_map", battleMap=hall(width)).result["view"]["zones"]) == zones


@pytest.mark.parametrize("fields", [{"side": "c"}, {"surrendered": False}])
def test_a_turncoat_or_a_freed_prisoner_has_not_lost_heart(fields):
    table = Table(entrant("a"), entrant("b")).act("set_state", fighter="a", **fields)
    assert "surrender" not in table.offered


def test_nobody_rolls_to_notice_one_whom_the_gm_hides():
    scene = Scene(on("a", 0, 0), on("b", 5, 0), battleMap=hall(light="dark"))
    scene.act("set_state", fighter="a", hidden=True).go(4, 0, sneaking=True)
    assert (scene.checks("notice"), scene.view("a")["hidden"]) == ([], True)


def test_one_who_takes_a_removed_fighters_id_is_in_no_melee():
    table = Table(entrant("a"), entrant("b"), entrant("b2")).act("attack", target="b").act("pass")
    table.act("remove", fighter="b").act("join", join=entrant("b"))
    assert table.act("move", gait="fast").asks == ("a", "turn")


def test_a_large_body_is_revived_where_all_of_it_has_room():
    ogre = creature("ogre", "b", 1, 0, state={"wounds": 99})
    table = Table(on("a", 3, 1), ogre, on("b2", 9, 0), battleMap=FIELD, ruleset="starter")
    table.act("move", to=at(2, 1)).act("set_state", fighter="b", state={"wounds": 0})
    x, y = table.where("b")
    assert not (x <= 2 <= x + 1 and y <= 1 <= y + 1)
