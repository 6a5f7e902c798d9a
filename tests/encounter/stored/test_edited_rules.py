"""A saved fight outlasts an edit of its ruleset file.

`python -m tests.encounter.stored.test_edited_rules 200` tries more fights than the tests do.
"""

import json
import random
import sys
from functools import cache
from typing import get_type_hints

import pytest

from tests.encounter.random_play import STARTER, place, random_entrant, random_map
from tests.servers import Service
from tiercel.core.output import to_data
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.downtime.settle import settle_encounter
from tiercel.encounter.start_and_advance import advance_encounter, start_encounter
from tiercel.rulebook.library import Library

HOMEBREW = {
    "traits": [{"id": "grit", "name": "Grit", "category": "combat"}],
    "items": [
        {"id": "glaive", "name": "Glaive", "kind": "weapon", "reach": True, "price": {"gold": 1}},
        {"id": "elk", "name": "Elk", "kind": "mount", "speedFeet": 80, "price": {"gold": 1}},
        {"id": "glowworm", "name": "Glowworm", "kind": "gear", "price": {"gold": 1}},
    ],
    "conditions": [{"id": "mired", "name": "Mired", "durationDie": 4, "moves": "never"}],
    "spells": [
        {"id": "mud", "name": "Mud", "level": 1, "range": 8, "resist": "strength"},
        {"id": "slow-mud", "name": "Slow Mud", "level": 2, "range": 8, "resist": "agility"},
    ],
    "creatures": [{"id": "newt", "name": "Newt", "wounds": 2, "attacks": [{"name": "Bite"}]}],
}
HOMEBREW["traits"][0]["effects"] = [{"changes": "death_threshold", "by": 2}]
HOMEBREW["items"][2]["light"] = {"normal": 3, "maximum": 6, "spotting": 9, "seconds": 600}
for card in HOMEBREW["spells"]:
    card["condition"] = "mired"
BEASTS = ["wolf", "giant-rat", "goblin", "bandit-archer"]


def each_beast(**fields):
    beasts = [{"id": id_} for id_ in BEASTS] + HOMEBREW["creatures"]
    return {"creatures": [each | fields for each in beasts]}


def without(table, *ids):
    return {table: [each for each in HOMEBREW[table] if each["id"] not in ids]}


def removed(table, *ids):
    return {"remove": [{"table": table, "id": id_} for id_ in ids]}


EDITS = {
    "more wounds": each_beast(wounds=9),
    "fewer wounds": each_beast(wounds=1),
    "an earlier death": {"settings": {"woundedAt": 1, "criticalAt": 1, "deadAt": 2}},
    "renamed attacks": each_beast(attacks=[{"name": "Nip"}]),
    "other gear": each_beast(gear=["mace", "leather"]),
    "a larger size": each_beast(size=3),
    "no Jokers": {"settings": {"deckJokers": 0}},
    "no creature": without("creatures", "newt") | removed("creatures", "wolf"),
    "no trait": without("traits", "grit"),
    "no item": without("items", "glaive") | removed("items", "alchemist-fire"),
    "no condition": without("conditions", "mired")
    | {"spells": [each | {"condition": "prone"} for each in HOMEBREW["spells"]]},
    "no card": without("spells", "mud", "slow-mud"),
    "no check": removed("checks", "notice", "intimidate"),
    "no mount": without("items", "elk"),
    "no light": without("items", "glowworm"),
    "a light that gives none": {
        "items": [{k: v for k, v in e.items() if k != "light"} for e in HOMEBREW["items"]]
    },
    "no homebrew": {table: [] for table in HOMEBREW},
}
# Each leans on a record of the file.
HOUSE_RULES = {
    "settings": {"resalePercent": 10},
    "traits": [{"id": "grit", "description": "Hangs on."}],
    "items": [{"id": "glaive", "price": {"gold": 2}}],
    "creatures": [{"id": "guard", "name": "Guard", "traits": ["grit"], "gear": ["glaive", "axe"]}],
}


def file_with(edit):
    return json.dumps({"id": "ours", "extends": "starter"} | HOMEBREW | EDITS.get(edit, {}))


@cache
def library(edit=None):
    return Library({"ours.json": file_with(edit).encode()})


def call(edit, calculate, **fields):
    request = read(get_type_hints(calculate)["request"], fields)
    return to_data(calculate(request, library(edit).resolve(request)))


def random_start(pick, on_map):
    fighters = [random_entrant(pick, f"p{n}", side, True) for n, side in enumerate("ab")]
    for each in fighters:
        sheet = each["character"]
        sheet["traits"] = [*sheet.get("traits", []), {"id": "grit"}]
        sheet["inventory"] = [{"item": id_} for id_ in ("glaive", "glowworm", "alchemist-fire")]
        sheet["spells"] = [{"name": "Mud", "level": 1}, {"name": "Slow Mud", "level": 2}] * 2
        each |= pick.choice([{"mount": "elk"}, {"weapon": "dagger", "light": "glowworm"}, {}])
        if "creature" in sheet:
            sheet["creatureGear"] = "light" not in each
    creatures = ["newt", *pick.sample(BEASTS, 2)] + ["guard"] * (is_house := pick.random() < 0.5)
    fighters += [
        {"id": id_, "side": pick.choice("ab"), "character": {"creature": id_}} for id_ in creatures
    ]
    start = {"ruleset": "ours", "fighters": fighters, "askForRolls": pick.random() < 0.2}
    while on_map and not place(pick, start, random_map(pick)):
        pass
    if on_map:
        start["battleMap"]["lights"].append({"x": 2.5, "y": 2.5, "item": "glowworm"})
    return start | {"houseRules": HOUSE_RULES if is_house else None}


@cache
def pauses(seed):
    """Every step of a fight under the file as it was."""
    pick = random.Random(seed)
    start = random_start(pick, on_map=seed % 2)
    steps = [call(None, start_encounter, **start, dice={"seed": str(seed)})]
    while "pending" in steps[-1]:
        offers = steps[-1]["pending"]["actions"]
        action = offers[0] if pick.random() < 0.6 else pick.choice(offers)
        steps.append(step_on(None, steps[-1], action if len(steps) < 120 else {"type": "end"}))
    return steps


def step_on(edit, step, action=None, **fields):
    fields |= {"encounter": step["encounter"], "dice": {"seed": step["dice"]["nextSeed"]}}
    return call(edit, advance_encounter, action=action, **fields)


def the_dead(fighters, key="id"):
    return {each[key] for each in fighters if each["health"] == "dead"}


def warnings_of(result):
    return [e["detail"] for e in result.get("warnings", []) if e["code"] == "rules_changed"]


def check_pause(edit, saved, plays_on):
    fighters = saved["view"]["fighters"]
    settled = call(edit, settle_encounter, encounter=saved["encounter"])
    assert {each["fighter"] for each in settled["fighters"]} == {each["id"] for each in fighters}
    assert the_dead(settled["fighters"], "fighter") == the_dead(fighters)
    assert warnings_of(settled)
    if "pending" not in saved:
        return
    step = step_on(edit, saved, stopAuto=True)
    assert warnings_of(step)
    # A blow that was waiting on a void question may land at once.
    slain = {each["fighter"] for each in step["events"] if each["type"] == "death"}
    assert the_dead(step["view"]["fighters"]) - slain == the_dead(fighters)
    for _ in range(40 if plays_on else 1):
        if "pending" in step:
            step = step_on(edit, step, step["pending"]["actions"][0])
    if plays_on:
        # The rest goes faster, and through the policy's own look-ups.
        while "pending" in step:
            sides = sorted({each["side"] for each in step["view"]["fighters"]})
            step = step_on(
                edit, step, {"type": "pass"} if step["view"]["auto"] else None, auto=sides
            )
        after = call(edit, settle_encounter, encounter=step["encounter"])["fighters"]
        assert len(after) == len(fighters)
        assert the_dead(after, "fighter") >= the_dead(fighters)


def check_fight(edit, seed, tries=6):
    pick, steps = random.Random(f"{edit} {seed}"), pauses(seed)
    for number, saved in enumerate([*pick.sample(steps, min(tries, len(steps))), steps[-1]]):
        check_pause(edit, saved, plays_on=number == 0)


@pytest.mark.parametrize("edit", EDITS)
def test_nobody_is_revived_or_killed_and_the_fight_ends_and_settles(edit):
    for seed in range(4):
        check_fight(edit, seed)


def test_the_fights_have_deaths_maps_and_house_rules():
    starts = [random_start(random.Random(seed), seed % 2) for seed in range(4)]
    assert {bool(each["houseRules"]) for each in starts} == {True, False}
    assert sum(bool(the_dead(pauses(seed)[-2]["view"]["fighters"])) for seed in range(4)) >= 3
    assert all(STARTER.creatures.get(id_).wounds in range(1, 9) for id_ in BEASTS)


def test_unchanged_rules_draw_no_warning():
    assert not [each for step in pauses(1) for each in warnings_of(step)]


def two_fighters(creature="goblin", **fields):
    fighters = [
        {"id": id_, "side": id_, "character": {"creature": creature}}
        | ({"position": {"x": x, "y": 0}} if "battleMap" in fields else {})
        for x, id_ in enumerate("ab")
    ]
    return {"ruleset": "ours", "fighters": fighters, "dice": {"seed": "1"}} | fields


def test_a_maps_light_is_out_while_its_item_is_gone_and_the_others_shine():
    lights = [{"x": 0.5, "y": 0.5, "item": "glowworm"}, {"x": 29.5, "y": 0.5, "normal": 2}]
    cave = {"width": 30, "height": 1, "light": "dark"}

    def lit_by(*some):
        start = two_fighters(battleMap=cave | {"lights": list(some)}, lighting=True)
        return call(None, start_encounter, **start)

    saved = lit_by(*lights)
    step = step_on("no light", saved, stopAuto=True, lighting=True)
    assert step["view"]["lighting"] == lit_by(lights[1])["view"]["lighting"]
    assert step["view"]["lighting"] != saved["view"]["lighting"]
    assert "'glowworm'" in warnings_of(step)[1]
    back = step_on(None, step, stopAuto=True, lighting=True)
    assert back["view"]["lighting"] == saved["view"]["lighting"]


def test_a_creature_that_grows_into_a_wall_is_moved_clear_of_it():
    wall = {"x1": 2, "y1": 0, "x2": 2, "y2": 2}
    start = two_fighters(battleMap={"width": 9, "height": 6, "walls": [wall]})
    start["fighters"][1]["position"] = {"x": 6, "y": 3}
    step = step_on("a larger size", call(None, start_encounter, **start), stopAuto=True)
    cell = step["view"]["fighters"][0]["position"]
    assert cell["x"] >= 2 or cell["y"] >= 2
    assert "Goblin (a) no longer fits at (0, 0)." in warnings_of(step)


def test_arrows_that_were_shot_do_not_come_out_of_gear_that_took_their_place():
    step = call(None, start_encounter, **two_fighters("bandit-archer"))
    while all(each["supplies"][0]["left"] == 20 for each in step["view"]["fighters"]):
        step = step_on(None, step, step["pending"]["actions"][0])
    settled = call("other gear", settle_encounter, encounter=step["encounter"])["fighters"]
    assert [each["character"]["inventory"] for each in settled] == [[], []]
    assert not any("creatureGear" in each["character"] for each in settled)


def test_only_the_house_rules_that_no_longer_apply_are_left_out():
    saved = call(None, start_encounter, **two_fighters("guard", houseRules=HOUSE_RULES))
    step = step_on("no homebrew", saved, stopAuto=True)
    assert [each["weapon"] for each in step["view"]["fighters"]] == ["axe", "axe"]
    assert all(any(f"'{id_}'" in e for e in warnings_of(step)) for id_ in ("grit", "glaive"))
    rest = {"settings": {"resalePercent": 10}}
    rest["creatures"] = [{"id": "guard", "name": "Guard", "gear": ["axe"]}]
    same = call("no homebrew", start_encounter, **two_fighters("guard", houseRules=rest))
    assert step["ruleset"] == same["ruleset"]
    with pytest.raises(Refusal, match=r"grit|glaive"):
        call("no homebrew", start_encounter, **two_fighters("guard", houseRules=HOUSE_RULES))


@pytest.mark.parametrize(
    ("house_rules", "edit"),
    [
        (removed("items", "elk"), "no mount"),
        (removed("items", "mace"), "other gear"),
        ({"settings": {"criticalAt": 3}}, "an earlier death"),
        ({"settings": {"treatmentKits": ["elk"]}}, "no mount"),
    ],
)
def test_a_removal_or_a_setting_that_no_longer_applies_locks_nothing(house_rules, edit):
    if house_rules == removed("items", "mace"):
        users = [e.id for e in STARTER.creatures if "mace" in e.gear]
        house_rules = {"remove": house_rules["remove"] + removed("creatures", *users)["remove"]}
    saved = call(None, start_encounter, **two_fighters(houseRules=house_rules))
    assert "left out" in warnings_of(step_on(edit, saved, stopAuto=True))[1]
    check_pause(edit, saved, plays_on=True)


def test_a_service_that_restarts_on_the_edited_file_settles_over_graphql(tmp_path):
    saved = call(None, start_encounter, **two_fighters("guard", houseRules=HOUSE_RULES))
    (tmp_path / "ours.json").write_text(file_with("no homebrew"))
    query = """query ($input: SettleRequestInput!) {
        settleEncounter(input: $input) { fighters { fighter } warnings { code } }
    }"""
    with Service(rulesets_dir=tmp_path) as service:
        body = service.graphql(query, input={"encounter": saved["encounter"]})
    settled = body["data"]["settleEncounter"]
    assert settled["fighters"] == [{"fighter": "a"}, {"fighter": "b"}]
    assert {"code": "rules_changed"} in settled["warnings"]


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        for name in EDITS:
            check_fight(name, number)
