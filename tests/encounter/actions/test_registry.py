"""What is offered, and in which order. The first offer is the default."""

import pytest

from tests.encounter.actions.support import labels, offers
from tests.encounter.cards import mage, table_of
from tests.encounter.scenes.support import PASSES, Scene, creature
from tests.encounter.support import SeatedTable, Table, at, entrant, on, under, wall

FIELD = {"width": 12, "height": 5}


def test_an_attack_is_offered_at_each_foe_at_two_in_each_stance_and_with_each_weapon():
    hero = entrant("a", "frenzy", "sentinel", items=["axe"], protect="a2")
    table = Table(hero, entrant("a2"), entrant("a3"), entrant("b"), entrant("b2"))
    assert labels(table, "attack") == [
        "Attack b",
        "Attack b2",
        "Attack b and b2",
        "Attack b defensively",
        "Attack b in a frenzy",
        "Attack b, protecting a3",
        "Attack b with Axe",
    ]
    stances = [(e["stance"]["defensive"], e["stance"]["frenzy"]) for e in table.offers[3:5]]
    assert stances == [(True, False), (False, True)]


@pytest.mark.parametrize(("arrows", "is_offered"), [(1, False), (2, True)])
def test_a_shot_at_two_needs_two_arrows(arrows, is_offered):
    archer = entrant("a", weapon="bow", items=["bow", {"item": "arrows", "quantity": arrows}])
    offered = labels(Table(archer, entrant("b"), entrant("b2")), "attack")
    assert ("Attack b and b2" in offered) == is_offered


def test_a_guard_is_offered_only_the_wards_next_to_them():
    others = on("b", 1, 0), on("a2", 0, 1), on("a3", 0, 2)
    offers = Table(on("a", 0, 0, "sentinel"), *others, battleMap=FIELD).offers
    assert [each["protect"] for each in offers if "protect" in each] == ["a2"]


@pytest.mark.parametrize(
    ("fields", "moves"),
    [
        ({}, ["Move", "Move fast", "Run", "Flee"]),
        (under("prone"), ["Stand up and move", "Move", "Move fast", "Run", "Flee"]),
        ({"items": [{"item": "great-weapon", "quantity": 18}]}, ["Move", "Flee"]),
    ],
)
def test_the_gaits_that_are_offered(fields, moves):
    table = Table(on("a", 5, 2, **fields), on("b", 6, 2), battleMap=FIELD)
    assert labels(table, "move") == moves
    (flight,) = [each for each in table.offers if each.get("fleeing")]
    assert flight["gait"] == ("fast" if "Run" in moves else "combat")


@pytest.mark.parametrize(("fleeing", "x"), [(None, 7), (True, 0)])
def test_a_rolled_move_is_offered_toward_the_foe_or_the_way_out(fleeing, x):
    hall = {"width": 9, "height": 1, "walls": [wall(0, 0, 9, 0), wall(0, 1, 9, 1)]}
    table = Table(on("a", 3, 0), on("b", 8, 0), battleMap=hall)
    table.act("move", {"move": [6]}, fleeing=fleeing)
    assert [each["to"] for each in table.offers] == [at(x, 0), at(3, 0)]


def test_an_interrupt_is_the_default_only_when_it_costs_nothing():
    def default(table):
        return table.act("attack", target="b").offers[0]["type"]

    assert default(Table(entrant("a"), entrant("b"))) == "pass"
    assert default(Table(entrant("a"), entrant("b", weapon="spear"))) == "interrupt"
    assert default(Table(entrant("b"), entrant("a")).act("ready")) == "interrupt"


def test_a_spell_is_offered_channeled_once_and_only_where_that_gains():
    table = table_of(mage("channeling"), entrant("b"), entrant("b2"))
    assert [each for each in labels(table, "cast") if "Bolt" in each or "Hone" in each] == [
        "Cast Bolt at b",
        "Cast Bolt at b, channeled",
        "Cast Bolt at b2",
        "Cast Hone",
    ]


def test_a_delay_is_offered_behind_each_who_is_still_to_act():
    table = Table(entrant("a"), entrant("a2"), entrant("b"), entrant("b2")).until("a2").act("ready")
    assert labels(table, "delay") == ["Delay until after b2"]


@pytest.mark.parametrize(("more", "left"), [({}, []), ({"spend": []}, [{"id": "prone"}])])
def test_an_empty_list_is_unset_from_a_client_that_sends_them_everywhere(more, left):
    table = Table(entrant("a", **under("prone")), entrant("b"))
    table.act("set_state", fighter="a", state={"conditions": [], "wounds": 1}, **more)
    assert (table.state("a")["conditions"], table.state("a")["wounds"]) == (left, 1)


def test_one_who_is_walled_in_is_offered_only_to_stay():
    cell = {"width": 9, "height": 1, "walls": [wall(1, 0, 1, 1)]}
    table = Table(on("a", 0, 0), on("b", 8, 0), battleMap=cell).act("move")
    assert labels(table, "move") == ["Stay"]


def test_one_who_is_already_in_reach_is_offered_to_stay_once():
    table = Table(on("a", 0, 0), on("b", 1, 0), battleMap=FIELD).act("move")
    assert labels(table, "move") == ["Stay"]


def test_a_field_of_the_state_that_was_not_sent_is_kept():
    table = Table(entrant("a", state={"fatigue": 1}), entrant("b"))
    assert (
        table.act("set_state", fighter="a", state={"wounds": 1}, spend=[]).state("a")["fatigue"]
        == 1
    )


def test_dropping_prone_is_offered_only_in_a_fight_on_a_map_and_not_to_a_flyer():
    assert labels(Table(on("a", 0, 0), on("b", 5, 0), battleMap=FIELD), "drop_prone") == [
        "Drop prone"
    ]
    bird = {"creatures": [{"id": "bird", "name": "Bird", "flies": True}]}
    flying = Table(creature("bird", "a", 0, 0), on("b", 5, 0), battleMap=FIELD, houseRules=bird)
    for table in (flying, Table(entrant("a"), entrant("b")), Scene(on("a", 0, 0))):
        assert "drop_prone" not in table.offered


def test_an_explorer_is_offered_to_hide_and_then_to_sneak():
    scene = Scene(on("a", 1, 2))
    assert (labels(scene, "hide"), labels(scene, "move")) == (["Hide"], ["Move"])
    assert scene.act("hide", PASSES).events("hide")[0]["detail"] == "hidden"
    (sneak,) = offers(scene, "move")
    assert (sneak["label"], sneak["sneaking"], sneak["to"]) == ("a: Sneak", True, at(1, 2))
    assert "hide" not in scene.offered


@pytest.mark.parametrize(("wounds", "offered"), [(1, []), (2, ["Surrender"])])
def test_surrender_is_offered_to_the_critically_wounded(wounds, offered):
    assert (
        labels(Table(entrant("a", state={"wounds": wounds}), entrant("b")), "surrender") == offered
    )


def test_the_other_side_is_not_told_of_a_delay():
    table = SeatedTable(entrant("b"), entrant("a")).act("delay", after="a")
    assert (table.happened, table.told) == (["delay"], [])


def test_an_explorer_who_sleeps_is_offered_only_to_pass():
    scene = Scene(on("a", 0, 0), on("a2", 1, 0, **under("asleep", 3)))
    assert [each["type"] for each in scene.offers if each["fighter"] == "a2"] == ["pass"]
    assert {"move", "hide"} < {each["type"] for each in scene.offers if each["fighter"] == "a"}


def test_an_offer_with_its_dice_is_sent_back_whole():
    table = Table(entrant("a"), entrant("b"), askForRolls=True)
    assert "attack" in [each["purpose"] for each in table.offers[0]["mayRoll"]]
    assert labels(table.send(table.offers[0], {}), "roll") == ["Roll from the seed"]


def test_a_fight_in_which_nobody_can_act_offers_to_go_on_or_to_end():
    table = Table(entrant("a", **under("helpless", 6)), entrant("b", **under("helpless", 6)))
    assert [each["label"] for each in table.offers] == ["Go on", "End the fight"]


def test_a_trap_is_offered_to_be_set_as_it_can_be_sent():
    scene = Scene(on("a", 1, 1, items=["hunting-trap"]))
    (offer,) = [each for each in offers(scene, "check") if "item" in each]
    (event,) = scene.send(offer, PASSES).events("trap")
    assert (offer["skill"], event["detail"]) == ("set-traps", "set")
