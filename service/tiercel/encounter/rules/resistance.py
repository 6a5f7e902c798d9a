"""What a card says about being resisted, whether or not anybody casts it."""

from collections.abc import Sequence

from tiercel.core.explained import Part, part
from tiercel.rulebook.records.spells import SpellCard

# The skill, the modifiers and the condition of the check, whoever must make it.
Resistance = tuple[str, tuple[Part, ...], str | None]


def resistance_to(card: SpellCard, more: Sequence[Part] = ()) -> Resistance:
    penalty = card.resist_penalty
    own = [part(card.id, card.named, penalty, "spell-cards")] if penalty else []
    fact = None if card.item_only or card.creature_only else "spell"
    return card.resist or "", (*own, *more), fact


def reaches_past(card: SpellCard, resisted: bool) -> bool:
    """Whether anything of the card is left after a resistance."""
    return not resisted or card.resisted == "partial"
