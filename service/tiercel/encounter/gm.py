"""The GM's overrides, which are accepted at any time."""

from tiercel.character.fighter import read_conditions
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS
from tiercel.core.refusal import quoted
from tiercel.encounter.declarations import illegal
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import Action
from tiercel.encounter.saved import Seat, Task
from tiercel.encounter.tasks import impose_and_tell

_SETTABLE = ("state", "stance", "tactics", "effects", "weapon")


def override(fight: Fight, action: Action) -> None:
    if action.type == "end":
        fight.saved.ended = True
    elif action.type == "join":
        _join(fight, action)
    elif action.type == "remove":
        _remove(fight, _subject(fight, action))
    elif action.type == "set_state":
        _set_state(fight, _subject(fight, action), action)
    else:
        _apply_conditions(fight, _subject(fight, action), action)
    fight.take_stock()


def _subject(fight: Fight, action: Action) -> str:
    if action.target:
        return fight.require(action.target, "/action/target")
    if action.fighter:
        return fight.require(action.fighter, "/action/fighter")
    raise illegal("fighter", "Name the fighter that this is about.")


def _join(fight: Fight, action: Action) -> None:
    entrant = action.join
    if entrant is None:
        raise illegal("join", "Give the fighter who joins.")
    if entrant.id in fight.seats:
        raise illegal("join/id", f"There is already a fighter {quoted(entrant.id)}.")
    if len(fight.seats) >= MOST_FIGHTERS:
        raise illegal("join", f"An encounter holds {MOST_FIGHTERS} fighters. Remove the dead.")
    fight.fighters[entrant.id] = fight.cast.add(entrant, "/action/join")
    fight.seats[entrant.id] = Seat(fighter=entrant)
    fight.take_stock()
    fight.tell("join", entrant.id, f"{fight.name(entrant.id)} joins the side of {entrant.side}")


def _remove(fight: Fight, id_: str) -> None:
    fight.tell("remove", id_, f"{fight.name(id_)} leaves the fight")
    del fight.seats[id_], fight.fighters[id_]
    fight.saved.order = [entry for entry in fight.saved.order if entry.id != id_]
    # Someone else may join under this id later, and must inherit nothing.
    fight.agenda[:] = [task for task in fight.agenda if task.fighter != id_]
    for task in fight.agenda:
        task.target = None if task.target == id_ else task.target
    for seat in fight.seats.values():
        seat.engaged = None if seat.engaged == id_ else seat.engaged
        seat.ward = None if seat.ward == id_ else seat.ward


def _set_state(fight: Fight, id_: str, action: Action) -> None:
    changes = {field: value for field in _SETTABLE if (value := getattr(action, field)) is not None}
    if not changes:
        raise illegal("state", f"Give something to set: {', '.join(_SETTABLE)}.")
    seat, name = fight.seats[id_], fight.name(id_)
    seat.fighter = seat.fighter.model_copy(update=changes)
    fight.fighters[id_] = fighter = fight.cast.add(seat.fighter, "/action")
    fight.tell("set_state", id_, f"The GM sets the {' and '.join(changes)} of {name}")
    if id_ in fight.living and fighter.health == "dead":
        fight.tell("death", id_, f"{name} is dead")


def _apply_conditions(fight: Fight, id_: str, action: Action) -> None:
    if not (action.state and action.state.conditions):
        raise illegal("state/conditions", "Give the conditions to apply.")
    if id_ not in fight.living:
        raise illegal("fighter", f"{fight.name(id_)} is dead.")
    fight.cast.cited.add("helpless")
    rolled = []
    rules = fight.cast.rules
    for condition, phases in read_conditions(action.state, rules, "/action/state"):
        if phases is None and rules.conditions.by_id[condition].duration_die:
            rolled.append(Task(kind="condition", fighter=id_, condition=condition))
        else:
            impose_and_tell(fight, id_, condition, phases)
    fight.agenda[:0] = rolled
