"""Running a fight on to its next question."""

from collections.abc import Callable

from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Question, Task, TaskKind
from tiercel.encounter.tasks import casting, checking, moving, phases, reactions, striking
from tiercel.encounter.tasks.dice import Pause, hand_on
from tiercel.encounter.tasks.rounds import next_turn

_HANDLERS: dict[TaskKind, Callable[[Fight, Task, Participant], Question | None]] = {
    "phase": phases.begin_phase,
    "end_phase": phases.end_phase,
    "idle": phases.idle,
    "condition": phases.roll_condition,
    "interrupt": reactions.ask_interrupt,
    "opportunity": reactions.ask_opportunity,
    "intercept": reactions.ask_intercept,
    "intercept_move": reactions.intercept,
    "pass_guards": reactions.pass_guards,
    "attack": striking.strike,
    "move": moving.move,
    "walk": moving.walk,
    "cast": casting.cast,
    "sustain": casting.sustain,
    "take_effect": casting.take_effect,
    "check": checking.check,
    "resist": checking.resist,
}


def play_on(fight: Fight) -> Question | None:
    """Do all that needs no answer. Gives the next question, or None once the fight is over."""
    agenda, question = fight.agenda, None
    try:
        while question is None and not fight.is_over:
            if not agenda:
                question = next_turn(fight)
                continue
            task = agenda[0]
            if fighter := fight.active.get(task.fighter):
                question = _HANDLERS[task.kind](fight, task, fighter)
            else:
                del agenda[0]
            if task.sent and task not in agenda:
                hand_on(fight, task)
    except Pause as pause:
        question = pause.question
    fight.state.question = question
    return question
