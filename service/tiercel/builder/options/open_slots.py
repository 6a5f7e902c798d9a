"""The choices that a sheet has paid for, or gets free, and has not yet made."""

from collections.abc import Iterator

from tiercel.builder.options.open_cards import OpenCard
from tiercel.builder.options.what_if import WhatIf
from tiercel.builder.purchases.free_picks import Slot
from tiercel.builder.purchases.purchase import LESSER, unpaired_kinds
from tiercel.builder.purchases.restrictions import is_restricted
from tiercel.builder.purchases.sources import skills_due
from tiercel.builder.validation.free_choices import languages_allowed, languages_spoken
from tiercel.character.profile import Profile
from tiercel.character.stats.skill_targets import SKILL_CATEGORIES
from tiercel.core.output import Output
from tiercel.rulebook.house_rules.links import split_choice
from tiercel.rulebook.records.characters import Trait


class OpenSlot(Output):
    """A free pick not yet made."""

    source: str
    """`race`, `class` or `career`, or `points` for the second of a pair. A trait, career or spell
    that fills the slot takes this as its `source`."""
    kind: str
    """`trait`, `career`, `spell`, `career_skill`, `favored_skill` or `language`."""
    count: int
    """How many are still to choose."""
    from_: list[str]
    """The ids that fill it without the GM. Spells and languages are named freely, and have none."""
    level: int | None = None
    """The level of a spell. Lesser is 0."""
    cards: list[OpenCard] | None = None
    """For a spell, the ruleset's cards that fill it without the GM."""
    pointer: str
    """The list that the choice goes in, as a JSON pointer into the request."""


def open_slots(who: Profile, what_if: WhatIf) -> list[OpenSlot]:
    """An NPC has nothing left to finish, so only what its race offers is listed."""
    account = what_if.account
    slots = [
        _slot(
            slot.source,
            slot.pick.kind,
            slot.left,
            list(_fitting(who, what_if, slot)),
            slot.pick.level,
        )
        for slot in account.open_slots()
    ]
    if who.class_ is None:
        return slots
    for kind in unpaired_kinds(account.purchases):
        if kind == "spell":
            slots.append(_slot("points", kind, 1, [], LESSER))
        else:
            halves = [trait for trait in who.rules.traits if trait.paired and _lacks(who, trait)]
            free = [trait.id for trait in halves if what_if.trait(trait, None, 1) == (0, [])]
            slots.append(_slot("points", kind, 1, free))
    slots += _career_skills(who, what_if)
    if (left := who.class_.favored_skills - len(who.favored)) > 0:
        rolled = [trait for trait in who.rules.traits if trait.category == "rolled"]
        ids = [skill.id for skill in rolled if (skill.id, None) not in who.favored]
        slots.append(_slot("class", "favored_skill", left, ids, place="favoredSkills"))
    if who.race and (left := languages_allowed(who) - len(languages_spoken(who))) > 0:
        slots.append(_slot("race", "language", left, []))
    return slots


def _slot(
    source: str, kind: str, count: int, ids: list[str], level: int | None = None, place: str = ""
) -> OpenSlot:
    pointer = f"/character/{place or kind + 's'}"
    return OpenSlot(source=source, kind=kind, count=count, from_=ids, level=level, pointer=pointer)


def _lacks(who: Profile, trait: Trait, choice: str | None = None) -> bool:
    """A trait that takes a choice can always be had with another."""
    return bool(trait.choice and not choice) or not who.rank(trait.id, choice)


def _fitting(who: Profile, what_if: WhatIf, slot: Slot) -> Iterator[str]:
    for name in slot.offered_ids(who.rules):
        if slot.pick.kind == "career":
            held = name in what_if.account.sources.careers
            if not held and what_if.fills(slot, who.rules.careers.by_id[name], None):
                yield name
        else:
            id_, choice = split_choice(name)
            trait = who.rules.traits.by_id[id_]
            if _lacks(who, trait, choice) and what_if.fills(slot, trait, choice):
                yield name


def _career_skills(who: Profile, what_if: WhatIf) -> Iterator[OpenSlot]:
    teachable = None
    for purchase in what_if.account.purchases:
        if purchase.career is None:
            continue
        named = who.sheet.careers[purchase.index].skills or purchase.career.skills
        if (left := skills_due(purchase.career) - len(named)) > 0:
            teachable = teachable or [
                trait.id
                for trait in who.rules.traits
                if (trait.category in SKILL_CATEGORIES or trait.paired)
                and _lacks(who, trait)
                and not any(
                    is_restricted(who.rules, h, trait, 1) for h in what_if.account.heritages
                )
            ]
            place = f"careers/{purchase.index}/skills"
            yield _slot("career", "career_skill", left, teachable, place=place)
