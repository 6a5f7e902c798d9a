"""The assumed numbers that say who can be hit, and what it takes to kill."""

from tiercel.core.model import Model
from tiercel.rulebook.settings.values import Amount, WoundPoints


class LethalitySettings(Model):
    natural_twenty_hits: bool
    """Whether an attack's target stops at 20, before a Feint, Extra Damage or a called shot."""
    helpless_damage: Amount
    """The Damage bonus of a melee attack on a helpless target."""
    brute_killing_points: WoundPoints
    """Wound points that a killing injury adds to a creature that takes more than a character."""
