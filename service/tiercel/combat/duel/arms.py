"""The weapons that a duelist goes through as ammunition runs out."""

from typing import NamedTuple

from tiercel.combat.combatant import BARE_HANDS, Combatant, Weapon, find_weapon
from tiercel.combat.hands import missiles_for, out_of_reach
from tiercel.core.value import evolve


class Arms(NamedTuple):
    """A duelist with one weapon in hand."""

    fighter: Combatant
    # The attacks that it is good for, or None if it never runs out.
    shots: int | None

    @property
    def is_armed(self) -> bool:
        return self.fighter.weapon is not BARE_HANDS

    @property
    def is_drawn(self) -> bool:
        """Whether taking it up is a draw, which provokes."""
        line = self.fighter.weapon.line
        return self.is_armed and not (line and line.natural)

    @property
    def is_readied(self) -> bool:
        weapon = self.fighter.weapon
        return weapon.shoots or bool(weapon.item and weapon.item.reach)

    @property
    def openings(self) -> int:
        """The attacks of opportunity that it makes in a round."""
        fighter = self.fighter
        if fighter.weapon.shoots or self.shots == 0:
            return 0
        parts = fighter.parts("opportunities", fighter.facts())
        return 1 + sum(part.amount for part in parts if part.applied)


def arms_in_turn(fighter: Combatant) -> list[Arms]:
    """The weapon in hand, then the next at hand for as long as each can run out.

    That is the order of an encounter's first offers. The last is the duelist's own body.
    """
    who, kit = fighter.who, fighter.who.kit
    lines = [e for e in (*kit.equipped, *kit.lines) if e.figures.is_weapon and not e.figures.slot]
    names = dict.fromkeys(e.line.ref or e.figures.id for e in lines if e.at_hand)
    spares = [find_weapon(who, name, fighter.pointer) for name in names]
    shot: set[int] = set()

    def shots(weapon: Weapon) -> int | None:
        if out_of_reach(who, weapon):
            return 0
        if not weapon.shoots or (missiles := missiles_for(who, weapon)) is None:
            return None
        who.cited.add("ammunition")
        left = sum(line.quantity for line in missiles if line.index not in shot)
        shot.update(line.index for line in missiles)
        return left

    arms = [Arms(fighter, shots(fighter.weapon))]
    for weapon in (*spares, BARE_HANDS):
        if arms[-1].shots is None:
            break
        if weapon.id != fighter.weapon.id and (left := shots(weapon)) != 0:
            arms.append(Arms(evolve(fighter, weapon=weapon), left))
    return arms
