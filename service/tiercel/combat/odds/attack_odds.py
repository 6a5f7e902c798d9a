"""`attackOdds`: the exact chance of everything that an attack can do."""

from functools import partial
from typing import NamedTuple

from tiercel.character.fighter import Vitals
from tiercel.character.stats.defense_die import Bands
from tiercel.combat.attack.explanation import explain_attack
from tiercel.combat.attack.plan import AttackPlan, plan_attack
from tiercel.combat.attack.resolve_attack import Matchup
from tiercel.combat.attack.steps import INJURIES, roll_attacker_bane
from tiercel.combat.hands import weapon_warnings
from tiercel.combat.odds.advice import Advice, advise
from tiercel.combat.odds.every_blow import every_blow
from tiercel.core.chance import Chance, exact_chance
from tiercel.core.explained import Explained
from tiercel.core.output import Output
from tiercel.dice.exhaustive import every_outcome
from tiercel.rulebook.calculation import Result
from tiercel.rulebook.ruleset import Ruleset


class OddsRequest(Matchup):
    """An attack to weigh."""

    advise: bool = False
    """Whether to rank every legal mix of Feint, Extra Damage and stance."""

    def work(self) -> int:
        return 400 if self.advise else 2

    def is_costly(self) -> bool:
        return self.advise


class OutcomeOdds(Output):
    """How the blow may land. These add up to 1."""

    miss: Chance
    """The attack die fails."""
    avoided: Chance
    """The defender avoids it."""
    deflected: Chance
    """Armor deflects it."""
    partial: Chance
    """A partial hit."""
    full: Chance
    """A full hit."""


class InjuryOdds(Output):
    """The injury, after the Fortune that the defender's tactics spend. These add up to 1."""

    none: Chance
    """No injury."""
    scratch: Chance
    """A scratch."""
    wound: Chance
    """A wound."""
    critical: Chance
    """A critical injury."""
    killing: Chance
    """A killing injury."""


class OddsResult(Result):
    """The exact odds of one attack."""

    target: Explained
    """What the attack die must reach."""
    defense: Bands
    """The Defense die, before any natural 20."""
    outcome: OutcomeOdds
    """How the blow may land."""
    injury: InjuryOdds
    """What it may do."""
    death: Chance
    """The defender dies, after Fortune and Hard to Kill."""
    chaos: Chance
    """A Bane die shows Chaos."""
    fatigue: Chance
    """The attacker gains fatigue."""
    advice: list[Advice] | None = None
    """With `advise`, the ways to make this attack, best first."""


_OUTCOMES = OutcomeOdds.__struct_fields__


class Tally(NamedTuple):
    outcome: OutcomeOdds
    injury: InjuryOdds
    death: Chance
    chaos: Chance
    fatigue: Chance


def attack_odds(request: OddsRequest, rules: Ruleset) -> OddsResult:
    """Get the exact chance of every outcome and injury of an attack, and advice on making it."""
    cited: set[str] = set()
    attacker, defender = request.combatants(rules, cited)
    plan = plan_attack(attacker, defender, request.options.circumstances())
    chances = tally(plan, attacker.vitals, defender.vitals)
    advice = advise(attacker, defender, request.options.circumstances()) if request.advise else None
    warnings = weapon_warnings(attacker) or None
    shown = explain_attack(plan)
    return OddsResult(
        warnings=warnings,
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        target=shown.target,
        defense=shown.defense,
        advice=advice,
        **chances._asdict(),
    )


def tally(plan: AttackPlan, attacker: Vitals, defender: Vitals) -> Tally:
    """Count the ways in which the dice can fall."""
    blows = every_blow(plan, defender)
    outcomes = dict.fromkeys(_OUTCOMES, 0)
    levels = [0] * len(INJURIES)
    deaths = 0
    for blow, ways in blows.ways.items():
        outcomes[blow.outcome] += ways
        levels[blow.level] += ways
        if blow.vitals.wounds >= plan.track.dead_at:
            deaths += ways
    banes = every_outcome(partial(roll_attacker_bane, plan, attacker))
    fatigue = attacker.fatigue
    return Tally(
        OutcomeOdds(**{name: exact_chance(n, blows.total) for name, n in outcomes.items()}),
        InjuryOdds(
            **{name: exact_chance(n, blows.total) for name, n in zip(INJURIES, levels, strict=True)}
        ),
        death=exact_chance(deaths, blows.total),
        chaos=exact_chance(banes.count(lambda after: after[1]), banes.total),
        fatigue=exact_chance(banes.count(lambda after: after[0].fatigue > fatigue), banes.total),
    )
