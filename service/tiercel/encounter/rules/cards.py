"""Aiming a card, letting it go, and resisting it."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tiercel.board.cells import Cell, distance
from tiercel.character.stats.checks import CheckPlan
from tiercel.character.stats.wounds import hindrance
from tiercel.character.traits.known_spells import spell_named
from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances
from tiercel.combat.loadout import Armed
from tiercel.core.explained import Part, part
from tiercel.core.message import Words, all_of, commas, msg
from tiercel.core.model import Id, Name
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.dice.protocol import Dice
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Purpose
from tiercel.dice.twice import RolledTwice
from tiercel.encounter.facts import FighterFact, Narrator, Told, cancelled, point
from tiercel.encounter.fields import Options, Square
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.models.actions import Spell
from tiercel.encounter.models.events import EventType
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.areas import area_of, cells_filled, center_of_burst, touched_by
from tiercel.encounter.rules.card_effects import TakeEffect
from tiercel.encounter.rules.checks import OF_THE_CASTER, CheckRoll, facts_of, plan_for
from tiercel.encounter.rules.dice import Rolling
from tiercel.encounter.rules.resistance import Resistance, reaches_past, resistance_to
from tiercel.encounter.rules.spellbook import LONGEST_QUICK_SPELL
from tiercel.encounter.rules.striking import Strike
from tiercel.encounter.rules.zones import open_zone
from tiercel.encounter.space.space import Space, cell_of
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset


def manner_of_casting(rules: Ruleset, is_channeled: bool | None, traded: str | None) -> list[Words]:
    notes: list[Words] = [msg("note_channeled")] if is_channeled else []
    if traded:
        notes.append(msg("note_traded", spell=spell_named(traded, rules)))
    return notes


@dataclass
class CardCast(FighterFact):
    """A spell was cast, or an item with a card thrown or used."""

    target: Participant | None
    task: "Release"
    card: SpellCard | None
    touched: Sequence[Participant]
    penalty: int

    def told(self, by: Narrator) -> Told:
        task, card, caster = self.task, self.card, self.fighter
        touched = [each for each in self.touched if by.sees(each)]
        others = [each for each in touched if each is not caster or len(touched) > 1]
        named = others or ([self.target] if self.target and self.target is not caster else [])
        verb: EventType = "cast" if task.spell else "use" if task.is_used else "throw"
        rules = caster.loadout.who.rules
        what = spell_named(task.spell.name, rules) if task.spell else card.named if card else ""
        text: Words = msg("event_card", fighter=by.name(caster), verb=verb, card=what)
        if named:
            text = msg("event_card_at", event=text, verb=verb, targets=all_of(map(by.name, named)))
        if by.knows(caster):
            hurried = msg("note_hurried", count=self.penalty) if self.penalty else None
            text = commas(text, *manner_of_casting(rules, task.channel, task.traded), hurried)
        fields: dict[str, Any] = {"spell": task.spell, "item": task.item, "traded": task.traded}
        fields |= {"penalty": self.penalty or None, "channeled": task.channel or None}
        fields["to"] = task.to and point(task.to)
        if card:
            fields |= {"card": card.id, "text": card.described}
            fields["targets"] = [each.id for each in touched]
        return Told(verb, text, fields)


def _haste(caster: Participant, options: Circumstances) -> int:
    return caster.loadout.who.printed["fast-move"].target.amount if options.move != "combat" else 0


@dataclass(eq=False)
class Release(Rolling, kind="cast"):
    options: Options = PLAIN_ATTACK
    # Those who were named, or the center of the area.
    targets: tuple[Id, ...] = ()
    to: Square | None = None
    card: Id | None = None
    spell: Spell | None = None
    item: Id | None = None
    is_used: bool = False
    traded: Name | None = None
    channel: bool = False

    def touched(self, fight: Fight, card: SpellCard) -> list[Participant] | None:
        """Some may have got out of the way since it was aimed. None means that all have."""
        if self.is_used:
            return [fight.active[id_] for id_ in self.targets if id_ in fight.active] or None
        caster, touched = fight.everyone[self.fighter], None
        aims: list[Sequence[str]] = [] if card.area else [(id_,) for id_ in self.targets]
        for aim in aims or [self.targets]:
            with suppress(Refusal):
                more = touched_by(fight, caster, card, aim, self.to, self.options.distance)
                touched = (touched or []) + more
        return touched

    def cells(self, fight: Fight) -> Sequence[Cell]:
        card, caster = fight.rules.spells.by_id.get(self.card or ""), fight.everyone[self.fighter]
        with suppress(Refusal):
            return area_of(fight, caster, card, self.targets, self.to) if card else ()
        return ()

    def sequel(self, fight: Fight, outcome: Hashable) -> list[Task]:
        card = fight.rules.spells.by_id.get(self.card or "")
        return self._reaching(fight, card, self.touched(fight, card) or ()) if card else []

    def _reaching(
        self, fight: Fight, card: SpellCard, touched: Sequence[Participant]
    ) -> list[Task]:
        """Those whom the caster does not know of come last, and shift no die of the others."""
        side = fight.everyone[self.fighter].side
        seen = fight.seen_by(side) if card.area and fight.space else fight.everyone
        known = [each for each in touched if each.side == side or each.id in seen]
        options = [evolve(self.options, follow_up=n > 0) for n in range(len(known))]
        options += [evolve(self.options, follow_up=True, unseen=True)] * (len(touched) - len(known))
        ordered = known + [each for each in touched if each not in known]
        return [
            reaching(card, self.fighter, each.id, own, self.channel)
            for each, own in zip(ordered, options, strict=True)
        ]

    def run(self, fight: Fight, caster: Participant) -> None:
        card = fight.rules.spells.by_id.get(self.card or "")
        is_long = self.spell is not None and self.spell.level > LONGEST_QUICK_SPELL
        is_broken = caster.loses_phase if is_long else not caster.loadout.is_able
        touched = self.touched(fight, card) if card else []
        caster.spell_readied = False
        if is_broken or touched is None or not (self.spell or (card and self.item)):
            fight.tell(cancelled(caster, "cast"))
            return fight.finish()
        target, penalty = fight.everyone.get(self.target or ""), _haste(caster, self.options)
        fight.tell(CardCast(caster, target, self, card, touched, penalty), self.reason)
        if card:
            fight.cited.add("spell-cards")
        for each in touched if card and not card.friendly else ():
            fight.make_noise(each)
        if card and card.area and fight.space:
            return fight.finish(*self._spread(fight, fight.space, card, touched))
        return fight.finish(*self._reaching(fight, card, touched) if card else ())

    def _spread(
        self, fight: Fight, space: Space, card: SpellCard, touched: list[Participant]
    ) -> list[Task]:
        """An area may push from its center, and may last."""
        caster = fight.everyone[self.fighter]
        aim = caster, card, self.to, [fight.active[e] for e in self.targets if e in fight.active]
        if card.area and card.area.length:
            fight.cited.add("cones-and-lines")
        if card.push:
            # The farthest go first, so that they are not in the way of the others.
            caster.burst_at = center = center_of_burst(space, *aim)
            at, size = (center, 1) if center else (cell_of(caster), caster.loadout.size)
            touched = sorted(touched, key=lambda e: -distance(at, cell_of(e), size, e.loadout.size))
        tasks = self._reaching(fight, card, touched)
        if card.zone:
            open_zone(fight, space, caster, card, cells_filled(space, *aim))
        return tasks


def reaching(
    card: SpellCard, caster: str, target: str, options: Circumstances, channel: bool = False
) -> Task:
    """The first thing that a card does to one whom it touches."""
    resistance = ResistCard(caster, target, options, card.id, channel)
    return resistance if card.resist else resistance.landing(card, False)


def _handicaps(caster: Armed, options: Circumstances) -> list[Part]:
    """What would make the caster's attack harder or easier, apart from skill."""
    who, facts = caster.loadout.who, facts_of(caster, "spell", *caster.loadout.who.facts)
    book, conditions = who.printed, who.rules.conditions.by_id
    parts = [
        e
        for e in who.parts("attack_target", facts)
        if e.source == "effect" or e.source in conditions
    ]
    parts += hindrance(who, caster.vitals, facts).target
    if who.status.blind:
        blind = part("blind", msg("part_blind"), who.settings.blind_penalty, "blind")
        parts.append(who.unless_waived("blind", blind, facts))
    for holds, name in (
        (options.joker, "joker"),
        (options.aim, "aim"),
        (options.move != "combat", "fast-move"),
        (caster.loadout.stance.defensive, "defensive"),
    ):
        if holds:
            parts.append(book[name].target)
    if options.modifier:
        parts.append(part("modifier", msg("part_gm_modifier"), options.modifier))
    return parts


def resistance_of(
    caster: Armed, card: SpellCard, options: Circumstances = PLAIN_ATTACK
) -> Resistance:
    eased = [
        part(each.source, msg(OF_THE_CASTER, label=each.label), -each.amount, "spell-cards")
        for each in _handicaps(caster, options)
        if each.applied and each.amount
    ]
    return resistance_to(card, eased)


def plan_resistance(
    caster: Armed, target: Armed, card: SpellCard, options: Circumstances = PLAIN_ATTACK
) -> CheckPlan:
    return plan_for(target, *resistance_of(caster, card, options))


@dataclass(eq=False)
class ResistCard(CheckRoll, kind="resist_card"):
    options: Options = PLAIN_ATTACK
    card: Id | None = None
    channel: bool = False

    def owner(self, purpose: Purpose) -> str | None:
        return self.target

    def dice(self, roller: Roller) -> Dice:
        return RolledTwice(roller, ["check"], False) if self.channel else roller

    def against(self, fight: Fight) -> Words:
        return fight.rules.spells.by_id[self.card or ""].named

    def plan(self, fight: Fight, roller: Participant) -> CheckPlan:
        card = fight.rules.spells.require(self.card or "", "/card")
        return plan_resistance(fight.everyone[self.fighter], roller, card, self.options)

    def sequel(self, fight: Fight, outcome: Hashable) -> list[Task]:
        card = fight.rules.spells.by_id.get(self.card or "")
        if card is None or outcome is None or not reaches_past(card, bool(outcome)):
            return []
        return [self.landing(card, bool(outcome))]

    def landing(self, card: SpellCard, resisted: bool) -> Task:
        if card.attack or card.damage is not None:
            return Strike(self.fighter, self.target, self.options, card.id, self.channel, resisted)
        return TakeEffect(self.fighter, self.target, card.id, self.channel)
