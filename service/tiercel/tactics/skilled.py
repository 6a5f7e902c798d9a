"""The `skilled` policy: what a sensible player would do, who knows the odds and no future die."""

from dataclasses import replace
from itertools import islice

from tiercel.character.stats.fortune import fortune_left
from tiercel.combat.attack.steps import CRITICAL, is_lethal
from tiercel.core.value import evolve
from tiercel.encounter.actions.aim import Aim
from tiercel.encounter.actions.attack import Attack
from tiercel.encounter.actions.first_offer import for_air
from tiercel.encounter.actions.fortune import KeepFortune, LowerInjury
from tiercel.encounter.actions.intent import Intent
from tiercel.encounter.actions.lock import WorkLock
from tiercel.encounter.actions.maneuver import MakeManeuver
from tiercel.encounter.actions.move import walk_of
from tiercel.encounter.actions.passing import Pass
from tiercel.encounter.actions.registry import first_offer
from tiercel.encounter.actions.turn import phase_of
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.drawing import ready_weapon, spare_weapons
from tiercel.encounter.rules.moving import may_move
from tiercel.encounter.rules.phases import Phase
from tiercel.encounter.rules.threat import covers, threats_to
from tiercel.encounter.state import Question
from tiercel.tactics.appraisal import Appraiser
from tiercel.tactics.blows import Choice, Foes, best_attack, worth_of_aiming
from tiercel.tactics.cards import best_card, usable_cards
from tiercel.tactics.footwork import (
    heading,
)
from tiercel.tactics.maneuvers import best_maneuver
from tiercel.tactics.moves import best_move, liked_range
from tiercel.tactics.stances import StanceJudge

# An attack that is worth less than this may be better aimed.
_LONG_SHOT = 0.02
_REACTIONS = {
    ("opportunity", "opportunity"): "why_free_blow",
    ("interrupt", "interrupt"): "why_strike_first",
    ("interrupt", "pass"): "why_no_interrupt",
    ("intercept", "interrupt"): "why_cover_ally",
}


def skilled(fight: Fight, question: Question) -> Intent:
    actor = fight.everyone[question.fighter]
    if question.kind == "turn":
        return _turn(appraiser_of(fight), fight, actor, phase_of(fight))
    if question.kind == "fortune":
        return _fortune(actor, question)
    is_free = actor.loadout.is_able and not actor.stance.frenzy
    if question.kind == "destination" and is_free and not walk_of(fight).fleeing:
        squares = liked_range(actor, usable_cards(fight, actor))
        return heading(appraiser_of(fight), fight, actor, fight.known_foes(actor), squares)
    decision = first_offer(fight, question)
    decision.reason = _REACTIONS.get((question.kind, decision.type), "why_nothing_better")
    return decision


def appraiser_of(fight: Fight) -> Appraiser:
    judge: Appraiser = fight.roster.derive(Appraiser)
    return judge


def _fortune(actor: Participant, question: Question) -> Intent:
    if question.about != "injury" or question.blow is None:
        return KeepFortune(actor.id, reason="why_fortune_for_injuries")
    (plan, blow), who = question.blow, actor.loadout.who
    if is_lethal(plan, evolve(blow, level=max(blow.level - who.settings.fortune_per_injury, 0))):
        return KeepFortune(actor.id, reason="why_fortune_is_useless")
    if is_lethal(plan, blow) or blow.level >= CRITICAL:
        return LowerInjury(actor.id, reason="why_injury_too_grave")
    if fortune_left(who, blow.vitals) > 1:
        return LowerInjury(actor.id, reason="why_fortune_to_spare")
    return KeepFortune(actor.id, reason="why_last_point")


def _turn(judge: Appraiser, fight: Fight, actor: Participant, phase: Phase) -> Intent:
    if actor.rounds_under is not None and (stroke := for_air(fight, actor)):
        return replace(stroke, reason="why_needs_air")
    armed, draws = ready_weapon(fight, actor)
    foes = fight.known_foes(actor)
    if not foes:
        fight.cited.add("side-knowledge")
    may_attack = foes and not Attack.obstacle(fight, actor)
    attack = _best_blow(judge, fight, actor, armed, foes, draws, phase) if may_attack else None
    cards = usable_cards(fight, actor)
    to_beat = max(attack.worth, 0) if attack else 0
    best = (best_card(judge, fight, actor, foes, cards, to_beat) if cards else None) or attack
    best = best_maneuver(judge, fight, actor, foes, max(best.worth, 0) if best else 0) or best
    may_go = fight.space and not actor.moved and may_move(armed)
    if may_go and (move := best_move(judge, fight, armed, foes, best, cards)):
        return move
    is_reckless = best and best.worth < 0 and not threats_to(fight, actor)
    may_aim = (best is None or best.worth < _LONG_SHOT) and not Aim.obstacle(fight, actor)
    if is_reckless and (may_aim or not Pass.obstacle(fight, actor)):
        reason = "why_shot_would_stray"
        return (Aim if may_aim else Pass)(actor.id, reason=reason)
    if best is None:
        if escape := MakeManeuver.escaping(fight, actor):
            return replace(escape, reason="why_held")
        for at_lock in WorkLock.offers(fight, Question("turn", actor.id)):
            return replace(at_lock, reason="why_locked_door")
        if may_aim:
            return Aim(actor.id, reason="why_no_foe_yet")
        if Pass.obstacle(fight, actor):
            return replace(first_offer(fight, Question("turn", actor.id)), reason="why_frenzy")
        return Pass(actor.id, reason="why_no_foe")
    decision = best.decision
    is_long_shot = (
        best is attack and decision.target and best.worth < _LONG_SHOT and not decision.weapon
    )
    if may_aim and is_long_shot and worth_of_aiming(judge, fight, armed, decision) > best.worth:
        return Aim(actor.id, reason="why_aim")
    if actor.loadout.guards and (ward := _ward(fight, actor)):
        return replace(decision, protect=ward.id)
    return decision


def _best_blow(
    judge: Appraiser,
    fight: Fight,
    actor: Participant,
    armed: Participant,
    known: list[Participant],
    draws: str | None,
    phase: Phase,
) -> Choice | None:
    foes = Foes(known, threats_to(fight, actor))
    best = best_attack(judge, fight, armed, foes, phase, draws)
    is_hemmed_in = actor.loadout.has_spare_weapon and armed.loadout.shoots and foes.threats
    if best and is_hemmed_in and not phase.is_first_strike:
        for name, spare in islice(spare_weapons(fight, actor), 2):
            other = best_attack(judge, fight, spare, foes, phase, name)
            if other and other.worth > 1.5 * best.worth:
                best, armed = other, spare
    if best and actor.may_take_stance:
        foe = fight.active[best.decision.target or (best.decision.targets or "")[0]]
        stance = fight.roster.derive(StanceJudge).best(
            armed.loadout, foe.loadout, bool(foes.threats)
        )
        if stance is not actor.stance and vars(stance) != vars(actor.stance):
            changed = armed.copy()
            changed.stance = stance
            fight.refresh(changed)
            if changed.health != "dead" and (
                again := best_attack(judge, fight, changed, foes, phase, best.decision.weapon)
            ):
                return Choice(again.worth, replace(again.decision, stance=stance))
    return best


def _ward(fight: Fight, guard: Participant) -> Participant | None:
    """The ally who is most beset and hurt, if that is not the present one."""
    allies = [each for each in fight.allies(guard) if covers(fight, guard, each)]
    if not (allies and guard.loadout.protection):
        return None
    neediest = max(
        allies,
        key=lambda each: (
            len(threats_to(fight, each)),
            each.vitals.wounds,
            each.id == guard.ward,
        ),
    )
    return None if neediest.id == guard.ward else neediest
