"""Fights between random fighters who take random offered actions.

`python -m tests.encounter.random_play 5000` plays more of them than the tests do.
"""

import random
import sys

from tiercel.encounter.narration import Narrator

from tests.encounter.support import through_json
from tests.support import LIBRARY, RULES, ask, sheet
from tiercel.core.model import to_data
from tiercel.core.reading import read
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceSource
from tiercel.encounter.actions.checking import take
from tiercel.encounter.actions.decision import decision_of
from tiercel.encounter.actions.offers import offers
from tiercel.encounter.entering import enter
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import Action
from tiercel.encounter.roster import Roster
from tiercel.encounter.space.guessed import GuessedSpace
from tiercel.encounter.start_and_advance import StartRequest, advance_encounter, start_encounter
from tiercel.encounter.state import FightState
from tiercel.encounter.tasks.agenda import play_on

TRAITS = [
    t for t in RULES.traits if t.category in ("combat", "background") or t.id == "hard-to-kill"
]
WEAPONS = [item.id for item in RULES.items if item.kind == "weapon"] + ["unarmed"]
MOST_STEPS = 20_000


def random_entrant(pick, id_, side):
    traits = [(t.id, pick.randint(1, len(t.tiers))) for t in pick.sample(TRAITS, 7)]
    # A master who hits hard keeps the fight short, and most defenses passable.
    traits += [("master-of-arms", 3), ("marksman", 3), ("weapon-expert", 2), "strong"]
    spells = [{"name": "Spell", "level": pick.randint(0, 3)}]
    return {
        "id": id_,
        "side": side,
        "character": sheet(
            *traits, items=pick.sample(["leather", "shield", "buckler"], 1), spells=spells
        ),
        "weapon": pick.choice(WEAPONS),
        "state": {"wounds": pick.randint(1, 3)},
        "tactics": {
            "fortune": pick.choice(["never", "lethal", "ask", "ask"]),
            "natural20": pick.choice(["hit", "damage", "defense"]),
        },
        "surprising": pick.random() < 0.1,
    }


def random_start(pick):
    sides = ["a", "b", *pick.choices("abc", k=pick.randint(0, 2))]
    fighters = [random_entrant(pick, f"f{n}", side) for n, side in enumerate(sides)]
    return {"fighters": fighters, "askForRolls": pick.random() < 0.2}


def random_action(pick, offered, living, step):
    """Half the time the default, else any offer, and now and then something from the GM."""
    roll, who = pick.random(), pick.choice(living)
    if roll < 0.03:
        id_ = pick.choice(["stunned", "helpless", "prone", "blind"])
        return {"type": "apply_condition", "fighter": who, "state": {"conditions": [{"id": id_}]}}
    if roll < 0.035:
        return {"type": "remove", "fighter": who}
    if roll < 0.04:
        return {"type": "set_state", "fighter": who, "state": {"wounds": 2, "fortuneSpent": 9}}
    if roll < 0.045 and len(living) < 4:
        return {"type": "join", "join": random_entrant(pick, f"j{step}", "b")}
    return offered[0] if roll < 0.55 else pick.choice(offered)


def play_in_memory(seed):
    """One fight that is never saved. Gives its start, its actions and its log."""
    pick = random.Random(seed)
    start = random_start(pick)
    request = read(StartRequest, start)
    state, roster = (
        FightState(ask_for_rolls=request.ask_for_rolls),
        Roster(LIBRARY.resolve(request)),
    )
    for entrant in request.fighters:
        enter(state, roster, entrant, "")
    fight = Fight(state, roster, GuessedSpace, Roller(DiceSource(seed=f"{seed}/0")))
    fight.give_names()
    actions, log = [], []
    while True:
        question = play_on(fight)
        log += [to_data(Narrator(fight).event(fact)) for fact in fight.facts]
        if question is None:
            return start, actions, log
        assert len(actions) < MOST_STEPS, f"Fight {seed} is stuck."
        offered = [to_data(offer.action()) for offer in offers(fight, question)]
        actions.append(random_action(pick, offered, list(fight.active), len(actions)))
        fight = Fight(
            state, roster, GuessedSpace, Roller(DiceSource(seed=f"{seed}/{len(actions)}"))
        )
        take(fight, decision_of(read(Action, actions[-1])))


def check_fight(seed):
    """The same fight, through JSON at every step, must tell the same story. Gives its log."""
    start, actions, log = play_in_memory(seed)
    result = through_json(ask(start_encounter, **start, dice={"seed": f"{seed}/0"}))
    replayed = result["events"]
    for step, action in enumerate(actions, 1):
        request = {
            "encounter": result["encounter"],
            "action": action,
            "dice": {"seed": f"{seed}/{step}"},
        }
        result = through_json(ask(advance_encounter, **through_json(request)))
        replayed += result["events"]
    assert "pending" not in result, seed
    assert replayed[:-1] == log, seed
    assert replayed[-1]["type"] == "end", seed
    return log


if __name__ == "__main__":
    fights = int(sys.argv[1])
    print(f"{sum(len(check_fight(seed)) for seed in range(fights))} events in {fights} fights")
