"""`throw`: a flask, or any other thing that has a card."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from tiercel.combat.hands import Breach, thrown_card
from tiercel.core.message import Words, msg
from tiercel.encounter.actions.card import CardAction
from tiercel.encounter.actions.turn import CarryOut, Proposal
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.models.actions import ActionType
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.illegal import illegal
from tiercel.encounter.rules.phases import EndPhase
from tiercel.encounter.rules.reactions import provoked
from tiercel.encounter.rules.supplies import find_item, left_of, lines_of, use_one
from tiercel.encounter.state import Question
from tiercel.rulebook.records.goods import Item
from tiercel.rulebook.records.spells import SpellCard


@dataclass
class Throw(CardAction):
    type: ClassVar[ActionType] = "throw"

    item: str | None = None

    @classmethod
    def suits(cls, fight: Fight, item: Item, card: SpellCard) -> bool:
        """Whether it is offered for this thing."""
        return not (card.friendly or item.id in fight.rules.settings.trap_items)

    def card(self, fight: Fight) -> SpellCard | None:
        item = find_item(fight.everyone[self.fighter or ""].loadout.who, self.item or "", "")
        return fight.rules.spells.by_id.get(item.card or "")

    def declare(self, turn: Proposal) -> CarryOut:
        fight, who = turn.fight, turn.actor.loadout.who
        if self.item is None:
            raise illegal("item", msg("name_the_thing", kind=self.type))
        item = find_item(who, self.item, "/action/item")
        if (card := thrown_card(who, item)) is None:
            raise illegal("item", msg("item_has_no_card_to_throw", item=item.named))
        lines = sorted(lines_of(who, item.id), key=lambda line: line.line.ref != self.item)
        if not left_of(turn.actor, lines):
            detail = msg("lacks_item", fighter=turn.actor.name, item=item.named)
            turn.breach("item", Breach("none_left", detail))
        task = self.release(turn, card)
        task.item = item.id

        def throw(actor: Participant) -> list[Task]:
            use_one(actor, lines)
            before, after = self.interrupts(turn, task, actor)
            before += [] if turn.draws else provoked(fight, actor, self.provokes, "drawing")
            return [*before, task, EndPhase(actor.id), *after]

        return throw

    @classmethod
    def unaimed(cls, fight: Fight, actor: Participant) -> Iterator[tuple["Throw", SpellCard]]:
        lines = [line for line in actor.loadout.supplies if left_of(actor, [line])]
        for item in {line.item.id: line.item for line in lines if line.item}.values():
            card = thrown_card(actor.loadout.who, item)
            if card and cls.suits(fight, item, card):
                yield cls(actor.id, item=item.id), card

    @classmethod
    def choices(cls, fight: Fight, actor: Participant) -> Iterator["Throw"]:
        for throw, card in cls.unaimed(fight, actor):
            yield from throw.aims(fight, actor, card)

    def label(self, fight: Fight, question: Question) -> Words:
        return self.with_aim(
            fight, msg("offer_throw", item=fight.rules.items.by_id[self.item or ""].named)
        )
