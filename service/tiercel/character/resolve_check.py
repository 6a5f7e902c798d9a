"""`resolveCheck`: a d20 for a skill, an attribute or a resistance."""

from collections.abc import Set
from typing import Annotated, Literal

from pydantic import Field

from tiercel.character.fighter import (
    FRESH_STATE,
    MOST_EFFECTS,
    PLAIN_STANCE,
    FighterState,
    Stance,
    vitals_of,
)
from tiercel.character.profile import Profile, load_profile
from tiercel.character.sheet import Sheet
from tiercel.character.stats.attack_targets import success_faces
from tiercel.character.stats.fortune import pay_for_rerolls
from tiercel.character.stats.skill_targets import (
    ADVANTAGE_TARGETS,
    SKILL_CATEGORIES,
    armor_penalty,
    check_target_parts,
    skill_target_parts,
)
from tiercel.character.stats.wounds import MOST_BANE_DICE, hindrance, roll_bane, wound_track
from tiercel.character.traits.holdings import find_trait
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.core.chance import Chance, exact_chance
from tiercel.core.explained import Explained, Part, explain, overridden, part
from tiercel.core.model import Id, Name, many, shared
from tiercel.core.names import name_key, nearest
from tiercel.core.refusal import quoted, refuse
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Decisions, DiceLog, DiceSource
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.house_rules.links import split_choice
from tiercel.rulebook.records.characters import Check, Trait
from tiercel.rulebook.ruleset import Ruleset


class CheckRequest(Request):
    """A roll to make."""

    character: Sheet
    """Who rolls. The sheet is taken as it stands."""
    skill: Id
    """A rolled or advantageous skill, or a row of the `checks` table, such as `agility`, `notice`
    or `resist-fear`."""
    choice: Name | None = None
    """The subject of Knowledge, the profession of Trade, the sense that notices, or `faith` for a
    resistance in a matter of faith."""
    setting: Literal["urban", "outdoor", "underground"] | None = None
    """Where it happens, which matters to Alley Cat, Rover and Tunnel Rat."""
    attempt: Annotated[int, Field(ge=1, le=100)] = 1
    """Which use of an advantageous skill this is in one situation. There are at most three."""
    modifier: Annotated[int, Field(ge=-100, le=100)] = 0
    """The GM's modifier to the target. A positive one is a penalty."""
    state: FighterState = shared(FRESH_STATE)
    """Wounds, fatigue and Fortune spent."""
    stance: Stance = shared(PLAIN_STANCE)
    """How the character fights. Only `frenzy` matters to a check."""
    effects: list[PassingEffect] = many(MOST_EFFECTS)
    """Modifiers from spells or the GM."""
    decisions: Decisions | None = None
    """Bane dice to roll again for Fortune."""
    dice: DiceSource | None = None
    """A seed, or dice rolled at the table."""


class CheckResult(Result):
    """How a roll went."""

    skill: str
    """The id of the skill or check."""
    choice: str | None = None
    """The choice that it was rolled with."""
    target: Explained
    """What the d20 had to reach."""
    chance: Chance
    """The chance of success."""
    roll: int
    """What the d20 showed."""
    success: bool
    """Whether it reached the target. A natural 1 never does."""
    bane_dice: Explained
    """How many Bane dice came with it."""
    chaos: bool
    """Whether a Bane die showed Chaos, which the GM makes something of."""
    state: FighterState
    """The character's state afterwards."""
    dice: DiceLog
    """Every die that was rolled."""


def resolve_check(request: CheckRequest, rules: Ruleset) -> CheckResult:
    """Roll a skill, a general attribute check or a resistance, and give its exact chance.

    The target counts training, focus, attributes, the setting, armor, wounds and fatigue. Wounds,
    fatigue and heavy armor also bring Bane dice, which may add fatigue.
    """
    cited: set[str] = set()
    who = load_profile(request.character, rules, cited, request.effects)
    rolled, choice = _find_roll(who, request.skill, request.choice)
    facts = set(who.facts)
    if request.setting:
        facts.add(request.setting)
    if request.stance.frenzy:
        facts.add("frenzy")
    vitals = vitals_of(request.state)
    if vitals.wounds and wound_track(who, facts).health(vitals.wounds) == "dead":
        raise refuse("/state/wounds", "cannot_act", "With this many wounds, the character is dead.")
    hindered = hindrance(who, vitals, facts)
    situation = list(hindered.target)
    if request.modifier:
        situation.append(part("modifier", "Modifier", request.modifier))
    target = explain(_target_parts(who, rolled, choice, facts, request.attempt, situation), cited)
    bane = [*hindered.bane, *who.parts("bane", facts)]
    if who.settings.armored_skill_penalty:
        bane += armor_penalty(who, rolled.attributes, who.heavy_armor_bane)
    bane_dice = explain(bane, cited, least=0, most=MOST_BANE_DICE)

    dice = Roller(request.dice, request.decisions.reroll if request.decisions else ())
    faces = success_faces(target.value)
    roll = dice.roll_number("check", len(faces))
    vitals, chaos = roll_bane(who, vitals, bane_dice.value, dice)
    log = dice.log()
    vitals = pay_for_rerolls(who, vitals, request.decisions)
    return CheckResult(
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        skill=rolled.id,
        choice=choice,
        target=target,
        chance=exact_chance(sum(faces), len(faces)),
        roll=roll,
        success=faces[roll - 1],
        bane_dice=bane_dice,
        chaos=chaos,
        state=vitals.to_state(),
        dice=log,
    )


def _target_parts(
    who: Profile,
    rolled: Trait | Check,
    choice: str | None,
    facts: Set[str],
    attempt: int,
    situation: list[Part],
) -> list[Part]:
    if isinstance(rolled, Check):
        return check_target_parts(who, rolled, choice, facts) + situation
    if rolled.category == "rolled":
        return skill_target_parts(who, rolled, choice, facts) + situation
    if not who.rank(rolled.id, choice):
        detail = f"{rolled.name} is an advantageous skill, which only those who have it can roll."
        raise refuse("/skill", "skill_not_held", detail)
    if attempt > len(ADVANTAGE_TARGETS):
        detail = f"{rolled.name} is used up after {len(ADVANTAGE_TARGETS)} rolls in one situation."
        raise refuse("/attempt", "out_of_range", detail)
    reason = "Nothing modifies an advantageous skill."
    ignored = [*who.parts("check_target", facts, (rolled.id,)), *situation]
    return [ADVANTAGE_TARGETS[attempt - 1], *(overridden(each, reason) for each in ignored)]


def _find_roll(who: Profile, name: str, choice: str | None) -> tuple[Trait | Check, str | None]:
    rules = who.rules
    trait, subject = find_trait(rules, name, choice) or (None, None)
    base, suffix = split_choice(name)
    choice = choice or suffix
    if trait and trait.category in SKILL_CATEGORIES:
        if choice and not trait.choice:
            raise refuse("/choice", "invalid_value", f"{trait.name} takes no choice.")
        return trait, subject or _only_choice(who, trait)
    if check := rules.checks.get(base):
        return check, _check_choice(check, choice)
    if trait:
        helped = [split_choice(of)[0] for effect in trait.effects for of in effect.of]
        near = [id_ for id_ in dict.fromkeys(helped) if id_ in rules.checks.by_id]
        detail = f"{trait.name} is a trait that is not rolled. Name a skill or a check."
        raise refuse("/skill", "not_a_skill", detail, near)
    detail = f"There is no skill or check {quoted(base)}."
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
        detail = f"The character has {skill.name} more than once. Say which is rolled."
        raise refuse("/choice", "missing_field", detail, held[:20])
    return held[0] if held else None


def _check_choice(check: Check, choice: str | None) -> str | None:
    if choice is None:
        return None
    if (key := name_key(choice)) in check.choices:
        return key
    if not check.choices:
        raise refuse("/choice", "invalid_value", f"{check.name} takes no choice.")
    detail = f"{check.name} has no choice {quoted(choice)}."
    raise refuse("/choice", "unknown_id", detail, nearest(choice, check.choices) or check.choices)
