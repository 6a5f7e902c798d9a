"""The legal answers to a question. The first is a sensible default."""

from collections.abc import Iterator

from tiercel.encounter.actions.answers import stepping_in
from tiercel.encounter.actions.cast import LONGEST_QUICK_SPELL, can_cast_long
from tiercel.encounter.actions.decision import Decision
from tiercel.encounter.actions.proposal import obstacle
from tiercel.encounter.actions.waiting import still_to_act
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import Spell
from tiercel.encounter.state import Participant, Question, Task

_MOST_SPELLS = 10


def offers(fight: Fight, question: Question) -> Iterator[Decision]:
    id_ = question.fighter
    if question.kind == "turn":
        return _turn(fight, fight.everyone[id_], fight.agenda[0])
    if question.kind == "roll":
        return iter([Decision("roll", id_)])
    eager, reactions = _reactions(fight, question)
    decline = Decision("pass", id_)
    return iter([*reactions, decline] if eager else [decline, *reactions])


def _reactions(fight: Fight, question: Question) -> tuple[bool, list[Decision]]:
    """Whether reacting is the better default, and the ways to."""
    id_ = question.fighter
    if question.kind == "wait":
        return False, [Decision("end")]
    if question.kind == "fortune":
        lower = [Decision("spend_fortune", id_)] * (question.about == "injury")
        rerolls = [Decision("reroll", id_, reroll=die) for die in question.rerolls]
        return question.urgent, lower + rerolls
    task = fight.agenda[0]
    if question.kind == "opportunity":
        return True, [Decision("opportunity", id_, task.target)]
    # Interrupting after an attack costs a phase. Every other way of stepping in is free.
    is_free = task.early or question.kind == "intercept" or fight.everyone[id_].holding
    return is_free, [Decision("interrupt", id_, task.target)]


def _turn(fight: Fight, actor: Participant, phase: Task) -> Iterator[Decision]:
    yield from _attacks(fight, actor, phase)
    for decision in _other_actions(fight, actor):
        if not obstacle(actor, phase, decision.type):
            yield decision
    for other in stepping_in(fight, actor):
        yield Decision("interrupt", other.id, actor.id)


def _attacks(fight: Fight, actor: Participant, phase: Task) -> Iterator[Decision]:
    foes = []
    for foe, options in fight.space.targets_for(actor, phase):
        yield Decision("attack", actor.id, foe.id, options)
        foes.append(foe.id)
    if len(foes) > 1:
        yield Decision("attack", actor.id, targets=foes[:2])
    if foes and not actor.acted and not actor.stance.frenzy:
        tempers = [{"defensive": not actor.stance.defensive}]
        tempers += [{"defensive": False, "frenzy": True}] * actor.loadout.can_frenzy
        for temper in tempers:
            stance = actor.stance.model_copy(update=temper)
            yield Decision("attack", actor.id, foes[0], stance=stance)


def _other_actions(fight: Fight, actor: Participant) -> Iterator[Decision]:
    id_, who = actor.id, actor.loadout.who
    yield Decision("aim", id_)
    if who.status.prone:
        yield Decision("move", id_, gait="combat", spend=["stand"])
    yield Decision("move", id_, gait="combat")
    if not who.load.band.combat_move_only:
        yield Decision("move", id_, gait="fast")
        yield Decision("move", id_, gait="run")
    for known in who.sheet.spells[:_MOST_SPELLS]:
        if known.level <= LONGEST_QUICK_SPELL or can_cast_long(actor):
            yield Decision("cast", id_, spell=Spell(name=known.name, level=known.level))
    for other in still_to_act(fight, actor):
        yield Decision("delay", id_, after=other.id)
    yield Decision("ready", id_)
    yield Decision("pass", id_)
