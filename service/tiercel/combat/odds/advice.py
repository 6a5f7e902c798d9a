"""Ranking the ways to make an attack, by wounds dealt less wounds taken in return."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from tiercel.character.fighter import Stance
from tiercel.combat.attack.options import MOST_TRADES, Circumstances
from tiercel.combat.attack.plan import AttackPlan, plan_attack
from tiercel.combat.attack.situation import Mode
from tiercel.combat.combatant import Combatant, can_frenzy, expertise
from tiercel.combat.hands import has_run_out
from tiercel.combat.odds.every_blow import every_blow
from tiercel.core.chance import Chance, exact_chance
from tiercel.core.message import all_of, msg
from tiercel.core.output import Output, Wording
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve

_MOST_SPLITS = 4


class Advice(Output):
    """One way to make an attack."""

    feint: int
    """The value for `options.feint`."""
    extra_damage: int
    """The value for `options.extraDamage`."""
    stance: Stance
    """The attacker's stance."""
    target: int
    """What the attack die must then reach."""
    death: Chance
    """The chance that the defender dies."""
    wounds_dealt: float
    """The expected wound points dealt. A death counts as all that the defender had left."""
    wounds_taken: float
    """The same for one plain attack in return, or 0 if the defender cannot make one."""
    gain: float
    """Dealt less taken, compared with the attack as it was sent. It pays if this is above 0."""
    summary: Wording
    """The advice in a sentence."""


class _Trial(NamedTuple):
    plan: AttackPlan
    dealt: Fraction
    taken: Fraction
    death: Chance


def advise(attacker: Combatant, defender: Combatant, options: Circumstances) -> list[Advice]:
    sent = plan_attack(attacker, defender, options)
    baseline = _harm(sent, defender)[0] - _return_harm(attacker, defender, options)
    trials = []
    for stance in _stances(attacker, sent.situation.mode):
        fighter = evolve(attacker, stance=stance)
        if fighter.health != "dead":
            taken = _return_harm(fighter, defender, options)
            for plan in _trades(fighter, defender, options):
                dealt, death = _harm(plan, defender)
                trials.append(_Trial(plan, dealt, taken, death))
    # The sort is stable, so of equal mixes the plainest comes first.
    trials.sort(key=lambda trial: trial.taken - trial.dealt)
    return [_advice(trial, baseline) for trial in trials]


def _stances(attacker: Combatant, mode: Mode) -> Iterator[Stance]:
    field = "weapon_expert_defense" if mode == "melee" else "sharpshooter_defense"
    ranks = min(max(expertise(attacker.who, mode), 0), _MOST_SPLITS)
    tempers = [(False, False), (True, False)] + [(False, True)] * can_frenzy(attacker.who)
    for (defensive, frenzy), moved in product(tempers, range(ranks + 1)):
        changes = {field: moved, "defensive": defensive, "frenzy": frenzy}
        yield attacker.stance.model_copy(update=changes)


def _trades(
    attacker: Combatant, defender: Combatant, options: Circumstances
) -> Iterator[AttackPlan]:
    """The plain attack, and every mix of trades that can still hit."""

    def planned(feint: int, extra: int) -> AttackPlan:
        traded = evolve(options, feint=feint, extra_damage=extra, damage_share=None)
        return plan_attack(attacker, defender, traded)

    plain = planned(0, 0)
    yield plain
    feint_cost, extra_cost = (
        attacker.who.printed[t].target.amount for t in ("feint", "extra-damage")
    )
    for feint, extra in product(range(MOST_TRADES + 1), repeat=2):
        if (feint or extra) and feint * feint_cost + extra * extra_cost <= 20 - plain.target:
            yield planned(feint, extra)


def _harm(plan: AttackPlan, victim: Combatant) -> tuple[Fraction, Chance]:
    blows, before = every_blow(plan, victim.vitals), victim.vitals.wounds
    points = sum((blow.vitals.wounds - before) * ways for blow, ways in blows.ways.items())
    deaths = blows.count(lambda blow: blow.vitals.wounds >= plan.track.dead_at)
    return Fraction(points, blows.total), exact_chance(deaths, blows.total)


def _return_harm(attacker: Combatant, defender: Combatant, options: Circumstances) -> Fraction:
    if has_run_out(defender):
        return Fraction(0)
    try:
        plan = plan_attack(defender, attacker, Circumstances(distance=options.distance))
    except Refusal:
        return Fraction(0)
    return _harm(plan, attacker)[0]


def _advice(trial: _Trial, baseline: Fraction) -> Advice:
    options, stance = trial.plan.situation.options, trial.plan.situation.attacker.stance
    gain = trial.dealt - trial.taken - baseline
    moved = stance.weapon_expert_defense + stance.sharpshooter_defense
    choices = (
        (options.feint, msg("advice_feint", count=options.feint)),
        (options.extra_damage, msg("advice_extra_damage", count=options.extra_damage)),
        (moved, msg("advice_expertise", count=moved)),
        (stance.defensive, msg("advice_defensive")),
        (stance.frenzy, msg("advice_frenzy")),
    )
    mix = [words for chosen, words in choices if chosen]
    attack = msg("advice_mix", choices=all_of(mix)) if mix else msg("advice_plain")
    verdict = "gains" if gain > 0 else "loses" if gain else "same"
    return Advice(
        feint=options.feint,
        extra_damage=options.extra_damage,
        stance=stance,
        target=trial.plan.target,
        death=trial.death,
        wounds_dealt=round(float(trial.dealt), 9),
        wounds_taken=round(float(trial.taken), 9),
        gain=round(float(gain), 9),
        summary=msg("advice", attack=attack, verdict=verdict, points=abs(float(gain))),
    )
