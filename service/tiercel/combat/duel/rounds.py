"""A duel played round by round, in every state and every order of initiative at once."""

from math import prod

import numpy as np

from tiercel.combat.combatant import Combatant
from tiercel.combat.duel.duelist import Array, Duelist
from tiercel.combat.duel.turn import Turn, other_side
from tiercel.combat.initiative.order_odds import ActingOrder
from tiercel.core.meter import current_meter
from tiercel.core.refusal import refuse

# Once this little of the fight is left, it is shared out as the last round was.
_NEGLIGIBLE = 9e-7
_MOST_BYTES = 90_000_000
# A round has about fifteen arrays of the state's size alive at once.
_BYTES_PER_STATE = 120
# A matrix for each kind of health, with and without a Joker.
_BYTES_PER_BLOW = 48


def play_rounds(
    fighters: tuple[Combatant, Combatant], orders: dict[ActingOrder, float], most_rounds: int
) -> list[tuple[float, float]]:
    """The chance that each side wins in each round."""
    a, b = Duelist(*fighters), Duelist(*fighters[::-1])
    meter = current_meter()
    shape = (len(a.fatigues), len(a.bodies), len(b.fatigues), len(b.bodies))
    blows = shape[0] * shape[3] ** 2 + shape[2] * shape[1] ** 2
    _check_size(prod(shape), blows)
    meter.spent += blows / 10_000
    turns = (Turn(a, b), Turn(b, a))
    if not any(turn.can_kill for turn in turns):
        return []
    state = np.zeros(shape)
    state[0, a.start, 0, b.start] = 1
    work_per_round = 1 + state.size * (a.able + b.able + 100) / 1_800_000
    rounds: list[tuple[float, float]] = []
    while len(rounds) < most_rounds:
        if work_per_round > meter.left:
            meter.use_up()
            fits = f"{len(rounds):,} rounds would fit" if rounds else "Ask for it by itself"
            raise refuse("/maxRounds", "too_costly", f"This duel is too much work. {fits}.")
        meter.spent += work_per_round
        before, (state, won, lost) = state, _round(state, turns, orders)
        left = float(state.sum())
        if left < _NEGLIGIBLE and won + lost > 0:
            scale = 1 + left / (won + lost)
            return [*rounds, (won * scale, lost * scale)]
        rounds.append((won, lost))
        if won + lost < 1e-12 and np.abs(state - before).sum() < 1e-11:
            break
    return rounds


def _check_size(states: int, blows: int) -> None:
    room = max(_MOST_BYTES - blows * _BYTES_PER_BLOW, 0) // _BYTES_PER_STATE
    if states > room:
        detail = (
            f"These two can be in {states:,} states together, and {room:,} would fit."
            " Have one of them keep their Fortune, or simulate the fight."
        )
        raise refuse("", "too_costly", detail)


def _round(
    state: Array, turns: tuple[Turn, Turn], orders: dict[ActingOrder, float]
) -> tuple[Array, float, float]:
    """Whoever acts, the mass that leaves the state is the chance that they kill."""
    wins = [0.0, 0.0]
    after = np.zeros_like(state)
    mass = state.sum()
    for first, start in enumerate((state, other_side(state))):
        mine = [(order, chance) for order, chance in orders.items() if order.first == first]
        jokers = {order.first_joker for order, _ in mine}
        opened = {joker: other_side(turns[first](start, joker)) for joker in jokers}
        wins[first] += mass * sum(chance for _, chance in mine)
        for joker in sorted({order.second_joker for order, _ in mine}):
            shares = [p * opened[o.first_joker] for o, p in mine if o.second_joker == joker]
            middle = sum(shares[1:], shares[0])
            end = turns[1 - first](middle, joker)
            wins[first] -= (survivors := middle.sum())
            wins[1 - first] += survivors - end.sum()
            seen_by_second = after if first else after.transpose(2, 3, 0, 1)
            seen_by_second[:, : end.shape[1]] += end
    return after, float(wins[0]), float(wins[1])
