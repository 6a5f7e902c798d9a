import pytest

from tests.support import ask
from tiercel.movement.fall_and_breath import breath, fall


@pytest.mark.parametrize(
    ("tiles", "agility", "damage"),
    [
        (3, -5, 0),
        (4, 0, 40),
        (4, -1, 40),
        (5, -3, 150),
        (4, 3, 13),
        (4, 20, 2),
        (4, 21, 0),
        (4, 40, 0),
    ],
)
def test_fall(tiles, agility, damage):
    assert ask(fall, tiles=tiles, agility=agility)["damage"] == damage


@pytest.mark.parametrize(
    ("rounds", "state", "left"),
    [
        (0, "conscious", 13),
        (12, "conscious", 1),
        (13, "unconscious", 12),
        (24, "unconscious", 1),
        (25, "dead", None),
    ],
)
def test_breath(rounds, state, left):
    result = ask(breath, rounds=rounds)
    assert (result["state"], result.get("roundsUntilNext")) == (state, left)
