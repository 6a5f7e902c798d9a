"""`check` with an item: lay it as a trap, on one's own cell or the next."""

from collections.abc import Iterator
from dataclasses import dataclass

from tiercel.board.cells import Cell
from tiercel.core.message import Words, msg, one_of
from tiercel.core.model import Id
from tiercel.encounter.actions.check import Attempt, MakeCheck
from tiercel.encounter.fields import Square
from tiercel.encounter.fight import Fight
from tiercel.encounter.ground import MOST_TRAPS_LAID, Trap
from tiercel.encounter.models.actions import Action
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.checks import skill_named
from tiercel.encounter.rules.illegal import NO_MAP, illegal
from tiercel.encounter.rules.supplies import find_item, has_at_hand, lines_of, use_one
from tiercel.encounter.rules.traps import known_traps, learn_of
from tiercel.encounter.space.space import cell_of, is_beside
from tiercel.encounter.state import Question


@dataclass(eq=False)
class Rigging(Attempt, kind="set_trap"):
    """A failure loses only the time."""

    item: Id | None = None
    cell: Square = (0, 0)

    def conclude(self, fight: Fight, fighter: Participant, success: bool) -> None:
        state, item = fight.state, fight.rules.items.get(self.item or "")
        if success and item and item.card:
            use_one(fighter, lines_of(fighter.loadout.who, item.id))
            # Its key tells nothing of how many others there are.
            key = f"{fighter.id[:80]}@{self.cell[0]},{self.cell[1]}"
            trap = Trap(key, self.cell, item.card, is_set=True)
            state.traps = (*(each for each in state.traps if each.key != key), trap)
            learn_of(fight, fighter, trap, "set")


@dataclass
class SetTrap(MakeCheck):
    item: str | None = None
    to: Cell | None = None

    @classmethod
    def fits(cls, action: Action) -> bool:
        return action.item is not None or action.to is not None

    def attempt_of(self, fight: Fight, actor: Participant) -> Attempt:
        settings, cell = fight.rules.settings, self.to or cell_of(actor)
        skill, named = settings.trap_skill, fight.rules.traits.get(self.skill or "")
        if self.target or (self.skill and not (named and named.id == skill)):
            raise illegal(
                "skill", msg("setting_needs_trap_skill", skill=skill_named(skill, fight.rules))
            )
        if fight.space is None:
            raise illegal("item", NO_MAP)
        item = find_item(actor.loadout.who, self.item, "/action/item") if self.item else None
        if not (item and item.card and item.id in settings.trap_items):
            kinds = one_of(fight.rules.items.by_id[id_].named for id_ in settings.trap_items)
            raise illegal("item", msg("trap_needs_its_item", names=kinds))
        if not has_at_hand(actor, [item.id]):
            raise illegal("item", msg("lacks_item", fighter=actor.name, item=item.named))
        if not (fight.space.board.can_stand(cell) and is_beside(fight.space, actor, cell)):
            raise illegal("to", msg("trap_too_far", fighter=actor.name))
        is_taken = any(each.cell == cell for each in known_traps(fight.state, actor.side))
        if is_taken or sum(each.is_set for each in fight.state.traps) >= MOST_TRAPS_LAID:
            raise illegal("to", msg("too_many_traps"))
        return Rigging(**vars(self.plain_attempt(fight, actor, skill)), item=item.id, cell=cell)

    @classmethod
    def choices(cls, fight: Fight, actor: Participant) -> Iterator["SetTrap"]:
        settings = fight.rules.settings
        for id_ in settings.trap_items if fight.space else ():
            offer = cls(actor.id, skill=settings.trap_skill, item=id_)
            if has_at_hand(actor, [id_]) and offer.is_legal(fight):
                yield offer

    def label(self, fight: Fight, question: Question) -> Words:
        return msg("offer_set_trap", item=fight.rules.items.by_id[self.item or ""].named)
