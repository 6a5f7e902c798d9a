"""A sheet with its effects, conditions, weapon and stance, and what follows from those."""

from functools import cached_property
from typing import Protocol

from tiercel.board.light import Vision, vision_of
from tiercel.character.fighter import Health, Stance, Tactics, Vitals
from tiercel.character.kit.lines import KitLine
from tiercel.character.profile import Profile
from tiercel.combat.attack.situation import exposure_of
from tiercel.combat.combatant import BARE_HANDS, Combatant, Weapon, can_frenzy
from tiercel.combat.hands import carried_card, missiles_for, out_of_reach, supply_lines, thrown_card
from tiercel.combat.initiative.draw_initiative import Hand, hand_of
from tiercel.core.explained import Part, add_up
from tiercel.core.message import Words
from tiercel.core.value import Key, evolve
from tiercel.rulebook.records.effects import Stat

_SPELLS_OF_A_CASTER = 3


class Loadout:
    """Fighters who are alike share one, so its identity is a cheap key for plans."""

    def __init__(
        self,
        who: Profile,
        choice: str | None,
        weapon: Weapon,
        stance: Stance,
        tactics: Tactics,
        vitals: Vitals,
    ) -> None:
        """Of `vitals`, it keeps only which conditions hold."""
        self.who = who
        # The name that the weapon was asked for by.
        self.choice = choice
        self.weapon = weapon
        self.stance = stance
        fresh = Vitals(conditions=tuple([(id_, None) for id_, _ in vitals.conditions]))
        self.unhurt = unhurt = Combatant(who, "", "", weapon, stance, tactics, fresh)
        self.track = unhurt.track
        self.reach = unhurt.reach
        self.farthest = unhurt.farthest
        self.shoots = weapon.shoots
        self.is_armed = weapon is not BARE_HANDS
        self.is_able = not who.status.down
        self.size = who.size
        self.span = self.size + self.reach
        self.threatens = self.is_able and not self.shoots
        self.missiles: list[KitLine] | None = missiles_for(who, weapon)
        self.breach = out_of_reach(who, weapon)
        self.stock = sum([line.quantity for line in self.missiles or ()])
        self.guards = "ally_defense" in who.modifiers
        self.carried_card = carried_card(who, weapon)
        self.flies, self.swims = self.total("flying") > 0, self.total("swimming") > 0
        self.exposure = exposure_of(unhurt)

    def combatant(self, name: Words, vitals: Vitals, pointer: str = "") -> Combatant:
        return evolve(self.unhurt, name=name, pointer=pointer, vitals=vitals)

    def figure(self, wounds: int = 0) -> "Figure":
        """Anyone with this loadout and these wounds, who is rested."""
        vitals = self.unhurt.vitals
        if not wounds:
            return Figure(self, "unhurt", vitals)
        return Figure(self, self.track.health(wounds), evolve(vitals, wounds=wounds))

    def parts(self, stat: Stat) -> list[Part]:
        return self.unhurt.parts(stat, self.unhurt.facts())

    def total(self, stat: Stat) -> int:
        """Cites nothing, since much that is asked is only being considered."""
        if stat not in self.who.modifiers and not self.weapon.modifiers:
            return 0
        return add_up(self.parts(stat)).value

    @cached_property
    def protection(self) -> tuple[Part, ...]:
        """The Defense that it lends a ward."""
        return tuple(self.parts("ally_defense"))

    @cached_property
    def opportunities(self) -> int:
        return 1 + self.total("opportunities")

    @cached_property
    def intercepts(self) -> bool:
        return self.guards and self.total("intercept") > 0

    @cached_property
    def can_frenzy(self) -> bool:
        return can_frenzy(self.who)

    @cached_property
    def vision(self) -> Vision:
        return vision_of(self.who, set())

    @cached_property
    def sweeps(self) -> bool:
        """Whether it has any training against several foes."""
        return any("two_foes" in each.when for each in self.who.modifiers.get("attack_target", ()))

    @cached_property
    def keeps_back(self) -> bool:
        """Whether it is a shooter, or a caster: one with several spells, and no armor or claws."""
        learnt, line = [e for e in self.who.spells if e.source != "race"], self.weapon.line
        is_hardy = self.who.kit.worn_armor_value or (line and line.natural)
        return self.shoots or (len(learnt) >= _SPELLS_OF_A_CASTER and not is_hardy)

    @cached_property
    def supplies(self) -> list[KitLine]:
        return supply_lines(self.who)

    @cached_property
    def has_cards(self) -> bool:
        return bool(self.who.spells) or self.has_flasks

    @cached_property
    def has_flasks(self) -> bool:
        return any(
            line.item and line.item.card and thrown_card(self.who, line.item)
            for line in self.who.kit.lines
        )

    @cached_property
    def regenerates(self) -> int:
        return max(self.total("regeneration"), 0)

    @cached_property
    def glow(self) -> tuple[int, int] | None:
        """How far it lights brightly, and how far dimly, with no flame in hand."""
        bright, dim = max(self.total("bright_light"), 0), self.total("dim_light")
        return (bright, max(bright, dim)) if bright or dim > 0 else None

    @cached_property
    def has_spare_weapon(self) -> bool:
        weapons = (e for e in self.who.kit.lines if e.figures.is_weapon and not e.figures.slot)
        return any(each.at_hand and each.figures.id != self.weapon.id for each in weapons)

    @cached_property
    def hand(self) -> Hand:
        """Its initiative cards, where there is no surprise."""
        return hand_of(self.who, set())


class Armed(Protocol):
    """What a plan needs to know of a fighter."""

    @property
    def loadout(self) -> Loadout: ...
    @property
    def health(self) -> Health: ...
    @property
    def vitals(self) -> Vitals: ...


class Figure(Key):
    """A fighter who is only imagined, to weigh a blow by."""

    loadout: Loadout
    health: Health
    vitals: Vitals
