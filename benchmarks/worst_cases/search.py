"""For each operation: every stretch alone, and then those that cost something, together."""

import json
import random
import sys
from copy import deepcopy
from typing import NamedTuple

from benchmarks.worst_cases.probe import Cost
from benchmarks.worst_cases.stretches import finish, schema_stretches, written_stretches
from tiercel.api.operations import OPERATIONS

MIXES = 15
# Of the service's CPU, for the stretches from a schema, and again for the mixes. A slow
# request counts as a fifth of this, so that slow operations are searched too.
MOST_MS = 4000
# A request that takes less is mostly HTTP, and is rated as if it had been charged this.
LEAST_CHARGE = 5
_FEW_TRIALS = {"trials": 10}


class Finding(NamedTuple):
    label: str
    path: str
    body: object
    cost: Cost

    @property
    def ratio(self):
        return self.cost.cpu_ms / max(self.cost.charge, LEAST_CHARGE)


def search(service, operation):
    by_schema, pick = schema_stretches(operation), random.Random(0)
    ways = by_schema | written_stretches(operation)
    base = operation.example | (_FEW_TRIALS if operation.name == "simulateCombat" else {})
    found = []

    def tried(names):
        request = deepcopy(base)
        for name in ways:
            if name in names:
                ways[name](request)
        label = f"`{operation.name}` with {', '.join(names) or 'its example'}"
        found.append(first := measured(service, label, operation.path, finish(operation, request)))
        if operation.name == "startEncounter" and first.cost.status == 200:
            found.extend(_next_steps(service, first))
        return first.cost

    def spent():
        return sum(min(each.cost.cpu_ms, MOST_MS / 5) for each in found)

    plain, weights = tried([]), {}
    for name in reversed(ways):
        if (name not in by_schema or spent() < MOST_MS) and (cost := tried([name])).status == 200:
            weights[name] = min(cost.cpu_ms / plain.cpu_ms, 5) ** 2
    limit = spent() + MOST_MS
    for _ in range(MIXES if weights else 0):
        if spent() < limit:
            mix = pick.choices(list(weights), list(weights.values()), k=pick.randint(2, 5))
            tried(sorted(set(mix)))
    return found


def measured(service, label, path, body):
    cost = service.measure(path, body)
    finding = Finding(label, path, body, cost)
    print(
        f"{finding.ratio:5.2f}× {cost.status} {cost.cpu_ms:6.0f} ms for {cost.charge:5},"
        f" held {cost.hold_ms:3.0f} ms, {cost.megabytes:+3.0f} MB: {label}",
        cost.refusal and f"| {cost.refusal}",
        file=sys.stderr,
    )
    return finding


def _next_steps(service, start):
    """An encounter string cannot be stretched, so it comes from a start that was."""
    step = json.loads(service.last_answer)
    stored = {"encounter": step["encounter"]}
    if step.get("pending"):
        same = {key: start.body[key] for key in ("odds", "playerViews") if key in start.body}
        request = stored | same | {"action": step["pending"]["actions"][0], "dice": {"seed": "s"}}
        label = f"`advanceEncounter` after {start.label}"
        yield measured(service, label, OPERATIONS["advanceEncounter"].path, request)
    label = f"`settleEncounter` after {start.label}"
    yield measured(service, label, OPERATIONS["settleEncounter"].path, stored)
