"""Several calculations in one request."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from pydantic import Field

from tiercel.api.budget import BYTES_PER_WORK, REFUSAL_WORK, Budget
from tiercel.api.jobs import Job, find_operation, prepare
from tiercel.api.problems import as_refusal, problem_json, status_of
from tiercel.core.model import Id, Model
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal

Answer = Callable[[Job], Awaitable[bytes]]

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


async def answer_batch(data: Any, answer: Answer) -> bytes:
    """Every entry is read and charged before any runs, so a batch that is too costly fails fast."""
    budget = Budget()
    jobs: list[Job | Refusal] = []
    for index, entry in enumerate(read(Batch, data).requests):
        work = REFUSAL_WORK
        try:
            operation = find_operation(entry.operation, "/operation")
            job = prepare(operation, {} if entry.input is None else entry.input)
            work = budget.work_of(job.request)
            jobs.append(job)
        except Exception as error:
            jobs.append(as_refusal(error))
        budget.charge(work, f"/requests/{index}")
        await asyncio.sleep(0)
    results = []
    for index, each in enumerate(jobs):
        status, body = await _outcome(each, answer)
        budget.charge(len(body) // BYTES_PER_WORK, f"/requests/{index}")
        results.append(b'{"status":%d,"body":%s}' % (status, body))
        # Other requests get a turn between entries.
        await asyncio.sleep(0)
    return b'{"results":[%s]}' % b",".join(results)


async def _outcome(job: Job | Refusal, answer: Answer) -> tuple[int, bytes]:
    if isinstance(job, Refusal):
        return status_of(job), problem_json(job)
    try:
        return 200, await answer(job)
    except Exception as error:
        refusal = as_refusal(error)
        return status_of(refusal), problem_json(refusal)
