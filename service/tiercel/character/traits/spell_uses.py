"""The spells that are left to a character, as results list them."""

from collections.abc import Sequence

from tiercel.character.traits.known_spells import HeldSpell, uses_after
from tiercel.core.output import Output, Wording
from tiercel.rulebook.ruleset import Ruleset


class SpellUses(Output):
    """A spell that a fighter knows."""

    name: str
    """Its name on the sheet."""
    label: Wording
    """Its name for a person to read."""
    level: int
    """Its Tier, or 0 for Lesser."""
    left: int
    """How often it can still be cast."""
    card: str | None = None
    """The id of its card, if the rules have one."""


def spell_uses(
    spells: Sequence[HeldSpell], spent: Sequence[str], rules: Ruleset
) -> list[SpellUses]:
    return [
        SpellUses(
            name=spell.name,
            label=card.named if card else spell.name,
            level=spell.level,
            left=left,
            card=spell.card,
        )
        for spell, left in uses_after(spells, spent).items()
        for card in [spell.card_in(rules)]
    ]
