"""Every trait changes a number, or is marked as narrative. None is both, and none neither."""

import pytest

from tests.combat.support import QUIET_ROLLS, condition, fighter
from tests.support import RULES, ask, sheet
from tiercel.builder.options.character_options import character_options
from tiercel.builder.validation.validate_character import validate_character
from tiercel.character.resolve_check import resolve_check
from tiercel.combat.attack.resolve_attack import resolve_attack
from tiercel.combat.initiative.draw_initiative import draw_initiative
from tiercel.economy.ledger import ledger
from tiercel.movement.dice_move import dice_movement

SEED = {"seed": "s"}
ATTACKS = [
    (
        {"weapon": "unarmed"},
        {"offHand": True, "targets": 2, "surprise": "partial", "opportunity": "other"},
    ),
    ({"weapon": "longbow"}, {"targets": 2, "surprise": "partial"}),
    ({"weapon": "longsword", "state": condition("blind")}, {"mounted": True}),
    *[({"weapon": weapon}, {"distance": 2}) for weapon in ("bola", "sling", "dagger")],
    ({"weapon": "great-weapon"}, {}),
]
BLOWS = [
    ("longsword", {}),
    ("longsword", {"allies": 2, "opportunity": "drawing"}),
    ("longsword", {"opportunity": "casting"}),
    ("bow", {}),
]
INCOME = [
    {"source": s, "amount": {"gold": 1}, "per": "once"} for s in ("investment", "banditry", "trade")
]


def numbers(value):
    """Every number in an answer, without the parts and entries that merely name the trait."""
    if isinstance(value, dict):
        return [numbers(each) for key, each in value.items() if key not in ("parts", "rulings")]
    if isinstance(value, list):
        return [numbers(each) for each in value]
    return value if isinstance(value, int | float) else None


def answers(traits, frenzy=False):
    character = sheet(*traits, race=None, items=["main-gauche"])
    rolls = {"rolls": QUIET_ROLLS | {"damage": [6], "survival": [20], "duration": [1]}}
    for fields, options in ATTACKS:
        attacker = {"character": character, "stance": {"frenzy": frenzy}, **fields}
        yield ask(
            resolve_attack, attacker=attacker, defender=fighter(), options=options, dice=rolls
        )
    for weapon, options in BLOWS:
        defender = {"character": character, "weapon": "rapier", "state": {"wounds": 3}}
        yield ask(
            resolve_attack,
            attacker=fighter(weapon=weapon),
            defender=defender,
            options=options,
            dice=rolls,
        )
    armored = character | {"inventory": [{"item": "brigandine"}]}
    for setting in ("urban", "outdoor", "underground"):
        yield ask(resolve_check, character=armored, skill="climb", setting=setting, dice=SEED)
    for check in RULES.checks:
        yield ask(
            resolve_check,
            character=character,
            skill=check.id,
            choice=next(iter(check.choices), None),
            dice=SEED,
        )
    derived = ask(validate_character, character=character)["derived"]
    yield [derived[field] for field in ("fortune", "skills", "equipment")]
    picks = ask(validate_character, character=character | {"race": "human", "class": "hsu"})[
        "findings"
    ]
    yield [
        int(word)
        for finding in picks
        if "language" in finding["code"]
        for word in finding["detail"].split()
        if word.isdigit()
    ]
    yield ask(dice_movement, character=character, fleeing=True, dice=SEED)
    yield ask(ledger, character=character, lifestyle="wealthy", income=INCOME)
    crowd = [{"id": str(n), "character": character} for n in range(9)]
    yield sum(len(e["drawn"]) for e in ask(draw_initiative, fighters=crowd, dice=SEED)["order"])


BASELINE = numbers(list(answers([])))
# What these do shows only in a whole encounter, or in the spells that a sheet may hold.
SHOWN_ELSEWHERE = {"sentinel", "drow-magic", "natural-illusionist", "infernal-legacy"}
# And these on a map, or between fights.
SHOWN_ELSEWHERE |= {"dark-vision", "night-vision", "sunlight-sensitivity"}
SHOWN_ELSEWHERE |= {"trance-sleep", "arcane-conduit", "surgery"}
# And these when a spell is cast.
SHOWN_ELSEWHERE |= {"armored-casting", "arcane-mastery", "channeling"}


@pytest.mark.parametrize(
    "trait", [t for t in RULES.traits if t.id not in SHOWN_ELSEWHERE], ids=lambda t: t.id
)
def test_a_trait_changes_a_number_unless_it_is_narrative(trait):
    choice = {"weapons": "longsword", "subjects": "law"}.get(trait.choices_from) or next(
        iter(trait.choices), "x"
    )
    entry = {"id": trait.id, "choice": choice if trait.choice else None}
    frenzy = any("frenzy" in effect.when for effect in trait.effects)
    assert (numbers(list(answers([entry], frenzy))) == BASELINE) == trait.narrative


def test_sentinel_lends_defense():
    request = {
        "attacker": fighter(),
        "defender": fighter(),
        "options": {"sentinel": 1},
        "dice": SEED,
    }
    (lent,) = ask(resolve_attack, **request)["defense"]["defenseBonus"]["parts"]
    assert (lent["source"], lent["amount"]) == ("sentinel", 1)


@pytest.mark.parametrize(
    ("race", "traits", "spells"),
    [
        ("dark-elf", [], 2),
        ("tiefling", [], 2),
        ("gnome", [{"id": "natural-illusionist", "source": "race"}], 1),
    ],
)
def test_racial_magic_gives_spells(race, traits, spells):
    character = sheet(*traits, race=race) | {"class": "nsu"}
    known = ask(validate_character, character=character)["derived"]["spells"]
    slots = ask(character_options, character=character)["openSlots"]
    assert len(known) + sum(slot["count"] for slot in slots if slot["kind"] == "spell") == spells
