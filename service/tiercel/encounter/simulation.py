"""`simulateCombat`: many fights, played through the encounter machine."""

from collections import Counter
from math import sqrt
from typing import Annotated

from pydantic import Field

from tiercel.character.fighter import Fighter
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS
from tiercel.core.model import Id, Model, Output
from tiercel.core.refusal import quoted, refuse
from tiercel.dice.generator import next_seed
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceLog, DiceSource
from tiercel.encounter.actions.checking import take
from tiercel.encounter.actions.offers import offers
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.entrants import Entrant
from tiercel.encounter.space.guessed import GuessedSpace
from tiercel.encounter.start_and_advance import open_fight
from tiercel.encounter.tasks.agenda import play_on
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset

_Z_95 = 1.959964
# A fighter typically decides about 16 times in a fight, and 400 times in a stalemate.
_DECISIONS_PER_FIGHTER = 40
_SPARE_DECISIONS = 20_000


class Contender(Fighter):
    """A fighter in a simulation."""

    id: Id | None = None
    """A label. Without it, the side's name and a number."""


class Side(Model):
    """Fighters who win or lose together."""

    name: Id
    """A label, different for each side."""
    fighters: Annotated[list[Contender], Field(min_length=1, max_length=MOST_FIGHTERS - 1)]
    """Who is on it."""


class SimulationRequest(Request):
    """A fight to play many times."""

    sides: Annotated[list[Side], Field(min_length=2, max_length=8)]
    """The sides."""
    trials: Annotated[int, Field(ge=1, le=10_000)] = 200
    """How many times to play it. Trials times fighters may be up to 10,000."""
    dice: DiceSource | None = None
    """The seed."""

    def work(self) -> int:
        return 2 * self.trials * sum(len(side.fighters) for side in self.sides)

    def is_costly(self) -> bool:
        return True

    def is_repeatable(self) -> bool:
        return bool(self.dice and self.dice.seed)


class Rate(Output):
    """How often something happened, with its 95% Wilson interval."""

    value: float
    """The share of the trials."""
    low: float
    """The bottom of the interval."""
    high: float
    """The top of the interval."""


class FighterRates(Output):
    """How one fighter fared."""

    id: str
    """The fighter."""
    death_rate: Rate
    """How often they died."""


class SideRates(Output):
    """How one side fared."""

    name: str
    """The side."""
    win_rate: Rate
    """How often it won."""
    fighters: list[FighterRates]
    """Its fighters."""


class SimulationResult(Result):
    """What came of many fights."""

    trials: int
    """How many were played."""
    sides: list[SideRates]
    """The sides, in the order given."""
    undecided: Rate
    """How often nobody had won after 200 rounds."""
    mean_rounds: float
    """The mean length of a fight."""
    dice: DiceLog
    """The seed."""


def simulate_combat(request: SimulationRequest, rules: Ruleset) -> SimulationResult:
    """Play a fight many times, with everyone taking the first action that an encounter offers."""
    if request.dice and request.dice.rolls:
        raise refuse("/dice/rolls", "invalid_value", "A simulation takes a seed, not table rolls.")
    roller, trials = Roller(request.dice), request.trials
    listed = _enter(request.sides)
    opening = open_fight(listed, rules, None, None, roller)
    start, roster, entrants = opening.state, opening.roster, [each for each, _ in listed]
    decisions_left = _SPARE_DECISIONS
    wins: Counter[str | None] = Counter()
    survivals: Counter[str] = Counter()
    rounds = 0
    for trial in range(trials):
        dice = Roller(DiceSource(seed=next_seed(roller.seed, trial + 1)))
        fight = Fight(start.copy(), roster, GuessedSpace, dice)
        decisions_left += len(entrants) * _DECISIONS_PER_FIGHTER
        while question := play_on(fight):
            take(fight, next(offers(fight, question)))
            decisions_left -= 1
        if decisions_left < 0:
            detail = f"These fights drag on so long that only {trial} trials can be played."
            raise refuse("/trials", "too_costly", detail)
        wins[fight.winner] += 1
        survivals.update(list(fight.active))
        rounds += fight.state.round
    return SimulationResult(
        ruleset=rules.ref,
        rulings=rules.cite(roster.cited),
        trials=trials,
        sides=[
            SideRates(
                name=side.name,
                win_rate=_rate(wins[side.name], trials),
                fighters=[
                    FighterRates(id=each.id, death_rate=_rate(trials - survivals[each.id], trials))
                    for each in entrants
                    if each.side == side.name
                ],
            )
            for side in request.sides
        ],
        undecided=_rate(wins[None], trials),
        mean_rounds=round(rounds / trials, 3),
        dice=roller.log(),
    )


def _enter(sides: list[Side]) -> list[tuple[Entrant, str]]:
    if sum(len(side.fighters) for side in sides) > MOST_FIGHTERS:
        raise refuse("/sides", "too_long", f"A fight holds at most {MOST_FIGHTERS} fighters.")
    entrants = []
    for place, side in enumerate(sides):
        if any(side.name == other.name for other in sides[:place]):
            raise refuse(f"/sides/{place}/name", "duplicate", f"Two sides are {quoted(side.name)}.")
        for index, fighter in enumerate(side.fighters):
            pointer = f"/sides/{place}/fighters/{index}"
            id_ = fighter.id or f"{side.name[:90]}-{index + 1}"
            if False:
                raise refuse(
                    f"{pointer}/id", "duplicate", f"Two fighters have the id {quoted(id_)}."
                )
            fields = dict(fighter) | {"id": id_, "side": side.name}
            if fighter.tactics.fortune == "ask":
                fields["tactics"] = fighter.tactics.model_copy(update={"fortune": "never"})
            entrants.append((Entrant.model_validate(fields), pointer))
    return entrants


def _rate(times: int, trials: int) -> Rate:
    share, spread = times / trials, _Z_95**2 / trials
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    return Rate(
        value=round(share, 6), low=abs(round(middle - half, 6)), high=round(middle + half, 6)
    )
