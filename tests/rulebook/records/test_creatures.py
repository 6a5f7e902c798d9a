"""A creature's record, as each calculation sees it through a sheet."""

import pytest

from tests.support import applied, ask, refusal
from tiercel.builder.options.character_options import character_options
from tiercel.builder.validation.validate_character import validate_character
from tiercel.character.resolve_check import resolve_check
from tiercel.combat.attack.resolve_attack import resolve_attack
from tiercel.economy.equipment import equipment_totals

HOUSE = {
    "spells": [{"id": "hex", "name": "Hex", "level": 1, "damage": 0}],
    "items": [
        {"id": "charm", "name": "Charm", "kind": "gear", "effects": [{"changes": "fortune"}]}
    ],
    "creatures": [
        {
            "id": "drake",
            "name": "Drake",
            "tier": 3,
            "size": 2,
            "pace": 5,
            "armor": 3,
            "traits": ["Master of Arms:2", "fleet-footed", "Keen Senses: Smell"],
            "attacks": [
                {"name": "Bite", "damage": 2, "hit": 1},
                {"name": "Long Tail", "reach": True},
                {"name": "Spit", "damage": -1, "range": {"short": 2, "long": 4}},
            ],
            "spells": ["Hex", "hex"],
        },
        {
            "id": "guard",
            "name": "Guard",
            "gear": ["Spear", "shield", "leather", "javelin:3", "charm", "pony"],
            "attacks": [{"name": "Kick"}],
        },
    ],
}
DRAKE, GUARD = {"creature": "drake"}, {"creature": "Guard"}


def verdict(character):
    return ask(validate_character, character=character, houseRules=HOUSE)


def attack(attacker, defender=None, weapon=None, **options):
    fighters = {"attacker": {"character": attacker, "weapon": weapon}}
    fighters["defender"] = {"character": defender or {}}
    # A 19 hits without the extras of a natural 20.
    dice = {"seed": "creatures", "rolls": {"attack": [19], "defense": [1]}}
    return ask(resolve_attack, **fighters, options=options, dice=dice, houseRules=HOUSE)


def test_the_record_supplies_traits_pace_tier_and_spells():
    judged = verdict(DRAKE | {"spells": [{"name": "Spark", "level": 0}]})
    derived = judged["derived"]
    assert (judged["status"], judged["findings"]) == ("legal", [])
    assert (derived["tier"], derived["pace"]["value"]) == (3, 5 + 1)
    assert derived["meleeTarget"]["value"] == 11 - 8
    assert {"id": "master-of-arms", "rank": 2, "source": "creature"} in derived["traits"]
    assert [(each["name"], each["source"]) for each in derived["spells"]] == [
        ("Hex", "creature"),
        ("Hex", "creature"),
        ("Spark", "points"),
    ]
    sniff = ask(resolve_check, character=DRAKE, skill="notice:smell", houseRules=HOUSE)
    assert "keen-senses" in applied(sniff["target"])


def test_the_sheet_pays_only_for_ranks_beyond_the_records():
    def with_rank(rank):
        return verdict(DRAKE | {"xp": 40, "traits": [{"id": "master-of-arms", "rank": rank}]})

    assert (with_rank(3)["points"]["spent"], with_rank(3)["findings"]) == (1, [])
    assert with_rank(3)["derived"]["meleeTarget"]["value"] == 11 - 12
    assert [finding["code"] for finding in with_rank(2)["findings"]] == ["already_granted"]
    offered = ask(character_options, character=DRAKE, houseRules=HOUSE)["options"]
    assert [each["rank"] for each in offered if each["id"] == "master-of-arms"] == [3]


@pytest.mark.parametrize(
    ("weapon", "distance", "target", "damage", "hit"),
    [
        (None, 1, 3, 2, 1),
        ("BITE", 1, 3, 2, 1),
        ("natural-bite", 1, 3, 2, 1),
        ("long tail", 2, 3, 0, 0),
        ("Spit", 4, 11 + 4, -1, 0),
        ("unarmed", 1, 3, -1, 0),
    ],
)
def test_each_natural_weapon_has_its_own_figures(weapon, distance, target, damage, hit):
    blow = attack(DRAKE, weapon=weapon, distance=distance)
    figures = [blow[name]["value"] for name in ("target", "damageBonus", "hitBonus")]
    assert figures == [target, damage, hit]


@pytest.mark.parametrize(
    ("character", "weapon"),
    [(DRAKE, "Bite"), (GUARD, "Spear"), (GUARD | {"inventory": [{"item": "mace"}]}, "Mace")],
)
def test_the_default_weapon_is_the_sheets_then_the_gears_then_a_natural_one(character, weapon):
    assert f"with a {weapon.lower()} " in attack(character)["summary"]


@pytest.mark.parametrize("location", [None, "head", "limb"])
def test_hide_covers_the_whole_body(location):
    assert attack({}, DRAKE, location=location)["defense"]["armor"] == 3


@pytest.mark.parametrize(("worn", "armor", "penalty"), [("leather", 3, 0), ("full-plate", 4, 2)])
def test_the_better_of_hide_and_armor_counts_and_only_armor_hampers(worn, armor, penalty):
    derived = verdict(DRAKE | {"inventory": [{"item": worn}]})["derived"]
    assert derived["meleeDefense"]["armor"] == armor
    assert derived["meleeTarget"]["value"] == 3 + penalty


def test_gear_is_worn_and_weighed_apart_from_the_sheets_own_lines():
    character = GUARD | {"inventory": [{"item": "mail-shirt"}]}
    totals = ask(equipment_totals, character=character, houseRules=HOUSE)
    assert [line["item"] for line in totals["lines"]] == ["mail-shirt"]
    assert (totals["cost"]["gold"], totals["armorValue"]) == (15, 2)
    assert totals["encumbrance"]["total"] == 16 + 4 + 8.5 + 5 + 3 * 2
    assert {line["item"]: line["carry"] for line in totals["creatureGear"]} == {
        "spear": "carried",
        "shield": "equipped",
        "leather": "carried",
        "javelin": "carried",
        "charm": "equipped",
        "pony": "stowed",
    }
    assert applied(attack({}, GUARD)["target"])["shield"] == 2
    assert applied(verdict(GUARD)["derived"]["fortune"])["charm"] == 1


def test_a_fault_in_the_inventory_keeps_its_place():
    character = GUARD | {"inventory": [{"item": "mace"}, {"item": "mase"}]}
    fault = refusal(equipment_totals, character=character, houseRules=HOUSE)
    assert fault.pointer == "/character/inventory/1/item"


def test_an_unknown_creature_is_refused_with_a_way_forward():
    fault = refusal(equipment_totals, character={"creature": "drak"}, houseRules=HOUSE)
    assert (fault.pointer, fault.suggestions) == ("/character/creature", ["drake"])
    assert "starter" in refusal(equipment_totals, character=DRAKE).detail
