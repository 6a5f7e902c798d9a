"""`check`: a skill or a row of `checks`, which takes the phase unless the GM calls for it."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Annotated, ClassVar

from pydantic import Field

from tiercel.character.stats.checks import CheckPlan, plan_check
from tiercel.character.stats.treatment import after_treatment, plan_treatment, why_untreatable
from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances
from tiercel.core.explained import Part, part
from tiercel.core.message import Words, msg
from tiercel.core.model import Id, Name
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.dice.rolls import Purpose
from tiercel.encounter.actions.aimed import Aimed
from tiercel.encounter.actions.intent import Effect, names
from tiercel.encounter.actions.turn import CarryOut, Proposal, TurnAction, phase_of
from tiercel.encounter.facts import cancelled
from tiercel.encounter.fields import Options
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.models.actions import ActionType
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.card_effects import Healed
from tiercel.encounter.rules.checks import CheckRoll, facts_of, last_check, plan_for
from tiercel.encounter.rules.crossing import surface
from tiercel.encounter.rules.durations import DurationRoll, afflict
from tiercel.encounter.rules.illegal import illegal, pointing_into_action
from tiercel.encounter.rules.phases import EndPhase
from tiercel.encounter.rules.searching import search
from tiercel.encounter.rules.targeting import likeliest_first, require_sight, squares_between
from tiercel.encounter.state import Question
from tiercel.rulebook.house_rules.links import split_choice

_MOST_TRIED = 6


@dataclass(eq=False)
class Attempt(CheckRoll, kind="check"):
    options: Options = PLAIN_ATTACK
    skill: Id | None = None
    choice: Name | None = None
    free: bool = False
    setting: Id | None = None
    attempt: Annotated[int, Field(ge=1, le=1001)] = 1
    # Whose wounds it treats, if it is the skill for that.
    patient: Id | None = None
    # Whether the players are told of one that is free.
    open: bool = False

    @property
    def is_secret(self) -> bool:
        return self.free and not self.open

    def modifiers(self, fight: Fight, roller: Participant) -> list[Part]:
        options, book = self.options, roller.loadout.who.printed
        modifiers = [part("modifier", msg("part_gm_modifier"), options.modifier)] * bool(
            options.modifier
        )
        modifiers += [book["joker"].target] * options.joker
        return modifiers + [book["fast-move"].target] * (options.move != "combat")

    def plan(self, fight: Fight, roller: Participant) -> CheckPlan:
        who = roller.loadout.who
        how = facts_of(roller, self.setting), self.modifiers(fight, roller), self.attempt
        if self.patient is None:
            return plan_check(who, roller.vitals, self.skill or "", self.choice, *how)
        patient = fight.require(self.patient, "/action/target")
        if cause := why_untreatable(patient.vitals, patient.health):
            raise illegal("target", cause.detail)
        return plan_treatment(who, roller.vitals, patient.health, *how)

    def sequel(self, fight: Fight, outcome: Hashable) -> list[Task]:
        row = fight.rules.checks.get(self.skill or "")
        imposes = outcome and self.target and row and row.imposes
        return [Imposition(self.fighter, self.target, row.id)] if imposes and row else []

    def run(self, fight: Fight, fighter: Participant) -> None:
        success = self.roll(fight) if self.free or fighter.loadout.is_able else None
        fight.finish(*self.sequel(fight, success))
        if success is None:
            return fight.tell(cancelled(fighter, "check"))
        fight.cited.add("checks-in-a-fight")
        if _is_advantageous(fight, self.skill):
            counts = dict(fighter.attempts) | {self.skill or "": self.attempt}
            fighter.attempts = tuple(counts.items())
        traits = fight.rules.traits
        if success and traits.get(self.skill or "") is traits.get(fight.rules.settings.swim_skill):
            surface(fight, fighter)
        return self.conclude(fight, fighter, success)

    def conclude(self, fight: Fight, fighter: Participant, success: bool) -> None:
        if fight.space and last_check(fight).plan.rolled.id == fight.rules.settings.search_check:
            search(fight, fight.space, fighter, last_check(fight))
        if patient := fight.everyone.get(self.patient or ""):
            after = after_treatment(patient.vitals, success, fight.rules)
            if points := patient.vitals.wounds - after.wounds:
                fight.tell(Healed(patient, points))
            fight.set_vitals(patient, after)


def _is_advantageous(fight: Fight, skill: str | None) -> bool:
    trait = fight.rules.traits.get(skill or "")
    return trait is not None and trait.category == "advantageous"


@dataclass(eq=False)
class Imposition(CheckRoll, kind="resist_check"):
    """The target of a check that imposes a condition resists, if it can be resisted."""

    skill: Id | None = None

    def owner(self, purpose: Purpose) -> str | None:
        return self.target

    def against(self, fight: Fight) -> Words:
        return fight.rules.checks.by_id[self.skill or ""].named

    def plan(self, fight: Fight, roller: Participant) -> CheckPlan:
        return plan_for(roller, fight.rules.checks.by_id[self.skill or ""].resisted_by or "")

    def run(self, fight: Fight, fighter: Participant) -> None:
        target, row = fight.active.get(self.target or ""), fight.rules.checks.get(self.skill or "")
        if not (target and row and row.imposes) or (
            row.resisted_by and self.roll(fight) is not False
        ):
            fight.finish()
        elif row.phases is None:
            fight.finish(DurationRoll(target.id, condition=row.imposes))
        else:
            afflict(fight, target, row.imposes, row.phases)
            fight.finish()


@dataclass
class MakeCheck(TurnAction):
    type: ClassVar[ActionType] = "check"
    omits: ClassVar[tuple[str, ...]] = ("protect", "weapon", "light", "provokes")

    target: str | None = None
    skill: str | None = None
    choice: str | None = None
    options: Circumstances | None = None
    free: bool | None = None
    setting: str | None = None
    attempt: int | None = None
    open: bool | None = None

    def is_hostile(self, fight: Fight) -> bool:
        row, target = fight.rules.checks.get(self.skill or ""), fight.active.get(self.target or "")
        is_foe = target is not None and target.side != fight.everyone[self.fighter or ""].side
        return is_foe and row is not None and row.imposes is not None

    def declare(self, turn: Proposal) -> CarryOut:
        attempt = self.attempt_of(turn.fight, turn.actor)
        attempt.reason = self.reason
        row = turn.fight.rules.checks.get(self.skill or "")

        def make(actor: Participant) -> list[Task]:
            if self.target and row and row.imposes:
                actor.show()
            return [attempt, EndPhase(actor.id)]

        return make

    def attempt_of(self, fight: Fight, actor: Participant) -> Attempt:
        if self.skill is None:
            raise illegal("skill", msg("name_the_check"))
        given = self.options or PLAIN_ATTACK
        if evolve(given, modifier=0, distance=1) != PLAIN_ATTACK:
            raise illegal("options", msg("check_takes_few_options"))
        options = evolve(given, joker=actor.id in fight.jokers)
        if actor.moved == "fast" and not self.free:
            options = evolve(options, move="fast")
        attempt = Attempt(actor.id, self.target, options, self.skill, self.choice, bool(self.free))
        attempt.open = bool(self.open)
        attempt.setting, trait = self.setting, fight.rules.traits.get(self.skill)
        if trait and _is_advantageous(fight, trait.id):
            attempt.skill = trait.id
            attempt.attempt = self.attempt or dict(actor.attempts).get(trait.id, 0) + 1
        if trait and trait.id == fight.rules.settings.treatment_skill:
            attempt.patient = self.target or (None if self.free else actor.id)
        if self.target and not (attempt.patient and self.target == actor.id):
            self._check_target(fight, actor, fight.require(self.target, "/action/target"))
        try:
            attempt.plan(fight, actor)
        except Refusal as refusal:
            raise pointing_into_action(refusal) from None
        return attempt

    def plain_attempt(self, fight: Fight, actor: Participant, skill: str) -> Attempt:
        """For a check whose skill is set by what it is for, and which is aimed at nobody."""
        check = MakeCheck(actor.id, skill=skill, options=self.options, setting=self.setting)
        return check.attempt_of(fight, actor)

    def _check_target(self, fight: Fight, actor: Participant, target: Participant) -> None:
        """A skill is used on a neighbor. The GM's own call needs only sight."""
        if target.id not in fight.active or target.id == actor.id:
            raise illegal("target", msg("not_a_target", target=target.name))
        row, space = fight.rules.checks.get(split_choice(self.skill or "")[0]), fight.space
        most = row.range if row else 1
        if row and row.imposes and not self.free and (reason := Aimed.why_no_harm(actor)):
            raise illegal("type", reason)
        squares = squares_between(fight, actor, target, (self.options or PLAIN_ATTACK).distance)
        if squares > most and not self.free:
            detail = msg("check_out_of_range", target=target.name, count=squares, limit=most)
            raise illegal("target", detail)
        if most > 1 or self.free:
            require_sight(space, actor, target)
        elif space and not space.reaches(actor, target):
            raise illegal("target", msg("wall_between", fighter=actor.name, target=target.name))

    @classmethod
    def choices(cls, fight: Fight, actor: Participant) -> Iterator["MakeCheck"]:
        rules = fight.rules
        for row in (each for each in rules.checks if each.imposes):
            foes = likeliest_first(fight, actor, phase_of(fight).target)
            foes = iter(sorted(foes, key=lambda foe: squares_between(fight, actor, foe, 1)))
            checks = (cls(actor.id, foe.id, row.id) for foe in islice(foes, _MOST_TRIED))
            yield from islice((each for each in checks if each.is_legal(fight)), 1)
        if fight.state.exploring and fight.space:
            yield cls(actor.id, skill=rules.settings.search_check)
        if actor.loadout.who.has(skill := rules.settings.treatment_skill):
            hurt = (each for each in (actor, *fight.allies(actor)) if each.vitals.wounds)
            checks = (cls(actor.id, each.id, skill) for each in hurt)
            yield from (each for each in checks if each.is_legal(fight))

    def label(self, fight: Fight, question: Question) -> Words:
        rules, skill = fight.rules, self.skill or ""
        rolled = rules.checks.get(skill) or rules.traits.by_id[skill]
        if self.target is None:
            return rolled.named
        return msg("offer_check_on", skill=rolled.named, target=names(fight, self.target))


@dataclass
class FreeCheck(MakeCheck):
    """At the GM's call, ahead of whatever is under way."""

    answers = ()

    def check_for_gm(self, fight: Fight) -> Effect:
        if (question := fight.state.question) is None or fight.is_over:
            raise illegal("type", msg("fight_is_over"))
        roller = fight.require(self.fighter or question.fighter, "/action/fighter")
        if roller.id not in fight.active:
            raise illegal("fighter", msg("out_of_the_fight", fighter=roller.name))
        return partial(fight.agenda.insert, 0, self.attempt_of(fight, roller))
