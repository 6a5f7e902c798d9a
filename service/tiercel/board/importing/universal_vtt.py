"""Reading a Universal VTT file, without its picture."""

import io
import json
from typing import Annotated

import msgspec
from pydantic import ConfigDict, Field

from tiercel.board.battle_map import FARTHEST, MOST_DOORS, MOST_LIGHTS, MOST_WALLS
from tiercel.core.documents import parse_json
from tiercel.core.model import Model
from tiercel.core.reading import read_strictly
from tiercel.core.refusal import Grounds, Refusal, refuse

MOST_FILE_BYTES = 64 * 2**20
MOST_GEOMETRY_BYTES = 16 * 2**20
# A point is three, so this is over 130,000 points.
MOST_GEOMETRY_VALUES = 400_000

_WHAT_WE_TAKE = (
    "Only Universal VTT files (.dd2vtt, .uvtt or .df2vtt) with a square grid can be imported."
)
_PIECE = 2**20

# Half of what a map allows, so that taking away the origin stays within it.
_Squares = Annotated[float, Field(ge=-FARTHEST // 2, le=FARTHEST // 2)]


class _VttModel(Model):
    """Exporters add fields of their own, write null for an empty list, and quote numbers."""

    model_config = ConfigDict(alias_generator=None, extra="ignore", strict=False)


class VttPoint(_VttModel):
    x: _Squares
    y: _Squares


_Outline = Annotated[list[VttPoint], Field(fail_fast=True)]
_Outlines = Annotated[list[_Outline], Field(fail_fast=True)]


class VttResolution(_VttModel):
    map_origin: VttPoint | None = None
    map_size: VttPoint


class VttPortal(_VttModel):
    bounds: Annotated[_Outline, Field(min_length=2, max_length=2)]
    closed: bool | None = None


class VttLight(_VttModel):
    position: VttPoint
    range: _Squares


class VttEnvironment(_VttModel):
    ambient_light: str | None = None


class VttFile(_VttModel):
    resolution: VttResolution
    line_of_sight: _Outlines | None = None
    objects_line_of_sight: _Outlines | None = None
    portals: Annotated[list[VttPortal], Field(max_length=MOST_DOORS)] | None = None
    lights: Annotated[list[VttLight], Field(max_length=MOST_LIGHTS)] | None = None
    environment: VttEnvironment | None = None


# Finds where these fields lie in the bytes, and passes over the rest without making anything of it.
_SPANS = msgspec.json.Decoder(
    msgspec.defstruct(
        "VttSpans", [(name, msgspec.Raw, msgspec.Raw(b"null")) for name in VttFile.model_fields]
    )
)


def read_vtt(file: io.BufferedReader) -> VttFile:
    """The file is held once, as bytes. Streaming parsers hold a long string two or three times."""
    try:
        spans = msgspec.structs.asdict(_SPANS.decode(_as_utf8(file)))
    except msgspec.ValidationError:
        raise _other_format("It is not a JSON object.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        cause = str(error).removeprefix("JSON is malformed: ")
        raise _other_format(f"It is not valid JSON: {cause}.", "unreadable") from None
    except UnicodeError:
        raise _other_format("It is not Unicode text.", "unreadable") from None
    if sum(map(len, spans.values())) > MOST_GEOMETRY_BYTES:
        raise _too_much_geometry()
    geometry = msgspec.json.encode(spans)
    if sum(map(geometry.count, (b",", b"[", b"{"))) > MOST_GEOMETRY_VALUES:
        raise _too_much_geometry()
    data = parse_json(geometry)
    if data["resolution"] is None:
        raise _other_format("It has no `resolution`.")
    return read_strictly(VttFile, data)


def _as_utf8(file: io.BufferedReader) -> bytearray:
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), newline="")
    whole = bytearray()
    try:
        while piece := text.read(_PIECE):
            whole += piece.encode()
            if len(whole) > MOST_FILE_BYTES:
                detail = f"A map's file may have {MOST_FILE_BYTES:,} bytes."
                raise refuse("", "too_large", detail, grounds="too_large")
    finally:
        text.detach()
    return whole


def _other_format(cause: str, grounds: Grounds = "invalid") -> Refusal:
    code = "unreadable" if grounds == "unreadable" else "unknown_format"
    return refuse("", code, f"{_WHAT_WE_TAKE} This is not one. {cause}", grounds=grounds)


def _too_much_geometry() -> Refusal:
    detail = f"The file has far more outline than the {MOST_WALLS:,} walls that a map may have."
    return refuse("", "too_large", detail, grounds="too_large")
