"""What a fighter proposes to do with a phase, while it is being checked."""

from typing import NamedTuple, Protocol

from tiercel.combat.hands import Lapse
from tiercel.combat.phases import PHASES_PER_ROUND
from tiercel.core.warning import ResultWarning
from tiercel.encounter.actions.decision import Decision, illegal
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Task
from tiercel.encounter.tasks.moving import may_move

PHASE_ACTIONS = frozenset(
    {"attack", "aim", "move", "cast", "delay", "ready", "pass", "check", "throw", "door"}
)


class Proposal(NamedTuple):
    fight: Fight
    phase: Task
    decision: Decision
    # A copy if the action changes the stance or the weapon first.
    actor: Participant
    warnings: list[ResultWarning]

    def breach(self, field: str, lapse: Lapse) -> None:
        """A strict encounter refuses it, and any other carries it out with a warning."""
        if self.fight.state.strict:
            raise illegal(field, lapse.detail)
        self.warn(field, lapse)

    def warn(self, field: str, lapse: Lapse) -> None:
        warning = ResultWarning(code=lapse.code, pointer=f"/action/{field}", detail=lapse.detail)
        if warning not in self.warnings:
            self.warnings.append(warning)


class Act(Protocol):
    """The main part of a checked action."""

    def carry_out(self, fight: Fight, actor: Participant, decision: Decision) -> list[Task]:
        """Gives the tasks that take the place of the phase."""


def obstacle(actor: Participant, phase: Task, kind: str) -> str | None:
    """Why a kind of action is closed in this phase, if it is. Offers and checks both ask here."""
    if kind == "attack":
        return None
    if kind not in PHASE_ACTIONS:
        return "It is not something to do with a phase."
    if actor.stance.frenzy and kind not in ("move", "door") and not _is_thwarted(actor, kind):
        return "A frenzied fighter must attack, or move to do so."
    if kind == "move" and actor.moved:
        return "A fighter moves once in a phase."
    if kind == "aim" and (actor.phases_left < PHASES_PER_ROUND or actor.moved == "fast"):
        return "Aiming takes the first of two phases, without a fast move."
    if kind in ("delay", "ready") and (actor.acted or phase.out_of_turn):
        return "Only a fighter who has not begun to act can wait."
    if kind == "delay" and actor.delayed:
        return "A fighter delays once in a round."
    return None


def _is_thwarted(berserk: Participant, kind: str) -> bool:
    """One who has moved, or on a map cannot, may have nobody to attack."""
    is_held = berserk.position is not None and not may_move(berserk)
    return kind == "pass" and bool(berserk.moved or is_held)
