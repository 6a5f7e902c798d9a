"""`tiercel run`."""

from pathlib import Path
from typing import Any

import click

from tiercel.api.operations import OPERATIONS
from tiercel.api.operations.operation import Operation
from tiercel.cli import surroundings
from tiercel.core.model import Output, to_json
from tiercel.core.refusal import Refusal
from tiercel.rulebook.library import Library
from tiercel.web.batch import find_operation
from tiercel.web.budget import Budget
from tiercel.web.calculator import calculate, prepare
from tiercel.web.problems import problem_json


def answer(operation: Operation, data: Any, library: Library) -> Output:
    """Under the same work budget as a request, so that the answers are the same."""
    job = prepare(operation, data)
    budget = Budget()
    budget.charge(budget.work_of(job.request))
    return calculate(job, library)


def run_operation(name: str, path: Path) -> int:
    try:
        operation = find_operation(name, "")
    except Refusal as refusal:
        hint = surroundings.guess(refusal.faults[0].suggestions)
        known = ", ".join(OPERATIONS)
        raise click.UsageError(f"{refusal.detail}{hint}\nThe operations are {known}.") from None
    library = surroundings.library_or_exit(surroundings.settings_or_exit())
    try:
        result = answer(operation, surroundings.read_document(path), library)
    except Refusal as refusal:
        surroundings.print_json(problem_json(refusal))
        surroundings.complain(surroundings.label(path), refusal)
        return surroundings.exit_code(refusal)
    surroundings.print_json(to_json(result))
    return surroundings.FINE
