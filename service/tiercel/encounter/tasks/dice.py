"""The dice of one task, which may span several requests."""

from collections.abc import Sequence

from tiercel.combat.attack.exchange import DEFENDERS_DICE
from tiercel.dice.roller import Roller, fallen
from tiercel.dice.rolls import Purpose, Roll
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import RollRequest
from tiercel.encounter.state import Question, SentDie, Task

MOST_SENT = 200
_ROLLING = frozenset(
    {
        "attack",
        "move",
        "cast",
        "resist",
        "take_effect",
        "check",
        "condition",
        "intercept_move",
        "idle",
    }
)


class Pause(Exception):
    """Raised in the middle of a roll that needs an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


class TaskRoller(Roller):
    """Replays the dice that a task has kept, then takes new ones from the step, or asks."""

    def __init__(self, fight: Fight, task: Task) -> None:
        super().__init__(None, task.rerolls)
        self._fight = fight
        self._task = task

    def _draw(self, purpose: Purpose, sides: int, count: int) -> list[Roll]:
        fight, task = self._fight, self._task
        first = self._advance(f"{purpose} d{sides}", count)
        dice = [
            die
            for die in task.rolls
            if die.purpose == purpose and die.sides == sides and die.value <= sides
        ][first : first + count]
        if len(dice) == count:
            return dice
        owner = self._owner(purpose)
        is_ours = fight.everyone[owner].side in fight.state.auto
        may_use_seed = fight.may_use_seed or is_ours or not fight.state.ask_for_rolls
        fight.may_use_seed = False
        while len(dice) < count:
            if not self._take_sent(purpose, sides):
                if not (may_use_seed or fight.dice.has_supplied(purpose)):
                    missing = RollRequest(purpose=purpose, sides=sides, count=count - len(dice))
                    raise Pause(Question("roll", owner, missing))
                fight.dice.roll_number(purpose, sides)
            dice.append(fight.dice.rolls[-1])
            task.rolls += (dice[-1],)
        return dice

    def _take_sent(self, purpose: Purpose, sides: int) -> bool:
        """The step's own dice come first, unless they were sent with another fighter's action."""
        fight, task = self._fight, self._task
        if not task.sent or (
            fight.dice.has_supplied(purpose) and fight.dice_owner in (None, task.fighter)
        ):
            return False
        for place, (sent_for, value) in enumerate(task.sent):
            if sent_for == purpose and value <= sides:
                task.sent = task.sent[:place] + task.sent[place + 1 :]
                fight.dice.rolls.append(fallen(purpose, sides, value, True))
                fight.cited.add("table-dice")
                return True
        return False

    def _owner(self, purpose: Purpose) -> str:
        task = self._task
        defends = task.kind in ("resist", "take_effect") or (
            task.kind == "attack" and purpose in DEFENDERS_DICE
        )
        return task.target if defends and task.target in self._fight.everyone else task.fighter


def keep_sent_dice(fight: Fight) -> None:
    """At a pause, the step's spare dice go to the action that they came with, or that it paused."""
    if spare := fight.dice.clear_table():
        owners = (fight.dice_owner,) if fight.dice_owner else None
        _hand_to(fight, spare, _next_to_roll(fight, owners) or _answered(fight))


def _answered(fight: Fight) -> Task | None:
    """An attack of opportunity is also an answer to a pause."""
    return _next_to_roll(fight, None) if fight.answers_pause else None


def hand_on(fight: Fight, done: Task) -> None:
    """What a task did not use goes to the next part of the same action."""
    spare, done.sent = done.sent, ()
    _hand_to(fight, spare, _next_to_roll(fight, (done.fighter,)))


def _next_to_roll(fight: Fight, owners: Sequence[str] | None) -> Task | None:
    for task in fight.agenda:
        if owners is None or task.fighter in owners:
            if task.kind in _ROLLING:
                return task
            if owners and task.kind == "phase":
                break
    return None


def _hand_to(fight: Fight, dice: Sequence[SentDie], heir: Task | None) -> None:
    if heir is None or fight.is_over:
        fight.dice.unused += dice
    else:
        sent = (*dice, *heir.sent)
        heir.sent = sent[:MOST_SENT]
        fight.dice.unused += sent[MOST_SENT:]
