"""What a sheet bought at creation, and how much more would fit there.

A career or a starred background trait needs the GM after creation. So the kindest order buys at
creation as many of the undated ones as the caps and the starting points allow.
"""

from tiercel.builder.purchases.account import Account
from tiercel.builder.purchases.purchase import ANY_TIME, CREATION, Purchase, Times
from tiercel.builder.purchases.timeline import Timeline

_DEFAULT_BACKGROUND_CAP = 3
_NO_CAP = 1000


class Creation:
    def __init__(self, account: Account, timeline: Timeline) -> None:
        self._timeline = timeline
        race, class_ = account.race, account.class_
        self.background_cap = race.background_cap if race else _DEFAULT_BACKGROUND_CAP
        # Careers beyond the plain cap have to be scholarly.
        self.plain_career_cap = self.career_cap = _NO_CAP
        if class_ and class_.career_cap is not None:
            self.plain_career_cap = class_.career_cap
            self.career_cap = class_.career_cap + class_.scholarly_careers
        if race and race.career_cap is not None:
            self.career_cap = min(self.career_cap, race.career_cap)
        self._take_stock()
        if timeline.xp:
            self._fill()

    def _take_stock(self) -> None:
        first = [purchase for purchase, time in self._timeline.when.items() if time == CREATION]
        self.careers = [purchase for purchase in first if _is_starting_career(purchase)]
        self.background = [purchase for purchase in first if purchase.background]
        self.shortfalls = self._timeline.shortfalls(self._timeline.when)
        self._misfits: set[Purchase] = set()

    def _fill(self) -> None:
        timeline = self._timeline
        loose = [
            purchase
            for purchase, time in timeline.when.items()
            if time and purchase.later_tier not in (None, ANY_TIME) and purchase.date is None
        ]
        if not loose:
            return
        loose.sort(key=lambda each: (each.kind, not each.scholarly))
        careers = [purchase for purchase in loose if purchase.kind == "career"]
        careers.sort(key=lambda career: len(career.needs))
        unapproved = [purchase for purchase in loose if not purchase.approved]
        latest = dict(timeline.when)
        self._move_what_fits(unapproved)
        self._misfits.clear()
        if self.careers or any(self._move(career, 0) for career in careers):
            return
        # With no point left for the one career that is a duty, it has to go before the rest.
        if careers and max(self.shortfalls.values()) >= 0:
            timeline.when = latest
            self._take_stock()
            if any(self._move(career, timeline.allowance.withheld) for career in careers):
                self._move_what_fits(unapproved)

    def _move_what_fits(self, purchases: list[Purchase]) -> None:
        for purchase in purchases:
            # Until there is a career, a starting point stays free for one.
            self._move(purchase, 0 if self.careers or purchase.kind == "career" else -1)

    def _move(self, purchase: Purchase, leeway: int) -> bool:
        """Move it and what it needs, if they fit. `leeway` is the shortfall to put up with."""
        moves = self._timeline.moves((purchase,), CREATION, self._misfits)
        if moves is None or not self._apply(moves, leeway):
            self._misfits.add(purchase)
            return False
        return True

    def _apply(self, moves: Times, leeway: int) -> bool:
        when = self._timeline.when
        careers = [moved for moved in moves if _is_starting_career(moved)]
        background = [moved for moved in moves if moved.background]
        if careers and len(self.careers) + len(careers) > self.career_cap:
            return False
        if background and sum([t.cost for t in self.background + background]) > self.background_cap:
            return False
        shortfalls = self._shortfalls_after(moves)
        until = max([when[moved] for moved in moves if moved.cost], default=CREATION)
        if until and any(short > leeway for time, short in shortfalls.items() if time < until):
            return False
        when.update(moves)
        self.careers += careers
        self.background += background
        self.shortfalls = shortfalls
        return True

    def _shortfalls_after(self, moves: Times) -> dict[int, int]:
        when, shortfalls = self._timeline.when, self.shortfalls
        if any(moved.paired for moved in moves):
            return self._timeline.shortfalls(when | moves)
        costs: dict[int, int] = {}
        for moved in moves:
            if moved.cost:
                costs[when[moved]] = costs.get(when[moved], 0) + moved.cost
        for old, cost in costs.items():
            shortfalls = {time: short + cost * (time < old) for time, short in shortfalls.items()}
        return shortfalls


def _is_starting_career(purchase: Purchase) -> bool:
    return purchase.kind == "career" and purchase.paid and purchase.tier == 1
