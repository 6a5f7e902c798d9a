"""Carrying out an attack."""

from dataclasses import replace

from tiercel.character.stats.fortune import fortune_left
from tiercel.combat.attack.exchange import ATTACKERS_DICE, DEFENDERS_DICE, roll_exchange
from tiercel.combat.attack.options import Circumstances
from tiercel.combat.attack.steps import STRAY_TARGET
from tiercel.core.refusal import Refusal
from tiercel.encounter.facts import Attacked, Cancelled
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Task
from tiercel.encounter.tasks.dice import TaskRoller
from tiercel.encounter.tasks.fortune import FortuneWatch, after_rerolls


def strike(fight: Fight, task: Task, attacker: Participant) -> None:
    target = fight.active.get(task.target or "")
    if target is None or target is attacker:
        return _cancel(fight, attacker)
    try:
        own = after_rerolls(attacker, task, ATTACKERS_DICE)
        theirs = after_rerolls(target, task, DEFENDERS_DICE)
        plan = fight.plan(attacker, target, task.options)
    except Refusal:
        return _cancel(fight, attacker)
    fight.cited |= plan.rulings
    if task.reduce_injury and fortune_left(target.loadout.who, theirs):
        plan = replace(plan, reduce_injury=True)
    dice = TaskRoller(fight, task)
    watch = FortuneWatch(task, plan, (attacker, target), (own, theirs), dice.rolls)
    exchange = roll_exchange(plan, own, theirs, dice, watch)
    fight.finish()
    strays = exchange.stray and exchange.stray >= STRAY_TARGET
    if strays and (bystander := fight.space.bystander(attacker, target)):
        options = Circumstances(task.options.distance, auto_hit=True)
        fight.agenda.insert(0, Task("attack", attacker.id, bystander.id, options))
    before = attacker.combatant(own), target.combatant(theirs)
    fight.tell(Attacked(attacker, target, plan, exchange, *before, dice.rolls))
    if plan.situation.mode == "melee" and not task.options.opportunity:
        fight.space.note_melee(attacker, target)
    fight.set_vitals(attacker, exchange.attacker)
    return fight.set_vitals(target, exchange.blow.vitals)


def _cancel(fight: Fight, attacker: Participant) -> None:
    fight.tell(Cancelled(attacker, "attack"))
    fight.finish()
