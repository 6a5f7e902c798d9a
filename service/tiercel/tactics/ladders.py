"""Ladders of ever stronger groups, and the search for the right rung.

The exact odds give each group a strength, as the harm that it would do before it is killed. That
only orders the rungs and says where to begin. Trials then go to whichever rung looks nearest.
"""

from collections.abc import Iterator, Sequence
from math import exp, log
from statistics import fmean
from typing import NamedTuple

from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS
from tiercel.dice.roller import Roller
from tiercel.rulebook.records.creatures import Creature
from tiercel.tactics.arena import FOES, PARTY, Arena, Group
from tiercel.tactics.skilled import appraiser_of

_MOST_OF_A_KIND, _MOST_FILLERS = 20, 3
_BATCHES, _BATCH = 9, 20
# How steeply the log-odds of winning fall with the log of strength.
_SLOPE = 2.6
_BEST_COUNTS = range(2, 7)


class Mettle(NamedTuple):
    creature: Creature
    # The share of one of the party that it takes in a phase, and that one of the party takes of it.
    deals: float
    takes: float


class Rung(NamedTuple):
    strength: float
    group: Group


def ladders(
    arena: Arena, creatures: Sequence[Creature], wanted: float, lots: Roller, most: int
) -> Iterator[list[Rung]]:
    """Those of which a handful would do come first, and chance picks among them."""
    fitting = [each for each in creatures if arena.has_room_for(((each.id, 1),))]
    mettles = [_mettle(arena, each) for each in fitting]
    party, goal = len(arena.alone.everyone), -_log_odds(wanted) / _SLOPE
    largest = min(_MOST_OF_A_KIND, MOST_FIGHTERS - party - _MOST_FILLERS)

    def misfit(main: Mettle) -> float:
        gaps = {n: abs(_strength([(main, n)], party) - goal) for n in range(1, largest + 1)}
        count = min(gaps, key=gaps.__getitem__)
        is_close = count in _BEST_COUNTS
        return lots.pick("creatures", 100) / 100 + (
            0 if is_close else 1 + count / 10 + 3 * gaps[count]
        )

    for main in sorted(mettles, key=misfit)[:most]:
        filler = _filler(main, mettles)
        mixes = [
            [(main, n), *([(filler, k)] if filler and k else [])]
            for n in range(1, largest + 1)
            for k in range(_MOST_FILLERS + 1 if filler else 1)
        ]
        yield sorted(
            Rung(_strength(mix, party), tuple((m.creature.id, n) for m, n in mix)) for mix in mixes
        )


def _mettle(arena: Arena, creature: Creature) -> Mettle:
    fight = arena.opening(((creature.id, 1),))
    judge, (foe,) = appraiser_of(fight), (e for e in fight.everyone.values() if e.side == FOES)
    party = [each for each in fight.active.values() if each.side == PARTY]
    return Mettle(
        creature,
        fmean(judge.menace(foe, e) for e in party),
        fmean(judge.menace(e, foe) for e in party),
    )


def _filler(main: Mettle, mettles: Sequence[Mettle]) -> Mettle | None:
    """A weaker creature, of the same kind if possible, for steps finer than one of the main."""

    def size(each: Mettle) -> float:
        return each.deals / each.takes * main.takes / main.deals

    weaker = [each for each in mettles if size(each) < 0.6]
    return min(
        weaker,
        key=lambda e: (e.creature.kind != main.creature.kind) + abs(log(size(e) / 0.2)),
        default=None,
    )


def _strength(mix: Sequence[tuple[Mettle, int]], party: int) -> float:
    """The log of the harm done, over what the party can take, if the easiest are killed first."""
    foes = sorted((m for m, count in mix for _ in range(count)), key=lambda m: -m.deals * m.takes)
    time = harm = 0.0
    for foe in foes:
        time += 1 / foe.takes
        harm += foe.deals * time
    return log(harm / (party * (party + 1) / 2))


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.01), 0.99)
    return log(chance / (1 - chance))


def _chance(offset: float, strength: float) -> float:
    return 1 / (1 + exp(min(_SLOPE * (strength - offset), 50)))


def climb(arena: Arena, ladder: list[Rung], wanted: float, offset: float) -> tuple[Group, float]:
    """The nearest rung, and the strength at which this party wins half, for the next ladder."""
    results: dict[Rung, list[bool]] = {}
    start = offset
    for _ in range(_BATCHES):
        rung = _nearest(ladder, results, wanted, offset)
        while not results.get(rung) and not arena.has_room_for(rung.group):
            ladder = [each for each in ladder if each != rung]
            rung = _nearest(ladder, results, wanted, offset)
        trials = arena.play(arena.opening(rung.group), _BATCH)
        results.setdefault(rung, []).extend(trial.winner == PARTY for trial in trials)
        offset = _fitted(results, start, rung.strength)
    return _nearest(list(results), results, wanted, offset).group, offset


def _nearest(
    ladder: list[Rung], results: dict[Rung, list[bool]], wanted: float, offset: float
) -> Rung:
    def miss(rung: Rung) -> float:
        """A rung's own trials count beside the curve, which is worth two batches."""
        own = results.get(rung, [])
        expected = (sum(own) + 2 * _BATCH * _chance(offset, rung.strength)) / (
            len(own) + 2 * _BATCH
        )
        return (
            abs(_log_odds(expected) - _log_odds(wanted))
            + abs(rung.strength - offset) / 1000
            + 0.05 * (len(rung.group) - 1)
        )

    return min(ladder, key=miss)


def _fitted(results: dict[Rung, list[bool]], prior: float, near: float) -> float:
    """The offset that explains the wins, by bisection. Rungs far from `near` count for less."""
    low, high = -12.0, 12.0
    for _ in range(24):
        offset = (low + high) / 2
        surplus = 0.3 * (prior - offset)
        for rung, wins in results.items():
            weight = exp(-2 * abs(rung.strength - near))
            surplus += weight * (sum(wins) - len(wins) * _chance(offset, rung.strength))
        low, high = (offset, high) if surplus > 0 else (low, offset)
    return offset
