"""Applying a player's answer to the question that a fight is paused for."""

from tiercel.combat.attack.options import PLAIN_ATTACK, AttackOptions
from tiercel.encounter.declarations import checked_plan, illegal, options_for
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import Action
from tiercel.encounter.offers import stepping_in
from tiercel.encounter.saved import Question, Task
from tiercel.encounter.turns import take_phase

_ANSWERS = {
    "interrupt": ("interrupt", "pass"),
    "intercept": ("interrupt", "pass"),
    "opportunity": ("opportunity", "pass"),
    "fortune": ("spend_fortune", "reroll", "pass"),
    "roll": ("roll",),
    "wait": ("pass",),
}


def answer(fight: Fight, question: Question, action: Action) -> None:
    asked, kind = question.fighter, question.kind
    fight.saved.decided = True
    if kind == "turn" and action.type == "interrupt":
        return _step_in(fight, asked, action)
    if action.fighter and fight.require(action.fighter, "/action/fighter") != asked:
        raise illegal("fighter", f"It is {fight.name(asked)} who must decide now.")
    if kind == "turn":
        return take_phase(fight, fight.agenda[0], action)
    if action.type not in _ANSWERS[kind]:
        raise illegal("type", f"The fight is paused for {fight.name(asked)} ({kind}).")
    if kind == "roll":
        fight.may_use_seed = True
    elif kind == "fortune":
        _decide_fortune(fight.agenda[0], question, action)
    elif kind != "wait":
        _react(fight, fight.agenda[0], kind, action)
    return None


def _phases(id_: str, count: int, cause: Task | None = None) -> list[Task]:
    target, options = (cause.target, cause.options) if cause else (None, PLAIN_ATTACK)
    return [
        Task(kind="phase", fighter=id_, out_of_turn=True, target=target, options=options)
        for _ in range(count)
    ]


def _step_in(fight: Fight, acting: str, action: Action) -> None:
    id_ = action.fighter
    if id_ is None or fight.require(id_, "/action/fighter") not in stepping_in(fight, acting):
        raise illegal(
            "fighter", "Only a fighter who has readied, or holds a Joker, can step in now."
        )
    so_far = fight.seats[id_].round
    so_far.holding = False
    fight.tell(
        "interrupt", id_, f"{fight.name(id_)} steps in before {fight.name(acting)}", target=acting
    )
    fight.agenda[:0] = _phases(id_, so_far.phases_left)


def _decide_fortune(task: Task, question: Question, action: Action) -> None:
    if action.type == "pass":
        task.declined = sorted({*task.declined, question.about or "bane"})
    elif action.type == "spend_fortune":
        if question.about != "injury":
            raise illegal("type", "There is no injury to lower now.")
        task.reduce_injury = True
    else:
        die = action.reroll or next(iter(question.rerolls), None)
        if die is None or die not in question.rerolls or die in task.rerolls:
            raise illegal("reroll", "That die cannot be rerolled now.")
        task.rerolls.append(die)


def _react(fight: Fight, task: Task, kind: str, action: Action) -> None:
    id_, target = task.fighter, task.target
    if action.type == "pass" or target not in fight.living:
        return fight.finish()
    if action.target and action.target != target:
        raise illegal("target", f"This is a reaction to {fight.name(target)}.")
    so_far = fight.seats[id_].round
    if kind == "opportunity":
        options = options_for(
            action, opportunity=task.options.opportunity, joker=fight.has_joker(id_)
        )
        if checked_plan(fight, id_, target, options).situation.mode != "melee":
            raise illegal("options/distance", "An attack of opportunity is made in melee.")
        so_far.opportunities += 1
        text = f"{fight.name(id_)} seizes an opening against {fight.name(target)}"
        fight.tell("opportunity", id_, text, target=target)
        return fight.finish(Task(kind="attack", fighter=id_, target=target, options=options))
    if kind == "intercept":
        so_far.intercepted = True
        gap = AttackOptions(distance=(action.options or PLAIN_ATTACK).distance)
        return fight.finish(Task(kind="intercept_move", fighter=id_, target=target, options=gap))
    return _interrupt(fight, task, target)


def _interrupt(fight: Fight, task: Task, target: str) -> None:
    id_, so_far = task.fighter, fight.seats[task.fighter].round
    fight.cast.cited.add("interrupts")
    fight.tell(
        "interrupt", id_, f"{fight.name(id_)} interrupts {fight.name(target)}", target=target
    )
    if not task.early and not so_far.holding:
        so_far.phases_left = 1
    so_far.holding = False
    if not task.early:
        return fight.finish(*_phases(id_, so_far.phases_left, task))
    first, second = _phases(id_, 2, task)
    ends = (n for n, t in enumerate(fight.agenda) if t.kind == "end_phase" and t.fighter == target)
    fight.agenda.insert(next(ends, 0) + 1, second)
    return fight.finish(first)
