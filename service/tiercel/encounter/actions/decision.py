"""An action as the engine holds it, and what checking one gives."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tiercel.character.fighter import FighterState, Stance, Tactics
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.combat.attack.options import Circumstances
from tiercel.core.refusal import Refusal, refuse
from tiercel.dice.rolls import Reroll
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import Action, ActionType, Entrant, Spell
from tiercel.movement.dice_move import Gait, Spending


class Decision(NamedTuple):
    """The fields of `Action`, cheap to make."""

    type: ActionType
    fighter: str | None = None
    target: str | None = None
    options: Circumstances | None = None
    targets: Sequence[str] | None = None
    damage_shares: Sequence[int] | None = None
    weapon: str | None = None
    stance: Stance | None = None
    protect: str | None = None
    spell: Spell | None = None
    gait: Gait | None = None
    spend: Sequence[Spending] | None = None
    fleeing: bool | None = None
    provokes: Sequence[str] | None = None
    after: str | None = None
    trigger: str | None = None
    reroll: Reroll | None = None
    state: FighterState | None = None
    tactics: Tactics | None = None
    effects: Sequence[PassingEffect] | None = None
    join: Entrant | None = None

    def action(self) -> Action:
        given = {field: value for field, value in self._asdict().items() if value is not None}
        if self.options:
            given["options"] = self.options.options()
        return Action(**given)


def decision_of(action: Action) -> Decision:
    options = action.options.circumstances() if action.options else None
    return Decision(**vars(action))._replace(options=options)


class Intent(Protocol):
    """An action that has been checked, and so cannot fail."""

    def apply(self, fight: Fight) -> None: ...


def illegal(field: str, detail: str) -> Refusal:
    return refuse(f"/action/{field}", "illegal_action", detail)
