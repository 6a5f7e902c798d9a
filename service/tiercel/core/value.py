"""Immutable values for the paths that run thousands of times in a request.

They are made, copied and read several times faster than a NamedTuple, which serves elsewhere.
Copy one, or any other Struct, with `evolve`. mypy lets `dataclasses.replace` pass, but it fails.
"""

from typing import TYPE_CHECKING, dataclass_transform

from msgspec import Struct

# So that mypy checks the names and types of the changes.
if TYPE_CHECKING:
    from dataclasses import replace as evolve
else:
    from msgspec.structs import replace as evolve

__all__ = ["Key", "Value", "evolve"]


@dataclass_transform(frozen_default=True)
class Value(Struct, frozen=True):
    """Equal to another of its class with equal fields."""


class Key(Value, cache_hash=True):
    """One that is looked up again and again."""
