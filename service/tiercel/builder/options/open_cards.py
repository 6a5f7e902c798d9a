"""The spell cards that a character may learn without asking the GM."""

from tiercel.core.output import Output
from tiercel.rulebook.ruleset import Ruleset


class OpenCard(Output):
    """A spell card to learn."""

    card: str
    """Its id in the table `spells`."""
    name: str
    """The name to give the entry."""


def open_cards(rules: Ruleset, level: int) -> list[OpenCard]:
    """Meant for `Ruleset.derive`."""
    return [
        OpenCard(card=card.id, name=card.name)
        for card in rules.spells
        if card.level == level and not (card.item_only or card.creature_only)
    ]
