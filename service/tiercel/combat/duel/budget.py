"""The memory and the work that a duel may take."""

from tiercel.core.meter import current_meter
from tiercel.core.refusal import Refusal, refuse

_MOST_BYTES = 90_000_000
# A round has up to ten arrays of a phase's size alive at once.
_BYTES_PER_STATE = 80
_BYTES_PER_CHANCE = 8


def too_costly(pointer: str, cause: str) -> Refusal:
    return refuse(pointer, "too_costly", f"{cause} Use simulateCombat.")


class DuelBudget:
    def __init__(self) -> None:
        self._meter = current_meter()
        self._room = _MOST_BYTES
        self.rounds = 0

    def keep(self, chances: int) -> None:
        """For the matrices of a kind of blow, which stay until the end."""
        self._room -= chances * _BYTES_PER_CHANCE
        self._meter.spent += 2 + chances / 60_000
        self.hold(1)

    def hold(self, states: int) -> None:
        if states > (room := max(self._room, 0) // _BYTES_PER_STATE):
            cause = f"These two can be in at least {states:,} states, and {room:,} would fit."
            raise too_costly("", cause)

    def count_blow(self, states: int, foe_bodies: int) -> None:
        self._meter.spent += 0.1 + states * (foe_bodies + 150) / 12_000_000
        if self._meter.left < 0:
            rounds = f"{self.rounds:,} round{'s' * (self.rounds != 1)}"
            fits = f"{rounds} would fit" if self.rounds else "Ask for it by itself"
            raise too_costly("/maxRounds", f"This duel is too much work. {fits}.")
