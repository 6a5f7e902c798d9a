"""The encounter string: `tiercel-encounter.<format>.<base64url of zlib of JSON>`."""

import base64
import binascii
import re
import zlib

from tiercel.core.documents import parse_json
from tiercel.core.reading import read_strictly
from tiercel.core.refusal import Refusal, refuse
from tiercel.encounter.stored.format_1 import MOST_TASKS, SavedEncounter

FORMAT = 1
MOST_CHARACTERS = 400_000

_MOST_BYTES = 1_000_000
_MOST_VALUES = 50_000
# A fight's own bookkeeping fits in the rest of each limit, so one that could start can finish.
_SHARE_AT_START = 0.75
_PREFIX = "tiercel-encounter"
_LAYOUT = re.compile(rf"{_PREFIX}\.([0-9]{{1,6}})\.(.*)", re.DOTALL)


def encode(saved: SavedEncounter, grown_at: str | None = None) -> str:
    """`grown_at` points at the input that made the encounter larger, if any did."""
    raw = saved.__pydantic_serializer__.to_json(saved, by_alias=True, exclude_defaults=True)
    text = f"{_PREFIX}.{FORMAT}.{base64.urlsafe_b64encode(zlib.compress(raw)).decode()}"
    full = max(_fullness(raw), len(text) / MOST_CHARACTERS) > _SHARE_AT_START
    if grown_at is not None and (full or len(saved.agenda) > MOST_TASKS // 2):
        detail = "The encounter would be too large to hand back. Leave out notes and meta."
        raise refuse(grown_at, "too_large", detail)
    return text


def _fullness(raw: bytes) -> float:
    """The share of the limits used. A short string can inflate to a great many values."""
    return max(len(raw) / _MOST_BYTES, raw.count(b",") / _MOST_VALUES)


def damaged(cause: str) -> Refusal:
    return refuse("/encounter", "damaged_encounter", f"The encounter string is damaged: {cause}")


def decode(text: str) -> SavedEncounter:
    layout = _LAYOUT.fullmatch(text.strip())
    if layout is None or int(layout[1]) < 1:
        raise damaged(f"it does not start with {_PREFIX} and a format number.")
    if int(layout[1]) > FORMAT:
        detail = (
            f"This encounter has format {layout[1]}, from a newer release. This one reads {FORMAT}."
        )
        raise refuse("/encounter", "newer_format", detail)
    raw = _inflate(layout[2])
    try:
        saved = read_strictly(SavedEncounter, parse_json(raw))
    except Refusal as refusal:
        raise damaged(refusal.detail) from None
    ids = [seat.fighter.id for seat in saved.seats]
    dealt_to = [entry.id for entry in saved.order]
    if len(set(ids)) < len(ids) or len(set(dealt_to) & set(ids)) < len(dealt_to):
        raise damaged("its fighters and its order do not match.")
    if (question := saved.question) and not (
        question.fighter in ids and (saved.agenda or question.kind == "wait")
    ):
        raise damaged("it waits for something that is not under way.")
    if saved.agenda and saved.question and saved.agenda[0].fighter not in ids:
        raise damaged("it waits for someone who is not in it.")
    return saved


def _inflate(body: str) -> bytes:
    inflater = zlib.decompressobj()
    try:
        raw = inflater.decompress(base64.b64decode(body, b"-_", validate=True), _MOST_BYTES + 1)
    except (binascii.Error, ValueError, zlib.error):
        raise damaged("it was changed or cut short.") from None
    if _fullness(raw) > 1:
        detail = f"An encounter may hold {_MOST_BYTES:,} bytes and {_MOST_VALUES:,} values."
        raise refuse("/encounter", "too_large", detail)
    if not inflater.eof or inflater.unused_data:
        raise damaged("it was cut short, or has something after its end.")
    return raw
