import pytest

from tests.board.oracle import wall
from tests.support import ask, refusal, sheet
from tiercel.board.lighting import map_lighting
from tiercel.board.sight import SeenCell, sight
from tiercel.core.output import to_data


def look(battle_map, x=0, y=0, **fields):
    return ask(sight, battleMap=battle_map, **{"from": {"x": x, "y": y}}, **fields)


def corridor(light="dark", item=None, **fields):
    """The first letter of each cell's light, with `-` for dark."""
    lights = [{"x": 0.5, "y": 0.5, "item": item}] if item else []
    cells = look({"width": 24, "height": 1, "light": light, "lights": lights}, **fields)["cells"]
    return "".join(cell["light"].replace("dark", "-")[0] for cell in cells)


@pytest.mark.parametrize(
    ("item", "normal", "maximum"),
    [("match", 1, 3), ("candle", 3, 8), ("lamp", 3, 8), ("torch", 6, 18), ("lantern", 8, 20)],
)
def test_the_books_lights(item, normal, maximum):
    assert corridor(item=item) == ("l" * (normal + 1) + "d" * (maximum - normal)).ljust(24, "-")


def test_night_vision_needs_some_light_and_dark_vision_has_a_range():
    assert corridor(item="candle", character=sheet(race="elf")) == "l" * 9 + "-" * 15
    assert corridor(character=sheet(race="dwarf")) == "l" * 13 + "-" * 11
    assert corridor("dim", character=sheet(race="dwarf")) == "l" * 13 + "d" * 11


def test_nothing_makes_daylight_less():
    field = {"width": 2, "height": 1, "light": "daylight"}
    cells = look(field, character=sheet(race="dwarf"))["cells"]
    assert [cell["light"] for cell in cells] == ["daylight"] * 2


def test_all_is_dark_to_the_blind():
    rules = {"flaws": [{"id": "bad-eyesight", "conditions": ["blind"]}]}
    blind = sheet(flaws=[{"id": "bad-eyesight"}])
    assert corridor("lit", character=blind, houseRules=rules) == "-" * 24


def test_vision_is_cited_only_where_a_trait_gives_it():
    cave = {"width": 1, "height": 1}
    assert "vision" in look(cave, character=sheet(race="elf"))["rulings"]
    assert "vision" not in look(cave)["rulings"]


def test_cells_come_nearest_first_and_then_by_row_in_the_published_form():
    cells = look({"width": 4, "height": 2}, x=1)["cells"]
    order = [(1, 0), (0, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 0), (3, 1)]
    assert [(cell["x"], cell["y"]) for cell in cells] == order
    assert [cell["distance"] for cell in cells] == [0, 1, 1, 1, 1, 1, 2, 2]
    assert [to_data(SeenCell(**cell)) for cell in cells] == cells


def test_a_window_and_an_open_door_are_seen_through_but_not_a_curtain():
    walls = [wall(1, 0, 1, 1, blocks="movement"), wall(3, 0, 3, 1, blocks="sight")]
    doors = [wall(2, 0, 2, 1, key="d", open=True)]
    assert len(look({"width": 5, "height": 1, "walls": walls, "doors": doors})["cells"]) == 3


def test_a_large_creature_sees_from_any_of_its_cells():
    rules = {"creatures": [{"id": "troll", "name": "Troll", "size": 2}]}
    hall = {"width": 4, "height": 2, "walls": [wall(2, 0, 2, 1.25)]}
    cells = look(hall, character={"creature": "troll"}, houseRules=rules)["cells"]
    beyond = {(cell["x"], cell["y"]): cell["distance"] for cell in cells if cell["x"] > 1}
    assert beyond == {(2, 1): 1, (3, 1): 2}


@pytest.mark.parametrize(
    ("x", "wall_x", "more", "row"),
    [
        (3.1, 3.3, {}, "dLL...."),
        (3.4, 3.3, {}, "...LLLd"),
        (3, 3, {}, "...LLLd"),
        (3.8, 3.8, {}, "dLLL..."),
        (3.1, 3.3, {"throughWalls": True}, "dLLLLLd"),
    ],
)
def test_a_lamp_stays_on_its_side_of_a_wall(x, wall_x, more, row):
    hall = {"width": 7, "height": 1, "light": "dark", "walls": [wall(wall_x, 0, wall_x, 1)]}
    lamp = {"x": x, "y": 0.5, "normal": 2, "maximum": 3} | more
    assert ask(map_lighting, battleMap=hall | {"lights": [lamp]})["lighting"] == [row]


def test_a_match_shows_only_within_its_spotting_distance():
    def by_the_match(x):
        lights = [{"x": 0.5, "y": 0.5, "item": "match"}]
        cells = look({"width": 9, "height": 1, "light": "dark", "lights": lights}, x)["cells"]
        return next(cell["light"] for cell in cells if cell["x"] == 1)

    assert [by_the_match(6), by_the_match(7)] == ["lit", "dark"]


def test_a_viewer_must_stand_on_the_map():
    fault = refusal(sight, battleMap={"width": 2, "height": 2}, **{"from": {"x": 2, "y": 0}})
    assert (fault.pointer, fault.code) == ("/from", "out_of_range")
