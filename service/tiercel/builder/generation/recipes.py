"""The data that generation works from."""

from functools import cache
from importlib.resources import files
from typing import Literal

from pydantic import Field

from tiercel.character.sheet import Line
from tiercel.core.documents import parse_yaml
from tiercel.core.model import Model
from tiercel.core.reading import read_loosely
from tiercel.rulebook.money import Coins

Role = Literal["melee", "missile", "caster", "scout", "talker"]


class Calling(Model):
    """One way to fill a role. A trait or career may have a choice after a colon."""

    name: str
    """What the sheet's notes call it."""
    role: Role
    """The role that it fills."""
    casts: bool | None = None
    """Whether it is only for classes that can buy spells, or only for those that cannot."""
    unless: list[str] = Field(default_factory=list)
    """Racial traits that it does not suit."""
    school: str = "war"
    """Where the names of its spells come from."""
    essentials: list[str] = Field(default_factory=list)
    """Traits that come before all else, and gain a rank as soon as they can."""
    careers: list[str]
    """Careers to draw from."""
    background: list[list[str]]
    """Background traits. One of the first list is drawn, and then of the next as many as fit."""
    core: list[str]
    """The traits that take most of the points, best first."""
    skills: list[str]
    """Skills and lesser traits for the rest."""
    specialties: list[str] = Field(default_factory=list)
    """Combat Specialist options, to complete a pair."""
    weapons: list[list[str]]
    """One weapon is drawn from each list. The first is the main weapon."""
    armor: list[str] = Field(default_factory=list)
    """Body armor, best first."""
    band: int = 0
    """The heaviest encumbrance band to allow, counted from 0."""
    gear: list[list[str]] = Field(default_factory=list)
    """From each list, the first item that fits."""
    mount: list[list[str]] = Field(default_factory=list)
    """The same for a mount and its tack."""
    veteran: bool = False
    """Whether it may take the Veteran career."""


class CastingInArmor(Model):
    """What a spell user can wear."""

    trait: str
    """The trait that allows armor."""
    armor_values: list[int]
    """The highest armor value at each of its ranks, from 0."""


class Habits(Model):
    """What all callings share."""

    classes: dict[str, list[str]]
    """The classes that suit each role. One that is listed twice is twice as likely."""
    budgets: list[Coins]
    """The budget at each Tier, where the request has none."""
    flaws: list[str]
    """Flaws that hamper no calling."""
    sidelines: list[str]
    """Careers that go with any calling."""
    veteran: str
    """The career that is taken in play."""
    casting_in_armor: CastingInArmor
    """What a spell user can wear."""
    last_weapons: list[str]
    """Weapons for a budget that buys none of a calling's own."""
    clothes: list[str]
    """Items that dress a character without armor. The first is bought if none of them is."""
    needs: dict[str, list[str]]
    """Traits that are useless without one of some items, and so are taken only along with one."""
    tools: dict[str, str]
    """The item that goes with a skill, a career or ammunition."""
    spell_tools: list[str]
    """Items for a spell user."""
    ammunition: int
    """How many shots to carry."""
    travel_gear: list[Line]
    """Gear for the road, the most needed first."""


class People(Model):
    """The names of one race."""

    given: list[str]
    """First names."""
    family: list[str]
    """Last names."""


class Names(Model):
    """Names for characters and their languages."""

    languages: list[str]
    """Languages. Everyone learns the first."""
    dialects: list[str]
    """Words that make further languages of those."""
    peoples: dict[str, People]
    """Names by race."""


class Spells(Model):
    """Names for spells."""

    schools: dict[str, list[list[str]]]
    """For each school, the names at each level."""
    gifts: dict[str, str]
    """The school of the free spells that a trait brings."""


class Recipes(Model):
    """One field for each file in `data`."""

    callings: list[Calling]
    """Ways to fill a role."""
    careers: dict[str, list[str]]
    """The skills of each career, best first."""
    habits: Habits
    """What all callings share."""
    names: Names
    """Names for characters and their languages."""
    spells: Spells
    """Names for spells."""


@cache
def recipes() -> Recipes:
    folder = files("tiercel.builder.generation").joinpath("data")
    read = {n: parse_yaml(folder.joinpath(f"{n}.yaml").read_bytes()) for n in Recipes.model_fields}
    return read_loosely(Recipes, read)
