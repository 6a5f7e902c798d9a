"""Rolling a maneuver, resisting it, and what it does."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from tiercel.board.cells import Cell
from tiercel.character.fighter import Vitals
from tiercel.character.stats.checks import CheckPlan
from tiercel.character.traits.modifiers import select
from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances
from tiercel.combat.attack.plan import AttackPlan, combine
from tiercel.combat.attack.steps import guarded_by_twenty, roll_attacker_bane, roll_swing
from tiercel.core.explained import Explained, Part, add_up, cite, part
from tiercel.core.message import Words, msg
from tiercel.core.model import Id
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceLog, Purpose, Reroll, Roll
from tiercel.encounter.facts import FighterFact, Narrator, Told, afterwards, cancelled
from tiercel.encounter.fields import Options
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.checks import CheckRoll, plan_for
from tiercel.encounter.rules.crossing import would_fall
from tiercel.encounter.rules.dice import Rolling, TaskRoller
from tiercel.encounter.rules.drawing import holding
from tiercel.encounter.rules.dropped import can_be_disarmed, drop_weapon
from tiercel.encounter.rules.durations import DurationRoll, afflict
from tiercel.encounter.rules.falling import BreakFall
from tiercel.encounter.rules.fortune import with_rerolls
from tiercel.encounter.rules.holds import hold_on, release, take_hold, why_too_large
from tiercel.encounter.rules.illegal import illegal
from tiercel.encounter.rules.injuries import Harm
from tiercel.encounter.rules.pushing import push, way_of_push
from tiercel.encounter.rules.supplies import weapon_breach
from tiercel.encounter.rules.targeting import plan_blow, squares_between
from tiercel.rulebook.house_rules.links import split_choice
from tiercel.rulebook.records.creatures import split_count
from tiercel.rulebook.records.goods import UNARMED
from tiercel.rulebook.records.maneuvers import Maneuver


def is_trained(actor: Participant, maneuver: Maneuver) -> bool:
    who = actor.loadout.who
    return not maneuver.traits or any(
        who.has(name) and (rank is None or who.rank(*split_choice(name)) >= rank)
        for name, rank in map(split_count, maneuver.traits)
    )


def why_not(
    fight: Fight, actor: Participant, target: Participant, maneuver: Maneuver, said: int = 1
) -> Words | None:
    """`said` is the distance where there is no map."""
    hold, name = hold_on(fight, actor), maneuver.named
    if (squares := squares_between(fight, actor, target, said)) > 1:
        return msg("maneuver_out_of_reach", target=target.name, count=squares, maneuver=name)
    if fight.space and not fight.space.reaches(actor, target):
        return msg("wall_between", fighter=actor.name, target=target.name)
    if maneuver.escapes:
        is_held = hold and hold.holder == target.id
        return (
            None if is_held else msg("target_has_no_hold", target=target.name, fighter=actor.name)
        )
    if maneuver.disarms and not can_be_disarmed(target):
        return msg("target_is_unarmed", target=target.name)
    if maneuver.holds and (theirs := hold_on(fight, target)) and theirs.holder == actor.id:
        return msg("already_holding", fighter=actor.name, target=target.name)
    if maneuver.holds and (actor.loadout.who.status.prone or actor.in_pit != target.in_pit):
        return msg("hold_needs_footing", fighter=actor.name, target=target.name)
    condition = fight.rules.conditions.by_id.get(maneuver.condition or "")
    moves = maneuver.push or maneuver.holds or (condition and "standing" in condition.ends_on)
    return why_too_large(fight, actor, target) if moves else None


def plan_maneuver(
    fight: Fight, actor: Participant, target: Participant, maneuver: Maneuver, given: Circumstances
) -> AttackPlan:
    """Its roll to hit, or a Refusal. The rest of the plan is never used."""
    if reason := why_not(fight, actor, target, maneuver, given.distance):
        raise illegal("target", reason)
    has_weapon = maneuver.with_weapon and not (actor.loadout.shoots or weapon_breach(actor, 0))
    plan = plan_blow(fight, actor if has_weapon else holding(fight, actor, UNARMED), target, given)
    extra, own = _own_parts(actor, maneuver), plan.offense.target
    own = evolve(own, value=own.value + add_up(extra).value, manner=[*own.manner, *extra])
    plan = combine(evolve(plan.offense, target=own), plan.strain, plan.guard)
    cite(extra, plan.cited)
    return plan


def _own_parts(actor: Participant, maneuver: Maneuver) -> list[Part]:
    who, parts = actor.loadout.who, []
    if not is_trained(actor, maneuver):
        label = msg("part_of_item", label=msg("part_untrained"), item=maneuver.named)
        parts.append(part("untrained", label, who.settings.maneuver_penalty, "maneuvers"))
    helps = who.modifiers.get("check_target", ())
    return parts + select([e for e in helps if e.of], who.facts, (maneuver.check or "",), ())


@dataclass
class Maneuvered(FighterFact):
    target: Participant
    maneuver: Maneuver
    plan: AttackPlan
    hits: bool
    fatigue: int
    chaos: bool
    rolls: Sequence[Roll]
    rerolls: Sequence[Reroll]

    def is_witnessed(self, by: Narrator) -> bool:
        return by.sees(self.fighter) or by.sees(self.target)

    def told(self, by: Narrator) -> Told:
        name, target = by.name(self.fighter), by.name(self.target)
        text: Words = msg(
            "event_maneuver",
            fighter=name,
            maneuver=self.maneuver.named,
            target=target,
            hits=self.hits,
        )
        fields: dict[str, object] = {"maneuver": self.maneuver.id, "success": self.hits}
        if by.knows(self.fighter):
            text = afterwards(text, name, self.fatigue, self.chaos, self.rerolls)
            fields |= {
                "needed": Explained(value=self.plan.target, parts=self.plan.target_parts()),
                "dice": DiceLog(rolls=list(self.rolls)),
                "fatigue": self.fatigue,
                "chaos": self.chaos,
                "rerolls": list(self.rerolls) or None,
            }
        needs = [("needs", self.plan.target)] if by.knows(self.fighter) else []
        return Told("maneuver", text, fields, needs)


@dataclass(eq=False)
class ManeuverRoll(Rolling, kind="maneuver"):
    maneuver: Id | None = None
    options: Options = PLAIN_ATTACK

    def plan(self, fight: Fight) -> AttackPlan:
        """Or a Refusal, if it can no longer be made."""
        maneuver = fight.rules.maneuvers.require(self.maneuver or "", "/maneuver")
        if (target := fight.active.get(self.target or "")) is None:
            raise illegal("target", msg("target_is_out"))
        return plan_maneuver(fight, fight.everyone[self.fighter], target, maneuver, self.options)

    def cells(self, fight: Fight) -> Sequence[Cell]:
        return ManeuverTells(self.fighter, self.target, self.maneuver).cells(fight)

    def forecast(self, fight: Fight, dice: Roller) -> Hashable:
        return _rolled(self.plan(fight), fight.everyone[self.fighter].vitals, dice)[0]

    def sequel(self, fight: Fight, outcome: Hashable) -> list[Task]:
        resisted = fight.rules.maneuvers.by_id[self.maneuver or ""].resist
        kind = ResistManeuver if resisted else ManeuverTells
        return [kind(self.fighter, self.target, self.maneuver)] if outcome else []

    def run(self, fight: Fight, actor: Participant) -> None:
        try:
            plan = self.plan(fight)
        except Refusal:
            fight.tell(cancelled(actor, "maneuver"))
            return fight.finish()
        target = fight.active[self.target or ""]
        hits, after, chaos = _rolled(plan, actor.vitals, dice := TaskRoller(fight, self))
        after = with_rerolls(fight, self, actor, "bane", dice, after)
        fight.cited |= {"maneuvers", *plan.rulings}
        how = hits, after.fatigue - actor.vitals.fatigue, chaos, dice.rolls, self.rerolls
        maneuver = fight.rules.maneuvers.by_id[self.maneuver or ""]
        fight.tell(Maneuvered(actor, target, maneuver, plan, *how), self.reason)
        fight.make_noise(target)
        actor.vitals = after
        if not fight.space:
            actor.engaged, target.fleeing_phases = target.id, 0
        return fight.finish(*self.sequel(fight, hits))


def _rolled(plan: AttackPlan, vitals: Vitals, dice: Roller) -> tuple[bool, Vitals, bool]:
    """Whether it hits, the actor's state, and whether there is Chaos."""
    swing = roll_swing(plan, dice)
    vitals, chaos = roll_attacker_bane(plan, vitals, dice)
    return swing != "miss", guarded_by_twenty(plan, vitals) if swing == "twenty" else vitals, chaos


@dataclass(eq=False)
class ResistManeuver(CheckRoll, kind="resist_maneuver"):
    maneuver: Id | None = None

    def owner(self, purpose: Purpose) -> str | None:
        return self.target

    def against(self, fight: Fight) -> Words:
        return fight.rules.maneuvers.by_id[self.maneuver or ""].named

    def plan(self, fight: Fight, roller: Participant) -> CheckPlan:
        maneuver = fight.rules.maneuvers.require(self.maneuver or "", "/maneuver")
        amount = maneuver.resist_penalty
        penalty = [part(maneuver.id, maneuver.named, amount, "maneuvers")] if amount else []
        plans = [plan_for(roller, each, penalty) for each in maneuver.resist or [""]]
        return min(plans, key=lambda plan: (-plan.chance.value, plan.target.value))

    def sequel(self, fight: Fight, outcome: Hashable) -> list[Task]:
        return [ManeuverTells(self.fighter, self.target, self.maneuver)] if outcome is False else []


@dataclass(eq=False)
class ManeuverTells(Task, kind="maneuver_tells"):
    maneuver: Id | None = None

    def cells(self, fight: Fight) -> Sequence[Cell]:
        """The way that it pushes the target."""
        squares = fight.rules.maneuvers.by_id[self.maneuver or ""].push
        fighters = fight.everyone[self.fighter], fight.everyone[self.target or ""]
        return way_of_push(fight.space, *fighters, squares) if fight.space and squares else ()

    def sequel(self, fight: Fight, outcome: Hashable) -> list[Task]:
        """With the fall that a push will bring about, which is only foreseen here."""
        tasks, way, target = (
            self._rolls(fight),
            self.cells(fight),
            fight.everyone[self.target or ""],
        )
        is_over_gap = way and fight.space and would_fall(fight.space, target, way[-1])
        return [BreakFall(target.id), *tasks] if is_over_gap else tasks

    def _rolls(self, fight: Fight) -> list[Task]:
        maneuver, id_ = fight.rules.maneuvers.by_id[self.maneuver or ""], self.target or ""
        tasks: list[Task] = []
        if maneuver.damage is not None:
            tasks.append(Harm(id_, maneuver=maneuver.id, damage=maneuver.damage))
        condition = fight.rules.conditions.by_id.get(maneuver.condition or "")
        if condition and condition.duration_die and not maneuver.phases:
            tasks.append(DurationRoll(id_, condition=condition.id))
        return tasks

    def run(self, fight: Fight, actor: Participant) -> None:
        maneuver = fight.rules.maneuvers.by_id.get(self.maneuver or "")
        if maneuver is None or (target := fight.active.get(self.target or "")) is None:
            return fight.finish()
        fight.finish(*(rest := self._rolls(fight)))
        if maneuver.escapes and (hold := hold_on(fight, actor)):
            release(fight, hold)
        if maneuver.disarms:
            drop_weapon(fight, target)
        if maneuver.holds:
            take_hold(fight, actor, target, maneuver.holds)
        if maneuver.condition and not any(isinstance(each, DurationRoll) for each in rest):
            afflict(fight, target, maneuver.condition, maneuver.phases)
        if maneuver.push:
            push(fight, actor, target, maneuver.push)
        return None
