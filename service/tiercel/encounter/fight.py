"""A fight during one step: its state and its agenda, with the rules, the space and the dice."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence, Set
from copy import copy
from dataclasses import dataclass, field
from typing import ClassVar

from tiercel.board.cells import Cell
from tiercel.character.fighter import Health, Vitals
from tiercel.combat.loadout import Loadout
from tiercel.combat.roster import Roster
from tiercel.core.message import Words, msg
from tiercel.core.model import Id, Text
from tiercel.core.names import nearest
from tiercel.core.refusal import refuse
from tiercel.core.value import Value, evolve
from tiercel.core.warning import ResultWarning
from tiercel.dice.roller import Roller
from tiercel.encounter.facts import Deed, Fact, Narrator
from tiercel.encounter.fields import Stored
from tiercel.encounter.participant import Participant
from tiercel.encounter.space.space import Space
from tiercel.encounter.state import FightState, Question
from tiercel.encounter.watch import Watch


@dataclass(eq=False)
class Task(Stored):
    """Something still to be asked or done. Its fields are stored under its `kind`."""

    KINDS: ClassVar[dict[str, type["Task"]]] = {}
    kind: ClassVar[str]

    fighter: Id
    target: Id | None = None
    # The key of why the service chose this. Format 2 held the sentence.
    reason: Text | None = field(default=None, kw_only=True)

    def __init_subclass__(cls, kind: str | None = None) -> None:
        if kind:
            cls.kind, Task.KINDS[kind] = kind, cls

    @property
    def is_secret(self) -> bool:
        """Whether only the GM knows of it."""
        return False

    def run(self, fight: "Fight", fighter: Participant) -> Question | None:
        """Do it and `finish`, or ask. One that asks or pauses has changed nothing."""
        raise NotImplementedError

    def forecast(self, fight: "Fight", dice: Roller) -> Hashable:
        """Roll as `run` does, but change nothing. Gives what `sequel` must know of the dice."""
        return None

    def cells(self, fight: "Fight") -> Sequence[Cell]:
        """Those that it goes through or fills, for a preview."""
        return ()

    def sequel(self, fight: "Fight", outcome: Hashable) -> list["Task"]:
        """The rolls that follow from an outcome."""
        return []


class Logged(Value):
    fact: Fact
    reason: str | None
    # For each side whose players are sent a view, what it could see at that moment.
    narrators: dict[str, Narrator] | None


class Fight:
    def __init__(
        self,
        state: FightState,
        agenda: list[Task],
        roster: Roster,
        space: Space | None,
        dice: Roller,
    ) -> None:
        self.state = state
        # What is under way, next first.
        self.agenda = agenda
        self.roster = roster
        self.rules = roster.rules
        self.cited = roster.cited
        self.dice = dice
        self.everyone = state.fighters
        self.log: list[Logged] = []
        self.warnings: list[ResultWarning] = []
        # Set if players are sent views of this step.
        self.witness: Callable[[Fact], dict[str, Narrator]] | None = None
        # Whose turn or opportunity the step's own dice came with, and whether they answer a pause.
        self.dice_owner: str | None = None
        self.answers_pause = False
        # Set by a `roll` action: the dice that were asked for may come from the seed.
        self.may_use_seed = False
        self.auto_work = 0.0
        # Set while a policy plays. It answers in the middle of a roll, and gives whether it did.
        self.decide: Callable[[Question], bool] | None = None
        # Where in the request each fighter entered, for those who entered in this step.
        self.pointers: dict[str, str] = {}
        # Whether anything may have to be noticed, or feared, before the next action.
        self.is_restless = True
        self.watch = Watch(state)
        self.lay_out(space)
        self.note_jokers()

    def lay_out(self, space: Space | None) -> None:
        self.space = space
        if space:
            self.cited |= {"map-steps", "distance", "threat", *space.board.rulings_of_sight}
        self.take_stock()

    def fork(self, dice: Roller) -> "Fight":
        """The same fight, to be played on without touching this one."""
        state, agenda = self.state.copy(), [copy(task) for task in self.agenda]
        other = Fight(state, agenda, self.roster, self.space and self.space.over(state), dice)
        other.watch = self.watch.over(state)
        return other

    def look(self) -> None:
        """Let each side take note of what it sees now."""
        if self.space:
            self.watch.look(self.space)

    def seen_by(self, side: str) -> Set[str]:
        """The ids of the foes whom the side perceives now."""
        return self.watch.look(self.space).get(side) or frozenset()

    def is_known_to(self, side: str, fighter: Participant) -> bool:
        return fighter.side == side or self.state.is_partial or fighter.id in self.seen_by(side)

    def space_known_to(self, side: str) -> Space | None:
        if self.space is None or self.state.is_partial:
            return self.space
        seen = self.seen_by(side)
        fighters = [each for each in self.active.values() if each.side == side or each.id in seen]
        prisoners = [each for each in self.space.prisoners if each.side == side or each.id in seen]
        return self.space.as_known(self.state.known_by(side), fighters, prisoners)

    def take_stock(self) -> None:
        """Call when anyone has joined, left, fled, surrendered or died."""
        # Those who are still in the fight, and those of them who protect others, or could.
        self.active = {
            id_: each
            for id_, each in self.everyone.items()
            if each.health != "dead" and not (each.fled or each.surrendered)
        }
        self.guards = [each for each in self.active.values() if each.loadout.guards or each.ward]
        self.has_surprise = any(e.surprising or e.surprise != "none" for e in self.active.values())
        self.sides = {each.side for each in self.active.values()}
        is_decided = len(self.sides) < 2 - self.state.is_scene and not self.state.is_partial
        self.is_over, self.is_restless = self.state.ended or is_decided, True
        if self.space:
            self.space.fighters = self.active.values()
            self.space.prisoners = [
                each
                for each in self.everyone.values()
                if each.surrendered and each.health != "dead"
            ]

    def note_jokers(self) -> None:
        self.jokers = {dealt.id for dealt in self.state.order if dealt.joker}

    def end(self) -> None:
        self.state.ended = self.is_over = True

    def give_names(self) -> None:
        """Call when anyone has joined or left. Namesakes are told apart by their ids."""
        names = {id_: each.loadout.who.name or id_ for id_, each in self.everyone.items()}
        uses = Counter(names.values())
        for id_, name in names.items():
            self.everyone[id_].name = self.everyone[id_].called(has_namesake=uses[name] > 1)

    @property
    def winner(self) -> str | None:
        return next(iter(self.sides)) if len(self.sides) == 1 else None

    def require(self, id_: str, pointer: str) -> Participant:
        if id_ not in self.everyone:
            detail = msg("no_such_fighter", text=id_)
            raise refuse(pointer, "unknown_id", detail, nearest(id_, list(self.everyone)))
        return self.everyone[id_]

    def foes(self, fighter: Participant) -> list[Participant]:
        side = fighter.side
        return [each for each in self.active.values() if each.side != side]

    def known_foes(self, fighter: Participant) -> list[Participant]:
        """Those whom the fighter's side perceives."""
        side = fighter.side
        if self.space:
            seen = self.seen_by(side)
            return [each for each in self.active.values() if each.id in seen]
        return [e for e in self.active.values() if e.side != side and not (e.hidden or e.lurking)]

    def allies(self, fighter: Participant) -> list[Participant]:
        side, id_ = fighter.side, fighter.id
        return [each for each in self.active.values() if each.side == side and each.id != id_]

    def refresh(self, fighter: Participant, pointer: str = "") -> None:
        """Bring what is derived up to date. It changes nothing else, so it may be given a copy."""
        fighter.loadout = loadout_of(self.roster, fighter, pointer)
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
        """Call when the fighter's wounds, conditions or effects have changed."""
        self.is_restless |= fighter.health == "critical" or not fighter.loadout.is_able
        if fighter.mount and fighter.loadout.who.status.prone:
            fighter.mount = None
        if fighter.health == "dead" and fighter.id in self.active:
            self.tell(Deed(fighter, "death", "event_death"))
            self.take_stock()
        elif fighter.loadout.guards:
            self.take_stock()

    def hold_on_to(self, fighter: Participant, health: Health) -> None:
        """Call when the point of death may have moved. Nobody dies or rises by that."""
        dead_at, wounds = fighter.loadout.track.dead_at, fighter.vitals.wounds
        if (health == "dead") != (wounds >= dead_at):
            fighter.vitals = evolve(fighter.vitals, wounds=dead_at - (health != "dead"))
            self.refresh(fighter)

    def make_noise(self, at: Participant) -> None:
        if (state := self.state).is_scene:
            state.noises = tuple(dict.fromkeys((*state.noises, at.position or (0, 0))))
            state.is_quiet, state.quiet_rounds = False, 0

    def finish(self, *next_tasks: Task) -> None:
        """Replace the current task with what follows from it."""
        self.agenda[:1] = next_tasks

    def tell(self, fact: Fact, reason: str | None = None) -> None:
        if self.space:
            self.watch.look(self.space)
        self.log.append(Logged(fact, reason, self.witness(fact) if self.witness else None))

    def warn(self, code: str, pointer: str | None, detail: Words) -> None:
        self.warnings.append(ResultWarning(code=code, pointer=pointer, detail=detail))


def loadout_of(roster: Roster, fighter: Participant, pointer: str = "") -> Loadout:
    who, manner = roster.profile(fighter.sheet), (fighter.weapon, fighter.stance, fighter.tactics)
    who = roster.bearing_light(who) if fighter.light else who
    return roster.loadout(who, *manner, fighter.effects, fighter.vitals, pointer)
