import json
import random

import pytest

from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.rulebook.money import MOST_COPPER, SignedCoins


def sums_of(most_digits):
    pick = random.Random(0)
    return [pick.randrange(10**digits) for digits in range(1, most_digits + 1) for _ in range(200)]


def written(gold):
    return read(SignedCoins, json.loads(f'{{"gold": {gold}}}'))


def test_decimal_gold_is_read_to_the_copper_up_to_the_largest_sum():
    for copper in [*sums_of(15), *range(MOST_COPPER - 200, MOST_COPPER + 1)]:
        gold = f"{copper // 100}.{copper % 100:02}"
        assert (written(gold).total, written(f"-{gold}").total) == (copper, -copper)


def test_a_tenth_of_a_copper_is_refused_and_never_rounded():
    for copper in sums_of(14):
        with pytest.raises(Refusal, match="not a whole number of copper"):
            written(f"{copper // 100}.{copper % 100:02}1")
