"""`reach`: the cells that a token can get to."""

from itertools import chain
from typing import Annotated, Any, Literal

from pydantic import Field

from tiercel.board.battle_map import GAP, ROCK, BattleMap, Point
from tiercel.board.board import Board
from tiercel.board.cells import Cell, footprint
from tiercel.board.hindrances import require_on_map, require_standing
from tiercel.board.loading import board_of, check_rows
from tiercel.board.locomotion import Locomotion
from tiercel.board.routes import routes_from
from tiercel.board.step_grid import Reached, StepGrid
from tiercel.board.work import map_work
from tiercel.core.message import at_cell, msg
from tiercel.core.model import ClosedEnum, many
from tiercel.core.output import Output
from tiercel.core.refusal import refuse
from tiercel.core.warning import ResultWarning
from tiercel.movement.dice_move import Gait
from tiercel.movement.slot_paths import SlotSearch
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset

MOST_PLAIN_SIDE = 200
MOST_TOKEN_CELLS = 5_000
MOST_SIZE = 10

Row = Annotated[str, Field(min_length=1, max_length=MOST_PLAIN_SIDE)]


class ReachRequest(Request):
    """A token on a map."""

    system: Annotated[Literal["dice", "slots"], ClosedEnum("MovementSystem")]
    """The movement system."""
    map: Annotated[list[Row], Field(min_length=1, max_length=MOST_PLAIN_SIDE)] | None = None
    """Rows of equal length: `.` open, `#` wall, `~` difficult or hazardous, `_` a gap, `w` deep
    water, `^` a climb."""
    battle_map: BattleMap | None = None
    """A map with thin walls and doors, in place of `map`."""
    start: Point
    """Where the token is. For a large one, this is its top left cell."""
    budget: Annotated[int, Field(ge=0, le=1_000_000)]
    """Squares of movement for `dice`, and Action Slots for `slots`."""
    gait: Gait = "combat"
    """For `dice`. A run cannot enter difficult ground."""
    momentum: bool = False
    """For `slots`, whether the token starts with Momentum."""
    size: Annotated[int, Field(ge=1, le=MOST_SIZE)] = 1
    """The side of the square that the token fills, in cells."""
    occupied: list[Point] = many(MOST_TOKEN_CELLS)
    """Cells that the token can neither enter nor jump over, such as those of its foes."""
    allies: list[Point] = many(MOST_TOKEN_CELLS)
    """Cells that it can pass through but not stop in: those of allies and of the helpless."""

    open_doors: bool = False
    """For `dice`, whether the token opens shut doors on its way, and pays for them. It opens
    none that is locked or secret."""
    flies: bool = False
    """Whether gaps, water, climbs and difficult ground are all open ground to the token."""
    swims: bool = False
    """Whether water is open ground to it."""

    def work(self) -> int:
        tokens = (len(self.occupied) + len(self.allies)) * self.size**2 // 2000
        within_budget = (6 * self.budget + 1) ** 2
        if self.battle_map:
            cells = min(self.battle_map.width * self.battle_map.height, within_budget)
            return map_work(self.battle_map) + tokens + cells // 150
        cells = min(len(self.map) * len(self.map[0]), within_budget) if self.map else 0
        return 1 + tokens + cells // 150

    def is_costly(self) -> bool:
        return self.work() > 10


class ReachedCell(Output):
    """A cell within the budget."""

    x: int
    """The column."""
    y: int
    """The row."""
    cost: int
    """The least squares or slots that get there."""
    previous: Point | None = None
    """The cell before it on such a way, two cells off after a jump. The start has none."""
    passing_only: bool | None = None
    """True where one of `allies` keeps the token from stopping. Otherwise it is left out."""


class ReachResult(Result):
    """Where a token can get to."""

    cells: list[ReachedCell]
    """Every cell within the budget, the start included, cheapest first."""


def reach(request: ReachRequest, rules: Ruleset) -> ReachResult:
    """Find every cell that a token can get to, with its least cost and the way there."""
    board, start, size = _board(request, rules), (request.start.x, request.start.y), request.size
    board = board.going(Locomotion(request.flies, request.swims))
    require_standing(board, start, size, "/start")
    warnings: list[ResultWarning] = []
    blocked = _other_tokens(request, "occupied", board, warnings)
    allies = _other_tokens(request, "allies", board, warnings)
    reached = _search(request, board, blocked)
    cited = {"diagonals", "map-ground"}
    cited |= {"move-total"} if request.system == "dice" else {"momentum", "jump"}
    if request.battle_map or blocked or allies or rules.settings.alternate_diagonals:
        cited.add("map-steps")
    if request.flies or request.swims:
        cited.add("flying")
    if size > 1:
        cited.add("distance")
    cells = _cells(board.step_grid(size), reached, allies)
    return ReachResult(
        ruleset=rules.ref, rulings=rules.cite(cited), warnings=warnings or None, cells=cells
    )


def _search(request: ReachRequest, board: Board, blocked: set[Cell]) -> Reached:
    start = request.start.x, request.start.y
    if request.system == "dice":
        if request.momentum:
            raise refuse("/momentum", "invalid_value", "Only the slot system has Momentum.")
        return routes_from(
            board,
            start,
            request.budget,
            size=request.size,
            blocked=blocked,
            running=request.gait == "run",
            open_doors=request.open_doors,
            unopenable=board.locked_doors | board.secret_doors,
        ).reached
    if request.gait != "combat":
        raise refuse("/gait", "invalid_value", "Only the dice system has gaits.")
    if request.open_doors:
        raise refuse("/openDoors", "invalid_value", "Only the dice system has a cost for doors.")
    search = SlotSearch(board, request.size, blocked)
    return search.run(start, request.momentum, request.budget)


def _cells(grid: StepGrid, reached: Reached, allies: set[Cell]) -> list[Any]:
    """As dicts by wire name. A `Point` for each would take far longer than finding the cells."""
    (places, costs, previous), stride = reached, grid.stride
    xs = list(range(-1, stride - 1)) * (grid.height + 2)
    ys = list(chain.from_iterable([y] * stride for y in range(-1, grid.height + 1)))
    cells: list[dict[str, Any]] = [
        {
            "x": xs[place],
            "y": ys[place],
            "cost": cost,
            "previous": {"x": xs[before := previous[place]], "y": ys[before]},
        }
        for place, cost in zip(places, costs, strict=True)
    ]
    del cells[0]["previous"]
    if shared := set(grid.places_over(allies)):
        for place, cell in zip(places, cells, strict=True):
            if place in shared:
                cell["passingOnly"] = True
    return cells


def _board(request: ReachRequest, rules: Ruleset) -> Board:
    rows, x, y = request.map, request.start.x, request.start.y
    if request.battle_map:
        if rows:
            raise refuse("/battleMap", "invalid_value", "Give `map` or `battleMap`, but not both.")
        return board_of(request.battle_map, rules)
    if not rows:
        raise refuse("/map", "missing_field", "Give `map` or `battleMap`.")
    check_rows(rows, "/map")
    start, width = {"row": y, "column": x}, len(rows[0])
    if y >= len(rows) or x >= width:
        detail = msg("start_is_off_map", height=len(rows), width=width, **start)
        raise refuse("/start", "out_of_range", detail)
    if rows[y][x] == ROCK or (rows[y][x] == GAP and not request.flies):
        inside = "wall" if rows[y][x] == ROCK else "gap"
        raise refuse("/start", "invalid_value", msg("start_has_no_floor", kind=inside, **start))
    return board_of(BattleMap(width=width, height=len(rows), rows=rows), rules)


def _other_tokens(
    request: ReachRequest, field: str, board: Board, warnings: list[ResultWarning]
) -> set[Cell]:
    """A client may well list every token, so the mover's own cells are let go with a warning."""
    own = set(footprint((request.start.x, request.start.y), request.size))
    unwarned, cells = True, set()
    for index, point in enumerate(getattr(request, field)):
        cell, pointer = (point.x, point.y), f"/{field}/{index}"
        require_on_map(board, cell, pointer)
        if cell not in own:
            cells.add(cell)
        elif unwarned:
            detail = msg("warn_token_on_itself", cell=at_cell(cell))
            warnings.append(ResultWarning(code="own_cell", pointer=pointer, detail=detail))
            unwarned = False
    return cells
