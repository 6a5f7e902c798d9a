"""The assumed numbers of attacks and initiative."""

from typing import Annotated

from pydantic import Field

from tiercel.core.model import Model
from tiercel.rulebook.settings.values import (
    Amount,
    DamageTable,
    Handful,
    Signed,
    WoundPoints,
)


class CombatSettings(Model):
    agile_partial_faces: Handful
    """Partial-hit faces that Agile adds to the Defense die."""
    defense_floor: bool
    """Whether a Defense roll of 1 is always a full hit."""
    damage_die: Annotated[int, Field(ge=2, le=100)]
    """The sides of the Damage die."""
    damage_table: DamageTable
    """The injury for each total of the Damage die and the Damage bonus, lowest first."""
    partial_hit_levels: Handful
    """Levels of injury by which a partial hit is lower."""
    weapon_damage: Signed
    """The Damage bonus of any weapon."""
    great_weapon_damage: Signed
    """The further Damage bonus of a great weapon."""
    lance_charge_damage: Signed
    """The further Damage bonus of a lance on a charge."""
    unarmed_damage: Signed
    """The Damage bonus of an unarmed blow."""
    reach_squares: Annotated[int, Field(ge=1, le=10)]
    """How far a weapon with reach strikes."""
    wound_points: WoundPoints
    """Wound points that a wound adds."""
    critical_points: WoundPoints
    """Wound points that a critical injury adds."""
    wounded_at: WoundPoints
    """Wound points from which a fighter is wounded."""
    critical_at: WoundPoints
    """Wound points from which a fighter is critically wounded."""
    dead_at: WoundPoints
    """Wound points at which a fighter dies."""
    tough_extra_wounds: Handful
    """Further wound points that the Tough take before they die."""
    hard_to_kill_targets: Annotated[list[Amount], Field(min_length=1, max_length=10)]
    """The d20 that survives a death, for each rank of Hard to Kill."""
    phase_loss_faces: Annotated[list[Handful], Field(min_length=3, max_length=3)]
    """Faces of the d6 that lose a phase after a scratch, a wound and a critical injury."""
    most_lost_phases: Handful
    """The most phases that a fighter can owe."""
    base_bane_dice: Handful
    """Bane dice that every attack rolls, before extras."""
    most_fatigue: Handful
    """The most levels of fatigue."""
    fortune_per_injury: Handful
    """The most Fortune Points spent on one injury, each for one level."""
    short_range_penalty: Amount
    """The penalty at short range."""
    long_range_penalty: Amount
    """The penalty at long range."""
    extreme_range_penalty: Amount
    """The penalty at extreme range."""
    armored_skill_penalty: Amount
    """The penalty on Strength and Agility rolls in heavy armor without Armored Combat."""
    team_up_bonus: Amount
    """The bonus for each ally in melee with the target."""
    most_team_up: Amount
    """The largest bonus from allies."""
    off_hand_penalty: Amount
    """The penalty on an off-hand attack."""
    blind_penalty: Amount
    """The penalty on attacking blind."""
    blind_bane_dice: Handful
    """Extra Bane dice for attacking blind."""
    opportunity_penalty: Amount
    """The penalty on an attack of opportunity."""
    charge_penalty: Amount
    """The penalty on the attack that ends a charge."""
    helpless_can_avoid: bool
    """Whether a helpless target keeps the avoid faces of its Defense die."""
    deck_jokers: Annotated[int, Field(ge=0, le=4)]
    """Jokers in the initiative deck."""
