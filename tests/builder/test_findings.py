import re
from random import Random

import pytest

from tests.builder.sheets import at, fillers, hero, judge, random_sheet
from tests.catalogue import FINDINGS, variables
from tests.support import ask, sheet
from tiercel.builder.finding_values import FindingValues
from tiercel.builder.options.character_options import character_options
from tiercel.core.model import wire_name


def finding(character, message):
    [found] = [each for each in judge(character)["findings"] if each["message"] == message]
    return found


def test_a_finding_names_records_by_id():
    found = finding(hero(("marksman", 2)), "tier_too_low.undated")
    subject = {"kind": "trait", "record": "marksman", "name": "Marksman", "rank": 2}
    assert found["values"] == {"subject": subject | {"label": "Marksman II"}, "tier": 2, "xp": 20}
    needs = finding(hero("trademark-weapon:bow"), "missing_prerequisite.trait")["values"]
    assert needs["subject"]["choice"] == "bow"
    assert [each["record"] for each in needs["others"]] == ["master-of-arms", "marksman"]


def kit(*lines):
    return sheet(items=lines)


SHIELD = {"item": "shield", "carry": "equipped"}


@pytest.mark.parametrize(
    ("character", "message", "values"),
    [
        (hero(*fillers(11)), "over_budget.now", {"count": 12, "limit": 10, "difference": 2}),
        (hero(at(9, "heal"), xp=5), "future_purchase", {"atXp": 9, "xp": 5}),
        (hero(class_="nsu"), "open_pick.free", {"count": 1, "kind": "trait", "source": "class"}),
        (hero("stelth:x"), "unknown_id.near", {"kind": "trait", "text": "stelth"}),
        (hero(race="zzz"), "unknown_id.far", {"kind": "race", "text": "zzz"}),
        (hero(careers=["zzz"]), "unknown_id.far", {"kind": "career", "text": "zzz"}),
        ({"creature": "wolf"}, "unknown_id.no_creatures", {"text": "wolf", "names": ["basic"]}),
        (kit({"item": "oil", "container": "z"}), "unknown_id.far_ref", {"text": "z"}),
        (kit({"item": "barding", "base": "zzz"}), "unknown_id.far", {"kind": "item"}),
        (kit({"item": "barding", "base": "bow"}), "invalid_value.base", {}),
        (kit({"item": "bow", "base": "leather"}), "invalid_value.not_barding", {}),
        (kit("barding"), "missing_field.base", {}),
        (kit({}), "invalid_value.line", {}),
        (kit({"item": "sack", "ref": "a", "container": "a"}), "circular_container", {}),
        (kit(*[{"item": "sack", "ref": "a"}] * 2), "duplicate.ref", {"text": "a"}),
        (kit("oil", SHIELD, SHIELD), "already_equipped", {"line": 1, "kind": "shield"}),
    ],
)
def test_values(character, message, values):
    assert finding(character, message)["values"].items() >= values.items()


def test_a_sentence_takes_its_numbers_from_values_alone():
    fields = set(map(wire_name, FindingValues.__struct_fields__))
    for template in FINDINGS.values():
        assert variables(template) <= fields | {"grade"}, template
        assert not re.search(r"\d", re.sub(r"atXp to 0|Digits: \d|\[\d+\]", "", template)), template


def test_every_value_of_a_sentence_is_sent():
    random, seen = Random(2), set()
    for turn in range(300):
        character = random_sheet(random, faults=0.3)
        found = judge(character)["findings"]
        if turn < 10:
            offers = ask(character_options, character=character)
            found += [r for each in offers["options"] + offers["spells"] for r in each["reasons"]]
        for each in found:
            assert variables(FINDINGS[each["message"]]) <= {*each["values"], "grade"}, each
            assert each["message"].partition(".")[0] == each["code"]
            seen.add(each["message"])
    assert len(seen) > 45


def test_options_that_share_a_reason_each_name_themselves():
    offers = ask(character_options, character=hero("strong", "tough"))["options"]
    for id_ in ("alert", "quick"):
        [reason] = next(option for option in offers if option["id"] == id_)["reasons"]
        assert [each["record"] for each in reason["values"]["others"]] == ["strong", "tough", id_]
