"""Costly work, through real services."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import psutil
import pytest

from tests.board.importing.support import COTTAGE
from tests.server.support import fault, graphql_fault
from tests.servers import Service, wait_until
from tests.support import LIBRARY, ask
from tiercel.api.budget import MOST_WORK
from tiercel.api.operations import OPERATIONS
from tiercel.core.reading import read

DUEL = OPERATIONS["duelOdds"]
SIMULATE, START = OPERATIONS["simulateCombat"], OPERATIONS["startEncounter"]
HEADER = f"query($in: {DUEL.input.__name__}Input!)"
ROUNDS = count(5)


def new_duel(**fields):
    return DUEL.example | {"maxRounds": next(ROUNDS)} | fields


def post(service, duel):
    return service.client.post(DUEL.path, json=duel)


def jobs_done(service):
    return service.metric("tiercel_pool_jobs_total", outcome="done")


@pytest.fixture(scope="module")
def small():
    with Service(pool_size=1, pool_queue=0, pool_niceness=1) as service:
        assert post(service, new_duel()).status_code == 200
        yield service


def pool_process(service):
    (process,) = (each for each in service.spawned() if each.nice() > os.nice(0))
    return process


def test_identical_requests_are_computed_once_for_both_apis(small):
    duel, before = new_duel(), jobs_done(small)
    with ThreadPoolExecutor(6) as threads:
        answers = [each.json() for each in threads.map(post, [small] * 6, [duel] * 6)]
    assert answers == [ask(DUEL.run, **duel)] * 6
    query = HEADER + "{ duelOdds(input: $in) { aWins { value } } }"
    assert small.graphql(query, **{"in": duel})["data"]["duelOdds"]["aWins"] == answers[0]["aWins"]
    assert jobs_done(small) == before + 1


def test_house_rules_never_reach_another_answer(small):
    duel = new_duel()
    changed = duel | {"houseRules": {"items": [{"id": "brigandine", "armorValue": 0}]}}
    answers = [post(small, each).json() for each in (duel, changed, duel)]
    assert answers[0] == answers[2]
    assert answers[0]["ruleset"]["digest"] == LIBRARY.get("basic").digest
    assert answers[1]["aWins"]["value"] < answers[0]["aWins"]["value"]


def test_a_refusal_comes_back_from_the_pool(small):
    assert fault(post(small, new_duel(expectDigest="x")), 409) == (
        "digest_mismatch",
        "/expectDigest",
    )


def test_a_full_pool_answers_503_and_holds_up_nothing_else(small):
    process = pool_process(small)
    with ThreadPoolExecutor(1) as threads:
        process.suspend()
        try:
            held = threads.submit(post, small, new_duel())
            wait_until(lambda: small.metric("tiercel_pool_running") == 1)
            turned_away = post(small, new_duel())
            assert small.client.get("/v1/races").status_code == 200
        finally:
            process.kill()
        assert held.result().status_code == 200
    assert (fault(turned_away, 503)[0], turned_away.headers["retry-after"]) == ("busy", "1")
    assert pool_process(small).pid != process.pid


def test_play_waits_for_no_simulation(small):
    fighters = [
        {"id": side, "side": side, "character": {}, "position": {"x": x, "y": 0}}
        for x, side in enumerate("ab")
    ]
    fog = {"battleMap": {"width": 200, "height": 200}, "playerViews": ["a"], "lighting": True}
    process = pool_process(small)
    before = small.metric("tiercel_pool_jobs_total", pool="quick", outcome="done")
    with ThreadPoolExecutor(1) as threads:
        process.suspend()
        try:
            held = threads.submit(small.client.post, SIMULATE.path, json=SIMULATE.example)
            wait_until(lambda: small.metric("tiercel_pool_running", pool="slow") == 1)
            step = small.client.post(START.path, json={"fighters": fighters, "auto": ["b"]} | fog)
            imported = small.client.post("/v1/maps/import", json=COTTAGE)
        finally:
            process.resume()
    assert [each.status_code for each in (step, imported, held.result())] == [200] * 3
    assert small.metric("tiercel_pool_jobs_total", pool="quick", outcome="done") == before + 2


UNSEEDED = {key: value for key, value in SIMULATE.example.items() if key != "dice"}
SIMULATIONS = {
    SIMULATE.path: UNSEEDED,
    "/v1/batch": {"requests": [{"operation": SIMULATE.name, "input": UNSEEDED}]},
    "/graphql": {
        "query": "query($i: SimulationRequestInput!) { simulateCombat(input: $i) { trials } }",
        "variables": {"i": UNSEEDED},
    },
}


def post_with_lines(service, path, body, lines):
    """Each line may hold a value, so the worker keeps 250 bytes for it."""
    content = json.dumps(body) + "\n" * lines
    return service.client.post(path, content=content, headers={"Content-Type": "application/json"})


@pytest.mark.parametrize("path", SIMULATIONS)
def test_a_large_step_waits_for_no_large_simulations_memory(small, path):
    process = pool_process(small)
    with ThreadPoolExecutor(1) as threads:
        process.suspend()
        try:
            held = threads.submit(post_with_lines, small, path, SIMULATIONS[path], 200_000)
            wait_until(lambda: small.metric("tiercel_pool_running", pool="slow") == 1)
            step = post_with_lines(small, START.path, START.example, 5000)
        finally:
            process.resume()
    assert step.status_code == 200
    assert '"trials":' in held.result().text


def test_large_simulations_that_wait_share_a_bounded_memory():
    with Service(pool_size=1, pool_niceness=1) as service, ThreadPoolExecutor(1) as threads:
        simulate = partial(post_with_lines, service, SIMULATE.path, UNSEEDED, 110_000)
        assert simulate().status_code == 200
        process = pool_process(service)
        process.suspend()
        try:
            held = threads.submit(simulate)
            wait_until(lambda: service.metric("tiercel_pool_running", pool="slow") == 1)
            turned_away = simulate()
        finally:
            process.resume()
        assert fault(turned_away, 503)[0] == "busy"
        assert (held.result().status_code, simulate().status_code) == (200, 200)


def test_one_budget_covers_a_batch_or_all_aliases_before_any_runs(small):
    before, odds = jobs_done(small), OPERATIONS["attackOdds"]
    advice = odds.example | {"advise": True}
    fitting = MOST_WORK // read(odds.input, advice).work()
    entries = [{"operation": odds.name, "input": advice}] * (fitting + 1)
    response = small.client.post("/v1/batch", json={"requests": entries})
    assert fault(response) == ("too_costly", f"/requests/{fitting}")
    fields = " ".join(f"a{n}: attackOdds(input: $in) {{ rulings }}" for n in range(fitting + 1))
    query = f"query($in: {odds.input.__name__}Input!) {{ {fields} }}"
    assert graphql_fault(small.graphql(query, **{"in": advice}))[0] == "too_costly"
    assert jobs_done(small) == before


def test_house_rules_are_charged_each_time_that_they_change(client):
    def post_batch(fortunes):
        inputs = [{"rounds": 1, "houseRules": {"settings": {"baseFortune": n}}} for n in fortunes]
        entries = [{"operation": "breath", "input": each} for each in inputs]
        return client.post("/v1/batch", json={"requests": entries})

    assert post_batch([1] * 200).status_code == 200
    assert fault(post_batch([1, 2] * 100))[0] == "too_costly"


def test_work_without_a_seed_is_never_cached(small):
    request = {"xp": 400}
    assert read(OPERATIONS["generateCharacter"].input, request).is_costly()
    answers = [small.client.post("/v1/characters/generate", json=request).json() for _ in range(2)]
    assert answers[0]["dice"]["seed"] != answers[1]["dice"]["seed"]


def test_a_second_replica_takes_a_result_from_redis(redis_server, tmp_path):
    (tmp_path / "grim.yaml").write_text("id: grim\nsettings: {baseFortune: 0}")
    settings = {"redis_url": redis_server.url, "rulesets_dir": tmp_path}

    def is_shared():
        duel, before = new_duel(ruleset="grim"), jobs_done(second)
        computed = post(first, duel)
        assert computed.json()["ruleset"]["id"] == "grim"
        assert post(second, duel).content == computed.content
        return jobs_done(second) == before

    with Service(**settings) as first, Service(**settings) as second:
        wait_until(is_shared)
        assert second.metric("tiercel_cache_lookups_total", cache="results", tier="redis") == 1


def test_a_killed_service_leaves_no_process_behind():
    with Service() as service:
        post(service, new_duel())
        (process,) = service.spawned()
        service.process.kill()
        wait_until(lambda: not process.is_running() or process.status() == psutil.STATUS_ZOMBIE)
