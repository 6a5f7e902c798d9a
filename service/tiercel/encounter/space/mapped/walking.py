"""Going along a path, step by step."""

from typing import NamedTuple

from tiercel.board.cells import Cell
from tiercel.encounter.actions.provocation import openings
from tiercel.encounter.facts import DoorMoved, Moved
from tiercel.encounter.space.mapped.field import Field, cell_of, whoever_fills
from tiercel.encounter.space.mapped.placing import nearest_room
from tiercel.encounter.state import Participant, Question, Task
from tiercel.encounter.tasks.reactions import has_opportunity


class Step(NamedTuple):
    cell: Cell
    cost: int
    doors: tuple[str, ...]
    is_free: bool


def walk(field: Field, task: Task, mover: Participant) -> Question | None:
    """Pauses before each step that provokes, and is run again afterwards."""
    fight = field.fight
    if task.path is None and _can_go_on(mover):
        return Question("destination", mover.id)
    entered: list[Cell] = []
    for step in _steps(field, task, mover) if _can_go_on(mover) else ():
        if step.doors:
            _tell(field, task, mover, entered)
            _open(field, mover, step.doors)
        here = cell_of(mover)
        provoked = [] if task.provoked else field.provoked_by_step(mover, here, step.cell)
        if provoked := [foe for foe in provoked if has_opportunity(fight, foe, mover)]:
            _tell(field, task, mover, entered)
            task.provoked = True
            fight.agenda[:0] = openings(mover, provoked, "ignoring")
            return None
        task.provoked, task.path = False, (task.path or ())[1:]
        task.diagonals += here[0] != step.cell[0] and here[1] != step.cell[1]
        task.to = step.cell if step.is_free else task.to
        _enter(mover, step.cell, entered)
        mover.squares_left -= step.cost
    _come_to_rest(field, task, mover, entered)
    _tell(field, task, mover, entered)
    fight.finish()
    on_edge = field.board.on_edge(cell_of(mover), mover.loadout.size)
    if task.fleeing and on_edge and mover.squares_left > 0 and _can_go_on(mover):
        fight.get_away(mover)
    return None


def _can_go_on(mover: Participant) -> bool:
    """One who is struck down in a move stops, but a stagger is made while down."""
    status = mover.loadout.who.status
    return not (status.immobile or status.prone or (status.down and mover.moved))


def _steps(field: Field, task: Task, mover: Participant) -> list[Step]:
    """As much of the path as is open and can be paid for, up to its last free cell."""
    board, size, running = field.board, mover.loadout.size, task.gait == "run"
    barriers, filled = field.barriers(mover), field.occupants(mover)
    here, left, diagonals = cell_of(mover), mover.squares_left, task.diagonals
    steps: list[Step] = []
    for cell in task.path or ():
        doors = board.doors_crossed(here, cell, size) if task.open_doors else ()
        if doors:
            board, left = (
                board.with_open_doors(board.open_doors | set(doors)),
                left - board.door_cost,
            )
        cost = board.step_cost(here, cell, size, running, diagonals)
        if cost is None or cost > left or whoever_fills(cell, size, barriers):
            break
        steps.append(Step(cell, cost, doors, not whoever_fills(cell, size, filled)))
        diagonals += here[0] != cell[0] and here[1] != cell[1]
        here, left = cell, left - cost
    while steps and not steps[-1].is_free:
        steps.pop()
    return steps


def _open(field: Field, mover: Participant, doors: tuple[str, ...]) -> None:
    mover.squares_left -= field.board.door_cost
    field.fight.cited.add("doors")
    for key in doors:
        field.set_door(key, True)
        field.fight.tell(DoorMoved(mover, key, True))


def _enter(mover: Participant, cell: Cell, entered: list[Cell]) -> None:
    mover.position = cell
    entered.append(cell)
    if mover.trail:
        mover.trail += (cell,)


def _come_to_rest(field: Field, task: Task, mover: Participant, entered: list[Cell]) -> None:
    """One who was stopped while passing through another falls back."""
    size, filled = mover.loadout.size, field.occupants(mover)
    if not entered and whoever_fills(cell_of(mover), size, filled):
        back = task.to if task.to and field.board.can_stand(task.to, size) else cell_of(mover)
        if cell := nearest_room(field.board, back, size, filled):
            _enter(mover, cell, entered)


def _tell(field: Field, task: Task, mover: Participant, entered: list[Cell]) -> None:
    """A stretch that follows its roll at once is told with it."""
    fight, path = field.fight, tuple(entered)
    entered.clear()
    last = fight.log[-1] if fight.log else None
    if (
        last
        and isinstance(last.fact, Moved)
        and last.fact.fighter is mover
        and last.fact.path is None
    ):
        fight.log.pop()
        fight.tell(last.fact._replace(path=path), last.reason)
    elif path:
        fight.tell(Moved(mover, task.gait, task.fleeing, path=path), task.reason)
