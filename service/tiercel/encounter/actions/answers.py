"""Answers to the questions that are no turn: reactions, Fortune and rolls."""

from typing import NamedTuple

from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances
from tiercel.dice.rolls import Reroll
from tiercel.encounter.actions.attack import checked_plan, options_for
from tiercel.encounter.actions.decision import Decision, Intent, illegal
from tiercel.encounter.facts import Deed, DeedKind
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import FortuneQuestion, Participant, Question, Task
from tiercel.encounter.tasks.reactions import may_interrupt

_ANSWERS = {
    "interrupt": ("interrupt", "pass"),
    "intercept": ("interrupt", "pass"),
    "opportunity": ("opportunity", "pass"),
    "fortune": ("spend_fortune", "reroll", "pass"),
    "roll": ("roll",),
    "wait": ("pass",),
}
# The Fortune questions of an attacker, a defender and a mover.
_OWN_QUESTIONS: tuple[tuple[FortuneQuestion, ...], ...] = (
    ("bane", "damage"),
    ("injury", "wounds"),
    ("move",),
)


class GoOn(NamedTuple):
    on_seeded_dice: bool

    def apply(self, fight: Fight) -> None:
        fight.may_use_seed = self.on_seeded_dice


class Decline(NamedTuple):
    fighter: Participant
    reason: str | None

    def apply(self, fight: Fight) -> None:
        if self.reason:
            fight.tell(Deed("declined", self.fighter), self.reason)
        fight.finish()


class FortuneChoice(NamedTuple):
    fighter: Participant
    reason: str | None
    lowers_injury: bool = False
    rerolls: tuple[Reroll, ...] = ()
    declines: tuple[FortuneQuestion, ...] = ()

    def apply(self, fight: Fight) -> None:
        if self.reason:
            kind: DeedKind = "kept_fortune" if self.declines else "spent_fortune"
            fight.tell(Deed(kind, self.fighter), self.reason)
        task = fight.agenda[0]
        task.reduce_injury = self.lowers_injury or task.reduce_injury
        task.rerolls += self.rerolls
        task.declined = tuple(sorted({*task.declined, *self.declines}))


class Opportunity(NamedTuple):
    fighter: Participant
    target: Participant
    options: Circumstances
    reason: str | None

    def apply(self, fight: Fight) -> None:
        self.fighter.opportunities += 1
        fight.tell(Deed("seized_opening", self.fighter, self.target), self.reason)
        fight.finish(Task("attack", self.fighter.id, self.target.id, self.options))


class Interception(NamedTuple):
    guard: Participant
    ward: Participant
    distance: int
    reason: str | None

    def apply(self, fight: Fight) -> None:
        self.guard.intercepted = True
        gap = Circumstances(self.distance)
        fight.finish(Task("intercept_move", self.guard.id, self.ward.id, gap, reason=self.reason))


class Interruption(NamedTuple):
    fighter: Participant
    target: Participant
    reason: str | None

    def apply(self, fight: Fight) -> None:
        fighter, task = self.fighter, fight.agenda[0]
        fight.cited.add("interrupts")
        fight.tell(Deed("interrupted", fighter, self.target), self.reason)
        if not task.early and not fighter.holding:
            fighter.phases_left = 1
        fighter.holding = False
        phases = [
            Task("phase", fighter.id, task.target, task.options, out_of_turn=True)
            for _ in range(2 if task.early else fighter.phases_left)
        ]
        if task.early:
            ends = (
                place
                for place, each in enumerate(fight.agenda)
                if each.kind == "end_phase" and each.fighter == task.target
            )
            fight.agenda.insert(next(ends, 0) + 1, phases.pop())
        fight.finish(*phases)


class SteppingIn(NamedTuple):
    fighter: Participant
    acting: Participant

    def apply(self, fight: Fight) -> None:
        fighter = self.fighter
        fighter.holding = False
        fight.tell(Deed("stepped_in", fighter, self.acting))
        phases = [Task("phase", fighter.id, out_of_turn=True) for _ in range(fighter.phases_left)]
        fight.agenda[:0] = phases


def stepping_in(fight: Fight, acting: Participant) -> list[Participant]:
    """Those who may cut in before a phase: the readied, and the holder of a Joker."""
    return [
        each
        for each in fight.active.values()
        if each is not acting
        and (each.holding or fight.has_joker(each))
        and may_interrupt(each)
        and not any(task.fighter == each.id and task.kind == "phase" for task in fight.agenda)
    ]


def check_step_in(fight: Fight, acting: Participant, decision: Decision) -> SteppingIn:
    fighter = fight.require(decision.fighter, "/action/fighter") if decision.fighter else None
    if fighter is None or fighter not in stepping_in(fight, acting):
        detail = "Only a fighter who has readied, or holds a Joker, can step in now."
        raise illegal("fighter", detail)
    return SteppingIn(fighter, acting)


def check_answer(fight: Fight, question: Question, decision: Decision) -> Intent:
    kind = question.kind
    if decision.type not in _ANSWERS[kind]:
        name = fight.everyone[question.fighter].name
        raise illegal("type", f"The fight is paused for {name} ({kind}).")
    if kind in ("roll", "wait"):
        return GoOn(kind == "roll")
    if kind == "fortune":
        return _check_fortune(fight, question, decision)
    return _check_reaction(fight, fight.agenda[0], kind, decision)


def _check_fortune(fight: Fight, question: Question, decision: Decision) -> FortuneChoice:
    task, about = fight.agenda[0], question.about or "bane"
    choice = FortuneChoice(fight.everyone[question.fighter], decision.reason)
    if decision.type == "pass":
        own = next(questions for questions in _OWN_QUESTIONS if about in questions)
        return choice._replace(declines=own if decision.decline_all else (about,))
    if decision.type == "spend_fortune":
        if question.about != "injury":
            raise illegal("type", "There is no injury to lower now.")
        return choice._replace(lowers_injury=True)
    die = decision.reroll or next(iter(question.rerolls), None)
    if die is None or die not in question.rerolls or die in task.rerolls:
        raise illegal("reroll", "That die cannot be rerolled now.")
    return choice._replace(rerolls=(die,))


def _check_reaction(fight: Fight, task: Task, kind: str, decision: Decision) -> Intent:
    fighter, target = fight.everyone[task.fighter], fight.active.get(task.target or "")
    if decision.type == "pass" or target is None:
        return Decline(fighter, decision.reason)
    if decision.target and decision.target != target.id:
        raise illegal("target", f"This is a reaction to {target.name}.")
    if kind == "intercept":
        return Interception(
            fighter, target, (decision.options or PLAIN_ATTACK).distance, decision.reason
        )
    if kind == "interrupt":
        return Interruption(fighter, target, decision.reason)
    known = Circumstances(opportunity=task.options.opportunity, joker=fight.has_joker(fighter))
    options = options_for(decision, known)
    if checked_plan(fight, fighter, target, options).situation.mode != "melee":
        raise illegal("options/distance", "An attack of opportunity is made in melee.")
    return Opportunity(fighter, target, options, decision.reason)
