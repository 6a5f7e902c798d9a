"""What a model's fields hold, in the terms that OpenAPI, JSON Schema and GraphQL share."""

import inspect
import json
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from tiercel.core.model import ClosedEnum, Wide, wire_name
from tiercel.core.output import Published, fields_of


@dataclass(frozen=True)
class Shape:
    """`kind` is a model, list, str, int, float or bool. `marks` are the type's annotations."""

    kind: Any
    marks: tuple[Any, ...] = ()
    nullable: bool = False
    entry: "Shape | None" = None
    values: tuple[Any, ...] = ()

    @property
    def is_model(self) -> bool:
        return issubclass(self.kind, Published)

    @property
    def is_wide(self) -> bool:
        return any(isinstance(mark, Wide) for mark in self.marks)

    @property
    def enum_name(self) -> str | None:
        return next((mark.name for mark in self.marks if isinstance(mark, ClosedEnum)), None)

    @property
    def innermost(self) -> "Shape":
        return self.entry.innermost if self.entry else self


@dataclass(frozen=True)
class Member:
    """One field of a model. `default` is JSON, and None where there is nothing worth telling."""

    attribute: str
    name: str
    shape: Shape
    description: str
    required: bool
    default: Any

    @property
    def with_values(self) -> str:
        """The description, and the values of a vocabulary that may grow."""
        leaf = self.shape.innermost
        if not leaf.values or leaf.enum_name:
            return self.description
        return f"{self.description} Known values: {', '.join(f'`{v}`' for v in leaf.values)}."

    @property
    def with_default(self) -> str:
        default = "" if self.default is None else f" Default: `{json.dumps(self.default)}`."
        return self.with_values + default


def shape_of(annotation: Any, marks: tuple[Any, ...] = (), nullable: bool = False) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner = [m.metadata if isinstance(m, FieldInfo) else [m] for m in arguments[1:]]
        return shape_of(arguments[0], (*(m for each in inner for m in each), *marks), nullable)
    if origin in (Union, UnionType):
        present = [each for each in arguments if each is not NoneType]
        if len(present) == 1:
            return shape_of(present[0], marks, nullable=True)
    elif origin is list or (origin is tuple and arguments[1:] == (...,)):
        return Shape(list, marks, nullable, entry=shape_of(arguments[0]))
    elif origin is Literal:
        return Shape(type(arguments[0]), marks, nullable, values=arguments)
    elif annotation in (str, int, float, bool) or (
        inspect.isclass(annotation) and issubclass(annotation, Published)
    ):
        return Shape(annotation, marks, nullable)
    raise TypeError(f"{annotation} has no form that REST and GraphQL share.")


@cache
def members(model: type[Published]) -> list[Member]:
    return [
        Member(
            attribute,
            wire_name(attribute),
            shape_of(info.annotation, tuple(info.metadata)),
            " ".join((info.description or "").split()),
            info.is_required(),
            _default(info),
        )
        for attribute, info in fields_of(model).items()
    ]


def _default(info: FieldInfo) -> Any:
    default = None if info.is_required() else info.get_default(call_default_factory=True)
    return None if isinstance(default, Published) or default == [] else to_jsonable_python(default)


def summary(model: type[Published]) -> str:
    return inspect.cleandoc(model.__doc__ or "")


def type_name(model: type[Published], is_input: bool) -> str:
    """The same in every schema. A model that travels both ways is two types."""
    return directed(model.__name__, is_input)


def directed(name: str, is_input: bool) -> str:
    return name + ("Input" if is_input and not name.endswith("Input") else "")
