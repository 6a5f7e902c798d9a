"""The sheets of an encounter, read once. A simulation plays many fights with one roster."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from tiercel.character.fighter import Stance, Tactics, Vitals
from tiercel.character.profile import Profile, load_profile
from tiercel.character.sheet import Sheet
from tiercel.character.traits.modifiers import PassingEffect, passing_modifiers
from tiercel.combat.attack.options import Circumstances
from tiercel.combat.attack.plan import AttackPlan, plan_attack
from tiercel.combat.combatant import card_as_weapon, find_weapon
from tiercel.core.explained import Part
from tiercel.encounter.loadout import Loadout
from tiercel.encounter.state import Participant
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset

T = TypeVar("T")

_MOST_KEPT = 4000


class Roster:
    """What it keeps is only memory: the same question always gets the same answer."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.cited = {"round-order"}
        self.sheets: list[Sheet] = []
        self._profiles: list[Profile] = []
        self._loadouts: dict[Hashable, Loadout] = {}
        self._plans: dict[Hashable, AttackPlan] = {}
        self._derived: dict[Hashable, Any] = {}

    def derive(self, make: Callable[["Roster"], T]) -> T:
        """`make(self)`, made once. A policy keeps its own memory this way."""
        if make not in self._derived:
            self._derived[make] = make(self)
        made: T = self._derived[make]
        return made

    def read(self, sheet: Sheet, pointer: str) -> Profile:
        """`pointer` is the object with `character` in it."""
        return load_profile(sheet, self.rules, self.cited, (), pointer)

    def enrol(self, who: Profile) -> int:
        """The index of a sheet that was read. Equal sheets share one."""
        if who.sheet not in self.sheets:
            self.sheets.append(who.sheet)
            self._profiles.append(who)
        return self.sheets.index(who.sheet)

    def take_over(self, profiles: Sequence[Profile]) -> None:
        """Begin with sheets that were read for an earlier step."""
        self._profiles = [who.fresh(self.cited) for who in profiles]
        self.sheets = [who.sheet for who in profiles]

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
        key = (
            who,
            weapon,
            *vars(stance).values(),
            *vars(tactics).values(),
            *[id_ for id_, _ in vitals.conditions],
            *[(e.label, e.changes, e.by[0], e.group, *e.when, None, *e.of) for e in effects],
        )
        if (loadout := self._loadouts.get(key)) is None:
            if len(self._loadouts) >= _MOST_KEPT:
                self._loadouts.clear()
            if effects:
                who = who.with_modifiers(
                    passing_modifiers(effects, self.rules, f"{pointer}/effects")
                )
            in_hand = find_weapon(who, weapon, f"{pointer}/weapon")
            loadout = self._loadouts[key] = Loadout(who.under(vitals), in_hand, stance, tactics)
        return loadout

    def plan(
        self,
        attacker: Participant,
        defender: Participant,
        options: Circumstances,
        protection: tuple[Part, ...] = (),
        card: SpellCard | None = None,
    ) -> AttackPlan:
        """The plan holds its own rulings, which count only once the attack is made."""
        key = (
            attacker.loadout,
            attacker.health,
            attacker.vitals.fatigue,
            defender.loadout,
            defender.vitals.defense_bonus,
            options,
            protection,
            card and card.id,
        )
        if (plan := self._plans.get(key)) is None:
            if len(self._plans) >= _MOST_KEPT:
                self._plans.clear()
            striker = attacker.combatant()
            if card:
                striker = striker._replace(weapon=card_as_weapon(card))
            with self.considering():
                plan = plan_attack(striker, defender.combatant(), options, protection)
                plan.rulings = frozenset(self.cited)
            self._plans[key] = plan
        return plan

    @contextmanager
    def considering(self) -> Iterator[None]:
        """What is cited inside does not reach the result."""
        before = set(self.cited)
        self.cited.clear()
        try:
            yield
        finally:
            self.cited.clear()
            self.cited |= before
