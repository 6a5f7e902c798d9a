"""All of an attack that is known before a die is rolled: its two sides, put together."""

from collections.abc import Sequence

from msgspec import Struct

from tiercel.character.stats.wounds import MOST_BANE_DICE, WoundTrack
from tiercel.combat.attack.guard import Guard, guard_of
from tiercel.combat.attack.numbers import Landing, Numbers
from tiercel.combat.attack.offense import Offense, Strain, offense_of, strain_of
from tiercel.combat.attack.options import Circumstances
from tiercel.combat.attack.situation import Situation, check_fighters, exposure_of
from tiercel.combat.combatant import Combatant
from tiercel.core.explained import Part, cite, overridden, part
from tiercel.core.message import msg
from tiercel.core.value import evolve
from tiercel.rulebook.ruleset import Ruleset


class BarePlan(Struct, eq=False):
    """Enough for the steps that find an injury. It knows nothing of who fights."""

    numbers: Numbers
    rules: Ruleset
    # The steps add the rulings that they rely on.
    cited: set[str]


class AttackPlan(BarePlan):
    situation: Situation
    offense: Offense
    strain: Strain
    guard: Guard
    # What is taken off the target, so that a natural 20 still hits.
    limit: tuple[Part, ...]
    # The defender's own word on spending Fortune, which overrides their tactics.
    reduce_injury: bool | None = None

    @property
    def target(self) -> int:
        return self.numbers.target

    @property
    def bane(self) -> int:
        own = self.offense.target
        dice = 0 if own.no_bane else own.bane.value + self.strain.bane.value
        return 0 if dice < 0 else min(dice, MOST_BANE_DICE)

    @property
    def hit(self) -> int:
        return self.numbers.hit

    @property
    def damage(self) -> int:
        return self.numbers.damage

    @property
    def lands(self) -> Landing | None:
        return self.numbers.lands

    @property
    def track(self) -> WoundTrack:
        return self.guard.track

    def landing(self, lands: Landing) -> "AttackPlan":
        return evolve(self, numbers=evolve(self.numbers, lands=lands))

    def reducing_injury(self, wanted: bool | None) -> "AttackPlan":
        return evolve(self, reduce_injury=wanted)

    def target_parts(self) -> list[Part]:
        own, guard = self.offense.target, self.guard
        parts = [*own.skill, *self.strain.target.parts, *own.manner, *guard.team_up, *own.view]
        parts += (*guard.wariness, *own.modifier, *self.limit)
        return [overridden(each, own.no_die) for each in parts] if own.no_die else parts

    def bane_parts(self) -> list[Part]:
        own = self.offense.target
        first, rest = own.bane.parts[: own.inborn_bane], own.bane.parts[own.inborn_bane :]
        parts = [*first, *self.strain.bane.parts, *rest]
        return [overridden(each, own.no_bane) for each in parts] if own.no_bane else parts

    @property
    def rulings(self) -> set[str]:
        """Those of its numbers, and of the steps that have been taken with it."""
        own, strain, guard = self.offense.target, self.strain, self.guard
        cited = self.cited.union(self.offense.rulings, guard.rulings)
        if not own.no_die:
            cite((*strain.target.parts, *guard.team_up, *guard.wariness, *self.limit), cited)
        if not own.no_bane:
            cite(strain.bane.parts, cited)
        guard.defenses.cite_floor(self.numbers.hit, cited)
        return cited


def combine(offense: Offense, strain: Strain, guard: Guard) -> AttackPlan:
    own, situation = offense.target, offense.situation
    target = own.value + strain.target.value + guard.target
    limit: tuple[Part, ...] = ()
    if own.most is not None and target > own.most:
        limit = (part("limit", msg("part_natural_20_hits"), own.most - target, "twenty-hits"),)
        target = own.most
    numbers = Numbers(
        0 if own.no_die else target,
        offense.hit.value,
        offense.damage.value,
        guard.victim,
        offense.natural20,
        offense.aims,
        offense.harms,
    )
    return AttackPlan(numbers, offense.rules, set(), situation, offense, strain, guard, limit)


def plan_attack(
    attacker: Combatant,
    defender: Combatant,
    options: Circumstances,
    protection: Sequence[Part] = (),
) -> AttackPlan:
    """For a calculation of its own: the plan and its steps cite where the fighters do."""
    check_fighters(attacker, defender)
    offense = offense_of(attacker, options, exposure_of(defender))
    situation, vitals = offense.situation, attacker.vitals
    strain = strain_of(situation.attacker.who, situation.facts, vitals.wounds, vitals.fatigue)
    guard = guard_of(defender, offense.onset, protection, defender.vitals.defense_bonus)
    plan = combine(offense, strain, guard)
    attacker.who.cited |= plan.rulings
    plan.cited = attacker.who.cited
    return plan
