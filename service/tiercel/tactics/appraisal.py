"""What a blow or a card is worth, from the exact odds.

`progress` is the share of a fighter's remaining life that a blow is expected to take. `worth` is
that times the harm which the fighter would still do, so that all choices compare in one unit.
"""

from collections.abc import Iterable
from functools import partial
from itertools import product
from typing import get_args

from tiercel.character.fighter import Vitals
from tiercel.character.stats.defense_die import SIDES
from tiercel.character.traits.modifiers import record_modifiers
from tiercel.combat.attack.numbers import Landing, Life, Numbers, Victim
from tiercel.combat.attack.options import PLAIN_ATTACK
from tiercel.combat.attack.plan import AttackPlan, BarePlan
from tiercel.combat.attack.steps import Blow, Swing, roll_damage, roll_swing, take_wounds
from tiercel.combat.attack.trades import trades_of
from tiercel.combat.loadout import Armed, Figure, Loadout
from tiercel.combat.odds.every_blow import through
from tiercel.combat.roster import Roster
from tiercel.core.explained import add_up, part
from tiercel.core.value import evolve
from tiercel.dice.exhaustive import certain, every_outcome
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.cards import resistance_of
from tiercel.encounter.rules.checks import plan_for
from tiercel.encounter.rules.resistance import reaches_past
from tiercel.encounter.rules.striking import as_it_lands
from tiercel.rulebook.printed import printed
from tiercel.rulebook.records.combat import FighterCondition
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset

# The phases for which a fighter is reckoned to go on, if left alone.
HORIZON = 6
# Wounds that do not kill are worth less, since the wounded still fight.
_SHARE_FOR_WOUNDS = 0.85
# Healing counts this much more for one whom the next wound would kill.
_URGENCY = 6
_OF_A_BLOW = ("attack_target", "hit", "damage")
_MOST_FEINTS, _MOST_EXTRA_DAMAGE = 4, 2
_LEAST_MENACE, _MENACE_OF_SPELLS = 0.03, 0.1
_NOBODY = Victim(0, 0, 0, Life(1, False, None))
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
    """Remembers what it has worked out, for as long as its roster lasts.

    Each memory is of a function of plain numbers or of loadouts, which sees nothing else.
    """

    def __init__(self, roster: Roster) -> None:
        self.roster, self.rules, remember = roster, roster.rules, roster.remember
        self._has_floor = self.rules.settings.defense_floor
        self._swings = remember(self._find_swings)
        self._harm = remember(self._find_harm)
        self.best_trades = remember(self._find_trades)
        self._menace = remember(self._find_menace)
        self._share_of_card = remember(self._find_share_of_card)
        self._resisting = remember(self._find_resisting)

    def progress(self, plan: AttackPlan, target: Armed) -> float:
        return self._progress(plan.numbers, target.vitals.wounds)

    def _progress(self, numbers: Numbers, wounds: int) -> float:
        if not numbers.harms:
            return 0.0
        progress, life, lands = 0.0, numbers.victim.life, numbers.lands
        for swing, chance in self._swings(numbers.target, numbers.aims, lands):
            landed = numbers.with_twenty() if swing == "twenty" else numbers
            partial_hit, full_hit = self._harm(landed.damage, life, wounds)
            if lands:
                progress += chance * (full_hit if lands == "full" else partial_hit)
            else:
                _, _, partial_faces, full_faces = landed.bands(self._has_floor)
                progress += chance * (partial_faces * partial_hit + full_faces * full_hit) / SIDES
        return progress

    def hitting(self, plan: AttackPlan) -> float:
        """The chance of getting past the attack die."""
        numbers = plan.numbers
        return sum([each[1] for each in self._swings(numbers.target, numbers.aims, numbers.lands)])

    def landing(self, plan: AttackPlan) -> float:
        """And past the Defense die."""
        return 1 if plan.lands else self.hitting(plan) * self._open_faces(plan.numbers) / SIDES

    def _open_faces(self, numbers: Numbers) -> int:
        _, _, partial_hits, full_hits = numbers.bands(self._has_floor)
        return partial_hits + full_hits

    def _find_swings(
        self, target: int, aims: bool, lands: Landing | None
    ) -> list[tuple[Swing, float]]:
        numbers = Numbers(target, 0, 0, _NOBODY, "hit", aims, False, lands)
        swings = every_outcome(partial(roll_swing, BarePlan(numbers, self.rules, set())))
        return [each for each in swings.shares() if each[0] != "miss"]

    def _find_harm(self, damage: int, life: Life, wounds: int) -> list[float]:
        """The progress of a partial hit and of a full one."""
        victim, harms = Victim(0, 0, 0, life), []
        plan = BarePlan(Numbers(0, 0, damage, victim, "hit", True, True), self.rules, set())
        left = max(life.dead_at - wounds, 1)
        for outcome in get_args(Landing):
            blows = through(
                (roll_damage, take_wounds), plan, certain(Blow(Vitals(wounds), outcome))
            )
            harm = 0.0
            for blow, chance in blows.shares():
                share = (blow.vitals.wounds - wounds) / left
                harm += chance * (1 if blow.struck_down else share * _SHARE_FOR_WOUNDS)
            harms.append(harm)
        return harms

    def _find_trades(self, numbers: Numbers, wounds: int) -> tuple[float, tuple[int, int]]:
        """The progress of the best mix of Feint and Extra Damage, and that mix."""
        best = self._progress(numbers, wounds), (0, 0)
        # A trade pays only if it keeps half of the hits, or if little gets through without it.
        faces, is_walled = 21 - max(numbers.target, 2), self._open_faces(numbers) <= 3
        most = 20 - numbers.target - (0 if is_walled else faces // 2)
        for mix, cost, hit, damage in self.rules.derive(_trades):
            if cost <= most:
                traded = evolve(
                    numbers,
                    target=numbers.target + cost,
                    hit=numbers.hit + hit,
                    damage=numbers.damage + damage,
                )
                if (progress := self._progress(traded, wounds)) > best[0]:
                    best = progress, mix
        return best

    def menace(self, fighter: Armed, toward: Armed) -> float:
        """The progress of one of the fighter's phases, were it spent on this foe."""
        return self._menace(fighter.loadout, fighter.vitals.wounds, toward.loadout)

    def _find_menace(self, fighter: Loadout, wounds: int, toward: Loadout) -> float:
        menace = _LEAST_MENACE + _MENACE_OF_SPELLS * bool(fighter.who.spells)
        if fighter.is_able:
            plan = self.roster.plan(fighter.figure(wounds), toward.figure(), PLAIN_ATTACK)
            menace += self._progress(plan.numbers, 0)
        return menace

    def worth(self, plan: AttackPlan, attacker: Armed, target: Armed) -> float:
        return self.progress(plan, target) * self.menace(target, attacker) * HORIZON

    def worth_of_card(
        self, card: SpellCard, caster: Participant, targets: Iterable[Participant], foe: Participant
    ) -> list[float]:
        """To the caster's side, on each target. `foe` is someone whom an ally would be fighting."""
        id_, name, worths = card.id, card.name, []
        # What a friendly card does is the same whoever casts it.
        source = None if card.friendly else caster.loadout.figure(caster.vitals.wounds)
        resistance = None
        if source and card.resist:
            skill, modifiers, fact = resistance_of(source, card)
            resistance = skill, sum([each.amount for each in modifiers]), fact
        source = source if card.attack or card.damage is not None else None
        toward = (foe if card.friendly else caster).loadout
        for each in targets:
            is_new = not each.effects or name not in [effect.label for effect in each.effects]
            loadout, wounds = each.loadout, each.vitals.wounds
            share = self._share_of_card(id_, source, resistance, loadout, wounds, is_new)
            worths.append(share and share * self._menace(loadout, wounds, toward))
        return worths

    def cost_of_zone(self, card: SpellCard, victim: Armed) -> float:
        """In the victim's own phases. A zone has no caster, so an unhurt double stands in."""
        loadout, fact = victim.loadout, None if card.item_only or card.creature_only else "spell"
        source = None if card.damage is None else loadout.figure()
        resistance = (card.resist, card.resist_penalty, fact) if card.resist else None
        return self._share_of_card(card.id, source, resistance, loadout, victim.vitals.wounds, True)

    def _find_share_of_card(
        self,
        id_: str,
        caster: Figure | None,
        resistance: tuple[str, int, str | None] | None,
        of: Loadout,
        wounds: int,
        is_new: bool,
    ) -> float:
        """In phases of the target's own doing. The caster matters only to a card that strikes."""
        rules, target = self.rules, of.figure(wounds)
        card, vitals = rules.spells.by_id[id_], target.vitals
        conditions = rules.conditions.by_id
        lasting = rules.derive(_worth_of_effects, "spells", card.id, of.shoots) * is_new
        change = lasting * min(card.phases or HORIZON, HORIZON)
        if card.condition and not vitals.has(card.condition):
            condition = conditions[card.condition]
            usual = (condition.duration_die + 1) / 2 if condition.duration_die else HORIZON
            change += self.worth_of_condition(condition) * min(card.phases or usual, HORIZON)
        change -= sum(
            self.worth_of_condition(conditions[id_]) * 2 for id_ in card.cures if vitals.has(id_)
        )
        if healed := min(card.heals, wounds):
            urgency = _URGENCY if target.health == "critical" else 1
            change += healed / of.track.dead_at * HORIZON * urgency
        if card.friendly:
            return change
        share, resists = 0.0, self._resisting(target, *resistance) if resistance else 0.0
        if caster is None:
            return -(1 - resists) * change
        plan = self.roster.plan(caster, target, PLAIN_ATTACK, (), card)
        for resisted, chance in ((False, 1 - resists), (True, resists)):
            if chance and reaches_past(card, resisted):
                landed = as_it_lands(plan, card, resisted)
                lasting = 0 if resisted or not change else change * self.landing(landed)
                share += chance * (self.progress(landed, target) * HORIZON - lasting)
        return share

    def _find_resisting(self, target: Figure, skill: str, penalty: int, fact: str | None) -> float:
        return plan_for(target, skill, [part("card", "", penalty)], fact).chance.value

    def worth_of_condition(self, condition: FighterCondition) -> float:
        """To its bearer, for each phase."""
        effects = self.rules.derive(_worth_of_effects, "conditions", condition.id, None)
        hindered = condition.loses_phases + 0.5 * condition.defenseless + 0.6 * condition.blinds
        hindered += 0.05 * (condition.moves != "freely")
        return (effects - hindered) / (2 if condition.ends_on else 1)


def _trades(rules: Ruleset) -> list[tuple[tuple[int, int], int, int, int]]:
    """Each mix that is weighed, with what it adds to the target, to Hit and to Damage."""
    return [
        (mix, add_up(target).value, add_up(hit).value, add_up(damage).value)
        for mix in product(range(_MOST_FEINTS + 1), range(_MOST_EXTRA_DAMAGE + 1))
        for target, hit, damage in [trades_of(printed(rules), *mix)]
        if any(mix)
    ]


def _worth_of_effects(rules: Ruleset, table: str, id_: str, shoots: bool | None) -> float:
    """To one who shoots, who does not, or to anyone."""
    unused = {None: None, True: "melee", False: "missile"}[shoots]
    worth = 0.0
    for each in rules.derive(record_modifiers, table, id_, 1):
        if not (each.stat in _OF_A_BLOW and unused in each.when):
            # One that holds only at times counts for less.
            often = 1 if not each.when else 0.5 if each.when <= {"melee", "missile"} else 0.1
            worth += _STAT_WORTH.get(each.stat, 0) * each.part.amount * often
    return max(min(worth, 1), -1)
