import pytest

from tests.support import ask, refusal, sheet
from tests.tactics.parties import creatures, party
from tiercel.core.meter import metered
from tiercel.core.output import to_json
from tiercel.core.reading import read
from tiercel.rulebook.library import Library
from tiercel.tactics.arena import Arena, Bout
from tiercel.tactics.balance import BalanceRequest, balance_encounter, gather_searches, search_share
from tiercel.tactics.candidate_groups import CandidateGroups
from tiercel.tactics.group_search import Effort, GroupSearch, Wish
from tiercel.tactics.simulation import simulate_combat
from tiercel.tactics.trials import rate

STARTER = Library().get("starter")
GUARD = [{"character": {"creature": "soldier"}}]
GUARDS = [{"character": {"creature": "soldier"}, "count": 2}]


def balanced(fighters, **fields):
    fields = {"ruleset": "starter", "dice": {"seed": "balance"}} | fields
    return ask(balance_encounter, party=fighters, **fields)


def deaths_again(fighters, result, trials, ground=None):
    """How often the first group kills anyone, in fights with other seeds."""
    request = read(BalanceRequest, {"party": fighters} | ({"battleMap": ground} if ground else {}))
    arena = Arena(request.party, request.battle_map, None, STARTER, "other")
    group = tuple((each["creature"], each["count"]) for each in result["groups"][0]["foes"])
    return sum(arena.play(group, number).has_death for number in range(trials)) / trials


def number_of(group):
    return sum(each["count"] for each in group["foes"])


@pytest.mark.soak
@pytest.mark.parametrize("ground", [None, {"width": 8, "height": 4}], ids=["no map", "map"])
@pytest.mark.parametrize("xp", [0, 25, 45, 70])
def test_the_first_group_is_standard_on_other_seeds(xp, ground):
    pair = party(xp)[::3]
    result = balanced(pair, **{"battleMap": ground} if ground else {})
    # The check has luck of its own, so it fails only if its whole interval is 5 points off.
    again = rate(round(200 * deaths_again(pair, result, 200, ground)), 200)
    assert again.low <= 0.15
    assert again.high >= 0.05


@pytest.mark.soak
def test_the_difficulties_come_out_in_order():
    pair, levels = party(0)[::3], ("easy", "standard", "hard", "deadly")
    rates = [deaths_again(pair, balanced(pair, difficulty=each), 200) for each in levels]
    assert rates == sorted(set(rates))


def test_a_death_rate_is_that_of_a_simulation():
    (group,) = balanced(GUARD, creatures=["goblin"], deathRate=0.4)["groups"]
    sides = [{"name": "party", "fighters": GUARD}, {"name": "foes", "fighters": creatures(group)}]
    fields = {"trials": group["trials"], "ruleset": "starter", "dice": {"seed": "balance"}}
    (guard,) = ask(simulate_combat, sides=sides, **fields)["sides"][0]["fighters"]
    assert guard["deathRate"] == group["deathRate"]


def test_three_groups_fit_the_tier_and_are_each_of_one_kind():
    groups = balanced([{"character": {"creature": "orc"}}], kinds=["beast", "undead"])["groups"]
    assert len({group["foes"][0]["creature"] for group in groups}) == 3
    for group in groups:
        foes = [STARTER.creatures.by_id[each["creature"]] for each in group["foes"]]
        assert max(each.tier for each in foes) <= 2
        assert {each.kind for each in foes} in ({"beast"}, {"undead"})


def test_the_result_is_the_same_however_it_is_shared():
    fields = {"party": GUARD, "creatures": ["wolf", "orc", "zombie"], "dice": {"seed": "s"}}
    request = read(BalanceRequest, fields)

    def result(shares):
        with metered(1200) as meter:
            found = [search_share(request, STARTER, share, shares) for share in range(shares)]
            return to_json(gather_searches(request, STARTER, found)), meter.spent

    assert result(1) == result(2) == result(3)


@pytest.mark.soak
def test_a_lower_win_rate_gets_more_foes_and_the_least_deadly_near_group_is_first():
    def foes(wanted):
        groups = balanced(GUARDS, creatures=["goblin", "wolf"], winRate=wanted)["groups"]
        near = [e for e in groups if abs(e["winRate"]["value"] - wanted) <= 0.07]
        assert groups[0] == min(near, key=lambda group: group["deathRate"]["value"])
        return number_of(groups[0])

    assert foes(0.3) > foes(0.9)


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"difficulty": "easy", "winRate": 0.5}, "/winRate"),
        ({"difficulty": "easy", "deathRate": 0}, "/deathRate"),
        ({"creatures": ["wolf"], "kinds": ["undead"]}, "/kinds"),
    ],
)
def test_wishes_that_clash_are_refused(fields, pointer):
    assert refusal(balance_encounter, party=GUARDS, ruleset="starter", **fields).pointer == pointer


def test_it_says_when_nothing_comes_near():
    result = balanced([{"character": sheet()}], creatures=["dragon"])
    assert result["groups"][0]["foes"] == [{"creature": "dragon", "count": 1}]
    assert "nothing_near" in [each["code"] for each in result["warnings"]]


def test_on_a_map_everyone_gets_a_cell_of_their_own():
    result = balanced(GUARDS, creatures=["ogre"], battleMap={"width": 8, "height": 4})
    (foes,) = result["groups"][0]["foes"]
    cells = [tuple(each.values()) for each in result["partyPositions"] + foes["positions"]]
    assert len(set(cells)) == 2 + foes["count"]


def test_a_small_budget_gets_fewer_trials_and_no_place_in_the_cache():
    with metered(400) as meter:
        (group,) = balanced(GUARDS, creatures=["wolf"])["groups"]
    assert 30 <= group["trials"] < 200
    assert meter.spent <= 400
    assert meter.has_cut_short


def test_the_creatures_must_exist():
    assert refusal(balance_encounter, party=[{"character": sheet()}]).suggestions == ["starter"]
    fault = refusal(balance_encounter, party=GUARDS, ruleset="starter", creatures=["wolff"])
    assert (fault.pointer, fault.suggestions[0]) == ("/creatures/0", "wolf")


def test_a_search_that_runs_out_of_work_keeps_the_group_that_it_has_tried_enough():
    arena = Arena(read(BalanceRequest, {"party": GUARD}).party, None, None, STARTER, "s")
    groups = CandidateGroups(arena, [STARTER.creatures.by_id["dragon"]], True)
    # One fight in ten has a death. Each costs 1, until one that costs more than is allowed.
    arena.play = lambda _, number: Bout(True, number % 10 == 0, 3, 1000 if number == 50 else 1)
    search = GroupSearch(arena, groups, ["dragon"], Wish(0.1, is_of_death=True))
    assert len(search.run(Effort(280, 240, 500))[1]) == 51
