import pytest

from tests.combat.support import fighter
from tests.support import ask, refusal
from tiercel.tactics.simulation import simulate_combat

HERO = fighter(("master-of-arms", 3), ("weapon-expert", 2), "strong", ("warrior-instinct", 2))
WALL = fighter(
    ("warrior-instinct", 3), ("parry", 2), items=["full-plate"], tactics={"natural20": "damage"}
)


def sides(party, mob):
    return [{"name": "party", "fighters": party}, {"name": "mob", "fighters": mob}]


def test_a_seed_repeats_and_the_rates_add_up():
    request = {"sides": sides([HERO], [fighter("master-of-arms")] * 3), "trials": 40}
    result = ask(simulate_combat, **request)
    assert ask(simulate_combat, **request, dice={"seed": result["dice"]["seed"]}) == result
    party, mob = result["sides"]
    assert party["winRate"]["value"] + mob["winRate"]["value"] == pytest.approx(1)
    assert party["fighters"][0]["deathRate"] == mob["winRate"]
    assert [each["id"] for each in mob["fighters"]] == ["mob-1", "mob-2", "mob-3"]


def test_the_interval_is_wilsons():
    result = ask(
        simulate_combat,
        sides=sides([WALL], [fighter(tactics={"natural20": "damage"})]),
        trials=20,
        dice={"seed": "s"},
    )
    assert result["sides"][1]["winRate"] == {
        "value": 0,
        "low": 0,
        "high": pytest.approx(3.8415 / 23.8415, abs=1e-5),
    }


def test_a_stalemate_is_undecided_and_many_of_them_too_costly():
    result = ask(simulate_combat, sides=sides([WALL], [WALL]), trials=2)
    assert (result["undecided"]["value"], result["meanRounds"]) == (1, 200)
    assert refusal(simulate_combat, sides=sides([WALL], [WALL]), trials=200).code == "too_costly"


def test_labels_are_unique():
    twins = [HERO | {"id": "x"}] * 2
    assert refusal(simulate_combat, sides=sides(twins, [HERO])).pointer == "/sides/0/fighters/1/id"
    assert (
        refusal(simulate_combat, sides=[{"name": "x", "fighters": [HERO]}] * 2).pointer
        == "/sides/1/name"
    )
