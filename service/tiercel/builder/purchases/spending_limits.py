"""The limits that purchases share: points, caps at creation, and spells in each Tier."""

from collections.abc import Sequence
from typing import NamedTuple

from tiercel.builder.findings import Findings, counted, listed
from tiercel.builder.options.creation_room import Creation
from tiercel.builder.purchases.account import Account
from tiercel.builder.purchases.purchase import (
    ANY_TIME,
    CREATION,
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
        detail = (
            f"The sheet spends {counted(worst, 'point')} from flaws beyond the limit of "
            f"{FLAW_LIMIT}. Spend less, or set gmApproved on the further flaws once the GM agrees."
        )
        found.add("gm", "flaw_limit", "/character/flaws", detail, "flaw-limit")
        return
    if (over := shortfalls[now]) > allowance.withheld:
        detail = (
            f"The sheet spends {allowance.at(now) + over} points and has {allowance.at(now)}. "
            f"Remove {counted(over, 'point')} of traits, careers or spells."
        )
        found.add("error", "over_budget", "/character", detail, "starting-points")
    if worst > over:
        time = next(time for time, short in shortfalls.items() if short == worst)
        early = [each for each, at in timeline.when.items() if at == time and each.cost]
        undated = all(each.date is None for each in early)
        detail = (
            f"What has to be bought {f'by {time} XP' if time else 'at creation'} costs "
            f"{allowance.at(time) + worst} points, and there were {allowance.at(time)} then. "
            f"{'Remove' if undated else 'Put off or remove'} {counted(worst, 'point')} of it."
        )
        code = "creation_only" if undated and time == CREATION else "over_budget"
        pointer = early[-1].pointer if early else "/character"
        found.add("error", code, pointer, detail, "purchase-order")


def _check_background(account: Account, creation: Creation, found: Findings) -> None:
    traits = creation.background
    if not traits:
        return
    account.cited.add("background-cap")
    spent, cap = sum([trait.cost for trait in traits]), creation.background_cap
    if spent > cap:
        detail = (
            f"Background traits take {spent} points at creation, and the most is {cap}. "
            f"Remove {counted(spent - cap, 'point')} of {listed(t.label for t in traits)}."
        )
        found.add("error", "background_cap", traits[-1].pointer, detail, "background-cap")


def _check_careers(account: Account, creation: Creation, found: Findings) -> None:
    account.cited.add("career-count")
    careers = creation.careers
    if not careers:
        duty = "One career must be bought with starting points"
        if max(creation.shortfalls.values()) < 0:
            detail = f"{duty}. Add one."
            found.add("todo", "career_required", "/character/careers", detail, "career-count")
        else:
            detail = f"{duty}, and none is left. Give up a trait for one."
            found.add("error", "career_required", "/character/careers", detail, "career-count")
    elif len(careers) > creation.career_cap:
        detail = (
            f"{len(careers)} careers are bought at creation, and the most is "
            f"{creation.career_cap}. Remove {len(careers) - creation.career_cap}."
        )
        found.add("error", "career_cap", careers[-1].pointer, detail, "career-count")
    elif (beyond := len(careers) - creation.plain_career_cap) > 0:
        account.cited.add("scholarly-careers")
        others = [career for career in careers if not (career.scholarly or career.approved)]
        if len(careers) - len(others) < beyond:
            reason = f"Of {len(careers)} starting careers, {beyond} should be scholarly."
            scholarly = account.rules.settings.scholarly_careers
            pointer = others[-1].pointer
            found.ask_gm("gm_discretion", pointer, reason, "scholarly-careers", scholarly)


def _check_spells(spells: Times, found: Findings) -> None:
    for period, bought in enumerate(paid_by_period(spells)):
        if (over := len(bought) - SPELL_LIMITS[period]) > 0:
            dated = any(spell.date is not None for spell in bought)
            detail = (
                f"Spells take {len(bought)} points "
                f"{f'in Tier {period}' if period else 'at creation'}, and the most is "
                f"{SPELL_LIMITS[period]}. {'Move or remove' if dated else 'Remove'} "
                f"{counted(over, 'point')} of them."
            )
            last = max(bought, key=lambda spell: spell.index)
            found.add("error", "spell_limit", last.pointer, detail, "spell-limits")


def _check_latecomers(account: Account, timeline: Timeline, found: Findings) -> None:
    for purchase, time in timeline.when.items():
        if time and purchase.later_tier != ANY_TIME and purchase not in timeline.untimely:
            ruling = "career-count" if purchase.kind == "career" else "background-cap"
            account.cited.add(ruling)
            if not purchase.approved:
                cause = "is taken" if purchase.date else "does not fit at creation, so it is taken"
                reason = f"{purchase.label} {cause} in play, which the GM has to allow."
                found.ask_gm("gm_discretion", purchase.pointer, reason, ruling)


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
            reason = (
                f"{purchase.label} needs Tier {purchase.tier}, and the points gained since then "
                "are spent, so it takes one that was saved from before."
            )
            found.ask_gm("saved_points", purchase.pointer, reason, "saved-points")
