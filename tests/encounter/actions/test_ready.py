"""Readying and delaying: spells, the one stance of a round, and durations."""

import pytest

from tests.encounter.actions.support import labels, why
from tests.encounter.cards import SPELLS, cast, mage, table_of
from tests.encounter.support import MISS, WOUND, SeatedTable, Table, entrant, under

DEFENSIVE = {"defensive": True}
WAITS = [{"type": "ready"}, {"type": "delay", "after": "b"}]


def test_only_a_known_and_unspent_spell_is_readied(style):
    table = table_of(mage(state={"spellsSpent": ["Bolt"]}), entrant("b"), kind=style)
    assert "spent" in table.refuses("ready", spell=SPELLS["bolt"]).detail
    assert "not know" in table.refuses("ready", spell={"name": "Wish", "level": 1}).detail
    assert table.act("ready", spell=SPELLS["trip"]).events("ready")[0]["spell"]["name"] == "Trip"


def test_a_move_readies_a_spell_for_one_square_if_there_is_one():
    spent = {"spellsSpent": [each["name"] for each in SPELLS.values()]}
    for fighter in (entrant("a"), mage(state=spent), mage(items=["leather"])):
        fault = table_of(fighter, entrant("b")).refuses("move", spend=["ready_spell"])
        assert fault.pointer == "/action/spend"
    table = table_of(mage(), entrant("b")).act("move", {"move": [3]}, spend=["ready_spell"])
    assert table.events("move")[0]["squares"]["value"] == 3 + 2 - 1


def test_a_spell_stays_readied_through_a_declined_chance_and_not_into_the_next_round(style):
    table = table_of(mage(), entrant("b"), entrant("b2"), kind=style)
    table.act("ready", spell=SPELLS["trip"]).act("attack", target="a").until("b2")
    assert (table.act("attack", target="a").asks, table.attacks) == (("a", "interrupt"), [])
    table.until("b2")
    order = {"b": "AH", "a": "KH", "b2": "QH"}
    table.send({"type": "pass"}, cards=[{"fighter": k, "drawn": [v]} for k, v in order.items()])
    assert (table.when, len(table.act("attack", target="a").attacks)) == ((2, 1), 1)


@pytest.mark.parametrize("wait", WAITS)
def test_the_stance_that_one_waits_in_is_the_stance_of_the_round(style, wait):
    table = style(entrant("a"), entrant("b")).send(wait | {"stance": DEFENSIVE})
    assert sum(table.act("attack", target="a").needed.values()) == 11 + 2
    table.act("interrupt")
    assert not [each for each in table.offers if "stance" in each]
    assert table.refuses("attack", target="b", stance={}).pointer == "/action/stance"
    assert sum(table.act("attack", target="b", stance=DEFENSIVE).needed.values()) == 11 + 4


@pytest.mark.parametrize("wait", WAITS)
def test_one_who_named_no_stance_in_waiting_may_name_it_later(style, wait):
    table = style(entrant("a"), entrant("b")).send(wait).act("attack", target="a").act("interrupt")
    assert sum(table.act("attack", target="b", stance=DEFENSIVE).needed.values()) == 11 + 4


def test_a_new_round_has_a_new_stance():
    table = Table(entrant("a"), entrant("b")).act("pass", stance=DEFENSIVE).until("b").until("a")
    assert table.act("attack", target="b", stance={}).needed == {"base": 11}


def finish_round(table):
    while table.when[0] == 1:
        table.act("pass", {})
    return table


STEPS_IN = {"type": "interrupt", "fighter": "a"}
STRUCK = {"type": "attack", "target": "a"}


@pytest.mark.parametrize(
    "actions",
    [
        [],
        [{"type": "aim"}],
        [{"type": "cast", "spell": SPELLS["quake"], "target": "b", "provokes": []}],
        [WAITS[0]],
        [WAITS[0], STEPS_IN],
        [WAITS[0], STRUCK, STEPS_IN],
        [WAITS[0] | {"spell": SPELLS["trip"]}, STRUCK, STEPS_IN],
        [WAITS[1]],
        [WAITS[1], STRUCK, STEPS_IN],
    ],
    ids=lambda actions: " ".join(each["type"] for each in actions),
)
def test_a_round_takes_two_phases_off_every_duration_however_it_is_spent(style, actions):
    effects = [{"label": "Ward", "changes": "defense", "by": 1, "phases": 5}]
    table = table_of(mage(effects=effects, **under("blind", 5)), entrant("b", "tough"), kind=style)
    for action in actions:
        table.send(action)
    finish_round(table)
    assert table.state("a")["conditions"] == [{"id": "blind", "phases": 3}]
    assert table.view("a")["effects"] == [{"label": "Ward", "phases": 3}]


def test_held_phases_pay_for_those_lost_while_holding(style):
    table = style(entrant("a"), entrant("b")).act("ready")
    table.act("attack", WOUND | {"phaseLoss": [1]}, target="a")
    assert (table.asks, "interrupt" in table.offered) == (("b", "turn"), False)
    assert finish_round(table).state("a")["lostPhases"] == 0


def test_a_stun_runs_while_its_victim_holds(style):
    table = table_of(entrant("b"), mage(), kind=style).act("ready")
    cast(table, "trip", MISS | {"check": [2]}, target="b")
    assert table.state("b")["conditions"] == [{"id": "stunned", "phases": 2}]
    assert finish_round(table).state("b")["conditions"] == []


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({}, "b readies an action."),
        ({"spell": SPELLS["bolt"]}, "b readies Bolt."),
        ({"trigger": "The gate opens."}, "b readies an action for this: The gate opens."),
    ],
)
def test_what_is_readied_and_for_what_is_told_but_not_to_foes(fields, told):
    table = table_of(mage(id_="b"), entrant("a"), kind=SeatedTable)
    assert labels(table, "ready") == ["Ready an action"]
    (event,) = table.act("ready", **fields).events("ready")
    assert (event["summary"], event.get("trigger")) == (told, fields.get("trigger"))
    assert table.told == ["b readies an action."]


def test_the_surprised_cannot_ready_once_they_know_it():
    table = Table(entrant("a", surprise="partial"), entrant("b"), cards=None).until("a")
    assert why(table, "ready") == "type surprised_cannot_ready"


def test_a_phase_that_was_taken_out_of_turn_is_not_held():
    table = Table(entrant("a"), entrant("b"), entrant("b2")).act("attack", target="b")
    assert why(table.act("interrupt"), "delay", after="b2") == "type too_late_to_wait"
