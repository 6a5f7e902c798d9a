"""A calculation from its name and input to its result."""

from dataclasses import dataclass
from typing import Any

from tiercel.api.budget import Budget
from tiercel.api.estimates import estimate
from tiercel.api.operations import OPERATIONS
from tiercel.api.operations.operation import Operation, with_input_warnings
from tiercel.api.speaking import answer_json, in_its_language
from tiercel.core.names import name_key, nearest
from tiercel.core.output import Output
from tiercel.core.reading import read
from tiercel.core.refusal import quoted, refuse
from tiercel.dice.rolls import DiceSource
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.library import Library
from tiercel.rulebook.ruleset import Ruleset


@dataclass(slots=True)
class Job:
    """A calculation whose input has been read. `data` is that input as it came."""

    operation: Operation
    data: Any
    request: Request

    def run(self, library: Library) -> bytes:
        return answer_json(self.operation.answer, self.request, library)

    def play_share(self, library: Library, share: int, shares: int) -> Any:
        def play(request: Request, rules: Ruleset) -> Any:
            assert self.operation.sharing
            return self.operation.sharing.play(request, rules, share, shares)

        return in_its_language(play, self.request, library)[0]

    def gather(self, library: Library, shares: list[Any]) -> bytes:
        def gather(request: Request, rules: Ruleset) -> Output:
            assert self.operation.sharing
            result = self.operation.sharing.gather(request, rules, shares)
            return with_input_warnings(result, request, rules)

        return answer_json(gather, self.request, library)


def seeded(request: Any, spare_seed: str | None) -> Any:
    """Work that is done in parts, or done again, needs the same dice each time."""
    if spare_seed is None or (request.dice and request.dice.seed):
        return request
    dice = (request.dice or DiceSource()).model_copy(update={"seed": spare_seed})
    return request.model_copy(update={"dice": dice})


def find_operation(name: str, pointer: str) -> Operation:
    """An operation by name, in any letter case and with or without separators."""
    key = name_key(name).replace("-", "")
    for operation in OPERATIONS.values():
        if operation.name.lower() == key:
            return operation
    detail = f"There is no operation {quoted(name)}."
    raise refuse(pointer, "unknown_id", detail, nearest(name, list(OPERATIONS)))


def prepare(operation: Operation, data: Any) -> Job:
    return Job(operation, data, read(operation.input, data))


def prepare_alone(operation: Operation, data: Any, library: Library) -> Job:
    """A job that has a request's whole work budget to itself."""
    job = prepare(operation, data)
    Budget().charge_estimate(estimate(operation, job.request, library))
    return job
