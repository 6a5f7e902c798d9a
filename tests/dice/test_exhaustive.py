from collections import Counter
from fractions import Fraction
from itertools import product

from tiercel.dice.exhaustive import every_outcome
from tiercel.dice.protocol import at_least, numbered


def shares(spread):
    return {state: Fraction(ways, spread.total) for state, ways in spread.ways.items()}


def test_a_step_may_roll_more_dice_on_some_branches():
    def exploding(dice):
        first = dice.roll("damage", numbered(6))
        return first + dice.roll("damage", numbered(4)) if first == 6 else first

    expected = dict.fromkeys(range(1, 6), Fraction(1, 6)) | dict.fromkeys(
        range(7, 11), Fraction(1, 24)
    )
    assert shares(every_outcome(exploding)) == expected


def test_a_pool_counts_like_every_face_of_every_die():
    faces = ("a", "b", "b", "c", "c", "c")
    counted = Counter(tuple(sorted(roll)) for roll in product(faces, repeat=4))
    spread = every_outcome(lambda dice: tuple(sorted(dice.roll_pool("bane", faces, 4))))
    assert shares(spread) == {pool: Fraction(ways, 6**4) for pool, ways in counted.items()}


def test_equal_states_merge_after_each_step():
    spread = every_outcome(lambda dice: 0)
    for _ in range(30):
        spread = spread.then(lambda hits, dice: hits + dice.roll("attack", at_least(11, 20)))
    assert len(spread.ways) == 31
    assert shares(spread)[1] == Fraction(30, 2**30)
