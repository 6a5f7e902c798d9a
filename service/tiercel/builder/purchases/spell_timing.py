"""Fitting undated spells into the points that creation and each Tier allow for spells."""

from collections.abc import Sequence

from tiercel.builder.purchases.purchase import CREATION, Purchase, Times, charges, tier_begins
from tiercel.character.traits.holder import tier_at

# Points for spells at creation, and then in each Tier.
SPELL_LIMITS = (4, 3, 3, 3, 3)


def period_of(xp: int) -> int:
    """Creation, or else the Tier."""
    return tier_at(xp) if xp else CREATION


def paid_by_period(spells: Times) -> list[list[Purchase]]:
    """The spells that take a point, in each period."""
    periods: list[list[Purchase]] = [[] for _ in SPELL_LIMITS]
    for spell, time, _ in charges(spells):
        periods[period_of(time)].append(spell)
    return periods


def excess(spells: Times) -> int:
    periods = zip(paid_by_period(spells), SPELL_LIMITS, strict=True)
    return sum([max(len(paid) - most, 0) for paid, most in periods])


def spreads(spells: Times, loose: Sequence[Purchase], xp: int) -> list[Times]:
    """The times that are worth comparing. `loose` are the spells that may move."""
    order = sorted(loose, key=lambda spell: (spell.tier, spell.paired, not spell.approved))
    plans = [(order, False)]
    # A Lesser spell that moves may pay for a dated one, for better or for worse.
    if any(spell.paired and spell.date is not None for spell in spells):
        lesser_first = sorted(order, key=lambda spell: not spell.paired)
        plans += [(order, True), (lesser_first, False), (lesser_first, True)]
    return [_spread(dict(spells), xp, *plan) for plan in plans]


def _spread(when: Times, xp: int, loose: list[Purchase], fill_pairs: bool) -> Times:
    """From the last Tier back, move spells out of each that has too many."""
    for tier in range(tier_at(xp), CREATION, -1):
        periods = [(spell.paired, period_of(time)) for spell, time in when.items()]
        whole = periods.count((False, tier))
        earlier_halves = sum([paired and period < tier for paired, period in periods])
        halves = earlier_halves + periods.count((True, tier))
        if fill_pairs and halves % 2:
            # The second of a pair is free here, and can then move on if need be.
            for spell in loose:
                if spell.paired and period_of(when[spell]) == tier + 1:
                    when[spell] = tier_begins(tier + 1) - 1
                    break
        before = max(tier_begins(tier) - 1, CREATION)
        for spell in loose:
            if whole + _pairs(halves) - _pairs(earlier_halves) <= SPELL_LIMITS[tier]:
                break
            if period_of(when[spell]) == tier and spell.tier <= tier_at(before):
                when[spell] = before
                earlier_halves += spell.paired
                whole -= not spell.paired
    return when


def _pairs(halves: int) -> int:
    return (halves + 1) // 2
