from tests.support import ask, sheet
from tiercel.combat.attack.resolve_attack import resolve_attack

# A plain hit that lands in full for a wound, with nothing else happening.
QUIET_ROLLS = {"attack": [19], "bane": [10] * 12, "defense": [1], "damage": [3], "phaseLoss": [6]}


def fighter(*traits, weapon="longsword", race="human", items=(), pc=False, **fields):
    """With `pc`, a PSU: the class with 3 Fortune Points and nothing that changes a fight."""
    character = sheet(*traits, race=race, items=items) | ({"class": "psu"} if pc else {})
    return {"character": character, "weapon": weapon, **fields}


def condition(id_, phases=None):
    return {"conditions": [{"id": id_, "phases": phases}]}


def attack(attacker=None, defender=None, rolls=None, decisions=None, **options):
    return ask(
        resolve_attack,
        attacker=attacker or fighter(),
        defender=defender or fighter(),
        options=options,
        decisions=decisions,
        dice={"rolls": QUIET_ROLLS | (rolls or {})},
    )


def bands(result):
    return tuple(result["defense"][band] for band in ("avoid", "armor", "partial", "full"))
