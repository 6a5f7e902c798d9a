import pytest

from tests.support import ask, refusal, sheet
from tiercel.economy.equipment import equipment_totals


def totals(*lines, **fields):
    items = [{"item": line} if isinstance(line, str) else line for line in lines]
    return ask(equipment_totals, items=items, **fields)


def load(en):
    return {"custom": {"name": "Rock", "en": en}}


@pytest.mark.parametrize(
    ("line", "copper", "en"),
    [
        ({"item": "longsword", "quantity": 100_000}, 20_000_000, 300_000),
        ({"item": "longsword", "quantity": 0}, 0, 0),
        ({"item": "longsword", "quality": "poor"}, 100, 3),
        ({"item": "longsword", "quality": "superior"}, 1000, 3),
        ({"item": "dagger", "quality": "superior", "quantity": 2}, 1000, 2),
        ({"item": "mail-shirt", "quality": "poor"}, 750, 19.2),
        ({"item": "helm", "quality": "superior"}, 750, 4.8),
        ({"item": "shield", "quality": "superior"}, 750, 8.5),
        ({"item": "candle", "quality": "poor", "quantity": 3}, 2, 0),
        ({"item": "arrows"}, 50, 1.5),
        ({"item": "arrows", "quantity": 3}, 15, 0.45),
        ({"item": "arrows", "quantity": 1, "quality": "superior"}, 50, 0.15),
        ({"item": "arrows", "quantity": 4, "price": {"copper": 7}, "en": 0.1}, 28, 0.4),
        ({"item": "components", "price": {"gold": 3}, "en": 2}, 300, 2),
        ({"item": "barding", "base": "Full Plate"}, 60_000, 0),
        ({"item": "tent", "carry": "stowed"}, 40, 0),
        ({"item": "riding-saddle"}, 100, 0),
        (
            {"custom": {"name": "Gem", "price": {"gold": 10**9}, "en": 0.1}, "quantity": 3},
            3 * 10**11,
            0.3,
        ),
    ],
)
def test_one_line(line, copper, en):
    result = totals(line)
    assert (result["cost"]["totalCopper"], result["encumbrance"]["total"]) == (copper, en)


def test_barding_weighs_twice_its_armor():
    assert totals({"item": "barding", "base": "mail-shirt"})["lines"][0]["weight"] == 32


def test_what_is_packed_follows_its_outermost_container():
    lines = [
        {"item": "book", "container": "bag"},
        {"item": "sack", "ref": "bag", "container": "beast"},
        {"item": "crowbar", "container": "pack"},
        {"item": "backpack", "ref": "pack"},
        {"item": "mule", "ref": "beast"},
    ]
    result = totals(*lines)
    assert [line["en"] for line in result["lines"]] == [0, 0, 4, 1.5, 0]
    assert "carried-load" in result["rulings"]


def test_a_chain_of_containers_as_long_as_an_inventory():
    sacks = [{"item": "sack", "ref": f"s{n}", "container": f"s{n + 1}"} for n in range(999)]
    assert totals(*sacks, {"item": "cart", "ref": "s999"})["encumbrance"]["total"] == 0


def test_the_first_of_each_slot_is_equipped_unless_another_is_named():
    result = totals("leather", "full-plate", "helm", "shield", "buckler", "axe")
    assert [line["carry"] for line in result["lines"]] == [
        "equipped", "carried", "equipped", "equipped", "carried", "carried",
    ]  # fmt: skip
    assert result["armorValue"] == 1
    assert totals("leather", {"item": "full-plate", "carry": "equipped"})["armorValue"] == 4
    assert totals({"item": "full-plate", "carry": "stowed"}, "leather")["armorValue"] == 1


@pytest.mark.parametrize(
    ("character", "en", "band", "limit", "penalty"),
    [
        (None, 30, "ultralight", 30, 0),
        (None, 30.000001, "light", 60, 0),
        (None, 90, "medium", 90, 1),
        (None, 120, "heavy", 120, 2),
        (None, 120.5, "overloaded", None, 4),
        (sheet("strong"), 45, "ultralight", 45, 0),
        (sheet(race="halfling"), 23, "light", 45, 0),
        (sheet("strong", race="gnome"), 33.75, "ultralight", 33.75, 0),
    ],
)
def test_bands(character, en, band, limit, penalty):
    found = totals(load(en), character=character)["encumbrance"]
    assert (found["band"], found.get("limit"), found["movePenalty"]) == (band, limit, penalty)


def test_an_abstemious_character_pays_half_for_rations_in_their_own_inventory():
    character = sheet("abstemious", items=[{"item": "rations", "quantity": 3}, "torch"])
    assert ask(equipment_totals, character=character)["cost"]["totalCopper"] == 31


def test_meta_comes_back_untouched():
    meta = [{"key": "<b>", "value": " é\n"}]
    assert totals({"item": "axe", "meta": meta})["lines"][0]["meta"] == meta


@pytest.mark.parametrize(
    ("items", "pointer", "code"),
    [
        (None, "/items", "missing_field"),
        ([{}], "/items/0", "invalid_value"),
        ([{"item": "axe", **load(1)}], "/items/0", "invalid_value"),
        ([{"item": "barding"}], "/items/0/base", "missing_field"),
        ([{"item": "barding", "base": "helm"}], "/items/0/base", "invalid_value"),
        ([{"item": "axe", "base": "leather"}], "/items/0/base", "invalid_value"),
        ([{"item": "axe", "container": "bag"}], "/items/0/container", "unknown_id"),
        ([{"item": "sack", "ref": "a"}] * 2, "/items/1/ref", "duplicate"),
        ([{"item": "leather", "carry": "equipped"}] * 2, "/items/1/carry", "already_equipped"),
        (
            [
                {"item": "sack", "ref": "a", "container": "b"},
                {"item": "sack", "ref": "b", "container": "a"},
            ],
            "/items/0/container",
            "circular_container",
        ),
        ([{"item": "axe", "price": {"gold": 10**13}, "quantity": 2}], "/items", "out_of_range"),
    ],
)
def test_refusals(items, pointer, code):
    fault = refusal(equipment_totals, items=items)
    assert (fault.pointer, fault.code) == (pointer, code)
