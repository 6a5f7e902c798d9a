"""The best way to strike: whom, and with which trades."""

from collections.abc import Sequence
from operator import itemgetter

from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances, placed
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.attack.steps import STRAY_TARGET
from tiercel.core.refusal import Refusal
from tiercel.core.value import Value, evolve
from tiercel.encounter.actions.aimed import Aimed, declared_options
from tiercel.encounter.actions.attack import Attack
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.closing import is_worth_attacking
from tiercel.encounter.rules.phases import Phase
from tiercel.encounter.rules.reactions import has_opportunity
from tiercel.encounter.rules.supplies import weapon_breach
from tiercel.encounter.rules.targeting import foes_in_reach, plan_blow
from tiercel.encounter.rules.threat import threats_to
from tiercel.tactics.appraisal import HORIZON, Appraiser
from tiercel.tactics.ranks import past_the_front_rank

_MOST_TARGETS_WEIGHED = 6
# Below this target, the penalty for a second foe can pay even without training for it.
_EASY_TARGET = 4
_OPENING = Circumstances(opportunity="other")
_STRAY, _STRAYS = Circumstances(2, auto_hit=True), (21 - STRAY_TARGET) / 20


class Choice(Value):
    worth: float
    decision: Aimed


class Foes(Value):
    """Those whom a fighter's side perceives, and those who threaten the fighter."""

    known: list[Participant]
    threats: list[Participant]


def risk(judge: Appraiser, fight: Fight, actor: Participant, foes: Sequence[Participant]) -> float:
    """What the attacks of opportunity of these foes would cost."""
    cost = 0.0
    for foe in foes:
        if has_opportunity(fight, foe):
            cost += judge.worth(judge.roster.plan(foe, actor, _OPENING), foe, actor)
    return cost


def stray_risk(
    judge: Appraiser, fight: Fight, actor: Participant, foe: Participant, plan: AttackPlan
) -> float:
    """What a missile into a melee would cost a friend there, by missing its target."""
    near = threats_to(fight, foe) if plan.situation.mode == "missile" else ()
    friend = next((each for each in near if each.side == actor.side and each.id != actor.id), None)
    if friend is None:
        return 0
    card = plan.situation.attacker.weapon.card
    stray = judge.roster.plan(actor.loadout.figure(), friend, _STRAY, (), card)
    return (1 - judge.hitting(plan)) * _STRAYS * judge.worth(stray, foe, friend)


def best_attack(
    judge: Appraiser,
    fight: Fight,
    actor: Participant,
    foes: Foes,
    phase: Phase,
    draws: str | None,
) -> Choice | None:
    """Those who threaten come first, since an attack on anyone else provokes them."""
    declared, threats = declared_options(fight, actor), foes.threats
    options: list[tuple[float, Participant, int, AttackPlan, tuple[int, int]]] = []
    for foe in _worth_weighing(fight, actor, foes.known, threats, phase):
        is_near = foe in threats
        if options and threats and not is_near:
            break
        if fight.space and not (actor.loadout.shoots or is_worth_attacking(fight, actor, foe)):
            continue
        is_cause = foe.id == phase.target and not fight.space
        distance = min(phase.distance, actor.loadout.farthest) if is_cause else 1
        plan = plan_blow(
            fight, actor, foe, declared if distance == 1 else placed(declared, distance, 0)
        )
        progress, trades = judge.best_trades(plan.numbers, foe.vitals.wounds)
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
    chosen = PLAIN_ATTACK if distance == 1 else placed(PLAIN_ATTACK, distance, 0)
    if any(trades):
        chosen = Circumstances(distance, feint=trades[0], extra_damage=trades[1])
    reason = _reason(foe, chosen, len(options))
    own = None if any(trades) or draws else plan
    best = Choice(worth, Attack(actor.id, foe.id, chosen, weapon=draws, reason=reason, plan=own))
    if len(options) > 1 and (actor.loadout.sweeps or plan.target <= _EASY_TARGET):
        pair = foe, options[1][1]
        both = _worth_of_sweep(judge, fight, actor, pair) if distance == 1 else None
        if both is not None and both > worth:
            ids, reason = [each.id for each in pair], "why_two_foes"
            return Choice(both, Attack(actor.id, targets=ids, weapon=draws, reason=reason))
    return best


def _worth_weighing(
    fight: Fight,
    actor: Participant,
    known: list[Participant],
    threats: list[Participant],
    phase: Phase,
) -> list[Participant]:
    """Likeliest first."""
    if not fight.space:
        if len(threats) == 1 and phase.target in (None, threats[0].id) and threats[0] in known:
            return threats
        if not actor.loadout.shoots:
            exposed = past_the_front_rank(fight, actor, known)
            known = [e for e in known if e in exposed or e in threats or e.id == phase.target]
    in_reach = foes_in_reach(fight, actor, phase.target)
    return [foe for foe in in_reach if foe in known][:_MOST_TARGETS_WEIGHED]


def _reason(foe: Participant, chosen: Circumstances, rivals: int) -> str:
    if chosen.feint or chosen.extra_damage:
        return "why_feint" if chosen.feint else "why_extra_damage"
    if rivals == 1:
        return "why_foe_at_hand"
    return "why_wounded_foe" if foe.vitals.wounds else "why_best_blow"


def _worth_of_sweep(
    judge: Appraiser, fight: Fight, actor: Participant, foes: tuple[Participant, Participant]
) -> float | None:
    """That of striking at two foes at once, if it can be done."""
    first = evolve(declared_options(fight, actor), targets=2)
    try:
        one = plan_blow(fight, actor, foes[0], first)
        other = plan_blow(fight, actor, foes[1], evolve(first, follow_up=True))
    except Refusal:
        return None
    if weapon_breach(actor, [one.situation.mode, other.situation.mode].count("missile")):
        return None
    return judge.worth(one, actor, foes[0]) + judge.worth(other, actor, foes[1])


def worth_of_aiming(judge: Appraiser, fight: Fight, actor: Participant, attack: Aimed) -> float:
    """That of the one aimed attack, spread over its two phases."""
    foe, distance = fight.active[attack.target or ""], (attack.options or PLAIN_ATTACK).distance
    aimed = evolve(declared_options(fight, actor), aim=True, distance=distance)
    return judge.worth(plan_blow(fight, actor, foe, aimed), actor, foe) / 2
