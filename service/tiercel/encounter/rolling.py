"""The dice of one task, which may span several requests."""

from tiercel.combat.attack.exchange import DEFENDERS_DICE
from tiercel.dice.roller import Roller, fallen
from tiercel.dice.rolls import Purpose, Roll
from tiercel.encounter.fight import Fight, Pause
from tiercel.encounter.models import RollRequest
from tiercel.encounter.saved import KeptRoll, Question, Task


class TaskRoller(Roller):
    """Replays the dice that a task has kept, then takes new ones from the step, or asks."""

    def __init__(self, fight: Fight, task: Task) -> None:
        super().__init__(None, task.rerolls)
        self._fight = fight
        self._task = task

    def _draw(self, purpose: Purpose, sides: int, count: int) -> list[Roll]:
        fight, task = self._fight, self._task
        first = self._advance(f"{purpose} d{sides}", count)
        kept = [
            fallen(purpose, sides, die.value, die.supplied)
            for die in task.rolls
            if die.purpose == purpose and die.sides == sides and die.value <= sides
        ][first : first + count]
        if len(kept) == count:
            return kept
        may_use_seed = fight.may_use_seed or not fight.saved.ask_for_rolls
        fight.may_use_seed = False
        while len(kept) < count:
            if not (may_use_seed or fight.roller.has_supplied(purpose)):
                raise Pause(
                    self._ask(RollRequest(purpose=purpose, sides=sides, count=count - len(kept)))
                )
            fight.roller.roll_number(purpose, sides)
            kept.append(die := fight.roller.rolls[-1])
            task.rolls.append(
                KeptRoll(purpose=purpose, sides=sides, value=die.value, supplied=die.supplied)
            )
        return kept

    def _ask(self, roll: RollRequest) -> Question:
        task = self._task
        defends = task.kind == "attack" and roll.purpose in DEFENDERS_DICE
        return Question(
            kind="roll", fighter=(task.target if defends else None) or task.fighter, roll=roll
        )


def dice_for(fight: Fight, task: Task) -> Roller:
    """A quiet fight never pauses inside a task, so it has no dice to keep."""
    return fight.roller if fight.quiet else TaskRoller(fight, task)
