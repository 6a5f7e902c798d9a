"""Prometheus metrics.

Requests are tallied in bulk, which the client library's histograms cannot do. With several
workers, each leaves its tally in a shared folder, and the one that is scraped adds them up.
"""

import json
import os
import time
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector

from tiercel.web.logs import Visit

# A metric's name, followed by the values of its labels.
Series = tuple[str, ...]

METRICS_TYPE = b"text/plain; version=0.0.4; charset=utf-8"

_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
_BOUNDS = (*(str(float(bound)) for bound in _BUCKETS), "+Inf")
_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_COUNTERS = {
    "requests": ("Requests answered.", ["route", "method", "status"]),
    "cache_lookups": ("Cache lookups, by the tier that served them.", ["cache", "tier"]),
    "redis_failures": ("Calls to Redis that failed or timed out.", []),
    "pool_jobs": ("Jobs for the process pool, by outcome.", ["outcome"]),
}
_GAUGES = {
    "workers": ("Workers that are serving.", []),
    "cache_bytes": ("Bytes charged to the memory tier.", ["cache"]),
    "redis_up": ("Workers that can reach Redis.", []),
    "pool_size": ("Jobs that the pool can run at once.", []),
    "pool_running": ("Jobs that the pool is running.", []),
    "pool_waiting": ("Jobs that are waiting for the pool.", []),
}
# A worker that has not written for this long is gone. Its counts stay, and its gauges do not.
_STALE_SECONDS = 5


class Metrics(Collector):
    """`readings` gives the present value of every series that is not about requests."""

    def __init__(self, readings: Callable[[], dict[Series, float]], folder: Path | None) -> None:
        self._readings = readings
        self._requests: Counter[tuple[str, str, int, int]] = Counter()
        self._seconds: defaultdict[str, float] = defaultdict(float)
        self._file = folder / f"{os.getpid()}-{time.time_ns()}.json" if folder else None
        self._registry = CollectorRegistry()
        self._registry.register(self)
        if folder is None:
            ProcessCollector(registry=self._registry)

    def count(self, visits: list[Visit]) -> None:
        self._requests.update(
            [
                (route, method if method in _METHODS else "other", status, bisect_left(_BUCKETS, s))
                for _, s, _, method, _, route, status in visits
            ]
        )
        seconds = self._seconds
        for visit in visits:
            seconds[visit[5]] += visit[1]

    def share(self) -> None:
        """Leave this worker's tally for the others."""
        if self._file:
            draft = self._file.with_suffix(".draft")
            with suppress(OSError):
                draft.write_text(json.dumps(list(self._tally().items())))
                draft.replace(self._file)

    def exposition(self) -> bytes:
        # Shared first, so that the next scrape cannot see less through another worker.
        self.share()
        return generate_latest(self._registry)

    def collect(self) -> Iterator[Metric]:
        by_name: defaultdict[str, dict[Series, float]] = defaultdict(dict)
        for (name, *labels), value in sorted(self._all_workers().items()):
            by_name[name][tuple(labels)] = value
        for kind, described in ((CounterMetricFamily, _COUNTERS), (GaugeMetricFamily, _GAUGES)):
            for name, (meaning, label_names) in described.items():
                family = kind(f"tiercel_{name}", meaning, labels=label_names)
                for values, value in by_name[name].items():
                    family.add_metric(values, value)
                yield family
        latency = HistogramMetricFamily(
            "tiercel_request_duration_seconds", "Time to answer a request.", labels=["route"]
        )
        for (route,), seconds in by_name["seconds"].items():
            counts = accumulate(by_name["bucket"].get((route, bound), 0) for bound in _BOUNDS)
            latency.add_metric([route], list(zip(_BOUNDS, counts, strict=True)), seconds)
        yield latency

    def _tally(self) -> dict[Series, float]:
        tally: defaultdict[Series, float] = defaultdict(float, self._readings())
        tally["workers",] = 1
        for (route, method, status, bucket), count in self._requests.items():
            tally["requests", route, method, str(status)] += count
            tally["bucket", route, _BOUNDS[bucket]] += count
        for route, seconds in self._seconds.items():
            tally["seconds", route] = seconds
        return tally

    def _all_workers(self) -> dict[Series, float]:
        total: defaultdict[Series, float] = defaultdict(float, self._tally())
        for file in self._file.parent.glob("*.json") if self._file else ():
            if file != self._file:
                is_gone = time.time() - file.stat().st_mtime > _STALE_SECONDS
                for series, value in json.loads(file.read_text()):
                    if not (is_gone and series[0] in _GAUGES):
                        total[tuple(series)] += value
        return total
