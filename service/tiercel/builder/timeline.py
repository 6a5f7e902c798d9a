"""When each purchase was made: at its `atXp`, or else at the time that is kindest to the sheet.

Points only ever accrue, so the kindest time is the latest that prerequisites and spell limits
leave. The exception is what needs the GM after creation, which goes to creation if it fits there.
"""

from collections.abc import Iterable, Sequence

from tiercel.builder.account import Account
from tiercel.builder.findings import Findings, listed
from tiercel.builder.purchases import ANY_TIME, LESSER, Purchase, tier_begins
from tiercel.sheet.character import tier_at

CREATION = 0
# Points for spells at creation, and then in each Tier.
SPELL_LIMITS = (4, 3, 3, 3, 3)

_DEFAULT_BACKGROUND_CAP = 3
_NO_CAP = 1000

Times = dict[Purchase, int]


def period_of(xp: int) -> int:
    """Creation, or else the Tier."""
    return tier_at(xp) if xp else CREATION


def charges(when: Times) -> Iterable[tuple[Purchase, int, int]]:
    """Each purchase with its time and price. Of a pair, the earlier pays for both."""
    halves: dict[str, list[Purchase]] = {}
    for purchase, time in when.items():
        if purchase.paired:
            halves.setdefault(purchase.kind, []).append(purchase)
        elif purchase.cost:
            yield purchase, time, purchase.cost
    for alike in halves.values():
        alike.sort(key=lambda each: (when[each], -each.cost, each.tier, not each.approved))
        for purchase in alike[::2]:
            yield purchase, when[purchase], purchase.cost


class Timeline:
    def __init__(self, account: Account, purchases: Sequence[Purchase], found: Findings) -> None:
        self._found = found
        self.xp = account.sheet.xp
        self.allowance = account.allowance
        race, class_ = account.race, account.class_
        self.background_cap = race.background_cap if race else _DEFAULT_BACKGROUND_CAP
        self.plain_career_cap = self.career_cap = _NO_CAP
        if class_ and class_.career_cap is not None:
            self.plain_career_cap = class_.career_cap
            self.career_cap = class_.career_cap + class_.scholarly_careers
        if race and race.career_cap is not None:
            self.career_cap = min(self.career_cap, race.career_cap)
        self.when: Times = {}
        # Purchases that are in error for their time, and so make no demands of others.
        self.untimely: set[Purchase] = set()
        self._blamed: set[tuple[str, int]] = set()
        for purchase in purchases:
            self.when[purchase] = self._latest(purchase)
        self._order_prerequisites()
        if self.xp and account.budgeted:
            self._spread_spells()
            self._fill_creation()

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
        time = self.xp if date is None else date
        if time > self.xp:
            time = self.xp
            detail = f"is dated {date} XP, but the sheet has {time}. Lower atXp, or raise xp."
            self._blame(purchase, "future_purchase", detail, "purchase-order")
        if later != ANY_TIME and time and (later is None or tier_at(time) < later):
            if date is None:
                time = CREATION
            elif later is None:
                detail = "can be taken only at creation. Set atXp to 0, or remove it."
                self._blame(purchase, "creation_only", detail, "background-cap")
            else:
                detail = f"is taken at creation, or from Tier {later} on. Change its atXp."
                ruling = "career-count" if purchase.kind == "career" else "background-cap"
                self._blame(purchase, "tier_too_low", detail, ruling)
        if purchase.tier > 1 and purchase.source != "gm" and tier_at(time) < purchase.tier:
            needs = f"needs Tier {purchase.tier}, which begins at {tier_begins(purchase.tier)} XP"
            mend = "Remove it until then" if date is None else f"It is dated {date} XP: change that"
            self._blame(purchase, "tier_too_low", f"{needs}. {mend}.", "tier-thresholds")
        return time

    def _blame(self, purchase: Purchase, code: str, detail: str, ruling: str | None) -> None:
        self.untimely.add(purchase)
        if (purchase.kind, purchase.index) not in self._blamed:
            self._blamed.add((purchase.kind, purchase.index))
            self._found.add("error", code, purchase.pointer, f"{purchase.label} {detail}", ruling)

    def _order_prerequisites(self) -> None:
        # Where there is a choice of prerequisite, one that has to come early anyway may serve.
        demands = [
            (len(group) > 1, self.when[purchase], purchase.name, purchase, group)
            for purchase in self.when
            if purchase.needs and purchase.source != "gm" and purchase not in self.untimely
            for group in purchase.needs
        ]
        demands.sort(key=lambda demand: demand[:3])
        for *_, purchase, group in demands:
            deadline = _deadline(purchase, self.when[purchase])
            if (moves := self._moves(group, deadline)) is not None:
                self.when.update(moves)
            elif purchase.further_focus and group[0].index == purchase.index:
                detail = "is a second focus in one Tier. Give each rank an entry and a Tier."
                self._blame(purchase, "focus_limit", detail, None)
            elif purchase.further_focus:
                detail = "must come in a later Tier than the focus before it. Change its atXp."
                self._blame(purchase, "focus_limit", detail, None)
            else:
                names = listed([need.label for need in group], "or")
                detail = f"needs {names} by {deadline} XP, which is too soon. Change an atXp."
                self._blame(purchase, "missing_prerequisite", detail, "purchase-order")

    def _moves(self, group: Sequence[Purchase], deadline: int) -> Times | None:
        """What has to move for one of `group` to be bought in time, or None if it cannot be."""
        moves: Times = {}
        waiting = [(group, deadline)]
        while waiting:
            group, deadline = waiting.pop()
            if any(moves.get(need, self.when[need]) <= deadline for need in group):
                continue
            movable = [need for need in group if _can_move(need, deadline)]
            if not movable:
                return None
            need = min(movable, key=lambda each: (each.cost, self.when[each], each.name))
            later = need.later_tier or ANY_TIME
            time = moves[need] = deadline if tier_at(deadline) >= later else CREATION
            if need.source != "gm":
                waiting += [(further, _deadline(need, time)) for further in need.needs]
        return moves

    def _spread_spells(self) -> None:
        """Move undated spells back out of each Tier that has too many, the easiest first."""
        spells = [each for each in self.when if each.kind == "spell" and each.paid]
        if len(spells) <= min(SPELL_LIMITS):
            return
        loose = [spell for spell in spells if spell.date is None and spell not in self.untimely]
        loose.sort(key=lambda spell: (spell.tier, spell.rank == LESSER, not spell.approved))
        for tier in range(tier_at(self.xp), CREATION, -1):
            periods = [(spell.paired, period_of(self.when[spell])) for spell in spells]
            whole = periods.count((False, tier))
            before = sum([paired and period < tier for paired, period in periods])
            pairs = -(-(before + periods.count((True, tier))) // 2)
            earlier = max(tier_begins(tier) - 1, CREATION)
            for spell in loose:
                if whole + pairs + (-before // 2) <= SPELL_LIMITS[tier]:
                    break
                if period_of(self.when[spell]) == tier and spell.tier <= tier_at(earlier):
                    self.when[spell] = earlier
                    before, whole = before + spell.paired, whole - (not spell.paired)

    def _fill_creation(self) -> None:
        loose = [
            purchase
            for purchase, time in self.when.items()
            if time and purchase.date is None and purchase.later_tier not in (None, ANY_TIME)
        ]
        loose.sort(key=lambda purchase: (purchase.kind, not purchase.scholarly))
        careers = [purchase for purchase in loose if purchase.kind == "career"]
        if careers and not self.starting_careers(self.when):
            careers.sort(
                key=lambda c: (c.approved, len(c.needs), self.when[c], c.approved * c.name)
            )
            # One career is a duty, so it goes first, and even where it does not fit.
            for leeway in (0, self.allowance.withheld, None):
                if any(self._move_to_creation(career, leeway) for career in careers):
                    break
        # Of purchases that are alike, the rest do not fit once one has failed to.
        full = set()
        for purchase in loose:
            terms = purchase.kind, purchase.cost, purchase.background, self.when[purchase]
            if purchase.approved or not self.when[purchase] or terms in full:
                continue
            if not self._move_to_creation(purchase, 0) and not purchase.needs:
                full.add(terms)

    def _move_to_creation(self, purchase: Purchase, leeway: int | None) -> bool:
        """`leeway` is the shortfall to put up with. Without it, no limit is heeded."""
        moves = self._moves((purchase,), CREATION)
        if moves is None:
            return False
        when = self.when | moves
        if leeway is not None and not self._fits(when, moves, leeway):
            return False
        self.when = when
        return True

    def _fits(self, when: Times, moves: Times, leeway: int) -> bool:
        adds_career = any(moved.kind == "career" and moved.paid for moved in moves)
        if adds_career and len(self.starting_careers(when)) > self.career_cap:
            return False
        background = sum([each.cost for each in self.starting_background(when)])
        if background > self.background_cap and any(moved.background for moved in moves):
            return False
        until = max([self.when[moved] for moved in moves], default=CREATION)
        return all(short <= leeway for time, short in self.shortfalls(when).items() if time < until)

    @staticmethod
    def starting_careers(when: Times) -> list[Purchase]:
        return [
            each
            for each, time in when.items()
            if each.kind == "career" and not time and each.paid and each.tier == 1
        ]

    @staticmethod
    def starting_background(when: Times) -> list[Purchase]:
        return [each for each, time in when.items() if each.background and not time]


def _deadline(purchase: Purchase, time: int) -> int:
    """The last XP at which what a purchase needs may have been bought."""
    return tier_begins(tier_at(time)) - 1 if purchase.further_focus else time


def _can_move(purchase: Purchase, deadline: int) -> bool:
    if purchase.date is not None or deadline < CREATION:
        return False
    if purchase.source == "gm":
        return True
    reopens = purchase.later_tier or ANY_TIME
    return purchase.tier <= (tier_at(deadline) if tier_at(deadline) >= reopens else 1)
