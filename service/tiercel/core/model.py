"""Base classes and field types of everything that is sent or answered.

Models are strict, so that clean input is checked without running any Python. What we forgive is
all in `reading`.
"""

from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AliasGenerator, BaseModel, ConfigDict, Field, GetPydanticSchema, create_model
from pydantic.alias_generators import to_camel
from pydantic_core import core_schema

from tiercel.core.message import Words
from tiercel.core.voice import Say, english, in_english


@cache
def wire_name(field: str) -> str:
    """`fortune_spent` travels as `fortuneSpent`, and `class_` as `class`."""
    return to_camel(field.rstrip("_"))


class Model(BaseModel):
    """Something a client sends. A result may hand it back."""

    model_config = ConfigDict(
        alias_generator=wire_name,
        validate_by_name=True,
        serialize_by_alias=True,
        extra="forbid",
        strict=True,
        frozen=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
    )


class Kept(Model):
    """Something that users store, so what one release took, every later one must."""


class Output(BaseModel):
    """Something only the service makes."""

    model_config = ConfigDict(
        alias_generator=AliasGenerator(serialization_alias=wire_name),
        serialize_by_alias=True,
        frozen=True,
        use_attribute_docstrings=True,
    )


@dataclass(frozen=True)
class ClosedEnum:
    """Marks a Literal that will never gain a member, and names its enum in the schemas.

    A Literal without this mark is published as a string with documented values.
    """

    name: str


@dataclass(frozen=True)
class Wide:
    """Marks an integer that may pass GraphQL's 32 bits."""


Id = Annotated[str, Field(min_length=1, max_length=100)]
Name = Annotated[str, Field(min_length=1, max_length=200)]
Text = Annotated[str, Field(max_length=10_000)]


# Of the answer that is being written. pydantic's own context is copied for every text.
_say: ContextVar[Say] = ContextVar("say", default=in_english)


def _said(words: Words) -> str:
    return _say.get()(words)


_SAID = core_schema.plain_serializer_function_ser_schema(
    _said, return_schema=core_schema.str_schema()
)

# What a person reads. It is a message until the result is written, and text on the wire.
if TYPE_CHECKING:
    Wording = Words
else:
    Wording = Annotated[
        str, GetPydanticSchema(lambda *_: core_schema.any_schema(serialization=_SAID))
    ]
# Marks text that a client sends, but that the service may set to a message.
MAY_BE_WORDING = GetPydanticSchema(lambda kind, make: {**make(kind), "serialization": _SAID})


def many(most: int) -> Any:
    """An optional list of at most this length."""
    return Field(default_factory=list, max_length=most)


def shared(default: Model) -> Any:
    """A default that is not copied for each request, which frozen models make safe."""
    return Field(default_factory=lambda: default)


def to_json(model: BaseModel, say: Say | None = None) -> bytes:
    """The bytes that go on the wire. Null means absent, so it is left out."""
    before = _say.set(say or english().say)
    try:
        return model.__pydantic_serializer__.to_json(model, by_alias=True, exclude_none=True)
    finally:
        _say.reset(before)


def to_data(model: BaseModel) -> dict[str, Any]:
    """The same as `to_json`, as plain Python values."""
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)


def made_model(name: str, base: type[BaseModel], doc: str, fields: dict[str, Any]) -> Any:
    """A model whose fields follow from other models."""
    # There is no source to read docstrings from, and looking for it slows start-up.
    config = {"use_attribute_docstrings": False}
    return create_model(
        name,
        __base__=base,
        __doc__=doc,
        __module__=base.__module__,
        __cls_kwargs__=config,
        **fields,
    )
