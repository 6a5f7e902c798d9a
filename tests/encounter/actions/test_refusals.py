"""An illegal action is refused at its field, with the reason and the values that an app acts on."""

import pytest

from tests.encounter.actions.support import short, why
from tests.encounter.cards import CARDS, SPELLS, cast, mage, table_of
from tests.encounter.rules.rough import WINS
from tests.encounter.scenes.support import FAILS, PASSES, Scene, hall, trap
from tests.encounter.support import (
    ASKS,
    WOUND,
    Huddle,
    SeatedTable,
    Table,
    at,
    entrant,
    on,
    under,
    wall,
)

DEAD = {"state": {"wounds": 4}}
BOLT, MEND, QUAKE = SPELLS["bolt"], SPELLS["mend"], SPELLS["quake"]
GATE = wall(1, 0, 1, 1, key="gate")
NOBODY = "unknown_id no_such_fighter z"


def duel(*traits, **fields):
    return Table(entrant("a", *traits, **fields), entrant("b"), ruleset="starter")


def test_the_targets_of_an_attack():
    table = Table(entrant("a"), entrant("a2"), entrant("b"), entrant("b2", **DEAD), entrant("b3"))
    table.act("set_state", fighter="b3", surrendered=True)
    assert why(table, "attack") == "target target_or_targets"
    assert why(table, "attack", target="b", targets=["b"]) == "target target_or_targets"
    assert why(table, "attack", target="z") == f"target {NOBODY}"
    assert why(table, "attack", target="a") == "target not_a_target a"
    assert why(table, "attack", target="a2") == "target target_is_ally a2"
    assert why(table, "attack", target="b2") == "target target_is_dead b2"
    assert why(table, "attack", targets=["b", "b3"]) == "targets/1 target_has_surrendered b3"
    assert why(table, "attack", targets=["b", "b"]) == "targets/1 not_a_target b"


def test_one_who_has_fled_is_out_of_reach():
    fighters = on("a2", 0, 0), on("a", 1, 0, items=["axe"]), on("b", 9, 0)
    table = Table(*fighters, battleMap=hall()).act("move", to=at(0, 0), fleeing=True)
    assert why(table, "attack", target="a2") == "target target_has_fled a2"
    assert why(table, "give", target="a2", item="axe") == "target not_adjacent a a2"


def test_the_options_of_an_attack():
    table = Table(on("a", 0, 0), on("b", 1, 0), on("b2", 5, 0), battleMap=hall())
    blow = {"target": "b"}
    assert why(table, "attack", **blow, damageShares=[0, 0]) == "damageShares one_share_each"
    assert why(table, "attack", **blow, damageShares=[1]).startswith("options/damageShare")
    said = why(table, "attack", **blow, options={"autoHit": True})
    assert said == "options/autoHit option_is_set_by_encounter autoHit"
    said = why(table, "attack", **blow, options={"move": "charge"})
    assert said == "options/move charge_needs_fast_move"


def test_shares_that_add_up_to_more_than_the_bonus():
    table = Table(entrant("a", ("weapon-expert", 2)), entrant("b"), entrant("b2"))
    said = why(table, "attack", targets=["b", "b2"], damageShares=[2, 1])
    assert said == "damageShares shares_do_not_add_up 2"


def test_a_shot_without_an_arrow():
    assert (
        why(duel(weapon="bow", items=["bow"]), "attack", target="b") == "weapon no_ammunition bow"
    )


def test_what_comes_too_late_in_a_round():
    assert why(duel().act("move", gait="fast"), "aim") == "type too_late_to_aim"
    moved = duel().act("move")
    assert why(moved, "move") == "type already_moved"
    assert why(moved, "ready") == "type too_late_to_wait"
    assert why(moved, "pass", stance={"defensive": True}) == "stance stance_is_taken"


@pytest.mark.parametrize(
    ("type_", "fields"),
    [
        ("attack", {"target": "b"}),
        ("maneuver", {"target": "b", "maneuver": "trip"}),
        ("check", {"target": "b", "skill": "intimidate"}),
        ("cast", {"target": "b", "spell": BOLT}),
        ("cast", {"target": "b", "spell": {"name": "Hex", "level": 0}}),
    ],
)
def test_harm_after_a_fleeing_move(type_, fields):
    table = table_of(mage(), entrant("b"), ruleset="starter", strict=False)
    assert why(table.act("move", fleeing=True), type_, **fields) == "type no_attack_after_fleeing"


def test_the_targets_of_a_card():
    table = table_of(mage(), entrant("a2"), entrant("b"))
    assert why(table, "cast") == "spell name_the_spell"
    assert why(table, "cast", spell=BOLT) == "target card_needs_target bolt"
    assert why(table, "cast", spell=BOLT, target="a") == "target not_a_target a"
    assert why(table, "cast", spell=BOLT, targets=["b", "a2"]) == "targets too_many_targets bolt 1"
    assert why(table, "cast", spell=SPELLS["hone"], target="a2") == "target card_is_for_caster hone"
    far = {"target": "b", "options": {"distance": 7}}
    assert why(table, "cast", spell=BOLT, **far).endswith("bolt 7 6")
    salve = Table(mage(), entrant("b"), houseRules={"spells": [CARDS[3] | {"range": 1}]})
    assert why(salve, "cast", spell=MEND, target="b") == "target card_is_for_allies b mend"


def test_a_spell_without_a_card_needs_sight():
    table = Table(mage("channeling", position=at(0, 0)), on("b", 5, 0), battleMap=hall(9, 1))
    assert why(table, "cast", spell=BOLT, target="z") == f"target {NOBODY}"
    assert why(table, "cast", spell=BOLT, channel=True) == "channel only_cards_are_channeled"
    table.act("set_map", battleMap=hall(9, 1, doors=[GATE]))
    assert "target_out_of_sight b" in why(table, "cast", spell=BOLT, target="b")


def test_the_manner_of_casting():
    table, at_b = table_of(mage(), entrant("b")), {"target": "b"}
    assert why(table, "cast", spell={"name": "Hex", "level": 0}) == "spell spell_not_known a Hex"
    assert why(table, "cast", spell=BOLT, **at_b, channel=True) == "channel no_channeling_left a"
    assert why(table, "cast", spell=BOLT, **at_b, trade="Mend") == "trade no_trade_left a"
    assert why(table, "cast", spell=BOLT, **at_b, gait="combat") == "gait spell_takes_no_gait"
    for level in (1, 2):
        late = why(
            table_of(mage(), entrant("b")).act("pass"), "cast", spell=QUAKE | {"level": level}
        )
        assert late == "spell/level spell_takes_both_phases"
    armored = table_of(mage(items=["leather"]), entrant("b"))
    assert why(armored, "cast", spell=MEND) == "spell armor_stops_spells a"
    scene = table_of(mage(position=at(0, 0)), kind=Scene)
    assert why(scene, "cast", spell=QUAKE, gait="combat") == "gait no_gait_while_exploring"


@pytest.mark.parametrize(
    ("spell", "trade", "expected"),
    [
        ({"name": "Hex", "level": 0}, "Bolt", "spell trade_needs_known_spell"),
        (MEND, "Hex", "trade trade_needs_higher_spell 1"),
        (MEND, "Hone", "trade trade_needs_higher_spell 1"),
        (MEND, "Mend", "trade trade_needs_higher_spell 1"),
    ],
)
def test_a_trade(spell, trade, expected):
    table = cast(table_of(mage("arcane-mastery"), entrant("b")), "mend")
    assert why(table, "cast", spell=spell, trade=trade) == expected


def test_a_first_strike():
    table = table_of(mage(id_="b", items=["axe", "torch"]), entrant("a")).act("ready", spell=BOLT)
    table.act("attack", target="b").act("interrupt")
    assert why(table, "cast", spell=MEND) == "spell first_strike_is_readied_spell"
    assert why(table, "pass", weapon="axe") == "weapon first_strike_is_readied"
    assert why(table, "pass", light="torch") == "light first_strike_is_readied"
    assert why(table, "drop", item="axe") == "type first_strike_is_readied"


def test_a_check():
    ground = hall(walls=[wall(0, 1, 1, 1, blocks="movement")])
    others = on("a2", 0, 1), on("a3", 1, 0), on("b", 11, 0), on("b2", 2, 0, **DEAD)
    table = Table(on("a", 0, 0), *others, battleMap=ground)
    assert why(table, "check") == "skill name_the_check"
    assert why(table, "check", skill="notice", options={"feint": 1}) == (
        "options check_takes_few_options"
    )
    for target, expected in {
        "z": NOBODY,
        "a": "not_a_target a",
        "b2": "not_a_target b2",
        "b": "check_out_of_range b 11 1",
        "a2": "wall_between a a2",
    }.items():
        assert why(table, "check", skill="strength", target=target) == f"target {expected}"
    assert why(table, "check", skill="heal", target="a") == "target patient_is_unhurt"
    free = {"skill": "notice", "free": True}
    assert why(table, "check", **free, fighter="z") == f"fighter {NOBODY}"
    assert why(table, "check", **free, fighter="b2") == "fighter out_of_the_fight b2"
    assert why(table, "check", **free, door="gate") == "door use_door_to_lock"
    for more in ({"trap": "dart"}, {"item": "caltrops"}, {"to": at(0, 0)}):
        assert why(table, "check", **free, **more) == "free use_map_for_traps"
    assert why(table.act("end"), "check", **free) == "type fight_is_over"
    assert why(table, "pass") == "type fight_is_over"


def test_delaying_and_readying():
    table = Table(entrant("a"), entrant("b"), entrant("b2"))
    assert why(table, "delay") == "after delay_needs_later_fighter"
    assert why(table, "delay", after="a") == "after delay_needs_later_fighter"
    assert why(table, "delay", after="z") == f"after {NOBODY}"
    assert why(table, "ready", target="z") == f"target {NOBODY}"
    assert why(table, "ready", spell=BOLT) == "spell spell_not_known a Bolt"
    assert why(table.act("delay", after="b").until("a"), "delay", after="b2") == (
        "type already_delayed"
    )


def test_an_answer_that_is_not_the_one_asked_for():
    table = Table(entrant("a"), entrant("b"), entrant("b2"))
    assert why(table, "pass", fighter="b") == "fighter other_must_decide a"
    assert why(table, "pass", fighter="z") == f"fighter {NOBODY}"
    assert why(table, "pass", openDoors=True) == "openDoors field_does_not_apply openDoors pass"
    assert why(table, "roll") == "type not_with_a_phase"
    assert why(table, "interrupt") == "fighter cannot_step_in"
    assert why(table, "interrupt", fighter="b") == "fighter cannot_step_in"
    assert why(table, "interrupt", fighter="z") == f"fighter {NOBODY}"
    table.act("attack", target="b")
    assert why(table, "aim") == "type fight_is_paused b interrupt"
    assert why(table, "aim", fighter="a") == "fighter other_must_decide b"
    assert why(table, "interrupt", target="b2") == "target reaction_is_to_other a"


def test_a_refusal_ends_on_what_is_allowed():
    table = Table(entrant("a"), entrant("b")).act("attack", target="b")
    fault = table.refuses("aim")
    assert fault.detail.endswith(". b may now: pass, interrupt.")
    assert fault.suggestions == ["pass", "interrupt"]
    assert table.refuses("interrupt", target="b").suggestions == []
    assert "The side may now: pass, " in Scene(on("a", 0, 0)).refuses("aim").detail


def test_an_opening_is_seized_in_melee():
    table = Table(entrant("a"), entrant("b", weapon="axe")).act("move", gait="fast", provokes=["b"])
    assert why(table, "opportunity", options={"distance": 2}) == (
        "options/distance opportunity_needs_melee"
    )
    assert why(table, "opportunity", options={"distance": 99}).startswith("options/distance")


def test_fortune():
    table = Table(entrant("a", "luck", **ASKS), entrant("b"))
    table.act("attack", WOUND, target="b")
    assert why(table, "spend_fortune") == "type no_injury_to_lower"
    assert why(table, "reroll", reroll={"purpose": "defense"}) == "reroll no_such_reroll"


def test_what_comes_with_an_action():
    table = Table(entrant("a", "sentinel"), entrant("a2"), entrant("b"))
    assert why(table, "pass", provokes=["b", "a2"]) == "provokes/1 no_living_foe a2"
    assert why(table, "pass", provokes=["z"]) == f"provokes/0 {NOBODY}"
    assert why(table, "pass", protect="z") == f"protect {NOBODY}"
    assert why(table, "pass", protect="b") == "protect no_living_ally b"
    assert why(table, "pass", stance={"frenzy": True}) == "stance/frenzy missing_trait lacks_frenzy"
    assert why(duel(), "pass", protect="b") == "protect cannot_protect a"
    apart = Table(on("a", 0, 0, "sentinel"), on("a2", 2, 0), on("b", 9, 0), battleMap=hall())
    assert why(apart, "pass", protect="a2") == "protect ward_not_adjacent a a2"


def test_a_berserk():
    berserk = {"stance": {"frenzy": True}, "items": ["axe"]}
    table = Table(entrant("a", "frenzy", **berserk), entrant("a2"), entrant("b"), ruleset="starter")
    assert why(table, "attack", target="b", stance={}) == "stance/frenzy frenzy_lasts"
    assert why(table, "surrender") == "type frenzy_must_attack"
    assert why(table, "give", item="axe", target="a2") == "type frenzy_must_attack"
    assert why(table, "maneuver", maneuver="trip", target="b") == "type frenzy_must_attack"
    assert why(table, "move", gait="run") == "gait frenzy_must_attack"
    assert why(table, "move", fleeing=True) == "fleeing frenzy_does_not_flee"
    assert table.act("drop", item="axe").happened == ["drop"]
    afar = Table(on("a", 0, 0, "frenzy", **berserk), on("b", 9, 0), battleMap=hall()).act("move")
    assert why(afar, "move", to=at(1, 0), fleeing=True) == "fleeing frenzy_does_not_flee"


def test_a_move():
    table = duel()
    assert why(table, "move", sneaking=True, gait="fast") == "sneaking sneaking_is_slow"
    assert why(table, "move", sneaking=True, fleeing=True) == "sneaking sneaking_is_slow"
    assert why(table, "move", spend=["stand"]) == "spend not_prone a"
    assert why(table, "move", spend=["ready_spell"]) == "spend no_spell_to_ready a"
    for field, value in {
        "to": at(1, 0),
        "path": [at(1, 0)],
        "openDoors": True,
        "drag": "b",
    }.items():
        assert why(table, "move", **{field: value}) == f"{field} no_map"
    laden = duel(items=[{"item": "great-weapon", "quantity": 18}])
    assert why(laden, "move", gait="fast") == "gait cannot_act too_laden_to_hurry"


def test_a_move_on_a_map():
    fighters = on("a", 1, 0), on("a2", 0, 0, **under("helpless", 6)), on("b", 9, 0)
    table = Table(*fighters, battleMap=hall())
    assert why(table, "move", drag="z") == f"drag {NOBODY}"
    assert why(table, "move", drag="b").startswith("drag ")
    assert why(table, "move", drag="a2", gait="run") == "gait no_running_drag"
    assert why(table, "move", path=[at(2, 0)], to=at(3, 0)) == "to path_ends_elsewhere"
    assert why(table, "move", fleeing=True, to=at(2, 1)) == "to flight_must_gain_ground"
    assert why(table, "move", fleeing=True, path=[at(2, 1)]) == "path flight_must_gain_ground"


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"to": None}, "to move_needs_destination a"),
        ({"gait": "fast"}, "gait gait_is_rolled combat"),
        ({"sneaking": True}, "sneaking too_late_to_sneak"),
        ({"weapon": "axe"}, "weapon goes_with_next_action"),
        ({"stance": {"defensive": True}}, "stance goes_with_next_action"),
        ({"protect": "b"}, "protect goes_with_next_action"),
        ({"spend": ["draw"]}, "spend goes_with_next_action"),
        ({"light": "torch"}, "light goes_with_next_action"),
        ({"drag": "b"}, "drag too_late_to_drag"),
        ({"fleeing": True}, "to flight_must_gain_ground"),
    ],
)
def test_a_move_that_has_been_rolled(fields, expected):
    table = Table(on("a", 0, 0), on("b", 9, 0), battleMap=hall()).act("move")
    assert why(table, "move", **{"to": at(1, 1)} | fields) == expected
    assert why(table, "aim") == "type move_needs_destination a"


def test_exploring():
    others = (
        on("a2", 1, 0, **DEAD),
        on("a3", 2, 0, **under("asleep")),
        on("a4", 3, 0, **under("held")),
    )
    scene = Scene(on("a", 0, 0), *others)
    assert why(scene, "aim") == "type not_while_exploring"
    assert why(scene, "pass", fighter="z") == f"fighter {NOBODY}"
    assert why(scene, "pass", fighter="a2") == "fighter out_of_the_scene a2"
    assert why(scene, "hide", fighter="a3") == "type can_only_wait a3"
    assert why(scene, "move", fighter="a4", to=at(4, 0)) == "type cannot_move a4"
    assert why(scene, "move") == "to roam_needs_destination"
    paces = {"gait": "run", "fleeing": True, "spend": ["draw"], "options": {"move": "fast"}}
    for field, value in paces.items():
        assert (
            why(scene, "move", to=at(0, 1), **{field: value}) == f"{field} exploring_has_one_pace"
        )
    assert scene.go(0, 1, gait="combat", fleeing=False).where("a") == (0, 1)


def test_a_maneuver():
    table = Huddle(entrant("a"), entrant("a2"), entrant("b"), ruleset="starter")
    known = "shove,trip,disarm,grapple,escape,throw"
    assert why(table, "maneuver") == f"maneuver name_the_maneuver {known}"
    assert why(table, "maneuver", maneuver="z").startswith("maneuver unknown_id")
    assert why(table, "maneuver", maneuver="throw") == (
        "maneuver maneuver_needs_training throw martial-arts-master:3"
    )
    assert why(table, "maneuver", maneuver="trip") == "target maneuver_needs_target a trip"
    assert why(table, "maneuver", maneuver="escape") == "target nobody_has_hold a escape"
    assert why(table, "maneuver", maneuver="escape", target="a") == "target target_is_no_foe a"
    assert why(table, "maneuver", maneuver="trip", target="a2") == "target target_is_no_foe a2"
    for options in ({"feint": 1}, {"extraDamage": 1}, {"location": "head"}, {"move": "charge"}):
        said = why(table, "maneuver", maneuver="trip", target="b", options=options)
        assert said == "options maneuver_takes_few_options"
    assert why(table, "let_go") == "type holds_nobody a"


def test_one_who_is_held_in_a_frenzy_tries_only_to_escape():
    table = Huddle(entrant("b"), entrant("a", "frenzy", stance={"frenzy": True}), ruleset="starter")
    table.act("maneuver", WINS, maneuver="grapple", target="a").until("a")
    assert why(table, "maneuver", maneuver="trip", target="b") == "maneuver frenzy_must_attack"
    assert table.act("maneuver", maneuver="escape").events("maneuver")


def test_dropping_prone():
    assert why(duel(**under("prone")), "drop_prone") == "type already_prone a"
    rules = {"conditions": [{"id": "prone", "endsOn": ["injury"]}]}
    table = Table(entrant("a"), entrant("b"), houseRules=rules)
    assert why(table, "drop_prone") == "type no_prone_condition"


def test_hiding():
    table = Table(on("a", 0, 0), on("b", 5, 0), battleMap=hall())
    assert why(table, "hide") == "type in_plain_sight a b"
    assert why(Scene(on("a", 0, 0)).act("hide", PASSES), "hide") == "type already_hidden a"
    assert why(duel("frenzy", stance={"frenzy": True}), "hide") == "type frenzy_must_attack"


def gated(gate=GATE, **fields):
    return Table(on("a", 0, 0, **fields), on("b", 8, 0), battleMap=hall(9, 1, doors=[gate]))


def test_a_door():
    door = {"door": "gate"}
    assert why(gated(), "door", **door, locked=False) == "locked locking_is_gms"
    assert why(gated().act("door", **door), "door", **door) == "door one_door_before_move"
    spent = gated().act("move", {"move": [1]}, to=at(0, 0)).act("door", **door)
    assert why(spent, "door", **door) == "door too_few_squares_for_door 2"
    opened = gated(GATE | {"open": True})
    assert (
        why(opened, "door", **door, free=True, locked=True) == "locked open_door_cannot_be_locked"
    )
    assert why(opened, "check", **door, skill="strength") == "door lock_needs_shut_door"
    assert (
        why(gated(), "check", **door, skill="strength", target="b") == "door lock_needs_shut_door"
    )
    assert why(gated(), "check", **door, skill="pick-lock") == "skill no_lock_tools a"
    for skill in (None, "climb"):
        said = why(gated(), "check", **door, skill=skill)
        assert said == "skill lock_needs_its_skill pick-lock strength"


def test_one_who_is_bound_works_no_door():
    ground = hall(9, 1, doors=[GATE])
    table = Table(
        on("a", 0, 0, **under("held")), on("b", 8, 0), battleMap=ground, ruleset="starter"
    )
    assert why(table, "door", door="gate") == "door cannot_work_door a"
    assert "door" not in table.offered


@pytest.mark.parametrize("free", [None, True])
def test_no_door_is_shut_on_a_body(free):
    ground = hall(doors=[wall(1, 0, 1, 3, key="gate", open=True)])
    ogre = {"id": "b", "side": "b", "character": {"creature": "ogre"}, "position": at(0, 1)}
    table = Table(on("a", 0, 0), ogre, battleMap=ground, ruleset="starter")
    assert why(table, "door", door="gate", free=free) == "door doorway_is_taken b"
    assert "door" not in table.offered


def test_traps():
    ground = hall(traps=[trap("dart", 2, 0)])
    scene = Scene(on("a", 0, 0, items=["caltrops", "acid"]), on("a2", 0, 1), battleMap=ground)
    scene.act("check", PASSES, skill="search")
    assert why(scene, "check", trap="darts") == "trap unknown_id no_such_trap darts"
    assert scene.refuses("check", trap="darts").suggestions == ["dart"]
    assert why(scene, "check", trap="dart") == "trap not_next_to_trap a dart"
    scene.go(1, 0)
    for more in ({"skill": "climb"}, {"skill": "search"}, {"target": "a2"}):
        assert why(scene, "check", trap="dart", **more) == "skill trap_needs_its_skill pick-lock"
        said = why(scene, "check", item="caltrops", **more)
        assert said == "skill setting_needs_trap_skill set-traps"
    for more in ({"item": "acid"}, {"to": at(1, 1)}):
        assert why(scene, "check", **more) == "item trap_needs_its_item caltrops,hunting-trap"
    assert why(scene, "check", item="z").startswith("item unknown_id")
    assert why(scene, "check", item="hunting-trap") == "item lacks_item a hunting-trap"
    assert why(scene, "check", item="caltrops", to=at(3, 0)) == "to trap_too_far a"
    assert why(scene, "check", item="caltrops", to=at(2, 0)) == "to too_many_traps"
    assert why(duel(items=["caltrops"]), "check", item="caltrops") == "item no_map"
    assert scene.act("check", FAILS, trap="dart", skill="Pick Lock").checks("pick-lock")


def test_throwing_and_using():
    items = ["acid", "healing-draught", "axe"]
    table = Huddle(entrant("a", items=items), entrant("b"), ruleset="starter")
    assert why(table, "throw", target="b") == "item name_the_thing throw"
    assert why(table, "throw", item="z").startswith("item unknown_id")
    assert why(table, "throw", item="axe") == "item item_has_no_card_to_throw axe"
    assert why(table, "throw", item="alchemist-fire") == "item lacks_item a alchemist-fire"
    assert why(table, "use", item="acid") == "item item_does_harm"
    assert why(table, "use", item="healing-draught", target="b") == "target no_living_ally b"


def test_things_that_change_hands():
    items = ["leather", {"item": "arrows", "quantity": 10}]
    others = on("a2", 1, 0, **DEAD), on("a3", 5, 0), on("b", 0, 1)
    table, arrows = Table(on("a", 0, 0, items=items), *others, battleMap=hall()), {"item": "arrows"}
    for target, expected in {
        None: "name_the_taker",
        "z": NOBODY,
        "a": "not_adjacent a a",
        "a2": "taker_refuses a a2",
        "a3": "not_adjacent a a3",
        "b": "taker_refuses a b",
    }.items():
        assert why(table, "give", **arrows, target=target) == f"target {expected}"
    assert why(table, "drop", item="leather") == "item armor_stays_on"
    assert why(table, "pick_up") == "item name_the_loot"
    assert why(table, "pick_up", target="b") == "target cannot_be_looted b"
    table.act("drop", **arrows, quantity=4)
    assert why(table, "pick_up", item="arows") == "item nothing_within_reach a arows"
    assert table.refuses("pick_up", item="arows").suggestions == ["arrows"]
    assert why(table, "pick_up", **arrows, quantity=5) == "quantity too_few_lying 4"


def test_a_player():
    table = SeatedTable(entrant("a"), entrant("a2"), entrant("b"))
    blow = {"type": "attack", "target": "b"}
    assert short(table.denies(blow, "z")) == "/as unknown_id no_such_player"
    assert short(table.denies(blow, "a2")) == "/as not_allowed not_being_asked a2"
    assert short(table.denies(blow | {"provokes": ["b"]})) == (
        "provokes not_allowed field_is_gms provokes"
    )
    fault = table.denies(blow | {"options": {"intoMelee": "clear"}})
    assert short(fault) == "options/intoMelee not_allowed field_is_gms intoMelee"
    assert "a may now: attack" in fault.detail
    assert "may now" not in table.denies({"type": "interrupt"}, "a2").detail


def test_the_gm():
    table = Table(entrant("a"), entrant("b"), entrant("b2", **DEAD))
    assert why(table, "remove") == "fighter name_the_fighter"
    assert why(table, "remove", fighter="z") == f"fighter {NOBODY}"
    assert why(table, "remove", target="z") == f"target {NOBODY}"
    for state in (None, {"wounds": 1}):
        said = why(table, "apply_condition", fighter="a", state=state)
        assert said == "state/conditions name_the_conditions"
    assert why(table, "apply_condition", fighter="b2", **under("prone")) == (
        "fighter target_is_dead b2"
    )
    assert why(table, "join") == "join name_who_joins"
    assert why(table, "join", join=entrant("b")) == "join/id id_is_taken b"
    assert why(table, "join", join=entrant("c", weapon="z")).startswith("join/weapon unknown_id")
    assert why(table, "place", fighter="a") == "to name_the_cell"
    assert why(table, "begin_fight") == "type fight_begins_between_actions"
    assert why(Scene(on("a", 0, 0)), "begin_fight") == "type fight_needs_two_sides"
    dark = Scene(on("a", 0, 0), on("b", 9, 0), battleMap=hall(light="dark"))
    assert why(dark, "begin_fight", targets=["a", "z"]) == f"targets/1 {NOBODY}"
    assert why(dark, "place", fighter="a", to=at(9, 0)).startswith("to ")


@pytest.mark.parametrize(
    ("type_", "fields", "place"),
    [
        ("apply_condition", under("z"), "state/conditions/0/id"),
        ("set_state", under("z"), "state/conditions/0/id"),
        ("set_state", {}, "state"),
        ("set_state", {"weapon": "z"}, "weapon"),
        ("set_state", {"mount": "z"}, "mount"),
        ("set_state", {"light": "z"}, "light"),
        ("set_state", {"stance": {"frenzy": True}}, "stance/frenzy"),
        (
            "set_map",
            {"battleMap": hall(lights=[at(0, 0) | {"item": "z"}])},
            "battleMap/lights/0/item",
        ),
    ],
)
def test_a_fault_in_what_the_gm_sets_points_into_the_action(type_, fields, place):
    assert duel().refuses(type_, fighter="a", **fields).pointer == f"/action/{place}"


def test_a_field_is_not_both_set_and_unset():
    said = why(duel(), "set_state", fighter="a", state={"wounds": 1}, unset=["fatigue", "wounds"])
    assert said == "unset/1 set_and_unset wounds"


def test_a_new_map():
    assert why(duel(), "set_map") == "battleMap name_the_map"
    expected = "battleMap cannot_stand_on_map"
    assert why(duel(), "set_map", battleMap=hall()) == f"{expected} a has_no_position"
    table = Table(on("a", 0, 0), on("a2", 1, 0), on("b", 0, 0))
    assert why(table, "set_map", battleMap=hall()) == f"{expected} b a cell_is_shared"
    ogre = {"id": "b", "side": "b", "character": {"creature": "ogre"}, "position": at(1, 0)}
    table = Table(on("a", 0, 0), ogre, battleMap=hall(), ruleset="starter")
    assert why(table, "set_map", battleMap=hall(height=1)).startswith(f"{expected} b")


def test_the_dead_are_not_revived_inside_a_wall():
    table = Table(on("a", 0, 0), on("b", 2, 0), on("b2", 1, 0, **DEAD), battleMap=hall(3, 1))
    table.act("set_map", battleMap=hall(4, 1, rows=[".#.."]))
    assert why(table, "set_state", fighter="b2", state={"wounds": 0}) == "state nowhere_to_stand b2"


def test_a_fight_holds_forty_and_a_scene_a_hundred_and_twenty():
    table = Table(entrant("a", count=38), entrant("b"), cards=None).act("join", join=entrant("b2"))
    assert why(table, "join", join=entrant("c")) == "join encounter_is_full 40"
    table.act("join", join=entrant("c", unaware=True, count=80))
    assert why(table, "join", join=entrant("d")) == "join encounter_is_full 120"
    assert why(table, "set_state", fighter="c-1", unaware=False) == "fighter fight_is_full 40"
    for fields in ({"surrendered": True}, DEAD):
        table.act("set_state", fighter="c-2", unaware=False, **fields)
        table.act("set_state", fighter="c-2", unaware=True, surrendered=False, state={"wounds": 0})
    table.act("set_state", fighter="b", state={"wounds": 1})
