"""`duelOdds`: who wins a fight to the death, computed and not sampled."""

from typing import Annotated

import numpy as np
from pydantic import Field

from tiercel.combat.combatant import Combatant, load_combatant
from tiercel.combat.duel_turn import Turn, other_side
from tiercel.combat.duelist import Array, Duelist, standing
from tiercel.combat.initiative import hand_of
from tiercel.combat.initiative_odds import Order, order_odds
from tiercel.combat.options import PLAIN_ATTACK
from tiercel.combat.situation import assess
from tiercel.core.chance import Chance
from tiercel.core.model import Output
from tiercel.core.refusal import refuse
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset
from tiercel.sheet.state import Fighter

# Once this little of the fight is left, it is shared out as the last round was.
_NEGLIGIBLE = 9e-7
# In multiplications. It holds the largest duels to a few seconds.
_MOST_WORK = 2e10


class DuelRequest(Request):
    """Two fighters who stand in melee until one is dead."""

    a: Fighter
    """One of them."""
    b: Fighter
    """The other."""
    max_rounds: Annotated[int, Field(ge=1, le=1000)] = 200
    """After this many rounds the duel is undecided."""

    def work(self) -> int:
        spenders = sum(fighter.tactics.fortune != "never" for fighter in (self.a, self.b))
        return 4000 if self.house_rules else 200 * 4**spenders

    def is_costly(self) -> bool:
        return True


class DuelRound(Output):
    """The chances of one round."""

    round: int
    """Which round, from 1."""
    a_wins: float
    """The chance that A wins in this round."""
    b_wins: float
    """The chance that B wins in this round."""
    undecided: float
    """The chance that both still stand after it."""


class DuelResult(Result):
    """The chances of a duel, to within one in a million."""

    a_wins: Chance
    """A kills B."""
    b_wins: Chance
    """B kills A."""
    undecided: Chance
    """Both stand after `maxRounds`."""
    expected_rounds: float
    """The mean length. An undecided duel counts as `maxRounds`."""
    by_round: list[DuelRound]
    """Each round, until the duel is as good as over or can no longer change."""


def duel_odds(request: DuelRequest, rules: Ruleset) -> DuelResult:
    """Compute who wins a duel, over wounds, fatigue, lost phases, Fortune and initiative."""
    cited = {"duel", "round-order"}
    a = _enter(load_combatant(request.a, rules, cited, "/a", "A"))
    b = _enter(load_combatant(request.b, rules, cited, "/b", "B"))
    assess(a._replace(vitals=standing(a.vitals)), b, PLAIN_ATTACK)
    orders = order_odds((hand_of(a.who), hand_of(b.who)), rules.settings.deck_jokers)
    rounds = _play((Duelist(a, b), Duelist(b, a)), orders, request.max_rounds)
    wins = np.array(rounds).reshape(-1, 2)
    standing_after = np.maximum(1 - wins.sum(axis=1).cumsum(), 0)
    undecided = float(standing_after[-1]) if rounds else 1.0
    ended = float(wins.sum(axis=1) @ np.arange(1, len(rounds) + 1))
    return DuelResult(
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        a_wins=Chance(value=_rounded(wins[:, 0].sum())),
        b_wins=Chance(value=_rounded(wins[:, 1].sum())),
        undecided=Chance(value=_rounded(undecided)),
        expected_rounds=round(ended + undecided * request.max_rounds, 6),
        by_round=[
            DuelRound(round=n, a_wins=_rounded(won), b_wins=_rounded(lost), undecided=_rounded(on))
            for n, ((won, lost), on) in enumerate(zip(rounds, standing_after, strict=True), 1)
        ],
    )


def _rounded(chance: float) -> float:
    return max(round(float(chance), 9), 0.0) + 0.0


def _enter(fighter: Combatant) -> Combatant:
    if dict(fighter.vitals.conditions).get("blind"):
        detail = "A duel cannot count blindness down. Give it without phases, or leave it out."
        raise refuse(f"{fighter.pointer}/state/conditions", "invalid_value", detail)
    tactics = fighter.tactics
    if tactics.natural20 == "defense":
        tactics = tactics.model_copy(update={"natural20": "hit"})
    return fighter._replace(tactics=tactics, vitals=fighter.vitals.without("prone"))


def _play(
    sides: tuple[Duelist, Duelist], orders: dict[Order, float], most_rounds: int
) -> list[tuple[float, float]]:
    """The chance that each side wins in each round."""
    a, b = sides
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
