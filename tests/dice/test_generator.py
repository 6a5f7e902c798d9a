import hashlib
import struct
from collections import Counter

import pytest

from tiercel.dice.generator import next_seed, seeded_face


def by_the_recipe(seed, stream, index, size=8):
    message = seed.encode() + b"\0" + stream.encode() + b"\0" + struct.pack(">QQ", index, 0)
    return hashlib.blake2b(message, digest_size=size, person=b"tiercel-dice-1").digest()


def test_faces_follow_the_documented_recipe():
    for index in range(200):
        (number,) = struct.unpack(">Q", by_the_recipe("Zoë", "bane", index))
        assert seeded_face("Zoë", "bane", index, 20) == number % 20 + 1
    assert next_seed("Zoë") == by_the_recipe("Zoë", "next", 0, 16).hex()


def test_a_released_seed_keeps_its_rolls():
    assert [seeded_face("tiercel", "attack", n, 20) for n in range(10)] == [
        14,
        15,
        3,
        8,
        15,
        20,
        18,
        17,
        9,
        4,
    ]
    assert [seeded_face("tiercel", "damage", n, 6) for n in range(10)] == [
        5,
        6,
        6,
        6,
        5,
        3,
        2,
        5,
        4,
        5,
    ]
    assert next_seed("tiercel") == "91a5acadc1a75d3193ca5a5e4465774a"


def chi_squared(samples, kinds):
    counts = Counter(samples)
    assert len(counts) == kinds
    expected = counts.total() / kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


# The limits are the 99.9th percentiles of chi-squared.
@pytest.mark.parametrize(("sides", "limit"), [(3, 13.8), (6, 20.5), (10, 27.9), (20, 43.8)])
def test_dice_are_uniform_along_a_stream_and_across_seeds(sides, limit):
    assert chi_squared((seeded_face("s", "move", n, sides) for n in range(30_000)), sides) < limit
    assert (
        chi_squared((seeded_face(str(n), "move", 0, sides) for n in range(30_000)), sides) < limit
    )


def test_streams_are_independent():
    pairs = (
        (seeded_face("s", "damage", n, 6), seeded_face("s", "move", n, 6)) for n in range(18_000)
    )
    assert chi_squared(pairs, 36) < 66.6


def test_no_face_is_favored_where_a_plain_remainder_would_be():
    # Without rejection, the lowest third of these faces would come up half the time.
    sides = 3 << 62
    low = sum(seeded_face("s", "x", n, sides) <= 1 << 62 for n in range(3000))
    assert 900 < low < 1100
