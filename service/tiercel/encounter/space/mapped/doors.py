"""Opening and shutting doors."""

from collections.abc import Iterator
from typing import NamedTuple

from tiercel.core.names import nearest
from tiercel.core.refusal import quoted, refuse
from tiercel.encounter.actions.decision import Decision, illegal
from tiercel.encounter.facts import DoorMoved
from tiercel.encounter.fight import Fight
from tiercel.encounter.space.mapped.field import Field, cell_of
from tiercel.encounter.state import Participant


class DoorWorked(NamedTuple):
    """It leaves the phase open, and a move that asks for its destination too."""

    field: Field
    fighter: Participant | None
    key: str
    reason: str | None

    def apply(self, fight: Fight) -> None:
        fighter, opens = self.fighter, self.key not in fight.state.open_doors
        if fighter and _has_rolled(fight, fighter):
            fighter.squares_left -= self.field.board.door_cost
        elif fighter:
            fighter.owes_door = fighter.acted = True
        fight.cited.add("doors")
        # The door is told of while it is open, when both of its sides can see who works it.
        self.field.set_door(self.key, True)
        fight.tell(DoorMoved(fighter, self.key, opens), self.reason)
        self.field.set_door(self.key, opens)


def _has_rolled(fight: Fight, fighter: Participant) -> bool:
    return bool(fighter.moved) or fight.agenda[0].kind == "walk"


def why_not(field: Field, fighter: Participant | None, key: str) -> str | None:
    fight, board = field.fight, field.board
    if fighter:
        if not fighter.loadout.is_able or fighter.loadout.who.status.immobile:
            return f"{fighter.name} is in no state to work a door."
        if key not in board.doors_beside(cell_of(fighter), fighter.loadout.size):
            return f"{fighter.name} is not next to the door {quoted(key)}."
        if _has_rolled(fight, fighter):
            if fighter.squares_left < board.door_cost:
                return f"A door takes {board.door_cost} squares of the move, and too few are left."
        elif fighter.owes_door:
            return "Only one door can be worked before the move is rolled."
    if key in board.open_doors:
        shut = board.with_open_doors(board.open_doors - {key})
        for each in fight.active.values():
            if not shut.can_stand(cell_of(each), each.loadout.size):
                return f"{each.name} stands in the doorway."
    return None


def check_door(field: Field, fighter: Participant | None, decision: Decision) -> DoorWorked:
    key, doors = decision.door, field.board.doors
    if key is None:
        raise illegal("door", "Give the key of the door.")
    if key not in doors:
        detail = f"The map has no door {quoted(key)}."
        raise refuse("/action/door", "unknown_id", detail, nearest(key, list(doors)))
    if reason := why_not(field, fighter, key):
        raise illegal("door", reason)
    return DoorWorked(field, fighter, key, decision.reason)


def door_offers(field: Field, fighter: Participant) -> Iterator[Decision]:
    for key in field.board.doors_beside(cell_of(fighter), fighter.loadout.size):
        if why_not(field, fighter, key) is None:
            yield Decision("door", fighter.id, door=key)
