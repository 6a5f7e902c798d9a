"""What one HTTP request may spend, over all its batch entries or aliases."""

from tiercel.core.refusal import Refusal, refuse
from tiercel.rulebook.calculation import Request

MOST_WORK = 20_000
BYTES_PER_WORK = 500
# Far more than compiling takes, since it holds up other requests and a pool process does not.
HOUSE_RULES_WORK = 100
# Finding every fault of an input, with suggestions, takes longer than most answers.
REFUSAL_WORK = 50


class Budget:
    """Work is counted, never timed, so a request is refused on every machine or on none."""

    def __init__(self) -> None:
        self.left = MOST_WORK
        self._house_rules: object = None

    def charge(self, work: int, pointer: str = "") -> None:
        self.left -= work
        if self.left < 0:
            raise too_costly(pointer)

    def work_of(self, request: Request) -> int:
        """House rules cost extra, except when they repeat those of the calculation before."""
        work = request.work()
        chosen = request.chosen_rules()
        diff = chosen.house_rules
        if diff and (chosen.ruleset, diff) != self._house_rules:
            self._house_rules = (chosen.ruleset, diff)
            work += HOUSE_RULES_WORK + sum(len(v) for _, v in diff if isinstance(v, list))
        return work


def too_costly(pointer: str = "") -> Refusal:
    detail = f"This request needs over {MOST_WORK:,} units of work. Ask for less, or split it."
    return refuse(pointer, "too_costly", detail)
