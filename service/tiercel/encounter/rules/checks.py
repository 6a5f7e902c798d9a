"""Rolling a check inside a fight, be it a fighter's own or a resistance."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from tiercel.character.fighter import Vitals
from tiercel.character.resolve_check import report_check
from tiercel.character.stats.checks import (
    CheckOutcome,
    CheckPlan,
    plan_check,
    roll_check,
    why_helpless,
)
from tiercel.combat.loadout import Armed
from tiercel.core.explained import Explained, Part, part
from tiercel.core.message import MessageValue, Words, msg
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.dice.protocol import Dice
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceLog, Reroll, Roll
from tiercel.encounter.facts import FighterFact, Narrator, Told, afterwards
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.dice import Rolling, TaskRoller
from tiercel.encounter.rules.fortune import with_rerolls
from tiercel.rulebook.ruleset import Ruleset

# The key of the label of a part that a resistance has from the caster.
OF_THE_CASTER = "part_of_caster"


@dataclass
class Checked(FighterFact):
    target: Participant | None
    plan: CheckPlan
    outcome: CheckOutcome
    fatigue: int
    rolls: Sequence[Roll]
    rerolls: Sequence[Reroll]
    # For a resistance, what was resisted.
    against: Words | None
    is_secret: bool = False

    def is_witnessed(self, by: Narrator) -> bool:
        return by.sees(self.fighter) and not self.is_secret

    def told(self, by: Narrator) -> Told:
        name, outcome = by.name(self.fighter), self.outcome
        how: dict[str, MessageValue] = {"fighter": name, "success": outcome.success}
        text: Words
        if self.against:
            text = msg("event_resist", threat=self.against, **how)
        else:
            text = msg("event_check", skill=self.plan.rolled.named, **how)
            if self.target:
                text = msg("event_check_against", event=text, target=by.name(self.target))
        if by.knows(self.fighter):
            text = afterwards(text, name, self.fatigue, outcome.chaos, self.rerolls)
        dice = DiceLog(rolls=list(self.rolls))
        check = report_check(self.plan, outcome, dice) if outcome.roll else None
        if check and not by.is_gm:
            check = evolve(check, target=_without_casters_parts(check.target))
        fields = {
            "check": check,
            "skill": self.plan.rolled.id,
            "success": outcome.success,
            "detail": "resisted" if self.against else None,
            "effect": self.against,
            "fatigue": self.fatigue,
            "chaos": outcome.chaos,
            "rerolls": list(self.rerolls) or None,
        }
        return Told("check", text, fields)


def _without_casters_parts(target: Explained) -> Explained:
    """They would tell of the caster's wounds and effects, so a side gets only their sum."""
    own = [each for each in target.parts if getattr(each.label, "key", None) != OF_THE_CASTER]
    rest = target.value - sum([each.amount for each in own if each.applied])
    own += [part("caster", msg("part_the_caster"), rest, "spell-cards")] * bool(rest)
    return Explained(value=target.value, parts=own)


def skill_named(id_: str, rules: Ruleset) -> Words:
    return record.named if (record := rules.traits.get(id_) or rules.checks.get(id_)) else id_


def last_check(fight: Fight) -> Checked:
    return next(each.fact for each in reversed(fight.log) if isinstance(each.fact, Checked))


def facts_of(fighter: Armed, *more: str | None) -> set[str]:
    return {each for each in ("frenzy" * fighter.loadout.stance.frenzy, *more) if each}


def plan_for(
    fighter: Armed, skill: str, modifiers: Sequence[Part] = (), fact: str | None = None
) -> CheckPlan:
    facts = facts_of(fighter, fact)
    return plan_check(fighter.loadout.who, fighter.vitals, skill, None, facts, modifiers)


def _rolled(plan: CheckPlan, vitals: Vitals, dice: Dice) -> CheckOutcome:
    if why_helpless(plan):
        plan.cited.add("helpless")
        return CheckOutcome(0, False, False, vitals)
    return roll_check(plan, vitals, dice)


@dataclass(eq=False)
class CheckRoll(Rolling):
    """A subclass says what is rolled, and its `sequel` what comes of success or failure."""

    def plan(self, fight: Fight, roller: Participant) -> CheckPlan:
        """Or a Refusal, if it can no longer be rolled."""
        raise NotImplementedError

    def against(self, fight: Fight) -> Words | None:
        """The name of what is resisted."""
        return None

    def dice(self, roller: Roller) -> Dice:
        return roller

    def forecast(self, fight: Fight, dice: Roller) -> Hashable:
        if (roller := fight.active.get(self.owner("check") or "")) is None:
            return None
        return _rolled(self.plan(fight, roller), roller.vitals, self.dice(dice)).success

    def roll(self, fight: Fight) -> bool | None:
        """Whether it succeeded, or None if it has become impossible."""
        if (fighter := fight.active.get(self.owner("check") or "")) is None:
            return None
        try:
            plan, vitals = self.plan(fight, fighter), fighter.vitals
        except Refusal:
            return None
        roller, against = TaskRoller(fight, self), self.against(fight)
        try:
            outcome = _rolled(plan, vitals, self.dice(roller))
        finally:
            fight.cited |= plan.rulings
        after = with_rerolls(fight, self, fighter, "bane", roller, outcome.vitals)
        outcome = evolve(outcome, vitals=after)
        target = None if against else fight.everyone.get(self.target or "")
        fatigue = outcome.vitals.fatigue - vitals.fatigue
        fact = Checked(fighter, target, plan, outcome, fatigue, roller.rolls, self.rerolls, against)
        fact.is_secret = self.is_secret
        fight.tell(fact, self.reason)
        fight.set_vitals(fighter, outcome.vitals)
        return outcome.success

    def run(self, fight: Fight, fighter: Participant) -> None:
        success = self.roll(fight)
        fight.finish(*self.sequel(fight, success))
