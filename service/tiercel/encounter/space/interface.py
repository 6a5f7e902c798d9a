"""All that the rest of the engine may ask about where fighters are."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence, Set

from tiercel.board.cells import Cell
from tiercel.combat.attack.options import Circumstances
from tiercel.core.warning import ResultWarning
from tiercel.encounter.actions.decision import Decision, Intent
from tiercel.encounter.facts import Fact, Witness
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.views import Destination
from tiercel.encounter.state import Participant, Question, Task
from tiercel.rulebook.records.spells import SpellCard


class Space(ABC):
    """A refusal that one of these raises points into the action."""

    # What the ground adds to the work of one decision.
    work = 0.0

    def __init__(self, fight: Fight) -> None:
        self.fight = fight

    def for_fork(self, fight: Fight) -> "Space":
        return type(self)(fight)

    # Who can strike whom.

    @abstractmethod
    def threats_to(
        self, fighter: Participant, named: Sequence[str] | None = None
    ) -> list[Participant]:
        """The foes who are near enough to punish a lapse. `named` are those that a client says."""

    @abstractmethod
    def ignored(
        self, attacker: Participant, targets: Sequence[Participant], named: Sequence[str] | None
    ) -> list[Participant]:
        """Those who are provoked by an attack on others."""

    @abstractmethod
    def can_strike(self, fighter: Participant, target: Participant) -> bool:
        """Whether an attack of opportunity could land."""

    @abstractmethod
    def circumstances(
        self,
        attacker: Participant,
        target: Participant,
        given: Circumstances,
        card: SpellCard | None,
    ) -> Circumstances:
        """The options that were given, with what is known of the ground laid under them."""

    @abstractmethod
    def targets_for(
        self, attacker: Participant, phase: Task
    ) -> Iterator[tuple[Participant, Circumstances | None]]:
        """The foes that can be attacked, likeliest first, each with the options to offer."""

    def is_worth_attacking(self, attacker: Participant, target: Participant) -> bool:
        """Whether attacking from here is a better default than coming closer."""
        return True

    @abstractmethod
    def distance(self, a: Participant, b: Participant, said: int) -> int: ...

    @abstractmethod
    def why_no_charge(self, attacker: Participant, target: Participant) -> str | None:
        """For one who has moved fast."""

    @abstractmethod
    def bystander(self, shooter: Participant, target: Participant) -> Participant | None:
        """Whom a stray shot flies at."""

    @abstractmethod
    def note_melee(self, attacker: Participant, target: Participant) -> None:
        """One has struck at the other."""

    # Cards, and Sentinels.

    @abstractmethod
    def touched_by(self, caster: Participant, card: SpellCard, task: Task) -> list[Participant]:
        """Everyone whom a card would touch."""

    @abstractmethod
    def aims_for(self, caster: Participant, card: SpellCard) -> Iterator[Sequence[Participant]]:
        """The ways to name a card's targets that are worth offering."""

    def names_each_target(self, card: SpellCard) -> bool:
        return True

    @abstractmethod
    def require_sight(self, fighter: Participant, target: Participant) -> None: ...

    @abstractmethod
    def covers(self, guard: Participant, ward: Participant) -> bool: ...

    @abstractmethod
    def may_intercept(self, guard: Participant, ward: Participant, squares: int) -> bool: ...

    @abstractmethod
    def intercept(
        self, guard: Participant, ward: Participant, squares: int, said: int
    ) -> tuple[bool, Sequence[Cell] | None]:
        """Bring the guard to the ward if the squares are enough. Gives that, and the path."""

    # Moving.

    @abstractmethod
    def find_room(
        self, newcomers: Sequence[tuple[Participant, str]], loose: Set[str]
    ) -> list[ResultWarning]:
        """Check where fighters enter, by their pointers, and spread out copies and the `loose`."""

    @abstractmethod
    def check_course(self, mover: Participant, decision: Decision, move: Task) -> None:
        """Put the way that a move asks for on its task."""

    @abstractmethod
    def provoked_by_leaving(
        self, mover: Participant, decision: Decision, move: Task
    ) -> list[Participant]:
        """Those who may strike before the move is rolled."""

    @abstractmethod
    def travel(self, mover: Participant, move: Task, squares: int) -> list[Task]:
        """What follows from a move that has been rolled."""

    @abstractmethod
    def walk(self, task: Task, mover: Participant) -> Question | None:
        """The handler of the tasks that `travel` makes."""

    @abstractmethod
    def closing_in(self, mover: Participant, distance: int | None = None) -> Decision | None:
        """The move that brings a foe into reach, or into sight at this distance."""

    @abstractmethod
    def close_phase(self, fighter: Participant) -> None:
        """One who has been fleeing may have got away."""

    def clearance(self, fighter: Participant) -> int | None:
        """The squares to the nearest foe who fights hand to hand, if distances are known."""
        return None

    def provoked_along(self, mover: Participant, move: Decision) -> list[Participant]:
        """For a move that this space offered."""
        return []

    def retreats(self, mover: Participant, walk: Task, distance: int) -> Iterator[Decision]:
        """Destinations with more room that keep a foe in sight at this distance, best first."""
        return iter(())

    def other_moves(self, mover: Participant) -> Iterator[Decision]:
        """The offers that the ground allows besides plain moves."""
        return iter(())

    def courses(self, mover: Participant, walk: Task) -> Iterator[Decision]:
        """The offers for a move that asks for its destination."""
        yield Decision("pass", mover.id)

    def destinations(
        self, mover: Participant, walk: Task
    ) -> tuple[list[Destination], list[Destination]]:
        """Where such a move can end, and the cells that it can only pass."""
        return [], []

    @abstractmethod
    def check_door(self, fighter: Participant | None, decision: Decision) -> Intent:
        """Without a fighter, it is the GM's doing."""

    # Seeing.

    @abstractmethod
    def witness(self, side: str, fact: Fact | None = None) -> Witness: ...

    def lighting(self, side: str | None = None) -> list[str] | None:
        """A letter for each cell of a map. With a side, as it sees them."""
        return None

    def doors(self, side: str | None = None) -> list[tuple[str, bool]]:
        """Whether each is open. With a side, only those that it sees."""
        return []
