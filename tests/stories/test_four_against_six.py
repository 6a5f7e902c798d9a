"""A whole fight over HTTP, with two replicas taking the steps in turn."""

import random
from itertools import cycle

import pytest

from tests.servers import Service
from tests.support import sheet


@pytest.fixture(scope="module")
def replicas(service):
    with Service() as second:
        yield service, second


def post(replica, path, body):
    response = replica.client.post(path, json=body)
    assert response.status_code == 200, response.text
    return response.json()


@pytest.fixture(scope="module")
def fighters(service):
    def hero(role):
        made = post(
            service, "/v1/characters/generate", {"role": role, "xp": 20, "dice": {"seed": role}}
        )
        return {
            "id": role,
            "side": "party",
            "character": made["character"],
            "tactics": {"fortune": "ask"},
        }

    def bandit(number):
        character = sheet(
            "master-of-arms", items=["leather", ("spear", "axe")[number % 2]], name="Bandit"
        )
        return {"id": f"b{number}", "side": "bandits", "character": character}

    return [*map(hero, ("melee", "missile", "scout", "caster")), *map(bandit, range(6))]


def play(replicas, start, dice_for):
    turns = cycle(replicas)
    steps = [post(next(turns), "/v1/encounters/start", start | {"dice": {"seed": "ford"}})]
    while pending := steps[-1].get("pending"):
        step = {"encounter": steps[-1]["encounter"], "action": pending["actions"][0]}
        steps.append(
            post(next(turns), "/v1/encounters/advance", step | {"dice": dice_for(steps[-1])})
        )
    end = steps[-1]
    assert {each["side"] for each in end["view"]["fighters"] if each["health"] != "dead"} == {
        end["winner"]
    }
    return steps


def test_on_seeds_it_does_not_matter_which_replica_takes_a_step(replicas, fighters):
    def seeded(last):
        return {"seed": last["dice"]["nextSeed"]}

    start = {"fighters": fighters}
    assert play(replicas, start, seeded) == play(replicas[::-1], start, seeded)


def test_on_supplied_dice_the_service_rolls_none(replicas, fighters):
    table = random.Random(4)

    def rolled(last):
        asked = last["pending"].get("roll")
        rolls = asked and {
            asked["purpose"]: [table.randint(1, asked["sides"]) for _ in range(asked["count"])]
        }
        return {"seed": last["dice"]["nextSeed"], "rolls": rolls}

    steps = play(replicas, {"fighters": fighters, "askForRolls": True}, rolled)
    assert {roll["supplied"] for step in steps for roll in step["dice"]["rolls"]} == {True}
