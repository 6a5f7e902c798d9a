"""How a running service behaves: shared results, latency under costly work, memory, start-up."""

import itertools
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import psutil

from benchmarks import workloads, wrk
from benchmarks.in_process import milliseconds
from benchmarks.rows import Row, limit_row, ratio_row
from benchmarks.throughput import ATTACK, posts
from tests.servers import RedisServer, Service
from tests.support import RULES
from tiercel.api.operations import OPERATIONS

MEMORY_REQUESTS = 200_000
FLAT_WITHIN_MB = 5
NEW_QUERY = posts("/graphql", [{"query": '{ items(q: "@n") { count } }'}])


def shared_duel():
    with (
        RedisServer() as redis,
        Service(redis_url=redis.url) as a,
        Service(redis_url=redis.url) as b,
    ):

        def timed(service, body):
            return milliseconds(
                lambda: service.client.post("/v1/combat/duel", json=body).raise_for_status()
            )

        # The first pair also starts the pool, and is left out.
        pairs = [(timed(a, body), timed(b, body)) for body in workloads.duels(22, "never")][1:]
    computed, shared = (median(column) for column in zip(*pairs, strict=True))
    work = "a duel that another replica has computed"
    yield ratio_row(work, f"{shared:.1f} ms", f"{computed:.1f} ms", computed / shared, 10)


def busy_pool():
    simulation = OPERATIONS["simulateCombat"].example | {"trials": 200, "dice": None}
    lookups = [(f"/v1/items/{item.id}", None) for item in RULES.items]
    full, done = threading.Event(), threading.Event()

    def simulate(service):
        for _ in range(200):
            if done.is_set():
                return
            if service.client.post("/v1/combat/simulate", json=simulation).status_code == 503:
                full.set()
                time.sleep(0.25)

    with Service() as service, ThreadPoolExecutor(48) as clients:
        # This waits for the schema, whose building is part of start-up and not of the pool's load.
        service.graphql("{ __typename }")
        for _ in range(48):
            clients.submit(simulate, service)
        try:
            if not full.wait(60):
                raise RuntimeError("The pool never filled.")
            load = wrk.run(service, lookups, 10, connections=16)
        finally:
            done.set()
    yield limit_row("p99 of lookups while the pool is full", load.p99_ms, 50, "ms")


def _varied_requests():
    attacks = list(workloads.attacks())
    house_rules = {"items": [{"id": "longsword", "name": "Sword @n"}]}
    kinds = (
        posts("/v1/equipment/totals", workloads.totals()),
        posts("/v1/characters/validate", workloads.validations()),
        posts("/v1/combat/attack", attacks),
        posts("/graphql", ({"query": ATTACK, "variables": {"input": each}} for each in attacks)),
        [(f"/v1/items/{item.id}", None) for item in RULES.items] * 4,
        NEW_QUERY * 50,
        posts("/v1/equipment/totals", [{"items": [], "houseRules": house_rules}] * 20),
    )
    return [each for row in itertools.zip_longest(*kinds) for each in row if each]


def _fill_caches(service):
    """Until then memory grows by design, which would hide a leak."""
    before, held = None, 0
    while held != before:
        wrk.run(service, NEW_QUERY, 5)
        before, held = held, service.metric("tiercel_cache_bytes", cache="tables")


def memory():
    requests = _varied_requests()
    with RedisServer() as redis, Service(redis_url=redis.url) as service:
        _fill_caches(service)
        worker, sent, sizes = psutil.Process(service.process.pid), 0, []
        while sent < MEMORY_REQUESTS:
            sent += wrk.run(service, requests, 5).requests
            sizes.append(worker.memory_info().rss / 1e6)
    yield limit_row(
        f"a worker's memory, at most, over {sent:,} varied requests", max(sizes), 150, "MB"
    )
    growth = sizes[-1] - sizes[len(sizes) // 2]
    goal = f"under {FLAT_WITHIN_MB} MB"
    yield Row(
        "its growth in the second half", f"{growth:.1f} MB", goal=goal, met=growth < FLAT_WITHIN_MB
    )


def start_up():
    def once():
        service, start = Service(), time.perf_counter()
        with service:
            return time.perf_counter() - start

    yield limit_row("start-up to ready", median(once() for _ in range(5)), 2, "s")
