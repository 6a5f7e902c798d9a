"""Whether an attack can be made, and which conditions hold for each side of it."""

from typing import Literal

from tiercel.board.light import vision_of
from tiercel.character.stats.defense_bands import Location
from tiercel.combat.attack.options import Circumstances
from tiercel.combat.combatant import BARE_HANDS, Combatant
from tiercel.combat.hands import why_no_off_hand, with_shield_as_held
from tiercel.core.explained import total
from tiercel.core.message import Words, msg
from tiercel.core.refusal import Refusal, refuse
from tiercel.core.value import Key, Value
from tiercel.rulebook.records.goods import UNARMED

Mode = Literal["melee", "missile"]

_BASE_TARGETS = 2


class Exposure(Key):
    """All that the attacker's side knows of the defender."""

    # The name of the condition that leaves them defenseless.
    defenseless: Words | None
    is_unskilled: bool


class Onset(Key):
    """All that the defender's side knows of the attack."""

    mode: Mode
    # The conditions that it brings about for the defender.
    facts: frozenset[str]
    location: Location | None
    allies: int
    sentinel: int | None


class Situation(Value):
    attacker: Combatant
    options: Circumstances
    foe: Exposure
    mode: Mode
    # The conditions that hold for the attacker.
    facts: frozenset[str]
    # How bright the target looks, where it is dim or dark.
    light: str | None


def exposure_of(defender: Combatant) -> Exposure:
    cause = defender.who.status.defenseless
    return Exposure(cause.named if cause else None, _is_unskilled(defender))


def already_dead(pointer: str) -> Refusal:
    detail = msg("fighter_is_dead")
    return refuse(f"{pointer}/state/wounds", "cannot_act", detail)


def _check_able(attacker: Combatant) -> None:
    if cause := attacker.who.status.down:
        pointer = f"{attacker.pointer}/state/conditions"
        raise refuse(pointer, "cannot_act", msg("condition_stops_attack", condition=cause.named))


def check_fighters(attacker: Combatant, defender: Combatant) -> None:
    for fighter in (attacker, defender):
        if fighter.health == "dead":
            raise already_dead(fighter.pointer)
    _check_able(attacker)


def assess(
    attacker: Combatant, options: Circumstances, foe: Exposure, cited: set[str]
) -> tuple[Situation, Onset]:
    """The attack as each side sees it, or a Refusal of one that cannot be made."""
    _check_able(attacker)
    attacker = with_shield_as_held(attacker, cited)
    mode, light = _mode(attacker, options.distance, cited), _light_as_seen(attacker, options, cited)
    shared = _shared_facts(attacker, options, foe, mode)
    attacking = fighting_facts(attacker) | shared
    for fact, holds in (
        ("unskilled_foe", foe.is_unskilled),
        ("charge", options.move == "charge"),
        ("mounted", options.mounted),
        ("for_ward", options.opportunity == "ignoring" and options.for_ward is not False),
        ("off_hand", options.off_hand),
        ("two_foes", options.targets == _BASE_TARGETS),
        ("daylight", options.light == "daylight"),
        ("blind", light == "dark"),
    ):
        if holds:
            attacking.add(fact)
    _check_options(attacker, options, mode, attacking, cited)
    if _is_unskilled(attacker):
        shared.add("unskilled_foe")
    return (
        Situation(attacker, options, foe, mode, frozenset(attacking), light),
        Onset(mode, frozenset(shared), options.location, options.allies, options.sentinel),
    )


def _shared_facts(
    attacker: Combatant, options: Circumstances, foe: Exposure, mode: Mode
) -> set[str]:
    shared: set[str] = {mode}
    if (card := attacker.weapon.card) and not card.item_only:
        shared.add("spell")
    elif mode == "missile" and not attacker.weapon.shoots:
        shared.add("thrown")
    if options.surprise != "none" or foe.defenseless:
        shared.add("surprise")
    if options.opportunity:
        shared.add("opportunity")
        shared.add(f"provoked_by_{options.opportunity}")
    if not options.allies:
        shared.add("one_on_one")
    return shared


def _light_as_seen(attacker: Combatant, options: Circumstances, cited: set[str]) -> str | None:
    """To the blind it makes no difference."""
    if not (options.unseen or options.light in ("dim", "dark")) or attacker.who.status.blind:
        return None
    if options.unseen or options.light is None:
        return "dark"
    return vision_of(attacker.who, cited).sees(options.light, options.distance)


def _is_unskilled(fighter: Combatant) -> bool:
    who = fighter.who
    return fighter.weapon is BARE_HANDS and not who.parts("training", who.facts, (UNARMED,))


def _mode(attacker: Combatant, distance: int, cited: set[str]) -> Mode:
    weapon = attacker.weapon
    if weapon.card:
        return weapon.card.attack or "missile"
    if not weapon.shoots and distance <= attacker.reach:
        if distance > 1:
            cited.add("weapon-profiles")
        return "melee"
    if distance > (farthest := attacker.farthest):
        detail = msg("beyond_range", count=distance, item=weapon.name, limit=farthest)
        raise refuse("/options/distance", "out_of_range", detail)
    return "missile"


def fighting_facts(fighter: Combatant) -> set[str]:
    """The conditions that hold for a fighter in any attack, with what is in each hand."""
    facts = fighter.facts()
    if fighter.weapon.item and fighter.weapon.item.fencing:
        facts.add("fencing_weapon")
    for entry in () if why_no_off_hand(fighter) else fighter.who.kit.lines:
        item = entry.item if entry.figures.is_weapon else None
        if item and item.parrying and entry is not fighter.weapon.line:
            has_shield = "shield" in fighter.who.kit.worn
            if entry.carry == "equipped" if item.slot else entry.at_hand and not has_shield:
                facts.add("parrying_weapon")
    return facts


def _check_options(
    attacker: Combatant, options: Circumstances, mode: Mode, facts: set[str], cited: set[str]
) -> None:
    if options.move == "charge" and mode == "missile":
        detail = msg("charge_needs_melee")
        raise refuse("/options/move", "invalid_value", detail)
    if options.move != "combat" and not options.mounted and attacker.who.load.band.combat_move_only:
        raise refuse("/options/move", "cannot_act", msg("too_laden_to_charge"))
    if options.targets > _BASE_TARGETS:
        most = _BASE_TARGETS + max(total(attacker.who.parts("targets", facts), cited), 0)
        if options.targets > most:
            detail = msg("too_many_foes", limit=most)
            raise refuse("/options/targets", "missing_trait", detail)
