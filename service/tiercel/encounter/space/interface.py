"""All that the rest of the engine may ask about where fighters are."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from tiercel.combat.attack.options import Circumstances
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Task


class Space(ABC):
    def __init__(self, fight: Fight) -> None:
        self.fight = fight

    @abstractmethod
    def threats_to(self, fighter: Participant) -> list[Participant]:
        """The foes who are near enough to punish a lapse."""

    @abstractmethod
    def targets_for(
        self, attacker: Participant, phase: Task
    ) -> Iterator[tuple[Participant, Circumstances | None]]:
        """The foes that can be attacked, likeliest first, each with the options to offer."""

    @abstractmethod
    def ignored(self, attacker: Participant, targets: Sequence[Participant]) -> list[Participant]:
        """Those who are provoked by an attack on others."""

    @abstractmethod
    def bystander(self, shooter: Participant, target: Participant) -> Participant | None:
        """Whom a stray shot flies at."""

    @abstractmethod
    def note_melee(self, attacker: Participant, target: Participant) -> None:
        """One has struck at the other."""

    @abstractmethod
    def note_flight(self, mover: Participant) -> None:
        """The mover has fled, moved fast or run."""
