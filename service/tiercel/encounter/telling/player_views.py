"""A step as one side saw it. Nothing is copied from the GM's view that is not listed here."""

from collections.abc import Iterator

from tiercel.encounter import facts
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.events import PlayerEvent
from tiercel.encounter.models.views import DoorState, FighterView, PlayerView, SeenFighter, SideView
from tiercel.encounter.state import Participant
from tiercel.encounter.telling.narration import Narrator

_IN_PLAIN_SIGHT = ("id", "side", "health", "weapon", "position", "size", "fled", "mount", "light")
_ONES_OWN = ("state", "fortune", "stance", "phases_left", "supplies", "spells", "effects")
_OF_AN_EVENT = (
    *("detail", "fighter", "target", "round", "order", "weapon", "item", "spell", "path"),
    *("condition", "effect", "phases", "door", "side"),
)
# What a foe decides, or the GM does to a foe, without anything to see.
_PRIVATE_DEEDS = ("declined", "spent_fortune", "waited_in_vain", "delayed")


class SideNarrator(Narrator):
    def __init__(self, fight: Fight, side: str, witness: facts.Witness) -> None:
        super().__init__(fight)
        self._side = side
        self._seen = witness.fighters

    def sees(self, fighter: Participant) -> bool:
        return fighter.id in self._seen

    def knows(self, fighter: Participant) -> bool:
        return fighter.side == self._side

    def name(self, fighter: Participant) -> str:
        """An id is added only for a namesake in view, or it would betray one who is not."""
        if not self.sees(fighter):
            return "someone unseen"
        name = fighter.loadout.who.name
        others = (each for each in self.fight.everyone.values() if each.id != fighter.id)
        is_shared = any(
            self.sees(each) and (each.loadout.who.name or each.id) == name for each in others
        )
        return f"{name} ({fighter.id})" if is_shared else name or fighter.id


def player_view(
    fight: Fight, side: str, fighters: list[FighterView], with_lighting: bool = False
) -> PlayerView:
    narrator, state = SideNarrator(fight, side, fight.space.witness(side)), fight.state
    asked = fight.everyone[state.question.fighter] if state.question else None
    view = SideView(
        round=state.round,
        order=narrator.round(
            facts.RoundBegan(state.round, [d for d in state.order if d.id in fight.everyone])
        ).fields["order"],
        fighters=[
            _seen(narrator, fight.everyone[each.id], each)
            for each in fighters
            if narrator.sees(fight.everyone[each.id])
        ],
        doors=[DoorState(key=key, open=is_open) for key, is_open in fight.space.doors(side)],
        deciding=asked.id if asked and narrator.sees(asked) else None,
        lighting=fight.space.lighting(side) if with_lighting else None,
    )
    return PlayerView(side=side, view=view, events=list(_events(fight, side)))


def _seen(narrator: SideNarrator, fighter: Participant, view: FighterView) -> SeenFighter:
    shown = _IN_PLAIN_SIGHT + (_ONES_OWN if narrator.knows(fighter) else ())
    return SeenFighter(
        name=narrator.name(fighter),
        conditions=[id_ for id_, _ in fighter.vitals.conditions],
        **{field: getattr(view, field) for field in shown},
    )


def _events(fight: Fight, side: str) -> Iterator[PlayerEvent]:
    for fact, _, witnesses in fight.log:
        witness = (witnesses or {})[side]
        if isinstance(fact, facts.Moved | facts.Intercepted) and fact.path:
            fact = fact._replace(path=witness.cells)
            if witness.cells:
                witness = witness._replace(fighters=witness.fighters | {fact.fighter.id})
        narrator = SideNarrator(fight, side, witness)
        if _is_witnessed(narrator, fact, witness):
            yield _event(narrator, fact)


def _is_witnessed(narrator: SideNarrator, fact: facts.Fact, witness: facts.Witness) -> bool:
    if isinstance(fact, facts.RoundBegan | facts.Ended | facts.MapSet):
        return True
    if isinstance(fact, facts.DoorMoved):
        return witness.door
    if isinstance(fact, facts.Attacked):
        return narrator.sees(fact.fighter) or narrator.sees(fact.target)
    is_private = isinstance(fact, facts.StateSet) or (
        isinstance(fact, facts.Deed) and fact.kind in _PRIVATE_DEEDS
    )
    return narrator.knows(fact.fighter) if is_private else narrator.sees(fact.fighter)


def _event(narrator: SideNarrator, fact: facts.Fact) -> PlayerEvent:
    told = narrator.tell(fact)
    fields = {name: told.fields.get(name) for name in _OF_AN_EVENT}
    summary = told.summary
    if isinstance(fact, facts.Attacked):
        attack = told.fields["attack"]
        fields |= {"outcome": attack.outcome, "injury": attack.injury}
        if not narrator.sees(fact.fighter):
            fields["weapon"] = None
        if not narrator.sees(fact.target):
            summary = f"{narrator.name(fact.fighter)} attacks someone unseen."
            fields |= {"outcome": None, "injury": None, "condition": None}
    elif isinstance(fact, facts.Checked):
        fields |= {"skill": fact.plan.rolled.id, "success": fact.outcome.success}
    if summary.startswith("someone unseen"):
        summary = "S" + summary[1:]
    return PlayerEvent(type=told.type, summary=summary, **fields)
