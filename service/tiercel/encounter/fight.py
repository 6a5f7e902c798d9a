"""A fight during one step: the saved state, with its fighters read against the rules."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Any

from tiercel.character.fighter import Vitals
from tiercel.combat.attack.options import AttackOptions
from tiercel.combat.attack.plan import AttackPlan, plan_attack
from tiercel.combat.attack.report import sentence
from tiercel.combat.combatant import Combatant, load_combatant
from tiercel.core.explained import Part
from tiercel.core.names import nearest
from tiercel.core.refusal import quoted, refuse
from tiercel.dice.roller import Roller
from tiercel.encounter.models import Entrant, Event, EventType
from tiercel.encounter.saved import Question, SavedEncounter, Seat, Task
from tiercel.rulebook.ruleset import Ruleset

_MOST_PLANS = 2000


class Pause(Exception):
    """Raised by a task that needs an answer. It must not have changed the fight."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Cast:
    """The fighters of an encounter, read once. A simulation plays many fights with one cast."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.cited = {"round-order"}
        self.fighters: dict[str, Combatant] = {}
        self.plans: dict[Hashable, AttackPlan] = {}

    def add(self, entrant: Entrant, pointer: str) -> Combatant:
        fighter = load_combatant(entrant, self.rules, self.cited, pointer, entrant.id)
        self.fighters[entrant.id] = fighter
        self.plans.clear()
        return fighter


class Fight:
    """`fighters` holds each one's current state, stance and weapon until `save` writes it back."""

    def __init__(
        self, saved: SavedEncounter, cast: Cast, roller: Roller, quiet: bool = False
    ) -> None:
        self.saved = saved
        self.cast = cast
        self.roller = roller
        self.quiet = quiet
        self.agenda = saved.agenda
        self.seats = {seat.fighter.id: seat for seat in saved.seats}
        self.fighters = dict(cast.fighters)
        self.events: list[Event] = []
        # Set by a `roll` action: the dice that were asked for may come from the seed.
        self.may_use_seed = False
        self.living: dict[str, Seat] = {}
        self.take_stock()

    def take_stock(self) -> None:
        """Call when anyone has joined or left, or may have died other than by `set_vitals`."""
        self.living = {i: s for i, s in self.seats.items() if self.fighters[i].health != "dead"}
        names = {i: seat.fighter.character.name or i for i, seat in self.seats.items()}
        uses = Counter(names.values())
        for id_, name in names.items():
            unique = name if uses[name] == 1 else f"{name} ({id_})"
            self.fighters[id_] = self.fighters[id_]._replace(name=unique)
        self.sides = {seat.fighter.side for seat in self.living.values()}

    @property
    def is_over(self) -> bool:
        return self.saved.ended or len(self.sides) < 2

    @property
    def winner(self) -> str | None:
        return next(iter(self.sides)) if len(self.sides) == 1 else None

    def name(self, id_: str) -> str:
        return self.fighters[id_].name

    def require(self, id_: str, pointer: str) -> str:
        if id_ not in self.seats:
            detail = f"There is no fighter {quoted(id_)} in this encounter."
            raise refuse(pointer, "unknown_id", detail, nearest(id_, list(self.seats)))
        return id_

    def is_able(self, id_: str | None) -> bool:
        return id_ in self.living and not self.fighters[id_].who.status.down

    def foes(self, id_: str) -> list[str]:
        side = self.seats[id_].fighter.side
        return [other for other, seat in self.living.items() if seat.fighter.side != side]

    def allies(self, id_: str) -> list[str]:
        side = self.seats[id_].fighter.side
        return [i for i, seat in self.living.items() if seat.fighter.side == side and i != id_]

    def in_melee_with(self, id_: str) -> list[str]:
        engaged = self.seats[id_].engaged
        return [foe for foe in self.foes(id_) if foe == engaged or self.seats[foe].engaged == id_]

    def helpers(self, id_: str, target: str) -> int:
        """A fighter's allies who are fighting the target."""
        side = self.seats[id_].fighter.side
        return sum(
            seat.engaged == target and seat.fighter.side == side and i != id_ and self.is_able(i)
            for i, seat in self.living.items()
        )

    def protectors(self, ward: str) -> Iterator[str]:
        return (i for i, seat in self.living.items() if seat.ward == ward and self.is_able(i))

    def has_joker(self, id_: str) -> bool:
        return any(entry.joker and entry.id == id_ for entry in self.saved.order)

    def plan(
        self, attacker: Combatant, target: str, defender: Combatant, options: AttackOptions
    ) -> AttackPlan:
        protection: list[Part] = []
        for protector in self.protectors(target):
            offered = self.fighters[protector].parts(
                "ally_defense", self.fighters[protector].facts()
            )
            protection = max(protection, offered, key=lambda ps: sum(p.amount for p in ps))
        key = (_identity(attacker), _identity(defender), options, *protection)
        plans = self.cast.plans
        if (plan := plans.get(key)) is None:
            if len(plans) >= _MOST_PLANS:
                plans.clear()
            plan = plans[key] = plan_attack(attacker, defender, options, protection)
        return plan

    def set_vitals(self, id_: str, vitals: Vitals) -> None:
        before = self.fighters[id_]
        if vitals != before.vitals:
            self.fighters[id_] = after = before.with_vitals(vitals)
            if vitals.wounds != before.vitals.wounds and after.health == "dead":
                self.tell("death", id_, f"{after.name} is dead")
                self.take_stock()

    def finish(self, *next_tasks: Task) -> None:
        """Replace the current task with what follows from it."""
        self.agenda[:1] = next_tasks

    def tell(self, kind: EventType, fighter: str | None, text: str, **more: Any) -> None:
        if not self.quiet:
            summary = sentence(text.removesuffix("."))
            self.events.append(Event(type=kind, fighter=fighter, summary=summary, **more))

    def save(self) -> SavedEncounter:
        for id_, seat in self.seats.items():
            fighter = self.fighters[id_]
            current = {"state": fighter.vitals.to_state(), "stance": fighter.stance}
            seat.fighter = seat.fighter.model_copy(update=current)
        self.saved.seats = list(self.seats.values())
        return self.saved


def _identity(fighter: Combatant) -> Hashable:
    weapon = fighter.weapon
    return fighter.who, fighter.name, fighter.vitals, fighter.stance, weapon.id, id(weapon.line)
