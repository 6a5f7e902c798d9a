"""The best way to strike: whom, with which trades, and in what stance."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from math import log
from operator import itemgetter
from typing import NamedTuple

from tiercel.character.fighter import PLAIN_STANCE, Stance
from tiercel.combat.attack.options import MOST_TRADES, PLAIN_ATTACK, Circumstances, placed
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.attack.steps import STRAY_TARGET
from tiercel.combat.combatant import expertise
from tiercel.core.refusal import Refusal
from tiercel.encounter.actions.attack import declared_options
from tiercel.encounter.actions.decision import Decision
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Task
from tiercel.encounter.supplies import weapon_lapse
from tiercel.encounter.tasks.reactions import has_opportunity
from tiercel.tactics.appraisal import HORIZON, Appraiser

_MOST_TARGETS_WEIGHED = 6
# Below this target, the penalty for a second foe can pay even without training for it.
_EASY_TARGET = 4
_OPENING = Circumstances(opportunity="other")
_LEAST_HARM = 0.005
_STRAY, _STRAYS = Circumstances(2, auto_hit=True), (21 - STRAY_TARGET) / 20


class Choice(NamedTuple):
    worth: float
    decision: Decision


def risk(judge: Appraiser, fight: Fight, actor: Participant, foes: Sequence[Participant]) -> float:
    """What the attacks of opportunity of these foes would cost."""
    cost = 0.0
    for foe in foes:
        if has_opportunity(fight, foe, actor):
            cost += judge.worth(judge.roster.plan(foe, actor, _OPENING), foe, actor)
    return cost


def stray_risk(
    judge: Appraiser, fight: Fight, actor: Participant, foe: Participant, plan: AttackPlan
) -> float:
    """What a missile into a melee would cost a friend there, by missing its target."""
    friends = (each for each in fight.space.threats_to(foe) if each.side == actor.side)
    friend = next((each for each in friends if each.id != actor.id), None)
    if friend is None or plan.situation.mode != "missile":
        return 0
    card = plan.situation.attacker.weapon.card
    stray = judge.roster.plan(actor.at_best(), friend, _STRAY, (), card)
    return (1 - judge.hitting(plan)) * _STRAYS * judge.worth(stray, foe, friend)


def best_attack(
    judge: Appraiser, fight: Fight, actor: Participant, phase: Task, draws: str | None
) -> Choice | None:
    """Those who threaten come first, since an attack on anyone else provokes them."""
    space, declared = fight.space, declared_options(fight, actor)
    threats = space.threats_to(actor)
    options: list[tuple[float, Participant, int, AttackPlan, tuple[int, int]]] = []
    for foe, offered in islice(space.targets_for(actor, phase), _MOST_TARGETS_WEIGHED):
        is_near = foe in threats
        if options and threats and not is_near:
            break
        if not space.is_worth_attacking(actor, foe) and not actor.loadout.shoots:
            continue
        distance = offered.distance if offered else 1
        plan = fight.plan(actor, foe, declared if distance == 1 else placed(declared, distance, 0))
        progress, trades = _best_trades(judge, plan, actor, foe)
        worth = progress * judge.menace(foe, actor) * HORIZON
        if plan.situation.options.into_melee != "none":
            worth -= stray_risk(judge, fight, actor, foe, plan)
        if threats and not is_near:
            worth -= risk(judge, fight, actor, threats)
        options.append((worth, foe, distance, plan, trades))
    if not options:
        return None
    options.sort(key=itemgetter(0), reverse=True)
    worth, foe, distance, plan, trades = options[0]
    chosen = _traded(distance, *trades)
    reason = _reason(foe, chosen, len(options))
    best = Choice(worth, Decision("attack", actor.id, foe.id, chosen, weapon=draws, reason=reason))
    if len(options) > 1 and (actor.loadout.sweeps or plan.target.value <= _EASY_TARGET):
        return max(
            best,
            _sweep(judge, fight, actor, best.decision, (foe, options[1][1])),
            key=lambda c: c.worth,
        )
    return best


@lru_cache(maxsize=1024)
def _traded(distance: int, feint: int, extra_damage: int) -> Circumstances:
    return Circumstances(distance, feint=feint, extra_damage=extra_damage)


def _reason(foe: Participant, chosen: Circumstances, rivals: int) -> str:
    if chosen.feint or chosen.extra_damage:
        return f"{'Feint' if chosen.feint else 'Extra Damage'} gains more than it costs here."
    if rivals == 1:
        return "This is the foe at hand."
    return (
        "A wounded foe is the soonest out."
        if foe.vitals.wounds
        else "A blow does the most good here."
    )


def _best_trades(
    judge: Appraiser, plan: AttackPlan, actor: Participant, foe: Participant
) -> tuple[float, tuple[int, int]]:
    """The progress of the best mix of Feint and Extra Damage, and that mix."""
    key, known = ("trades", foe.vitals.wounds), plan.appraisals or judge.known_of(plan)
    best: tuple[float, tuple[int, int]] | None = known.get(key)
    if best is None:
        best, book = (judge.progress(plan, foe), (0, 0)), actor.loadout.who.printed
        costs = book["feint"].target.amount, book["extra-damage"].target.amount
        # A trade pays only if it keeps half of the hits, or if little gets through without it.
        is_walled = plan.defense.partial + plan.defense.full <= 3
        faces = 21 - max(plan.target.value, 2)
        most = 20 - plan.target.value - (0 if is_walled else faces // 2)
        for feint, extra in product(range(min(MOST_TRADES, 4) + 1), range(3)):
            if (feint or extra) and feint * costs[0] + extra * costs[1] <= most:
                traded = plan.situation.options._replace(feint=feint, extra_damage=extra)
                progress = judge.progress(
                    judge.roster.plan(actor, foe, traded, plan.protection), foe
                )
                best = max(best, (progress, (feint, extra)), key=itemgetter(0))
        known[key] = best
    return best


def _sweep(
    judge: Appraiser,
    fight: Fight,
    actor: Participant,
    single: Decision,
    foes: Sequence[Participant],
) -> Choice:
    given = declared_options(fight, actor)._replace(targets=2)
    try:
        plans = [
            fight.plan(actor, foe, given._replace(follow_up=n > 0)) for n, foe in enumerate(foes)
        ]
    except Refusal:
        return Choice(0, single)
    if (single.options or PLAIN_ATTACK).distance != 1 or weapon_lapse(
        actor, sum(p.situation.mode == "missile" for p in plans)
    ):
        return Choice(0, single)
    worth = sum(judge.worth(plan, actor, foe) for plan, foe in zip(plans, foes, strict=True))
    reason = "Two foes at once are worth the penalty."
    return Choice(
        worth,
        single._replace(target=None, options=None, targets=[f.id for f in foes], reason=reason),
    )


def worth_of_aiming(judge: Appraiser, fight: Fight, actor: Participant, attack: Decision) -> float:
    """That of the one aimed attack, spread over its two phases."""
    foe, distance = fight.active[attack.target or ""], (attack.options or PLAIN_ATTACK).distance
    aimed = declared_options(fight, actor)._replace(aim=True, distance=distance)
    return judge.worth(fight.plan(actor, foe, aimed), actor, foe) / 2


def best_stance(
    judge: Appraiser, fight: Fight, actor: Participant, foe: Participant, is_beset: bool
) -> Stance:
    """The one that wins the race of blows: harm dealt, against harm taken if beset."""
    manner = actor.weapon, actor.stance.frenzy, actor.tactics.natural20
    key = ("stance", actor.loadout.who, *manner, foe.loadout, is_beset)
    best: Stance | None = judge.memo.get(key)
    if best is None:
        with judge.roster.considering():
            scored = [
                (_race(judge, fight, actor, foe, stance, is_beset), stance)
                for stance in _stances(actor)
            ]
        best = judge.keep(key, max(scored, key=lambda each: each[0])[1])
    return best


def _stances(actor: Participant) -> Iterator[Stance]:
    loadout = actor.loadout
    mode, field = (
        ("missile", "sharpshooter_defense")
        if loadout.shoots
        else ("melee", "weapon_expert_defense")
    )
    rages = actor.stance.frenzy or (
        loadout.can_frenzy and not loadout.shoots and not loadout.who.spells
    )
    tempers = [{"frenzy": True}] if rages else [{}, {"defensive": True}]
    for temper, moved in product(tempers, range(min(max(expertise(loadout.who, mode), 0), 4) + 1)):
        yield PLAIN_STANCE.model_copy(update={**temper, field: moved})


def _race(
    judge: Appraiser,
    fight: Fight,
    actor: Participant,
    foe: Participant,
    stance: Stance,
    is_beset: bool,
) -> float:
    own, other = actor.at_best(), foe.at_best()
    own.stance = stance
    fight.refresh(own)
    dealt = _best_trades(judge, judge.roster.plan(own, other, PLAIN_ATTACK), own, other)[0]
    if not (is_beset and other.loadout.is_able and dealt):
        return log(dealt + _LEAST_HARM) - (0 if dealt else 100)
    taken = judge.progress(judge.roster.plan(other, own, PLAIN_ATTACK), own)
    # Harm taken counts for less, since a foe who is not finished turns on someone else.
    return log(dealt + _LEAST_HARM) - 0.6 * log(taken + _LEAST_HARM)
