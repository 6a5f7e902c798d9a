"""The initiative deck. It keeps no order: each card is drawn by lot from those not yet dealt."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from tiercel.core.model import Model, many
from tiercel.core.refusal import quoted, refuse
from tiercel.dice.roller import Roller

JOKER = "JOKER"
SUITS = "CDHS"
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
JOKER_RANK = 15
# From the lowest card to the highest.
PLAIN_CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)
STRENGTH = {card: place for place, card in enumerate((*PLAIN_CARDS, JOKER))}

Card = Annotated[str, Field(min_length=2, max_length=5)]


class Deck(Model):
    """The deck between rounds. Send it back as it came."""

    dealt: list[Card] = many(60)
    """The cards dealt since the last shuffle, written like `AS`, `10H` and `JOKER`."""


def rank_of(card: str) -> int:
    """2 to 10, then 11 for a jack up to 14 for an ace, and 15 for a Joker."""
    return STRENGTH[card] // len(SUITS) + 2


class Dealer:
    """Deals one round."""

    def __init__(self, deck: Deck, jokers: int, roller: Roller, pointer: str) -> None:
        self._cards = [*PLAIN_CARDS, *[JOKER] * jokers]
        self._roller = roller
        self._dealt = [card.strip().upper() for card in deck.dealt]
        self._left = list(self._cards)
        for index, card in enumerate(self._dealt):
            if card not in self._left:
                cause = "was dealt twice" if card in self._cards else "is no card of this deck"
                raise refuse(
                    f"{pointer}/dealt/{index}", "invalid_value", f"{quoted(card)} {cause}."
                )
            self._left.remove(card)
        self.shuffled = False
        if JOKER in self._dealt:
            self._shuffle(())

    def draw(self, on_table: Sequence[str]) -> str:
        """One card. If the deck runs out, all but the cards `on_table` are shuffled back in."""
        if not self._left:
            self._shuffle(on_table)
        card = self._left.pop(self._roller.pick("initiative", len(self._left)))
        self._dealt.append(card)
        return card

    def deck(self) -> Deck:
        """A Joker among the dealt cards makes the next round start with a shuffle."""
        return Deck(dealt=self._dealt)

    def _shuffle(self, on_table: Sequence[str]) -> None:
        self._dealt, self._left, self.shuffled = list(on_table), list(self._cards), True
        for card in on_table:
            self._left.remove(card)
