"""Strawberry types from pydantic models. An object's value is a dict by wire name."""

from collections.abc import Callable
from enum import Enum, StrEnum
from typing import Any, NewType

import strawberry

from tiercel.core.output import Published
from tiercel.server.contracts.model_fields import Member, Shape, members, summary, type_name
from tiercel.server.graphql.links import Link, links_of

Copper = NewType("Copper", int)


def whole_number(value: Any) -> int:
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise ValueError("Expected a whole number.")


COPPER = strawberry.scalar(
    name="Copper",
    description="A whole number that may pass 32 bits. It is a JSON number, and below 2^53."
    " Have a code generator map it to `number`, or to a 64-bit integer.",
    serialize=whole_number,
    parse_value=whole_number,
)


class _Word(StrEnum):
    """It reaches a pool process as plain text, since a class made here cannot be imported."""

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return str, (self.value,)


class TypeConverter:
    """`follower` makes the resolver of a link."""

    def __init__(self, follower: Callable[[Link], Callable[..., Any]]) -> None:
        self._follower = follower
        self._classes: dict[tuple[type[Published], bool], type] = {}
        self._enums: dict[str, type[Enum]] = {}

    def object(self, model: type[Published], is_input: bool) -> Any:
        if (model, is_input) not in self._classes:
            # Known before its fields are, since links go in circles.
            made = self._classes[model, is_input] = type(type_name(model, is_input), (), {})
            # Without a docstring, `dataclass` spends long on making one up.
            made.__doc__ = summary(model)
            made.__annotations__ = {}
            for member in members(model):
                made.__annotations__[member.attribute] = self.annotation(member, is_input)
                setattr(made, member.attribute, _field(member, is_input))
            for link in () if is_input else links_of(model):
                setattr(made, link.name, self._link_field(link))
            decorate = strawberry.input if is_input else strawberry.type
            decorate(made, description=summary(model))
        return self._classes[model, is_input]

    def annotation(self, member: Member, is_input: bool) -> Any:
        """Null means absent, so an input with a default takes null as well."""
        kind = self._kind(member.shape, is_input)
        return kind | None if (not member.required if is_input else member.shape.nullable) else kind

    def _kind(self, shape: Shape, is_input: bool) -> Any:
        if shape.entry:
            entry = self._kind(shape.entry, is_input)
            return list_of(entry | None if shape.entry.nullable else entry)
        if shape.is_model:
            return self.object(shape.kind, is_input)
        if name := shape.enum_name:
            if name not in self._enums:
                values: Any = _Word(name, {value: value for value in shape.values})  # type: ignore[call-arg]
                description = f"One of {', '.join(shape.values)}. It will never gain a member."
                self._enums[name] = strawberry.enum(values, description=description)
            return self._enums[name]
        return Copper if shape.is_wide else shape.kind

    def _link_field(self, link: Link) -> Any:
        target = self.object(link.target, is_input=False)
        return strawberry.field(
            self._follower(link),
            name=link.name,
            description=link.description,
            graphql_type=list_of(target) if link.is_list else target | None,
        )


def list_of(entry: Any) -> Any:
    return list[entry]


def _field(member: Member, is_input: bool) -> Any:
    if not is_input:
        return strawberry.field(name=member.name, description=member.with_values)
    default: dict[str, Any] = {} if member.required else {"default": strawberry.UNSET}
    return strawberry.field(name=member.name, description=member.with_default, **default)
