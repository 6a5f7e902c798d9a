from random import Random

import pytest

from tests.builder.sheets import DWARF, hero, judge, random_sheet, spells
from tests.support import BOOK_DWARF, applied, ask, sheet
from tiercel.character.resolve_check import resolve_check
from tiercel.economy.equipment import equipment_totals


def derived(character, **fields):
    return judge(character, **fields)["derived"]


def faces(bands):
    return [bands[band] for band in ("avoid", "armor", "partial", "full")]


def test_the_books_dwarf():
    assert faces(derived(BOOK_DWARF)["meleeDefense"]) == [2, 3, 2, 3]


def test_the_wounds_that_kill():
    assert derived({"race": "human"})["deadAt"] == 4
    assert derived({"race": "human", "traits": [{"id": "tough"}]})["deadAt"] == 5


def test_a_finished_sheet():
    numbers = derived(DWARF)
    assert applied(numbers["meleeTarget"]) == {"base": 11, "master-of-arms": -4}
    assert applied(numbers["missileTarget"]) == {"base": 11}
    assert faces(numbers["meleeDefense"]) == [3, 3, 2, 2]
    assert faces(numbers["missileDefense"]) == [2, 3, 2, 3]
    assert (numbers["tier"], numbers["fortune"]["value"], numbers["pace"]["value"]) == (1, 3, 1)
    sources = {trait["id"]: trait["source"] for trait in numbers["traits"]}
    held = [sources[id_] for id_ in ("tough", "warrior-instinct", "climb", "parry")]
    assert held == ["race", "class", "career", "points"]
    features = ["dark-vision", "magic-resilience", "toxin-resilience", "limited-magic"]
    assert numbers["features"] == features
    totals = ask(equipment_totals, character=DWARF)
    assert numbers["equipment"].items() <= totals.items()


def test_skills_are_the_22_rolled_ones_and_the_advantageous_that_are_held():
    rows = derived(DWARF)["skills"]
    targets = {(row["id"], row.get("choice")): row["target"]["value"] for row in rows}
    assert len(rows) == 23
    assert targets["climb", None] == 11 - 2 - 2
    assert targets["swim", None] == 11 + 4 - 2
    assert targets["knowledge", "runes"] == 11
    assert targets["quartermaster", None] == 6


def test_each_skill_has_the_target_that_a_check_rolls_against():
    random = Random(5)
    house = [None, {"settings": {"untrainedPenalty": 6}}]
    for _ in range(40):
        character = random_sheet(random) | {
            "favoredSkills": random.sample(["heal", "swim", "knowledge:law", "knowledge"], 2),
            "inventory": random.choice([[], [{"item": "full-plate"}]]),
        }
        rules = random.choice(house)
        for row in derived(character, houseRules=rules)["skills"]:
            fields = {"skill": row["id"], "choice": row.get("choice"), "houseRules": rules}
            assert ask(resolve_check, character=character, **fields)["target"] == row["target"]


@pytest.mark.parametrize(
    ("character", "settings", "fortune"),
    [
        (hero(class_="nsu", xp=19), {}, 3),
        (hero(class_="nsu", xp=60), {}, 6),
        (hero("great-luck", race="halfling"), {}, 5),
        (hero(), {"baseFortune": 1}, 1),
        (sheet("luck"), {}, 1),
        (sheet(), {"npcFortune": 2}, 2),
    ],
)
def test_fortune(character, settings, fortune):
    assert derived(character, houseRules={"settings": settings})["fortune"]["value"] == fortune


def test_granted_spells_and_languages_are_listed_once():
    known = [{"name": "faerie fire", "level": 1}, *spells(1)]
    young, old = (
        derived(hero(race="drow", spells=known, languages=["elf"], xp=xp)) for xp in (0, 20)
    )
    assert [spell["source"] for spell in young["spells"]] == ["race", "race", "points"]
    assert old["spells"][2] == {"name": "Darkness", "level": 1, "source": "race"}
    assert young["languages"] == ["Elf", "Underdark"]
