"""A fight during one step: its state, with the rules, the space and the dice that it runs on."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tiercel.character.fighter import Vitals
from tiercel.combat.attack.options import Circumstances, Surprise
from tiercel.combat.attack.plan import AttackPlan
from tiercel.core.explained import Part
from tiercel.core.names import nearest
from tiercel.core.refusal import quoted, refuse
from tiercel.core.warning import ResultWarning
from tiercel.dice.roller import Roller
from tiercel.encounter.facts import Deed, Fact, Logged
from tiercel.encounter.roster import Roster
from tiercel.encounter.state import FightState, Participant, Task
from tiercel.rulebook.records.spells import SpellCard

if TYPE_CHECKING:
    from tiercel.encounter.space.interface import Space

_DEGREES = ("none", "partial", "moving", "unmoving")


class Fight:
    def __init__(
        self, state: FightState, roster: Roster, space: Callable[["Fight"], "Space"], dice: Roller
    ) -> None:
        self.state = state
        self.roster = roster
        self.rules = roster.rules
        self.cited = roster.cited
        self.dice = dice
        self.everyone = state.participants
        self.agenda = state.agenda
        self.log: list[Logged] = []
        self.warnings: list[ResultWarning] = []
        # The sides whose players are sent a view of this step.
        self.watchers: Sequence[str] = ()
        # Whose turn or opportunity the step's own dice came with, and whether they answer a pause.
        self.dice_owner: str | None = None
        self.answers_pause = False
        # Set by a `roll` action: the dice that were asked for may come from the seed.
        self.may_use_seed = False
        # Those who are still in the fight, and their sides.
        self.active: dict[str, Participant] = {}
        self.sides: set[str] = set()
        # Those of them who protect others, or could.
        self.guards: list[Participant] = []
        self.is_over = False
        self.jokers: set[str] = set()
        self.auto_work = 0.0
        # Where in the request each fighter entered, for those who entered in this step.
        self.pointers: dict[str, str] = {}
        self.take_stock()
        self.note_jokers()
        self.space = space(self)

    def fork(self, dice: Roller) -> "Fight":
        """The same fight, to be played on without touching this one."""
        return Fight(self.state.copy(), self.roster, self.space.for_fork, dice)

    def take_stock(self) -> None:
        """Call when anyone has joined, left, fled or died."""
        self.active = {
            id_: each
            for id_, each in self.everyone.items()
            if each.health != "dead" and not each.fled
        }
        self.sides = {each.side for each in self.active.values()}
        self.guards = [each for each in self.active.values() if each.loadout.guards or each.ward]
        self.is_over = self.state.ended or len(self.sides) < 2

    def note_jokers(self) -> None:
        self.jokers = {dealt.id for dealt in self.state.order if dealt.joker}

    def end(self) -> None:
        self.state.ended = self.is_over = True

    def give_names(self) -> None:
        """Call when anyone has joined or left. Namesakes are told apart by their ids."""
        names = {id_: each.loadout.who.name or id_ for id_, each in self.everyone.items()}
        uses = Counter(names.values())
        for id_, name in names.items():
            self.everyone[id_].name = name if uses[name] == 1 else f"{name} ({id_})"

    @property
    def winner(self) -> str | None:
        return next(iter(self.sides)) if len(self.sides) == 1 else None

    def require(self, id_: str, pointer: str) -> Participant:
        if id_ not in self.everyone:
            detail = f"There is no fighter {quoted(id_)} in this encounter."
            raise refuse(pointer, "unknown_id", detail, nearest(id_, list(self.everyone)))
        return self.everyone[id_]

    def foes(self, fighter: Participant) -> list[Participant]:
        side = fighter.side
        return [each for each in self.active.values() if each.side != side]

    def allies(self, fighter: Participant) -> list[Participant]:
        side, id_ = fighter.side, fighter.id
        return [each for each in self.active.values() if each.side == side and each.id != id_]

    def protectors(self, ward: Participant) -> list[Participant]:
        return [
            each
            for each in self.guards
            if each.ward == ward.id and each.loadout.is_able and self.space.covers(each, ward)
        ]

    def surprise(self, attacker: Participant, target: Participant) -> Surprise:
        if not attacker.surprising or self.state.round > 1 or target.surprising or target.acted:
            return "none"
        return max("partial", attacker.surprise, target.surprise, key=_DEGREES.index)

    def has_joker(self, fighter: Participant) -> bool:
        return fighter.id in self.jokers

    def plan(
        self,
        attacker: Participant,
        target: Participant,
        given: Circumstances,
        card: SpellCard | None = None,
    ) -> AttackPlan:
        """An attack with all that the fight knows of it, or a Refusal of one that is impossible."""
        if not given.auto_hit:
            if attacker.surprising and given.surprise == "none":
                given = given._replace(surprise=self.surprise(attacker, target))
            if attacker.mount and not card:
                given = given._replace(mounted=True)
            given = self.space.circumstances(attacker, target, given, card)
        protection: tuple[Part, ...] = ()
        for protector in self.protectors(target) if self.guards else ():
            protection = max(protection, protector.loadout.protection, key=_sum_of)
        return self.roster.plan(attacker, target, given, protection, card)

    def refresh(self, fighter: Participant, pointer: str = "") -> None:
        """Bring what is derived up to date. It changes nothing else, so it may be given a copy."""
        fighter.loadout = self.roster.loadout(
            self.roster.profile(fighter.sheet),
            fighter.weapon,
            fighter.stance,
            fighter.tactics,
            fighter.effects,
            fighter.vitals,
            pointer,
        )
        wounds = fighter.vitals.wounds
        fighter.health = fighter.loadout.track.health(wounds) if wounds else "unhurt"

    def set_vitals(self, fighter: Participant, vitals: Vitals) -> None:
        before, fighter.vitals = fighter.vitals, vitals
        if vitals.conditions != before.conditions:
            self.refresh(fighter)
        elif vitals.wounds != before.wounds:
            fighter.health = fighter.loadout.track.health(vitals.wounds)
        else:
            return
        self.note_change(fighter)

    def note_change(self, fighter: Participant) -> None:
        """Call when the fighter's wounds or effects have changed."""
        if fighter.health == "dead" and fighter.id in self.active:
            self.tell(Deed("died", fighter))
            self.take_stock()
        elif fighter.loadout.guards:
            self.take_stock()

    def get_away(self, fighter: Participant) -> None:
        self.cited.add("flight")
        self.tell(Deed("fled", fighter))
        fighter.fled, fighter.position, fighter.ward = True, None, None
        self.take_stock()

    def finish(self, *next_tasks: Task) -> None:
        """Replace the current task with what follows from it."""
        self.agenda[:1] = next_tasks

    def tell(self, fact: Fact, reason: str | None = None) -> None:
        sides = self.watchers
        witnesses = {side: self.space.witness(side, fact) for side in sides} if sides else None
        self.log.append(Logged(fact, reason, witnesses))

    def warn(self, code: str, pointer: str | None, detail: str) -> None:
        self.warnings.append(ResultWarning(code=code, pointer=pointer, detail=detail))


def _sum_of(parts: tuple[Part, ...]) -> int:
    return sum([part.amount for part in parts])
