import random
from dataclasses import fields

import pytest

from tests.encounter.random_play import WEAPONS, check_fight, opened, pauses, rough_start
from tests.encounter.random_scenes import check_scene
from tests.encounter.support import MISS, at, entrant
from tiercel.core.output import to_data
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceSource
from tiercel.encounter.actions.registry import check, intent_of, take
from tiercel.encounter.models.actions import Action
from tiercel.encounter.playing import play_on
from tiercel.encounter.telling.questions import pending_of
from tiercel.encounter.telling.views import event_of
from tiercel.tactics.skilled import skilled

EVERYWHERE = {
    "attack", "aim", "move", "cast", "delay", "ready", "interrupt", "opportunity", "stance", "draw",
    "lost_phase", "condition", "death", "remove", "set_state", "check", "effect", "throw",
}  # fmt: skip


@pytest.mark.soak
@pytest.mark.parametrize(
    ("on_map", "fights", "own"),
    [(False, 90, {"join", "intercept", "cancelled"}), (True, 70, {"door", "fled"})],
)
def test_random_fights_keep_the_rules_end_and_replay_through_json(on_map, fights, own):
    events = [event for seed in range(fights) for event in check_fight(seed, on_map)]
    assert {event["type"] for event in events} >= EVERYWHERE | own
    assert all(event["summary"].endswith(".") for event in events)


@pytest.mark.soak
def test_random_scenes_keep_the_rules_and_lose_nothing():
    happened = {type_ for seed in range(40) for type_ in check_scene(seed)}
    assert happened >= {
        "aware",
        "explore",
        "hide",
        "trap",
        "surrender",
        "give",
        "drop",
        "pick_up",
        "use",
    }


@pytest.mark.parametrize(
    "fights", [pytest.param(range(6), id="few"), pytest.param(range(6, 40), marks=pytest.mark.soak)]
)
def test_nobody_is_pushed_through_a_wall_and_every_hold_and_zone_ends(fights):
    events = [event for seed in fights for event in check_fight(seed, True, rough_start)]
    kinds = {(event["type"], event.get("detail")) for event in events}
    assert kinds >= {("push", "pushed"), ("zone", "began"), ("zone", "ended"), ("maneuver", None)}
    if len(fights) > 6:
        assert kinds >= {("hold", "began"), ("hold", "ended"), ("fall", None)}
        assert kinds >= {("water", "under"), ("move", "short"), ("zone", "met")}


def snapshot(fight):
    state = fight.state

    def shallow(thing):
        return [getattr(thing, field.name) for field in fields(thing)]

    held = [shallow(each) for each in (*state.fighters.values(), *fight.agenda)]
    return (
        shallow(state.copy())[1:10],
        held,
        list(fight.log),
        list(fight.warnings),
        list(fight.dice.rolls),
    )


def spoiled(pick, action, ids):
    """An offer with more that may be fine, and one thing that may be wrong."""
    extras = {
        "stance": {"defensive": True},
        "weapon": pick.choice([*WEAPONS, "spoon"]),
        "protect": pick.choice(ids),
        "light": "torch",
        "target": pick.choice([*ids, "nobody"]),
        "options": {"distance": 70, "move": pick.choice(["combat", "charge"])},
        "to": {"x": pick.randint(0, 12), "y": pick.randint(0, 12)},
        "spend": ["stand"],
    }
    return action | dict(pick.sample(sorted(extras.items()), 3))


@pytest.mark.soak
@pytest.mark.parametrize("on_map", [False, True])
def test_a_refused_or_merely_considered_action_changes_nothing(on_map):
    pick, refused = random.Random(1), 0
    for seed in range(35):
        for _, fight, action in pauses(seed, on_map):
            if action is None:
                break
            before, cited = snapshot(fight), set(fight.cited)
            offered = pending_of(fight, fight.state.question, with_odds=False).actions
            assert fight.cited == cited
            for offer in pick.choices(offered, k=3):
                data = spoiled(pick, offer.model_dump(exclude_none=True), list(fight.everyone))
                action = read(Action, data)
                try:
                    check(fight, intent_of(fight, action))
                except Refusal:
                    refused += 1
                    with pytest.raises(Refusal):
                        take(fight, intent_of(fight, action))
            assert snapshot(fight) == before
    assert refused > 500


def test_what_a_policy_only_weighs_leaves_no_trace_in_a_later_blow():
    archer = entrant("a", weapon="bow", state={"wounds": 2}, position=at(0, 0))
    others = entrant("a2", position=at(5, 1)), entrant("b", position=at(5, 0))
    fight = opened({"fighters": [archer, *others], "battleMap": {"width": 6, "height": 2}}, "s")
    while (question := play_on(fight)).fighter != "a":
        take(fight, intent_of(fight, Action(type="pass")))
    skilled(fight, question)
    fight = fight.fork(Roller(read(DiceSource, {"seed": "s", "rolls": MISS | {"stray": [16]}})))
    take(fight, intent_of(fight, Action(type="attack", target="b")))
    play_on(fight)
    stray = to_data(event_of(fight, fight.log[1]))
    assert stray["detail"] == "stray"
    assert "Critically wounded" in [each["label"] for each in stray["attack"]["target"]["parts"]]
