"""Fights between random fighters who take random offered actions, with a map and without.

`python -m tests.encounter.random_play 3000` plays more of them than the tests do.
"""

import random
import sys
from contextlib import suppress
from itertools import product

from tests.declared_types import misfits
from tests.encounter.referee import Referee
from tests.encounter.support import through_json
from tests.support import LIBRARY, RULES, ask, sheet
from tiercel.board.cells import DIRECTIONS
from tiercel.board.loading import board_of
from tiercel.combat.roster import Roster
from tiercel.core.output import to_data
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.dice.roller import Roller
from tiercel.encounter.actions.move import walk_of
from tiercel.encounter.actions.registry import check, intent_of, offers, take
from tiercel.encounter.models.actions import Action
from tiercel.encounter.models.events import Event
from tiercel.encounter.playing import play_on
from tiercel.encounter.requests import StartRequest
from tiercel.encounter.rules.routes import destinations
from tiercel.encounter.start_and_advance import (
    advance_encounter,
    open_fight,
    start_encounter,
)
from tiercel.encounter.telling.views import event_of
from tiercel.tactics.skilled import skilled

STARTER = LIBRARY.get("starter")
TRAITS = [
    t
    for t in RULES.traits
    if t.category in ("combat", "background", "spell") or t.id in ("hard-to-kill", "scurry")
]
WEAPONS = [item.id for item in RULES.items if item.kind == "weapon"] + ["unarmed"]
CARDS = [card for card in STARTER.spells if not card.item_only]
TRICKS = [card for card in CARDS if card.zone or card.push or card.id == "ride-the-gale"]
GEAR = ["dagger", "bow", "javelin", "mace", "alchemist-fire", {"item": "arrows", "quantity": 2}]
MOST_STEPS = 20_000


def random_entrant(pick, id_, side, with_cards=False):
    traits = [(t.id, pick.randint(1, len(t.tiers))) for t in pick.sample(TRAITS, 7)]
    # A master who hits hard keeps the fight short, and most defenses passable.
    traits += [("master-of-arms", 3), ("marksman", 3), ("weapon-expert", 2), "strong"]
    spells = [{"name": "Spell", "level": pick.randint(0, 3)}]
    spells += [{"name": c.name, "level": c.level} for c in pick.sample(CARDS, 3 * with_cards)]
    items = pick.sample(["leather", "shield", "buckler"], 1) + pick.sample(GEAR, pick.randint(0, 3))
    entrant = {
        "id": id_,
        "side": side,
        "character": sheet(
            *traits, race=pick.choice(["human", "elf", "dwarf"]), items=items, spells=spells
        ),
        "weapon": pick.choice([None, pick.choice(WEAPONS)]),
        "state": {"wounds": pick.randint(1, 3)},
        "tactics": {
            "fortune": pick.choice(["never", "lethal", "ask", "ask"]),
            "natural20": pick.choice(["hit", "damage", "defense"]),
        },
        "surprising": pick.random() < 0.1,
        "mount": "pony" if pick.random() < 0.05 else None,
    }
    if with_cards and pick.random() < 0.3:
        creature = pick.choice([each.id for each in STARTER.creatures if each.tier < 3])
        return {"id": id_, "side": side, "character": {"creature": creature}}
    return entrant


def random_map(pick):
    """Walls at any angle, some through corners and centers, with ground, doors and lights."""
    width, height = pick.randint(6, 11), pick.randint(5, 9)

    def segment():
        x, y = pick.randint(0, 2 * width) / 2, pick.randint(0, 2 * height) / 2
        return {
            "x1": x,
            "y1": y,
            "x2": x + pick.randint(-4, 4) / 2,
            "y2": y + pick.randint(-4, 4) / 2,
        }

    return {
        "width": width,
        "height": height,
        "rows": ["".join(pick.choices(".~#_", [40, 3, 1, 1], k=width)) for _ in range(height)],
        "light": pick.choice(["lit", "daylight", "dim", "dark"]),
        "walls": [
            segment() | {"blocks": pick.choice(["all", "all", "movement", "sight"])}
            for _ in range(6)
        ],
        "doors": [segment() | {"key": f"d{n}", "open": pick.random() < 0.3} for n in range(3)],
        "lights": [{"x": pick.random() * width, "y": pick.random() * height, "item": "candle"}],
    }


def random_start(pick, on_map=False):
    with_cards = pick.random() < 0.5
    sides = ["a", "b", *pick.choices("abc", k=pick.randint(0, 3))]
    fighters = [random_entrant(pick, f"f{n}", side, with_cards) for n, side in enumerate(sides)]
    start = {
        "fighters": fighters,
        "askForRolls": pick.random() < 0.2,
        "strict": pick.random() < 0.5,
    }
    start["ruleset"] = "starter" if with_cards else "basic"
    while on_map and not place(pick, start, random_map(pick)):
        pass
    return start


def rough_start(pick, on_map=True):
    """Wrestlers, flyers and casters of zones and pushes, among gaps, water and climbs."""
    sides = ["a", "b", *pick.choices("ab", k=pick.randint(1, 3))]
    fighters = [rough_entrant(pick, f"f{n}", side) for n, side in enumerate(sides)]
    start = {"ruleset": "starter", "fighters": fighters, "askForRolls": pick.random() < 0.2}
    while on_map and not place(pick, start, rough_map(pick)):
        pass
    return start


def rough_entrant(pick, id_, side):
    if pick.random() < 0.25:
        creature = pick.choice(["wyvern", "troll", "giant-spider", "crocodile", "dragon"])
        return {"id": id_, "side": side, "character": {"creature": creature}}
    entrant = random_entrant(pick, id_, side) | {"state": {}}
    character = entrant["character"]
    taken = {each["id"] for each in character["traits"]}
    arts = [{"id": "cs-wrestler"}, {"id": "martial-arts-master", "rank": 3}]
    character["traits"] += [each for each in arts if each["id"] not in taken]
    character["spells"] = [{"name": c.name, "level": c.level} for c in pick.sample(TRICKS, 3)]
    character["inventory"] = [{"item": pick.choice(["bola", "axe", "dagger"])}]
    return entrant | {"weapon": None}


def rough_map(pick):
    ground = random_map(pick)
    marks = (pick.choices(".~#_w^", [20, 1, 1, 4, 4, 2], k=ground["width"]) for _ in ground["rows"])
    return ground | {"rows": list(map("".join, marks)), "walls": ground["walls"][:3]}


def place(pick, start, battle_map):
    """False if the map has no room for them."""
    start["battleMap"] = battle_map
    request, filled = read(StartRequest, start), set()
    board = board_of(request.battle_map, STARTER)
    for fighter in start["fighters"]:
        creature = STARTER.creatures.get(fighter["character"].get("creature", ""))
        size = creature.size if creature else 1
        cells = [(x, y) for x in range(board.width) for y in range(board.height)]
        bodies = {
            (x, y): {(x + i, y + j) for i in range(size) for j in range(size)} for x, y in cells
        }
        free = [cell for cell in cells if board.can_stand(cell, size) and not bodies[cell] & filled]
        if not free:
            return False
        x, y = pick.choice(free)
        fighter["position"], filled = {"x": x, "y": y}, filled | bodies[x, y]
    return True


def random_leap(pick, fight):
    """A straight path over a gap, if there is one at hand."""
    at = fight.everyone[fight.state.question.fighter].position
    rows = fight.space.board.battle_map.rows
    for (dx, dy), length in pick.sample(list(product(DIRECTIONS, (2, 3, 4))), 24):
        cells = [(at[0] + dx * n, at[1] + dy * n) for n in range(1, length + 1)]
        if fight.space.board.holds(cells[-1]) and any(rows[y][x] == "_" for x, y in cells):
            action = {"type": "move", "path": [{"x": x, "y": y} for x, y in cells]}
            with suppress(Refusal):
                check(fight, intent_of(fight, read(Action, action)))
                return action
    return None


def random_action(pick, fight, question, offered, step):
    """Half the time the default, else any offer, and now and then something from the GM."""
    roll, who = pick.random(), pick.choice(list(fight.active))
    if roll < 0.03:
        id_ = pick.choice(list(fight.rules.conditions.by_id))
        return {"type": "apply_condition", "fighter": who, "state": {"conditions": [{"id": id_}]}}
    if roll < 0.035:
        return {"type": "remove", "fighter": who}
    if roll < 0.04:
        return {"type": "set_state", "fighter": who, "state": {"wounds": 2, "fortuneSpent": 9}}
    if roll < 0.045 and len(fight.active) < 4 and fight.active[who].position is None:
        return {"type": "join", "join": random_entrant(pick, f"j{step}", "b")}
    if roll < 0.05:
        return {"type": "check", "fighter": who, "skill": "notice", "free": True}
    if question.kind == "destination" and roll < 0.3 and (leap := random_leap(pick, fight)):
        return leap
    if question.kind == "destination" and roll < 0.7:
        cells, _ = destinations(
            fight, fight.space, fight.everyone[question.fighter], walk_of(fight)
        )
        cell = pick.choice(cells)
        return {"type": "move", "to": {"x": cell.x, "y": cell.y}}
    # Fighters who are walled apart would otherwise wander for 200 rounds.
    return {"type": "end"} if step > 400 else offered[0] if roll < 0.55 else pick.choice(offered)


def opened(start, seed):
    request = read(StartRequest, start)
    entrants = [(each, f"/{each.id}") for each in request.fighters]
    roster = Roster(LIBRARY.resolve(request))
    fight = open_fight(entrants, roster, request.battle_map, request.strict, Roller.seeded(seed))
    fight.state.ask_for_rolls = request.ask_for_rolls
    return fight


def pauses(seed, on_map=False, begin=random_start):
    """One fight that is never saved. Gives it at each pause, with the action taken next."""
    pick = random.Random(seed)
    start = begin(pick, on_map)
    fight, step = opened(start, f"{seed}/0"), 0
    while question := play_on(fight):
        step += 1
        assert step < MOST_STEPS, f"Fight {seed} is stuck."
        offered = list(offers(fight, question))
        assert offered, f"Fight {seed} offers nothing."
        for offer in [*offered, skilled(fight, question)]:
            check(fight, intent_of(fight, offer.action()))
        action = random_action(pick, fight, question, [to_data(o.action()) for o in offered], step)
        yield start, fight, action
        fight = fight.fork(Roller.seeded(f"{seed}/{step}"))
        take(fight, intent_of(fight, read(Action, action)))
    yield start, fight, None


def play_in_memory(seed, on_map=False, begin=random_start):
    """Its start, its actions and its log."""
    actions, log = [], []
    for start, fight, action in pauses(seed, on_map, begin):  # noqa: B007
        events = [event_of(fight, logged) for logged in fight.log]
        assert not list(misfits(events, list[Event]))
        log += map(to_data, events)
        actions += [action] * bool(action)
    return start, actions, log


def steps_through_json(seed, start, actions, **more):
    result = through_json(ask(start_encounter, **start, **more, dice={"seed": f"{seed}/0"}))
    yield result
    for step, action in enumerate(actions, 1):
        request = {
            "encounter": result["encounter"],
            "action": action,
            "dice": {"seed": f"{seed}/{step}"},
        }
        result = through_json(ask(advance_encounter, **through_json(request), **more))
        yield result


def check_fight(seed, on_map=False, begin=random_start):
    """The same fight, through JSON at every step, must tell the same story. Gives its log."""
    start, actions, log = play_in_memory(seed, on_map, begin)
    referee, replayed = Referee(start) if on_map else None, []
    for result in steps_through_json(seed, start, actions):
        replayed += result["events"]
        labels = [action["label"] for action in result.get("pending", {}).get("actions", [])]
        assert len(set(labels)) == len(labels), (seed, labels)
        if referee:
            referee.watch(result)
    assert "pending" not in result, seed
    assert replayed[:-1] == log, seed
    assert replayed[-1]["type"] == "end", seed
    return log


if __name__ == "__main__":
    fights = int(sys.argv[1])
    begins = (random_start, rough_start)
    events = sum(len(check_fight(n, n % 3 > 0, begins[n % 2])) for n in range(fights))
    print(f"{events} events in {fights} fights")
