"""The assumed numbers of building a character, and of checks."""

from tiercel.core.model import Model
from tiercel.rulebook.settings.values import (
    Amount,
    Ids,
)


class CharacterSettings(Model):
    base_fortune: Amount
    """Fortune Points of a character with a class, before Luck."""
    npc_fortune: Amount
    """Fortune Points of a sheet without a class, before Luck."""
    saved_points_need_gm: bool
    """Whether spending a saved point on something that opened later needs the GM."""
    scholarly_careers: Ids
    """The careers that count as scholarly."""
    limited_combat_rank: Amount
    """The highest rank of a combat trait that a PSU buys without the GM."""
    limited_magic_level: Amount
    """The highest spell level that a dwarf buys without the GM."""
    skill_focus_bonus: Amount
    """The bonus of each rank of a rolled skill after the first."""

    skill_target: Amount
    """The target of a trained skill, before modifiers."""
    untrained_penalty: Amount
    """The penalty on a skill without training."""
    attribute_check_bonus: Amount
    """The bonus of Agile, Intelligent, Strong or Tough on its general check."""
    setting_skills: Ids
    """The skills that Alley Cat, Rover and Tunnel Rat help."""
    resist_advantage: Amount
    """The bonus that an advantage gives to resist, notice or intimidate."""
