"""Carrying out an attack inside an encounter, with its pauses for Fortune."""

from dataclasses import replace
from functools import partial

from tiercel.character.fighter import Vitals
from tiercel.character.stats.fortune import fortune_left
from tiercel.combat.attack.exchange import Exchange, Moment, after_rerolls, roll_exchange
from tiercel.combat.attack.options import AttackOptions
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.attack.report import report
from tiercel.combat.attack.steps import CRITICAL, KILLING, NONE, STRAY_TARGET, Blow, is_lethal
from tiercel.combat.combatant import Combatant
from tiercel.core.refusal import Refusal
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Decisions, DiceLog, Purpose, Reroll
from tiercel.encounter.fight import Fight, Pause
from tiercel.encounter.rolling import dice_for
from tiercel.encounter.saved import FortuneQuestion, Question, Task

_MOST_REROLLS = 20
_HARMLESS_BANE = 3


def strike(fight: Fight, task: Task) -> None:
    target = task.target
    try:
        plan = (
            _plan(fight, task, target)
            if target in fight.living and target != task.fighter
            else None
        )
    except Refusal:
        plan = None
    if plan is None or target is None:
        fight.tell(
            "cancelled", task.fighter, f"{fight.name(task.fighter)} can no longer attack as planned"
        )
        return fight.finish()
    roller = dice_for(fight, task)
    watch = None if fight.quiet else partial(_offer_fortune, task, target, plan, roller)
    exchange = roll_exchange(plan, roller, watch)
    fight.finish(*_stray(fight, task, target, exchange))
    if not fight.quiet:
        attack = report(plan, exchange, DiceLog(rolls=roller.rolls))
        fight.tell("attack", task.fighter, attack.summary, target=target, attack=attack)
    if plan.situation.mode == "melee" and not task.options.opportunity:
        fight.seats[task.fighter].engaged = target
    fight.set_vitals(task.fighter, exchange.attacker)
    fight.set_vitals(target, exchange.blow.vitals)
    return None


def _plan(fight: Fight, task: Task, target: str) -> AttackPlan:
    decisions = Decisions(reroll=task.rerolls) if task.rerolls else None
    attacker, defender = after_rerolls(
        fight.fighters[task.fighter], fight.fighters[target], decisions
    )
    plan = fight.plan(attacker, target, defender, task.options)
    if task.reduce_injury and fortune_left(defender.who, defender.vitals):
        return replace(plan, reduce_injury=True)
    return plan


def _stray(fight: Fight, task: Task, target: str, exchange: Exchange) -> list[Task]:
    """A stray shot flies at the first fighter known to be in melee with its target."""
    if not exchange.stray or exchange.stray < STRAY_TARGET:
        return []
    options = AttackOptions(distance=task.options.distance, auto_hit=True)
    near = [id_ for id_ in fight.in_melee_with(target) if id_ != task.fighter]
    return [
        Task(kind="attack", fighter=task.fighter, target=id_, options=options) for id_ in near[:1]
    ]


def _offer_fortune(
    task: Task, target: str, plan: AttackPlan, roller: Roller, moment: Moment, blow: Blow
) -> None:
    attacker, defender = plan.situation.attacker, plan.situation.defender

    def fresh(purpose: Purpose, count: int = 1, below: int = 101) -> list[Reroll]:
        """The dice of the first throw that have not been rerolled."""
        dice = [roll for roll in roller.rolls if roll.purpose == purpose][:count]
        if len(task.rerolls) >= _MOST_REROLLS:
            return []
        return [
            Reroll(purpose=purpose, index=n)
            for n, d in enumerate(dice)
            if d.kept and d.value < below
        ]

    def ask(about: FortuneQuestion, rerolls: list[Reroll], urgent: bool = False) -> None:
        defends = about in ("injury", "wounds")
        asked, vitals = (defender, blow.vitals) if defends else (attacker, attacker.vitals)
        if (rerolls or about == "injury") and about not in task.declined and _asks(asked, vitals):
            who = target if defends else task.fighter
            raise Pause(
                Question(kind="fortune", fighter=who, about=about, rerolls=rerolls, urgent=urgent)
            )

    if moment == "bane":
        ask("bane", fresh("bane", plan.bane.value, _HARMLESS_BANE))
    elif moment == "injury":
        if blow.level < KILLING:
            ask("damage", fresh("damage"))
        if blow.level > NONE and not task.reduce_injury:
            ask("injury", fresh("defense"), blow.level >= CRITICAL or is_lethal(plan, blow))
    elif blow.vitals.wounds >= plan.track.dead_at:
        ask("wounds", fresh("survival"), urgent=True)
    elif blow.vitals.lost_phases > defender.vitals.lost_phases:
        ask("wounds", fresh("phaseLoss"))


def _asks(fighter: Combatant, vitals: Vitals) -> bool:
    return fighter.tactics.fortune == "ask" and fortune_left(fighter.who, vitals) > 0
