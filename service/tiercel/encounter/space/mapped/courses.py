"""The way that a move takes: the one that is asked for, and those that are offered."""

from collections.abc import Callable, Iterator, Sequence

from tiercel.board.battle_map import DIFFICULT, Point
from tiercel.board.board import Board
from tiercel.board.cells import Cell, distance
from tiercel.board.hindrances import what_blocks_movement, why_not_stand
from tiercel.board.routes import ANY_DISTANCE, Routes, Way, routes_from, walk, way_to_nearest
from tiercel.core.refusal import Refusal, quoted
from tiercel.encounter.actions.decision import Decision, illegal
from tiercel.encounter.models.actions import MOST_PATH
from tiercel.encounter.models.views import Destination
from tiercel.encounter.space.mapped.field import Field, cell_of, cells_of, whoever_fills
from tiercel.encounter.state import Participant, Task
from tiercel.encounter.tasks.moving import may_hurry, usual_squares
from tiercel.encounter.tasks.reactions import has_opportunity
from tiercel.movement.dice_move import Gait

Goal = Callable[[Cell], object]


def way_for(
    field: Field,
    mover: Participant,
    goal: Goal,
    running: bool = False,
    open_doors: bool = False,
    budget: int = ANY_DISTANCE,
) -> Way | None:
    """To the nearest free cell that is a goal, past allies and around foes."""
    size, filled = mover.loadout.size, field.occupants(mover)
    return way_to_nearest(
        field.board,
        cell_of(mover),
        lambda cell: goal(cell) and not whoever_fills(cell, size, filled),
        budget,
        size=size,
        blocked=field.barriers(mover),
        running=running,
        open_doors=open_doors,
    )


def check_course(field: Field, mover: Participant, decision: Decision, task: Task) -> None:
    task.open_doors = bool(decision.open_doors)
    if decision.way is not None:
        task.path = tuple(decision.way)
    elif decision.path is not None:
        task.path = _checked_path(field, mover, decision.path, task)
        if decision.to not in (None, (cell_of(mover), *task.path)[-1]):
            raise illegal("to", "This is not where the path ends. Send one of the two.")
    elif decision.to is not None:
        _require_free(field, mover, decision.to, task, "to")
        way = way_for(field, mover, decision.to.__eq__, task.gait == "run", task.open_doors)
        if way is None:
            raise _no_way(field, mover, decision.to, task)
        task.path = tuple(way.cells[:MOST_PATH])


def _board_for(field: Field, task: Task) -> Board:
    return field.board.all_open if task.open_doors else field.board


def _require_free(field: Field, mover: Participant, cell: Cell, task: Task, at: str) -> None:
    size = mover.loadout.size
    if reason := why_not_stand(_board_for(field, task), cell, size):
        raise illegal(at, reason)
    if other := whoever_fills(cell, size, field.occupants(mover)):
        raise illegal(at, f"{other.name} stands at {cell}, so a move cannot end there.")


def _checked_path(
    field: Field, mover: Participant, path: Sequence[Cell], task: Task
) -> tuple[Cell, ...]:
    skipped = int(bool(path) and path[0] == mover.position)
    cells, size, barriers = tuple(path[skipped:]), mover.loadout.size, field.barriers(mover)
    board = _board_for(field, task)
    costs, fault = walk(board, cell_of(mover), cells, size=size, running=task.gait == "run")
    for place, cell in enumerate(cells[: len(costs)], skipped):
        if foe := whoever_fills(cell, size, barriers):
            raise illegal(f"path/{place}", f"{foe.name} is in the way at {cell}.")
    if fault:
        raise illegal(f"path/{len(costs) + skipped}", fault)
    if cells:
        _require_free(field, mover, cells[-1], task, f"path/{len(path) - 1}")
    return cells


def _no_way(field: Field, mover: Participant, to: Cell, task: Task) -> Refusal:
    """Name what the way would have to pass, if all that can be passed were."""
    board, start, size = field.board, cell_of(mover), mover.loadout.size
    way = way_for(field, mover, to.__eq__, open_doors=True) or way_to_nearest(
        board, start, to.__eq__, size=size, open_doors=True
    )
    barriers = field.barriers(mover)
    for here, cell in zip((start, *way.cells), way.cells, strict=False) if way else ():
        if foe := whoever_fills(cell, size, barriers):
            return illegal("to", f"{foe.name} is in the way at {cell}.")
        if not task.open_doors and (doors := board.doors_crossed(here, cell, size)):
            return illegal("to", f"The shut door {quoted(doors[0])} is in the way. Send openDoors.")
    if way:
        return illegal("to", "Difficult ground is in the way, which a run cannot cross.")
    cause = what_blocks_movement(board, start, to) or "ground that cannot be crossed"
    return illegal("to", f"No way leads to {to}, because of {cause}.")


def places_to_strike(field: Field, mover: Participant, foes: Sequence[Participant]) -> Goal:
    """The cells from which the weapon in hand reaches one of these foes in melee."""
    size, reach = mover.loadout.size, mover.loadout.reach
    near: dict[Cell, list[Participant]] = {}
    for foe in foes:
        (x, y), beyond = cell_of(foe), foe.loadout.size + reach
        for down in range(1 - size - reach, beyond):
            for right in range(1 - size - reach, beyond):
                near.setdefault((x + right, y + down), []).append(foe)
    return lambda cell: (
        cell in near
        and any(
            field.within(cell, size, cell_of(foe), foe.loadout.size, reach) for foe in near[cell]
        )
    )


def places_to_shoot(
    field: Field, mover: Participant, foes: Sequence[Participant], farthest: int
) -> Goal:
    size = mover.loadout.size
    return lambda cell: any(
        distance(cell, cell_of(foe), size, foe.loadout.size) <= farthest
        and any(field.sight_lines((cell,), cells_of(foe)))
        for foe in foes
    )


def way_to_foes(
    field: Field,
    mover: Participant,
    foes: Sequence[Participant],
    running: bool = False,
    squares: int | None = None,
) -> Way | None:
    """An archer stops on the way where there is a shot at short range. The crowded out queue up."""
    doors, loadout = bool(field.board.shut), mover.loadout
    way = way_for(field, mover, places_to_strike(field, mover, foes), running, doors)
    item = loadout.weapon.item
    if item and item.range and (loadout.shoots or way is None):
        squares = item.range.short if way else item.range.extreme
    if squares:
        has_shot = places_to_shoot(field, mover, foes, squares)
        if way is None:
            return way_for(field, mover, has_shot, running, doors)
        filled = field.occupants(mover)
        for place, cell in enumerate(way.cells, 1):
            if has_shot(cell) and not whoever_fills(cell, loadout.size, filled):
                return Way(way.cells[:place], way.costs[:place])
    if way is None:
        goal = places_to_strike(field, mover, foes)
        way = way_to_nearest(
            field.board,
            cell_of(mover),
            goal,
            size=loadout.size,
            blocked=field.barriers(mover),
            running=running,
            open_doors=doors,
        )
        filled = field.occupants(mover)
        while way and way.cells and whoever_fills(way.cells[-1], loadout.size, filled):
            way = Way(way.cells[:-1], way.costs[:-1])
    return way


def gait_for(field: Field, mover: Participant, squares: int) -> Gait:
    """The slowest that is likely to get there."""
    if squares <= usual_squares(mover, "combat") or not may_hurry(mover):
        return "combat"
    is_rough = any(DIFFICULT in row for row in field.board.battle_map.rows or ())
    return "fast" if is_rough or squares <= usual_squares(mover, "fast") else "run"


def move_along(field: Field, mover: Participant, way: Way, gait: Gait | None) -> Decision:
    """A move to the end of a way that `way_for` found, which `to` would find again."""
    to, doors = (cell_of(mover), *way.cells)[-1], bool(field.board.shut) or None
    return Decision("move", mover.id, gait=gait, to=to, open_doors=doors, way=way.cells[:MOST_PATH])


def closing_in(field: Field, mover: Participant, squares: int | None) -> Decision | None:
    way = way_to_foes(field, mover, field.fight.foes(mover), False, squares)
    if way is None or not way.cells:
        return None
    return move_along(field, mover, way, gait_for(field, mover, way.costs[-1]))


def courses(field: Field, mover: Participant, task: Task) -> Iterator[Decision]:
    running, size, way = task.gait == "run", mover.loadout.size, None
    if task.fleeing:
        doors = bool(field.board.shut)
        way = way_for(field, mover, lambda cell: field.board.on_edge(cell, size), running, doors)
    elif mover.loadout.is_able:
        way = way_to_foes(field, mover, field.fight.foes(mover), running)
    if way and way.cells:
        yield move_along(field, mover, way, None)
    yield Decision("move", mover.id, to=cell_of(mover))


def routes_for(field: Field, mover: Participant, squares: int, running: bool = False) -> Routes:
    size, barriers = mover.loadout.size, field.barriers(mover)
    return routes_from(
        field.board, cell_of(mover), squares, size=size, blocked=barriers, running=running
    )


def retreats(field: Field, mover: Participant, task: Task, squares: int) -> Iterator[Decision]:
    size, foes = mover.loadout.size, field.fight.foes(mover)
    chasers = [(cell_of(foe), foe.loadout.size) for foe in foes if foe.loadout.threatens]
    routes, filled = (
        routes_for(field, mover, mover.squares_left, task.gait == "run"),
        field.occupants(mover),
    )

    def room(cell: Cell) -> int:
        return min([distance(cell, at, size, other) for at, other in chasers], default=0)

    here, has_shot = room(cell_of(mover)), places_to_shoot(field, mover, foes, squares)
    for less_room, _, cell in sorted((-room(cell), cost, cell) for cell, cost, _ in routes):
        if -less_room <= here:
            return
        if (
            not whoever_fills(cell, size, filled)
            and has_shot(cell)
            and (way := routes.way_to(cell))
        ):
            yield Decision("move", mover.id, to=cell, way=way.cells)


def provocations(
    field: Field, mover: Participant, routes: Routes
) -> Iterator[tuple[Cell, int, Cell | None, tuple[Participant, ...]]]:
    """Each cell of the routes, with those whom the way there provokes."""
    fight, size = field.fight, mover.loadout.size
    ready = [foe for foe in fight.foes(mover) if has_opportunity(fight, foe, mover)]
    threatened: dict[Cell, list[Participant]] = {}
    provoked: dict[Cell | None, tuple[Participant, ...]] = {None: ()}
    for cell, cost, previous in routes:
        threatened[cell] = here = [foe for foe in ready if field.threatens(foe, cell, size)]
        so_far = provoked[previous]
        left = [foe for foe in threatened[previous] if foe not in here] if previous else []
        provoked[cell] = so_far = (*so_far, *(foe for foe in left if foe not in so_far))
        yield cell, cost, previous, so_far


def destinations(
    field: Field, mover: Participant, task: Task
) -> tuple[list[Destination], list[Destination]]:
    routes = routes_for(field, mover, mover.squares_left, task.gait == "run")
    filled, size = field.occupants(mover), mover.loadout.size
    lists: tuple[list[Destination], list[Destination]] = ([], [])
    for (x, y), cost, previous, provoked in provocations(field, mover, routes):
        before = Point(x=previous[0], y=previous[1]) if previous else None
        cell = Destination(
            x=x, y=y, cost=cost, previous=before, provokes=[foe.id for foe in provoked]
        )
        lists[bool(whoever_fills((x, y), size, filled))].append(cell)
    return lists
