"""What a state leaves of a character's health, Fortune and spells."""

from tiercel.character.fighter import Health, Vitals
from tiercel.character.profile import Profile
from tiercel.character.stats.fortune import fortune_left
from tiercel.character.stats.wounds import wound_track
from tiercel.character.traits.spell_uses import SpellUses, spell_uses
from tiercel.core.output import Output


class Remaining(Output):
    """What is left to a character."""

    health: Health
    """What the wounds amount to."""
    fortune: int
    """The Fortune Points that are not spent."""
    spells: list[SpellUses]
    """Each spell once, spent or not."""


def remaining_to(who: Profile, vitals: Vitals) -> Remaining:
    spells = spell_uses(who.spells, vitals.reserves.spells_spent, who.rules)
    health = wound_track(who).health(vitals.wounds)
    return Remaining(health=health, fortune=fortune_left(who, vitals), spells=spells)
