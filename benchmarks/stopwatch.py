"""Times calculations for another process, in milliseconds of CPU.

It runs on the release too, so it stands alone. Each line in is [task, *arguments], and each line
out is the figure.
"""

import json
import sys
import time

from tiercel.api.operations import OPERATIONS
from tiercel.core.collector import settle_collector
from tiercel.core.reading import read
from tiercel.rulebook.library import Library

try:
    from tiercel.core.output import to_json
except ImportError:
    from tiercel.core.model import to_json

LIBRARY = Library()


def answer(name, fields):
    """From parsed JSON to the bytes of the result."""
    start, operation = time.process_time(), OPERATIONS[name]
    request = read(operation.input, fields)
    result = to_json(operation.run(request, LIBRARY.resolve(request)))
    return (time.process_time() - start) * 1000, result


def each_answer(name, requests):
    return sum(answer(name, fields)[0] for fields in requests) / len(requests)


def each_calculation(name, requests):
    """From a request that has been read to a result that is still to be written."""
    operation, taken = OPERATIONS[name], 0
    for request in [read(operation.input, fields) for fields in requests]:
        rules, start = LIBRARY.resolve(request), time.process_time()
        operation.run(request, rules)
        taken += time.process_time() - start
    return taken * 1000 / len(requests)


def each_step(start, seeds, shown=()):
    """Whole fights on first offers. The fields of the start that are `shown` go with each step."""
    times, more = [], {name: start[name] for name in shown}
    for seed in seeds:
        result = json.loads(answer("startEncounter", start | {"dice": {"seed": seed}})[1])
        while pending := result.get("pending"):
            step = {"encounter": result["encounter"], "action": pending["actions"][0], **more}
            step["dice"] = {"seed": result["dice"]["nextSeed"]}
            taken, text = answer("advanceEncounter", step)
            times.append(taken)
            result = json.loads(text)
    return sum(times) / len(times)


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (each_answer, each_calculation, each_step)}
    LIBRARY.get("basic")
    settle_collector()
    for line in sys.stdin:
        task, *arguments = json.loads(line)
        print(tasks[task](*arguments), flush=True)
