"""`resolveAttack`: one attack, on seeded dice or dice rolled at the table."""

from tiercel.character.fighter import Fighter
from tiercel.character.stats.fortune import pay_for_rerolls
from tiercel.combat.attack.exchange import ATTACKERS_DICE, DEFENDERS_DICE, roll_exchange
from tiercel.combat.attack.options import PLAIN_OPTIONS, AttackOptions
from tiercel.combat.attack.plan import plan_attack
from tiercel.combat.attack.report import AttackReport, report_as
from tiercel.combat.combatant import Combatant, load_combatant
from tiercel.combat.hands import has_run_out, weapon_warnings
from tiercel.core.message import msg
from tiercel.core.model import shared
from tiercel.core.refusal import refuse
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Decisions, DiceSource
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset

_THE_ATTACKER, _THE_DEFENDER = msg("the_attacker"), msg("the_defender")


class Matchup(Request):
    """Who attacks whom, and how."""

    attacker: Fighter
    """The one who attacks."""
    defender: Fighter
    """The one who is attacked."""
    options: AttackOptions = shared(PLAIN_OPTIONS)
    """The circumstances."""

    def combatants(self, rules: Ruleset, cited: set[str]) -> tuple[Combatant, Combatant]:
        attacker = load_combatant(self.attacker, rules, cited, "/attacker", _THE_ATTACKER)
        if breach := has_run_out(attacker):
            raise refuse("/attacker/weapon", breach.code, breach.detail)
        return attacker, load_combatant(self.defender, rules, cited, "/defender", _THE_DEFENDER)


class AttackRequest(Matchup):
    """An attack to resolve."""

    decisions: Decisions | None = None
    """Fortune spent after seeing the dice."""
    dice: DiceSource | None = None
    """A seed, dice rolled at the table, or both."""


class AttackResult(AttackReport, Result):
    """One attack, resolved."""


def resolve_attack(request: AttackRequest, rules: Ruleset) -> AttackResult:
    """Resolve one attack: target, Bane dice, Defense, damage, Fortune and wounds."""
    cited: set[str] = set()
    decisions = request.decisions
    roller = Roller(request.dice, decisions.reroll if decisions else ())
    attacker, defender = request.combatants(rules, cited)
    if decisions:
        spent = pay_for_rerolls(attacker.who, attacker.vitals, decisions, ATTACKERS_DICE)
        attacker = attacker.with_vitals(spent)
        spent = pay_for_rerolls(defender.who, defender.vitals, decisions, DEFENDERS_DICE)
        defender = defender.with_vitals(spent)
    plan = plan_attack(attacker, defender, request.options.circumstances())
    if decisions:
        plan = plan.reducing_injury(decisions.reduce_injury)
    exchange = roll_exchange(plan, attacker.vitals, defender.vitals, roller)
    log, warnings = roller.log(), weapon_warnings(attacker) or None
    return report_as(
        AttackResult,
        plan,
        exchange,
        (attacker, defender),
        log,
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        warnings=warnings,
    )
