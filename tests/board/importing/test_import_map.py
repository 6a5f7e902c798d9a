import io
import json
import tracemalloc

import pytest

from tests.board.importing.support import COTTAGE, line, portal, vtt
from tests.board.oracle import wall
from tests.support import RULES, ask, refusal
from tiercel.board.importing.import_map import ImportOptions, import_file, import_map
from tiercel.board.sight import sight
from tiercel.core.output import to_data
from tiercel.core.refusal import Refusal
from tiercel.movement.reach import reach


def imported(file, **options):
    return ask(import_map, file=json.dumps(file), **options)


def from_bytes(raw):
    return to_data(import_file(io.BufferedReader(io.BytesIO(raw)), ImportOptions(), RULES))


def warnings(file):
    return [(each["code"], each["pointer"]) for each in imported(file).get("warnings", ())]


def test_a_cropped_map_is_moved_to_its_origin():
    result = imported(COTTAGE)
    assert "warnings" not in result
    assert result["battleMap"] == {
        "format": 1,
        "width": 6,
        "height": 3,
        "light": "dark",
        "walls": [
            wall(3, 2, 3, 3, blocks="all"),
            wall(3, 3, -1, 3, blocks="all"),
            wall(4.1, 0.1, 4.9, 0.1, blocks="sight", limited=True),
            wall(3, 0, 3, 1, blocks="movement"),
        ],
        "doors": [wall(3, 1, 3, 2, key="door-2", open=False)],
        "lights": [{"x": 0.5, "y": 0.25, "normal": 2, "maximum": 5}],
    }


def test_the_result_is_taken_as_it_is():
    cells = ask(sight, battleMap=imported(COTTAGE)["battleMap"], **{"from": {"x": 0, "y": 0}})
    top_row = [cell["light"] for cell in cells["cells"] if cell["y"] == 0]
    assert top_row == ["lit"] * 3 + ["dim"] * 3


def test_options():
    battle_map = imported(COTTAGE, openPortals="door", objects="all")["battleMap"]
    assert [(d["key"], d["open"]) for d in battle_map["doors"]] == [
        ("door-1", True),
        ("door-2", False),
    ]
    assert [each["blocks"] for each in battle_map["walls"]] == ["all"] * 3
    assert len(imported(COTTAGE, objects="none")["battleMap"]["walls"]) == 3


def test_what_converters_write():
    file = vtt(6.0, 2.999, lights=None, portals=[], image="C:\\maps\\inn.png", software={"a": 1})
    del file["resolution"]["map_origin"]
    result = imported(file)
    assert [result["battleMap"][key] for key in ("width", "height", "light")] == [6, 3, "lit"]
    assert "warnings" not in result
    assert warnings(vtt(6.5)) == [("partial_squares", "/resolution/map_size/x")]


@pytest.mark.parametrize(
    ("color", "light"),
    [
        ("ffffffff", "lit"),
        ("FF808080", "lit"),
        ("ff7f7f7f", "dim"),
        ("#333333", "dim"),
        ("ff323232", "dark"),
        (None, "lit"),
    ],
)
def test_ambient_light(color, light):
    assert imported(vtt(environment={"ambient_light": color}))["battleMap"]["light"] == light


def test_an_unknown_color_is_a_warning():
    assert warnings(vtt(environment={"ambient_light": "dusk"})) == [
        ("unknown_color", "/environment/ambient_light")
    ]


def test_a_door_that_no_step_can_cross():
    def doorway(top, bottom):
        walls = [line((3, 0), (3, top)), line((3, bottom), (3, 3))]
        return vtt(line_of_sight=walls, portals=[portal((3, top), (3, bottom))])

    assert warnings(doorway(1, 2)) == []
    assert warnings(doorway(0.5, 1.5)) == [], "Diagonal steps pass through its middle."
    assert warnings(doorway(1.1, 1.4)) == [("uncrossable_door", "/portals/0")]
    over_a_wall = doorway(1, 2) | {"line_of_sight": [line((3, 0), (3, 3))]}
    assert warnings(over_a_wall) == [("uncrossable_door", "/portals/0")]
    assert warnings(vtt(portals=[portal((9, 1), (9, 2))] * 3)) == [("doors_off_map", "/portals")]


def test_walls_off_the_map_give_way_when_there_are_too_many():
    def zigzag(x):
        return [line(*((x + n % 2, n / 10_000) for n in range(20_002)))]

    assert warnings(vtt(line_of_sight=zigzag(50))) == [("walls_left_out", "/line_of_sight")]
    fault = refusal(import_map, file=json.dumps(vtt(line_of_sight=zigzag(1))))
    assert (fault.code, "20,001 walls" in fault.detail) == ("too_long", True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding(encoding):
    text = json.dumps(COTTAGE | {"name": "Café 🏠"}, indent="\t", ensure_ascii=False)
    assert from_bytes(text.replace("\n", "\r\n").encode(encoding)) == imported(COTTAGE)


@pytest.mark.parametrize(
    "raw",
    [
        b"",
        b"\x89PNG\r\n\x1a\n",
        b"PK\x03\x04",
        b"<map/>",
        b"[1]",
        b'{"name": "A hero", "walls": []}',
        b'{"a":' * 100_000,
        json.dumps(COTTAGE).encode()[:-9],
    ],
    ids=range(8),
)
def test_another_format_is_told_what_we_take(raw):
    with pytest.raises(Refusal, match=r"Universal VTT files \(\.dd2vtt, \.uvtt or \.df2vtt\)"):
        from_bytes(raw)


@pytest.mark.parametrize(
    ("file", "pointer"),
    [
        (vtt(257), "/resolution/map_size/x"),
        (vtt(5, 0), "/resolution/map_size/y"),
        ({"resolution": {}}, "/resolution/map_size"),
        (vtt(line_of_sight=[line((0, 0), (1, "far"))]), "/line_of_sight/0/1/y"),
        (vtt(line_of_sight=[line((0, 0), (1e99, 0))]), "/line_of_sight/0/1/x"),
        (vtt(portals=[portal((1, 1))]), "/portals/0/bounds"),
        (vtt(lights=[{"range": 1}]), "/lights/0/position"),
        (vtt(line_of_sight=[[]] * 300_000), ""),
    ],
)
def test_a_fault_in_the_file_has_its_pointer(file, pointer):
    assert refusal(import_map, file=json.dumps(file)).pointer == "/file" + pointer


@pytest.mark.parametrize("picture", ["AAAA", r"Ab\/c\u002Bd\r\n", "A" * 900 + r"\/"])
def test_the_picture_is_never_held(picture):
    small = imported(COTTAGE)
    text = json.dumps({"image": "PICTURE"} | COTTAGE | {"image": "PICTURE"})
    raw = text.replace("PICTURE", picture * (20_000_000 // len(picture))).encode()
    tracemalloc.start()
    try:
        assert from_bytes(raw) == small
        assert tracemalloc.get_traced_memory()[1] < len(raw) / 10
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("raw", "cause"),
    [(b"", "empty"), (b'{\n// mine\n"grid": 1}', "line 2.*comments"), (b"```json\n{}", "```")],
)
def test_a_slip_of_the_hand_is_named(raw, cause):
    with pytest.raises(Refusal, match=cause):
        from_bytes(raw)


def test_a_name_in_a_windows_code_page_does_no_harm():
    text = json.dumps(COTTAGE | {"name": "Café"}, ensure_ascii=False)
    assert from_bytes(text.encode("cp1252")) == imported(COTTAGE)


def test_an_object_is_a_ring_that_is_seen_into_and_not_past():
    open_ended = line((2, 0), (2, 1), (1, 1), (1, 0))[::-1]
    crate = imported(vtt(4, 1, objects_line_of_sight=[open_ended]))["battleMap"]
    assert crate["walls"][-1] == wall(2, 0, 1, 0, blocks="sight", limited=True)
    cells = ask(sight, battleMap=crate, **{"from": {"x": 0, "y": 0}})["cells"]
    assert [cell["x"] for cell in cells] == [0, 1]


@pytest.mark.parametrize(
    ("light", "more"),
    [
        ({"shadows": True, "intensity": 0.5, "color": "ff000001"}, [{}]),
        ({"shadows": False}, [{"throughWalls": True}]),
        ({"color": "ff000000"}, []),
        ({"intensity": 0}, []),
    ],
)
def test_lights_that_pass_walls_or_give_none(light, more):
    lights = imported(vtt(lights=[{"position": {"x": 1, "y": 1}, "range": 4} | light]))
    plain = {"x": 1, "y": 1, "normal": 2, "maximum": 4}
    assert lights["battleMap"]["lights"] == [plain | each for each in more]


def test_a_portal_of_three_points():
    straight, bent = portal((1, 0), (1, 1), (1, 3)), portal((3, 0), (3, 1), (4, 1))
    assert imported(vtt(portals=[straight, bent]))["battleMap"]["doors"] == [
        wall(1, 0, 1, 3, key="door-1", open=False),
        wall(3, 0, 3, 1, key="door-2", open=False),
        wall(3, 1, 4, 1, key="door-2-2", open=False),
    ]


def cells_reached(file, x, y):
    token = {"system": "dice", "start": {"x": x, "y": y}, "budget": 20, "openDoors": True}
    cells = ask(reach, battleMap=imported(file)["battleMap"], **token)["cells"]
    return sorted((cell["x"], cell["y"]) for cell in cells)


def test_an_origin_of_half_a_square_is_warned_of_and_leaves_room_to_stand():
    passage = vtt(origin=(0.5, 0), line_of_sight=[line((x, 0), (x, 3)) for x in (2, 3)])
    assert warnings(passage) == [("origin_off_grid", "/resolution/map_origin")]
    assert cells_reached(passage, 2, 0) == [(2, 0), (2, 1), (2, 2)]


def test_a_door_in_a_passage_half_a_square_off_the_grid_can_be_crossed():
    walls = [line((x, 0), (x, 3)) for x in (1.5, 2.5)]
    passage = vtt(line_of_sight=walls, portals=[portal((1.5, 1), (2.5, 1))])
    assert warnings(passage) == []
    assert cells_reached(passage, 2, 0) == [(2, 0), (2, 1), (2, 2)]


def test_a_door_on_the_edge_is_a_way_out():
    assert warnings(vtt(portals=[portal((0, 0), (0, 1))])) == []
