"""The question that a fight is paused for, with its wording and its labelled answers."""

from itertools import compress
from typing import cast

from tiercel.character.traits.modifiers import UNKNOWN_EFFECT, effect_named
from tiercel.combat.attack.explanation import explain_attack
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.attack.steps import INJURIES, is_lethal
from tiercel.combat.attack.summary import injury_named
from tiercel.core.explained import Explained, part
from tiercel.core.message import SOMEONE_UNSEEN, Words, msg, sentence
from tiercel.core.value import evolve
from tiercel.dice.rolls import DiceLog
from tiercel.encounter.actions.intent import Intent, names
from tiercel.encounter.actions.move import walk_of
from tiercel.encounter.actions.registry import offers
from tiercel.encounter.facts import Narrator
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.questions import ActionOdds, Pending, PendingBlow
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.dice import Rolling
from tiercel.encounter.rules.reactions import ChanceToInterrupt
from tiercel.encounter.rules.routes import destinations, ground_for
from tiercel.encounter.rules.striking import Strike
from tiercel.encounter.state import Question
from tiercel.encounter.telling.prospects import Prospect, still_to_roll

# The whole fight, and what a side sees of it.
Seat = tuple[Fight, Narrator]


def pending_of(
    fight: Fight, question: Question, with_odds: bool, seat: Seat | None = None
) -> Pending:
    """With a `seat`, the fight is as that side knows it."""
    real, by = seat or (fight, Narrator(fight.everyone))
    asks, fighter = fight.state.ask_for_rolls, fight.everyone[question.fighter]
    actions, odds, cited = [], list[ActionOdds](), set(fight.cited)
    cells, passing, squares = None, None, question.squares
    for index, offer in enumerate(offers(fight, question)):
        may_roll = None
        if (asks or with_odds) and question.kind in ("turn", "explore", "opportunity", "intercept"):
            prospect = Prospect.of(fight, offer)
            may_roll = prospect.dice() if asks else None
            odds += prospect.odds(index) if with_odds else ()
        actions.append(offer.action(_label(fight, question, offer), may_roll=may_roll))
    to_roll = still_to_roll(fight, question.roll) if question.roll else None
    # What was only foreseen is no ground of this result.
    fight.cited &= cited
    if question.kind == "destination" and (space := ground_for(fight, fighter)):
        cells, passing = destinations(fight, space, fighter, walk_of(fight))
        squares = fighter.squares_left
    return Pending(
        fighter=question.fighter,
        kind=question.kind,
        summary=sentence(_wording(fight, question)),
        actions=actions,
        roll=question.roll,
        may_roll=to_roll,
        attack=_blow_so_far(real, question, by),
        dice=_fallen(real, question, by) if question.fallen else None,
        odds=odds if with_odds else None,
        squares=squares,
        cells=cells,
        passing=passing,
    )


def _label(fight: Fight, question: Question, offer: Intent) -> Words:
    if question.kind != "explore":
        return offer.label(fight, question)
    own = Question("explore", offer.fighter or question.fighter)
    return msg("offer_of", fighter=names(fight, own.fighter), offer=offer.label(fight, own))


def _wording(fight: Fight, question: Question) -> Words:
    fighter, roll, kind = fight.everyone[question.fighter], question.roll, question.kind
    name = fighter.name
    if kind == "wait":
        return msg("ask_long_stretch") if question.urgent else msg("ask_nobody_acted")
    if kind == "explore":
        return msg("ask_explore")
    if roll:
        return msg(
            "ask_roll", fighter=name, count=roll.count, sides=roll.sides, purpose=roll.purpose
        )
    if question.about:
        return msg("ask_fortune", fighter=name, about=question.about)
    if kind == "destination":
        return msg("ask_destination", fighter=name, count=fighter.squares_left)
    if kind not in ("interrupt", "opportunity", "intercept"):
        return msg("ask_turn", fighter=name)
    task = fight.agenda[0]
    is_early = isinstance(task, ChanceToInterrupt) and task.early
    other = fight.everyone[task.target].name if task.target in fight.everyone else SOMEONE_UNSEEN
    return msg("ask_reaction", fighter=name, target=other, kind="early" if is_early else kind)


def _fallen(fight: Fight, question: Question, by: Narrator) -> DiceLog:
    task = fight.agenda[0]
    owners = [task.owner(e.purpose) if isinstance(task, Rolling) else None for e in question.fallen]
    own = (by.is_gm or id_ == question.fighter for id_ in owners)
    return DiceLog(rolls=list(compress(question.fallen, own)))


def _target(plan: AttackPlan, attacker: Participant, by: Narrator) -> Explained:
    """A side is told no part of a foe's number, nor the name of a foe's effect."""
    if not by.knows(attacker):
        value = plan.target if by.sees(attacker) else 0
        return Explained(value=value, parts=[part("attacker", msg("part_attackers_target"), value)])
    rules = attacker.loadout.who.rules
    target, own = (
        explain_attack(plan).target,
        {effect_named(each.label, rules) for each in attacker.effects},
    )
    parts = [
        each
        if by.is_gm or each.source != "effect" or each.label in own
        else evolve(
            each,
            label=effect_named(UNKNOWN_EFFECT, rules),
            reason=each.reason and msg("void_unknown"),
        )
        for each in target.parts
    ]
    return Explained(value=target.value, parts=parts)


def _blow_so_far(fight: Fight, question: Question, by: Narrator) -> PendingBlow | None:
    if question.blow is None:
        return None
    (plan, blow), task = question.blow, fight.agenda[0]
    attacker, defender = cast(Strike, task).striker(fight), fight.everyone[task.target or ""]
    is_known = question.about != "bane" or blow.outcome == "miss"
    lethal = (
        blow.vitals.wounds >= plan.track.dead_at
        if question.about == "wounds"
        else is_lethal(plan, blow)
    )
    hits = blow.outcome != "miss"
    text = msg("blow_so_far", fighter=by.name(attacker), target=by.name(defender), hits=hits)
    if is_known and hits:
        text = msg("blow_would_injure", attack=text, injury=injury_named(blow.level), lethal=lethal)
    return PendingBlow(
        attacker=attacker.id if by.sees(attacker) else "",
        defender=defender.id if by.sees(defender) else "",
        weapon=plan.situation.attacker.weapon.id if by.sees(attacker) else "",
        target=_target(plan, attacker, by),
        outcome=blow.outcome if is_known else None,
        injury=INJURIES[blow.level] if is_known else None,
        lethal=lethal,
        dice=_fallen(fight, question, by),
        summary=sentence(text),
    )
