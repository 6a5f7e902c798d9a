from fractions import Fraction

import pytest

from tests.support import applied, ask, refusal, sheet
from tiercel.character.resolve_check import resolve_check

HEALER = sheet("heal", "gossip", "luck")


def check(character=HEALER, skill="heal", rolls=None, **fields):
    dice = {"seed": "seed", "rolls": rolls}
    return ask(resolve_check, character=character, skill=skill, dice=dice, **fields)


@pytest.mark.parametrize(("modifier", "faces"), [(0, 10), (-9, 19), (-30, 19), (9, 1), (10, 0)])
def test_the_chance_is_the_share_of_faces_that_succeed(modifier, faces):
    results = [check(modifier=modifier, rolls={"check": [face]}) for face in range(1, 21)]
    assert [r["success"] for r in results] == [False] * (20 - faces) + [True] * faces
    assert Fraction(results[0]["chance"]["exact"]) == Fraction(faces, 20)


@pytest.mark.parametrize(
    ("character", "state", "penalty", "bane"),
    [
        (sheet("swim"), {}, 0, 0),
        (sheet("swim"), {"wounds": 1}, 2, 1),
        (sheet("swim"), {"wounds": 2}, 4, 2),
        (sheet("swim", "tough"), {"wounds": 2}, 2, 1),
        (sheet("swim"), {"wounds": 1, "fatigue": 2}, 4, 3),
        (sheet("swim", "endurance"), {"fatigue": 2}, 1, 1),
        (sheet("swim", items=["brigandine"]), {}, 2, 1),
    ],
)
def test_wounds_fatigue_and_armor_bring_a_penalty_and_bane_dice(character, state, penalty, bane):
    result = check(character, "swim", state=state)
    assert result["target"]["value"] == 11 + penalty
    assert [roll["purpose"] for roll in result["dice"]["rolls"]] == ["check"] + ["bane"] * bane


def test_bane_dice_bring_chaos_and_fatigue_after_the_roll():
    result = check(state={"wounds": 2}, rolls={"check": [15], "bane": [1, 2]})
    assert (result["success"], result["chaos"], result["state"]["fatigue"]) == (True, True, 1)


def test_fortune_rerolls_a_bane_die():
    decisions = {"reroll": [{"purpose": "bane"}]}
    result = check(state={"wounds": 1}, rolls={"bane": [1, 9]}, decisions=decisions)
    assert (result["chaos"], result["state"]["fortuneSpent"]) == (False, 1)


@pytest.mark.parametrize(("attempt", "needed"), [(1, 6), (2, 14), (3, 20)])
def test_nothing_modifies_an_advantageous_skill(attempt, needed):
    target = check(skill="gossip", attempt=attempt, modifier=5, state={"wounds": 1})["target"]
    assert applied(target) == {"base": needed}
    assert len(target["parts"]) == 3


def test_effects_show_among_the_parts():
    effects = [
        {"label": "Blessed", "changes": "check_target", "by": -3, "of": ["heal"]},
        {"label": "Greased", "changes": "check_target", "by": 9, "of": ["climb"]},
    ]
    assert applied(check(effects=effects)["target"]) == {"base": 11, "effect": -3}


def test_a_seed_replays_and_only_rulings_in_use_are_cited():
    first = ask(resolve_check, character=HEALER, skill="swim")
    again = ask(resolve_check, character=HEALER, skill="swim", dice={"seed": first["dice"]["seed"]})
    assert again == first
    assert first["rulings"] == ["base-target", "untrained-skill"]


@pytest.mark.parametrize(
    ("fields", "pointer", "code", "suggestion"),
    [
        ({"skill": "stelth"}, "/skill", "unknown_id", ["stealth"]),
        ({"skill": "alert"}, "/skill", "not_a_skill", ["notice"]),
        ({"skill": "haggle"}, "/skill", "skill_not_held", []),
        ({"skill": "gossip", "attempt": 4}, "/attempt", "out_of_range", []),
        ({"choice": "cats"}, "/choice", "invalid_value", []),
        ({"skill": "notice", "choice": "sihgt"}, "/choice", "unknown_id", ["sight"]),
        ({"state": {"wounds": 4}}, "/state/wounds", "cannot_act", []),
        ({"dice": {"rolls": {"check": [21]}}}, "/dice/rolls/check/0", "out_of_range", []),
        (
            {"decisions": {"reroll": [{"purpose": "check"}]}},
            "/decisions/reroll/0/purpose",
            "cannot_reroll",
            [],
        ),
        (
            {"character": sheet("knowledge:law", "knowledge:arts"), "skill": "knowledge"},
            "/choice",
            "missing_field",
            ["law"],
        ),
    ],
)
def test_refusals(fields, pointer, code, suggestion):
    fault = refusal(resolve_check, **{"character": HEALER, "skill": "heal"} | fields)
    assert (fault.pointer, fault.code, fault.suggestions[:1]) == (pointer, code, suggestion)


@pytest.mark.parametrize(
    ("sense", "target"), [(None, 7), ("sight", 7), ("hearing", 7), ("smell", 11), ("taste", 11)]
)
def test_alert_helps_neither_smell_nor_taste(sense, target):
    rolled = ask(resolve_check, character=sheet("alert"), skill="notice", choice=sense)
    assert rolled["target"]["value"] == target


def test_of_passing_effects_in_one_group_only_the_largest_applies():
    boons = [
        {"label": "Boon", "changes": "check_target", "by": by, "group": "g"} for by in (-1, -3)
    ]
    assert ask(resolve_check, character={}, skill="search", effects=boons)["target"]["value"] == 8
