from itertools import product
from random import Random

import pytest

from tests.builder.sheets import HOMEBREW, judge
from tests.support import RULES, ask, refusal
from tiercel.builder.generation.draft import Draft
from tiercel.builder.generation.generate_character import MOST_XP, generate_character
from tiercel.builder.generation.recipes import recipes
from tiercel.character.sheet import Sheet

ROLES = ["melee", "missile", "caster", "scout", "talker"]


def generate(seed="seed", class_=None, **fields):
    return ask(generate_character, dice={"seed": str(seed)}, **{"class": class_}, **fields)


def assert_fit_for_the_table(character, budget):
    verdict = judge(character)
    assert (verdict["status"], verdict["findings"]) == ("legal", []), character
    numbers = verdict["derived"]
    purse = character["purse"]
    change = purse["gold"] * 100 + purse["silver"] * 10 + purse["copper"]
    assert numbers["equipment"]["cost"]["totalCopper"] + change == budget * 100
    assert numbers["equipment"]["encumbrance"]["movePenalty"] == 0
    held = {trait["id"] for trait in numbers["traits"]}
    items = {line["item"]: RULES.items.by_id[line["item"]] for line in character["inventory"]}
    for item in items.values():
        assert item.needs in {None, *held}
        assert item.ammunition in {None, *items}
    assert numbers["equipment"]["armorValue"] < 3 or "cs-armored-combat" in held
    assert "cs-cavalry" not in held or any(item.kind == "mount" for item in items.values())
    assert "pick-lock" not in held or "thieves-tools" in items
    if held & {"dodge", "mobile", "cs-fencer"}:
        assert numbers["equipment"]["encumbrance"]["band"] == "ultralight"
    return numbers


@pytest.mark.parametrize("race", RULES.races.by_id)
def test_every_race_class_role_and_tier_is_legal_and_equipped(race):
    random = Random(race)
    for class_, role, tier in product(RULES.classes.by_id, ROLES, range(4)):
        xp = tier * 20 + random.choice([0, 0, 5, 10, 19])
        made = generate(random.random(), class_, race=race, role=role, xp=xp)
        character = made["character"]
        assert (character["race"], character["class"], character["xp"]) == (race, class_, xp)
        numbers = assert_fit_for_the_table(character, 40 * 2**tier)
        weapon = RULES.items.by_id[character["inventory"][0]["item"]]
        assert weapon.kind == "weapon"
        if role in ("melee", "missile"):
            assert weapon.missile == (role == "missile")
            ranks = 1 if class_ == "psu" else tier + 1
            assert numbers[f"{role}Target"]["value"] == 11 - 4 * ranks
        if role == "caster" and class_ != "nsu":
            assert len(numbers["spells"]) >= 4


@pytest.mark.parametrize("gold", [0, 1, 5, 10**9])
def test_the_kit_keeps_to_the_budget(gold):
    for seed, role in enumerate(ROLES):
        assert_fit_for_the_table(
            generate(seed, role=role, budget={"gold": gold})["character"], gold
        )


@pytest.mark.parametrize("gold", [3, 8, 13, 40, 160])
def test_knights_and_burglars_have_what_their_training_needs(gold):
    held = set()
    for seed, role in product(range(12), ("melee", "scout")):
        made = generate(seed, role=role, race="human", budget={"gold": gold})["character"]
        held |= {trait["id"] for trait in assert_fit_for_the_table(made, gold)["traits"]}
    # The dearest main weapon of a knight is 2 gold, and that of a burglar 2.5.
    assert ("cs-cavalry" in held, "pick-lock" in held) == (gold >= 2 + 2.5 + 7.5, gold >= 5)


def test_no_shield_goes_with_a_two_handed_weapon():
    def shields(house):
        made = [generate(seed, role="melee", houseRules=house)["character"] for seed in range(12)]
        return [line for each in made for line in each["inventory"] if line["item"] == "shield"]

    weapons = [item.id for item in RULES.items if item.kind == "weapon" and not item.slot]
    assert shields(None)
    assert not shields({"items": [{"id": id_, "twoHanded": True} for id_ in weapons]})


@pytest.mark.parametrize("role", ROLES)
def test_an_npc_has_no_class_and_keeps_to_its_tier(role):
    for tier in range(4):
        character = generate(tier, role=role, race="human", xp=tier * 20, npc=True)["character"]
        numbers = assert_fit_for_the_table(character, 40 * 2**tier)
        assert "class" not in character
        assert bool(numbers["spells"]) == (role == "caster")
        flaws = len(character["flaws"])
        assert judge(character)["points"]["spent"] == 9 + 1 + flaws + tier * 4
        if role in ("melee", "missile"):
            assert numbers[f"{role}Target"]["value"] == 11 - 4 * (tier + 1)


def test_an_npc_with_a_class_is_refused():
    assert refusal(generate_character, npc=True, **{"class": "nsu"}).pointer == "/class"


def test_the_class_with_least_to_buy_can_spend_the_most_xp():
    assert judge(generate(class_="psu", race="elf", xp=MOST_XP)["character"])["status"] == "legal"


def test_a_seed_replays_and_other_seeds_differ():
    first = ask(generate_character)
    assert generate(first["dice"]["seed"]) == first
    made = [generate(seed) for seed in range(40)]
    assert len({str(each["character"]) for each in made}) == 40
    assert {each["role"] for each in made} == set(ROLES)


def removing(table, *ids):
    return [{"table": table, "id": id_} for id_ in ids]


@pytest.mark.parametrize(
    "house",
    [
        HOMEBREW,
        {"remove": removing("traits", "dodge", "parry", "heal", "ritual", "trade")},
        {"remove": removing("careers", "soldier", "magician", "thief", "veteran", "scout")},
        {"remove": removing("items", "dagger", "longsword", "backpack", "quiver", "leather")},
        {
            "remove": removing("subjects", "theology", "schools-of-magic")
            + removing("classes", "psu")
        },
        {"traits": [{"id": "master-of-arms", "cost": 3}, {"id": "marksman", "tiers": [2]}]},
        {"classes": [{"id": id_, "extraPoints": -6} for id_ in RULES.classes.by_id]},
        {"classes": [{"id": id_, "extraPoints": 20} for id_ in RULES.classes.by_id]},
        {"settings": {"encumbranceBands": [{"id": "any"}], "limitedCombatRank": 0}},
    ],
)
def test_generation_follows_house_rules(house):
    for seed, role in enumerate(ROLES * 3):
        race = "sphinx" if house is HOMEBREW else None
        character = generate(seed, role=role, race=race, xp=seed * 5, houseRules=house)["character"]
        assert judge(character, houseRules=house)["status"] == "legal"


@pytest.mark.parametrize(
    "house",
    [
        {"remove": removing("classes", *RULES.classes.by_id)},
        {"races": [{"id": "human", "extraPoints": -50}]},
        {"races": [{"id": "human", "picks": [{"kind": "spell", "level": 1, "count": 20}] * 20}]},
    ],
)
def test_rules_that_allow_no_finished_sheet_are_refused(house):
    assert refusal(generate_character, race="human", houseRules=house).code == "cannot_generate"


def test_an_unknown_race_is_refused():
    fault = refusal(generate_character, race="dwraf")
    assert (fault.pointer, fault.suggestions[0]) == ("/race", "dwarf")


def test_the_recipes_name_only_what_the_book_has():
    book, draft = recipes(), Draft(Sheet(), RULES)
    habits = book.habits
    traits = [name for skills in book.careers.values() for name in skills]
    items = [*habits.tools.values(), *habits.last_weapons, *habits.clothes, *habits.spell_tools]
    items += [id_ for some in habits.needs.values() for id_ in some]
    traits += habits.needs
    items += [line.item for line in habits.travel_gear]
    careers = list(habits.sidelines)
    for calling in book.callings:
        lists = [calling.unless, calling.essentials, calling.core, calling.skills]
        traits += [
            name for some in (*lists, calling.specialties, *calling.background) for name in some
        ]
        goods = (calling.armor, *calling.weapons, *calling.gear, *calling.mount)
        items += [id_ for some in goods for id_ in some]
        careers += [name.partition(":")[0] for name in calling.careers]
        assert calling.school in book.spells.schools
    assert [name for name in traits if draft.trait(name) is None] == []
    assert set(items) <= set(RULES.items.by_id)
    assert {*careers, *book.careers} <= set(RULES.careers.by_id)
    assert set(habits.flaws) <= set(RULES.flaws.by_id)
    assert set(book.names.peoples) == set(RULES.races.by_id)
