"""Everything about an attack that is known before a die is rolled."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from tiercel.character.stats.defense_bands import guard_bands
from tiercel.character.stats.defense_die import Bands
from tiercel.character.stats.wounds import WoundTrack
from tiercel.character.traits.modifiers import record_modifiers, select
from tiercel.combat.attack.options import Circumstances
from tiercel.combat.attack.situation import Mode, Situation, assess
from tiercel.combat.attack.target import target_and_bane
from tiercel.combat.combatant import BARE_HANDS, Combatant
from tiercel.core.explained import Explained, Part, explain, part, scaled, total
from tiercel.core.refusal import refuse
from tiercel.rulebook.records.effects import Stat
from tiercel.rulebook.ruleset import Ruleset

NATURAL_TWENTY = part("natural-twenty", "Natural 20", 1, "natural-twenty")


@dataclass(slots=True, eq=False)
class AttackPlan:
    situation: Situation
    target: Explained
    bane: Explained
    hit: Explained
    damage: Explained
    defense: Bands
    track: WoundTrack
    protection: tuple[Part, ...] = ()
    # The defender's own word on spending Fortune, which overrides their tactics.
    reduce_injury: bool | None = None
    # How a card with no attack roll lands, in place of the Defense die.
    lands: Literal["partial", "full"] | None = None
    # What it relies on, where that is kept apart from the result's rulings.
    rulings: frozenset[str] = frozenset()
    # Kept by `with_twenty`, since exact odds ask for it on many branches.
    twenty: "AttackPlan | None" = field(default=None, init=False)
    # Kept by a policy: what it has worked out for all plans with these numbers.
    appraisals: dict[Hashable, Any] | None = field(default=None, init=False)


def plan_attack(
    attacker: Combatant,
    defender: Combatant,
    options: Circumstances,
    protection: Sequence[Part] = (),
) -> AttackPlan:
    """`protection` is the Defense that someone else lends the defender."""
    situation = assess(attacker, defender, options)
    cited = attacker.who.cited
    target, bane = target_and_bane(situation)
    if card := attacker.weapon.card:
        hit_parts = _card_parts(situation, "hit", card.hit)
    else:
        hit_parts = situation.attacker.parts("hit", situation.attacker_facts)
    if options.feint:
        hit_parts.append(part("feint", "Feint", options.feint))
    hit = explain(hit_parts, cited)
    if options.sentinel:
        protection = attacker.who.rules.derive(_protection_at_rank, options.sentinel)
    defense = _defense(situation, protection, hit.value)
    return AttackPlan(
        situation, target, bane, hit, _damage(situation), defense, defender.track, tuple(protection)
    )


def _protection_at_rank(rules: Ruleset, rank: int) -> list[Part]:
    """What the first trait that protects others gives at this rank."""
    for trait in rules.traits:
        if any(effect.changes == "ally_defense" for effect in trait.effects):
            modifiers = record_modifiers(rules, "traits", trait.id, rank)
            return [modifier.part for modifier in modifiers if modifier.stat == "ally_defense"]
    return []


def _card_parts(situation: Situation, stat: Stat, amount: int) -> list[Part]:
    """A card's own bonus. Skill with weapons adds nothing, but an effect for spells does."""
    attacker, weapon = situation.attacker, situation.attacker.weapon
    for_spells = [each for each in attacker.who.modifiers.get(stat, ()) if "spell" in each.when]
    own = part(weapon.id, weapon.name, amount, "spell-cards")
    return [own, *select(for_spells, situation.attacker_facts, (), weapon.names)]


def _on_defense(fighter: Combatant, mode: Mode) -> int:
    stance = fighter.stance
    return stance.weapon_expert_defense if mode == "melee" else stance.sharpshooter_defense


def _defense(situation: Situation, protection: Sequence[Part], hit: int) -> Bands:
    defender, facts = situation.defender, situation.defender_facts
    more = [*defender.weapon_parts("defense", facts), *protection]
    if moved := _on_defense(defender, situation.mode):
        more.append(part("stance", "Expertise put on Defense", moved, "damage-advantage"))
    if bonus := defender.vitals.defense_bonus:
        more.append(scaled(NATURAL_TWENTY, bonus))
    can_avoid = defender.who.settings.helpless_can_avoid or not defender.who.status.defenseless
    location, weapon = situation.options.location, defender.weapon.names
    return guard_bands(defender.who, facts, more, hit, location, can_avoid, weapon)


def _damage(situation: Situation) -> Explained:
    attacker, options, facts = situation.attacker, situation.options, situation.attacker_facts
    settings, cited = attacker.who.settings, attacker.who.cited
    if card := attacker.weapon.card:
        return explain(_card_parts(situation, "damage", card.damage or 0), cited)
    if attacker.weapon is BARE_HANDS:
        parts = [part("weapon", "Unarmed", settings.unarmed_damage, "weapon-profiles")]
    else:
        parts = [part("weapon", "Any weapon", settings.weapon_damage, "weapon-profiles")]
    parts += attacker.parts("damage", facts)
    parts += attacker.who.parts("expertise", facts)
    helpless = situation.defender.who.status.defenseless
    if helpless and settings.helpless_damage and situation.mode == "melee":
        label = f"{helpless.name} target"
        parts.append(part("helpless", label, settings.helpless_damage, "finishing-blow"))
    if moved := _on_defense(attacker, situation.mode):
        parts.append(part("stance", "Expertise put on Defense", -moved, "damage-advantage"))
    if options.extra_damage:
        parts.append(part("extra-damage", "Extra Damage", options.extra_damage))
    if options.targets > 1 or options.damage_share is not None:
        pool = max(total(parts, cited), 0)
        if elsewhere := pool - _share(pool, options):
            parts.append(part("multiple-foes", "Given to other foes", -elsewhere, "multiple-foes"))
    return explain(parts, cited)


def _share(pool: int, options: Circumstances) -> int:
    if options.damage_share is None:
        each, left_over = divmod(pool, options.targets)
        return each if options.follow_up else each + left_over
    if options.damage_share > pool:
        detail = f"The attacker has a Damage bonus of {pool} to share, not {options.damage_share}."
        raise refuse("/options/damageShare", "out_of_range", detail)
    return options.damage_share
