"""Steady load on several replicas, with every answer checked and no request ever retried."""

import threading
import time
from dataclasses import dataclass
from random import Random

import httpx

CLIENTS = 4
REQUESTS_PER_SECOND = 100
MOST_SECONDS = 240


@dataclass(frozen=True)
class Call:
    """A request, and the bytes that must come back. Without a body it is a GET."""

    path: str
    body: dict | None
    expected: bytes


@dataclass(frozen=True)
class Outcome:
    """`verdict` is right, wrong or lost. `phase` is the one in which the request was sent."""

    phase: str
    url: str
    verdict: str
    seconds: float
    from_redis: bool = False
    detail: str = ""


def _send(client, url, call, phase):
    started = time.perf_counter()
    try:
        response = client.request("POST" if call.body else "GET", url + call.path, json=call.body)
    except httpx.TransportError as error:
        return Outcome(phase, url, "lost", time.perf_counter() - started, detail=repr(error))
    seconds = time.perf_counter() - started
    if (response.status_code, response.content) != (200, call.expected):
        detail = f"{call.path}: {response.status_code} {response.text[:200]}"
        return Outcome(phase, url, "wrong", seconds, detail=detail)
    tier = response.headers.get("cache-status", "")
    return Outcome(phase, url, "right", seconds, from_redis="redis" in tier and "hit" in tier)


class Load:
    """Runs inside a `with`. Set `urls` as a load balancer would, and `phase` to label outcomes."""

    def __init__(self, calls, urls, phase):
        self.urls, self.phase = urls, phase
        self.outcomes = []
        self._calls = calls
        self._stopping = threading.Event()
        self._threads = [threading.Thread(target=self._run, args=[n]) for n in range(CLIENTS)]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        for thread in self._threads:
            thread.join()

    def during(self, phase):
        return [each for each in self.outcomes if each.phase == phase]

    def _run(self, seed):
        random = Random(seed)
        pause = CLIENTS / REQUESTS_PER_SECOND
        deadline = time.monotonic() + MOST_SECONDS
        with httpx.Client(timeout=30, trust_env=False) as client:
            while time.monotonic() < deadline:
                url, call = random.choice(self.urls), random.choice(self._calls)
                outcome = _send(client, url, call, self.phase)
                self.outcomes.append(outcome)
                if self._stopping.wait(max(0, pause - outcome.seconds)):
                    return


def figures(outcomes):
    """A table with a row for each phase."""
    rows = [("phase", "requests", "wrong", "lost", "from Redis", "p50 ms", "p99 ms", "max ms")]
    for phase in dict.fromkeys(each.phase for each in outcomes):
        own = [each for each in outcomes if each.phase == phase]
        verdicts = [each.verdict for each in own]
        times = sorted(each.seconds * 1000 for each in own)
        counts = (len(own), *map(verdicts.count, ("wrong", "lost")), sum(o.from_redis for o in own))
        spread = [f"{times[int((len(times) - 1) * share)]:.1f}" for share in (0.5, 0.99, 1)]
        rows.append((phase, *counts, *spread))
    return "\n".join(f"{name:<20}" + "".join(f"{v:>11}" for v in rest) for name, *rest in rows)
