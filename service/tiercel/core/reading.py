"""Plain data to models: the one place that forgives input, and that words its faults."""

import re
from collections.abc import Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from tiercel.core.documents import Unquoted
from tiercel.core.model import wire_name
from tiercel.core.names import name_key, nearest
from tiercel.core.refusal import MOST_FAULTS, Fault, Refusal, pointer_to, quoted

M = TypeVar("M", bound=BaseModel)

_NUMBER = re.compile(r"[+-]?([0-9]{1,20}\.?[0-9]{0,20}|\.[0-9]{1,20})([eE][+-]?[0-9]{1,2})?")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MOST_FIELDS_NAMED = 20
_TYPE_NAMES = {
    "int_type": "a whole number",
    "float_type": "a number",
    "finite_number": "a finite number",
    "string_type": "text",
    "bool_type": "true or false",
    "list_type": "a list",
    "dict_type": "an object",
}
_LIMITS = {
    "greater_than_equal": ("out_of_range", "Must be at least {ge}."),
    "greater_than": ("out_of_range", "Must be more than {gt}."),
    "less_than_equal": ("out_of_range", "Must be at most {le}."),
    "less_than": ("out_of_range", "Must be less than {lt}."),
    "too_long": ("too_long", "Must have at most {max_length} entries."),
    "too_short": ("too_short", "Must have {min_length} or more entries."),
    "string_too_long": ("too_long", "Must have at most {max_length} characters."),
    "string_too_short": ("too_short", "Must not be empty."),
    "string_pattern_mismatch": ("invalid_value", "Must match the pattern {pattern}."),
    "string_unicode": ("invalid_value", "Must be valid Unicode text."),
    "missing": ("missing_field", "This field is required."),
}


def read(model: type[M], data: Any) -> M:
    """Check data against a model, or raise a Refusal that names every fault.

    Null means absent, and so does `[]` for an optional list that needs entries. A number may be a
    string, an enum may be in any letter case, and a `__typename` is passed over.
    """
    try:
        return _validate(model, data)
    except ValidationError:
        # Left before the second try, so that its errors are not held twice.
        pass
    return read_loosely(model, data)


def read_loosely(model: type[M], data: Any) -> M:
    """`read` without its shortcut for clean JSON, for data that is known to need tidying.

    A model that cares how its input was written gets that as pydantic's validation context.
    """
    return read_strictly(model, _tidy(model, data), as_sent=data)


def read_strictly(model: type[M], data: Any, as_sent: Any = None) -> M:
    """Forgive nothing, for data that the service itself wrote."""
    try:
        return _validate(model, data, as_sent)
    except ValidationError as error:
        details = error.errors(include_url=False)[:MOST_FAULTS]
        # A misspelt field explains the missing one, so it goes first.
        details.sort(key=lambda detail: detail["type"] != "extra_forbidden")
        raise Refusal([_fault(model, detail) for detail in details]) from None


def _validate(model: type[M], data: Any, as_sent: Any = None) -> M:
    validator = model.__pydantic_validator__
    checked: M = validator.validate_python(data, by_alias=True, by_name=False, context=as_sent)
    return checked


def is_type_name(key: str, value: Any) -> bool:
    """GraphQL clients add `__typename` to every object of a result, which may then be sent back."""
    return key == "__typename" and isinstance(value, str)


def bare_type(annotation: Any) -> Any:
    """An annotation without its constraints and its `| None`."""
    origin = get_origin(annotation)
    if origin is Annotated:
        return bare_type(get_args(annotation)[0])
    if origin in (Union, UnionType):
        return bare_type(next(arg for arg in get_args(annotation) if arg is not NoneType))
    return annotation


@cache
def _field_types(model: type[BaseModel]) -> dict[str, Any]:
    return {wire_name(name): bare_type(f.annotation) for name, f in model.model_fields.items()}


@cache
def _never_empty(model: type[BaseModel]) -> set[str]:
    """The optional lists that need entries. Generated clients send `[]` for one that is not set."""
    return {
        wire_name(name)
        for name, field in model.model_fields.items()
        if not field.is_required()
        and get_origin(bare_type(field.annotation)) is list
        and any(getattr(mark, "min_length", 0) for mark in _marks(field.rebuild_annotation()))
    }


def _marks(annotation: Any) -> Iterator[Any]:
    """The constraints that `bare_type` takes off."""
    if get_origin(annotation) in (Annotated, Union, UnionType):
        for each in get_args(annotation):
            yield from each.metadata if isinstance(each, FieldInfo) else [each, *_marks(each)]


def _is_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


@cache
def holds_model(model: type[BaseModel], inner: type[BaseModel]) -> bool:
    """Whether a model is another, or has one among its fields at any depth."""
    kinds: list[Any] = [model]
    for kind in kinds:
        parts = _field_types(kind).values() if _is_model(kind) else map(bare_type, get_args(kind))
        kinds += [each for each in parts if each not in kinds]
    return any(_is_model(kind) and issubclass(kind, inner) for kind in kinds)


def parts_of(
    kind: Any, data: Any, part: type[BaseModel], steps: tuple[int | str, ...] = ()
) -> Iterator[tuple[tuple[int | str, ...], dict[str, Any]]]:
    """Every object in unread data that stands for the model `part`, with the steps to it."""
    if isinstance(data, list) and get_origin(kind) is list:
        entry = bare_type(get_args(kind)[0])
        for index, each in enumerate(data):
            yield from parts_of(entry, each, part, (*steps, index))
    elif isinstance(data, dict) and _is_model(kind) and holds_model(kind, part):
        if issubclass(kind, part):
            yield steps, data
        for key, each in data.items():
            yield from parts_of(_field_types(kind).get(key), each, part, (*steps, key))


def _tidy(kind: Any, value: Any) -> Any:
    if isinstance(value, dict) and _is_model(kind):
        return _tidy_object(kind, value)
    if get_origin(kind) is list:
        entry = bare_type(get_args(kind)[0])
        if isinstance(value, list):
            return [_tidy(entry, each) for each in value]
        return _tidy(entry, value) if entry is int else value
    if isinstance(value, str):
        return _tidy_text(kind, value)
    if kind is int and isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def _tidy_object(model: type[BaseModel], value: dict[str, Any]) -> dict[str, Any]:
    fields, tidied = _field_types(model), {}
    unknown = 0
    for key, each in value.items():
        if key not in fields:
            if is_type_name(key, each):
                continue
            unknown += 1
            if unknown <= MOST_FAULTS:
                tidied[key] = each
        elif each is not None and (each != [] or key not in _never_empty(model)):
            tidied[key] = _tidy(fields[key], each)
    return tidied


def _tidy_text(kind: Any, text: str) -> Any:
    if kind in (int, float) and _NUMBER.fullmatch(digits := text.strip()):
        return int(digits) if digits.lstrip("+-").isdigit() else _tidy(kind, float(digits))
    if kind is bool and isinstance(text, Unquoted):
        return _BOOLEANS.get(text.lower(), text)
    if get_origin(kind) is Literal and len(text) <= 100:
        key = name_key(text).replace("-", "")
        return next((o for o in get_args(kind) if name_key(o).replace("-", "") == key), str(text))
    return str(text)


def _type_at(kind: Any, steps: tuple[int | str, ...]) -> Any:
    for step in steps:
        kind = bare_type(get_args(kind)[0]) if isinstance(step, int) else _field_types(kind)[step]
    return kind


def object_with(fields: list[str]) -> str:
    """What to say is wanted where an object is."""
    named = ", ".join(fields[:_MOST_FIELDS_NAMED])
    others = len(fields) - _MOST_FIELDS_NAMED
    return f"an object with the fields {{{named}{f' and {others} more' * (others > 0)}}}"


def _describe(value: Any) -> str:
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    if isinstance(value, int | float):
        return f"the number {value}" if abs(value) < 1e20 else "a number of that size"
    return "a list" if isinstance(value, list) else "an object"


def _fault(model: type[BaseModel], error: ErrorDetails) -> Fault:
    steps, kind, value = error["loc"], error["type"], error["input"]
    suggestions: list[str] = []
    if kind == "extra_forbidden":
        known = _field_types(_type_at(model, steps[:-1]))
        code, detail = "unknown_field", f"There is no field {quoted(steps[-1])} here."
        suggestions = nearest(str(steps[-1]), list(known))
    elif kind == "literal_error":
        options = get_args(_type_at(model, steps))
        code = "unknown_value" if isinstance(value, str) else "wrong_type"
        detail = f"Expected one of {', '.join(options)}, not {_describe(value)}."
        suggestions = nearest(value, options) if isinstance(value, str) else []
    elif kind == "model_type":
        wanted = object_with(list(_field_types(_type_at(model, steps))))
        code, detail = "wrong_type", f"Expected {wanted}, not {_describe(value)}."
    elif kind in _TYPE_NAMES:
        code, detail = "wrong_type", f"Expected {_TYPE_NAMES[kind]}, not {_describe(value)}."
    elif kind in _LIMITS:
        code, template = _LIMITS[kind]
        detail = template.format(**error.get("ctx", {}))
    else:
        code, detail = "invalid_value", error["msg"].removeprefix("Value error, ")
    return Fault(pointer=pointer_to(*steps), code=code, detail=detail, suggestions=suggestions)
