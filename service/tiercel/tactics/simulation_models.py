"""What a simulation is asked, and what it answers."""

from typing import Annotated, Literal

from pydantic import Field

from tiercel.board.battle_map import BattleMap
from tiercel.board.work import map_work
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS
from tiercel.core.model import Id, Model
from tiercel.core.output import Output
from tiercel.dice.rolls import DiceLog, DiceSource
from tiercel.encounter.models.entrants import Arrival
from tiercel.rulebook.calculation import Request, Result
from tiercel.tactics.trials import Rate

# Trials times fighters. Less than this takes about as long as handing it to another process.
_FIGHTS_PER_SHARE = 500
_USUAL_TRIALS = 200


class Contender(Arrival):
    """A fighter in a simulation."""

    id: Id | None = None
    """A label. Without it, the side's name and a number."""


class Side(Model):
    """Fighters who win or lose together."""

    name: Id
    """A label, different for each side."""
    fighters: Annotated[list[Contender], Field(min_length=1, max_length=MOST_FIGHTERS - 1)]
    """Who is on it."""
    policy: Literal["first_offer", "skilled"] = "skilled"
    """How it is played: by the first action offered, or as a sensible player would."""


class SimulationRequest(Request):
    """A fight to play many times."""

    sides: Annotated[list[Side], Field(min_length=2, max_length=8)]
    """The sides."""
    trials: Annotated[int, Field(ge=1, le=10_000)] | None = None
    """How many times to play it. If the work budget has no room for so many, the refusal says how
    many fit. Without it, 200, or as many as fit."""
    battle_map: BattleMap | None = None
    """The map to fight on. Every fighter then needs a position."""
    dice: DiceSource | None = None
    """The seed."""

    @property
    def most_trials(self) -> int:
        return self.trials or _USUAL_TRIALS

    def work(self) -> int:
        fighters = sum(len(side.fighters) for side in self.sides)
        # A policy's first trials also work out the odds between each two kinds of fighter.
        if any(side.policy == "skilled" for side in self.sides):
            fighters += fighters * min(fighters, 10) * min(self.most_trials, 10) // 5
        return 10 + 2 * fighters + (map_work(self.battle_map) if self.battle_map else 0)

    def is_costly(self) -> bool:
        return True

    def is_metered(self) -> bool:
        return True

    def most_shares(self) -> int:
        fighters = sum(len(side.fighters) for side in self.sides)
        return max(self.most_trials * fighters // _FIGHTS_PER_SHARE, 1)

    def is_repeatable(self) -> bool:
        return bool(self.dice and self.dice.seed)


class MeanCosts(Output):
    mean_wounds: float
    """The mean wound points at the end."""
    mean_fortune_spent: float
    """The mean Fortune Points spent."""
    mean_spells_spent: float
    """The mean number of spells cast."""
    mean_ammunition_spent: float
    """The mean pieces of ammunition shot."""


class FighterRates(MeanCosts):
    """How one fighter fared."""

    id: str
    """The fighter."""
    death_rate: Rate
    """How often they died."""


class TypicalFight(Output):
    """A trial of middling length, to replay as an encounter."""

    seed: str
    """The seed to start the encounter with."""
    rounds: int
    """How long it lasts."""


class SideRates(MeanCosts):
    """How one side fared. Its means are sums over its fighters."""

    name: str
    """The side."""
    win_rate: Rate
    """How often it won."""
    fighters: list[FighterRates]
    """Its fighters."""
    typical_win: TypicalFight | None = None
    """One of its wins."""
    typical_loss: TypicalFight | None = None
    """A fight that another side won."""


class SimulationResult(Result):
    """What came of many fights."""

    trials: int
    """How many were played."""
    sides: list[SideRates]
    """The sides, in the order given."""
    undecided: Rate
    """How often nobody had won after 200 rounds, or could have."""
    mean_rounds: float
    """The mean length of a fight."""
    dice: DiceLog
    """The seed."""
