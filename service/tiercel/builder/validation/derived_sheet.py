"""The numbers and lists that follow from a sheet."""

from collections.abc import Set

from tiercel.builder.validation.skill_list import SkillTarget, list_skills
from tiercel.character.fighter import Vitals
from tiercel.character.profile import Profile
from tiercel.character.stats.attack_targets import attack_target_parts
from tiercel.character.stats.defense_bands import guard_bands
from tiercel.character.stats.defense_die import Bands
from tiercel.character.stats.wounds import hindrance, wound_track
from tiercel.character.traits.holdings import HoldingSource
from tiercel.core.explained import Explained, explain, part
from tiercel.core.message import msg
from tiercel.core.output import Output, Wording
from tiercel.economy.equipment import Equipment, total_kit
from tiercel.rulebook.records.characters import tongue_named


class HeldTrait(Output):
    """A trait that the character has."""

    id: str
    """The trait's id."""
    rank: int
    """The highest rank held."""
    choice: str | None = None
    """Its sense, subject, weapon or the like."""
    source: HoldingSource
    """Where that rank comes from."""


class KnownSpell(Output):
    """A spell that the character has."""

    name: str
    """The spell's name."""
    level: int
    """Its Tier, or 0 for Lesser."""
    source: HoldingSource
    """Where it comes from."""


class DerivedSheet(Output):
    """Everything that follows from a sheet."""

    tier: int
    """The Tier, from 1 to 4."""
    fortune: Explained
    """Fortune Points."""
    dead_at: int
    """The wound points at which the character dies."""
    pace: Explained
    """Squares added to each move."""
    melee_target: Explained
    """What a melee attack must reach, before the weapon and the situation."""
    missile_target: Explained
    """What a missile attack must reach, before the weapon and the situation."""
    melee_defense: Bands
    """The Defense die against a melee attack."""
    missile_defense: Bands
    """The Defense die against a missile."""
    skills: list[SkillTarget]
    """Every rolled skill, trained or not, and the advantageous skills that are held."""
    traits: list[HeldTrait]
    """Every trait held, with those from race, class and careers."""
    features: list[str]
    """The ids of the racial features among them."""
    spells: list[KnownSpell]
    """Every spell known, with those that a trait grants."""
    languages: list[Wording]
    """Every language spoken, with those of the race."""
    equipment: Equipment
    """The totals of the inventory."""


def derive_sheet(who: Profile, languages: list[str], vitals: Vitals) -> DerivedSheet:
    cited, melee, missile = who.cited, who.facts | {"melee"}, who.facts | {"missile"}
    cited.add("tier-thresholds")
    held = who.holdings.values()
    features = [each.trait for each in held if each.trait.category == "racial"]
    for feature in features:
        cited.update(feature.rulings)
    return DerivedSheet(
        tier=who.tier,
        fortune=who.fortune().explained(),
        dead_at=wound_track(who).dead_at,
        pace=explain(who.pace_parts(), cited),
        melee_target=_attack_target(who, melee, vitals),
        missile_target=_attack_target(who, missile, vitals),
        melee_defense=guard_bands(who, melee, vitals.defense_bonus),
        missile_defense=guard_bands(who, missile, vitals.defense_bonus),
        skills=list_skills(who, hindrance(who, vitals, who.facts).target),
        traits=[
            HeldTrait(id=e.key[0], rank=e.rank, choice=e.choice, source=e.source) for e in held
        ],
        features=[feature.id for feature in features],
        spells=[KnownSpell(name=e.name, level=e.level, source=e.source) for e in who.spells],
        languages=list(map(tongue_named, languages)),
        equipment=total_kit(who.kit, who.load, who),
    )


def _attack_target(who: Profile, facts: Set[str], vitals: Vitals) -> Explained:
    parts = [*attack_target_parts(who, facts), *hindrance(who, vitals, facts).target]
    if who.status.blind:
        blind = part("blind", msg("part_blind"), who.settings.blind_penalty, "blind")
        parts.append(who.unless_waived("blind", blind, facts))
    return explain(parts, who.cited)
