"""Whether an attack can be made, and which conditions hold for each side of it."""

from typing import Literal, NamedTuple

from tiercel.board.light import vision_of
from tiercel.character.status import one_who_is
from tiercel.combat.attack.options import Circumstances
from tiercel.combat.combatant import BARE_HANDS, Combatant
from tiercel.combat.hands import why_no_off_hand, with_shield_as_held
from tiercel.core.refusal import refuse
from tiercel.rulebook.records.goods import UNARMED

Mode = Literal["melee", "missile"]

_BASE_TARGETS = 2


class Situation(NamedTuple):
    attacker: Combatant
    defender: Combatant
    options: Circumstances
    mode: Mode
    attacker_facts: set[str]
    defender_facts: set[str]


def assess(attacker: Combatant, defender: Combatant, options: Circumstances) -> Situation:
    """The situation, or a Refusal of an attack that cannot be made."""
    _check_fighters(attacker, defender)
    attacker, defender = with_shield_as_held(attacker), with_shield_as_held(defender)
    mode, card = _mode(attacker, options.distance), attacker.weapon.card
    shared: set[str] = {mode}
    if card and not card.item_only:
        shared.add("spell")
    elif mode == "missile" and not attacker.weapon.shoots:
        shared.add("thrown")
    if options.surprise != "none" or defender.who.status.defenseless:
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
        ("daylight", options.light == "daylight"),
        ("blind", light_as_seen(attacker, options) == "dark"),
    ):
        if holds:
            attacking.add(fact)
    _check_options(attacker, options, mode, attacking)
    return Situation(
        attacker, defender, options, mode, attacking, _facts(defender, attacker) | shared
    )


def light_as_seen(attacker: Combatant, options: Circumstances) -> str | None:
    """How bright the target looks. To the blind it makes no difference."""
    if options.light not in ("dim", "dark") or attacker.who.status.blind:
        return None
    return vision_of(attacker.who).sees(options.light, options.distance)


def most_targets(attacker: Combatant, facts: set[str]) -> int:
    return _BASE_TARGETS + max(attacker.who.total("targets", facts), 0)


def _check_fighters(attacker: Combatant, defender: Combatant) -> None:
    for fighter in (attacker, defender):
        if fighter.vitals.wounds and fighter.health == "dead":
            pointer = f"{fighter.pointer}/state/wounds"
            raise refuse(pointer, "cannot_act", "With this many wounds, the fighter is dead.")
    if cause := attacker.who.status.down:
        pointer = f"{attacker.pointer}/state/conditions"
        raise refuse(pointer, "cannot_act", f"{one_who_is(cause)} fighter cannot attack.")


def _mode(attacker: Combatant, distance: int) -> Mode:
    weapon = attacker.weapon
    if weapon.card:
        return weapon.card.attack or "missile"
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
    for entry in () if why_no_off_hand(fighter) else fighter.who.kit.lines:
        item = entry.item if entry.figures.is_weapon else None
        if item and item.parrying and entry is not fighter.weapon.line:
            in_hand = entry.carry == "equipped" if item.slot else entry.at_hand
            if in_hand:
                facts.add("parrying_weapon")
    return facts


def _check_options(
    attacker: Combatant, options: Circumstances, mode: Mode, facts: set[str]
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
