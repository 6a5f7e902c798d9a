"""What a fight logs. Each action has its own facts, which become words only when reported."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tiercel.board.battle_map import Point
from tiercel.board.cells import Cell
from tiercel.combat.attack.summary import CHAOS, tires
from tiercel.core.message import Words, clauses, msg, sentence
from tiercel.core.value import Value
from tiercel.encounter.ground import Zone
from tiercel.encounter.models.events import EventType
from tiercel.encounter.participant import Participant


class Told(Value):
    """An event's type, its sentence and its other fields."""

    type: EventType
    text: Words
    fields: dict[str, Any]
    # Fields that a side is given although the fact is not about one of its own.
    for_players: Sequence[tuple[str, Any]] = ()

    @property
    def summary(self) -> Words:
        return sentence(self.text)


class Narrator:
    """Tells all, for the GM. A subclass holds back what a side does not know."""

    is_gm = True

    def __init__(self, everyone: Mapping[str, Participant]) -> None:
        self.everyone = everyone

    def name(self, fighter: Participant) -> Words:
        return fighter.name

    def sees(self, fighter: Participant) -> bool:
        return True

    def knows(self, fighter: Participant) -> bool:
        """Whether the numbers of the fighter's sheet may be told."""
        return True

    def sees_door(self, key: str) -> bool:
        return True

    def sees_zone(self, zone: Zone) -> bool:
        return True

    def path(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        """As much of a fighter's way as was seen."""
        return cells

    def tell(self, fact: "Fact") -> Told:
        told = fact.told(self)
        for role in ("fighter", "target"):
            if (who := getattr(fact, role, None)) and who.id and self.sees(who):
                told.fields[role] = who.id
        return told


class Fact:
    """Something that happened. Its `fighter` and `target`, if it has them, go on its event."""

    def told(self, by: Narrator) -> Told:
        raise NotImplementedError

    def is_witnessed(self, by: Narrator) -> bool:
        return True


@dataclass
class FighterFact(Fact):
    """Whoever sees the fighter learns of it."""

    fighter: Participant

    def is_witnessed(self, by: Narrator) -> bool:
        return by.sees(self.fighter)


@dataclass
class Deed(FighterFact):
    """A fact that needs no more than who, and to whom."""

    type: EventType
    # The key of its message.
    key: str
    target: Participant | None = None
    detail: str | None = None
    # For what is decided without anything to see.
    is_private: bool = False

    def told(self, by: Narrator) -> Told:
        whom = {"target": by.name(self.target)} if self.target else {}
        text = msg(self.key, fighter=by.name(self.fighter), **whom)
        return Told(self.type, text, {"detail": self.detail})

    def is_witnessed(self, by: Narrator) -> bool:
        return by.knows(self.fighter) if self.is_private else by.sees(self.fighter)


def cancelled(
    fighter: Participant, action: Literal["attack", "cast", "check", "maneuver", "move"]
) -> Deed:
    return Deed(fighter, "cancelled", f"event_cancelled_{action}", detail=action)


def point(cell: Cell) -> Point:
    return Point(x=cell[0], y=cell[1])


def afterwards(
    text: Words, name: Words, fatigue: int, chaos: bool, rerolls: Sequence[object]
) -> Words:
    """With what Bane dice and Fortune add to it."""
    rerolled = msg("note_rerolls", count=len(rerolls)) if rerolls else None
    return clauses(text, tires(name) if fatigue else None, CHAOS if chaos else None, rerolled)
