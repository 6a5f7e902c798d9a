"""What a side can see of a map."""

from tiercel.board.cells import Cell, footprint
from tiercel.encounter.facts import DoorMoved, Fact, Intercepted, Moved, Witness
from tiercel.encounter.space.mapped.field import Field, cells_of
from tiercel.encounter.state import Participant


def _eyes(field: Field, side: str) -> list[Participant]:
    return [each for each in field.fight.active.values() if each.side == side]


def _is_seen(field: Field, eyes: list[Participant], cells: tuple[Cell, ...]) -> bool:
    return any(field.sees(viewer, cell) for viewer in eyes for cell in cells)


def sees_door(field: Field, side: str, key: str) -> bool:
    """A door is seen by one who sees a cell from which it can be worked."""
    board, door = field.board, field.board.doors[key]
    points = (
        (door.x1, door.y1),
        (door.x2, door.y2),
        ((door.x1 + door.x2) / 2, (door.y1 + door.y2) / 2),
    )
    around = {cell for x, y in points for cell in footprint((int(x) - 1, int(y) - 1), 3)}
    beside = tuple(
        cell for cell in sorted(around) if board.holds(cell) and key in board.doors_beside(cell)
    )
    return _is_seen(field, _eyes(field, side), beside)


def witness(field: Field, side: str, fact: Fact | None) -> Witness:
    eyes = _eyes(field, side)
    seen = frozenset(
        id_
        for id_, each in field.fight.everyone.items()
        if each.side == side or (each.position and _is_seen(field, eyes, cells_of(each)))
    )
    if isinstance(fact, DoorMoved):
        return Witness(seen, door=sees_door(field, side, fact.door))
    if not isinstance(fact, Moved | Intercepted) or not fact.path:
        return Witness(seen)
    mover, cells = fact.fighter, []
    arrived = mover.position
    # The mover is put back along the way, since a light moves with its bearer.
    for mover.position in fact.path:
        if mover.side == side or _is_seen(field, eyes, cells_of(mover)):
            cells.append(mover.position)
    mover.position = arrived
    return Witness(seen, cells)
