"""Harm that nobody aims: that of a fall, a zone, a throw or a venom."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from tiercel.character.fighter import PLAIN_STANCE, Tactics, Vitals
from tiercel.character.profile import Profile
from tiercel.character.sheet import Sheet
from tiercel.combat.attack.exchange import DEFENDERS_DICE, Exchange
from tiercel.combat.attack.guard import guard_of
from tiercel.combat.attack.offense import offense_of, strain_of
from tiercel.combat.attack.options import PLAIN_ATTACK
from tiercel.combat.attack.plan import AttackPlan, combine
from tiercel.combat.attack.report import report
from tiercel.combat.attack.steps import INJURIES
from tiercel.combat.attack.summary import injury_named, with_aftermath
from tiercel.combat.combatant import Combatant, card_as_weapon
from tiercel.combat.loadout import Loadout
from tiercel.combat.roster import Roster
from tiercel.core.message import msg
from tiercel.core.model import Id
from tiercel.core.value import evolve
from tiercel.dice.rolls import DiceLog, Reroll, Roll
from tiercel.encounter.facts import FighterFact, Narrator, Told
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.card_effects import TakeEffect, sear
from tiercel.encounter.rules.fortune import after_rerolls
from tiercel.encounter.rules.striking import Strike
from tiercel.rulebook.records.spells import SpellCard

MOST_DAMAGE = 1000


@dataclass
class Injured(FighterFact):
    card: str | None
    plan: AttackPlan
    exchange: Exchange
    before: tuple[Loadout, Vitals]
    rolls: Sequence[Roll]
    rerolls: Sequence[Reroll]

    def told(self, by: Narrator) -> Told:
        exchange, (loadout, vitals), cause = (
            self.exchange,
            self.before,
            self.plan.situation.attacker,
        )
        victim, blow = loadout.combatant(by.name(self.fighter), vitals), exchange.blow
        injury = injury_named(exchange.rolled_level)
        text = msg("event_injury", fighter=victim.name, injury=injury, cause=cause.weapon.name)
        told = Told("injury", with_aftermath(text, exchange, victim), {"card": self.card})
        numbers = report(self.plan, exchange, cause, victim, DiceLog(rolls=list(self.rolls)))
        told.fields.update(
            attack=evolve(numbers, summary=told.summary),
            outcome=numbers.outcome,
            injury=numbers.injury,
            rolled_injury=INJURIES[exchange.rolled_level],
            lost_phase=blow.vitals.lost_phases > vitals.lost_phases,
            rerolls=list(self.rerolls) or None,
        )
        own = [die for die in self.rolls if die.purpose in DEFENDERS_DICE]
        dice = DiceLog(rolls=own) if own and by.knows(self.fighter) else None
        return evolve(told, for_players=[("health", numbers.defender.health), ("dice", dice)])


def _nobody(roster: Roster) -> Profile:
    return Profile(Sheet(), roster.rules, set(), "")


@dataclass(eq=False)
class Harm(Strike, kind="harm"):
    """A full hit with no Defense die, or a partial one if `resisted`. `fighter` is the victim."""

    # With neither a card nor a maneuver, it is a fall.
    maneuver: Id | None = None
    damage: Annotated[int, Field(ge=-MOST_DAMAGE, le=MOST_DAMAGE)] = 0
    # Whose blow carried the card.
    source: Id | None = None

    def __post_init__(self) -> None:
        # The Damage die is nobody's to reroll.
        self.target, self.declined = self.fighter, tuple(dict.fromkeys((*self.declined, "damage")))

    def plan(self, fight: Fight, attacker: Participant, target: Participant) -> AttackPlan:
        card = fight.rules.spells.by_id.get(self.card or "") or SpellCard.model_construct(
            id="harm", name="harm", level=0, item_only=True, damage=self.damage
        )
        who, loadout = fight.roster.derive(_nobody), target.loadout
        weapon = card_as_weapon(card)
        if not self.card:
            maneuver = fight.rules.maneuvers.by_id.get(self.maneuver or "")
            weapon = evolve(weapon, name=maneuver.named if maneuver else msg("the_fall"))
        cause = Combatant(who, "", "", weapon, PLAIN_STANCE, Tactics(), Vitals())
        offense = offense_of(cause, PLAIN_ATTACK, loadout.exposure)
        guard = guard_of(loadout.unhurt, offense.onset, (), 0)
        plan = combine(offense, strain_of(who, who.facts, 0, 0), guard)
        return plan.landing("partial" if self.resisted else "full")

    def sequel(self, fight: Fight, outcome: Hashable) -> list[Task]:
        leaves_more = self.card and not self.resisted
        return [unaimed_effect(self.fighter, self.card, self.source)] * bool(leaves_more)

    def run(self, fight: Fight, victim: Participant) -> None:
        plan, before = self.plan(fight, victim, victim), after_rerolls(victim, self, DEFENDERS_DICE)
        plan = self.as_answered(plan, victim, before)
        exchange, rolls = self._roll(fight, plan, (victim, victim), (Vitals(), before))
        was = victim.loadout, before
        fight.tell(Injured(victim, self.card, plan, exchange, was, rolls, self.rerolls))
        fight.finish(*self.sequel(fight, True))
        sear(fight, victim, self.card)
        fight.set_vitals(victim, exchange.blow.vitals)


def unaimed_effect(victim: str, card: str | None, source: str | None) -> Task:
    return TakeEffect(victim, victim, card, is_unaimed=True, source=source)
