"""Answering one calculation: in place if it is cheap, else from the cache or a pool."""

import asyncio
from functools import partial
from math import ceil

from tiercel.api.budget import Budget, OverBudget
from tiercel.api.estimates import SLOW_WORK, PlannedJob, estimate
from tiercel.api.jobs import seeded
from tiercel.api.operations.operation import Operation
from tiercel.api.problems import without_trace
from tiercel.api.speaking import answer_json
from tiercel.config.settings import OperatorSettings
from tiercel.core.counting import values_in
from tiercel.core.meter import metered
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.dice.generator import fresh_seed
from tiercel.rulebook.calculation import SavedRules
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.library import Library
from tiercel.rulebook.ruleset import Ruleset
from tiercel.server.background import in_background
from tiercel.server.cache.redis_link import WaitAllowance
from tiercel.server.cache.tiers import Cache
from tiercel.server.memory import RequestMemory
from tiercel.server.workers import pool_jobs
from tiercel.server.workers.pool import Pool
from tiercel.server.workers.pool_jobs import MeteredRefusal, Order

# An input with more values is read in the pool, since finding its faults can take that long.
MOST_VALUES_IN_PLACE = 5000
# Past this an unpacked input is not kept while it waits, since a batch can hold 200 of them.
_MOST_UNPACKED_KEPT = 1000
_MOST_METERED_IN_PLACE = 15
# What a step of a fight may have to wait behind, unless it is play too.
_MOST_QUICK_WORK = 250
# A table has one request in flight, so this many can play on one worker without a refusal.
_QUICK_QUEUE = 128


class Calculator:
    def __init__(
        self, library: Library, results: Cache, memory: RequestMemory, settings: OperatorSettings
    ) -> None:
        self._library, self._results = library, results
        self._memory, self._slow_memory = memory, RequestMemory()
        setup = partial(pool_jobs.open_library, library.reopen)
        self.quick = Pool("quick", 1, _QUICK_QUEUE, setup, 0)
        self.slow = Pool(
            "slow", settings.pool_size, settings.pool_queue, setup, settings.pool_niceness
        )

    async def close(self) -> None:
        await asyncio.gather(self.quick.close(), self.slow.close())

    async def plan(self, operation: Operation, data: object, budget: Budget) -> PlannedJob:
        """Read an input, and charge all that can be known of its work beforehand."""
        packed = operation.input.packed_values(data)
        values = len(values_in(data)) + packed
        budget.charge_input(values)
        try:
            if values > MOST_VALUES_IN_PLACE:
                cost = await self.quick.run(partial(pool_jobs.estimate_job, operation.name, data))
                job = PlannedJob(operation, data, evolve(cost, runs_apart=True))
            else:
                request = read(operation.input, data)
                job = PlannedJob(operation, data, estimate(operation, request, self._library))
                if packed <= _MOST_UNPACKED_KEPT and not job.estimate.runs_apart:
                    job.request = request
        except Refusal as refusal:
            budget.charge_input(values)
            raise without_trace(refusal) from None
        budget.charge_estimate(job.estimate)
        return job

    async def answer(self, job: PlannedJob, budget: Budget, allowance: WaitAllowance) -> bytes:
        """The result as JSON. What it is metered to spend is charged here."""
        try:
            if job.estimate.runs_apart:
                spent, body = await self._answer_apart(job, budget, allowance)
            elif job.estimate.is_metered:
                spent, body = await self._try_in_place(job, budget)
            else:
                return self._run_in_place(job)
        except MeteredRefusal as refusal:
            room = budget.left_to_meter()
            # Its own words say what would fit.
            if refusal.spent >= room and refusal.code == "too_costly":
                budget.charge(room)
                raise OverBudget(refusal.faults) from None
            budget.charge(refusal.spent)
            raise without_trace(refusal) from None
        except Refusal as refusal:
            raise without_trace(refusal) from None
        budget.charge(spent)
        return body

    async def answer_alone(
        self, operation: Operation, data: object, allowance: WaitAllowance
    ) -> bytes:
        budget = Budget()
        return await self.answer(await self.plan(operation, data, budget), budget, allowance)

    async def rules_of(self, job: PlannedJob) -> Ruleset:
        """Large house rules compile in a thread, so that other requests get turns meanwhile."""
        cost = job.estimate

        def resolve() -> Ruleset:
            diff = HouseRules.model_validate_json(cost.house_rules)
            return self._library.resolve(SavedRules(ruleset=cost.ruleset, house_rules=diff))

        if job.request:
            return self._library.resolve(job.request)
        if not cost.house_rules:
            return self._library.get(cost.ruleset)
        return await in_background(resolve) if cost.compiling_work > SLOW_WORK else resolve()

    def _run_in_place(self, job: PlannedJob, spare_seed: str | None = None) -> bytes:
        request = seeded(job.request or read(job.operation.input, job.data), spare_seed)
        return answer_json(job.operation.answer, request, self._library)

    async def _try_in_place(self, job: PlannedJob, budget: Budget) -> tuple[int, bytes]:
        """Most steps of a fight are short, and need no other process."""
        order = Order(job.operation.name, job.data, budget.left_to_meter(), fresh_seed())
        with metered(min(order.allowed, _MOST_METERED_IN_PLACE)) as meter:
            body = self._run_in_place(job, order.spare_seed)
        if not meter.has_cut_short:
            return ceil(meter.spent), body
        return pool_jobs.split_outcome(await self._run(self._line_up(job), job, order))

    async def _answer_apart(
        self, job: PlannedJob, budget: Budget, allowance: WaitAllowance
    ) -> tuple[int, bytes]:
        cost = job.estimate
        order = Order(
            job.operation.name, job.data, budget.left_to_meter() if cost.is_metered else 0
        )
        run = partial(self._run, self._line_up(job), job, order)
        if cost.cache_key is None:
            return pool_jobs.split_outcome(await run())
        # A metered job may stop where its allowance ends, so that is part of the question.
        key = b"%s %d" % (cost.cache_key, order.allowed)
        return pool_jobs.split_outcome((await self._results.fetch(key, run, allowance)).body)

    def _line_up(self, job: PlannedJob) -> Pool:
        """A slow job takes its memory along, or a large step would wait for that."""
        cost = job.estimate
        is_short = not cost.is_metered and cost.work + cost.compiling_work <= _MOST_QUICK_WORK
        if is_short or job.operation.is_play:
            return self.quick
        self._memory.hand_over(self._slow_memory)
        return self.slow

    async def _run(self, pool: Pool, job: PlannedJob, order: Order) -> bytes:
        shares = min(job.estimate.most_shares, pool.idle)
        if shares < 2:
            return await pool.run(partial(pool_jobs.calculate, order))
        play = partial(pool_jobs.play_share, order._replace(spare_seed=fresh_seed()), shares)
        return await pool.run_shared(
            [partial(play, share) for share in range(shares)],
            partial(pool_jobs.gather_shares, order),
        )
