"""What a fighter has in hand, and whether it can be used."""

from typing import NamedTuple

from tiercel.character.kit.lines import KitLine, ammunition_ids
from tiercel.character.profile import Profile
from tiercel.combat.combatant import BARE_HANDS, Combatant, Weapon
from tiercel.core.explained import add_up, overridden
from tiercel.core.message import Words, msg
from tiercel.core.value import evolve
from tiercel.core.warning import ResultWarning
from tiercel.rulebook.records.goods import Item
from tiercel.rulebook.records.spells import SpellCard


class Breach(NamedTuple):
    """A breach of the rules that only a strict encounter refuses."""

    code: str
    detail: Words


def with_shield_as_held(fighter: Combatant, cited: set[str]) -> Combatant:
    """The fighter, with the effects of a shield that cannot be used shown as overridden."""
    who, shield = fighter.who, fighter.who.kit.worn.get("shield")
    if shield is None or (reason := why_no_off_hand(fighter)) is None:
        return fighter
    cited.add("helpless" if who.status.defenseless else "hands")
    lowered = who.with_modifiers(())
    for modifiers in lowered.modifiers.values():
        modifiers[:] = [
            evolve(each, part=overridden(each.part, reason), group=None)
            if each.part.source == shield.figures.id
            else each
            for each in modifiers
        ]
    return evolve(fighter, who=lowered)


def why_no_off_hand(fighter: Combatant) -> Words | None:
    """Why neither a shield nor a parrying weapon is of any use."""
    if cause := fighter.who.status.defenseless:
        return msg("bearer_is_down", condition=cause.named)
    weapon = fighter.weapon
    if is_one_handed(fighter.who) and not _leaves_the_hand(fighter.who, weapon):
        return msg("bearer_has_one_hand")
    if fighter.who.bears_light and not (weapon is BARE_HANDS or _is_natural(weapon)):
        return msg("light_takes_a_hand")
    return (
        msg("takes_both_hands", item=weapon.name)
        if weapon.item and weapon.item.two_handed
        else None
    )


def _is_natural(weapon: Weapon) -> bool:
    return weapon.line is not None and weapon.line.natural


def is_one_handed(who: Profile) -> bool:
    return "hands" in who.modifiers and add_up(who.parts("hands", who.facts)).value < 0


def _leaves_the_hand(who: Profile, weapon: Weapon) -> bool:
    """Whether what is fought with takes no hand of its own."""
    is_shield = weapon.line is not None and weapon.line is who.kit.worn.get("shield")
    return weapon is BARE_HANDS or _is_natural(weapon) or is_shield


def has_free_hand(who: Profile, weapon: Weapon) -> bool:
    if is_one_handed(who):
        return (weapon is BARE_HANDS or _is_natural(weapon)) and "shield" not in who.kit.worn
    if weapon.item and weapon.item.two_handed:
        return False
    shield = who.kit.worn.get("shield")
    is_empty = weapon is BARE_HANDS or _is_natural(weapon)
    return is_empty or shield is None or shield is weapon.line


def missiles_for(who: Profile, weapon: Weapon) -> list[KitLine] | None:
    """The lines that a shot or a throw draws on, or None for a weapon that is not counted."""
    item, line = weapon.item, weapon.line
    if not (item and item.range and line) or line.natural or (item.missile and not item.ammunition):
        return None
    wanted = item.ammunition if item.missile else item.id
    lines = [each for each in who.kit.lines if each.figures.id == wanted and each.at_hand]
    return sorted(lines, key=lambda each: each is not line)


def supply_lines(who: Profile) -> list[KitLine]:
    ammunition = who.rules.derive(ammunition_ids)
    return [
        line
        for line in who.kit.lines
        if (item := line.figures.item)
        and (item.id in ammunition or item.card or (item.range and not item.missile))
        and line.carry != "stowed"
        and not line.natural
    ]


def carried_card(who: Profile, weapon: Weapon) -> SpellCard | None:
    """The card that a blow of this weapon lays on its target."""
    card = who.rules.spells.by_id.get(weapon.item.card or "") if weapon.item else None
    return card if card and card.can_ride_a_blow else None


def thrown_card(who: Profile, item: Item | None) -> SpellCard | None:
    """The card of a thing that is thrown, or used, for that card alone."""
    card = who.rules.spells.by_id.get(item.card or "") if item else None
    return None if item and card and item.kind == "weapon" and card.can_ride_a_blow else card


def out_of_reach(who: Profile, weapon: Weapon) -> Breach | None:
    line = weapon.line
    if weapon.item and weapon.item.two_handed and is_one_handed(who):
        return Breach("no_free_hand", msg("needs_two_hands", item=weapon.name))
    if line is None or line.at_hand:
        return None
    if line.carry == "stowed":
        return Breach("stowed_weapon", msg("weapon_is_stowed", item=weapon.name))
    return Breach("none_left", msg("none_left", item=weapon.name))


def no_ammunition(weapon: Weapon) -> Breach:
    if weapon.shoots:
        return Breach("no_ammunition", msg("no_ammunition", item=weapon.name))
    return Breach("none_left", msg("none_left", item=weapon.name))


def has_run_out(fighter: Combatant) -> Breach | None:
    """By the sheet as it stands. A weapon that is not on it comes with all that it needs."""
    weapon = fighter.weapon
    if weapon.line and not weapon.line.quantity:
        return out_of_reach(fighter.who, weapon)
    is_empty = weapon.shoots and missiles_for(fighter.who, weapon) == []
    return no_ammunition(weapon) if is_empty and not out_of_reach(fighter.who, weapon) else None


def weapon_warnings(fighter: Combatant) -> list[ResultWarning]:
    """For the calculations that take a sheet as it stands."""
    if (breach := out_of_reach(fighter.who, fighter.weapon) or has_run_out(fighter)) is None:
        return []
    if breach.code == "no_ammunition":
        fighter.who.cited.add("ammunition")
    pointer = f"{fighter.pointer}/weapon"
    return [ResultWarning(code=breach.code, pointer=pointer, detail=breach.detail)]
