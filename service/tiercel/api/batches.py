"""Several calculations in one request."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from pydantic import Field

from tiercel.api.budget import BYTES_PER_WORK, REFUSAL_WORK, Budget, OverBudget
from tiercel.api.estimates import PlannedJob
from tiercel.api.jobs import find_operation
from tiercel.api.operations.operation import Operation
from tiercel.api.problems import as_refusal, problem_json, status_of
from tiercel.core.model import Id, Model

Plan = Callable[[Operation, Any, Budget], Awaitable[PlannedJob]]
Answer = Callable[[PlannedJob, Budget], Awaitable[bytes]]
# A status and a body.
_Outcome = tuple[int, bytes]

BATCH_PATH = "/v1/batch"
MOST_ENTRIES = 200


class BatchEntry(Model):
    """One calculation of a batch."""

    operation: Id
    """The calculation's name, which is its `operationId`."""
    input: Any = None
    """What its own route takes as a body."""


class Batch(Model):
    """Calculations to answer in order."""

    requests: Annotated[list[BatchEntry], Field(max_length=MOST_ENTRIES)]
    """The calculations. They share one work budget."""


async def answer_batch(
    batch: Batch, plan: Plan, answer: Answer, hold: Callable[[int], None]
) -> bytes:
    """Every entry is read and charged before any runs, so a batch that is too costly fails fast.

    `hold` is told of the memory that each result takes.
    """
    budget, index = Budget(), 0
    entries = batch.requests
    jobs: list[PlannedJob | _Outcome] = []
    results: list[bytes] = []
    try:
        for index in range(len(entries)):
            jobs.append(await _planned(entries[index], plan, budget))
            # Other requests get a turn between entries.
            await asyncio.sleep(0)
        for index in range(len(entries)):
            status, body = await _outcome(jobs[index], answer, budget)
            budget.charge(len(body) // BYTES_PER_WORK)
            # Once in the list, and once when that is joined.
            hold(2 * len(body))
            results.append(b'{"status":%d,"body":%s}' % (status, body))
            await asyncio.sleep(0)
    except OverBudget as refusal:
        inside = "/input" if refusal.faults[0].pointer else ""
        raise refusal.after(index, len(entries)).under(f"/requests/{index}{inside}") from None
    return b'{"results":[%s]}' % b",".join(results)


async def _planned(entry: BatchEntry, plan: Plan, budget: Budget) -> PlannedJob | _Outcome:
    try:
        operation = find_operation(entry.operation, "/operation")
        return await plan(operation, {} if entry.input is None else entry.input, budget)
    except OverBudget:
        raise
    except Exception as error:
        budget.charge(REFUSAL_WORK)
        return _refused(error)


async def _outcome(job: PlannedJob | _Outcome, answer: Answer, budget: Budget) -> _Outcome:
    try:
        return (200, await answer(job, budget)) if isinstance(job, PlannedJob) else job
    except OverBudget:
        raise
    except Exception as error:
        return _refused(error)


def _refused(error: Exception) -> _Outcome:
    refusal = as_refusal(error)
    return status_of(refusal), problem_json(refusal)
