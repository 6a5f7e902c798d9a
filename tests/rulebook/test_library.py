import gc
import json
import weakref
from pathlib import Path

import pytest

from tiercel.core.reading import read
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.library import MOST_COMPILED, Library
from tiercel.rulebook.ruleset_loader import BrokenRulesets

GRITTY = (Path(__file__).parents[2] / "docs/rulesets/gritty.yaml").read_bytes()


def test_a_ruleset_extends_another_in_any_file_order():
    child = b'{"id": "grim", "extends": "Gritty", "settings": {"pace": 1}}'
    grim = Library({"a.json": child, "z.yaml": GRITTY}).get("GRIM")
    assert (grim.settings.pace, grim.settings.base_fortune) == (1, 1)
    assert grim.items.get("pistol").price.gold == 25
    assert grim.items.get("spyglass") is None


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (
            {"a.yaml": b"{id: a, extends: b}", "b.yaml": b"{id: b, extends: a}"},
            "a extends b extends a",
        ),
        ({"a.yaml": b"{id: a, extends: a}"}, "a extends a"),
        ({"a.yaml": b"{id: a, extends: basik}"}, "a.yaml: /extends: There is no ruleset 'basik'"),
        ({"a.yaml": b"id: a", "b.yaml": b"id: A"}, "b.yaml: /id: The id a is taken by a.yaml"),
        ({"a.yaml": b"id: basic"}, "taken by the rulebook"),
        ({"a.yaml": b"{id: a, format: 2}"}, "/format"),
        ({"a.yaml": b"{id: a, settings: {pase: 1}}"}, "Did you mean pace"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(files, words):
    with pytest.raises(BrokenRulesets) as caught:
        Library(files)
    assert words in str(caught.value)


def priced(copper):
    return read(Request, {"houseRules": {"items": [{"id": "axe", "price": {"copper": copper}}]}})


def test_compiled_house_rules_are_reused_and_then_let_go():
    library = Library()
    first = weakref.ref(library.resolve(priced(0)))
    assert library.resolve(priced(0)) is first()
    for copper in range(1, MOST_COMPILED + 1):
        assert library.resolve(priced(copper)).items.get("axe").price.total_copper == copper
    gc.collect()
    assert first() is None


def test_a_file_extends_the_built_in_starter():
    mine = b"{id: mine, extends: Starter, creatures: [{id: wolf, wounds: 9}]}"
    library = Library({"mine.yaml": mine})
    wolves = [library.get(id_).creatures.get("wolf") for id_ in ("starter", "mine")]
    assert [(wolf.wounds, wolf.origin) for wolf in wolves] == [(3, "assumed"), (9, "house")]
    assert [(each.id, each.extends, each.digest) for each in library.rulesets] == [
        (id_, parent, library.get(id_).digest)
        for id_, parent in (("basic", None), ("starter", "basic"), ("mine", "starter"))
    ]


def test_a_file_with_the_id_starter_replaces_the_built_in():
    files = {
        "a.yaml": b"{id: a, extends: starter}",
        "z.yaml": b"{id: Starter, settings: {pace: 7}}",
    }
    library = Library(files)
    for id_ in ("starter", "a"):
        assert (library.get(id_).settings.pace, len(library.get(id_).creatures)) == (7, 0)
    assert library.rulesets.get("starter").origin == "house"


def test_what_a_creature_carries_cannot_be_removed():
    with pytest.raises(BrokenRulesets, match="/remove/0: The creature goblin-slinger still refers"):
        Library({"a.yaml": b"{id: a, extends: starter, remove: [{table: items, id: sling}]}"})


def test_few_house_rules_over_a_large_ruleset_are_kept():
    careers = [{"id": f"c{n}", "name": f"Job {n}"} for n in range(500)]
    flaws = [{"id": f"f{n}", "name": f"Flaw {n}", "severity": "minor"} for n in range(500)]
    big = {"id": "big", "careers": careers, "flaws": flaws}
    library = Library({"big.json": json.dumps(big).encode()})

    def compiled(copper):
        diff = {"items": [{"id": "torch", "price": {"copper": copper}}]}
        return library.resolve(read(Request, {"ruleset": "big", "houseRules": diff}))

    first = compiled(1)
    assert compiled(1) is first
    for copper in range(2, MOST_COMPILED - 10):
        compiled(copper)
    assert compiled(1) is not first
