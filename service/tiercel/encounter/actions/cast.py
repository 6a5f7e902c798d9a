"""Declaring a spell, or the throw of a thing that has a card."""

from collections.abc import Sequence
from typing import NamedTuple

from tiercel.character.kit.lines import KitLine
from tiercel.character.traits.known_spells import HeldSpell
from tiercel.combat.hands import Lapse
from tiercel.core.refusal import quoted
from tiercel.encounter import spellbook
from tiercel.encounter.actions.attack import declared_options, named_targets, options_for
from tiercel.encounter.actions.decision import Decision, illegal
from tiercel.encounter.actions.proposal import Proposal
from tiercel.encounter.actions.provocation import counterstrokes, first_strike, provoked
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import Spell
from tiercel.encounter.state import Participant, Task
from tiercel.encounter.supplies import find_item, left_of, lines_of, use_one
from tiercel.rulebook.records.spells import SpellCard


class Casting(NamedTuple):
    task: Task
    # The sheet's spell that it uses up.
    spends: HeldSpell | None
    takes_both_phases: bool
    is_interruptible: bool

    def carry_out(self, fight: Fight, actor: Participant, decision: Decision) -> list[Task]:
        task, id_ = self.task, actor.id
        self._spend(fight, actor)
        named = [fight.active[each] for each in task.targets if each in fight.active]
        foes = [each for each in named if each.side != actor.side and self.is_interruptible]
        actor.attacked |= bool(foes)
        actor.aimed = actor.flees = False
        tasks = []
        for foe in foes:
            squares = fight.space.distance(actor, foe, task.options.distance)
            known = task.options._replace(distance=squares, surprise=fight.surprise(actor, foe))
            tasks += first_strike(actor, foe, known)
        if not (task.spell and task.spell.war):
            fight.cited.update(["war-caster"] if task.card else [])
            tasks += provoked(fight, actor, decision, "casting")
        if not self.takes_both_phases:
            return [*tasks, task, Task("end_phase", id_), *counterstrokes(actor, foes)]
        first, second = ([Task("move", id_)] if decision.gait else [] for _ in range(2))
        tasks += [*([] if actor.moved else first), Task("end_phase", id_)]
        return [
            *tasks,
            *counterstrokes(actor, foes),
            Task("sustain", id_),
            *second,
            task,
            Task("end_phase", id_),
        ]

    def _spend(self, fight: Fight, actor: Participant) -> None:
        task, reserves = self.task, actor.vitals.reserves
        fight.cited.add("casting")
        if self.spends:
            fight.cited.add("spell-uses")
            reserves = reserves._replace(spells_spent=(*reserves.spells_spent, self.spends.name))
        if task.traded:
            fight.cited.add("arcane-mastery")
            reserves = reserves._replace(spells_traded=reserves.spells_traded + 1)
        if task.channel:
            fight.cited.add("channeling")
            reserves = reserves._replace(spells_channeled=reserves.spells_channeled + 1)
        if actor.loadout.who.kit.worn_armor_value:
            fight.cited.add("casting-in-armor")
        actor.vitals = actor.vitals._replace(reserves=reserves)


class Throwing(NamedTuple):
    task: Task
    lines: Sequence[KitLine]

    def carry_out(self, fight: Fight, actor: Participant, decision: Decision) -> list[Task]:
        use_one(actor, self.lines)
        actor.aimed = actor.flees = False
        return [
            *provoked(fight, actor, decision, "drawing"),
            self.task,
            Task("end_phase", actor.id),
        ]


def check_cast(proposal: Proposal) -> Casting:
    fight, phase, decision, actor, _ = proposal
    if (asked := decision.spell) is None:
        raise illegal("spell", "Name the spell and its level.")
    held, card = (
        spellbook.known(actor, asked.name, asked.level),
        spellbook.card_of(fight.rules, asked.name),
    )
    true = held or card or asked
    spell = Spell(name=true.name, level=true.level, war=card.war if card else asked.war)
    takes_both_phases = _check_time(proposal, asked, spell)
    spends = (
        _check_trade(actor, held, decision.trade)
        if decision.trade
        else _check_use(proposal, spell, held)
    )
    if lapse := spellbook.armor_lapse(actor):
        proposal.breach("spell", lapse)
    if decision.channel and (card is None or spellbook.channels_left(actor) <= 0):
        raise illegal(
            "channel",
            f"{actor.name} has no Channeling left." if card else "Only a card can be channeled.",
        )
    task = _aimed_task(proposal, card, checks_range=not (takes_both_phases and decision.gait))
    task.spell, task.channel = spell, bool(decision.channel)
    task.traded = spends.name if spends and decision.trade else None
    is_interruptible = fight.state.strict and not (actor.attacked or phase.out_of_turn)
    return Casting(task, spends, takes_both_phases, is_interruptible)


def check_throw(proposal: Proposal) -> Throwing:
    fight, _, decision, actor, _ = proposal
    if decision.item is None:
        raise illegal("item", "Name the thing to throw.")
    who = actor.loadout.who
    item = find_item(who, decision.item, "/action/item")
    if item.card is None:
        raise illegal("item", f"{item.name} has no card. A weapon is thrown by an attack.")
    lines = sorted(lines_of(who, item.id), key=lambda line: line.line.ref != decision.item)
    if not left_of(actor, lines):
        proposal.breach("item", Lapse("none_left", f"{actor.name} has no {item.name} at hand."))
    task = _aimed_task(proposal, fight.rules.spells.by_id[item.card], checks_range=True)
    task.item = item.id
    return Throwing(task, lines)


def _check_time(proposal: Proposal, asked: Spell, spell: Spell) -> bool:
    """Whether it takes both phases. Only the action's own level can make it too late to cast."""
    gait, actor = proposal.decision.gait, proposal.actor
    is_long, said_long = (each.level > spellbook.LONGEST_QUICK_SPELL for each in (spell, asked))
    if asked.level != spell.level:
        proposal.warn("spell/level", Lapse("spell_level", f"{spell.name} has level {spell.level}."))
    if is_long and not spellbook.can_cast_long(actor):
        detail = "A spell above Tier 1 takes both phases, without a fast move."
        if said_long:
            raise illegal("spell/level", detail)
        proposal.breach("spell/level", Lapse("no_time", detail))
        is_long = False
    if gait and not ((is_long or said_long) and gait == "combat"):
        raise illegal("gait", "Only a spell of both phases takes a gait, and only `combat`.")
    return is_long


def _check_use(proposal: Proposal, spell: Spell, held: HeldSpell | None) -> HeldSpell | None:
    actor = proposal.actor
    if held is None:
        proposal.breach(
            "spell", Lapse("unknown_spell", f"{actor.name} does not know {quoted(spell.name)}.")
        )
    elif spellbook.unspent(actor, held) <= 0:
        proposal.breach(
            "spell",
            Lapse("spell_spent", f"{actor.name} has spent {held.name} since the last rest."),
        )
        return None
    return held


def _check_trade(actor: Participant, wanted: HeldSpell | None, name: str) -> HeldSpell:
    given = spellbook.known(actor, name)
    if spellbook.trades_left(actor) <= 0:
        raise illegal("trade", f"{actor.name} has no trade of Arcane Mastery left.")
    if wanted is None:
        raise illegal("spell", "A spell can be traded only for one that is known.")
    if given is None or spellbook.unspent(actor, given) <= 0 or given.level < wanted.level:
        raise illegal("trade", f"Name an unspent spell of level {wanted.level} or more.")
    return given


def _aimed_task(proposal: Proposal, card: SpellCard | None, checks_range: bool) -> Task:
    fight, _, decision, actor, _ = proposal
    options = options_for(decision, declared_options(fight, actor))
    if options.move == "charge":
        options = options._replace(move="fast")
    task = Task("cast", actor.id, decision.target, options, to=decision.to)
    if card is None:
        ids = [decision.target] if decision.target else decision.targets or ()
        task.targets = tuple(fight.require(id_, "/action/target").id for id_ in ids)
        for id_ in task.targets if checks_range else ():
            if id_ in fight.active:
                fight.space.require_sight(actor, fight.active[id_])
        return task
    task.card, task.targets = card.id, _card_targets(proposal, card)
    if checks_range:
        fight.space.touched_by(actor, card, task)
    return task


def _card_targets(proposal: Proposal, card: SpellCard) -> tuple[str, ...]:
    fight, _, decision, actor, _ = proposal
    if decision.target is None and decision.targets is None:
        if card.range and not (decision.to or card.friendly):
            raise illegal("target", f"{card.name} needs a target.")
        return (actor.id,) if card.range and not decision.to else ()
    named = named_targets(fight, decision)
    if len(named) > card.targets:
        raise illegal("targets", f"{card.name} takes at most {card.targets}.")
    for field, target in named:
        if not (card.range or card.area) and target.id != actor.id:
            raise illegal(field, f"{card.name} touches only its caster.")
        if card.friendly and target.side != actor.side:
            raise illegal(
                field, f"{card.name} is for the caster's side, and {target.name} is a foe."
            )
        if not card.friendly and card.range and not card.area and target.id == actor.id:
            raise illegal(field, f"{target.name} cannot be a target here.")
    return tuple(target.id for _, target in named)
