"""What an operation is."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Any, NamedTuple, get_type_hints

from tiercel.board.battle_map import BattleMap
from tiercel.core.documents import parse_json
from tiercel.core.output import Output
from tiercel.core.reading import holds_model
from tiercel.core.value import evolve
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.doubtful_names import doubtful_names
from tiercel.rulebook.ruleset import Bundle, Ruleset


class Sharing(NamedTuple):
    """The same function in two steps, of which several processes can do the first at once.

    Its request has `dice`, and every share needs the same seed there.
    """

    # From a request, its rules, the share's number and the number of shares.
    play: Callable[[Any, Ruleset, int, int], Any]
    gather: Callable[[Any, Ruleset, list[Any]], Output]


def with_input_warnings(result: Output, request: Request, rules: Ruleset) -> Output:
    """The result, with what looks wrong in the request itself ahead of its own warnings."""
    found = [*request.reading_warnings, *doubtful_names(request, rules)]
    if not found:
        return result
    assert isinstance(result, Result | Bundle)
    return evolve(result, warnings=found + (result.warnings or []))


@dataclass(frozen=True)
class Operation:
    """A pure function from a request and its rules to a result."""

    name: str
    path: str
    run: Callable[[Any, Ruleset], Output]
    sharing: Sharing | None = None

    def answer(self, request: Request, rules: Ruleset) -> Output:
        return with_input_warnings(self.run(request, rules), request, rules)

    @cached_property
    def input(self) -> type[Request]:
        request: type[Request] = get_type_hints(self.run)["request"]
        return request

    @cached_property
    def output(self) -> type[Output]:
        result: type[Output] = get_type_hints(self.run)["return"]
        return result

    @cached_property
    def takes_map(self) -> bool:
        """Whether a request can hold a battle map, and so may be larger than others."""
        return holds_model(self.input, BattleMap)

    @property
    def is_play(self) -> bool:
        """Whether people at a table wait for it, so that it must not queue behind a simulation."""
        return self.path.startswith(("/v1/encounters/", "/v1/maps/", "/v1/movement/"))

    @property
    def rolls(self) -> bool:
        """Whether it rolls dice, so that without a seed each answer is another."""
        return "dice" in self.input.model_fields

    @property
    def description(self) -> str:
        return inspect.getdoc(self.run) or ""

    @property
    def example(self) -> dict[str, Any]:
        """A request that works."""
        example: dict[str, Any] = parse_json(
            files("tiercel").joinpath(f"examples/{self.name}.json").read_bytes()
        )
        return example
