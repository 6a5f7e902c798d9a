import pytest

from tests.support import applied, ask, sheet
from tiercel.character.resolve_check import resolve_check

PLATE = ["full-plate"]
NSU = {"class": "nsu", "favoredSkills": ["heal", "knowledge:law"]}


def target(character, skill, **fields):
    return ask(resolve_check, character=character, skill=skill, **fields)["target"]


@pytest.mark.parametrize(
    ("character", "skill", "fields", "expected"),
    [
        (sheet("heal"), "heal", {}, 11),
        (sheet(), "heal", {}, 15),
        (sheet(careers=[{"id": "thief"}]), "Pick Lock", {}, 11),
        (sheet(("heal", 3)), "heal", {}, 7),
        (sheet("intelligent"), "heal", {}, 11),
        (sheet("agile", "ride"), "ride", {}, 7),
        (sheet("agile", "swim"), "swim", {}, 9),
        (sheet("agile", "strong", "swim"), "swim", {}, 7),
        (sheet("agile", "strong", "intelligent", "drive"), "drive", {}, 11),
        (sheet("rover", "tracking"), "tracking", {"setting": "outdoor"}, 7),
        (sheet("rover", "tracking"), "tracking", {"setting": "urban"}, 11),
        (sheet("rover", "heal"), "heal", {"setting": "outdoor"}, 11),
        (sheet("tunnel-rat", "strong", "climb"), "climb", {"setting": "underground"}, 7),
        (sheet("alley-cat", "agile", "stealth"), "stealth", {"setting": "urban"}, 7),
        (sheet(race="elf"), "stealth", {}, 7),
        (sheet("stealth", race="halfling"), "stealth", {}, 5),
        (sheet("heal", **NSU), "heal", {}, 9),
        (sheet(**NSU), "heal", {}, 13),
        (sheet("swim", **NSU), "swim", {}, 11),
        (sheet("heal", favoredSkills=["heal"]), "heal", {}, 11),
        (sheet("knowledge:law", **NSU), "knowledge", {"choice": "Law"}, 9),
        (sheet("knowledge:law", **NSU), "knowledge:arts", {}, 15),
        (sheet("knowledge:strategy"), "knowledge:tactics", {}, 11),
        (sheet("knowledge:law"), "knowledge", {}, 11),
        (sheet("swim", items=PLATE), "swim", {}, 13),
        (sheet("swim", items=["mail-shirt"]), "swim", {}, 11),
        (sheet("swim", "cs-armored-combat", items=PLATE), "swim", {}, 11),
        (sheet("heal", items=PLATE), "heal", {}, 11),
        (sheet(), "strength", {}, 11),
        (sheet("strong"), "strength", {}, 7),
        (sheet("agile", items=PLATE), "agility", {}, 9),
        (sheet(race="dwarf", items=PLATE), "toughness", {}, 7),
        (sheet(), "notice", {}, 11),
        (sheet("alert"), "notice", {}, 7),
        (sheet(race="elf"), "notice", {"choice": "sight"}, 7),
        (sheet(race="elf"), "notice:hearing", {}, 11),
        (sheet("resilience", race="dwarf"), "resist-magic", {}, 7),
        (sheet(race="dwarf"), "resist-disease", {}, 11),
        (sheet("pious"), "resist-fear", {}, 11),
        (sheet("pious"), "resist-fear", {"choice": "faith"}, 7),
        (sheet("frenzy"), "resist-fear", {}, 11),
        (sheet("frenzy"), "resist-fear", {"stance": {"frenzy": True}}, 7),
    ],
)
def test_targets(character, skill, fields, expected):
    assert sum(applied(target(character, skill, **fields)).values()) == expected


def test_the_smaller_of_setting_and_attribute_stays_listed():
    parts = target(sheet("alley-cat", "agile", "climb"), "climb", setting="urban")["parts"]
    assert [(part["source"], part["amount"], part["applied"]) for part in parts[1:]] == [
        ("agile", -2, False),
        ("alley-cat", -4, True),
    ]


@pytest.mark.parametrize(
    ("settings", "character", "skill", "expected"),
    [
        ({"skillTarget": 9}, sheet("heal"), "heal", 9),
        ({"untrainedPenalty": 7}, sheet(), "heal", 18),
        ({"skillFocusBonus": 3}, sheet(("heal", 3)), "heal", 5),
        ({"attributeCheckBonus": 1}, sheet("tough"), "toughness", 10),
        ({"settingSkills": ["heal"]}, sheet("rover", "heal"), "heal", 7),
        ({"resistAdvantage": 6}, sheet("menacing"), "intimidate", 5),
        ({"armoredSkillPenalty": 5}, sheet("swim", items=PLATE), "swim", 16),
    ],
)
def test_settings(settings, character, skill, expected):
    found = target(character, skill, setting="outdoor", houseRules={"settings": settings})
    assert found["value"] == expected


def test_a_homebrew_skill_and_check_use_their_attributes():
    house = {
        "traits": [{"id": "fly", "name": "Fly", "category": "rolled", "attributes": ["agility"]}],
        "checks": [{"id": "balance", "name": "Balance", "attributes": ["agility"]}],
    }
    assert target(sheet("agile", "fly"), "fly", houseRules=house)["value"] == 7
    assert target(sheet("agile"), "balance", houseRules=house)["value"] == 7
