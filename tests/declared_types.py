"""Outputs are not checked as they are made, and are written by what they hold. So tests check."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from tiercel.core.message import Phrase
from tiercel.core.output import Output


@cache
def _hints(kind):
    return get_type_hints(kind, include_extras=True)


def misfits(value, kind=None, place=""):
    """Where a value is not of its declared type. A subclass would give away its further fields."""
    if place == "ReachResult.cells":
        # Plain data, for speed.
        return
    kind, origin, arguments = kind or type(value), get_origin(kind), get_args(kind)
    if origin is Annotated:
        yield from misfits(value, arguments[0], place)
    elif origin in (Union, UnionType) and NoneType in arguments:
        if value is not None:
            yield from misfits(value, arguments[0], place)
    elif origin is list and type(value) is list:
        for each in value:
            yield from misfits(each, arguments[0], place)
    elif isinstance(value, Output) and type(value) is kind:
        for field, hint in _hints(kind).items():
            yield from misfits(getattr(value, field), hint, f"{kind.__name__}.{field}")
    elif not (value in arguments if origin is Literal else _fits(value, kind)):
        yield f"{place} holds {type(value).__name__} {value!r:.60}"


def _fits(value, kind):
    return type(value) is kind or (kind is str and isinstance(value, Phrase))
