import pytest

from tests.board.oracle import wall
from tests.support import ask, refusal
from tiercel.board.sight import SightRequest, sight
from tiercel.core.reading import read

CORNER = {"from": {"x": 0, "y": 0}}


def lamp(**fields):
    return {"lights": [{"x": 1, "y": 1, **fields}]}


@pytest.mark.parametrize(
    ("change", "pointer", "code"),
    [
        ({"format": 2}, "/format", "newer_format"),
        ({"format": 0}, "/format", "invalid_value"),
        ({"width": 257}, "/width", "out_of_range"),
        ({"height": 0}, "/height", "out_of_range"),
        ({"rows": ["..", ".."]}, "/rows/0", "invalid_value"),
        ({"rows": ["...", ".."]}, "/rows/1", "invalid_value"),
        ({"rows": ["...", ".é."]}, "/rows/1", "invalid_value"),
        ({"light": "gloomy"}, "/light", "unknown_value"),
        ({"walls": [wall(0, 0, 1e300, 0)]}, "/walls/0/x2", "out_of_range"),
        ({"walls": [wall(0, 0, 1, 1, blocks="arrows")]}, "/walls/0/blocks", "unknown_value"),
        ({"walls": [wall(9, 9, 9, 9)] * 20_001}, "/walls", "too_long"),
        ({"doors": [wall(1, 0, 1, 1, key="d")] * 2}, "/doors/1/key", "duplicate"),
        (lamp(), "/lights/0/normal", "missing_field"),
        (lamp(item="torhc"), "/lights/0/item", "unknown_id"),
        (lamp(item="club"), "/lights/0/item", "invalid_value"),
        (lamp(item="torch", maximum=2), "/lights/0/maximum", "invalid_value"),
        (lamp(normal=3, maximum=2), "/lights/0/maximum", "out_of_range"),
    ],
)
def test_a_bad_map_is_refused_at_its_pointer(change, pointer, code):
    fault = refusal(sight, battleMap={"width": 3, "height": 2} | change, **CORNER)
    assert (fault.pointer, fault.code) == ("/battleMap" + pointer, code)


def test_walls_of_no_length_repeated_or_far_outside_are_ordinary():
    far = 1_000_000
    walls = [wall(0.2, 0.2, 0.2, 0.2), wall(-far, -far, far, -far), *[wall(2, -far, 2, far)] * 2]
    battle_map = {"width": 3, "height": 1, "walls": walls, "light": "dark"}
    cells = ask(sight, battleMap=battle_map | lamp(x=-far, y=far, normal=9), **CORNER)["cells"]
    assert [(cell["x"], cell["light"]) for cell in cells] == [(0, "dark"), (1, "dark")]


def test_house_rules_for_a_light_are_not_answered_from_the_last_board():
    cave = {"width": 6, "height": 1, "light": "dark"} | lamp(x=0, y=0, item="candle")
    light = {"normal": 1, "maximum": 2, "spotting": 3, "seconds": 60}
    for rules, lit in ((None, 4), ({"items": [{"id": "candle", "light": light}]}, 2)):
        cells = ask(sight, battleMap=cave, houseRules=rules, **CORNER)["cells"]
        assert sum(cell["light"] == "lit" for cell in cells) == lit


def test_the_largest_map_is_within_the_work_budget():
    walls = [wall(0, n / 80, 256, 256 - n / 80) for n in range(20_000)]
    largest = {"width": 256, "height": 256, "walls": walls, "light": "dark"}
    largest["lights"] = [{"x": n, "y": n, "item": "torch"} for n in range(100)]
    assert 1000 < read(SightRequest, {"battleMap": largest, **CORNER}).work() < 20_000
