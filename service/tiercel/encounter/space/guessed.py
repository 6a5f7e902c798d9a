"""A fight without a map. Two fighters are in melee once one has struck at the other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set

from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances, placed
from tiercel.combat.phases import PHASES_PER_ROUND
from tiercel.core.warning import ResultWarning
from tiercel.encounter.actions.decision import Decision, Intent, illegal
from tiercel.encounter.facts import Fact, Witness
from tiercel.encounter.space.interface import Space
from tiercel.encounter.state import Participant, Task
from tiercel.rulebook.records.spells import SpellCard

_NO_MAP = "This encounter has no map."


class GuessedSpace(Space):
    def threats_to(
        self, fighter: Participant, named: Sequence[str] | None = None
    ) -> list[Participant]:
        if named is not None:
            return [self.fight.everyone[id_] for id_ in named]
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

    def ignored(
        self, attacker: Participant, targets: Sequence[Participant], named: Sequence[str] | None
    ) -> list[Participant]:
        if named is None and attacker.engaged == targets[0].id and targets[0].side != attacker.side:
            return []
        near = self.threats_to(attacker, named)
        if named is not None:
            return [foe for foe in near if foe not in targets]
        return [] if any(target in near for target in targets) else near

    def can_strike(self, fighter: Participant, target: Participant) -> bool:
        return fighter.loadout.threatens

    def circumstances(
        self,
        attacker: Participant,
        target: Participant,
        given: Circumstances,
        card: SpellCard | None,
    ) -> Circumstances:
        if card and not card.attack:
            return given
        loadout = attacker.loadout
        if (
            card.attack == "melee"
            if card
            else not loadout.shoots and given.distance <= loadout.reach
        ):
            allies = given.allies or self.helpers(attacker, target)
            return given if allies == given.allies else placed(given, given.distance, allies)
        if given.into_melee == "none" and not (card and card.area) and self.threats_to(target):
            return given._replace(into_melee="clear")
        return given

    def targets_for(
        self, attacker: Participant, phase: Task
    ) -> Iterator[tuple[Participant, Circumstances | None]]:
        loadout = attacker.loadout
        for foe in self._likeliest_first(attacker, phase.target):
            answers = foe.id == phase.target
            distance = min(phase.options.distance, loadout.farthest) if answers else 1
            in_melee = not loadout.shoots and distance <= loadout.reach
            allies = self.helpers(attacker, foe) if in_melee else 0
            yield foe, placed(PLAIN_ATTACK, distance, allies) if allies or distance != 1 else None

    def _likeliest_first(self, attacker: Participant, cause: str | None) -> Iterator[Participant]:
        """Stay on the same foe, else answer one who is on you, else take the least beset."""
        engaged = self.fight.active.get(attacker.engaged or "")
        if engaged and engaged.side != attacker.side and cause is None:
            yield engaged
            yield from (foe for foe in self.fight.foes(attacker) if foe is not engaged)
            return
        near, beset = self.threats_to(attacker), defaultdict[str | None, int](int)
        for ally in self.fight.allies(attacker):
            beset[ally.engaged] += ally.loadout.is_able
        foes = self.fight.foes(attacker)
        yield from sorted(foes, key=lambda foe: (foe.id != cause, foe not in near, beset[foe.id]))

    def distance(self, a: Participant, b: Participant, said: int) -> int:
        return said

    def why_no_charge(self, attacker: Participant, target: Participant) -> None:
        return None

    def bystander(self, shooter: Participant, target: Participant) -> Participant | None:
        return next((each for each in self.threats_to(target) if each.id != shooter.id), None)

    def note_melee(self, attacker: Participant, target: Participant) -> None:
        attacker.engaged = target.id
        target.fleeing_phases = 0

    def touched_by(self, caster: Participant, card: SpellCard, task: Task) -> list[Participant]:
        active = self.fight.active
        named = [active[id_] for id_ in task.targets if id_ in active]
        if task.to:
            raise illegal("to", f"{_NO_MAP} Name the targets.")
        if card.range and task.options.distance > card.range:
            detail = f"{card.name} carries {card.range} squares, not {task.options.distance}."
            raise illegal("options/distance", detail)
        if card.range or task.targets:
            return named
        if card.area is None:
            return [active[caster.id]]
        around = (
            [active[caster.id], *self.fight.allies(caster)]
            if card.friendly
            else self.threats_to(caster)
        )
        return around[: card.targets]

    def aims_for(self, caster: Participant, card: SpellCard) -> Iterator[Sequence[Participant]]:
        if not card.range and (card.friendly or card.area is None):
            yield ()
            return
        own = [self.fight.active[caster.id], *self.fight.allies(caster)]
        fitting = own if card.friendly else list(self._likeliest_first(caster, None))
        if min(card.targets, len(fitting)) > 1:
            yield fitting[: card.targets]
        yield from ([each] for each in fitting)

    def require_sight(self, fighter: Participant, target: Participant) -> None:
        return None

    def covers(self, guard: Participant, ward: Participant) -> bool:
        return True

    def may_intercept(self, guard: Participant, ward: Participant, squares: int) -> bool:
        return True

    def intercept(
        self, guard: Participant, ward: Participant, squares: int, said: int
    ) -> tuple[bool, None]:
        return squares >= said - 1, None

    def find_room(
        self, newcomers: Sequence[tuple[Participant, str]], loose: Set[str]
    ) -> list[ResultWarning]:
        detail = f"{_NO_MAP} A position counts only once it has one."
        pointers = dict.fromkeys(pointer for each, pointer in newcomers if each.position)
        return [
            ResultWarning(code="no_map", pointer=f"{at}/position", detail=detail) for at in pointers
        ]

    def check_course(self, mover: Participant, decision: Decision, move: Task) -> None:
        for field, value in (
            ("to", decision.to),
            ("path", decision.path),
            ("openDoors", decision.open_doors),
        ):
            if value:
                raise illegal(field, _NO_MAP)

    def provoked_by_leaving(
        self, mover: Participant, decision: Decision, move: Task
    ) -> list[Participant]:
        if (
            move.fleeing
            or move.gait != "combat"
            or (decision.provokes and "draw" not in move.spend)
        ):
            return self.threats_to(mover, decision.provokes)
        return []

    def travel(self, mover: Participant, move: Task, squares: int) -> list[Task]:
        if move.fleeing or move.gait != "combat":
            mover.engaged = None
            for other in self.fight.everyone.values():
                if other.engaged == mover.id:
                    other.engaged = None
        return []

    def walk(self, task: Task, mover: Participant) -> None:
        self.fight.finish()

    def closing_in(self, mover: Participant, distance: int | None = None) -> None:
        return None

    def close_phase(self, fighter: Participant) -> None:
        fight = self.fight
        is_away = fight.state.strict and fighter.flees and not self.threats_to(fighter)
        fighter.fleeing_phases = fighter.fleeing_phases + 1 if is_away else 0
        if fighter.fleeing_phases >= fight.rules.settings.flight_rounds * PHASES_PER_ROUND:
            fight.get_away(fighter)

    def check_door(self, fighter: Participant | None, decision: Decision) -> Intent:
        raise illegal("type", _NO_MAP)

    def witness(self, side: str, fact: Fact | None = None) -> Witness:
        return Witness(frozenset(self.fight.everyone))
