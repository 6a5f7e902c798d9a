"""The chance of each order of two fighters who are dealt from a fresh deck."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from tiercel.combat.initiative.draw_initiative import Hand
from tiercel.dice.deck import JOKER_RANK, PLAIN_CARDS, rank_of


class ActingOrder(NamedTuple):
    # 0 or 1.
    first: int
    first_joker: bool
    second_joker: bool


# Cards are grouped into grades that both fighters treat alike. A fighter's best is the top grade
# held and the number of cards held in it; within a grade, any held card is as likely to be highest.
_Left = tuple[int, ...]
_Best = tuple[int, int]


@lru_cache(maxsize=64)
def order_odds(hands: tuple[Hand, Hand], jokers: int) -> dict[ActingOrder, float]:
    tops = sorted({hand.redraw for hand in hands if hand.redraw > 1} | {JOKER_RANK - 1, JOKER_RANK})
    ranks = [rank_of(card) for card in PLAIN_CARDS] + [JOKER_RANK] * jokers
    grades = [next(g for g, top in enumerate(tops) if rank <= top) for rank in ranks]
    deck = tuple(grades.count(grade) for grade in range(len(tops)))
    joker = len(tops) - 1
    odds: dict[ActingOrder, float] = defaultdict(float)
    for (left, a), chance_a in _draw_hand(deck, hands[0], tuple(tops)).items():
        for (_, b), chance_b in _draw_hand(left, hands[1], tuple(tops)).items():
            a_first = a[1] / (a[1] + b[1]) if a[0] == b[0] else float(a[0] > b[0])
            odds[ActingOrder(0, a[0] == joker, b[0] == joker)] += chance_a * chance_b * a_first
            odds[ActingOrder(1, b[0] == joker, a[0] == joker)] += (
                chance_a * chance_b * (1 - a_first)
            )
    return {order: chance for order, chance in odds.items() if chance}


def _draw_hand(deck: _Left, hand: Hand, tops: tuple[int, ...]) -> dict[tuple[_Left, _Best], float]:
    done: dict[tuple[_Left, _Best], float] = defaultdict(float)
    drawing: dict[tuple[_Left, _Best, int], float] = {(deck, (-1, 0), 0): 1.0}
    while drawing:
        following: dict[tuple[_Left, _Best, int], float] = defaultdict(float)
        for (left, best, held), chance in drawing.items():
            if held == hand.cards:
                done[left, best] += chance
                continue
            for grade, count in enumerate(left):
                if count:
                    rest = (*left[:grade], count - 1, *left[grade + 1 :])
                    kept = tops[grade] > hand.redraw
                    better = max(best, (grade, 1 + best[1] * (grade == best[0]))) if kept else best
                    following[rest, better, held + kept] += chance * count / sum(left)
        drawing = following
    return done
