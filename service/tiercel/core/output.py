"""What only the service makes, and the writing of every answer.

An output is a msgspec Struct, which is made and written several times faster than a pydantic
model. Nothing checks its fields at run time. mypy does, and so do the tests for all that they ask.
"""

from contextvars import ContextVar
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, cast, dataclass_transform

import msgspec
import pydantic_core
from pydantic import BaseModel, Field, GetPydanticSchema
from pydantic.fields import FieldInfo
from pydantic_core import core_schema

from tiercel.core.field_docs import GIVEN_DOCS, field_docs
from tiercel.core.message import Phrase, Words
from tiercel.core.model import wire_name
from tiercel.core.voice import Say, english, in_english


class _OutputType(msgspec.StructMeta):
    """A Struct inherits neither `kw_only`, nor fields from two bases. An output does both."""

    def __new__(cls, name: str, bases: Any, body: dict[str, Any], **config: Any) -> Any:
        *others, base = bases
        for other in others:
            base = made_output(other.__name__, base, other.__doc__, fields_of(other))
        return super().__new__(cls, name, (base,), body, kw_only=True, **config)


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Output(
    msgspec.Struct, metaclass=_OutputType, frozen=True, rename=wire_name, omit_defaults=True
):
    """A field at its default is left out, so an optional one defaults to None. Copy by `evolve`."""


# Whatever has a type in the schemas.
Published: TypeAlias = BaseModel | Output

# Of the answer that is being written. pydantic's own context is copied for every text.
_say: ContextVar[Say] = ContextVar("say", default=in_english)
_SAID = core_schema.plain_serializer_function_ser_schema(
    lambda words: _say.get()(words), return_schema=core_schema.str_schema()
)

# What a person reads. It is a message until the result is written, and text on the wire.
if TYPE_CHECKING:
    Wording = Words
else:
    # A fighter's name is one too, in a class that pydantic reads.
    Wording = Annotated[str, GetPydanticSchema(lambda *_: core_schema.any_schema())]
# Marks text that a client sends, but that the service may set to a message.
MAY_BE_WORDING = GetPydanticSchema(lambda kind, make: {**make(kind), "serialization": _SAID})


def to_json(value: Published, say: Say | None = None) -> bytes:
    """The bytes that go on the wire. Null means absent, so it is left out."""
    before = _say.set(say or english().say)
    try:
        return msgspec.json.encode(value, enc_hook=_written)
    finally:
        _say.reset(before)


def _written(value: Any) -> str | msgspec.Raw:
    if isinstance(value, Phrase):
        return _say.get()(value)  # type: ignore[arg-type]
    return msgspec.Raw(pydantic_core.to_json(value, by_alias=True, exclude_none=True))


def to_data(value: Published) -> dict[str, Any]:
    """The same as `to_json`, as plain Python values."""
    data: dict[str, Any] = msgspec.json.decode(to_json(value))
    return data


def fields_of(kind: type[Published]) -> dict[str, FieldInfo]:
    """In pydantic's terms, whichever library the class is of."""
    if issubclass(kind, BaseModel):
        return kind.model_fields
    docs = field_docs(kind)
    return {
        each.name: described(each.type, docs.get(each.name), ... if each.required else None)
        for each in msgspec.structs.fields(kind)
    }


def described(kind: Any, doc: str | None, default: Any = ...) -> FieldInfo:
    return FieldInfo.from_annotated_attribute(kind, Field(default, description=doc))


def made_output(
    name: str, base: type[Output], doc: str, fields: dict[str, FieldInfo]
) -> type[Output]:
    """An output whose fields follow from something else."""
    body = {
        "__module__": base.__module__,
        "__doc__": doc,
        "__annotations__": {field: info.rebuild_annotation() for field, info in fields.items()},
        GIVEN_DOCS: {field: info.description for field, info in fields.items()},
    }
    defaults = {field: info.default for field, info in fields.items() if not info.is_required()}
    return cast(type[Output], _OutputType(name, (base,), body | defaults))
