"""Whether an attack can be made, and which conditions hold for each side of it."""

from typing import Literal, NamedTuple

from tiercel.combat.attack.options import AttackOptions
from tiercel.combat.combatant import BARE_HANDS, Combatant
from tiercel.core.refusal import refuse
from tiercel.rulebook.house_rules.links import UNARMED

Mode = Literal["melee", "missile"]

_BASE_TARGETS = 2


class Situation(NamedTuple):
    attacker: Combatant
    defender: Combatant
    options: AttackOptions
    mode: Mode
    attacker_facts: set[str]
    defender_facts: set[str]


def assess(attacker: Combatant, defender: Combatant, options: AttackOptions) -> Situation:
    """The situation, or a Refusal of an attack that cannot be made."""
    _check_fighters(attacker, defender)
    mode = _mode(attacker, options.distance)
    shared: set[str] = {mode}
    if mode == "missile" and not attacker.weapon.shoots:
        shared.add("thrown")
    if options.surprise != "none" or defender.vitals.has("helpless"):
        shared.add("surprise")
    if options.opportunity:
        shared.add("opportunity")
        shared.add(f"provoked_by_{options.opportunity}")
    if not options.allies:
        shared.add("one_on_one")
    attacking = _facts(attacker, defender) | shared
    for fact, holds in (
        ("charge", options.move == "charge"),
        ("mounted", options.mounted),
        ("off_hand", options.off_hand),
        ("two_foes", options.targets == _BASE_TARGETS),
    ):
        if holds:
            attacking.add(fact)
    _check_options(attacker, options, mode, attacking)
    return Situation(
        attacker, defender, options, mode, attacking, _facts(defender, attacker) | shared
    )


def most_targets(attacker: Combatant, facts: set[str]) -> int:
    return _BASE_TARGETS + max(attacker.who.total("targets", facts), 0)


def _check_fighters(attacker: Combatant, defender: Combatant) -> None:
    for fighter in (attacker, defender):
        if fighter.vitals.wounds and fighter.health == "dead":
            pointer = f"{fighter.pointer}/state/wounds"
            raise refuse(pointer, "cannot_act", "With this many wounds, the fighter is dead.")
    for condition, _ in attacker.vitals.conditions:
        if condition in ("stunned", "helpless"):
            pointer = f"{attacker.pointer}/state/conditions"
            raise refuse(pointer, "cannot_act", f"A {condition} fighter cannot attack.")


def _mode(attacker: Combatant, distance: int) -> Mode:
    weapon = attacker.weapon
    if not weapon.shoots and distance <= attacker.reach:
        if distance > 1:
            attacker.who.cited.add("weapon-profiles")
        return "melee"
    if distance > (farthest := attacker.farthest):
        detail = f"The target is {distance} squares away, and the farthest for {weapon.name}"
        raise refuse("/options/distance", "out_of_range", f"{detail} is {farthest}.")
    return "missile"


def _facts(fighter: Combatant, foe: Combatant) -> set[str]:
    facts = fighter.facts()
    if foe.weapon is BARE_HANDS and not foe.who.parts("training", foe.who.facts, (UNARMED,)):
        facts.add("unskilled_foe")
    if fighter.weapon.item and fighter.weapon.item.fencing:
        facts.add("fencing_weapon")
    for entry in fighter.who.kit.lines:
        item = entry.item if entry.figures.is_weapon else None
        if item and item.parrying and entry is not fighter.weapon.line:
            in_hand = entry.carry == "equipped" if item.slot else entry.at_hand
            if in_hand:
                facts.add("parrying_weapon")
    return facts


def _check_options(
    attacker: Combatant, options: AttackOptions, mode: Mode, facts: set[str]
) -> None:
    if options.move == "charge" and mode == "missile":
        detail = "A charge ends in a melee attack. Before a missile attack, the move is fast."
        raise refuse("/options/move", "invalid_value", detail)
    if options.move != "combat" and not options.mounted and attacker.who.load.band.combat_move_only:
        raise refuse("/options/move", "cannot_act", "The attacker carries too much to move fast.")
    if options.targets > _BASE_TARGETS and options.targets > (
        most := most_targets(attacker, facts)
    ):
        detail = f"The attacker can take on at most {most} foes in a phase."
        raise refuse("/options/targets", "missing_trait", detail)
