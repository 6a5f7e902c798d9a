"""What a fighter can do with a phase."""

from collections.abc import Iterator
from itertools import islice

from tiercel.core.refusal import Refusal
from tiercel.encounter import spellbook
from tiercel.encounter.actions.answers import stepping_in
from tiercel.encounter.actions.decision import Decision
from tiercel.encounter.actions.proposal import obstacle
from tiercel.encounter.actions.turn import check_turn
from tiercel.encounter.actions.waiting import still_to_act
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import Spell
from tiercel.encounter.state import Participant, Task
from tiercel.encounter.supplies import (
    empty_hand,
    hand_lapse,
    left_of,
    supply_lines,
    weapon_lapse,
    weapon_names,
)
from tiercel.encounter.tasks.moving import may_hurry, may_move
from tiercel.rulebook.records.spells import SpellCard

_MOST_SPELLS = 20
_MOST_AIMS = 6
_MOST_SPARE_WEAPONS = 3


def turn_offers(fight: Fight, actor: Participant, phase: Task) -> Iterator[Decision]:
    """First an attack, or the move that makes one possible, or else nothing."""
    armed, draws = ready_weapon(fight, actor)
    attacks = fight.space.targets_for(armed, phase)
    foe, options = next(attacks, (None, None))
    opening = None
    if foe is None or not fight.space.is_worth_attacking(armed, foe):
        opening = fight.space.closing_in(armed) if not actor.moved and may_move(actor) else None
        if opening is None and (foe is None or actor.moved) and not obstacle(actor, phase, "pass"):
            opening = Decision("pass", actor.id)
        if opening:
            yield opening
    if foe:
        yield (first := Decision("attack", actor.id, foe.id, options, weapon=draws))
        others = [Decision("attack", actor.id, f.id, o, weapon=draws) for f, o in attacks]
        yield from others
        yield from _variations(fight, actor, phase, first._replace(options=None), others)
    for decision in _other_actions(fight, actor, phase, armed):
        if decision != opening and not obstacle(actor, phase, decision.type):
            yield decision
    for other in stepping_in(fight, actor):
        yield Decision("interrupt", other.id, actor.id)


def ready_weapon(fight: Fight, actor: Participant) -> tuple[Participant, str | None]:
    """The fighter with a weapon that can be used, and its name if that must be drawn."""
    if actor.thrown is None and _is_usable(fight, actor):
        return actor, None
    for name, armed in spare_weapons(fight, actor):
        return armed, name
    if actor.thrown:
        return actor, None
    bare = empty_hand(actor.loadout.who)
    return _holding(fight, actor, bare), bare


def spare_weapons(fight: Fight, actor: Participant) -> Iterator[tuple[str, Participant]]:
    """Each other usable weapon at hand, with a copy of the fighter who holds it."""
    names = [actor.thrown] if actor.thrown else []
    for name in dict.fromkeys((*names, *weapon_names(actor.loadout.who))):
        armed = _holding(fight, actor, name)
        is_other = armed.loadout.weapon.id != actor.loadout.weapon.id
        if is_other and not (weapon_lapse(armed, 1) or hand_lapse(armed)):
            yield name, armed


def _holding(fight: Fight, actor: Participant, weapon: str) -> Participant:
    armed = actor.copy()
    armed.weapon = weapon
    fight.refresh(armed)
    return armed


def _is_usable(fight: Fight, actor: Participant) -> bool:
    lapse = weapon_lapse(actor, 1)
    return lapse is None or (lapse.code == "stowed_weapon" and not fight.state.strict)


def _is_legal(fight: Fight, phase: Task, decision: Decision) -> bool:
    try:
        check_turn(fight, phase, decision)
    except Refusal:
        return False
    return True


def _variations(
    fight: Fight, actor: Participant, phase: Task, first: Decision, others: list[Decision]
) -> Iterator[Decision]:
    if others:
        both = first._replace(target=None, targets=[first.target or "", others[0].target or ""])
        if (actor.loadout.missiles is None and not first.weapon) or _is_legal(fight, phase, both):
            yield both
    if not actor.acted and not actor.stance.frenzy:
        tempers = [{"defensive": not actor.stance.defensive}]
        tempers += [{"defensive": False, "frenzy": True}] * actor.loadout.can_frenzy
        for temper in tempers:
            yield first._replace(stance=actor.stance.model_copy(update=temper))
    for ally in fight.allies(actor) if actor.loadout.protection else ():
        if ally.id != actor.ward and fight.space.covers(actor, ally):
            yield first._replace(protect=ally.id)


def _other_actions(
    fight: Fight, actor: Participant, phase: Task, armed: Participant
) -> Iterator[Decision]:
    id_, who = actor.id, actor.loadout.who
    for name, spare in islice(spare_weapons(fight, actor), _MOST_SPARE_WEAPONS):
        if spare.loadout.weapon.id != armed.loadout.weapon.id:
            # Without a map, every foe is in reach of it, and the first will do.
            most = _MOST_AIMS if actor.position else 1
            for foe, options in islice(fight.space.targets_for(spare, phase), most):
                yield Decision("attack", id_, foe.id, options, weapon=name)
    yield Decision("aim", id_)
    if may_move(actor):
        if who.status.prone:
            yield Decision("move", id_, gait="combat", spend=["stand"])
        yield Decision("move", id_, gait="combat")
        if may_hurry(actor):
            yield Decision("move", id_, gait="fast")
            yield Decision("move", id_, gait="run")
        yield from fight.space.other_moves(actor)
    for cast, card in islice(castable(fight, actor), _MOST_SPELLS):
        yield from _aimed(fight, actor, cast, card)
    for throw, card in throwable(fight, actor):
        yield from _aimed(fight, actor, throw, card)
    for check in fight.rules.checks:
        for foe, _ in islice(fight.space.targets_for(actor, phase), 1) if check.imposes else ():
            yield Decision("check", id_, foe.id, skill=check.id)
    for other in still_to_act(fight, actor):
        yield Decision("delay", id_, after=other.id)
    yield Decision("ready", id_)
    yield Decision("pass", id_)


def castable(fight: Fight, caster: Participant) -> Iterator[tuple[Decision, SpellCard | None]]:
    """Each spell that can be cast now, not yet aimed."""
    if not caster.loadout.who.spells or (fight.state.strict and spellbook.armor_lapse(caster)):
        return
    for held, left in spellbook.uses_left(caster).items():
        trade = None if left > 0 else spellbook.cheapest_trade(caster, held)
        has_time = held.level <= spellbook.LONGEST_QUICK_SPELL or spellbook.can_cast_long(caster)
        if has_time and (left > 0 or trade):
            card = spellbook.card_of(fight.rules, held.name)
            spell = Spell(name=held.name, level=held.level, war=bool(card and card.war))
            yield Decision("cast", caster.id, spell=spell, trade=trade and trade.name), card


def throwable(fight: Fight, actor: Participant) -> Iterator[tuple[Decision, SpellCard]]:
    lines = [line for line in supply_lines(actor.loadout.who) if left_of(actor, [line])]
    for id_, card in {line.item.id: line.item.card for line in lines if line.item}.items():
        if card:
            yield Decision("throw", actor.id, item=id_), fight.rules.spells.by_id[card]


def aimed_at(decision: Decision, targets: list[str]) -> Decision:
    if len(targets) > 1:
        return decision._replace(targets=targets)
    return decision._replace(target=targets[0]) if targets else decision


def _aimed(
    fight: Fight, actor: Participant, decision: Decision, card: SpellCard | None
) -> Iterator[Decision]:
    if card is None:
        yield decision
        return
    for place, targets in enumerate(islice(fight.space.aims_for(actor, card), _MOST_AIMS)):
        yield (aimed := aimed_at(decision, [each.id for each in targets]))
        rolls = card.attack or card.resist or card.heals or card.damage is not None
        if not place and rolls and decision.spell and spellbook.channels_left(actor) > 0:
            yield aimed._replace(channel=True)
