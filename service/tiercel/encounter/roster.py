"""The sheets of an encounter, read once. One roster serves many steps, or many fights."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol, TypeVar

from tiercel.character.fighter import Health, Stance, Tactics, Vitals
from tiercel.character.profile import Profile, load_profile
from tiercel.character.sheet import Sheet
from tiercel.character.traits.modifiers import PassingEffect, passing_modifiers
from tiercel.combat.attack.options import Circumstances
from tiercel.combat.attack.plan import AttackPlan, plan_attack
from tiercel.combat.combatant import Combatant, card_as_weapon, find_weapon
from tiercel.core.citing import apart
from tiercel.core.explained import Part
from tiercel.encounter.loadout import Loadout
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset

T = TypeVar("T")

_MOST_KEPT = 4000
_MOST_MEMO_BYTES = 20_000_000


class Armed(Protocol):
    """What a plan needs to know of a fighter."""

    @property
    def loadout(self) -> Loadout: ...
    @property
    def health(self) -> Health: ...
    @property
    def vitals(self) -> Vitals: ...
    def combatant(self) -> Combatant: ...


class Roster:
    """What it keeps is only memory: the same question always gets the same answer.

    That holds for rulings too, so whatever is kept cites again each time that it is used.
    """

    def __init__(self, rules: Ruleset, sheets: Sequence[Sheet] = ()) -> None:
        self.rules = rules
        self.cited = {"round-order"}
        self.sheets = list(sheets)
        # For whatever else follows from a loadout. Keys begin with a word that says what.
        self.memo: dict[Hashable, Any] = {}
        self._memo_bytes = 0
        # The most traits, spells and lines on any one sheet.
        self.longest = 0
        self._profiles = [self.read(sheet, f"/sheets/{n}") for n, sheet in enumerate(sheets)]
        self._first_rulings = frozenset(self.cited)
        self._affected: dict[Hashable, Profile] = {}
        self._loadouts: dict[Hashable, Loadout] = {}
        self._plans: dict[Hashable, AttackPlan] = {}
        # The plans from before the table was last full. Those still in use move back.
        self._older_plans: dict[Hashable, AttackPlan] = {}
        self._derived: dict[Hashable, Any] = {}

    @property
    def weight(self) -> int:
        """Roughly the bytes of what it has worked out."""
        plans = len(self._plans) + len(self._older_plans)
        copies = len(self._affected) * (10_000 + 100 * self.longest)
        return 5000 * (plans + len(self._loadouts)) + self._memo_bytes + copies

    def keep(self, key: Hashable, value: T, size: int = 400) -> T:
        """Into `memo`. `size` is roughly the bytes of the two."""
        if self._memo_bytes > _MOST_MEMO_BYTES:
            self.memo.clear()
            self._memo_bytes = 0
        self.memo[key] = value
        self._memo_bytes += size
        return value

    def derive(self, make: Callable[["Roster"], T]) -> T:
        """`make(self)`, made once. A policy keeps its own memory this way."""
        if make not in self._derived:
            self._derived[make] = make(self)
        made: T = self._derived[make]
        return made

    def read(self, sheet: Sheet, pointer: str) -> Profile:
        """`pointer` is the object with `character` in it."""
        entries = len(sheet.traits) + len(sheet.spells) + len(sheet.inventory)
        self.longest = max(self.longest, entries)
        return load_profile(sheet, self.rules, self.cited, (), pointer)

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
        key = (
            who,
            weapon,
            *vars(stance).values(),
            *vars(tactics).values(),
            *[id_ for id_, _ in vitals.conditions],
        )
        if (loadout := self._loadouts.get(key)) is None:
            if len(self._loadouts) >= _MOST_KEPT:
                self._loadouts.clear()
            with self.considering():
                in_hand = find_weapon(who, weapon, f"{pointer}/weapon")
                loadout = self._loadouts[key] = Loadout(who.under(vitals), in_hand, stance, tactics)
                loadout.rulings = frozenset(self.cited)
        self.cited |= loadout.rulings
        return loadout

    def _under_effects(self, who: Profile, effects: Sequence[PassingEffect], at: str) -> Profile:
        key = (
            who,
            *[(e.label, e.changes, e.by[0], e.group, *e.when, None, *e.of) for e in effects],
        )
        if (affected := self._affected.get(key)) is None:
            if len(self._affected) >= _MOST_KEPT:
                self._affected.clear()
            with self.considering():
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
            if (plan := self._older_plans.pop(key, None)) is None:
                striker = attacker.combatant()
                if card:
                    striker = striker._replace(weapon=card_as_weapon(card))
                with self.considering():
                    plan = plan_attack(striker, defender.combatant(), options, protection)
                    plan.rulings = frozenset(self.cited)
            if len(self._plans) >= _MOST_KEPT:
                self._plans, self._older_plans = {}, self._plans
            self._plans[key] = plan
        return plan

    def considering(self) -> AbstractContextManager[None]:
        """What is cited inside does not reach the result."""
        return apart(self.cited)
