"""What a blow or a card is worth, from the exact odds.

`progress` is the share of a fighter's remaining life that a blow is expected to take. `worth` is
that times the harm which the fighter would still do, so that all choices compare in one unit.
"""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from tiercel.character.fighter import Vitals
from tiercel.character.stats.defense_die import SIDES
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


class Appraiser:
    """Remembers what it has worked out, for as long as its roster lasts."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.memo, self.keep = roster.memo, roster.keep

    def known_of(self, plan: AttackPlan) -> dict[Hashable, Any]:
        """Plans differ in many ways and their numbers in few, so those that agree share this."""
        if plan.appraisals is None:
            attacker, bands = plan.situation.attacker, plan.defense
            key = ("numbers", plan.target.value, attacker.tactics.natural20, *_on_landing_key(plan))
            key += (bands.avoid, attacker.weapon.card is None, plan.situation.options.auto_hit)
            known = self.memo.get(key)
            plan.appraisals = self.keep(key, {}, 1000) if known is None else known
        return plan.appraisals

    def progress(self, plan: AttackPlan, target: Participant) -> float:
        wounds, known = target.vitals.wounds, plan.appraisals or self.known_of(plan)
        share: float | None = known.get(wounds)
        if share is None:
            with self.roster.considering():
                swings = self._swings(plan)
                share = sum(p * self._on_landing(plan, swing, wounds) for swing, p in swings)
            known[wounds] = share
        return share

    def hitting(self, plan: AttackPlan) -> float:
        """The chance of getting past the attack die."""
        return sum([chance for _, chance in self._swings(plan)])

    def landing(self, plan: AttackPlan) -> float:
        """And past the Defense die."""
        bands = plan.defense
        return 1 if plan.lands else self.hitting(plan) * (bands.partial + bands.full) / SIDES

    def _swings(self, plan: AttackPlan) -> list[tuple[Swing, float]]:
        key = (
            "swings",
            None if plan.lands or plan.situation.options.auto_hit else plan.target.value,
        )
        known: list[tuple[Swing, float]] | None = self.memo.get(key)
        if known is None:
            with self.roster.considering():
                shares = every_outcome(partial(roll_swing, plan)).shares()
            known = self.keep(key, [each for each in shares if each[0] != "miss"])
        return known

    def _on_landing(self, plan: AttackPlan, swing: Swing, wounds: int) -> float:
        twenty = swing == "twenty" and plan.situation.attacker.tactics.natural20
        key = ("landing", twenty, wounds, *_on_landing_key(plan))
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
        key = ("menace", fighter.loadout, fighter.health, toward.loadout)
        known: float | None = self.memo.get(key)
        if known is None:
            known = _LEAST_MENACE + _MENACE_OF_SPELLS * bool(fighter.loadout.who.spells)
            if fighter.loadout.is_able:
                rested, fresh = fighter.copy(), toward.at_best()
                rested.vitals = fighter.vitals._replace(fatigue=0)
                known += self.progress(self.roster.plan(rested, fresh, PLAIN_ATTACK), fresh)
            self.keep(key, known)
        return known

    def worth(self, plan: AttackPlan, attacker: Participant, target: Participant) -> float:
        return self.progress(plan, target) * self.menace(target, attacker) * HORIZON

    def worth_of_card(
        self, card: SpellCard, caster: Participant, target: Participant, foe: Participant
    ) -> float:
        """To the caster's side. `foe` is someone whom an ally would be fighting."""
        is_new = not (target.effects and any(each.label == card.name for each in target.effects))
        key = (
            "card",
            card.id,
            caster.loadout,
            caster.health,
            target.loadout,
            target.vitals.wounds,
            is_new,
        )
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


def _on_landing_key(plan: AttackPlan) -> tuple[Hashable, ...]:
    """All that decides what a hit does to a defender, apart from their wounds."""
    card, defender = plan.situation.attacker.weapon.card, plan.situation.defender.who
    bands = plan.defense
    return (
        plan.hit.value,
        None if card and card.damage is None else plan.damage.value,
        plan.lands,
        bands.defense_bonus.value,
        bands.armor_value.value,
        bands.partial_faces.value,
        plan.track.dead_at,
        defender.is_brute,
        *[each.part.amount for each in defender.modifiers.get("survival_target", ())],
    )


def _worth_of_effects(modifiers: Iterable[Any]) -> float:
    """An effect that holds only at times counts half."""
    each = (_STAT_WORTH.get(m.stat, 0) * m.part.amount / (2 if m.when else 1) for m in modifiers)
    return float(max(min(sum(each), 1), -1))
