"""`sight`: what can be seen from a cell, and by what light."""

from tiercel.board.battle_map import BattleMap, LightLevel, Point
from tiercel.board.cells import distance
from tiercel.board.hindrances import require_standing
from tiercel.board.light import Viewer, Vision, light_of_every_cell, vision_of
from tiercel.board.loading import board_of
from tiercel.board.work import lighting_work, map_work, view_work
from tiercel.character.profile import load_profile
from tiercel.character.sheet import Sheet
from tiercel.core.output import Output
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset


class SightRequest(Request):
    """A viewer on a map."""

    battle_map: BattleMap
    """The map. To count a carried light, add it to `lights`."""
    from_: Point
    """Where the viewer is. For a large creature, this is its top left cell."""
    character: Sheet | None = None
    """The viewer, for its eyes and its size. The default sees as a human does."""

    def work(self) -> int:
        battle_map = self.battle_map
        # A creature's size is in the rules, which are not at hand. Few have over four cells.
        eyes = 4 if self.character and self.character.creature else 1
        views = eyes * view_work(battle_map) + battle_map.width * battle_map.height // 300
        return map_work(battle_map) + lighting_work(battle_map) + views

    def is_costly(self) -> bool:
        return self.work() > 10


class SeenCell(Output):
    """A cell in sight."""

    x: int
    """The column."""
    y: int
    """The row."""
    distance: int
    """Squares from the viewer."""
    light: LightLevel
    """How bright it looks to the viewer."""


class SightResult(Result):
    """What a viewer has in sight."""

    cells: list[SeenCell]
    """Every cell that no wall hides, however dark, nearest first and then row by row."""


def sight(request: SightRequest, rules: Ruleset) -> SightResult:
    """Find every cell in sight of a viewer, with its light as that viewer sees it."""
    board, at = board_of(request.battle_map, rules), (request.from_.x, request.from_.y)
    cited = {"distance", "light", *board.rulings_of_sight}
    vision, size = Vision(), 1
    if request.character:
        profile = load_profile(request.character, rules, cited)
        vision, size = vision_of(profile, cited), profile.size
    require_standing(board, at, size, "/from")
    levels = light_of_every_cell(board, viewer=Viewer(at, size))
    seen, width = board.frame.cells_of(board.seen_from(at, size)), board.width
    cells = [
        SeenCell(x=x, y=y, distance=squares, light=vision.sees(levels[y * width + x], squares))
        for squares, y, x in sorted((distance(at, cell, size), cell[1], cell[0]) for cell in seen)
    ]
    return SightResult(ruleset=rules.ref, rulings=rules.cite(cited), cells=cells)
