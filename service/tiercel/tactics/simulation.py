"""`simulateCombat`: many fights, played through the encounter engine.

The trials can be shared out. Each has its own seed, so the result does not depend on how.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tiercel.combat.hands import weapon_warnings
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS
from tiercel.combat.omissions import left_out
from tiercel.combat.roster import Roster
from tiercel.core.message import msg
from tiercel.core.meter import current_meter
from tiercel.core.refusal import quoted, refuse
from tiercel.core.warning import ResultWarning
from tiercel.dice.generator import next_seed
from tiercel.dice.roller import Roller
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.entrants import Arrival, Entrant
from tiercel.encounter.rules.spellbook import armor_breach
from tiercel.encounter.start_and_advance import open_fight
from tiercel.rulebook.ruleset import Ruleset
from tiercel.tactics.simulation_models import (
    FighterRates,
    MeanCosts,
    SideRates,
    SimulationRequest,
    SimulationResult,
    TypicalFight,
)
from tiercel.tactics.trials import Toll, Trial, play_trial, rate


class PlayedShare(NamedTuple):
    """Trials by their number, and what they cited."""

    seed: str
    trials: dict[int, Trial]
    rulings: set[str]


def simulate_combat(request: SimulationRequest, rules: Ruleset) -> SimulationResult:
    """Play a fight many times, and get each side's chances and what the fight costs it."""
    return gather(request, rules, [play_share(request, rules, 0, 1)])


def play_share(request: SimulationRequest, rules: Ruleset, share: int, shares: int) -> PlayedShare:
    """Every `shares`-th trial, for as long as its share of the budget holds them.

    Shares of one simulation need one seed, so a request without any must be given one first.
    """
    opening = _opening(request, rules)
    seed, room, trials = opening.dice.seed, current_meter().left / shares, {}
    for number in range(share, request.most_trials, shares):
        trials[number] = trial = play_trial(opening, next_seed(seed, number + 1))
        if (room := room - trial.work) < 0:
            break
    return PlayedShare(seed, trials, opening.cited)


def gather(
    request: SimulationRequest, rules: Ruleset, shares: Sequence[PlayedShare]
) -> SimulationResult:
    played = {number: trial for share in shares for number, trial in share.trials.items()}
    opening, seed = _opening(request, rules), shares[0].seed
    trials = _within_budget(
        (
            played.get(number) or play_trial(opening, next_seed(seed, number + 1))
            for number in range(request.most_trials)
        ),
        may_stop=request.trials is None,
    )
    warnings = _warnings(request, opening, trials)
    return SimulationResult(
        ruleset=rules.ref,
        rulings=rules.cite(opening.cited.union(*(share.rulings for share in shares))),
        warnings=warnings or None,
        trials=len(trials),
        sides=[_side_rates(side.name, opening, trials, seed) for side in request.sides],
        undecided=rate(sum(trial.winner is None for trial in trials), len(trials)),
        mean_rounds=round(sum(trial.rounds for trial in trials) / len(trials), 3),
        dice=Roller.seeded(seed).log(),
    )


def _within_budget(played: Iterable[Trial], may_stop: bool) -> list[Trial]:
    meter = current_meter()
    trials: list[Trial] = []
    for number, trial in enumerate(played):
        if trial.work > meter.left:
            if may_stop and trials:
                meter.has_cut_short = True
                break
            meter.use_up()
            fits = f"{number:,} trials would fit" if number else "Not one fits. Try fewer fighters"
            raise refuse("/trials", "too_costly", f"These fights are too much work. {fits}.")
        meter.spent += trial.work
        trials.append(trial)
    return trials


def _entrants(request: SimulationRequest) -> list[tuple[Entrant, str]]:
    sides = request.sides
    if sum(len(side.fighters) for side in sides) > MOST_FIGHTERS:
        raise refuse("/sides", "too_long", msg("fight_is_full", limit=MOST_FIGHTERS))
    entrants = []
    for place, side in enumerate(sides):
        if any(side.name == other.name for other in sides[:place]):
            raise refuse(f"/sides/{place}/name", "duplicate", f"Two sides are {quoted(side.name)}.")
        for index, fighter in enumerate(side.fighters):
            id_ = fighter.id or f"{side.name[:90]}-{index + 1}"
            entrant = entrant_of(fighter, id_, side.name)
            entrants.append((entrant, f"/sides/{place}/fighters/{index}"))
    return entrants


def entrant_of(fighter: Arrival, id_: str, side: str) -> Entrant:
    """There is nobody to ask about Fortune."""
    fields = dict(fighter) | {"id": id_, "side": side}
    if fighter.tactics.fortune == "ask":
        fields["tactics"] = fighter.tactics.model_copy(update={"fortune": None})
    return Entrant.model_validate(fields)


def _opening(request: SimulationRequest, rules: Ruleset) -> Fight:
    if request.dice and request.dice.rolls:
        raise refuse("/dice/rolls", "invalid_value", "A simulation takes a seed, not table rolls.")
    fight = open_fight(
        _entrants(request), Roster(rules), request.battle_map, True, Roller(request.dice)
    )
    fight.state.auto = tuple(side.name for side in request.sides if side.policy == "skilled")
    return fight


def omissions(opening: Fight) -> list[ResultWarning]:
    """What the fighters have and will not use. Copies are warned of once."""
    warnings: list[ResultWarning] = []
    for pointer, fighter in {
        at: opening.everyone[id_] for id_, at in reversed(opening.pointers.items())
    }.items():
        is_skilled = fighter.side in opening.state.auto
        combatant = fighter.loadout.combatant(fighter.name, fighter.vitals, pointer)
        own = weapon_warnings(combatant) + left_out(combatant, is_skilled)
        hindered = (armor_breach(fighter, spell) for spell in fighter.loadout.who.spells)
        if is_skilled and (breach := next(filter(None, hindered), None)):
            own.append(ResultWarning(code=breach.code, pointer=pointer, detail=breach.detail))
        warnings[:0] = own
    return opening.warnings + warnings


def _warnings(
    request: SimulationRequest, opening: Fight, trials: list[Trial]
) -> list[ResultWarning]:
    warnings = omissions(opening)
    if stalled := sum(trial.is_stalemate for trial in trials):
        detail = msg("warn_stalemates", count=stalled)
        warnings.append(ResultWarning(code="stalemate", detail=detail))
    return warnings


def _side_rates(name: str, opening: Fight, trials: list[Trial], seed: str) -> SideRates:
    tolls = {
        each.id: Toll(*map(sum, zip(*(trial.tolls[place] for trial in trials), strict=True)))
        for place, each in enumerate(opening.everyone.values())
        if each.side == name
    }
    count, together = len(trials), Toll(*map(sum, zip(*tolls.values(), strict=True)))
    wins = [number for number, trial in enumerate(trials) if trial.winner == name]
    losses = [number for number, trial in enumerate(trials) if trial.winner not in (name, None)]
    return SideRates(
        name=name,
        win_rate=rate(len(wins), count),
        fighters=[
            FighterRates(id=id_, death_rate=rate(toll.died, count), **_means(toll, count))
            for id_, toll in tolls.items()
        ],
        typical_win=_typical(wins, trials, seed),
        typical_loss=_typical(losses, trials, seed),
        **_means(together, count),
    )


def _means(toll: Toll, trials: int) -> dict[str, float]:
    return {
        field: round(sum_ / trials, 3)
        for field, sum_ in zip(MeanCosts.__struct_fields__, toll[1:], strict=True)
    }


def _typical(numbers: list[int], trials: list[Trial], seed: str) -> TypicalFight | None:
    if not numbers:
        return None
    number = sorted(numbers, key=lambda each: trials[each].rounds)[len(numbers) // 2]
    return TypicalFight(seed=next_seed(seed, number + 1), rounds=trials[number].rounds)
