"""A duel played round by round, in every state and every order of initiative at once."""

import numpy as np

from tiercel.combat.combatant import Combatant
from tiercel.combat.duel.duelist import Array, Duelist
from tiercel.combat.duel.turn import Turn, other_side
from tiercel.combat.initiative.order_odds import Order
from tiercel.core.refusal import refuse

# Once this little of the fight is left, it is shared out as the last round was.
_NEGLIGIBLE = 9e-7
# In multiplications. It holds the largest duels to a few seconds.
_MOST_WORK = 2e10


def play_rounds(
    fighters: tuple[Combatant, Combatant], orders: dict[Order, float], most_rounds: int
) -> list[tuple[float, float]]:
    """The chance that each side wins in each round."""
    a, b = Duelist(*fighters), Duelist(*fighters[::-1])
    turns = (Turn(a, b), Turn(b, a))
    if not any(turn.can_kill for turn in turns):
        return []
    state = np.zeros((len(a.fatigues), len(a.bodies), len(b.fatigues), len(b.bodies)))
    state[0, a.start, 0, b.start] = 1
    work_per_round = 16 * state.size * (a.able + b.able + 100)
    rounds: list[tuple[float, float]] = []
    while len(rounds) < most_rounds:
        if len(rounds) * work_per_round > _MOST_WORK:
            detail = f"This duel is too large for more than {len(rounds)} rounds."
            raise refuse("/maxRounds", "too_costly", detail)
        before, (state, won, lost) = state, _round(state, turns, orders)
        left = float(state.sum())
        if left < _NEGLIGIBLE and won + lost > 0:
            scale = 1 + left / (won + lost)
            return [*rounds, (won * scale, lost * scale)]
        rounds.append((won, lost))
        if won + lost < 1e-12 and np.abs(state - before).sum() < 1e-11:
            break
    return rounds


def _round(
    state: Array, turns: tuple[Turn, Turn], orders: dict[Order, float]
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
