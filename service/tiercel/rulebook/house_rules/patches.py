"""The shape of house rules and of ruleset files, made from the record types so as not to drift."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, Field, create_model

from tiercel.core.model import Id, Model, Name, Text, many
from tiercel.core.reading import bare_type
from tiercel.rulebook.money import Coins, Money
from tiercel.rulebook.records.characters import (
    Career,
    CharacterClass,
    Check,
    Flaw,
    Race,
    Subject,
    Trait,
)
from tiercel.rulebook.records.goods import Item, Lifestyle, Service
from tiercel.rulebook.settings import Settings

MOST_RECORDS = 500

TableName = Literal[
    "items",
    "traits",
    "careers",
    "races",
    "classes",
    "lifestyles",
    "services",
    "flaws",
    "subjects",
    "checks",
]


class Patch(Model):
    """A new record, or the fields to change in an old one."""

    id: Id
    """The record to change, or the id of a new one."""
    unset: list[Id] = many(50)
    """Fields to clear."""


def _all_optional(model: type[BaseModel], name: str, base: type[Model], doc: str) -> Any:
    fields: dict[str, Any] = {}
    for field, info in model.model_fields.items():
        if field not in base.model_fields:
            kind: Any = Coins if bare_type(info.annotation) is Money else info.rebuild_annotation()
            fields[field] = (kind | None, Field(None, description=info.description))
    # There is no source to read docstrings from, and looking for it slows start-up.
    config = {"use_attribute_docstrings": False}
    return create_model(
        name, __base__=base, __doc__=doc, __module__=__name__, __cls_kwargs__=config, **fields
    )


def _patch(record: type[BaseModel]) -> Any:
    doc = f"A new {record.__name__}, or the fields to change in one. A list is replaced whole."
    return _all_optional(record, f"{record.__name__}Patch", Patch, doc)


if TYPE_CHECKING:
    SettingsPatch = Model
    ItemPatch = Patch
    TraitPatch = Patch
    CareerPatch = Patch
    RacePatch = Patch
    ClassPatch = Patch
    LifestylePatch = Patch
    ServicePatch = Patch
    FlawPatch = Patch
    SubjectPatch = Patch
    CheckPatch = Patch
else:
    SettingsPatch = _all_optional(Settings, "SettingsPatch", Model, "The settings to change.")
    ItemPatch = _patch(Item)
    TraitPatch = _patch(Trait)
    CareerPatch = _patch(Career)
    RacePatch = _patch(Race)
    ClassPatch = _patch(CharacterClass)
    LifestylePatch = _patch(Lifestyle)
    ServicePatch = _patch(Service)
    FlawPatch = _patch(Flaw)
    SubjectPatch = _patch(Subject)
    CheckPatch = _patch(Check)


class Removal(Model):
    """A record to take out."""

    table: TableName
    """The table that holds it."""
    id: Id
    """The record."""


class HouseRules(Model):
    """A diff over a ruleset. Removals come first, then additions and changes."""

    settings: SettingsPatch | None = None
    """Assumed numbers to change."""
    items: list[ItemPatch] = many(MOST_RECORDS)
    """Items to add or change."""
    traits: list[TraitPatch] = many(MOST_RECORDS)
    """Traits to add or change."""
    careers: list[CareerPatch] = many(MOST_RECORDS)
    """Careers to add or change."""
    races: list[RacePatch] = many(MOST_RECORDS)
    """Races to add or change."""
    classes: list[ClassPatch] = many(MOST_RECORDS)
    """Classes to add or change."""
    lifestyles: list[LifestylePatch] = many(MOST_RECORDS)
    """Lifestyles to add or change."""
    services: list[ServicePatch] = many(MOST_RECORDS)
    """Services to add or change."""
    flaws: list[FlawPatch] = many(MOST_RECORDS)
    """Example flaws to add or change."""
    subjects: list[SubjectPatch] = many(MOST_RECORDS)
    """Knowledge subjects to add or change."""
    checks: list[CheckPatch] = many(MOST_RECORDS)
    """Checks to add or change."""
    remove: list[Removal] = many(MOST_RECORDS)
    """Records to take out."""


class RulesetFile(HouseRules):
    """House rules with an id, as an operator stores them."""

    format: Annotated[int, Field(ge=1, le=1)] = 1
    """The version of this layout."""
    id: Id
    """The id by which clients pick it."""
    name: Name | None = None
    """The name to show."""
    description: Text | None = None
    """What it changes, and why."""
    extends: Id = "basic"
    """The ruleset that it is a diff over."""
