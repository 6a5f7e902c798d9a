"""Base classes and field types of everything that a client sends.

Models are strict, so that clean input is checked without running any Python. What we forgive is
all in `reading`.
"""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, create_model
from pydantic.alias_generators import to_camel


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


def many(most: int) -> Any:
    """An optional list of at most this length."""
    return Field(default_factory=list, max_length=most)


def shared(default: Model) -> Any:
    """A default that is not copied for each request, which frozen models make safe."""
    return Field(default_factory=lambda: default)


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
