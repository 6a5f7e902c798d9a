"""A fight without a map. Two fighters are in melee once one has struck at the other."""

from collections.abc import Iterator, Sequence

from tiercel.combat.attack.options import Circumstances
from tiercel.encounter.space.interface import Space
from tiercel.encounter.state import Participant, Task


class GuessedSpace(Space):
    def threats_to(self, fighter: Participant) -> list[Participant]:
        id_, side, engaged = fighter.id, fighter.side, fighter.engaged
        return [
            each
            for each in self.fight.active.values()
            if (each.engaged == id_ or each.id == engaged) and each.side != side
        ]

    def helpers(self, attacker: Participant, target: Participant) -> int:
        """The attacker's allies who are fighting the target."""
        count, id_ = 0, target.id
        for each in self.fight.active.values():
            if each.engaged == id_ and each.side == attacker.side and each.id != attacker.id:
                count += each.loadout.is_able
        return count

    def targets_for(
        self, attacker: Participant, phase: Task
    ) -> Iterator[tuple[Participant, Circumstances | None]]:
        loadout = attacker.loadout
        for foe in self._likeliest_first(attacker, phase.target):
            answers = foe.id == phase.target
            distance = min(phase.options.distance, loadout.farthest) if answers else 1
            in_melee = not loadout.shoots and distance <= loadout.reach
            allies = self.helpers(attacker, foe) if in_melee else 0
            yield foe, Circumstances(distance, allies=allies) if allies or distance != 1 else None

    def _likeliest_first(self, attacker: Participant, cause: str | None) -> Iterator[Participant]:
        """Stay on the same foe, else answer one who is on you, else take the least beset."""
        engaged = self.fight.active.get(attacker.engaged or "")
        if engaged and engaged.side != attacker.side and cause is None:
            yield engaged
            yield from (foe for foe in self.fight.foes(attacker) if foe is not engaged)
            return
        near = self.threats_to(attacker)
        yield from sorted(
            self.fight.foes(attacker),
            key=lambda foe: (foe.id != cause, foe not in near, self.helpers(attacker, foe)),
        )

    def ignored(self, attacker: Participant, targets: Sequence[Participant]) -> list[Participant]:
        near = self.threats_to(attacker)
        return [] if any(target in near for target in targets) else near

    def bystander(self, shooter: Participant, target: Participant) -> Participant | None:
        return next((each for each in self.threats_to(target) if each.id != shooter.id), None)

    def note_melee(self, attacker: Participant, target: Participant) -> None:
        attacker.engaged = target.id

    def note_flight(self, mover: Participant) -> None:
        mover.engaged = None
        for other in self.fight.everyone.values():
            if other.engaged == mover.id:
                other.engaged = None
