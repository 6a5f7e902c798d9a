"""The GM moves a token, or changes the map."""

from typing import NamedTuple

from tiercel.board.board import Board
from tiercel.board.cells import Cell
from tiercel.board.hindrances import why_not_stand
from tiercel.board.loading import board_of
from tiercel.encounter.actions.decision import Decision, illegal
from tiercel.encounter.facts import MapSet, Placed
from tiercel.encounter.fight import Fight
from tiercel.encounter.space.mapped.field import cell_of, cells_of, whoever_fills
from tiercel.encounter.space.mapped.placing import nearest_room, require_room
from tiercel.encounter.space.mapped.space import MapSpace
from tiercel.encounter.state import Participant


class Place(NamedTuple):
    """It ends a move that is under way, and brings back one who has fled."""

    fighter: Participant
    cell: Cell

    def apply(self, fight: Fight) -> None:
        fighter = self.fighter
        fighter.position, fighter.fled, fighter.trail, fighter.fleeing_phases = (
            self.cell,
            False,
            (),
            0,
        )
        for task in fight.agenda:
            if task.fighter == fighter.id and task.kind in ("move", "walk") and task.path:
                task.path, task.to, task.fleeing = (), self.cell, False
        fight.take_stock()
        fight.tell(Placed(fighter, self.cell))


class SetMap(NamedTuple):
    board: Board

    def apply(self, fight: Fight) -> None:
        fight.state.open_doors = self.board.open_doors
        fight.space = MapSpace(fight, self.board)
        for each in fight.everyone.values():
            each.engaged = None
            if each.id not in fight.active and not self.board.holds(
                cell_of(each), each.loadout.size
            ):
                each.position = None
        fight.tell(MapSet())


def check_place(fight: Fight, fighter: Participant, decision: Decision) -> Place:
    """Without a map the cell is only noted, for a `set_map` to come."""
    if decision.to is None:
        raise illegal("to", "Give the cell to put the fighter on.")
    if isinstance(fight.space, MapSpace):
        field = fight.space.field
        require_room(field.board, fighter, decision.to, field.occupants(fighter), "/action/to")
    return Place(fighter, decision.to)


def check_map(fight: Fight, decision: Decision) -> SetMap:
    if decision.battle_map is None:
        raise illegal("battleMap", "Give the new map.")
    board = board_of(decision.battle_map, fight.rules, "/action/battleMap")
    filled: dict[Cell, Participant] = {}
    is_new = not isinstance(fight.space, MapSpace)
    for each in fight.active.values():
        cell, size = each.position, each.loadout.size
        reason = why_not_stand(board, cell, size) if cell else "There is no position."
        if cell and is_new and (other := whoever_fills(cell, size, filled)):
            reason = f"{other.name} is in the same cell."
        if reason:
            raise illegal(
                "battleMap", f"{each.name} cannot stand on this map. {reason} Use place first."
            )
        filled |= dict.fromkeys(cells_of(each), each)
    return SetMap(board)


def make_room_for_revived(fight: Fight, fighter: Participant) -> None:
    """Someone may have stepped onto the body, or shut a door on it."""
    if not isinstance(fight.space, MapSpace) or fighter.health == "dead" or fighter.fled:
        return
    field, size = fight.space.field, fighter.loadout.size
    if field.board.can_stand(cell_of(fighter), size):
        fighter.position = nearest_room(
            field.board, cell_of(fighter), size, field.occupants(fighter)
        )
    else:
        fighter.position = None
    if fighter.position is None:
        raise illegal("state", f"{fighter.name} has nowhere to stand. Use place first.")
