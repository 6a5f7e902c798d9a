"""`maneuver`: a shove, a hold or the like, in place of a melee attack."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from tiercel.character.traits.modifiers import ranked_name
from tiercel.combat.attack.plan import AttackPlan
from tiercel.core.message import Named, Words, listed, msg
from tiercel.core.refusal import Refusal
from tiercel.encounter.actions.aimed import Aimed, declared_options, options_for
from tiercel.encounter.actions.attack import with_reactions
from tiercel.encounter.actions.turn import CarryOut, Proposal, phase_of
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.frenzy import MUST_ATTACK
from tiercel.encounter.rules.holds import hold_on
from tiercel.encounter.rules.illegal import illegal, pointing_into_action
from tiercel.encounter.rules.maneuvering import ManeuverRoll, is_trained, plan_maneuver, why_not
from tiercel.encounter.rules.targeting import likeliest_first
from tiercel.encounter.state import Question
from tiercel.rulebook.records.creatures import split_count
from tiercel.rulebook.records.maneuvers import Maneuver
from tiercel.rulebook.ruleset import Ruleset

_MOST_MANEUVERS, _MOST_AIMS = 12, 3


@dataclass
class MakeManeuver(Aimed):
    type = "maneuver"
    omits = ("targets",)
    reveals = True

    maneuver: str | None = None

    @classmethod
    def obstacle(cls, fight: Fight, actor: Participant) -> Words | None:
        return super().obstacle(fight, actor) or cls.why_no_harm(actor)

    @classmethod
    def suits_frenzy(cls, fight: Fight, actor: Participant) -> bool:
        """A berserk only strikes, unless it is to get free."""
        return hold_on(fight, actor) is not None

    def is_hostile(self, fight: Fight) -> bool:
        return True

    def declare(self, turn: Proposal) -> CarryOut:
        fight, actor = turn.fight, turn.actor
        if self.maneuver is None:
            known = listed(each.named for each in islice(fight.rules.maneuvers, 20))
            raise illegal("maneuver", msg("name_the_maneuver", names=known))
        maneuver = fight.rules.maneuvers.require(self.maneuver, "/action/maneuver")
        if reason := _why_closed(actor, maneuver):
            raise illegal("maneuver", reason)
        options = options_for(self.options, declared_options(fight, actor))
        if options.feint or options.extra_damage or options.location or options.move == "charge":
            raise illegal("options", msg("maneuver_takes_few_options"))
        target = self._target(fight, actor, maneuver)
        try:
            plan = plan_maneuver(fight, actor, target, maneuver, options)
        except Refusal as refusal:
            raise pointing_into_action(refusal) from None
        if plan.situation.options.surprise != "none":
            turn.surprised = (target.id,)
        roll = ManeuverRoll(actor.id, target.id, maneuver.id, options, reason=self.reason)
        return partial(self._carry_out, turn, target, roll, plan)

    def _target(self, fight: Fight, actor: Participant, maneuver: Maneuver) -> Participant:
        """An escape needs none."""
        if self.target is None:
            hold = hold_on(fight, actor) if maneuver.escapes else None
            if hold and hold.holder in fight.active:
                return fight.active[hold.holder]
            key = "nobody_has_hold" if maneuver.escapes else "maneuver_needs_target"
            raise illegal("target", msg(key, fighter=actor.name, maneuver=maneuver.named))
        ((_, target),) = self.named_targets(fight)
        if target.id == actor.id or (target.side == actor.side and not maneuver.escapes):
            raise illegal("target", msg("target_is_no_foe", target=target.name))
        return target

    def _carry_out(
        self,
        turn: Proposal,
        target: Participant,
        roll: ManeuverRoll,
        plan: AttackPlan,
        actor: Participant,
    ) -> list[Task]:
        before, after = with_reactions(turn, actor, [(target, plan)], self.provokes)
        return [*before, roll, *after]

    @classmethod
    def choices(cls, fight: Fight, actor: Participant) -> Iterator["MakeManeuver"]:
        """Without a map every foe is a neighbor, and the likeliest will do."""
        if not fight.rules.maneuvers:
            return
        if space := fight.space:
            foes = [each for each in space.neighbors(actor) if each.side != actor.side][:_MOST_AIMS]
        else:
            phase = phase_of(fight)
            foes = list(islice(likeliest_first(fight, actor, phase.target), phase.distance <= 1))
        hold = hold_on(fight, actor)
        holder = [fight.active[hold.holder]] if hold and hold.holder in fight.active else []
        usable = (each for each in fight.rules.maneuvers if not _why_closed(actor, each))
        for maneuver in islice(usable, _MOST_MANEUVERS):
            for foe in holder if maneuver.escapes else foes:
                if not why_not(fight, actor, foe, maneuver):
                    yield cls(actor.id, foe.id, maneuver=maneuver.id)

    @classmethod
    def escaping(cls, fight: Fight, actor: Participant) -> "MakeManeuver | None":
        if not hold_on(fight, actor) or cls.obstacle(fight, actor):
            return None
        records, offered = fight.rules.maneuvers.by_id, cls.choices(fight, actor)
        return next((each for each in offered if records[each.maneuver or ""].escapes), None)

    def label(self, fight: Fight, question: Question) -> Words:
        maneuver = fight.rules.maneuvers.by_id[self.maneuver or ""]
        return msg(
            "offer_maneuver",
            maneuver=maneuver.named,
            escapes=maneuver.escapes,
            target=self.whom(fight),
        )


def _trait_named(entry: str, rules: Ruleset) -> Words:
    """A refusal's values give the entry as the maneuver has it."""
    name, rank = split_count(entry)
    trait = rules.traits.get(name)
    return Named("", entry, ranked_name(trait, rank) if rank else trait.named) if trait else entry


def _why_closed(actor: Participant, maneuver: Maneuver) -> Words | None:
    if maneuver.trained_only and not is_trained(actor, maneuver):
        traits = listed(_trait_named(each, actor.loadout.who.rules) for each in maneuver.traits)
        return msg("maneuver_needs_training", maneuver=maneuver.named, names=traits)
    return MUST_ATTACK if actor.stance.frenzy and not maneuver.escapes else None
