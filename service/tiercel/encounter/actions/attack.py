"""`attack`: a blow, a throw or a shot, at one foe or at several."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from tiercel.combat.attack.options import PLAIN_ATTACK
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.combatant import find_weapon
from tiercel.combat.hands import Breach
from tiercel.core.message import Words, msg
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.encounter.actions.aimed import Aimed, declared_options, options_for
from tiercel.encounter.actions.intent import names
from tiercel.encounter.actions.turn import CarryOut, Proposal, is_first_strike, phase_of, temper_of
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.closing import is_worth_attacking
from tiercel.encounter.rules.drawing import holding, ready_weapon, spare_weapons
from tiercel.encounter.rules.illegal import illegal, pointing_into_action
from tiercel.encounter.rules.phases import EndPhase
from tiercel.encounter.rules.reactions import (
    Opening,
    counterstrokes,
    first_strike,
    has_weapon_readied,
    openings,
    sentinels,
)
from tiercel.encounter.rules.striking import Strike
from tiercel.encounter.rules.supplies import weapon_breach
from tiercel.encounter.rules.targeting import (
    plan_blow,
    squares_between,
    targets_for,
    why_no_charge,
)
from tiercel.encounter.rules.threat import covers, ignored, protectors
from tiercel.encounter.rules.unaimed import strike_of
from tiercel.encounter.state import Question

_MOST_SPARE_WEAPONS, _MOST_AIMS = 3, 6

_Blow = tuple[Participant, Strike, AttackPlan]


@dataclass
class Attack(Aimed):
    type = "attack"

    damage_shares: Sequence[int] | None = None
    # The service's own: the plan of its one blow, which need not be made again.
    plan: AttackPlan | None = field(default=None, compare=False, kw_only=True)

    @classmethod
    def obstacle(cls, fight: Fight, actor: Participant) -> Words | None:
        return super().obstacle(fight, actor) or cls.why_no_harm(actor)

    @classmethod
    def is_readied(cls, actor: Participant) -> bool:
        return has_weapon_readied(actor)

    @classmethod
    def suits_frenzy(cls, fight: Fight, actor: Participant) -> bool:
        return True

    def is_hostile(self, fight: Fight) -> bool:
        return True

    def weapon_to_draw(self, fight: Fight, actor: Participant) -> str | None:
        """From an empty hand it means the weapon that was thrown, if bare hands will not do."""
        if self.weapon or not actor.thrown:
            return self.weapon
        target = fight.active.get(next(iter(self.ids), ""))
        said = (self.options or PLAIN_ATTACK).distance
        is_far = target and squares_between(fight, actor, target, said) > actor.loadout.farthest
        again = holding(fight, actor, actor.thrown)
        return actor.thrown if is_far or not weapon_breach(again, 1) else None

    def declare(self, turn: Proposal) -> CarryOut:
        fight, actor, shares = turn.fight, turn.actor, self.damage_shares
        targets = self._targets(fight, actor)
        charges = self.options and self.options.move == "charge"
        if charges and (reason := why_no_charge(fight, actor, targets[0])):
            turn.breach("options/move", Breach("no_charge", reason))
        if shares is not None and len(shares) != len(targets):
            raise illegal("damageShares", msg("one_share_each"))
        known, blows, missiles = declared_options(fight, actor), [], 0
        for place, target in enumerate(targets):
            if len(targets) > 1 or shares:
                share = shares[place] if shares else None
                known = evolve(known, targets=len(targets), follow_up=place > 0, damage_share=share)
            strike = strike_of(actor, target.id, options_for(self.options, known))
            try:
                plan = self.plan or plan_blow(fight, actor, target, strike.options)
            except Refusal as refusal:
                raise pointing_into_action(refusal) from None
            blows.append((target, strike, plan))
            missiles += plan.situation.mode == "missile"
            if plan.situation.options.surprise != "none":
                turn.surprised = (*turn.surprised, target.id)
        if shares and sum(shares) > (pool := max(_whole_damage(blows[0][2]), 0)):
            raise illegal("damageShares", msg("shares_do_not_add_up", limit=pool))
        if actor.loadout.weapon.line and (breach := weapon_breach(actor, missiles)):
            turn.breach("weapon", breach)
        return partial(self._carry_out, turn, blows)

    def _targets(self, fight: Fight, actor: Participant) -> list[Participant]:
        target = fight.active.get(self.target or "")
        if target and target.side != actor.side and self.targets is None:
            return [target]
        named = self.named_targets(fight)
        for pointer, target in named:
            if target.id == actor.id:
                raise illegal(pointer, msg("not_a_target", target=target.name))
            if target.side == actor.side and not actor.stance.frenzy:
                detail = msg("target_is_ally", target=target.name)
                raise illegal(pointer, detail)
        return [target for _, target in named]

    def _carry_out(self, turn: Proposal, blows: list[_Blow], actor: Participant) -> list[Task]:
        aims = [(target, plan) for target, _, plan in blows]
        tasks, after = with_reactions(turn, actor, aims, self.provokes)
        for _, strike, plan in blows:
            strike.reason, strike.checked = self.reason, None if tasks or turn.draws else plan
            tasks.append(strike)
        return tasks + after

    @classmethod
    def plain(cls, fight: Fight, armed: Participant, weapon: str | None) -> Iterator["Attack"]:
        """At each foe that the weapon reaches, likeliest first. `weapon` must be drawn."""
        phase = phase_of(fight)
        for foe, options in targets_for(fight, armed, phase.target, phase.distance):
            yield cls(armed.id, foe.id, options, weapon=weapon)

    @classmethod
    def worth_making(cls, fight: Fight, actor: Participant) -> "Attack | None":
        """The likeliest, unless it is better to come closer first."""
        armed, weapon = ready_weapon(fight, actor)
        attack = None if cls.obstacle(fight, actor) else next(cls.plain(fight, armed, weapon), None)
        is_good = attack and is_worth_attacking(fight, armed, fight.active[attack.target or ""])
        return attack if is_good else None

    @classmethod
    def choices(cls, fight: Fight, actor: Participant) -> Iterator["Attack"]:
        armed, weapon = ready_weapon(fight, actor)
        yield from (plain := list(cls.plain(fight, armed, weapon)))
        if plain:
            yield from replace(plain[0], options=None)._variations(fight, actor, plain[1:2])
        spares = 0 if is_first_strike(fight) else _MOST_SPARE_WEAPONS
        for name, spare in islice(spare_weapons(fight, actor), spares):
            if spare.loadout.weapon.id != armed.loadout.weapon.id:
                # Without a map, every foe is in reach of it, and the first will do.
                yield from islice(cls.plain(fight, spare, name), _MOST_AIMS if fight.space else 1)

    def _variations(
        self, fight: Fight, actor: Participant, others: list["Attack"]
    ) -> Iterator["Attack"]:
        for other in others:
            both = replace(self, target=None, targets=[*self.ids, *other.ids])
            if (actor.loadout.missiles is None and not self.weapon) or both.is_legal(fight):
                yield both
        if actor.may_take_stance and not actor.stance.frenzy:
            tempers = [{"defensive": not actor.stance.defensive}]
            tempers += [{"defensive": False, "frenzy": True}] * actor.loadout.can_frenzy
            for temper in tempers:
                yield replace(self, stance=actor.stance.model_copy(update=temper))
        for ally in fight.allies(actor) if actor.loadout.protection else ():
            if ally.id != actor.ward and covers(fight, actor, ally):
                yield replace(self, protect=ally.id)

    def label(self, fight: Fight, question: Question) -> Words:
        text: Words = msg("offer_attack", target=self.whom(fight))
        if self.weapon:
            weapon = find_weapon(fight.everyone[question.fighter].loadout.who, self.weapon, "")
            text = msg("offer_with_weapon", offer=text, weapon=weapon.name)
        if stance := self.stance:
            text = msg("offer_with_stance", offer=text, stance=temper_of(stance))
        if self.protect:
            text = msg("offer_protecting", offer=text, target=names(fight, self.protect))
        return text


def with_reactions(
    turn: Proposal,
    actor: Participant,
    aims: Sequence[tuple[Participant, AttackPlan]],
    provokes: Sequence[str] | None,
) -> tuple[list[Task], list[Task]]:
    """Before blows come readied weapons, Sentinels and openings, and after them counterstrokes."""
    fight, tasks, targets = turn.fight, list[Task](), [target for target, _ in aims]
    is_interruptible = not (actor.attacked or turn.phase.out_of_turn)
    actor.attacked = True
    actor.aimed = False
    for target, plan in aims if is_interruptible else ():
        tasks += first_strike(actor, target, plan.situation.options)
    if fight.guards:
        in_melee = any(plan.situation.mode == "melee" for _, plan in aims)
        tasks += sentinels(fight, actor, targets, in_melee)
    for foe in ignored(fight, actor, targets, provokes):
        for_ward = any(foe in protectors(fight, each) for each in targets)
        tasks.append(Opening(foe.id, actor.id, "ignoring", for_ward))
    if not actor.loadout.is_armed:
        tasks += openings(actor, targets, "unarmed")
    after = counterstrokes(fight, actor, targets) if is_interruptible else ()
    return tasks, [EndPhase(actor.id), *after]


def _whole_damage(plan: AttackPlan) -> int:
    parts = plan.offense.damage.parts
    return sum(each.amount for each in parts if each.applied and each.source != "multiple-foes")
