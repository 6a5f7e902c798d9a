"""A duel played round by round, in every state and every order of initiative at once."""

from math import prod

import numpy as np

from tiercel.combat.combatant import Combatant
from tiercel.combat.duel.arms import arms_in_turn
from tiercel.combat.duel.budget import DuelBudget
from tiercel.combat.duel.duelist import Duelist
from tiercel.combat.duel.spread import Array, InHand, Scene, SceneOdds, padded
from tiercel.combat.duel.turn import Turns
from tiercel.combat.initiative.order_odds import ActingOrder
from tiercel.combat.phases import PHASES_PER_ROUND

# Once this little of the fight is left, it is shared out as the last round was.
_NEGLIGIBLE = 9e-7
# Unlikely counts of ammunition are dropped, until they add up to this.
_MOST_DROPPED = 9e-8

_Orders = dict[ActingOrder, float]
_Rounds = list[tuple[float, float]]
# Whether the one whose turn it is holds a Joker, and whether the foe does.
_Jokers = tuple[bool, bool]
_ByJokers = dict[_Jokers, SceneOdds]


def play_rounds(a: Combatant, b: Combatant, orders: _Orders, most_rounds: int) -> _Rounds:
    """The chance that each side wins in each round."""
    arms, budget = (arms_in_turn(a), arms_in_turn(b)), DuelBudget()
    duelists = Duelist(*arms), Duelist(*arms[::-1])
    shape = tuple(len(axis) for each in duelists for axis in (each.fatigues, each.bodies))
    budget.hold(prod(shape))
    turns = Turns(duelists, budget)
    if not turns.can_kill():
        return []
    state = np.zeros(shape)
    state[0, duelists[0].start, 0, duelists[1].start] = 1
    # Being in melee bears only on shots and draws.
    in_melee = all(len(each) == 1 and not each[0].fighter.weapon.shoots for each in arms)
    stocks = [each[0].shots for each in arms]
    # Counting shots multiplies the states, so a quiver that may outlast the duel is not, at first.
    for deep in sorted({stock for stock in stocks if stock}):
        hands = (InHand(0, None if stock and stock >= deep else stock) for stock in stocks)
        start = SceneOdds((Scene(next(hands), next(hands), in_melee), state))
        safe = min(deep // PHASES_PER_ROUND, most_rounds)
        rounds, is_over = _play(start, turns, orders, safe, budget)
        if is_over or safe == most_rounds:
            return rounds
    start = SceneOdds((Scene(InHand(0, stocks[0]), InHand(0, stocks[1]), in_melee), state))
    return _play(start, turns, orders, most_rounds, budget)[0]


def _play(
    spread: SceneOdds, turns: Turns, orders: _Orders, most_rounds: int, budget: DuelBudget
) -> tuple[_Rounds, bool]:
    rounds: _Rounds = []
    spare = _MOST_DROPPED
    while len(rounds) < most_rounds:
        before = spread
        spread, wins = _round(before, turns, orders)
        won, lost = map(float, wins)
        masses = {scene: float(state.sum()) for scene, state in spread}
        left = sum(masses.values())
        if left < _NEGLIGIBLE and won + lost > 0:
            scale = 1 + (left + _MOST_DROPPED - spare) / (won + lost)
            return [*rounds, (won * scale, lost * scale)], True
        rounds.append((won, lost))
        budget.rounds = max(budget.rounds, len(rounds))
        for scene, mass in masses.items():
            if mass <= spare / 100:
                spare -= mass
                del spread.arrays[scene]
        if won + lost < 1e-12 and _is_settled(before, spread):
            # With shots that are not counted, it may yet change when they run out.
            return rounds, False
    return rounds, False


def _is_settled(before: SceneOdds, after: SceneOdds) -> bool:
    if before.arrays.keys() != after.arrays.keys():
        return False
    change = 0.0
    for scene, state in after:
        shape = tuple(map(max, state.shape, before.arrays[scene].shape))
        change += np.abs(padded(state, shape) - padded(before.arrays[scene], shape)).sum()
    return change < 1e-11


def _round(spread: SceneOdds, turns: Turns, orders: _Orders) -> tuple[SceneOdds, Array]:
    """Each step is a function, so that its arrays are freed before the next makes its own."""
    after, wins = SceneOdds(), np.zeros(2)
    for first in (0, 1):
        middles = _first_turns(first, spread, turns, orders, wins)
        after.merge(_second_turns(first, middles, turns, wins))
    return after, wins


def _first_turns(
    first: int, spread: SceneOdds, turns: Turns, orders: _Orders, wins: Array
) -> _ByJokers:
    """Orders that differ only in a Joker that cannot bear on a turn share that turn."""
    second = 1 - first
    start = _readied(spread.other_side() if first else spread, turns.duelists[second])
    sharing: dict[_Jokers, list[tuple[_Jokers, float]]] = {}
    for (side, first_joker, second_joker), chance in orders.items():
        if side == first:
            now = first_joker, second_joker and turns.meets_reactions[first]
            then = second_joker, first_joker and turns.meets_reactions[second]
            sharing.setdefault(now, []).append((then, chance))
    middles: _ByJokers = {}
    for now, sequels in sharing.items():
        left, kills = turns.take(first, start, *now)
        left = left.other_side()
        for then, chance in sequels:
            wins += chance * kills
            middles.setdefault(then, SceneOdds()).merge(left, chance)
        del left
    return middles


def _second_turns(first: int, middles: _ByJokers, turns: Turns, wins: Array) -> SceneOdds:
    ends = SceneOdds()
    for jokers in list(middles):
        left, kills = turns.take(1 - first, middles.pop(jokers), *jokers)
        wins += kills
        for scene in list(left.arrays):
            ends.add(scene.with_own(openings=0).with_foe(openings=0), left.arrays.pop(scene))
    return ends if first else ends.other_side()


def _readied(spread: SceneOdds, second: Duelist) -> SceneOdds:
    """One who is yet to act strikes first with reach, or with a weapon that has a shot left."""
    readied = SceneOdds()
    for scene, state in spread:
        is_readied = second.arms[scene.foe.arms].is_readied and scene.foe.shots != 0
        readied.add(scene.with_foe(may_strike_first=is_readied), state)
    return readied
