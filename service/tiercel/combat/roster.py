"""The sheets of an encounter, read once. One roster serves many steps, or many fights."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from typing import Any, ParamSpec, TypeVar, cast

from tiercel.character.fighter import Stance, Tactics, Vitals
from tiercel.character.profile import Profile
from tiercel.character.sheet import Sheet
from tiercel.character.traits.modifiers import PassingEffect, passing_modifiers
from tiercel.combat.attack.guard import Guard, guard_of
from tiercel.combat.attack.offense import Offense, offense_of, strain_of
from tiercel.combat.attack.options import Circumstances
from tiercel.combat.attack.plan import AttackPlan, combine
from tiercel.combat.attack.situation import Exposure, Onset, already_dead
from tiercel.combat.combatant import card_as_weapon, find_weapon
from tiercel.combat.loadout import Armed, Loadout
from tiercel.core.explained import Part
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset

T = TypeVar("T")
Args = ParamSpec("Args")

_MOST_KEPT = 4000


class Roster:
    """What it keeps is only memory: the same question always gets the same answer."""

    def __init__(self, rules: Ruleset, sheets: Sequence[Sheet] = ()) -> None:
        self.rules = rules
        self.cited = {"round-order"}
        self.sheets = list(sheets)
        # The most traits, spells and lines on any one sheet.
        self.longest = 0
        self._profiles = [self.read_as_it_can_be(sheet) for sheet in sheets]
        self._first_rulings = frozenset(self.cited)
        self._affected: dict[Hashable, Profile] = {}
        self._loadouts: dict[Hashable, Loadout] = {}
        self._derived: dict[Hashable, Any] = {}
        self._caches: list[tuple[Any, int]] = []
        self._offense = self.remember(partial(_offense, rules), 3000)
        self._strain = self.remember(strain_of, 800)
        self._guard = self.remember(_guard, 2000)

    @property
    def weight(self) -> int:
        """Roughly the bytes of what it has worked out."""
        copies = len(self._affected) * (10_000 + 100 * self.longest)
        cached: int = sum([cache.cache_info().currsize * size for cache, size in self._caches])
        return 5000 * len(self._loadouts) + copies + cached

    def remember(self, work_out: Callable[Args, T], size: int = 400) -> Callable[Args, T]:
        """A function that is remembered by all its arguments. `size` is an entry's rough bytes."""
        cache: Any = lru_cache(_MOST_KEPT)(work_out)
        self._caches.append((cache, size))
        return cast("Callable[Args, T]", cache)

    def derive(self, make: Callable[["Roster"], T]) -> T:
        """`make(self)`, made once. A policy keeps its own memory this way."""
        if make not in self._derived:
            self._derived[make] = make(self)
        made: T = self._derived[make]
        return made

    def read(self, sheet: Sheet, pointer: str) -> Profile:
        """`pointer` is the object with `character` in it."""
        if (who := self.read_as_it_can_be(sheet, pointer)).faults:
            raise Refusal(who.faults)
        return who

    def read_as_it_can_be(self, sheet: Sheet, pointer: str = "") -> Profile:
        entries = len(sheet.traits) + len(sheet.spells) + len(sheet.inventory)
        self.longest = max(self.longest, entries)
        return Profile(sheet, self.rules, self.cited, f"{pointer}/character")

    def enrol(self, who: Profile) -> int:
        """The index of a sheet that was read. Equal sheets share one."""
        if who.sheet not in self.sheets:
            self.sheets.append(who.sheet)
            self._profiles.append(who)
        return self.sheets.index(who.sheet)

    def cite_afresh(self) -> None:
        """Forget the rulings of an earlier step."""
        self.cited.clear()
        self.cited |= self._first_rulings

    def profile(self, sheet: int) -> Profile:
        return self._profiles[sheet]

    def loadout(
        self,
        who: Profile,
        weapon: str | None,
        stance: Stance,
        tactics: Tactics,
        effects: Sequence[PassingEffect],
        vitals: Vitals,
        pointer: str = "",
    ) -> Loadout:
        """`who` is the plain sheet. An unknown weapon or effect is refused under `pointer`."""
        if effects:
            who = self._under_effects(who, effects, pointer)
        who = who.under(vitals)
        key = (who, weapon, *vars(stance).values(), *vars(tactics).values())
        if (loadout := self._loadouts.get(key)) is None:
            if len(self._loadouts) >= _MOST_KEPT:
                self._loadouts.clear()
            in_hand = find_weapon(who, weapon, f"{pointer}/weapon")
            loadout = self._loadouts[key] = Loadout(who, weapon, in_hand, stance, tactics, vitals)
        return loadout

    def in_stance(self, loadout: Loadout, stance: Stance) -> Loadout:
        unhurt = loadout.unhurt
        return self.loadout(loadout.who, loadout.choice, stance, unhurt.tactics, (), unhurt.vitals)

    def bearing_light(self, who: Profile) -> Profile:
        if (bearer := self._affected.get(who)) is None:
            bearer = self._affected[who] = who.with_modifiers(())
            bearer.bears_light = True
        return bearer

    def _under_effects(self, who: Profile, effects: Sequence[PassingEffect], at: str) -> Profile:
        key = (who, *map(_timeless, effects))
        if (affected := self._affected.get(key)) is None:
            if len(self._affected) >= _MOST_KEPT:
                self._affected.clear()
            modifiers = passing_modifiers(effects, self.rules, f"{at}/effects")
            affected = self._affected[key] = who.with_modifiers(modifiers)
        return affected

    def plan(
        self,
        attacker: Armed,
        defender: Armed,
        options: Circumstances,
        protection: tuple[Part, ...] = (),
        card: SpellCard | None = None,
    ) -> AttackPlan:
        """It cites nothing. Whoever makes the attack takes the plan's `rulings` afterwards."""
        if attacker.health == "dead" or defender.health == "dead":
            raise already_dead("")
        foe, vitals = defender.loadout, attacker.vitals
        offense = self._offense(attacker.loadout, card.id if card else None, options, foe.exposure)
        situation = offense.situation
        return combine(
            offense,
            self._strain(situation.attacker.who, situation.facts, vitals.wounds, vitals.fatigue),
            self._guard(foe, offense.onset, protection, defender.vitals.defense_bonus),
        )


def _timeless(effect: PassingEffect) -> Hashable:
    """How long an effect lasts changes nothing about what it does."""
    fields = vars(effect).items()
    return tuple([tuple(v) if type(v) is list else v for name, v in fields if name != "phases"])


def _offense(
    rules: Ruleset, loadout: Loadout, card: str | None, options: Circumstances, foe: Exposure
) -> Offense:
    attacker = loadout.unhurt
    if card:
        attacker = evolve(attacker, weapon=card_as_weapon(rules.spells.by_id[card]))
    return offense_of(attacker, options, foe)


def _guard(loadout: Loadout, onset: Onset, protection: tuple[Part, ...], twenties: int) -> Guard:
    return guard_of(loadout.unhurt, onset, protection, twenties)
