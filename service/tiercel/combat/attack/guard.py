"""The defender's side of an attack. It holds against every attacker who comes the same way."""

from collections.abc import Sequence, Set

from tiercel.character.profile import Profile
from tiercel.character.stats.defense_bands import NATURAL_TWENTY, Defenses, defenses_of, may_avoid
from tiercel.character.stats.wounds import WoundTrack
from tiercel.character.traits.modifiers import record_modifiers
from tiercel.combat.attack.numbers import Life, Victim
from tiercel.combat.attack.situation import Onset, fighting_facts
from tiercel.combat.combatant import Combatant
from tiercel.combat.hands import with_shield_as_held
from tiercel.core.explained import Part, add_up, overridden, part, scaled
from tiercel.core.message import msg
from tiercel.core.value import Value
from tiercel.rulebook.ruleset import Ruleset


class Guard(Value, eq=False):
    defender: Combatant
    track: WoundTrack
    # What it adds to the attacker's target, and the two runs of parts that make that.
    target: int
    team_up: Sequence[Part]
    wariness: Sequence[Part]
    defenses: Defenses
    victim: Victim
    # Apart from those of what it adds to the target.
    rulings: Set[str]


def guard_of(defender: Combatant, onset: Onset, protection: Sequence[Part], twenties: int) -> Guard:
    """`protection` is the Defense that someone else lends, and `twenties` that from natural 20s.

    It does not read the defender's vitals.
    """
    cited: set[str] = set()
    track, defender = defender.track, with_shield_as_held(defender, cited)
    who, facts = defender.who, fighting_facts(defender) | onset.facts
    if onset.sentinel:
        protection = who.rules.derive(_protection_at_rank, onset.sentinel)
    more = [*defender.weapon_parts("defense", facts), *protection]
    if moved := defender.on_defense(onset.mode):
        more.append(part("stance", msg("part_expertise_on_defense"), moved, "damage-advantage"))
    if twenties:
        more.append(scaled(NATURAL_TWENTY, twenties))
    defenses = defenses_of(
        who, facts, cited, more, onset.location, may_avoid(who), defender.weapon.names
    )
    chances = defender.parts("survival_target", facts)
    survival = min([each.amount for each in chances]) if chances else None
    victim = Victim(
        defenses.defense.value,
        defenses.armor.value,
        defenses.partial.value,
        Life(track.dead_at, who.is_brute, survival),
    )
    team_up = _team_up(defender, facts, onset) if onset.allies else []
    wariness = defender.parts("enemy_target", facts)
    if defender.stance.defensive:
        wariness.append(_defensive(who))
    target = add_up(team_up + wariness).value
    return Guard(defender, track, target, team_up, wariness, defenses, victim, cited)


def _protection_at_rank(rules: Ruleset, rank: int) -> list[Part]:
    """What the first trait that protects others gives at this rank."""
    for trait in rules.traits:
        if any(effect.changes == "ally_defense" for effect in trait.effects):
            modifiers = record_modifiers(rules, "traits", trait.id, rank)
            return [modifier.part for modifier in modifiers if modifier.stat == "ally_defense"]
    return []


def _defensive(who: Profile) -> Part:
    wary, helpless = who.printed["defensive-target"].target, who.status.defenseless
    return overridden(wary, msg("void_target_is", condition=helpless.named)) if helpless else wary


def _team_up(defender: Combatant, facts: Set[str], onset: Onset) -> list[Part]:
    settings = defender.who.settings
    bonus = min(onset.allies * settings.team_up_bonus, settings.most_team_up)
    parts = [part("team-up", msg("part_allies_in_melee"), -bonus, "team-up")]
    if onset.mode != "melee":
        return [overridden(parts[0], msg("void_allies_need_melee"))]
    for relief in defender.parts("team_up_relief", facts):
        if relief.applied:
            amount = min(relief.amount, bonus)
            bonus -= amount
            parts.append(part(relief.source, relief.label, amount, relief.ruling))
    return parts
