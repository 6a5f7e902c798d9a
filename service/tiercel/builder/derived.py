"""The numbers and lists that follow from a sheet."""

from functools import lru_cache

from tiercel.builder.limits import free_name_key
from tiercel.core.model import Output
from tiercel.economy.equipment import Equipment, total_kit
from tiercel.sheet.explained import Explained, explain
from tiercel.sheet.holdings import HoldingSource
from tiercel.stats.defense import Bands
from tiercel.stats.guard import guard_bands
from tiercel.stats.profile import Profile
from tiercel.stats.skills import ADVANTAGE_TARGETS, skill_target_parts
from tiercel.stats.targets import attack_target_parts


class SkillTarget(Output):
    """What a skill's d20 must reach, unhurt and in no particular setting."""

    id: str
    """The skill's id."""
    choice: str | None = None
    """Its subject or profession."""
    target: Explained
    """The target. For an advantageous skill, that of its first use."""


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
    languages: list[str]
    """Every language spoken, with those of the race."""
    equipment: Equipment
    """The totals of the inventory."""


def derive_sheet(who: Profile, languages: list[str]) -> DerivedSheet:
    cited, melee, missile = who.cited, who.facts | {"melee"}, who.facts | {"missile"}
    cited.add("tier-thresholds")
    features = [held.trait for held in who.holdings.values() if held.trait.category == "racial"]
    for feature in features:
        cited.update(feature.rulings)
    return DerivedSheet(
        tier=who.tier,
        fortune=who.fortune(),
        pace=explain(who.pace_parts(), cited),
        melee_target=explain(attack_target_parts(who, melee), cited),
        missile_target=explain(attack_target_parts(who, missile), cited),
        melee_defense=guard_bands(who, melee),
        missile_defense=guard_bands(who, missile),
        skills=_skills(who),
        traits=[_held(each.id, *rest) for each, *rest in who.holdings.values()],
        features=[feature.id for feature in features],
        spells=_spells(who),
        languages=languages,
        equipment=total_kit(who.kit, who.load, who),
    )


@lru_cache(maxsize=4096)
def _held(id_: str, rank: int, choice: str | None, source: HoldingSource) -> HeldTrait:
    return HeldTrait(id=id_, rank=rank, choice=choice, source=source)


def _skills(who: Profile) -> list[SkillTarget]:
    choices: dict[str, list[str | None]] = {}
    for id_, choice in who.holdings:
        choices.setdefault(id_, []).append(choice)
    rows = []
    for skill in who.rules.traits:
        if skill.category == "rolled":
            for choice in choices.get(skill.id, [None]):
                target = explain(skill_target_parts(who, skill, choice, who.facts), who.cited)
                rows.append(SkillTarget(id=skill.id, choice=choice, target=target))
        elif skill.category == "advantageous":
            for choice in choices.get(skill.id, ()):
                target = explain([ADVANTAGE_TARGETS[0]], who.cited)
                rows.append(SkillTarget(id=skill.id, choice=choice, target=target))
    return rows


def _spells(who: Profile) -> list[KnownSpell]:
    spells = [
        KnownSpell(name=spell.name, level=spell.level, source=held.source)
        for held in who.holdings.values()
        for spell in held.trait.spells
        if spell.at_xp <= who.sheet.xp
    ]
    granted = {free_name_key(spell.name) for spell in spells}
    return spells + [
        KnownSpell(name=entry.name, level=entry.level, source=entry.source)
        for entry in who.sheet.spells
        if not granted or free_name_key(entry.name) not in granted
    ]
