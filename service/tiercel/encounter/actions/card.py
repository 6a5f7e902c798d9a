"""What casting and throwing share: aiming a card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from tiercel.board.cells import Cell
from tiercel.core.message import Words, at_cell, msg
from tiercel.core.value import evolve
from tiercel.encounter.actions.aimed import Aimed, declared_options, options_for
from tiercel.encounter.actions.turn import Proposal
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.areas import (
    aims_for,
    center_that_spares,
    names_each_target,
    touched_by,
)
from tiercel.encounter.rules.cards import Release
from tiercel.encounter.rules.illegal import illegal
from tiercel.encounter.rules.reactions import counterstrokes, first_strike, sentinels
from tiercel.encounter.rules.targeting import require_sight, squares_between
from tiercel.rulebook.records.spells import SpellCard

_MOST_AIMS = 6


@dataclass
class CardAction(Aimed):
    to: Cell | None = None

    def card(self, fight: Fight) -> SpellCard | None:
        raise NotImplementedError

    def is_hostile(self, fight: Fight) -> bool:
        """A harmful card at nobody, or at friends alone, begins no fight."""
        card, actor = self.card(fight), fight.everyone[self.fighter or ""]
        aim = Release(actor.id, targets=tuple(self.ids), to=self.to)
        touched = aim.touched(fight, card) if card else [fight.everyone[id_] for id_ in self.ids]
        return any(each.side != actor.side for each in touched or ())

    def release(self, turn: Proposal, card: SpellCard | None, checks_range: bool = True) -> Release:
        fight, actor = turn.fight, turn.actor
        options = options_for(self.options, declared_options(fight, actor))
        if options.move == "charge":
            options = evolve(options, move="fast")
        task = Release(actor.id, self.target, options, to=self.to, reason=self.reason)
        is_harmless = card.friendly if card else not self.ids
        if not is_harmless and (reason := self.why_no_harm(actor)):
            raise illegal("type", reason)
        if card is None:
            task.targets = tuple(fight.require(id_, "/action/target").id for id_ in self.ids)
            for id_ in task.targets if checks_range else ():
                if id_ in fight.active:
                    require_sight(fight.space, actor, fight.active[id_])
            return task
        task.card, task.targets = card.id, self._targets(fight, actor, card)
        if checks_range:
            touched_by(fight, actor, card, task.targets, self.to, options.distance)
        return task

    def _targets(self, fight: Fight, actor: Participant, card: SpellCard) -> tuple[str, ...]:
        if not self.ids:
            if card.range and not (self.to or card.friendly):
                raise illegal("target", msg("card_needs_target", card=card.named))
            return (actor.id,) if card.range and not self.to else ()
        named = self.named_targets(fight)
        if len(named) > card.targets:
            raise illegal("targets", msg("too_many_targets", card=card.named, limit=card.targets))
        for field, target in named:
            if not (card.range or card.area) and target.id != actor.id:
                raise illegal(field, msg("card_is_for_caster", card=card.named))
            if card.friendly and target.side != actor.side:
                detail = msg("card_is_for_allies", card=card.named, target=target.name)
                raise illegal(field, detail)
            if not card.friendly and card.range and not card.area and target.id == actor.id:
                raise illegal(field, msg("not_a_target", target=target.name))
        return tuple(target.id for _, target in named)

    def interrupts(
        self, turn: Proposal, task: Release, actor: Participant
    ) -> tuple[list[Task], list[Task]]:
        """Those before it and those after, by the foes whom it would harm."""
        fight, card = turn.fight, turn.fight.rules.spells.by_id.get(task.card or "")
        touched = (card and task.touched(fight, card)) or map(fight.active.get, task.targets)
        foes = [each for each in touched if each and each.side != actor.side]
        was_first = not (actor.attacked or turn.phase.out_of_turn)
        actor.attacked |= bool(foes)
        actor.aimed = False
        if task.options.surprise != "none":
            turn.surprised = [foe.id for foe in foes]
        answering, before = foes if was_first else [], []
        for foe in answering:
            squares = squares_between(fight, actor, foe, task.options.distance)
            before += first_strike(actor, foe, evolve(task.options, distance=squares))
        if card and card.attack and not card.area:
            before += sentinels(fight, actor, foes, card.attack == "melee")
        return before, counterstrokes(fight, actor, answering)

    def aimed_at(self, targets: Sequence[Participant]) -> Self:
        if len(targets) > 1:
            return replace(self, targets=[each.id for each in targets])
        return replace(self, target=targets[0].id if targets else None)

    def aims(self, fight: Fight, actor: Participant, card: SpellCard) -> Iterator[Self]:
        """A burst that would catch its caster is moved off its target, or not offered."""
        if self.why_no_harm(actor) and not card.friendly:
            return
        centers: set[Cell | None] = {None}
        for named in islice(aims_for(fight, actor, card), _MOST_AIMS):
            is_burst = card.range and not (card.friendly or names_each_target(fight, card))
            if not (is_burst and actor in touched_by(fight, actor, card, [named[0].id])):
                yield self.aimed_at(named)
            elif (to := center_that_spares(fight, actor, card, named[0])) not in centers:
                centers.add(to)
                yield replace(self, to=to)

    def with_aim(self, fight: Fight, offer: Words) -> Words:
        aim = self.whom(fight) if self.ids else self.to and at_cell(self.to)
        return msg("offer_aimed", offer=offer, target=aim) if aim else offer
