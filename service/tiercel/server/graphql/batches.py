"""A list of operations in one request, as Apollo's batching sends it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from tiercel.api.batches import MOST_ENTRIES
from tiercel.api.problems import as_refusal, status_of
from tiercel.core.refusal import refuse
from tiercel.server.graphql.context import QueryContext, Turnstile
from tiercel.server.graphql.errors import Rejected, error_of, failure_of

Body = dict[str, Any]
Execute = Callable[[Any], Awaitable[Body]]


async def answer_batch(
    entries: list[Any], context: QueryContext, execute: Execute
) -> tuple[int, list[Body]]:
    """A status, and a response for each entry. Past the limits that they share, all are refused.

    Every entry is read and charged before any runs, so a batch that is too costly fails fast.
    """
    if len(entries) > MOST_ENTRIES:
        raise refuse("", "too_long", f"A batch may have {MOST_ENTRIES} operations.")
    started: list[tuple[Turnstile, asyncio.Task[Body]]] = []
    async with asyncio.TaskGroup() as tasks:
        for entry in entries:
            context.pause = pause = Turnstile()
            started.append((pause, tasks.create_task(_outcome(entry, execute, pause))))
            await pause.reached.wait()
        context.pause = None
        for pause, task in started:
            pause.over.set()
            await task
    if refusal := context.refusal():
        # Still a list, since a client hands each operation the response at its own place.
        return status_of(refusal), [failure_of([error_of(refusal)])] * len(entries)
    return 200, [task.result() for _, task in started]


async def _outcome(entry: Any, execute: Execute, pause: Turnstile) -> Body:
    try:
        return await execute(entry)
    except Rejected as rejected:
        return failure_of(rejected.errors)
    except Exception as error:
        return failure_of([error_of(as_refusal(error))])
    finally:
        pause.reached.set()
