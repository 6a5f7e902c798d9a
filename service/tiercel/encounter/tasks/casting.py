"""Letting a spell go, and what its card does to each one that it touches."""

from contextlib import suppress
from dataclasses import replace

from tiercel.character.fighter import MOST_COUNT, MOST_EFFECTS
from tiercel.character.traits.modifiers import PassingEffect, record_modifiers
from tiercel.combat.phases import roll_duration
from tiercel.core.refusal import Refusal
from tiercel.encounter.facts import Cancelled, CastSpell, ConditionEnded, EffectChanged, Healed
from tiercel.encounter.fight import Fight
from tiercel.encounter.spellbook import LONGEST_QUICK_SPELL
from tiercel.encounter.state import Participant, Task
from tiercel.encounter.tasks.dice import TaskRoller
from tiercel.encounter.tasks.phases import afflict, loses_phase
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset

_MOST_AMOUNT = 1000


def sustain(fight: Fight, task: Task, caster: Participant) -> None:
    """Between the two phases of a great spell. If it fails, the second is lost as any other."""
    fight.finish()
    if loses_phase(caster):
        fight.tell(Cancelled(caster, "cast"))
        caster.spell_readied = False
        own = [each for each in fight.agenda if each.fighter == caster.id]
        ends = next((n for n, each in enumerate(own, 1) if each.kind == "end_phase"), 0)
        fight.dice.unused += [die for each in own[:ends] for die in each.sent]
        fight.agenda[:] = [each for each in fight.agenda if each not in own[:ends]]


def haste_penalty(fight: Fight, task: Task, caster: Participant) -> int:
    is_hasty = task.options.move != "combat"
    return caster.loadout.who.printed["fast-move"].target.amount if is_hasty else 0


def cast(fight: Fight, task: Task, caster: Participant) -> None:
    card = fight.rules.spells.by_id.get(task.card or "")
    is_long = task.spell is not None and task.spell.level > LONGEST_QUICK_SPELL
    is_broken = loses_phase(caster) if is_long else not caster.loadout.is_able
    touched = _touched(fight, task, caster, card) if card else []
    caster.spell_readied = False
    if is_broken or touched is None or not (task.spell or (card and task.item)):
        fight.tell(Cancelled(caster, "cast"))
        return fight.finish()
    target, penalty = fight.everyone.get(task.target or ""), haste_penalty(fight, task, caster)
    fight.tell(CastSpell(caster, target, task, card, touched, penalty), task.reason)
    tasks = []
    for place, each in enumerate(touched):
        options = task.options._replace(follow_up=place > 0)
        tasks.append(
            Task("resist", caster.id, each.id, options, card=task.card, channel=task.channel)
        )
    if card:
        fight.cited.add("spell-cards")
    return fight.finish(*(tasks if card and card.resist else [landing(fight, t) for t in tasks]))


def _touched(
    fight: Fight, task: Task, caster: Participant, card: SpellCard
) -> list[Participant] | None:
    """Some may have got out of the way since it was aimed. None means that all have."""
    aims = [replace(task, targets=(id_,)) for id_ in task.targets] if not card.area else []
    touched = None
    for aim in aims or [task]:
        with suppress(Refusal):
            touched = (touched or []) + fight.space.touched_by(caster, card, aim)
    return touched


def landing(fight: Fight, task: Task, resisted: bool = False) -> Task:
    """What comes of a card once its target has had any chance to resist."""
    card = fight.rules.spells.by_id[task.card or ""]
    strikes = card.attack or card.damage is not None
    return Task(
        "attack" if strikes else "take_effect",
        task.fighter,
        task.target,
        task.options,
        card=card.id,
        channel=task.channel,
        resisted=resisted,
    )


def take_effect(fight: Fight, task: Task, caster: Participant) -> None:
    card, target = (
        fight.rules.spells.by_id.get(task.card or ""),
        fight.active.get(task.target or ""),
    )
    if card is None or target is None:
        return fight.finish()
    # The phase of the casting is about to end, and is not one of those that it lasts.
    spare = int(target is caster)
    phases = card.phases
    if card.condition and phases is None:
        phases = roll_duration(card.condition, fight.rules, TaskRoller(fight, task))
    fight.finish()
    vitals = target.vitals
    if card.heals and vitals.wounds:
        points = min(card.heals + task.channel, vitals.wounds)
        vitals = vitals._replace(wounds=vitals.wounds - points)
        fight.tell(Healed(target, points, card))
    for id_ in card.cures:
        if vitals.has(id_):
            vitals = vitals.without(id_)
            fight.tell(ConditionEnded(target, fight.rules.conditions.by_id[id_]))
    fight.set_vitals(target, vitals)
    if card.condition:
        afflict(fight, target, card.condition, phases, spare)
    if effects := fight.rules.derive(effects_of, card.id):
        lasts = card.phases and min(card.phases + spare, MOST_COUNT)
        others = [each for each in target.effects if each.label != card.name]
        new = [each.model_copy(update={"phases": lasts}) for each in effects]
        target.effects = tuple((others + new)[-MOST_EFFECTS:])
        fight.tell(EffectChanged(target, card.name, True, card.phases))
        fight.refresh(target)
        fight.note_change(target)
    return None


def effects_of(rules: Ruleset, card_id: str) -> list[PassingEffect]:
    return [
        PassingEffect.model_validate(
            {
                "label": each.part.label,
                "changes": each.stat,
                "by": max(min(each.part.amount, _MOST_AMOUNT), -_MOST_AMOUNT),
                "when": sorted(each.when),
                "of": sorted(each.of),
                "group": each.group,
            }
        )
        for each in record_modifiers(rules, "spells", card_id, 1)
    ]
