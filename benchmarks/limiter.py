"""The rate limit without Redis."""

import asyncio
import time

from benchmarks.rows import Row
from tiercel.server.cache.redis_link import WaitAllowance
from tiercel.server.middleware.rate_limit import RateLimiter

HITS = 20_000
MOST_GROWTH = 3


async def _microseconds_a_hit(callers):
    limiter, allowance = RateLimiter("1000000/hour", None), WaitAllowance()
    for number in range(callers):
        await limiter.wait_for(str(number), allowance)
    start = time.process_time()
    for number in range(HITS):
        await limiter.wait_for(str(number * 7 % callers), allowance)
    return (time.process_time() - start) / HITS * 1e6


def many_callers():
    many, few = (asyncio.run(_microseconds_a_hit(callers)) for callers in (50_000, 50))
    work, ratio = "counting a request among 50,000 callers, against 50", many / few
    times = f"{many:.1f} µs", f"{few:.1f} µs"
    yield Row(work, *times, f"{ratio:.2g}×", f"under {MOST_GROWTH}×", ratio < MOST_GROWTH)
