"""Carrying out an attack, with a weapon or a card."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from tiercel.character.fighter import Vitals
from tiercel.combat.attack.exchange import ATTACKERS_DICE, DEFENDERS_DICE, Exchange, roll_exchange
from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.attack.report import report
from tiercel.combat.attack.steps import INJURIES, STRAY_TARGET, Blow
from tiercel.combat.attack.summary import summarize
from tiercel.combat.combatant import Weapon
from tiercel.combat.loadout import Loadout
from tiercel.combat.odds.every_blow import every_blow
from tiercel.core.message import Words, msg
from tiercel.core.model import Id
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.dice.exhaustive import Spread, every_outcome
from tiercel.dice.foreseen import Foreseen
from tiercel.dice.protocol import Dice
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceLog, Purpose, Reroll, Roll
from tiercel.dice.twice import RolledTwice
from tiercel.encounter.facts import FighterFact, Narrator, Told, afterwards, cancelled
from tiercel.encounter.fields import NOT_STORED, Derived, Options
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.card_effects import TakeEffect, sear
from tiercel.encounter.rules.dice import Pause, TaskRoller
from tiercel.encounter.rules.dropped import let_fall
from tiercel.encounter.rules.fortune import FortuneWatch, Injuring, after_rerolls, may_be_asked
from tiercel.encounter.rules.supplies import empty_hand, use_one
from tiercel.encounter.rules.targeting import plan_blow
from tiercel.encounter.rules.threat import threats_to
from tiercel.rulebook.records.spells import SpellCard

_UNSEEN_WEAPON = Weapon("unseen", msg("unseen_weapon"))


@dataclass
class Attacked(FighterFact):
    target: Participant
    plan: AttackPlan
    exchange: Exchange
    # The two as they were before the blow.
    loadouts: tuple[Loadout, Loadout]
    vitals: tuple[Vitals, Vitals]
    rolls: Sequence[Roll]
    rerolls: Sequence[Reroll]

    def is_witnessed(self, by: Narrator) -> bool:
        situation = self.plan.situation
        is_aimed = not (situation.attacker.weapon.card or situation.options.auto_hit)
        return by.sees(self.target) or (is_aimed and by.sees(self.fighter))

    def told(self, by: Narrator) -> Told:
        name, exchange, is_seen = by.name(self.fighter), self.exchange, by.sees(self.fighter)
        if not self.fighter.id:
            # A trap, which has shown itself to whoever sees its victim.
            name, is_seen = self.fighter.name, True
        weapon = self.plan.situation.attacker.weapon if is_seen else _UNSEEN_WEAPON
        attacker = evolve(self.loadouts[0].combatant(name, self.vitals[0]), weapon=weapon)
        defender = self.loadouts[1].combatant(by.name(self.target), self.vitals[1])
        fields: dict[str, object] = {
            "weapon": weapon.id if is_seen and not weapon.card else None,
            "card": weapon.card and weapon.card.id,
            "detail": "stray" if self.plan.situation.options.auto_hit else None,
        }
        if not by.sees(self.target):
            return self._at_someone_unseen(by, fields)
        if not is_seen:
            exchange = evolve(exchange, attacker=self.vitals[0], chaos=False, stray=None)
        attack = report(self.plan, exchange, attacker, defender, DiceLog(rolls=list(self.rolls)))
        text, after = summarize(exchange, attacker, defender), exchange.blow.vitals
        fallen = defender.who.under(after).status.defenseless if exchange.blow.struck_down else None
        fields |= {
            "attack": attack,
            "outcome": attack.outcome,
            "injury": attack.injury,
            "rolled_injury": INJURIES[exchange.rolled_level],
            "lost_phase": after.lost_phases > defender.vitals.lost_phases,
            "condition": fallen.id if fallen and attack.defender.health != "dead" else None,
            "fatigue": exchange.attacker.fatigue - attacker.vitals.fatigue,
            "chaos": exchange.chaos,
            "rerolls": list(self.rerolls) or None,
        }
        if by.is_gm:
            return Told("attack", text, fields)
        # Each side is shown its own dice.
        owns = by.knows(self.fighter), by.knows(self.target)
        dice = [die for die in self.rolls if owns[die.purpose in DEFENDERS_DICE]]
        shown: dict[str, object] = {
            "dice": DiceLog(rolls=dice) if dice else None,
            "rerolls": [e for e in self.rerolls if owns[e.purpose in DEFENDERS_DICE]] or None,
            "needs": self.plan.target if owns[0] and not self.plan.lands else None,
            "health": attack.defender.health,
            "strayed": attack.stray_shot and attack.stray_shot.hit,
        }
        shown |= {name: fields[name] for name in ("fatigue", "chaos") if is_seen}
        return Told("attack", text, fields, list(shown.items()))

    def _at_someone_unseen(self, by: Narrator, fields: dict[str, object]) -> Told:
        """Only the dice that fall whatever comes of it."""
        name = by.name(self.fighter)
        dice = [die for die in self.rolls if die.purpose in ("attack", "bane")]
        fatigue = self.exchange.attacker.fatigue - self.vitals[0].fatigue
        fields |= {"dice": DiceLog(rolls=dice), "fatigue": fatigue, "chaos": self.exchange.chaos}
        text: Words = msg("event_attack_unseen", fighter=name)
        if by.knows(self.fighter):
            text = afterwards(text, name, fatigue, self.exchange.chaos, ())
        return Told("attack", text, fields)


@dataclass(eq=False)
class Strike(Injuring, kind="attack"):
    # Whether a blow without a card of its own can have a sequel.
    leads_on: ClassVar[bool] = False

    # What was given. What the fight knows is worked out again when the blow falls.
    options: Options = PLAIN_ATTACK
    card: Id | None = None
    channel: bool = False
    # Whether the target resisted the card, and takes only a partial hit.
    resisted: bool = False
    # The plan that it was checked with, if nothing can have happened since.
    checked: Annotated[AttackPlan | None, Derived, NOT_STORED] = None

    def owner(self, purpose: Purpose) -> str | None:
        return self.target if purpose in DEFENDERS_DICE or self.is_blind else self.fighter

    @property
    def is_blind(self) -> bool:
        return bool(self.card and self.options.unseen and self.options.follow_up)

    def striker(self, fight: Fight) -> Participant:
        return fight.everyone[self.fighter]

    def plan(self, fight: Fight, attacker: Participant, target: Participant) -> AttackPlan:
        card = fight.rules.spells.by_id.get(self.card) if self.card else None
        plan = plan_blow(fight, attacker, target, self.options, card)
        return as_it_lands(plan, card, self.resisted) if card else plan

    def dice(self, roller: Roller) -> Dice:
        return RolledTwice(roller, ("attack", "damage"), True) if self.channel else roller

    def every_blow(self, plan: AttackPlan, target: Participant) -> Spread[Blow]:
        if not self.channel:
            return every_blow(plan, target.vitals)
        vitals = Vitals(), target.vitals
        return every_outcome(lambda d: roll_exchange(plan, *vitals, self.dice(Foreseen(d))).blow)

    def forecast(self, fight: Fight, dice: Roller) -> Hashable:
        if (target := fight.active.get(self.target or "")) is None:
            return False
        attacker = self.striker(fight)
        plan = self.checked or self.plan(fight, attacker, target)
        return _lands(roll_exchange(plan, attacker.vitals, target.vitals, self.dice(dice)))

    def sequel(self, fight: Fight, outcome: Hashable) -> list[Task]:
        leaves_more = outcome and self.card and not self.resisted
        return [TakeEffect(self.fighter, self.target, self.card, self.channel)] * bool(leaves_more)

    def run(self, fight: Fight, attacker: Participant) -> None:
        target = fight.active.get(self.target or "")
        plan, self.checked = self.checked, None
        if target is None or (target is attacker and not self.card):
            return _cancel(fight, attacker)
        own, theirs = attacker.vitals, target.vitals
        try:
            if self.rerolls and target is attacker:
                own = theirs = after_rerolls(attacker, self, ATTACKERS_DICE + DEFENDERS_DICE)
            elif self.rerolls:
                own = after_rerolls(attacker, self, ATTACKERS_DICE)
                theirs = after_rerolls(target, self, DEFENDERS_DICE)
            plan = plan or self.plan(fight, attacker, target)
        except Refusal:
            return _cancel(fight, attacker)
        if plan.situation.options != self.options:
            fight.cited.add("known-circumstances")
            if plan.situation.options.unseen and not self.options.unseen:
                fight.cited.add("unseen-neighbor")
        plan = self.as_answered(plan, target, theirs)
        exchange, rolls = self._roll(fight, plan, (attacker, target), (own, theirs))
        before = (attacker.loadout, target.loadout), (own, theirs)
        fact = Attacked(attacker, target, plan, exchange, *before, rolls, self.rerolls)
        fight.tell(fact, self.reason)
        goes_on = self.card or exchange.stray or self.leads_on
        fight.finish(*self._follow_through(fight, fact) if goes_on else ())
        if plan.situation.mode == "melee":
            if not (fight.space or self.options.opportunity):
                attacker.engaged, target.fleeing_phases = target.id, 0
        elif attacker.loadout.missiles is not None and not self.card:
            self._loose(fight, attacker, target)
        fight.make_noise(target)
        attacker.vitals = exchange.attacker
        return fight.set_vitals(target, exchange.blow.vitals)

    def _roll(
        self,
        fight: Fight,
        plan: AttackPlan,
        fighters: tuple[Participant, Participant],
        vitals: tuple[Vitals, Vitals],
    ) -> tuple[Exchange, list[Roll]]:
        """One that has not paused yet takes the step's dice directly, and keeps them if it does."""
        is_direct = not (self.rolls or self.sent or fight.state.ask_for_rolls)
        roller = fight.dice if is_direct else TaskRoller(fight, self)
        first, watch = len(roller.rolls), None
        if may_be_asked(fight, *fighters):
            watch = FortuneWatch(fight, self, plan, fighters, vitals, roller)
        try:
            exchange = roll_exchange(plan, *vitals, self.dice(roller), watch)
        except Pause:
            if is_direct:
                self.keep(roller.rolls[first:])
            raise
        finally:
            fight.cited |= plan.rulings
        return exchange, roller.rolls[first:]

    def _follow_through(self, fight: Fight, fact: Attacked) -> list[Task]:
        strays = (fact.exchange.stray or 0) >= STRAY_TARGET
        if strays and (bystander := _bystander(fight, fact.fighter, fact.target)):
            options = Circumstances(fact.plan.situation.options.distance, auto_hit=True)
            return [type(self)(self.fighter, bystander.id, options, self.card)]
        if _lands(fact.exchange):
            sear(fight, fact.target, self.card)
        return self.sequel(fight, _lands(fact.exchange))

    def _loose(self, fight: Fight, attacker: Participant, target: Participant) -> None:
        """A thrown weapon leaves the hand once the last blow of the action has landed."""
        fight.cited.add("ammunition")
        line = None if self.options.auto_hit else use_one(attacker, attacker.loadout.missiles or ())
        if line and not (attacker.loadout.shoots or line.natural):
            let_fall(fight, attacker, line, target.position)
        following = next((each for each in fight.agenda if each.fighter == attacker.id), None)
        goes_on = isinstance(following, Strike) and not following.options.opportunity
        if not (attacker.loadout.shoots or goes_on):
            attacker.thrown = attacker.weapon or attacker.loadout.weapon.id
            attacker.weapon = empty_hand(attacker.loadout.who)
            fight.refresh(attacker)


def as_it_lands(plan: AttackPlan, card: SpellCard, resisted: bool) -> AttackPlan:
    """A card without an attack roll needs no Defense die either."""
    return plan if card.attack else plan.landing("partial" if resisted else "full")


def _lands(exchange: Exchange) -> bool:
    return exchange.blow.outcome in ("partial", "full")


def _bystander(fight: Fight, shooter: Participant, target: Participant) -> Participant | None:
    """Whom a stray shot flies at."""
    around = fight.space.neighbors(target) if fight.space else threats_to(fight, target)
    if not (near := [each for each in around if each.id != shooter.id]):
        return None
    return near[fight.dice.pick("bystander", len(near)) if fight.space else 0]


def _cancel(fight: Fight, attacker: Participant) -> None:
    fight.tell(cancelled(attacker, "attack"))
    fight.finish()
