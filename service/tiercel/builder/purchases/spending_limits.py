"""The limits that purchases share: points, caps at creation, and spells in each Tier."""

from collections.abc import Sequence
from typing import NamedTuple

from tiercel.builder.finding_values import tally
from tiercel.builder.findings import Findings
from tiercel.builder.options.creation_room import Creation
from tiercel.builder.purchases.account import Account
from tiercel.builder.purchases.purchase import (
    ANY_TIME,
    Purchase,
    Times,
    charges,
    tier_begins,
)
from tiercel.builder.purchases.spell_timing import SPELL_LIMITS, paid_by_period
from tiercel.builder.purchases.timeline import Timeline
from tiercel.builder.purchases.trait_points import FLAW_LIMIT, XP_PER_POINT
from tiercel.character.traits.holder import TOP_TIER, XP_PER_TIER, tier_at

_Charge = tuple[Purchase, int, int]


class Spending(NamedTuple):
    points: int
    timeline: Timeline


def check_spending(account: Account, purchases: Sequence[Purchase], found: Findings) -> Spending:
    """Judge the purchases together, in the kindest order that their dates allow."""
    timeline = Timeline(account, purchases, found)
    creation = Creation(account, timeline) if account.budgeted else None
    charged = list(charges(timeline.when))
    if creation:
        if timeline.xp:
            account.cited.add("purchase-order")
        _check_points(timeline, creation.shortfalls, found)
        _check_background(account, creation, found)
        _check_careers(account, creation, found)
        if spells := {each: time for each, time in timeline.when.items() if each.kind == "spell"}:
            account.cited.add("spell-limits")
            _check_spells(spells, found)
        if timeline.xp >= XP_PER_TIER:
            _check_latecomers(account, timeline, found)
            _check_saved_points(account, timeline, charged, found)
    return Spending(sum([cost for _, _, cost in charged]), timeline)


def _check_points(timeline: Timeline, shortfalls: dict[int, int], found: Findings) -> None:
    allowance, now = timeline.allowance, timeline.xp
    worst = max(shortfalls.values())
    if worst <= 0:
        return
    if worst <= allowance.withheld:
        found.add(
            "gm", "flaw_limit", "/character/flaws", "flaw-limit", count=worst, limit=FLAW_LIMIT
        )
        return
    if (over := shortfalls[now]) > allowance.withheld:
        values = tally(allowance.at(now) + over, allowance.at(now))
        found.add("error", "over_budget.now", "/character", "starting-points", **values)
    if worst > over:
        time = next(time for time, short in shortfalls.items() if short == worst)
        early = [each for each, at in timeline.when.items() if at == time and each.cost]
        if all(each.date is None for each in early):
            message = "over_budget.undated" if time else "creation_only.points"
        else:
            message = "over_budget.dated" if time else "over_budget.at_creation"
        pointer = early[-1].pointer if early else "/character"
        values = tally(allowance.at(time) + worst, allowance.at(time), xp=time)
        found.add("error", message, pointer, "purchase-order", **values)


def _check_background(account: Account, creation: Creation, found: Findings) -> None:
    traits = creation.background
    if not traits:
        return
    account.cited.add("background-cap")
    spent, cap = sum([trait.cost for trait in traits]), creation.background_cap
    if spent > cap:
        values = tally(spent, cap, others=[trait.mention for trait in traits])
        found.add("error", "background_cap", traits[-1].pointer, "background-cap", **values)


def _check_careers(account: Account, creation: Creation, found: Findings) -> None:
    account.cited.add("career-count")
    careers = creation.careers
    if not careers:
        if max(creation.shortfalls.values()) < 0:
            found.add("todo", "career_required.open", "/character/careers", "career-count")
        else:
            found.add("error", "career_required.no_point", "/character/careers", "career-count")
    elif len(careers) > creation.career_cap:
        values = tally(len(careers), creation.career_cap)
        found.add("error", "career_cap", careers[-1].pointer, "career-count", **values)
    elif (beyond := len(careers) - creation.plain_career_cap) > 0:
        account.cited.add("scholarly-careers")
        others = [career for career in careers if not (career.scholarly or career.approved)]
        if len(careers) - len(others) < beyond:
            found.add(
                "gm",
                "gm_discretion.scholarly",
                others[-1].pointer,
                "scholarly-careers",
                account.rules.settings.scholarly_careers,
                count=len(careers),
                limit=beyond,
            )


def _check_spells(spells: Times, found: Findings) -> None:
    for period, bought in enumerate(paid_by_period(spells)):
        if len(bought) > SPELL_LIMITS[period]:
            message = "spell_limit.tier" if period else "spell_limit.creation"
            if any(spell.date is not None for spell in bought):
                message += "_dated"
            last = max(bought, key=lambda spell: spell.index)
            values = tally(len(bought), SPELL_LIMITS[period], tier=period or None)
            found.add("error", message, last.pointer, "spell-limits", **values)


def _check_latecomers(account: Account, timeline: Timeline, found: Findings) -> None:
    for purchase, time in timeline.when.items():
        if time and purchase.later_tier != ANY_TIME and purchase not in timeline.untimely:
            ruling = "career-count" if purchase.kind == "career" else "background-cap"
            account.cited.add(ruling)
            if not purchase.approved:
                message = "gm_discretion.in_play" if purchase.date else "gm_discretion.no_room"
                found.add("gm", message, purchase.pointer, ruling, subject=purchase.mention)


def _check_saved_points(
    account: Account, timeline: Timeline, charged: list[_Charge], found: Findings
) -> None:
    """Each purchase takes the oldest points that were gained while it was open."""
    tiered = [
        charge
        for charge in charged
        if charge[0].tier > 1 and not charge[0].approved and charge[0] not in timeline.untimely
    ]
    if not tiered:
        return
    account.cited.add("saved-points")
    if not account.rules.settings.saved_points_need_gm:
        return
    used = [0] * (TOP_TIER + 1)
    tiered.sort(key=lambda charge: (charge[1], charge[0].kind, charge[0].index))
    for purchase, time, owed in tiered:
        for tier in range(purchase.tier, tier_at(time) + 1):
            until = time if tier == tier_at(time) else tier_begins(tier + 1) - 1
            taken = min(owed, (until - tier_begins(tier)) // XP_PER_POINT + 1 - used[tier])
            used[tier] += taken
            owed -= taken
        if owed:
            found.add(
                "gm",
                "saved_points.point",
                purchase.pointer,
                "saved-points",
                subject=purchase.mention,
                tier=purchase.tier,
            )
