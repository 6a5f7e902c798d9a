"""`cast`: a spell, of one phase or of both."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from tiercel.character.traits.known_spells import HeldSpell, spell_card, spell_named
from tiercel.combat.hands import Breach
from tiercel.core.message import Words, commas, msg
from tiercel.core.value import evolve
from tiercel.encounter.actions.card import CardAction
from tiercel.encounter.actions.turn import CarryOut, Proposal, is_first_strike
from tiercel.encounter.facts import cancelled
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.models.actions import Spell
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules import spellbook
from tiercel.encounter.rules.cards import Release, manner_of_casting
from tiercel.encounter.rules.dice import give_back_dice
from tiercel.encounter.rules.illegal import illegal
from tiercel.encounter.rules.moving import MoveRoll
from tiercel.encounter.rules.phases import EndPhase, Phase
from tiercel.encounter.rules.reactions import provoked
from tiercel.encounter.state import Question
from tiercel.movement.dice_move import Gait
from tiercel.rulebook.records.spells import SpellCard

_MOST_SPELLS = 20


@dataclass(eq=False)
class Sustain(Task, kind="sustain"):
    """Between the two phases of a great spell. If it fails, the second is lost as any other."""

    def run(self, fight: Fight, caster: Participant) -> None:
        fight.finish()
        if caster.loses_phase:
            fight.tell(cancelled(caster, "cast"))
            caster.spell_readied = False
            own = [each for each in fight.agenda if each.fighter == caster.id]
            ends = next((n for n, each in enumerate(own, 1) if isinstance(each, EndPhase)), 0)
            give_back_dice(fight, own[:ends])
            fight.agenda[:] = [each for each in fight.agenda if each not in own[:ends]]


@dataclass
class Cast(CardAction):
    type = "cast"

    spell: Spell | None = None
    gait: Gait | None = None
    channel: bool | None = None
    trade: str | None = None

    @classmethod
    def is_readied(cls, actor: Participant) -> bool:
        return actor.spell_readied

    def card(self, fight: Fight) -> SpellCard | None:
        return spell_card(fight.rules, self.spell.name) if self.spell else None

    def declare(self, turn: Proposal) -> CarryOut:
        actor = turn.actor
        if (asked := self.spell) is None:
            raise illegal("spell", msg("name_the_spell"))
        held = spellbook.known(actor, asked.name, asked.level)
        card = spell_card(turn.fight.rules, asked.name)
        true = held or card or asked
        spell = Spell(name=true.name, level=true.level, war=card.war if card else asked.war)
        is_long = self._takes_both_phases(turn, asked, spell)
        spends = _traded(actor, held, self.trade) if self.trade else _used(turn, spell, held)
        if breach := spellbook.armor_breach(actor, held):
            turn.breach("spell", breach)
        if turn.phase.is_first_strike and (self.gait or not _is_the_readied(actor, held)):
            raise illegal("spell", msg("first_strike_is_readied_spell"))
        if self.channel and card is None:
            raise illegal("channel", msg("only_cards_are_channeled"))
        if self.channel and spellbook.channels_left(actor) <= 0:
            raise illegal("channel", msg("no_channeling_left", fighter=actor.name))
        task = self.release(turn, card, checks_range=not (is_long and self.gait))
        task.spell, task.channel = spell, bool(self.channel)
        task.traded = spends.name if spends and self.trade else None
        return partial(self._carry_out, turn, task, spends, is_long)

    def _takes_both_phases(self, turn: Proposal, asked: Spell, spell: Spell) -> bool:
        """Only the action's own level can make it too late to cast."""
        is_long, said_long = (each.level > spellbook.LONGEST_QUICK_SPELL for each in (spell, asked))
        if asked.level != spell.level:
            detail = msg(
                "spell_has_other_level",
                card=spell_named(spell.name, turn.fight.rules),
                limit=spell.level,
            )
            turn.warn("spell/level", Breach("spell_level", detail))
        if is_long and not spellbook.can_cast_long(turn.actor):
            detail = msg("spell_takes_both_phases")
            if said_long:
                raise illegal("spell/level", detail)
            turn.breach("spell/level", Breach("no_time", detail))
            is_long = False
        if self.gait and turn.fight.state.exploring:
            raise illegal("gait", msg("no_gait_while_exploring"))
        if self.gait and not ((is_long or said_long) and self.gait == "combat"):
            raise illegal("gait", msg("spell_takes_no_gait"))
        return is_long

    def _carry_out(
        self,
        turn: Proposal,
        task: Release,
        spends: HeldSpell | None,
        is_long: bool,
        actor: Participant,
    ) -> list[Task]:
        fight, id_ = turn.fight, actor.id
        _spend(fight, actor, task, spends)
        tasks, after = self.interrupts(turn, task, actor)
        if not (task.spell and task.spell.war):
            fight.cited.update(["war-caster"] if task.card else [])
            tasks += provoked(fight, actor, self.provokes, "casting")
        if not is_long:
            return [*tasks, task, EndPhase(id_), *after]
        first, second = ([MoveRoll(id_, reason=self.reason)] if self.gait else [] for _ in range(2))
        tasks += [*([] if actor.moved else first), EndPhase(id_), *after]
        rest = [Sustain(id_), *second, task, EndPhase(id_)]
        # After a first strike the second phase waits behind the foe's blow.
        for place, each in enumerate(fight.agenda[1:] if turn.phase.is_first_strike else (), 1):
            if isinstance(each, Phase) and each.fighter == id_:
                fight.agenda[place : place + 1] = rest
                return tasks
        return tasks + rest

    @classmethod
    def of(cls, caster: Participant, held: HeldSpell, trade: HeldSpell | None) -> "Cast":
        card = held.card_in(caster.loadout.who.rules)
        spell = Spell(name=held.name, level=held.level, war=bool(card and card.war))
        return cls(caster.id, spell=spell, trade=trade.name if trade else None)

    @classmethod
    def spells(
        cls, fight: Fight, caster: Participant
    ) -> Iterator[tuple[HeldSpell, HeldSpell | None, SpellCard | None]]:
        """Each that can be cast now, with the one that must be given up for it, and its card."""
        is_any = not is_first_strike(fight)
        for held, trade in spellbook.castable(caster) if caster.loadout.who.spells else ():
            if is_any or _is_the_readied(caster, held):
                yield held, trade, held.card_in(fight.rules)

    @classmethod
    def choices(cls, fight: Fight, actor: Participant) -> Iterator["Cast"]:
        for held, trade, card in islice(cls.spells(fight, actor), _MOST_SPELLS):
            cast = cls.of(actor, held, trade)
            for place, aimed in enumerate(cast.aims(fight, actor, card) if card else [cast]):
                yield aimed
                if not place and card and spellbook.gains_by_channeling(actor, card):
                    yield replace(aimed, channel=True)

    def label(self, fight: Fight, question: Question) -> Words:
        assert self.spell
        name, level = self.spell.name, self.spell.level
        known = fight.everyone[question.fighter].loadout.who.spells
        has_namesake = any(each.name == name and each.level != level for each in known)
        text = msg(
            "offer_cast",
            spell=spell_named(name, fight.rules),
            level=level if has_namesake else None,
        )
        return commas(
            self.with_aim(fight, text), *manner_of_casting(fight.rules, self.channel, self.trade)
        )


def _is_the_readied(caster: Participant, held: HeldSpell | None) -> bool:
    return caster.readied is None or spellbook.known(caster, caster.readied) == held


def _used(turn: Proposal, spell: Spell, held: HeldSpell | None) -> HeldSpell | None:
    """The sheet's spell that a casting uses up."""
    if breach := spellbook.breach_in_casting(turn.actor, spell.name, held):
        turn.breach("spell", breach)
        return None
    return held


def _traded(actor: Participant, wanted: HeldSpell | None, name: str) -> HeldSpell:
    given = spellbook.known(actor, name)
    if spellbook.trades_left(actor) <= 0:
        raise illegal("trade", msg("no_trade_left", fighter=actor.name))
    if wanted is None:
        raise illegal("spell", msg("trade_needs_known_spell"))
    if given is None or spellbook.unspent(actor, given) <= 0 or given.level < wanted.level:
        raise illegal("trade", msg("trade_needs_higher_spell", limit=wanted.level))
    return given


def _spend(fight: Fight, actor: Participant, task: Release, spell: HeldSpell | None) -> None:
    reserves = actor.vitals.reserves
    fight.cited.add("casting")
    if spell:
        fight.cited.add("spell-uses")
        reserves = evolve(reserves, spells_spent=(*reserves.spells_spent, spell.name))
    if task.traded:
        fight.cited.add("arcane-mastery")
        reserves = evolve(reserves, spells_traded=reserves.spells_traded + 1)
    if task.channel:
        fight.cited.add("channeling")
        reserves = evolve(reserves, spells_channeled=reserves.spells_channeled + 1)
    if actor.loadout.who.kit.worn_armor_value:
        fight.cited.add("casting-in-armor")
    actor.vitals = evolve(actor.vitals, reserves=reserves)
