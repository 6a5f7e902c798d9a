"""An action as the engine holds it, and what checking one gives."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from tiercel.board.battle_map import BattleMap, Point
from tiercel.board.cells import Cell
from tiercel.character.fighter import FighterState, Stance, Tactics
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.combat.attack.options import Circumstances
from tiercel.core.refusal import Refusal, refuse
from tiercel.dice.rolls import Reroll
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import Action, ActionType, Spell
from tiercel.encounter.models.entrants import Entrant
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
    to: Cell | None = None
    path: Sequence[Cell] | None = None
    open_doors: bool | None = None
    door: str | None = None
    light: str | None = None
    mount: str | None = None
    battle_map: BattleMap | None = None
    item: str | None = None
    channel: bool | None = None
    trade: str | None = None
    skill: str | None = None
    choice: str | None = None
    free: bool | None = None
    decline_all: bool | None = None
    # The service's own: the path that `to` is known to take, and why it chose this.
    way: Sequence[Cell] | None = None
    reason: str | None = None

    def action(self, **more: Any) -> Action:
        given: dict[str, Any] = {
            name: value for name, value in zip(_SENT, self, strict=False) if value is not None
        }
        if self.options:
            given["options"] = self.options.options()
        if self.to:
            given["to"] = point(self.to)
        if self.path:
            given["path"] = [point(cell) for cell in self.path]
        return Action(**given, **more)


_SENT = Decision._fields[:-2]


def point(cell: Cell) -> Point:
    return Point(x=cell[0], y=cell[1])


def decision_of(action: Action) -> Decision:
    return Decision(*[getattr(action, name) for name in _SENT])._replace(
        options=action.options.circumstances() if action.options else None,
        to=(action.to.x, action.to.y) if action.to else None,
        path=None if action.path is None else [(each.x, each.y) for each in action.path],
    )


class Intent(Protocol):
    """An action that has been checked, and so cannot fail."""

    def apply(self, fight: Fight) -> None: ...


def illegal(field: str, detail: str) -> Refusal:
    return refuse(f"/action/{field}", "illegal_action", detail)
