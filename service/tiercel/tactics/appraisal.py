"""What a blow or a card is worth, from the exact odds.

`progress` is the share of a fighter's remaining life that a blow is expected to take. `worth` is
that times the harm which the fighter would still do, so that all choices compare in one unit.
"""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from tiercel.character.fighter import Vitals
from tiercel.character.traits.modifiers import record_modifiers
from tiercel.combat.attack.options import PLAIN_ATTACK
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.attack.steps import INJURY_STEPS, Swing, opening_blow, roll_swing, take_wounds
from tiercel.combat.odds.every_blow import through
from tiercel.dice.exhaustive import certain, every_outcome
from tiercel.encounter.roster import Roster
from tiercel.encounter.state import Participant
from tiercel.encounter.tasks.checking import plan_resistance
from tiercel.rulebook.records.combat import FighterCondition
from tiercel.rulebook.records.spells import SpellCard

# The phases for which a fighter is reckoned to go on, if left alone.
HORIZON = 6
# Wounds that do not kill are worth less, since the wounded still fight.
_SHARE_FOR_WOUNDS = 0.85
_LEAST_MENACE, _MENACE_OF_SPELLS = 0.03, 0.1
# The share of a fighter's worth in a phase that one point of a stat adds.
_STAT_WORTH = {
    "attack_target": -0.07,
    "enemy_target": 0.07,
    "hit": 0.15,
    "damage": 0.25,
    "defense": 0.15,
    "partial_faces": 0.06,
    "bane": -0.01,
    "pace": 0.01,
    "move": 0.01,
}
_MOST_KEPT = 20_000


class Appraiser:
    """Remembers what it has worked out, for as long as its roster lasts."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.memo: dict[Hashable, Any] = {}

    def keep(self, key: Hashable, value: Any) -> Any:
        if len(self.memo) >= _MOST_KEPT:
            self.memo.clear()
        self.memo[key] = value
        return value

    def progress(self, plan: AttackPlan, target: Participant) -> float:
        wounds = target.vitals.wounds
        known: float | None = self.memo.get((plan, wounds))
        if known is None:
            with self.roster.considering():
                swings = self._swings(plan)
                known = sum(p * self._on_landing(plan, swing, wounds) for swing, p in swings)
            self.keep((plan, wounds), known)
        return known

    def landing(self, plan: AttackPlan) -> float:
        """The chance of getting past the attack die and the Defense die."""
        with self.roster.considering():
            hits = sum(chance for _, chance in self._swings(plan))
        return 1 if plan.lands else hits * (plan.defense.partial + plan.defense.full) / 10

    def _swings(self, plan: AttackPlan) -> list[tuple[Swing, float]]:
        key = ("swings", plan.target.value, bool(plan.lands))
        if (known := self.memo.get(key)) is None:
            shares = every_outcome(partial(roll_swing, plan)).shares()
            known = self.keep(key, [each for each in shares if each[0] != "miss"])
        return list(known)

    def _on_landing(self, plan: AttackPlan, swing: Swing, wounds: int) -> float:
        attacker, defender, bands = plan.situation.attacker, plan.situation.defender, plan.defense
        card, guard = (
            attacker.weapon.card,
            (bands.defense_bonus, bands.armor_value, bands.partial_faces),
        )
        key = (
            swing == "twenty" and attacker.tactics.natural20,
            plan.hit.value,
            None if card and card.damage is None else plan.damage.value,
            plan.lands,
            *[each.value for each in guard],
            plan.track.dead_at,
            wounds,
            defender.who.is_brute,
            *[each.part.amount for each in defender.who.modifiers.get("survival_target", ())],
        )
        known: float | None = self.memo.get(key)
        if known is None:
            opening = certain(opening_blow(Vitals(wounds), swing))
            life = max(plan.track.dead_at - wounds, 1)
            known = 0.0
            for blow, chance in through((*INJURY_STEPS, take_wounds), plan, opening).shares():
                share = (blow.vitals.wounds - wounds) / life
                known += chance * (1 if blow.struck_down else share * _SHARE_FOR_WOUNDS)
            self.keep(key, known)
        return known

    def menace(self, fighter: Participant, toward: Participant) -> float:
        """The progress of one of the fighter's phases, were it spent on this foe."""
        key = (fighter.loadout, fighter.health, toward.loadout)
        known: float | None = self.memo.get(key)
        if known is None:
            known = _LEAST_MENACE + _MENACE_OF_SPELLS * bool(fighter.loadout.who.spells)
            if fighter.loadout.is_able:
                rested, fresh = fighter.copy(), toward.copy()
                rested.vitals = fighter.vitals._replace(fatigue=0)
                fresh.vitals = Vitals(conditions=toward.vitals.conditions)
                known += self.progress(self.roster.plan(rested, fresh, PLAIN_ATTACK), fresh)
            self.keep(key, known)
        return known

    def worth(self, plan: AttackPlan, attacker: Participant, target: Participant) -> float:
        return self.progress(plan, target) * self.menace(target, attacker) * HORIZON

    def worth_of_card(
        self, card: SpellCard, caster: Participant, target: Participant, foe: Participant
    ) -> float:
        """To the caster's side. `foe` is someone whom an ally would be fighting."""
        is_new = all(effect.label != card.name for effect in target.effects)
        key = (card.id, caster.loadout, caster.health, target.loadout, target.vitals.wounds, is_new)
        share: float | None = self.memo.get(key)
        if share is None:
            with self.roster.considering():
                share = self.keep(key, self._share_of_card(card, caster, target, is_new))
        return share and share * self.menace(target, foe if card.friendly else caster)

    def _share_of_card(
        self, card: SpellCard, caster: Participant, target: Participant, is_new: bool
    ) -> float:
        """In phases of the target's own doing, gained or lost."""
        rules, vitals = self.roster.rules, target.vitals
        conditions = rules.conditions.by_id
        lasting = _worth_of_effects(rules.derive(record_modifiers, "spells", card.id, 1)) * is_new
        change = lasting * min(card.phases or HORIZON, HORIZON)
        if card.condition and not vitals.has(card.condition):
            condition = conditions[card.condition]
            usual = (condition.duration_die + 1) / 2 if condition.duration_die else HORIZON
            change += self._worth_of_condition(condition) * min(card.phases or usual, HORIZON)
        change -= sum(
            self._worth_of_condition(conditions[id_]) * 2 for id_ in card.cures if vitals.has(id_)
        )
        change += min(card.heals, vitals.wounds) / target.loadout.track.dead_at * HORIZON
        if card.friendly:
            return change
        rested, bare = caster.copy(), target.copy()
        rested.vitals, bare.vitals = (
            caster.vitals._replace(fatigue=0),
            vitals._replace(fatigue=0, defense_bonus=0),
        )
        plan = self.roster.plan(rested, bare, PLAIN_ATTACK, (), card)
        plan = plan if card.attack else replace(plan, lands="full")
        resists = plan_resistance(bare, card).chance.value if card.resist else 0
        share = (1 - resists) * (self.progress(plan, bare) * HORIZON - change * self.landing(plan))
        if card.resisted == "partial" and not card.attack:
            share += resists * self.progress(replace(plan, lands="partial"), bare) * HORIZON
        return share

    def _worth_of_condition(self, condition: FighterCondition) -> float:
        """To its bearer, for each phase."""
        effects = self.roster.rules.derive(record_modifiers, "conditions", condition.id, 1)
        hindered = condition.loses_phases + 0.5 * condition.defenseless + 0.6 * condition.blinds
        hindered += 0.05 * (condition.moves != "freely")
        return (_worth_of_effects(effects) - hindered) / (2 if condition.ends_on else 1)


def _worth_of_effects(modifiers: Iterable[Any]) -> float:
    """An effect that holds only at times counts half."""
    each = (_STAT_WORTH.get(m.stat, 0) * m.part.amount / (2 if m.when else 1) for m in modifiers)
    return float(max(min(sum(each), 1), -1))
