"""A d20 for a skill, an attribute or a resistance: what it must reach, and how it falls."""

from collections.abc import Sequence, Set

from tiercel.character.fighter import Vitals
from tiercel.character.profile import Profile
from tiercel.character.stats.attack_targets import success_faces
from tiercel.character.stats.skill_targets import (
    ADVANTAGE_TARGETS,
    SKILL_CATEGORIES,
    armor_penalty,
    check_target_parts,
    skill_target_parts,
)
from tiercel.character.stats.wounds import MOST_BANE_DICE, hindrance, roll_bane, wound_track
from tiercel.character.traits.holdings import find_trait
from tiercel.core.chance import Chance, exact_chance
from tiercel.core.explained import Part, Sum, add_up, cite, overridden
from tiercel.core.message import Words, msg
from tiercel.core.names import name_key, nearest
from tiercel.core.refusal import refuse
from tiercel.core.value import Value
from tiercel.dice.protocol import Dice, numbered
from tiercel.rulebook.house_rules.links import split_choice
from tiercel.rulebook.records.characters import Check, Trait
from tiercel.rulebook.ruleset import Ruleset


class CheckPlan(Value):
    who: Profile
    rolled: Trait | Check
    choice: str | None
    target: Sum
    bane: Sum
    # The rulings that no part names. Rolling adds to them.
    cited: set[str]

    @property
    def rulings(self) -> set[str]:
        cited = set(self.cited)
        cite((*self.target.parts, *self.bane.parts), cited)
        return cited

    @property
    def chance(self) -> Chance:
        faces = success_faces(self.target.value)
        return exact_chance(0 if why_helpless(self) else sum(faces), len(faces))


class CheckOutcome(Value):
    roll: int
    success: bool
    chaos: bool
    vitals: Vitals


def plan_check(
    who: Profile,
    vitals: Vitals,
    skill: str,
    choice: str | None = None,
    facts: Set[str] = frozenset(),
    modifiers: Sequence[Part] = (),
    attempt: int = 1,
) -> CheckPlan:
    who = who.under(vitals)
    rolled, choice = _find_roll(who, skill, choice)
    facts = who.facts | facts
    if vitals.wounds and wound_track(who, facts).health(vitals.wounds) == "dead":
        raise refuse("/state/wounds", "cannot_act", msg("character_is_dead"))
    hindered = hindrance(who, vitals, facts)
    cited: set[str] = set()
    situation = [*hindered.target, *modifiers]
    parts = _target_parts(who, rolled, choice, facts, attempt, situation, cited)
    bane = [*hindered.bane, *who.parts("bane", facts)]
    if who.settings.armored_skill_penalty:
        bane += armor_penalty(who, rolled.attributes, who.heavy_armor_bane)
    bane_dice = add_up(bane, least=0, most=MOST_BANE_DICE)
    return CheckPlan(who, rolled, choice, add_up(parts), bane_dice, cited)


def roll_check(plan: CheckPlan, vitals: Vitals, dice: Dice) -> CheckOutcome:
    faces = success_faces(plan.target.value)
    roll = dice.roll("check", numbered(len(faces)))
    vitals, chaos = roll_bane(plan.who, vitals, plan.bane.value, dice, plan.cited)
    return CheckOutcome(roll, faces[roll - 1], chaos, vitals)


def why_helpless(plan: CheckPlan) -> Words | None:
    """The defenseless fail a feat of strength or agility without a roll."""
    cause = plan.who.status.defenseless
    if cause is None or {"strength", "agility"}.isdisjoint(plan.rolled.attributes):
        return None
    name = plan.rolled.named
    return msg("check_needs_able_body", skill=name, condition=cause.named)


def _target_parts(
    who: Profile,
    rolled: Trait | Check,
    choice: str | None,
    facts: Set[str],
    attempt: int,
    situation: list[Part],
    cited: set[str],
) -> list[Part]:
    if isinstance(rolled, Check):
        return check_target_parts(who, rolled, choice, facts, cited) + situation
    if rolled.category == "rolled":
        return skill_target_parts(who, rolled, choice, facts, cited) + situation
    if not who.rank(rolled.id, choice):
        detail = msg("skill_not_held", skill=rolled.named)
        raise refuse("/skill", "skill_not_held", detail)
    if attempt > len(ADVANTAGE_TARGETS):
        detail = msg("skill_used_up", skill=rolled.named, limit=len(ADVANTAGE_TARGETS))
        raise refuse("/attempt", "out_of_range", detail)
    reason = msg("skill_takes_no_modifier")
    ignored = [*who.parts("check_target", facts, (rolled.id,)), *situation]
    return [ADVANTAGE_TARGETS[attempt - 1], *(overridden(each, reason) for each in ignored)]


def _find_roll(who: Profile, name: str, choice: str | None) -> tuple[Trait | Check, str | None]:
    rules = who.rules
    trait, subject = find_trait(rules, name, choice) or (None, None)
    base, suffix = split_choice(name)
    choice = choice or suffix
    if trait and trait.category in SKILL_CATEGORIES:
        if choice and not trait.choice:
            raise refuse("/choice", "invalid_value", msg("takes_no_choice", skill=trait.named))
        return trait, subject or _only_choice(who, trait)
    if check := rules.checks.get(base):
        return check, _check_choice(check, choice)
    if trait:
        helped = [split_choice(of)[0] for effect in trait.effects for of in effect.of]
        near = [id_ for id_ in dict.fromkeys(helped) if id_ in rules.checks.by_id]
        detail = msg("trait_not_rolled", skill=trait.named)
        raise refuse("/skill", "not_a_skill", detail, near)
    detail = msg("no_such_check", text=base)
    raise refuse("/skill", "unknown_id", detail, nearest(base, rules.derive(_rolls_by_key)))


def _rolls_by_key(rules: Ruleset) -> dict[str, str]:
    traits = rules.traits
    return rules.checks.ids_by_key | {
        key: id_
        for key, id_ in traits.ids_by_key.items()
        if traits.by_id[id_].category in SKILL_CATEGORIES
    }


def _only_choice(who: Profile, skill: Trait) -> str | None:
    """Where the request names no subject, the one that the sheet has."""
    if not skill.choice or who.rank(skill.id):
        return None
    held = [choice for id_, choice in who.holdings if id_ == skill.id and choice]
    if len(held) > 1:
        detail = msg("skill_held_twice", skill=skill.named)
        raise refuse("/choice", "missing_field", detail, held[:20])
    return held[0] if held else None


def _check_choice(check: Check, choice: str | None) -> str | None:
    if choice is None:
        return None
    if (key := name_key(choice)) in check.choices:
        return key
    if not check.choices:
        raise refuse("/choice", "invalid_value", msg("takes_no_choice", skill=check.named))
    detail = msg("no_such_choice", skill=check.named, text=choice)
    raise refuse("/choice", "unknown_id", detail, nearest(choice, check.choices) or check.choices)
