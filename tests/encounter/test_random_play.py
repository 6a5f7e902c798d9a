from tests.encounter.random_play import check_fight


def test_random_fights_end_and_replay_the_same_through_json():
    events = [event for seed in range(250) for event in check_fight(seed)]
    assert {event["type"] for event in events} >= {
        "attack", "aim", "move", "cast", "delay", "ready", "interrupt", "opportunity", "intercept",
        "stance", "lost_phase", "condition", "cancelled", "death", "join", "remove", "set_state",
    }  # fmt: skip
    assert all(event["summary"].endswith(".") for event in events)
