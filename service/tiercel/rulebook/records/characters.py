"""The records of the character tables."""

from typing import Annotated, Literal

from pydantic import Field

from tiercel.core.message import Named
from tiercel.core.model import Id, Model, Name, many
from tiercel.core.names import free_name_key
from tiercel.rulebook.records.effects import MOST_RANKS, Attribute, Effect
from tiercel.rulebook.records.record import Record

Category = Literal[
    "background",
    "secondary_background",
    "combat",
    "rolled",
    "advantageous",
    "rare",
    "spell",
    "racial",
]
Severity = Literal["minor", "major"]
Tier = Annotated[int, Field(ge=1, le=4)]
SpellLevel = Annotated[int, Field(ge=0, le=4)]
Xp = Annotated[int, Field(ge=0, le=10_000)]
Few = Annotated[int, Field(ge=0, le=100)]


class Pick(Model):
    """A free choice that a race, class or trait gives. It goes on the sheet with its `source`."""

    kind: Literal["career", "trait", "spell"]
    """The list of the sheet that the choice goes in."""
    count: Annotated[int, Field(ge=1, le=20)] = 1
    """How many are chosen."""
    from_: list[Id] = many(100)
    """Careers or traits to choose from. With neither this nor `categories`, any will do."""
    categories: list[Category] = many(8)
    """Trait categories to choose from, besides `from`."""
    level: SpellLevel | None = None
    """The level of a spell. Lesser is 0."""
    at_xp: Xp = 0
    """The XP at which it is gained."""
    others_need_gm: bool = False
    """Whether a choice from outside the list needs the GM, instead of being illegal."""
    ruling: Id | None = None
    """The ruling that this pick rests on."""


class GrantedSpell(Model):
    """A spell that comes by name with a trait."""

    name: Name
    """The spell's name."""
    level: SpellLevel
    """Its level. Lesser is 0."""
    at_xp: Xp = 0
    """The XP at which it is gained."""


class Restriction(Model):
    """What a race or class may not buy, or may buy only with the GM's leave."""

    traits: list[Id] = many(100)
    """Traits that it covers."""
    categories: list[Category] = many(8)
    """Trait categories that it covers."""
    spells: bool = False
    """Whether it covers spells."""
    above: Few | None = None
    """Only ranks or spell levels above this are covered. Without it, all are."""
    above_setting: Id | None = None
    """A setting that holds the value of `above`."""
    needs_gm: bool = False
    """Whether the GM may allow it."""
    ruling: Id | None = None
    """The ruling that this restriction rests on."""


class Granter(Record):
    """A record that gives a character things for free."""

    traits: list[Id] = many(50)
    """Traits granted at rank 1. A choice follows a colon: `keen-senses:sight`."""
    picks: list[Pick] = many(20)
    """Free choices."""
    effects: list[Effect] = many(20)
    """The numbers that it changes."""


class Heritage(Granter):
    """What a race and a class have in common."""

    extra_points: Annotated[int, Field(ge=-100, le=100)] = 0
    """Trait points added to the starting nine."""
    restrictions: list[Restriction] = many(20)
    """What may not be bought."""
    career_cap: Few | None = None
    """The most careers bought at creation. The lower of the race's and the class's holds."""


class Race(Heritage):
    """A playable race."""

    languages: list[Name] = many(20)
    """The languages that all its members speak."""
    extra_languages: Few = 0
    """How many more the player chooses."""
    background_cap: Few = 3
    """The most points spent on `background` traits at creation."""
    short_legged: bool = False
    """Whether its Pace is the setting `shortPace`."""


class CharacterClass(Heritage):
    """A class: how much magic a character has."""

    favored_skills: Few = 0
    """How many skills the sheet names in `favoredSkills`."""
    scholarly_careers: Few = 0
    """How many careers it may start with beyond its cap, if as many are scholarly."""


class Trait(Granter):
    """A trait, a skill or a racial feature."""

    category: Category
    """Its list in the book. `background` is BST1 and `secondary_background` BST2; both are taken
    at creation. A `rare` trait needs the GM, and a `racial` one cannot be bought."""
    cost: Few = 1
    """Trait points for each rank."""
    paired: bool = False
    """Whether it is a Combat Specialist option, which come two to a point."""
    tiers: list[Tier] = Field(default_factory=lambda: [1], min_length=1, max_length=MOST_RANKS)
    """The Tier that each rank needs. The length is the number of ranks."""
    later_tier: Tier | None = None
    """For a starred background trait, the Tier from which the GM may allow it after creation."""
    requires: list[Id] = many(10)
    """Traits that are all needed first."""
    requires_any: list[Id] = many(10)
    """Traits of which one is needed first."""
    replaces: Id | None = None
    """A lesser trait whose cost counts toward this one."""
    choice: Literal["optional", "required"] | None = None
    """Whether an entry names a `choice`. Each choice is a trait of its own."""
    choices: list[Id] = many(50)
    """The choices that the book prints."""
    choices_from: Literal["weapons", "subjects"] | None = None
    """A table that holds the choices."""
    attributes: list[Attribute] = many(4)
    """The attributes that help a rolled skill."""
    spells: list[GrantedSpell] = many(20)
    """Spells that come with it."""
    narrative: bool = False
    """Whether it changes no number, and is left to the table."""


class Career(Record):
    """A career, which comes with three skills."""

    tier: Tier = 1
    """The Tier that it needs. One above Tier 1 is taken in play without the GM."""
    skills: list[Id] = many(10)
    """Its skills when the sheet names none."""
    requires: list[Id] = many(10)
    """Traits that are all needed first. A choice follows a colon: `status:noble`."""
    requires_careers: list[Id] = many(10)
    """Careers that are all needed first."""
    choice: Literal["optional", "required"] | None = None
    """Whether an entry names a `choice`."""
    choices: list[Id] = many(50)
    """Examples that the book prints."""


class Flaw(Record):
    """One of the book's example flaws."""

    severity: Severity
    """A minor flaw is worth 1 trait point, and a major one 2."""
    effects: list[Effect] = many(20)
    """The numbers that it changes."""
    conditions: list[Id] = many(4)
    """Conditions that its bearer is in for good."""


class Subject(Record):
    """A subject of the Knowledge skill."""

    category: Literal["academic", "arcane"]
    """Its list in the book."""


class Check(Record):
    """A roll that is no skill: a general attribute check, a resistance and the like."""

    attributes: list[Attribute] = many(4)
    """The attribute that it tests."""
    choices: list[Id] = many(50)
    """The choices that a trait may care about."""
    range: Annotated[int, Field(ge=1, le=1000)] = 1
    """In an encounter, the most squares to a target. At 1 it needs what a blow does, else sight."""
    imposes: Id | None = None
    """The condition that a success puts on a target in an encounter."""
    resisted_by: Id | None = None
    """The row of `checks` with which that target may resist it."""
    phases: Annotated[int, Field(ge=1, le=1000)] | None = None
    """How many of the target's phases it lasts. Without it, as long as its record says."""


def choice_named(choice: str) -> Named:
    """What is chosen with a trait or a career, such as a sense, a subject or a weapon."""
    return Named("choices", choice, choice)


def tongue_named(language: str) -> Named:
    """A language that a race speaks."""
    return Named("tongues", free_name_key(language), language)
