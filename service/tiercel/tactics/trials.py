"""One fight played to its end, exactly as a client would step through it."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from tiercel.character.kit.lines import ammunition_ids
from tiercel.core.output import Output
from tiercel.core.value import evolve
from tiercel.dice.roller import Roller
from tiercel.encounter.actions.gm.end import End
from tiercel.encounter.actions.intent import Intent
from tiercel.encounter.actions.registry import first_offer, take
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.playing import decision_work, play_out
from tiercel.encounter.rules.striking import Attacked
from tiercel.encounter.state import MOST_ROUNDS, Question
from tiercel.tactics.skilled import appraiser_of, skilled

_Z_95 = 1.959964
# After this many rounds without a wound, it is asked whether any is still possible.
_QUIET_ROUNDS = 6
# Sides that move about and never meet are given this many such spans.
_MOST_WANDERING = 6


class Rate(Output):
    """How often something happened, with its 95% Wilson interval."""

    value: float
    """The share of the trials."""
    low: float
    """The bottom of the interval."""
    high: float
    """The top of the interval."""


class Toll(NamedTuple):
    """What one fight cost one fighter."""

    died: int
    wounds: int
    fortune: int
    spells: int
    ammunition: int


class Trial(NamedTuple):
    winner: str | None
    rounds: int
    is_stalemate: bool
    # In the work budget's units.
    work: float
    tolls: list[Toll]


def play_trial(opening: Fight, seed: str) -> Trial:
    """The sides in `auto` play `skilled`. Each first offer of the others is a new step."""
    fight = opening.fork(Roller.seeded(seed))
    state, watch = fight.state, _StalemateWatch(fight)
    steps, is_stalemate = 0, False

    def is_stuck() -> bool:
        nonlocal is_stalemate
        is_stalemate = is_stalemate or watch.looks_hopeless()
        return is_stalemate

    def policy(fight: Fight, question: Question) -> Intent:
        is_due = state.round >= watch.next_look and question.kind == "turn"
        return End() if is_due and is_stuck() else skilled(fight, question)

    while question := play_out(fight, policy):
        if state.round >= watch.next_look and is_stuck():
            break
        fight.dice.move_on()
        take(fight, first_offer(fight, question))
        steps += 1
    work = fight.auto_work + steps * decision_work(fight, is_auto=False)
    tolls = [_toll(each, fight.everyone[id_]) for id_, each in opening.everyone.items()]
    return Trial(
        fight.winner, MOST_ROUNDS if is_stalemate else state.round, is_stalemate, work, tolls
    )


class _StalemateWatch:
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self.next_look = _QUIET_ROUNDS
        self._harm: object = None
        self._cells: object = None
        self._quiet_looks = 0

    def looks_hopeless(self) -> bool:
        """Nobody was hurt or came any nearer, and no blow could have hurt, even on a Joker."""
        fight, everyone = self._fight, self._fight.active.values()
        harm = [(each.vitals.wounds, each.used, each.vitals.reserves) for each in everyone]
        cells = [each.position for each in everyone]
        is_quiet = harm == self._harm and not any(self._chances())
        self._quiet_looks = self._quiet_looks + 1 if is_quiet else 0
        is_hopeless = is_quiet and (cells == self._cells or self._quiet_looks >= _MOST_WANDERING)
        self._harm, self._cells, self.next_look = harm, cells, fight.state.round + _QUIET_ROUNDS
        fight.log.clear()
        return is_hopeless

    def _chances(self) -> Iterator[float]:
        fight, judge = self._fight, appraiser_of(self._fight)
        blows = {
            logged.fact.plan: logged.fact
            for logged in fight.log
            if isinstance(logged.fact, Attacked)
        }
        for plan, blow in blows.items():
            yield judge.progress(plan, blow.target)
            if blow.fighter.loadout.is_able and not plan.situation.attacker.weapon.card:
                lucky = evolve(plan.situation.options, joker=True)
                yield judge.progress(
                    fight.roster.plan(blow.fighter, blow.target, lucky), blow.target
                )
        yield any(phases for each in fight.active.values() for _, phases in each.vitals.conditions)
        yield any(effect.phases for each in fight.active.values() for effect in each.effects)


def _toll(before: Participant, after: Participant) -> Toll:
    was, now, shot = before.vitals, after.vitals, 0
    if after.used:
        who, used = after.loadout.who, dict(after.used)
        ammunition = who.rules.derive(ammunition_ids)
        shot = sum(
            used.get(line.index, 0) for line in who.kit.lines if line.figures.id in ammunition
        )
    spells = len(now.reserves.spells_spent) - len(was.reserves.spells_spent)
    return Toll(
        after.health == "dead", now.wounds, now.fortune_spent - was.fortune_spent, spells, shot
    )


def rate(times: int, trials: int) -> Rate:
    share, spread = times / trials, _Z_95**2 / trials
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    return Rate(
        value=round(share, 6), low=abs(round(middle - half, 6)), high=round(middle + half, 6)
    )
