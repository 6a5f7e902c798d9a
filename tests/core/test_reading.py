import pytest

from tiercel.character.sheet import Sheet
from tiercel.core.documents import parse_yaml
from tiercel.core.names import name_key
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.economy.journey import JourneyRequest
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.records.effects import Effect


def test_null_is_absent_numbers_may_be_strings_and_enums_any_case():
    loose = {"xp": " 20", "traits": None, "inventory": [{"item": "bow", "quality": "SUPERIOR"}]}
    clean = {"xp": 20, "inventory": [{"item": "bow", "quality": "superior"}]}
    assert read(Sheet, loose) == read(Sheet, clean)


def test_the_field_decides_what_a_plain_yaml_scalar_is():
    text = b"name: no\nnotes: 1.10\nxp: 010\ntraits: [{id: luck, gmApproved: no}]"
    sheet = read(Sheet, parse_yaml(text))
    assert (sheet.name, sheet.notes, sheet.xp) == ("no", "1.10", 10)
    assert sheet.traits[0].gm_approved is False


@pytest.mark.parametrize(
    ("data", "pointer", "code", "suggestion"),
    [
        ({"xp": True}, "/xp", "wrong_type", None),
        ({"xp": 1.5}, "/xp", "wrong_type", None),
        ({"xp": "1,000"}, "/xp", "wrong_type", None),
        ({"xp": 10**400}, "/xp", "out_of_range", None),
        ({"name": 7}, "/name", "wrong_type", None),
        ({"traits": [None]}, "/traits/0", "wrong_type", None),
        (
            {"traits": [{"id": "a", "gmApproved": "true"}]},
            "/traits/0/gmApproved",
            "wrong_type",
            None,
        ),
        ({"traits": [{"idd": "luck"}]}, "/traits/0/idd", "unknown_field", "id"),
        ({"favored_skills": []}, "/favored_skills", "unknown_field", "favoredSkills"),
        ({"a/b~": 1}, "/a~1b~0", "unknown_field", None),
        ({"traits": [{"id": "a", "source": "rase"}]}, "/traits/0/source", "unknown_value", "race"),
        ({"traits": [{"id": "a", "source": 1}]}, "/traits/0/source", "wrong_type", None),
        ({"purse": {"gold": 0.001}}, "/purse", "invalid_value", None),
        ({"purse": {"gold": 10**400}}, "/purse/gold", "wrong_type", None),
        ({"purse": {"gold": 1, "totalCopper": 5}}, "/purse", "invalid_value", None),
        ({"format": 2}, "/format", "out_of_range", None),
        ([], "", "wrong_type", None),
    ],
)
def test_a_fault_has_its_place_and_its_kind(data, pointer, code, suggestion):
    with pytest.raises(Refusal) as caught:
        read(Sheet, data)
    fault = caught.value.faults[0]
    assert (fault.pointer, fault.code) == (pointer, code)
    assert suggestion is None or fault.suggestions[0] == suggestion


@pytest.mark.parametrize(
    "typed", ["Thieves’ Tools", " THIEVES'  tools ", "thieves_tools", "Thiéves\u00a0tools"]
)
def test_names_fold_to_one_key(typed):
    assert name_key(typed) == "thieves-tools"


def test_an_empty_list_is_absent_only_where_it_is_optional_and_needs_entries():
    assert read(Effect, {"changes": "damage", "by": []}).by == [1]
    patches = {"traits": [{"id": "parry", "tiers": [], "requires": []}]}
    [patch] = read(HouseRules, patches).traits
    assert (patch.tiers, patch.requires) == (None, [])
    with pytest.raises(Refusal, match="/legs: Must have 1 or more entries"):
        read(JourneyRequest, {"legs": []})
