"""What a fighter may do with a phase."""

from collections.abc import Callable

from tiercel.character.fighter import Stance
from tiercel.combat.combatant import BARE_HANDS, check_stance, find_weapon
from tiercel.combat.phases import PHASES_PER_ROUND
from tiercel.core.refusal import Refusal
from tiercel.encounter.declarations import attack_tasks, declare_attack, illegal
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import Action, ActionType
from tiercel.encounter.provocation import after_attack, before_attack, provoked
from tiercel.encounter.saved import Task
from tiercel.encounter.tasks import plan_task_move

LONGEST_QUICK_SPELL = 1


def obstacle(fight: Fight, task: Task, kind: str) -> str | None:
    """Why a kind of action is closed in this phase, if it is. Offers and checks both ask here."""
    so_far = fight.seats[task.fighter].round
    untouched = not so_far.acted and not task.out_of_turn
    if kind not in _ACTIONS:
        return "It is not something to do with a phase."
    if fight.fighters[task.fighter].stance.frenzy and kind not in ("attack", "move"):
        fight.cast.cited.add("frenzy")
        if not (kind == "pass" and so_far.moved):
            return "A frenzied fighter must attack, or move to do so."
    if kind == "move" and so_far.moved:
        return "A fighter moves once in a phase."
    if kind == "aim" and (so_far.phases_left < PHASES_PER_ROUND or so_far.moved == "fast"):
        return "Aiming takes the first of two phases, without a fast move."
    if kind in ("delay", "ready") and not untouched:
        return "Only a fighter who has not begun to act can wait."
    if kind == "delay" and so_far.delayed:
        return "A fighter delays once in a round."
    return None


def take_phase(fight: Fight, task: Task, action: Action) -> None:
    id_ = task.fighter
    for place, foe in enumerate(action.provokes or ()):
        if fight.require(foe, f"/action/provokes/{place}") not in fight.foes(id_):
            raise illegal(f"provokes/{place}", f"{fight.name(foe)} is no living foe.")
    if action.stance:
        _take_stance(fight, id_, action.stance)
    if reason := obstacle(fight, task, action.type):
        raise illegal("type", reason)
    if action.protect:
        _protect(fight, id_, action.protect)
    drew = action.weapon is not None and draw(fight, id_, action.weapon, "/action/weapon")
    if drew and action.type == "move" and "draw" not in (action.spend or ()):
        action = action.model_copy(update={"spend": [*(action.spend or ()), "draw"]})
    tasks = _ACTIONS[action.type](fight, task, action)
    if drew or "draw" in (action.spend or ()):
        tasks = provoked(fight, id_, action, "drawing") + tasks
    fight.seats[id_].round.acted |= action.type not in ("delay", "ready")
    fight.finish(*tasks)


def _take_stance(fight: Fight, id_: str, stance: Stance) -> None:
    fighter = fight.fighters[id_]
    if stance == fighter.stance:
        return
    if fight.seats[id_].round.acted:
        raise illegal("stance", "A stance is taken with the first action of a round.")
    if fighter.stance.frenzy and not stance.frenzy:
        raise illegal("stance/frenzy", "A frenzy lasts until the fight or the GM ends it.")
    check_stance(fighter.who, stance, "/action/stance")
    fight.fighters[id_] = fighter._replace(stance=stance)
    moved = stance.weapon_expert_defense + stance.sharpshooter_defense
    manner = (
        "flies into a frenzy"
        if stance.frenzy
        else "fights defensively"
        if stance.defensive
        else "changes stance"
    )
    fight.tell(
        "stance",
        id_,
        f"{fighter.name} {manner}" + f", with {moved} of expertise on Defense" * bool(moved),
    )


def _protect(fight: Fight, id_: str, ward: str) -> None:
    fighter = fight.fighters[id_]
    if not fighter.parts("ally_defense", fighter.facts()):
        raise illegal("protect", f"{fighter.name} has no trait that protects others.")
    if fight.require(ward, "/action/protect") != id_ and ward not in fight.allies(id_):
        raise illegal("protect", f"{fight.name(ward)} is no living ally.")
    fight.seats[id_].ward = None if ward == id_ else ward
    whom = "nobody" if ward == id_ else fight.name(ward)
    fight.tell("protect", id_, f"{fighter.name} now protects {whom}", target=fight.seats[id_].ward)


def draw(fight: Fight, id_: str, name: str, pointer: str) -> bool:
    """Put a weapon in hand. True if that took drawing one."""
    fighter, seat = fight.fighters[id_], fight.seats[id_]
    weapon = find_weapon(fighter.who, name, pointer)
    if weapon.id == fighter.weapon.id and weapon.line is fighter.weapon.line:
        return False
    fight.fighters[id_] = fighter._replace(weapon=weapon)
    seat.fighter = seat.fighter.model_copy(update={"weapon": name})
    fight.tell("draw", id_, f"{fighter.name} switches to {weapon.name}")
    return weapon is not BARE_HANDS


def _end(task: Task) -> Task:
    return Task(kind="end_phase", fighter=task.fighter)


def _attack(fight: Fight, task: Task, action: Action) -> list[Task]:
    id_, so_far = task.fighter, fight.seats[task.fighter].round
    plans = declare_attack(fight, id_, action)
    interruptible = not (so_far.attacked or task.out_of_turn)
    so_far.attacked, so_far.aimed = True, False
    tasks = [
        *before_attack(fight, id_, action, plans, interruptible),
        *attack_tasks(id_, plans),
        _end(task),
    ]
    return tasks + after_attack(fight, id_, list(plans)) if interruptible else tasks


def _aim(fight: Fight, task: Task, action: Action) -> list[Task]:
    fight.seats[task.fighter].round.aimed = True
    fight.tell("aim", task.fighter, f"{fight.name(task.fighter)} takes aim")
    return [_end(task)]


def _move(fight: Fight, task: Task, action: Action) -> list[Task]:
    """A combat or fast move leaves the phase open for an action. A run uses it up."""
    id_, spend = task.fighter, action.spend or []
    is_fast = action.options is not None and action.options.move != "combat"
    gait = action.gait or ("fast" if is_fast else "combat")
    move = Task(kind="move", fighter=id_, gait=gait, fleeing=bool(action.fleeing), spend=spend)
    try:
        plan_task_move(fight, move)
    except Refusal as refusal:
        raise refusal.under("/action") from None
    if "stand" in spend and not fight.fighters[id_].vitals.has("prone"):
        raise illegal("spend", f"{fight.name(id_)} is not prone.")
    fight.seats[id_].round.moved = gait
    reactions = []
    if "stand" in spend:
        reactions = provoked(fight, id_, action, "other")
    elif action.fleeing or gait != "combat" or (action.provokes and "draw" not in spend):
        reactions = provoked(fight, id_, action, "ignoring")
    return [*reactions, move, _end(task) if gait == "run" else task]


def _cast(fight: Fight, task: Task, action: Action) -> list[Task]:
    id_, spell, so_far = task.fighter, action.spell, fight.seats[task.fighter].round
    if spell is None:
        raise illegal("spell", "Name the spell and its level.")
    is_long = spell.level > LONGEST_QUICK_SPELL
    if is_long and not can_cast_long(fight, id_):
        raise illegal("spell/level", "A spell above Tier 1 takes both phases, without a fast move.")
    if action.gait and not (is_long and action.gait == "combat"):
        raise illegal("gait", "Only a spell of both phases takes a gait, and only `combat`.")
    target = fight.require(action.target, "/action/target") if action.target else None
    fight.cast.cited.add("casting")
    tasks = [] if spell.war else provoked(fight, id_, action, "casting")
    if is_long:
        moves = [Task(kind="move", fighter=id_) for _ in range(PHASES_PER_ROUND) if action.gait]
        tasks += [*moves[: 0 if so_far.moved else 1], _end(task), *moves[1:]]
    return [*tasks, Task(kind="cast", fighter=id_, target=target, spell=spell), _end(task)]


def can_cast_long(fight: Fight, id_: str) -> bool:
    so_far = fight.seats[id_].round
    return so_far.phases_left == PHASES_PER_ROUND and so_far.moved != "fast"


def still_to_act(fight: Fight, id_: str) -> list[str]:
    """Those whom a fighter can delay until after."""
    seats = [(e.id, fight.living[e.id].round) for e in fight.saved.order if e.id in fight.living]
    return [i for i, so_far in seats if i != id_ and so_far.phases_left and not so_far.holding]


def _delay(fight: Fight, task: Task, action: Action) -> list[Task]:
    id_, order = task.fighter, fight.saved.order
    if action.after is None or fight.require(action.after, "/action/after") not in still_to_act(
        fight, id_
    ):
        raise illegal("after", "Name a fighter who is still to act in this round.")
    mine = [entry for entry in order if entry.id == id_]
    order[:] = [entry for entry in order if entry.id != id_]
    place = [entry.id for entry in order].index(action.after) + 1
    order[place:place] = mine
    fight.seats[id_].round.delayed = True
    text = f"{fight.name(id_)} waits until after {fight.name(action.after)}"
    fight.tell("delay", id_, text, target=action.after)
    return []


def _ready(fight: Fight, task: Task, action: Action) -> list[Task]:
    seat = fight.seats[task.fighter]
    seat.round.holding = True
    seat.round.watching = fight.require(action.target, "/action/target") if action.target else None
    seat.spell_readied |= action.spell is not None
    text = (
        f"{fight.name(task.fighter)} readies {action.spell.name if action.spell else 'an action'}"
    )
    fight.tell("ready", task.fighter, text + f" for this: {action.trigger}" * bool(action.trigger))
    return []


def _pass(fight: Fight, task: Task, action: Action) -> list[Task]:
    fight.tell("pass", task.fighter, f"{fight.name(task.fighter)} does nothing more in this phase")
    return [_end(task)]


_ACTIONS: dict[ActionType, Callable[[Fight, Task, Action], list[Task]]] = {
    "attack": _attack,
    "aim": _aim,
    "move": _move,
    "cast": _cast,
    "delay": _delay,
    "ready": _ready,
    "pass": _pass,
}
