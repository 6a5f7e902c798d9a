"""What one HTTP request may spend, over all its batch entries or aliases."""

from tiercel.api.estimates import Estimate
from tiercel.core.refusal import Refusal, refuse
from tiercel.core.value import evolve
from tiercel.core.voice import in_english

MOST_WORK = 20_000
BYTES_PER_WORK = 500
VALUES_PER_WORK = 200
# More than compiling takes, since it holds up other requests and a pool process does not.
HOUSE_RULES_WORK = 100
# Finding every fault of an input, with suggestions, takes longer than most answers.
REFUSAL_WORK = 50
# What metered work may not touch, so that its answer can still be paid for.
_KEPT_FOR_ANSWERS = 1000


class OverBudget(Refusal):
    """It refuses the whole request, and not one entry or alias."""

    def after(self, done: int, entries: int) -> "OverBudget":
        if not done:
            return self
        first = self.faults[0]
        detail = (
            f"{in_english(first.detail)} The budget ran out after {done} of the {entries} entries."
        )
        return OverBudget([evolve(first, detail=detail)])


class Budget:
    """Work is counted, never timed, so a request is refused on every machine or on none."""

    def __init__(self) -> None:
        self.left = MOST_WORK
        self._house_rules: object = None

    def charge(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise too_costly(MOST_WORK - self.left)

    def charge_input(self, values: int) -> None:
        self.charge(values // VALUES_PER_WORK)

    def charge_estimate(self, estimate: Estimate) -> None:
        """House rules cost extra, except when they repeat those of the calculation before."""
        work, rules = estimate.work, (estimate.ruleset, estimate.house_rules)
        if estimate.house_rules and rules != self._house_rules:
            self._house_rules = rules
            work += HOUSE_RULES_WORK + estimate.compiling_work
        self.charge(work)

    def left_to_meter(self) -> int:
        if self.left <= _KEPT_FOR_ANSWERS:
            raise too_costly()
        return self.left - _KEPT_FOR_ANSWERS


def too_costly(counted: int | None = None) -> OverBudget:
    detail = f"This request needs over {MOST_WORK:,} units of work. Ask for less, or split it."
    if counted and counted > MOST_WORK * 1.1:
        detail += f" At most {100 * MOST_WORK // counted}% of it would fit."
    return OverBudget(refuse("", "too_costly", detail).faults)
