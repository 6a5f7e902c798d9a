import pytest

from tests.support import refusal
from tiercel.api.operations.rulesets import resolve_ruleset


def fault_in(table, fields, **more):
    record = {"id": "new", "name": "New", **fields}
    fault = refusal(resolve_ruleset, houseRules={table: [record], **more})
    return fault.pointer.removeprefix(f"/houseRules/{table}/0/"), fault.code


@pytest.mark.parametrize(
    ("fields", "place", "code"),
    [
        ({"resist": "resist-majic"}, "resist", "unknown_id"),
        ({"condition": "stuned"}, "condition", "unknown_id"),
        ({"cures": ["blind", "glum"]}, "cures/1", "unknown_id"),
        ({"effects": [{"changes": "check_target", "of": ["x"]}]}, "effects/0/of/0", "unknown_id"),
        ({"damage": 0, "resisted": "partial"}, "resisted", "invalid_value"),
        ({"resist": "agility", "resisted": "partial"}, "resisted", "invalid_value"),
        ({"resistPenalty": 2}, "resistPenalty", "invalid_value"),
        ({"hit": 1}, "hit", "invalid_value"),
        ({"friendly": True, "attack": "melee"}, "attack", "invalid_value"),
        ({"friendly": True, "damage": 0}, "damage", "invalid_value"),
        ({"friendly": True, "resist": "agility"}, "resist", "invalid_value"),
        ({"range": 0, "damage": 0}, "range", "invalid_value"),
        ({"range": 0, "targets": 2}, "targets", "invalid_value"),
        ({"heals": 1}, "friendly", "missing_field"),
        ({"heals": 1, "damage": 0}, "heals", "invalid_value"),
        ({"damage": 0, "phases": 2}, "phases", "invalid_value"),
        ({"condition": "Prone", "cures": ["prone"]}, "cures", "invalid_value"),
    ],
)
def test_a_broken_card_is_refused(fields, place, code):
    assert fault_in("spells", {"level": 1, **fields}) == (place, code)


SHOT = {"short": 2, "long": 4}


@pytest.mark.parametrize(
    ("fields", "place", "code"),
    [
        ({"traits": ["tough", "tuogh:2"]}, "traits/1", "unknown_id"),
        ({"traits": ["parry:3"]}, "traits/0", "out_of_range"),
        ({"traits": ["parry:0"]}, "traits/0", "out_of_range"),
        ({"traits": ["parry:II"]}, "traits/0", "invalid_value"),
        ({"traits": ["keen-senses"]}, "traits/0", "missing_field"),
        ({"traits": ["keen-senses:smel"]}, "traits/0", "unknown_id"),
        ({"gear": ["sword of doom"]}, "gear/0", "unknown_id"),
        ({"gear": ["arrows:0"]}, "gear/0", "out_of_range"),
        ({"gear": ["arrows:-1"]}, "gear/0", "unknown_id"),
        ({"gear": ["barding"]}, "gear/0", "invalid_value"),
        ({"spells": ["hex"]}, "spells/0", "unknown_id"),
        ({"spells": ["splash"]}, "spells/0", "invalid_value"),
        ({"attacks": [{"name": "Bite"}, {"name": "bite"}]}, "attacks/1/name", "duplicate"),
        ({"attacks": [{"name": "Unarmed"}]}, "attacks/0/name", "invalid_value"),
        ({"attacks": [{"name": "a" * 200}]}, "attacks/0/name", "invalid_value"),
        (
            {"attacks": [{"name": "A", "range": SHOT | {"long": 1}}]},
            "attacks/0/range",
            "invalid_value",
        ),
        (
            {"attacks": [{"name": "A", "range": SHOT, "reach": True}]},
            "attacks/0/reach",
            "invalid_value",
        ),
        ({"wounds": 0}, "wounds", "out_of_range"),
    ],
)
def test_a_broken_creature_is_refused(fields, place, code):
    splash = {"id": "splash", "name": "Splash", "level": 0, "itemOnly": True}
    assert fault_in("creatures", fields, spells=[splash]) == (place, code)


@pytest.mark.parametrize(
    ("table", "fields", "place", "code"),
    [
        ("conditions", {"then": "glum"}, "then", "unknown_id"),
        ("conditions", {"then": "new"}, "then", "circular_prerequisite"),
        ("conditions", {"id": "stunned", "then": "helpless"}, "then", "circular_prerequisite"),
        ("checks", {"imposes": "glum"}, "imposes", "unknown_id"),
        ("checks", {"imposes": "prone", "resistedBy": "luck"}, "resistedBy", "unknown_id"),
        ("checks", {"resistedBy": "agility"}, "imposes", "missing_field"),
    ],
)
def test_a_broken_condition_or_check_is_refused(table, fields, place, code):
    assert fault_in(table, fields) == (place, code)
