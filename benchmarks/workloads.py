"""Varied, realistic requests. wrk turns each `@n` into a new number, so no two bodies are equal."""

import random
from functools import cache

from tests.support import RULES, ask
from tiercel.builder.generation.generate_character import generate_character

VARIETY = 1000


@cache
def finished_sheets():
    """Legal Tier 1 characters of every race, class and role, with their kit."""
    sheets = (ask(generate_character, dice={"seed": str(n)})["character"] for n in range(VARIETY))
    return [without_defaults(sheet) | {"name": "Hero @n"} for sheet in sheets]


def without_defaults(value):
    """A sheet as a client would write it."""
    if isinstance(value, list):
        return [without_defaults(each) for each in value]
    if not isinstance(value, dict):
        return value
    defaults = [("rank", 1), ("source", "points"), ("quality", "average")]
    kept = {key: each for key, each in value.items() if each != [] and (key, each) not in defaults}
    return {key: without_defaults(each) for key, each in kept.items()}


def totals():
    pick = random.Random(0)
    goods = [item.id for item in RULES.items if item.kind in ("armor", "weapon", "gear")]
    for _ in range(VARIETY):
        lines = [{"item": id_, "quantity": pick.randint(1, 5)} for id_ in pick.sample(goods, 10)]
        lines[0] |= {"ref": "line @n", "quality": pick.choice(["poor", "average", "superior"])}
        yield {"items": lines}


def validations():
    return ({"character": sheet} for sheet in finished_sheets())


def attacks():
    sheets = finished_sheets()
    for attacker, defender in zip(sheets, sheets[1:] + sheets[:1], strict=True):
        fighters = {"attacker": {"character": attacker}, "defender": {"character": defender}}
        yield fighters | {"dice": {"seed": "@n"}}


def duels(count, fortune):
    """Pairs of generated melee characters."""
    for n in range(count):
        a, b = (
            ask(generate_character, role="melee", dice={"seed": f"{side}{n}"})["character"]
            for side in "ab"
        )
        tactics = {"fortune": fortune}
        yield {"a": {"character": a, "tactics": tactics}, "b": {"character": b, "tactics": tactics}}
