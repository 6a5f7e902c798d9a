"""The fighters on a board: the lines between them, and the cells that they fill."""

from collections.abc import Iterable, Iterator

from tiercel.board.battle_map import LightLevel
from tiercel.board.board import Board
from tiercel.board.cells import Cell, distance, footprint, line_crosses
from tiercel.board.light import light_at
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant

_DARKEST_FIRST: tuple[LightLevel, ...] = ("dark", "dim", "lit", "daylight")
_OFF_THE_MAP = (-1000, -1000)


def cell_of(fighter: Participant) -> Cell:
    return fighter.position or _OFF_THE_MAP


def cells_of(fighter: Participant) -> tuple[Cell, ...]:
    return footprint(cell_of(fighter), fighter.loadout.size)


def gap(a: Participant, b: Participant) -> int:
    return distance(cell_of(a), cell_of(b), a.loadout.size, b.loadout.size)


class Field:
    def __init__(self, fight: Fight, board: Board) -> None:
        self.fight = fight
        self.board = board.with_open_doors(fight.state.open_doors)

    def set_door(self, key: str, is_open: bool) -> None:
        state = self.fight.state
        state.open_doors = state.open_doors | {key} if is_open else state.open_doors - {key}
        self.board = self.board.with_open_doors(state.open_doors)

    def within(self, a: Cell, a_size: int, b: Cell, b_size: int, reach: int) -> bool:
        """Whether a blow of this reach gets from one body to the other."""
        if distance(a, b, a_size, b_size) > reach:
            return False
        board = self.board
        if a_size == b_size == 1:
            return a == b or (board.in_sight(a, b) and board.walls_clear(a, b))
        pairs = ((p, q) for p in footprint(a, a_size) for q in footprint(b, b_size))
        return any(self.within(p, 1, q, 1, reach) for p, q in pairs)

    def adjacent(self, a: Participant, b: Participant) -> bool:
        return self.within(cell_of(a), a.loadout.size, cell_of(b), b.loadout.size, 1)

    def threatens(self, foe: Participant, cell: Cell, size: int) -> bool:
        loadout = foe.loadout
        return loadout.threatens and self.within(
            cell_of(foe), loadout.size, cell, size, loadout.reach
        )

    def threats(self, fighter: Participant, cell: Cell | None = None) -> list[Participant]:
        cell, size, side = cell or cell_of(fighter), fighter.loadout.size, fighter.side
        found = []
        for foe in self.fight.active.values():
            # Most are too far across to need a closer look.
            if (
                foe.side != side
                and foe.position
                and abs(foe.position[0] - cell[0]) < foe.loadout.span + size
                and self.threatens(foe, cell, size)
            ):
                found.append(foe)
        return found

    def provoked_by_step(self, mover: Participant, here: Cell, to: Cell) -> list[Participant]:
        """Those who threaten the mover here, and would not there."""
        size = mover.loadout.size
        return [foe for foe in self.threats(mover, here) if not self.threatens(foe, to, size)]

    def sight_lines(self, a: Iterable[Cell], b: Iterable[Cell]) -> Iterator[tuple[Cell, Cell]]:
        return ((p, q) for p in a for q in b if self.board.in_sight(p, q))

    def in_sight(self, a: Participant, b: Participant) -> bool:
        if a.position and b.position and a.loadout.size == b.loadout.size == 1:
            return self.board.in_sight(a.position, b.position)
        return any(self.sight_lines(cells_of(a), cells_of(b)))

    def line_of_fire(self, shooter: Participant, target: Participant) -> tuple[bool, bool]:
        """Whether the best line passes a window, and whether it passes a standing fighter."""
        standing = [
            cell
            for each in self.fight.active.values()
            if each.id not in (shooter.id, target.id)
            and not (each.loadout.who.status.prone or each.loadout.who.status.defenseless)
            for cell in cells_of(each)
        ]
        lines = [
            (not self.board.walls_clear(p, q), any(line_crosses(p, q, cell) for cell in standing))
            for p, q in self.sight_lines(cells_of(shooter), cells_of(target))
        ]
        return min(lines, key=sum)

    def neighbors(self, fighter: Participant) -> list[Participant]:
        others = (each for each in self.fight.active.values() if each.id != fighter.id)
        return [each for each in others if self.adjacent(each, fighter)]

    def light_on(self, cells: Iterable[Cell]) -> LightLevel:
        """That of the brightest of these cells."""
        board = self.board
        if board.light not in ("dim", "dark"):
            return board.light
        carried = self.carried_lights()
        return max((light_at(board, cell, carried) for cell in cells), key=_DARKEST_FIRST.index)

    def carried_lights(self) -> list[tuple[Cell, int, int, int]]:
        items = self.fight.rules.items.by_id
        return [
            (each.position, light.normal, light.maximum, light.spotting)
            for each in self.fight.everyone.values()
            if each.light and each.position and (light := items[each.light].light)
        ]

    def sees(self, viewer: Participant, cell: Cell) -> bool:
        if not any(self.sight_lines(cells_of(viewer), (cell,))):
            return False
        squares = distance(cell_of(viewer), cell, viewer.loadout.size)
        return squares <= 1 or viewer.loadout.vision.sees(self.light_on((cell,)), squares) != "dark"

    def occupants(self, but: Participant | None = None) -> dict[Cell, Participant]:
        """The cells that no move can end on."""
        id_ = but.id if but else None
        others = (each for each in self.fight.active.values() if each.id != id_)
        return {cell: each for each in others for cell in cells_of(each)}

    def barriers(self, mover: Participant) -> dict[Cell, Participant]:
        """The cells that the mover cannot even pass."""
        foes = (foe for foe in self.fight.foes(mover) if not foe.loadout.who.status.defenseless)
        return {cell: foe for foe in foes for cell in cells_of(foe)}


def whoever_fills(cell: Cell, size: int, filled: dict[Cell, Participant]) -> Participant | None:
    if size == 1:
        return filled.get(cell)
    return next((filled[part] for part in footprint(cell, size) if part in filled), None)
