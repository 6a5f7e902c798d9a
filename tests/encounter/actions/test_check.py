"""Checks in a fight: attempts, range, and Heal."""

import pytest

from tests.encounter.actions.support import labels, told
from tests.encounter.scenes.support import FAILS, PASSES, Scene, hall, trap
from tests.encounter.support import MISS, WOUND, Table, at, entrant, on, under, wall
from tests.support import applied, ask, sheet
from tiercel.downtime.treat_wounds import treat_wounds

BARGE = {"id": "barge", "name": "Barge", "imposes": "prone", "resistedBy": "strength"}
RULES = {"checks": [BARGE]}
FIELD = {"width": 14, "height": 1}
GLAZED = FIELD | {"walls": [wall(1, 0, 1, 1, blocks="movement")]}
CURTAINED = FIELD | {"walls": [wall(1, 0, 1, 1, blocks="sight")]}


def rolling(*faces):
    return MISS | {"check": list(faces)}


def test_an_advantageous_skill_counts_its_own_attempts(style):
    table = style(entrant("a", "quartermaster", "agitator"), entrant("b", "quartermaster"))

    def needed(id_, skill, **fields):
        return sum(table.act("check", fighter=id_, skill=skill, **fields).needed.values())

    assert needed("a", "quartermaster") == 6
    assert needed("a", "agitator", free=True) == needed("b", "quartermaster", free=True) == 6
    assert needed("a", "Quartermaster", free=True) == 14
    table.until("b").until("a")
    assert needed("a", "quartermaster") == 20
    assert "used up" in table.refuses("check", skill="quartermaster").detail
    assert needed("a", "quartermaster", attempt=1, free=True) == 6


@pytest.mark.parametrize(
    ("skill", "x", "field", "cause"),
    [
        ("barge", 1, FIELD, None),
        ("barge", 2, FIELD, "2 squares away"),
        ("barge", 1, GLAZED, "wall"),
        ("barge", 1, CURTAINED, None),
        ("heal", 2, FIELD, "2 squares away"),
        ("heal", 1, GLAZED, "wall"),
        ("intimidate", 10, GLAZED, None),
        ("intimidate", 11, FIELD, "11 squares away"),
        ("intimidate", 2, CURTAINED, "out of sight"),
        ("notice:sight", 12, FIELD, None),
        ("barge", 1, None, None),
        ("barge", 2, None, "2 squares away"),
    ],
)
def test_a_check_on_another_has_a_range_and_needs_a_blows_way_or_sight(skill, x, field, cause):
    fighters = on("a", 0, 0), on("b", x, 0, state={"wounds": 1})
    table = Table(*fighters, battleMap=field, houseRules=RULES)
    fields = {"skill": skill, "target": "b", "options": {"distance": 1 if field else x}}
    if cause:
        assert cause in table.refuses("check", **fields).detail
    else:
        assert table.act("check", **fields).events("check")[0]["target"] == "b"
    if field and skill == "barge":
        assert ("check" in Table(*fighters, battleMap=field, houseRules=RULES).offered) != bool(
            cause
        )


@pytest.mark.parametrize(("faces", "falls"), [((10,), False), ((11, 11), False), ((11, 10), True)])
def test_a_check_imposes_its_condition_unless_it_fails_or_is_resisted(style, faces, falls):
    table = style(entrant("a"), entrant("b"), houseRules=RULES)
    table.act("check", rolling(*faces), skill="barge", target="b")
    assert table.state("b")["conditions"] == [{"id": "prone"}] * falls


def test_the_helpless_resist_with_strength_without_a_roll(style):
    table = style(entrant("a"), entrant("b", **under("helpless", 5)), houseRules=RULES)
    table.act("check", rolling(11, 20), skill="barge", target="b")
    resistance = table.events("check")[1]
    assert (resistance["success"], "check" in resistance) == (False, False)
    assert {"id": "prone"} in table.state("b")["conditions"]


@pytest.mark.parametrize(("free", "penalty"), [(None, 8), (True, 0)])
def test_a_joker_and_a_fast_move_bear_on_a_check(free, penalty):
    table = Table(entrant("a"), entrant("b"), joker=True).act("move", gait="fast")
    table.act("check", skill="search", free=free, options={"modifier": 1})
    assert sum(table.needed.values()) == 11 - 4 + penalty + 1


@pytest.mark.parametrize(
    ("items", "own", "wounds", "needs"),
    [(["healers-kit"], 0, 1, 11), ([], 0, 1, 15), (["healers-kit"], 1, 2, 11 + 2 + 4)],
)
def test_heal_is_the_treatment_of_a_neighbor(style, items, own, wounds, needs):
    lone = ask(
        treat_wounds,
        healer=sheet("heal", items=items),
        healerState={"wounds": own},
        character=sheet(),
        state={"wounds": wounds},
    )
    for face, healed in ((needs - 1, 0), (needs, 1)):
        healer = entrant("a", "heal", items=items, state={"wounds": own})
        table = style(healer, entrant("a2", state={"wounds": wounds}), entrant("b"))
        table.send(next(e for e in table.offers if e.get("target") == "a2"), rolling(face))
        assert (table.needed, sum(table.needed.values())) == (applied(lone["target"]), needs)
        assert [each["healed"] for each in table.events("heal")] == [1] * healed
        assert (table.state("a2")["wounds"], table.when) == (wounds - healed, (1, 2))


def test_a_wound_is_treated_once_and_a_new_one_allows_another_try():
    table = Table(entrant("a", "heal", state={"wounds": 1}), entrant("b"))
    assert "no wound" in table.refuses("check", skill="heal", target="b").detail
    table.act("check", rolling(2), skill="heal")
    assert "have been treated" in table.refuses("check", skill="heal").detail
    table.until("b").act("attack", WOUND, target="a").until("a")
    assert (
        table.act("check", rolling(20), skill="heal", options={"modifier": -9}).happened[1]
        == "heal"
    )


@pytest.mark.parametrize("options", [{"feint": 1}, {"location": "head"}])
def test_a_check_takes_no_options_of_an_attack(options):
    fault = Table(entrant("a"), entrant("b")).refuses("check", skill="search", options=options)
    assert fault.pointer == "/action/options"


def parts(table):
    found = table.events("check")[0]["check"]["target"]["parts"]
    return [(each["source"], each["label"], each["amount"], each.get("ruling")) for each in found]


@pytest.mark.parametrize(
    ("type_", "trait", "fields", "needs"),
    [
        ("check", "rover", {"skill": "survival", "setting": "outdoor"}, 11 + 4 - 4),
        ("check", "rover", {"skill": "survival", "setting": "urban"}, 11 + 4),
        ("hide", "rover", {"setting": "outdoor", "options": {"modifier": 1}}, 11 + 4 - 4 + 1),
        ("check", "keen-senses", {"skill": "notice", "choice": "smell"}, 11 - 4),
        ("check", "keen-senses", {"skill": "notice", "choice": "hearing"}, 11),
    ],
)
def test_a_check_has_its_setting_its_choice_and_its_modifier(type_, trait, fields, needs):
    held = {"id": trait, "choice": "smell"} if trait == "keen-senses" else trait
    assert (
        sum(Table(entrant("a", held), entrant("b")).act(type_, **fields).needed.values()) == needs
    )


def test_a_trap_a_door_and_the_gm_each_add_a_named_part():
    ground = hall(traps=[trap("dart", 0, 0, penalty=3), trap("plain", 0, 2)])
    ground["doors"] = [wall(1, 1, 1, 2, key="gate", locked=True, penalty=2)]
    scene = Scene(on("a", 0, 1, "pick-lock", items=["thieves-tools"]), battleMap=ground)
    scene.act("check", PASSES, skill="search").act("door", door="gate")
    assert parts(scene.act("check", FAILS, trap="plain"))[1:] == []
    assert parts(scene.act("check", FAILS, trap="dart", options={"modifier": 1}))[1:] == [
        ("modifier", "GM's modifier", 1, None),
        ("trap", "The trap", 3, "traps"),
    ]
    assert parts(scene.act("check", FAILS, door="gate", skill="Strength"))[1:] == [
        ("force", "Forcing a door", 4, "locks"),
        ("door", "The door", 2, "locks"),
    ]
    assert sorted(labels(scene, "check")) == [
        "Disarm the trap dart",
        "Disarm the trap plain",
        "Force the door gate",
        "Pick the lock of the door gate",
        "Search",
    ]
    offer = next(each for each in scene.offers if each.get("trap") == "dart")
    assert (offer["skill"], told(scene.send(offer, PASSES))[-1]) == (
        "pick-lock",
        "a disarms a trap at (0, 0).",
    )
    assert scene.events("trap")[0]["detail"] == "disarmed"


def test_a_check_is_cancelled_if_its_roller_falls_before_the_die():
    table = Table(entrant("a"), entrant("b"), askForRolls=True).act("check", {}, skill="notice")
    table.act("apply_condition", {}, fighter="a", **under("stunned", 1))
    assert [each["detail"] for each in table.events("cancelled")] == ["check"]


@pytest.mark.parametrize(
    ("skill", "face", "footing"), [("swim", 20, None), ("swim", 2, "under"), ("climb", 20, "under")]
)
def test_a_swim_check_that_succeeds_brings_one_up(skill, face, footing):
    table = Table(on("a", 0, 0), on("b", 3, 0), battleMap=hall(4, 1, rows=[".w.."]))
    table.act("move", rolling(2) | {"move": [6]}, to=at(1, 0))
    assert table.act("check", rolling(face), skill=skill).view("a").get("footing") == footing


@pytest.mark.parametrize(
    ("skill", "target", "begins"),
    [("intimidate", "b", True), ("intimidate", "a2", False), ("deceive", "b", False)],
)
def test_a_check_begins_a_fight_only_if_it_imposes_on_a_foe(skill, target, begins):
    scene = Scene(
        on("a", 0, 0, "dark-vision", hidden=True),
        on("a2", 1, 0),
        on("b", 5, 0),
        battleMap=hall(light="dark"),
    )
    scene.act("check", FAILS, skill=skill, target=target)
    assert scene.exploring != begins
    assert bool(scene.view("a").get("hidden")) == (skill == "deceive")


@pytest.mark.parametrize(("row", "phases"), [({"phases": 5}, 5), ({}, 2)])
def test_an_imposed_condition_lasts_as_its_row_says_or_for_its_die(row, phases):
    rules = {"checks": [{"id": "shout", "name": "Shout", "imposes": "stunned"} | row]}
    table = Table(entrant("a"), entrant("b"), houseRules=rules)
    table.act("check", {"check": [20], "duration": [2]}, skill="shout", target="b")
    assert table.state("b")["conditions"] == [{"id": "stunned", "phases": phases}]


def test_a_free_heal_check_treats_nobody_unless_it_names_them():
    table = Table(entrant("a", "heal", state={"wounds": 1}), entrant("b"))
    assert table.act("check", rolling(20), skill="heal", free=True).state("a")["wounds"] == 1


def test_the_checks_that_are_offered_are_on_the_nearest_foe_and_on_the_hurt():
    friends = on("a2", 1, 0, state={"wounds": 1}), on("a3", 0, 1)
    foes = on("b", 7, 0), on("b2", 5, 0), on("b3", 6, 0)
    table = Table(on("a", 0, 0, "heal"), *friends, *foes, battleMap=hall(), ruleset="starter")
    assert labels(table, "check") == ["Intimidate b2", "Heal a2"]
