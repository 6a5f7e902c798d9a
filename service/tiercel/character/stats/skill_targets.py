"""The target of a skill or a check, as far as it follows from the sheet."""

from collections.abc import Sequence, Set

from tiercel.character.profile import Profile
from tiercel.core.explained import Part, overridden, part
from tiercel.core.message import msg
from tiercel.rulebook.records.characters import Check, Trait

SKILL_CATEGORIES = ("rolled", "advantageous")
# Every stat that `skill_target_parts` reads, besides the waiver for armor.
SKILL_STATS = ("training", "attribute_bonus", "setting_bonus", "check_target")
ADVANTAGE_TARGETS = tuple(
    part("base", msg("part_use", count=use), target, "advantage-rolls")
    for use, target in enumerate((6, 14, 20), 1)
)

_BASE_TARGET = msg("part_base_target")
_BODILY = frozenset({"strength", "agility"})


def _skill_facts(who: Profile, skill: Trait, choice: str | None, facts: Set[str]) -> set[str]:
    known = set(facts)
    if who.rank(skill.id, choice):
        known.add("trained")
    if (skill.id, choice) in who.favored or (skill.id, None) in who.favored:
        known.add("favored")
    return known


def skill_target_parts(
    who: Profile, skill: Trait, choice: str | None, facts: Set[str], cited: set[str]
) -> list[Part]:
    """For a rolled skill. `facts` include `who.facts`, and the setting if there is one."""
    settings, rank = who.settings, who.rank(skill.id, choice)
    facts = _skill_facts(who, skill, choice, facts)
    of, chosen = _names(skill.id, choice)
    parts = [part("base", _BASE_TARGET, settings.skill_target, "base-target")]
    if not rank:
        parts.append(_untrained(who, who.parts("training", facts, of, chosen), cited))
    elif rank > 1:
        bonus = (1 - rank) * settings.skill_focus_bonus
        parts.append(part(skill.id, msg("part_skill_focus"), bonus, "skill-focus"))
    parts += _aptitude(who, skill, facts, cited)
    parts += who.parts("check_target", facts, of, chosen)
    return parts + armor_penalty(who, skill.attributes, settings.armored_skill_penalty)


def check_target_parts(
    who: Profile, check: Check, choice: str | None, facts: Set[str], cited: set[str]
) -> list[Part]:
    """For a general attribute check, a resistance and the like, which need no training."""
    cited.update(check.rulings)
    of, chosen = _names(check.id, choice)
    return [
        part("base", _BASE_TARGET, who.settings.skill_target, "base-target"),
        *who.parts("check_target", facts, (*of, *check.attributes), chosen),
        *armor_penalty(who, check.attributes, who.settings.armored_skill_penalty),
    ]


def armor_penalty(who: Profile, attributes: Sequence[str], amount: int) -> list[Part]:
    return [] if _BODILY.isdisjoint(attributes) else who.heavy_armor(amount)


def _names(id_: str, choice: str | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What an effect may call this roll, and what counts as chosen in it."""
    return ((id_, f"{id_}:{choice}"), (choice,)) if choice else ((id_, f"{id_}:unspecified"), ())


def _untrained(who: Profile, training: list[Part], cited: set[str]) -> Part:
    penalty = part(
        "untrained", msg("part_untrained"), who.settings.untrained_penalty, "untrained-skill"
    )
    for trainer in training:
        if trainer.ruling:
            cited.add(trainer.ruling)
        return overridden(penalty, msg("void_counts_as_training", other=trainer.label))
    return penalty


def _aptitude(who: Profile, skill: Trait, facts: Set[str], cited: set[str]) -> list[Part]:
    """The bonuses from attributes and from the setting, of which only the larger applies."""
    inborn = [
        _as_bonus(each, len(skill.attributes))
        for attribute in skill.attributes
        for each in who.parts("attribute_bonus", facts, (attribute,))
    ]
    if skill.id not in who.settings.setting_skills:
        return inborn
    local = [_as_bonus(each, 1) for each in who.parts("setting_bonus", facts)]
    if not (inborn and local):
        return inborn + local
    cited.add("setting-skills")
    if _sum(local) < _sum(inborn):
        return [
            overridden(each, msg("void_does_not_add", other=local[0].label)) for each in inborn
        ] + local
    return inborn + [
        overridden(each, msg("void_does_not_add", other=inborn[0].label)) for each in local
    ]


def _as_bonus(gain: Part, shared_by: int) -> Part:
    amount = -int(gain.amount / shared_by)
    return part(gain.source, gain.label, amount, gain.ruling, gain.reason)


def _sum(parts: list[Part]) -> int:
    return sum([each.amount for each in parts if each.applied])
