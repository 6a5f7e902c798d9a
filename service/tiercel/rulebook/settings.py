"""Every number that the rulebook does not print. The defaults are in `data/settings.yaml`."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tiercel.core.model import ClosedEnum, Id, Model
from tiercel.rulebook.load import En

Injury = Annotated[Literal["none", "scratch", "wound", "critical", "killing"], ClosedEnum("Injury")]
Amount = Annotated[int, Field(ge=0, le=20)]
Signed = Annotated[int, Field(ge=-20, le=20)]
Handful = Annotated[int, Field(ge=0, le=6)]
WoundPoints = Annotated[int, Field(ge=1, le=20)]
Percent = Annotated[int, Field(ge=1, le=1000)]
Hours = Annotated[int, Field(ge=1, le=24)]
Mph = Annotated[float, Field(ge=0.01, le=1000)]
Ids = Annotated[list[Id], Field(max_length=200)]


class DamageRow(Model):
    """A row of the damage table."""

    up_to: Annotated[int, Field(ge=-100, le=100)] | None = None
    """The highest total of die and Damage bonus in this row. The last row has none."""
    injury: Injury
    """What a full hit does."""


class EncumbranceBand(Model):
    """A band of carried load. The first band is the book's UL."""

    id: Id
    """The band's name in results."""
    up_to: En | None = None
    """The most EN in this band. The last band has none."""
    move_penalty: Amount = 0
    """Squares lost from each move."""
    combat_move_only: bool = False
    """Whether a fast move and a run are impossible."""


def _rising(rows: Sequence[DamageRow | EncumbranceBand]) -> Sequence[DamageRow | EncumbranceBand]:
    limits = [row.up_to for row in rows[:-1] if row.up_to is not None]
    if rows[-1].up_to is not None or len(limits) < len(rows) - 1:
        raise ValueError("Every row needs upTo except the last, which must have none.")
    if any(lower >= higher for lower, higher in pairwise(limits)):
        raise ValueError("upTo must rise from each row to the next.")
    return rows


_ROWS = Field(min_length=1, max_length=20)


class Settings(Model):
    """The assumed numbers of a ruleset."""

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

    encumbrance_bands: Annotated[list[EncumbranceBand], _ROWS, AfterValidator(_rising)]
    """The bands of carried load, lightest first."""
    strong_load_percent: Percent
    """The band limits of the Strong, as a percentage."""
    small_load_percent: Percent
    """The band limits of the Small, as a percentage."""
    coin_en: En
    """The EN of each coin in a sheet's purse."""
    bare_head_armor: Handful
    """The armor value of a head without a helm."""
    bare_limb_armor: Handful
    """The armor value of a limb that the armor leaves bare."""

    food_share_percent: Annotated[int, Field(ge=0, le=100)]
    """The share of a lifestyle's cost that is food."""
    feed_per_day: Amount
    """Days' worth of feed that a mount eats each day."""
    walking_mph: Mph
    """Speed on foot, in miles an hour."""
    coach_mph: Mph
    """A coach's speed, in miles an hour."""
    land_hours_per_day: Hours
    """Hours of travel in a day on land or in a rowboat."""
    ship_hours_per_day: Hours
    """Hours of travel in a day on a ship."""

    agile_partial_faces: Handful
    """Partial-hit faces that Agile adds to the Defense die."""
    defense_floor: bool
    """Whether a Defense roll of 1 is always a full hit."""
    damage_die: Annotated[int, Field(ge=2, le=100)]
    """The sides of the Damage die."""
    damage_table: Annotated[list[DamageRow], _ROWS, AfterValidator(_rising)]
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

    pace: Amount
    """The Pace of most races."""
    short_pace: Amount
    """The Pace of a short-legged race."""
    diagonal_extra_cost: Handful
    """What a diagonal step costs beyond a straight one."""
    cut_corners: bool
    """Whether a diagonal step may pass the corner of a wall."""
    base_slots: Amount
    """Action Slots in a round, before Agility."""
    least_slots: Annotated[int, Field(ge=1, le=20)]
    """The fewest Action Slots in a round."""
    actions_keep_momentum: bool
    """Whether Momentum lasts through actions other than Dash and Rush."""
    stress_faces: Handful
    """Faces of a Stress die, from 1 up, that add Stress."""
    stress_per_failure: Amount
    """Stress that such a face adds."""
    extreme_stress_die: Annotated[int, Field(ge=1, le=100)]
    """The sides of the die that an extreme tile adds to Stress."""
    burnout_stress: Annotated[int, Field(ge=1, le=1000)]
    """The Stress at which a character burns out."""
    fall_rounds_up: bool
    """Whether fall damage that does not divide evenly is rounded up."""
