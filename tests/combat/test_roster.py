"""A roster remembers the pieces of its plans. None of them may outlive what it follows from."""

import random

import pytest

from tests.encounter.random_play import opened, random_start
from tests.support import applied
from tiercel.character.stats.checks import plan_check, roll_check
from tiercel.combat.attack.explanation import explain_attack
from tiercel.combat.attack.options import Circumstances
from tiercel.combat.attack.plan import plan_attack
from tiercel.combat.odds.every_blow import every_blow
from tiercel.core.output import to_data
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.dice.exhaustive import every_outcome
from tiercel.movement.dice_move import plan_move

OPTIONS = [
    Circumstances(),
    Circumstances(allies=2, feint=1, sentinel=2),
    Circumstances(distance=4, into_melee="clear", light="dim"),
    Circumstances(targets=2, follow_up=True, extra_damage=1, location="head"),
    Circumstances(opportunity="casting", modifier=30, off_hand=True),
]


def blows(seed):
    """One fight's roster, asked again and again as the fighters' states change."""
    pick = random.Random(seed)
    fight = opened(random_start(pick), "s")
    for _ in range(150):
        pair = pick.sample(list(fight.everyone.values()), 2)
        for fighter in pair:
            fighter.vitals = evolve(
                fighter.vitals,
                wounds=pick.randint(0, 2),
                fatigue=pick.randint(0, 2),
                defense_bonus=pick.randint(0, 1),
                conditions=pick.choice([(), (), (("prone", None),), (("helpless", 2),)]),
            )
            fight.refresh(fighter)
        yield fight.roster, *pair, pick.choice(OPTIONS)


def shown(make, *arguments):
    try:
        plan = make(*arguments)
    except Refusal as refusal:
        return refusal.detail
    explanation = explain_attack(plan)
    parts = [part for number in explanation[:4] for part in number.parts]
    assert {part.ruling for part in parts if part.applied and part.ruling} <= plan.rulings
    return plan.numbers, plan.bane, explanation


@pytest.mark.parametrize("seed", range(6))
def test_a_plan_of_remembered_pieces_is_the_plan_made_afresh(seed):
    made = 0
    for roster, attacker, defender, options in blows(seed):
        fighters = (each.loadout.combatant(each.name, each.vitals) for each in (attacker, defender))
        afresh = shown(plan_attack, *fighters, options)
        assert shown(roster.plan, attacker, defender, options) == afresh
        if not isinstance(afresh, str):
            numbers, bane, explanation = afresh
            sums = [sum(applied(to_data(each)).values()) for each in explanation[:4]]
            assert sums == [numbers.target, bane, numbers.hit, numbers.damage]
            made += 1
    assert made > 40


def test_what_is_only_weighed_cites_nothing():
    fight = opened(random_start(random.Random(0)), "s")
    attacker, defender, *_ = fight.everyone.values()
    who, before = attacker.loadout.who, set(fight.roster.cited)
    attack = fight.roster.plan(attacker, defender, Circumstances(location="head", modifier=-20))
    assert "damage-table" not in attack.rulings
    every_blow(attack, defender.vitals)
    check = plan_check(who, attacker.vitals, "climb")
    every_outcome(lambda dice: roll_check(check, attacker.vitals, dice))
    move = plan_move(who, attacker.vitals, "combat")
    assert fight.roster.cited == before
    assert {"called-shot", "helms", "damage-table"} <= attack.rulings - before
    assert "untrained-skill" in check.rulings - before
    assert "move-total" in move.rulings - before
