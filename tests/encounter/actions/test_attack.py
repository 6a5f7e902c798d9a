"""Several foes, what an attack provokes, and its options."""

import pytest

from tests.encounter.actions.support import labels, offers, told
from tests.encounter.support import MISS, WOUND, Huddle, Table, at, entrant, on


def test_the_shares_are_one_for_each_target_and_no_more_than_the_bonus():
    table = Table(entrant("a", ("weapon-expert", 2)), entrant("b"), entrant("b2"))
    assert "of 2 to share" in table.refuses("attack", target="b", damageShares=[3]).detail
    assert "one share" in table.refuses("attack", targets=["b", "b2"], damageShares=[2]).detail
    (attack,) = table.act("attack", target="b", damageShares=[1]).attacks
    assert (attack["target"]["value"], attack["damageBonus"]["value"]) == (11, 1)


def test_two_foes_are_eight_harder_without_any_shares():
    table = Table(entrant("a"), entrant("b"), entrant("b2")).act("attack", targets=["b", "b2"])
    assert [each["target"]["value"] for each in table.attacks] == [19, 19]


def test_a_shot_at_a_ward_from_afar_does_not_provoke_the_protector():
    table = Table(entrant("a", weapon="bow"), entrant("b"), entrant("b2", "sentinel", protect="b"))
    assert table.act("attack", target="b", options={"distance": 5}).attacks


def test_a_foe_who_is_named_twice_has_one_opening():
    table = Table(entrant("a"), entrant("b"), entrant("b2", ("riposte", 2)))
    assert table.act("attack", target="b", provokes=["b2", "b2"]).asks == ("b2", "opportunity")
    assert table.act("opportunity").asks == ("b", "interrupt")


def test_what_the_encounter_knows_cannot_be_said_and_is_kept_beside_what_is():
    table = Table(entrant("a"), entrant("b"), joker=True)
    assert table.refuses("attack", target="b", options={"targets": 2}).pointer.endswith("/targets")
    assert sum(table.act("attack", target="b", options={"feint": 1}).needed.values()) == 11 - 4 + 6


@pytest.mark.parametrize(("damage", "injury", "spent"), [(3, "wound", 0), (6, "wound", 1)])
def test_fortune_for_critical_injuries_is_kept_from_lesser_ones(damage, injury, spent):
    table = Table(entrant("a"), entrant("b", "luck", tactics={"fortune": "critical"}))
    table.act("attack", WOUND | {"damage": [damage]}, target="b")
    assert (table.attacks[0]["injury"], table.state("b")["fortuneSpent"]) == (injury, spent)


def test_a_fast_move_stays_beside_other_options():
    table = Table(entrant("a"), entrant("b")).act("move", gait="fast")
    assert table.act("attack", target="b", options={"feint": 1}).needed == {
        "base": 11,
        "move": 8,
        "feint": 6,
    }


def test_a_fast_move_on_a_map_ends_in_a_charge_if_it_is_said_to():
    table = Table(on("a", 0, 0), on("b", 4, 0), battleMap={"width": 9, "height": 1})
    table.act("move", {"move": [6, 6]}, gait="fast", to=at(3, 0))
    assert sum(table.act("attack", target="b", options={"move": "charge"}).needed.values()) == 11


def test_aiming_is_told_and_helps_one_attack():
    table = Table(entrant("a"), entrant("b")).act("aim")
    assert told(table) == ["a takes aim."]
    assert table.act("attack", target="b").needed == {"base": 11, "aim": -2}
    assert table.until("b").until("a").act("attack", target="b").needed == {"base": 11}


def test_only_the_first_attack_of_a_round_is_interrupted():
    table = Table(entrant("a"), entrant("b")).act("attack", target="b").act("pass")
    assert table.act("attack", target="b").asks == ("b", "turn")


def test_each_of_two_foes_may_strike_first():
    table = Table(entrant("a"), entrant("b", weapon="spear"), entrant("b2", weapon="spear"))
    assert table.act("attack", targets=["b", "b2"]).asks == ("b", "interrupt")
    assert (table.act("pass").asks, table.attacks) == (("b2", "interrupt"), [])


def test_a_sentinel_on_the_field_takes_no_first_strike_away():
    table = Table(
        entrant("a"), entrant("b", weapon="spear"), entrant("b2", "sentinel", protect="b")
    )
    assert (table.act("attack", target="b").asks, table.attacks) == (("b", "interrupt"), [])


def test_a_wound_from_a_first_strike_hinders_the_blow_that_it_came_before():
    """The service plays the spear, so that both blows fall in one step."""
    rules = {"settings": {"damageTable": [{"injury": "wound"}], "phaseLossFaces": [0, 0, 0]}}
    sure = [{"label": "Sure", "changes": "hit", "by": 10}]
    spear = entrant("b", ("master-of-arms", 4), weapon="spear", effects=sure)
    table = Table(entrant("a"), spear, auto=["b"], houseRules=rules)
    table.send({"type": "attack", "target": "b"}, seed="no natural 1")
    first, blow = table.attacks[:2]
    assert (first["injury"], blow["target"]["value"]) == ("wound", 11 + 2)


@pytest.mark.parametrize(("daggers", "weapon"), [(1, "unarmed"), (2, "dagger")])
def test_after_a_throw_an_attack_takes_the_next_of_that_weapon_if_there_is_one(daggers, weapon):
    thrower = entrant("a", weapon="dagger", items=["axe", {"item": "dagger", "quantity": daggers}])
    table = Table(thrower, entrant("b", weapon="unarmed"))
    table.act("attack", target="b", options={"distance": 3}).until("a").act("attack", target="b")
    assert table.view("a")["weapon"] == weapon


def test_a_weapon_that_is_named_is_drawn_after_a_throw():
    thrower = entrant("a", weapon="dagger", items=[{"item": "dagger", "quantity": 2}, "axe"])
    table = Table(thrower, entrant("b")).act("attack", target="b", options={"distance": 3})
    assert table.until("a").act("attack", target="b", weapon="axe").view("a")["weapon"] == "axe"


def test_an_interrupter_is_offered_the_attacker_first_and_from_where_the_shot_came():
    table = Table(entrant("a2"), entrant("a", weapon="bow"), entrant("b", weapon="bow"))
    table.until("a").act("attack", target="b", options={"distance": 5}).act("interrupt")
    first = offers(table, "attack")[0]
    assert (first["target"], first["options"]["distance"]) == ("a", 5)


def test_a_first_strike_is_offered_with_no_spare_weapon():
    table = Table(entrant("a"), entrant("b", weapon="spear", items=["axe"]))
    table.act("attack", target="b").act("interrupt")
    assert labels(table, "attack") == ["Attack a", "Attack a defensively"]


def test_a_spare_weapon_is_offered_at_each_foe_on_a_map_and_at_the_first_without_one():
    fighters = entrant("a", items=["mace"]), entrant("b"), entrant("b2"), entrant("b3")
    for kind, foes in ((Table, ["b"]), (Huddle, ["b", "b2", "b3"])):
        found = offers(kind(*fighters), "attack")
        assert [each["target"] for each in found if "weapon" in each] == foes
        assert [each["targets"] for each in found if "targets" in each] == [["b", "b2"]]


def test_no_stance_is_offered_once_the_round_has_one():
    assert labels(Table(entrant("a"), entrant("b")).act("pass"), "attack") == ["Attack b"]


def test_a_defensive_fighter_is_offered_to_stop_and_a_frenzy_that_is_not_defensive():
    table = Table(entrant("a", "frenzy", stance={"defensive": True}), entrant("b"))
    assert labels(table, "attack")[1:] == ["Attack b no longer defensively", "Attack b in a frenzy"]


def test_a_blow_from_hiding_keeps_its_surprise_through_a_pause_for_dice():
    table = Table(entrant("a", hidden=True), entrant("b"), askForRolls=True)
    table.act("attack", {}, target="b").act("roll", MISS)
    assert table.needed == {"base": 11, "surprise": -2}


@pytest.mark.parametrize("action", [{"type": "attack"}, {"type": "maneuver", "maneuver": "trip"}])
def test_one_whom_the_gm_calls_surprised_does_not_interrupt(action):
    table = Table(entrant("a"), entrant("b"), ruleset="starter")
    assert table.send(action | {"target": "b", "options": {"surprise": "partial"}}).asks == (
        "a",
        "turn",
    )
