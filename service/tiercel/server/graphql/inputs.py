"""Checking a value against a GraphQL input type, with the codes and pointers that REST gives.

graphql-core's own coercion reports neither, and visits every field that a type has where this
visits those that were sent. Its scalars judge the leaves. Ranges and lengths are the models' job.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

from graphql import (
    GraphQLEnumType,
    GraphQLError,
    GraphQLInputObjectType,
    GraphQLList,
    GraphQLNonNull,
    ListValueNode,
    Node,
    ObjectValueNode,
    Undefined,
    is_required_input_field,
)

from tiercel.core.names import nearest
from tiercel.core.reading import is_type_name, object_with
from tiercel.core.refusal import MOST_FAULTS, Fault, Refusal, pointer_to, quoted

Path = tuple[str | int, ...]

_WANTED = {"String": "text", "Boolean": "true or false", "Float": "a number"}


def coerce(kind: Any, value: Any, path: Path = ()) -> Any:
    """A value as the models read it, or a Refusal. Undefined stands for a variable, and passes."""
    checker = _InputChecker()
    coerced = checker.member(kind, value, path)
    if checker.faults:
        raise Refusal(checker.faults)
    return coerced


def places(node: Node, path: Path) -> Iterator[tuple[Node, Path]]:
    """Every node of a literal, with its path."""
    yield node, path
    if isinstance(node, ObjectValueNode):
        for field in node.fields:
            yield field, (*path, field.name.value)
            yield from places(field.value, (*path, field.name.value))
    elif isinstance(node, ListValueNode):
        for index, entry in enumerate(node.values):
            yield from places(entry, (*path, index))


def start_of(argument: str) -> Path:
    """A calculation's pointers start inside its `input`, as they do inside a REST body."""
    return () if argument == "input" else (argument,)


@cache
def _required(kind: GraphQLInputObjectType) -> list[str]:
    return [name for name, field in kind.fields.items() if is_required_input_field(field)]


class _InputChecker:
    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def member(self, kind: Any, value: Any, path: Path) -> Any:
        if value is not None:
            return self._value(kind, value, path)
        if type(kind) is GraphQLNonNull:
            self._fault(path, "missing_field", "This field is required.")
        return None

    def _value(self, kind: Any, value: Any, path: Path) -> Any:
        if type(kind) is GraphQLNonNull:
            kind = kind.of_type
        elif value is None:
            return None
        if value is Undefined:
            return value
        if type(kind) is GraphQLList:
            if type(value) is not list:
                return [self._value(kind.of_type, value, path)]
            return [self._value(kind.of_type, v, (*path, i)) for i, v in enumerate(value)]
        if isinstance(kind, GraphQLInputObjectType):
            return self._object(kind, value, path)
        if isinstance(kind, GraphQLEnumType):
            if type(value) is not str:
                self._wrong_type(path, f"one of {', '.join(kind.values)}", value)
            elif value not in kind.values:
                detail = f"Expected one of {', '.join(kind.values)}, not {quoted(value)}."
                self._fault(path, "unknown_value", detail, nearest(value, list(kind.values)))
            return value
        try:
            kind.coerce_input_value(value)
        except (GraphQLError, ValueError):
            if kind.name == "Int" and type(value) in (int, float) and value % 1 == 0:
                self._fault(path, "out_of_range", "Must fit in 32 bits.")
            else:
                self._wrong_type(path, _WANTED.get(kind.name, "a whole number"), value)
        return value

    def _object(self, kind: GraphQLInputObjectType, value: Any, path: Path) -> Any:
        if type(value) is not dict:
            return self._wrong_type(path, object_with(list(kind.fields)), value)
        fields = kind.fields
        coerced = {}
        for name, each in value.items():
            if name not in fields:
                if is_type_name(name, each):
                    continue
                detail = f"There is no field {quoted(name)} here."
                self._fault((*path, name), "unknown_field", detail, nearest(name, list(fields)))
            elif each is not None:
                coerced[name] = self._value(fields[name].type, each, (*path, name))
        for name in _required(kind):
            if name not in coerced:
                self.member(fields[name].type, None, (*path, name))
        return coerced

    def _wrong_type(self, path: Path, wanted: str, value: Any) -> None:
        names = {dict: "an object", list: "a list", str: "text", bool: "a boolean"}
        got = "null" if value is None else names.get(type(value), "this number")
        self._fault(path, "wrong_type", f"Expected {wanted}, not {got}.")

    def _fault(self, path: Path, code: str, detail: str, near: list[str] | None = None) -> None:
        fault = Fault(pointer=pointer_to(*path), code=code, detail=detail, suggestions=near or [])
        # A misspelt field explains the missing one, so it goes first.
        unknown = sum(each.code == "unknown_field" for each in self.faults)
        self.faults.insert(unknown if code == "unknown_field" else len(self.faults), fault)
        if len(self.faults) >= MOST_FAULTS:
            raise Refusal(self.faults)
