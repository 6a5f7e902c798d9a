"""The dice of one task, which may span several requests."""

from tiercel.combat.attack.exchange import DEFENDERS_DICE
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Purpose, Roll
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import RollRequest
from tiercel.encounter.state import Question, Task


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
        may_use_seed = fight.may_use_seed or not fight.state.ask_for_rolls
        fight.may_use_seed = False
        while len(dice) < count:
            if not (may_use_seed or fight.dice.has_supplied(purpose)):
                missing = RollRequest(purpose=purpose, sides=sides, count=count - len(dice))
                raise Pause(Question("roll", self._owner(purpose), missing))
            fight.dice.roll_number(purpose, sides)
            dice.append(fight.dice.rolls[-1])
            task.rolls += (dice[-1],)
        return dice

    def _owner(self, purpose: Purpose) -> str:
        task = self._task
        defends = task.kind == "attack" and purpose in DEFENDERS_DICE
        return (task.target if defends else None) or task.fighter
