"""Effects made ready to apply, and the rules for which of them count."""

from collections.abc import Iterable, Sequence, Set
from typing import Annotated

from pydantic import Field

from tiercel.core.explained import Part, overridden, part
from tiercel.core.message import Words, msg
from tiercel.core.model import Id, Name
from tiercel.core.value import Value, evolve
from tiercel.rulebook.house_rules.links import link_subjects
from tiercel.rulebook.records.characters import Trait
from tiercel.rulebook.records.effects import Change, Effect
from tiercel.rulebook.ruleset import Ruleset

# The label of a foe's effect as a side sees it. No request can give it.
UNKNOWN_EFFECT = ""
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


class PassingEffect(Change):
    """A modifier from a spell or from the GM, in the form that traits use."""

    label: Name
    """What to call it among the parts."""
    phases: Annotated[int, Field(ge=1, le=1000)] | None = None
    """In an encounter, how many of its bearer's phases it still lasts. Without it, all."""
    group: Id | None = None
    """Of the effects in one group, only the largest applies."""


class Modifier(Value):
    stat: str
    part: Part
    when: frozenset[str]
    of: frozenset[str]
    group: str | None = None
    # The holder's choice, where the effect applies only to what was chosen.
    choice: str | None = None


def ranked_name(trait: Trait, rank: int) -> Words:
    """`Parry II`, or the plain name of a trait that has no ranks."""
    if len(trait.tiers) == 1 or (trait.category == "rolled" and rank == 1):
        return trait.named
    return msg("with_rank", name=trait.named, rank=_NUMERALS[min(rank, len(_NUMERALS)) - 1])


def record_modifiers(rules: Ruleset, table: str, id_: str, rank: int) -> tuple[Modifier, ...]:
    """The effects of a record at one rank or Tier. Meant for `Ruleset.derive`."""
    record = rules.tables[table].by_id.get(id_)
    if record is None:
        # A natural weapon is in no table. Its bonuses are among its owner's modifiers.
        return ()
    label = ranked_name(record, rank) if isinstance(record, Trait) else record.named
    return tuple(
        Modifier(
            effect.changes,
            part(id_, label, amount, effect.ruling),
            frozenset(effect.when),
            frozenset(effect.of),
            effect.group,
        )
        for effect in record.effects
        if (amount := _amount(effect, rank, rules))
    )


def _amount(effect: Effect, rank: int, rules: Ruleset) -> int:
    factor = rules.setting(effect.times) if effect.times else 1
    return _at_rank(effect.by, rank) * _at_rank(factor, rank)


def _at_rank(amounts: int | Sequence[int], rank: int) -> int:
    return amounts if isinstance(amounts, int) else amounts[min(rank, len(amounts)) - 1]


def bind_choice(modifier: Modifier, choice: str | None) -> Modifier:
    """Turn the condition `chosen` into the holder's own choice."""
    if choice is None or "chosen" not in modifier.when:
        return modifier
    return evolve(modifier, when=modifier.when - {"chosen"}, choice=choice)


def effect_named(label: str, rules: Ruleset) -> Words:
    """A card's effect has the card's English name as its label, and so can be translated."""
    if label == UNKNOWN_EFFECT:
        return msg("unknown_effect")
    card = rules.spells.get(label)
    return card.named if card and card.name == label else label


def passing_modifiers(
    effects: Sequence[PassingEffect], rules: Ruleset, pointer: str
) -> list[Modifier]:
    return [
        Modifier(
            effect.changes,
            part("effect", effect_named(effect.label, rules), effect.by[0]),
            frozenset(effect.when),
            frozenset(link_subjects(effect, rules, f"{pointer}/{index}")),
            effect.group,
        )
        for index, effect in enumerate(effects)
    ]


def select(
    modifiers: Iterable[Modifier], facts: Set[str], of: Sequence[str], chosen: Sequence[str]
) -> list[Part]:
    """The parts whose conditions hold. In each group, all but the largest are overridden."""
    parts: list[Part] = []
    leaders: dict[str, int] = {}
    for each in modifiers:
        if (each.when and not each.when <= facts) or (each.of and each.of.isdisjoint(of)):
            continue
        if each.choice is not None and each.choice not in chosen:
            continue
        candidate, group = each.part, each.group
        if group and (place := leaders.setdefault(group, len(parts))) < len(parts):
            leader = parts[place]
            if abs(candidate.amount) > abs(leader.amount):
                parts[place] = overridden(leader, msg("void_does_not_add", other=candidate.label))
                leaders[group] = len(parts)
            else:
                candidate = overridden(candidate, msg("void_does_not_add", other=leader.label))
        parts.append(candidate)
    return parts
