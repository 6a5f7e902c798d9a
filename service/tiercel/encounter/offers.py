"""The answers that a paused fight offers. The first is the tactic that simulations play."""

from collections.abc import Iterator
from functools import lru_cache

from tiercel.combat.attack.options import AttackOptions
from tiercel.combat.attack.report import sentence
from tiercel.combat.combatant import can_frenzy
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import Action, Pending, Spell
from tiercel.encounter.saved import Question, Task
from tiercel.encounter.tasks import may_interrupt
from tiercel.encounter.turns import LONGEST_QUICK_SPELL, can_cast_long, obstacle, still_to_act

_MOST_SPELLS = 10
_FORTUNE_FOR = {
    "bane": "reroll a Bane die",
    "damage": "reroll the Damage die",
    "injury": "lower the injury or reroll the Defense die",
    "wounds": "reroll the last die",
}


def pending(fight: Fight, question: Question) -> Pending:
    return Pending(
        fighter=question.fighter,
        kind=question.kind,
        summary=sentence(_wording(fight, question)),
        actions=list(offers(fight, question)),
        roll=question.roll,
    )


def _wording(fight: Fight, question: Question) -> str:
    name, roll = fight.name(question.fighter), question.roll
    if question.kind == "wait":
        return "Nobody was able to act in this round"
    if roll:
        return f"{name} must roll {roll.count}d{roll.sides} ({roll.purpose})"
    if question.about:
        return f"{name} may spend Fortune to {_FORTUNE_FOR[question.about]}"
    task = fight.agenda[0]
    other = fight.name(task.target) if task.target in fight.seats else ""
    return {
        "interrupt": f"{name} may interrupt {other}" + " before the attack" * task.early,
        "opportunity": f"{name} may make an attack of opportunity on {other}",
        "intercept": f"{name} may step in to protect {other}",
    }.get(question.kind, f"{name} has a phase to take")


def offers(fight: Fight, question: Question) -> Iterator[Action]:
    id_ = question.fighter
    if question.kind == "turn":
        yield from _turn(fight, fight.agenda[0])
    elif question.kind == "roll":
        yield Action(type="roll", fighter=id_)
    else:
        eager, reactions = _reactions(fight, question)
        decline = Action(type="pass", fighter=id_)
        yield from [*reactions, decline] if eager else [decline, *reactions]


def _reactions(fight: Fight, question: Question) -> tuple[bool, list[Action]]:
    """Whether reacting is the better default, and the ways to."""
    id_ = question.fighter
    if question.kind == "wait":
        return False, [Action(type="end")]
    if question.kind == "fortune":
        lower = [Action(type="spend_fortune", fighter=id_)] * (question.about == "injury")
        rerolls = [Action(type="reroll", fighter=id_, reroll=die) for die in question.rerolls]
        return question.urgent, lower + rerolls
    task = fight.agenda[0]
    if question.kind == "opportunity":
        return True, [Action(type="opportunity", fighter=id_, target=task.target)]
    # Interrupting after an attack costs a phase. Every other way of stepping in is free.
    is_free = task.early or question.kind == "intercept" or fight.seats[id_].round.holding
    return is_free, [Action(type="interrupt", fighter=id_, target=task.target)]


def stepping_in(fight: Fight, acting: str) -> list[str]:
    """Those who may cut in before a phase: the readied, and the holder of a Joker."""
    return [
        id_
        for id_, seat in fight.living.items()
        if id_ != acting
        and (seat.round.holding or fight.has_joker(id_))
        and may_interrupt(fight, id_)
        and not any(task.fighter == id_ and task.kind == "phase" for task in fight.agenda)
    ]


@lru_cache(maxsize=256)
def _attack_options(distance: int, allies: int) -> AttackOptions | None:
    return AttackOptions(distance=distance, allies=allies) if allies or distance != 1 else None


def _attacks(fight: Fight, task: Task) -> Iterator[Action]:
    """Stay on the same foe, else answer one who is on you, else take the least beset."""
    id_, fighter = task.fighter, fight.fighters[task.fighter]
    engaged, near = fight.seats[id_].engaged, fight.in_melee_with(id_)
    foes = fight.foes(id_)
    if engaged in foes and task.target is None:
        foes.sort(key=lambda foe: foe != engaged)
    else:
        foes.sort(key=lambda foe: (foe != task.target, foe not in near, fight.helpers(id_, foe)))
    for foe in foes:
        distance = min(task.options.distance, fighter.farthest) if foe == task.target else 1
        allies = 0 if fighter.weapon.shoots or distance > fighter.reach else fight.helpers(id_, foe)
        yield Action(
            type="attack", fighter=id_, target=foe, options=_attack_options(distance, allies)
        )
    if len(foes) > 1:
        yield Action(type="attack", fighter=id_, targets=foes[:2])
    if foes and not fight.seats[id_].round.acted and not fighter.stance.frenzy:
        tempers = [{"defensive": not fighter.stance.defensive}]
        tempers += [{"defensive": False, "frenzy": True}] * can_frenzy(fighter.who)
        for temper in tempers:
            stance = fighter.stance.model_copy(update=temper)
            yield Action(type="attack", fighter=id_, target=foes[0], stance=stance)


def _turn(fight: Fight, task: Task) -> Iterator[Action]:
    yield from _attacks(fight, task)
    id_ = task.fighter
    for action in _other_actions(fight, id_):
        if not obstacle(fight, task, action.type):
            yield action
    for other in stepping_in(fight, id_):
        yield Action(type="interrupt", fighter=other, target=id_)


def _other_actions(fight: Fight, id_: str) -> Iterator[Action]:
    fighter = fight.fighters[id_]
    yield Action(type="aim", fighter=id_)
    if fighter.vitals.has("prone"):
        yield Action(type="move", fighter=id_, gait="combat", spend=["stand"])
    yield Action(type="move", fighter=id_, gait="combat")
    if not fighter.who.load.band.combat_move_only:
        yield Action(type="move", fighter=id_, gait="fast")
        yield Action(type="move", fighter=id_, gait="run")
    for known in fighter.who.sheet.spells[:_MOST_SPELLS]:
        if known.level <= LONGEST_QUICK_SPELL or can_cast_long(fight, id_):
            yield Action(type="cast", fighter=id_, spell=Spell(name=known.name, level=known.level))
    for other in still_to_act(fight, id_):
        yield Action(type="delay", fighter=id_, after=other)
    yield Action(type="ready", fighter=id_)
    yield Action(type="pass", fighter=id_)
