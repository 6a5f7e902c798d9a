"""The moments at which a player who wants to be asked may spend Fortune."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from tiercel.character.fighter import Vitals
from tiercel.character.stats.fortune import fortune_left, pay_for_rerolls
from tiercel.combat.attack.exchange import Moment
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.attack.steps import (
    CRITICAL,
    KILLING,
    NONE,
    STRAY_TARGET,
    WOUND,
    Blow,
    is_lethal,
)
from tiercel.core.value import evolve
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Decisions, Purpose, Reroll, Roll
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.dice import MOST_REROLLS, Pause, Rolling
from tiercel.encounter.state import FortuneQuestion, Question
from tiercel.movement.dice_move import MOVE_DIE

_ANY = range(1, 101)
# The faces that could be bettered. The d20 of an attack or a check is never rerolled.
_WORTH_REROLLING: dict[Purpose, range] = {
    "bane": range(1, 3),
    "move": range(1, MOVE_DIE),
    "stray": range(STRAY_TARGET, 21),
    "duration": _ANY,
    "recharge": range(1, 6),
}


def after_rerolls(fighter: Participant, task: Rolling, own: Collection[Purpose]) -> Vitals:
    """The fighter's state, once the rerolls of their own dice are paid for."""
    if not task.rerolls:
        return fighter.vitals
    decisions = Decisions(reroll=list(task.rerolls))
    return pay_for_rerolls(fighter.loadout.who, fighter.vitals, decisions, own)


def _first_throw(task: Rolling, rolls: Sequence[Roll]) -> Counter[Purpose]:
    return Counter(die.purpose for die in rolls) - Counter(each.purpose for each in task.rerolls)


def open_rerolls(
    task: Rolling, rolls: Sequence[Roll], purpose: Purpose, count: int = 1
) -> tuple[Reroll, ...]:
    """The dice of the first throw that have not been rerolled."""
    if len(task.rerolls) >= MOST_REROLLS:
        return ()
    faces = _WORTH_REROLLING.get(purpose, _ANY)
    dice = [roll for roll in rolls if roll.purpose == purpose][:count]
    fresh = (Reroll(purpose=purpose, index=n) for n, die in enumerate(dice) if die.value in faces)
    return tuple(reroll for reroll in fresh if reroll not in task.rerolls)


def with_rerolls(
    fight: Fight,
    task: Rolling,
    fighter: Participant,
    about: FortuneQuestion,
    dice: Roller,
    after: Vitals,
    squares: int | None = None,
) -> Vitals:
    """For all dice but those of a blow. It pauses for a player who wants to be asked.

    Gives `after` with the rerolls paid for.
    """
    if task.rerolls:
        fight.cited.add("fortune")
        after = evolve(after, fortune_spent=after.fortune_spent + len(task.rerolls))
    wants = fighter.tactics.fortune == "ask" and fighter.side not in fight.state.auto
    wants = wants and not task.is_secret
    if wants and about not in task.declined and fortune_left(fighter.loadout.who, after):
        rerolls = [
            reroll
            for purpose, count in _first_throw(task, dice.rolls).items()
            if purpose in _WORTH_REROLLING
            for reroll in open_rerolls(task, dice.rolls, purpose, count)
        ]
        if rerolls:
            so_far = tuple(dice.rolls), None, squares
            raise Pause(Question("fortune", fighter.id, None, about, (*rerolls,), False, *so_far))
    return after


def may_be_asked(fight: Fight, attacker: Participant, target: Participant) -> bool:
    """The service decides for its own fighters, unless they have standing tactics."""
    tactic = target.tactics.fortune
    is_ours = tactic is None and target.side in fight.state.auto
    has_fortune = is_ours and fortune_left(target.loadout.who, target.vitals) > 0
    return has_fortune or "ask" in (tactic, attacker.tactics.fortune)


@dataclass(eq=False)
class Injuring(Rolling):
    """A task whose injury Fortune may lower."""

    reduce_injury: bool = field(default=False, kw_only=True)

    def as_answered(self, plan: AttackPlan, victim: Participant, vitals: Vitals) -> AttackPlan:
        """The plan with what the victim has said about lowering the injury, if anything."""
        if self.reduce_injury and fortune_left(victim.loadout.who, vitals):
            return plan.reducing_injury(True)
        return plan.reducing_injury(False) if "injury" in self.declined else plan


class FortuneWatch:
    """Watches one blow, and pauses it for each question that has not been declined."""

    def __init__(
        self,
        fight: Fight,
        task: Injuring,
        plan: AttackPlan,
        fighters: tuple[Participant, Participant],
        vitals: tuple[Vitals, Vitals],
        roller: Roller,
    ) -> None:
        self._fight, self._auto = fight, fight.state.auto
        self._task = task
        self._plan = plan
        self._fighters = fighters
        self._vitals = vitals
        self._roller, self._first = roller, len(roller.rolls)

    def __call__(self, moment: Moment, blow: Blow) -> None:
        attacker, target = self._fighters
        if attacker.tactics.fortune != "ask" and target.side in self._auto:
            if moment == "injury" and blow.level >= WOUND and not self._plan.reduce_injury:
                self._ask("injury", blow, (), blow.level >= CRITICAL or is_lethal(self._plan, blow))
            return
        task, plan, rolls = self._task, self._plan, self._roller.rolls[self._first :]
        if moment == "bane":
            self._ask("bane", blow, open_rerolls(task, rolls, "bane", plan.bane))
        elif moment == "stray":
            self._ask("stray", blow, open_rerolls(task, rolls, "stray"))
        elif moment == "injury":
            if blow.level < KILLING:
                thrown = _first_throw(task, rolls)["damage"]
                self._ask("damage", blow, open_rerolls(task, rolls, "damage", thrown))
            if blow.level > NONE and not plan.reduce_injury:
                urgent = blow.level >= CRITICAL or is_lethal(plan, blow)
                self._ask("injury", blow, open_rerolls(task, rolls, "defense"), urgent)
        elif blow.vitals.wounds >= plan.track.dead_at:
            self._ask("wounds", blow, open_rerolls(task, rolls, "survival"), urgent=True)
        elif blow.struck_down:
            self._ask("wounds", blow, open_rerolls(task, rolls, "duration"))
        elif blow.vitals.lost_phases > self._vitals[1].lost_phases:
            self._ask("wounds", blow, open_rerolls(task, rolls, "phaseLoss"))

    def _ask(
        self, about: FortuneQuestion, blow: Blow, rerolls: tuple[Reroll, ...], urgent: bool = False
    ) -> None:
        defends = about in ("injury", "wounds")
        asked, vitals = self._fighters[defends], blow.vitals if defends else self._vitals[0]
        is_open = (rerolls or about == "injury") and about not in self._task.declined
        # A question would tell a caster that the burst has caught someone unseen.
        is_open = is_open and (defends or not self._task.is_blind)
        wants = asked.tactics.fortune == "ask"
        if asked.side in self._auto:
            is_grave = about == "injury" and blow.level >= WOUND
            wants = is_grave and asked.tactics.fortune in ("ask", None)
        if is_open and wants and fortune_left(asked.loadout.who, vitals):
            so_far = tuple(self._roller.rolls[self._first :]), (self._plan, blow)
            question = Question("fortune", asked.id, None, about, rerolls, urgent, *so_far)
            # The service need not stop the roll, unless the table's dice must be handed on.
            decide = None if self._fight.dice.has_table else self._fight.decide
            if not (asked.side in self._auto and decide and decide(question)):
                raise Pause(question)
            self._plan.reduce_injury = self._task.reduce_injury or None
