"""When each purchase was made: at its `atXp`, or else at the time that is kindest to the sheet.

Points only ever accrue, so the kindest time is the latest that prerequisites and spell limits
leave. `creation` then deals with the exception, which is what needs the GM when it comes late.
"""

from collections.abc import Container, Sequence
from operator import itemgetter
from typing import Any

from tiercel.builder.findings import Findings
from tiercel.builder.purchases.account import Account
from tiercel.builder.purchases.purchase import (
    ANY_TIME,
    CREATION,
    Purchase,
    Times,
    charges,
    tier_begins,
)
from tiercel.builder.purchases.spell_timing import excess, spreads
from tiercel.character.traits.holder import tier_at


class Timeline:
    def __init__(self, account: Account, purchases: Sequence[Purchase], found: Findings) -> None:
        self._found = found
        self.xp = account.sheet.xp
        self.allowance = account.allowance
        self.when: Times = {}
        # Purchases that are in error for their time, and so make no demands of others.
        self.untimely: set[Purchase] = set()
        self._blamed: set[tuple[str, int]] = set()
        for purchase in purchases:
            self.when[purchase] = self._latest(purchase)
        self._order_prerequisites()
        if self.xp and account.budgeted:
            self._spread_spells()

    def shortfalls(self, when: Times) -> dict[int, int]:
        """By how much spending runs ahead of the points gained, at each time of purchase."""
        spent = {CREATION: 0, self.xp: 0}
        for _, time, cost in charges(when):
            spent[time] = spent.get(time, 0) + cost
        running, short = 0, {}
        for time in sorted(spent):
            running += spent[time]
            short[time] = running - self.allowance.at(time)
        return short

    def _latest(self, purchase: Purchase) -> int:
        date, later = purchase.date, purchase.later_tier
        if date is None and later == ANY_TIME and purchase.tier == 1:
            return self.xp
        time = self.xp if date is None else date
        if time > self.xp:
            time = self.xp
            self._blame(purchase, "future_purchase", "purchase-order", at_xp=date, xp=time)
        if later != ANY_TIME and time and (later is None or tier_at(time) < later):
            if date is None:
                time = CREATION
            elif later is None:
                self._blame(purchase, "creation_only.trait", "background-cap")
            else:
                ruling = "career-count" if purchase.kind == "career" else "background-cap"
                self._blame(purchase, "tier_too_low.reopens", ruling, tier=later)
        if (tier := purchase.tier) > 1 and purchase.source != "gm" and tier_at(time) < tier:
            message = "tier_too_low.undated" if date is None else "tier_too_low.dated"
            begins = tier_begins(tier)
            self._blame(purchase, message, "tier-thresholds", tier=tier, xp=begins, at_xp=date)
        return time

    def _blame(
        self, purchase: Purchase, message: str, ruling: str | None = None, **values: Any
    ) -> None:
        self.untimely.add(purchase)
        if (purchase.kind, purchase.index) not in self._blamed:
            self._blamed.add((purchase.kind, purchase.index))
            subject = purchase.mention
            self._found.add("error", message, purchase.pointer, ruling, subject=subject, **values)

    def _order_prerequisites(self) -> None:
        # Where there is a choice of prerequisite, one that has to come early anyway may serve.
        demands = [
            (len(group) > 1, time, purchase.name, purchase, group)
            for purchase, time in self.when.items()
            if purchase.needs and (time < self.xp or purchase.further_focus)
            if purchase.source != "gm" and purchase not in self.untimely
            for group in purchase.needs
        ]
        demands.sort(key=itemgetter(0, 1, 2))
        for *_, purchase, group in demands:
            deadline = needs_by(purchase, self.when[purchase])
            if (moves := self.moves(group, deadline)) is not None:
                self.when.update(moves)
            elif purchase.further_focus and group[0].index == purchase.index:
                self._blame(purchase, "focus_limit.one_entry")
            elif purchase.further_focus:
                self._blame(purchase, "focus_limit.one_tier")
            else:
                message, others = "missing_prerequisite.late", [need.mention for need in group]
                self._blame(purchase, message, "purchase-order", others=others, xp=deadline)

    def moves(
        self, group: Sequence[Purchase], deadline: int, fixed: Container[Purchase] = ()
    ) -> Times | None:
        """What has to move for one of `group` to be bought in time, or None if it cannot be."""
        moves: Times = {}
        waiting = [(group, deadline)]
        while waiting:
            group, deadline = waiting.pop()
            if any(moves.get(need, self.when[need]) <= deadline for need in group):
                continue
            movable = [need for need in group if need not in fixed and _can_move(need, deadline)]
            if not movable:
                return None
            need = min(movable, key=lambda each: (each.cost, self.when[each], each.name))
            later = need.later_tier or ANY_TIME
            time = moves[need] = deadline if tier_at(deadline) >= later else CREATION
            if need.source != "gm":
                waiting += [(further, needs_by(need, time)) for further in need.needs]
        return moves

    def _spread_spells(self) -> None:
        spells = {each: at for each, at in self.when.items() if each.kind == "spell" and each.paid}
        if not spells or not excess(spells):
            return
        loose = [spell for spell in spells if spell.date is None and spell not in self.untimely]
        self.when |= min(
            spreads(spells, loose, self.xp),
            key=lambda times: (excess(times), max(self.shortfalls(self.when | times).values())),
        )


def needs_by(purchase: Purchase, time: int) -> int:
    """The last XP at which what a purchase needs may have been bought."""
    return tier_begins(tier_at(time)) - 1 if purchase.further_focus else time


def _can_move(purchase: Purchase, deadline: int) -> bool:
    if purchase.date is not None or deadline < CREATION:
        return False
    if purchase.source == "gm":
        return True
    reopens = purchase.later_tier or ANY_TIME
    return purchase.tier <= (tier_at(deadline) if tier_at(deadline) >= reopens else 1)
