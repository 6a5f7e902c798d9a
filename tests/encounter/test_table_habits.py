"""Copies, groups, real cards, checks and dice rolled at the table."""

import random

import pytest

from tests.encounter.support import MISS, WOUND, Table, entrant
from tests.support import applied, ask, refusal
from tiercel.encounter.start_and_advance import advance_encounter, start_encounter


def order(result):
    return [(entry["id"], entry["card"]) for entry in result["view"]["order"]]


def test_copies_are_numbered_and_a_group_shares_the_card_that_it_was_dealt():
    fighters = [entrant("a"), entrant("b", count=3, group="mob")]
    cards = [{"fighter": "mob", "drawn": ["9H"]}, {"fighter": "a", "drawn": ["3C", "10D"]}]
    result = ask(start_encounter, fighters=fighters, cards=cards)
    assert order(result) == [("a", "10D"), ("b-1", "9H"), ("b-2", "9H"), ("b-3", "9H")]
    assert len({card for _, card in order(ask(start_encounter, fighters=fighters))}) == 2


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"cards": [{"fighter": "c", "drawn": ["AS"]}]}, "/cards/0/fighter"),
        ({"cards": [{"fighter": id_, "drawn": ["AS"]} for id_ in "ab"]}, "/cards/1/drawn/0"),
        ({"auto": ["c"]}, "/auto/0"),
        ({"playerViews": ["a", "c"]}, "/playerViews/1"),
        ({"fighters": [entrant("a-1"), entrant("a", count=2, side="b")]}, "/fighters/1/id"),
        ({"fighters": [entrant("a", count=20), entrant("b", count=21)]}, "/fighters/1/count"),
        ({"fighters": [entrant("a", protect="b"), entrant("b")]}, "/fighters/0/protect"),
    ],
)
def test_what_does_not_fit_the_table_is_refused(fields, pointer):
    request = {"fighters": [entrant("a"), entrant("b")]} | fields
    assert refusal(start_encounter, **request).pointer == pointer


def test_a_sentinel_has_a_ward_from_the_start():
    table = Table(entrant("b"), entrant("a", "sentinel", protect="a2"), entrant("a2"))
    assert table.act("attack", target="a2").asks == ("a", "opportunity")


def test_two_who_delay_behind_one_fighter_keep_their_order():
    table = Table(entrant("a"), entrant("a2"), entrant("b"), entrant("b2"))
    table.act("delay", after="b").act("delay", after="b")
    assert [id_ for id_, _ in order(table.result)] == ["b", "a", "a2", "b2"]


def test_a_check_takes_the_phase_unless_the_gm_calls_for_it():
    table = Table(entrant("a", "climb", state={"wounds": 1}), entrant("b"))
    table.act("check", {"check": [1]}, fighter="b", skill="notice", free=True)
    assert (table.events("check")[0]["check"]["success"], table.when) == (False, (1, 1))
    (event,) = table.act("check", {"check": [20]}, skill="climb").events("check")
    assert (event["check"]["success"], table.asks, table.when) == (True, ("a", "turn"), (1, 2))
    assert applied(event["check"]["target"])["wounds"] == 2


def attack_die(table):
    return next(die for die in table.attacks[-1]["dice"]["rolls"] if die["purpose"] == "attack")


def test_a_natural_one_outlasts_a_question_about_an_interrupt():
    table = Table(entrant("a"), entrant("b", weapon="spear")).act(
        "attack", {"attack": [1]}, target="b"
    )
    assert (table.asks, table.result.get("warnings")) == (("b", "interrupt"), None)
    die = attack_die(table.act("pass", {}))
    assert (die["value"], die["supplied"]) == (1, True)


def test_the_interrupter_does_not_roll_the_attackers_die():
    table = Table(entrant("a"), entrant("b", weapon="spear")).act(
        "attack", {"attack": [1]}, target="b"
    )
    table.act("interrupt", {}).act("attack", MISS | {"attack": [2]}, target="a")
    assert [each["dice"]["rolls"][0]["value"] for each in table.attacks] == [2, 1]


def test_dice_with_the_answer_go_first_and_the_rest_are_reported():
    table = Table(entrant("a"), entrant("b", weapon="spear")).act(
        "attack", {"attack": [1]}, target="b"
    )
    assert attack_die(table.act("pass", {"attack": [2]}))["value"] == 2
    assert table.result["dice"]["unused"] == [{"purpose": "attack", "value": 1}]
    assert [each["code"] for each in table.result["warnings"]] == ["unused_dice"]


def lucky(id_):
    return entrant(id_, sheet_fields={"class": "psu"}, tactics={"fortune": "ask"})


def test_a_fortune_question_shows_the_blow():
    pending = Table(entrant("a"), lucky("b")).act("attack", WOUND, target="b").result["pending"]
    blow = pending["attack"]
    assert [blow[field] for field in ("attacker", "defender", "outcome", "injury", "lethal")] == [
        "a", "b", "full", "wound", False,
    ]  # fmt: skip
    fallen = {die["purpose"]: die["value"] for die in blow["dice"]["rolls"]}
    assert fallen == {"attack": 19, "bane": 10, "defense": 1, "damage": 3}


@pytest.mark.parametrize(("decline_all", "is_asked_again"), [(None, True), (True, False)])
def test_the_rest_of_a_blows_questions_can_be_declined_at_once(decline_all, is_asked_again):
    table = Table(entrant("a"), lucky("b")).act("attack", WOUND | {"phaseLoss": [1]}, target="b")
    assert (table.act("pass", {}, declineAll=decline_all).asks[1] == "fortune") == is_asked_again


def test_an_offer_can_be_sent_back_with_its_label():
    start = ask(start_encounter, fighters=[lucky("a"), entrant("b", count=2)], askForRolls=True)
    for offer in start["pending"]["actions"]:
        assert offer["label"]
        assert ask(advance_encounter, encounter=start["encounter"], action=offer)["pending"]


def requests_for_six_rounds(seed):
    """Five players who are asked about Fortune against six foes, all on table dice."""
    table, armor = random.Random(seed), {"items": ["brigandine", "shield"]}
    hero = entrant("a", ("warrior-instinct", 2), "cs-armored-combat", **armor) | {"count": 5}
    hero["character"]["class"], hero["tactics"] = "psu", {"fortune": "ask"}
    foe = entrant("b", ("warrior-instinct", 2), "cs-armored-combat", count=6, **armor)
    result = ask(start_encounter, fighters=[hero, foe], askForRolls=True, dice={"seed": str(seed)})
    requests = 1
    while result["view"]["round"] <= 6:
        pending = result["pending"]
        action = next((a for a in pending["actions"] if a.get("declineAll")), pending["actions"][0])
        rolls = {
            each["purpose"]: [table.randint(1, each["sides"]) for _ in range(each["count"])]
            for each in action.get("mayRoll") or pending.get("mayRoll") or ()
        }
        dice = {"seed": result["dice"]["nextSeed"], "rolls": rolls}
        result = ask(advance_encounter, encounter=result["encounter"], action=action, dice=dice)
        assert all(die["supplied"] for die in result["dice"]["rolls"])
        requests += 1
    return requests


def test_six_rounds_of_eleven_fighters_on_table_dice_take_under_250_requests():
    assert 100 < max(requests_for_six_rounds(seed) for seed in range(3)) < 250
