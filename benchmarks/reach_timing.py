"""Prints the milliseconds that `reach` takes. It runs on the release too, so stands alone."""

import json
import random
import sys
import time
from statistics import median

from tiercel.core.collector import settle_collector
from tiercel.core.reading import read
from tiercel.movement.reach import ReachRequest, reach
from tiercel.rulebook.library import Library

rules = Library().get("basic")
settle_collector()
pick = random.Random(0)
times = []
for _ in range(15):
    # Each map is new, so none has been compiled before.
    rows = ["." + "".join(pick.choices(".#~_", [85, 5, 8, 2], k=99)) for _ in range(100)]
    fields = {"system": sys.argv[1], "map": rows, "start": {"x": 0, "y": 50}, "budget": 1000}
    request = read(ReachRequest, fields)
    start = time.process_time()
    assert len(reach(request, rules).cells) > 9000
    times.append((time.process_time() - start) * 1000)
print(json.dumps(median(times)))
