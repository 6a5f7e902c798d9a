"""Every sentence of an encounter: its events, and its questions."""

from functools import singledispatchmethod
from typing import Any

from tiercel.combat.attack.report import report, sentence
from tiercel.dice.rolls import DiceLog
from tiercel.encounter import facts
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import Event, EventType
from tiercel.encounter.state import Question

_DEEDS: dict[facts.DeedKind, tuple[EventType, str]] = {
    "died": ("death", "{who} is dead"),
    "aimed": ("aim", "{who} takes aim"),
    "passed": ("pass", "{who} does nothing more in this phase"),
    "waited_in_vain": ("pass", "The moment that {who} waited for never came"),
    "delayed": ("delay", "{who} waits until after {whom}"),
    "stepped_in": ("interrupt", "{who} steps in before {whom}"),
    "interrupted": ("interrupt", "{who} interrupts {whom}"),
    "seized_opening": ("opportunity", "{who} seizes an opening against {whom}"),
    "intercepted": ("intercept", "{who} steps in to protect {whom}"),
    "came_too_late": ("intercept", "{who} cannot reach {whom} in time"),
    "protected": ("protect", "{who} now protects {whom}"),
    "joined": ("join", "{who} joins the side of {side}"),
    "left": ("remove", "{who} leaves the fight"),
}
_FORTUNE_FOR = {
    "bane": "reroll a Bane die",
    "damage": "reroll the Damage die",
    "injury": "lower the injury or reroll the Defense die",
    "wounds": "reroll the last die",
}
_Told = tuple[EventType, str, dict[str, Any]]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


class Narrator:
    def __init__(self, fight: Fight) -> None:
        self._fight = fight

    def event(self, fact: facts.Fact) -> Event:
        kind, text, fields = self._tell(fact)
        for role in ("fighter", "target"):
            if who := getattr(fact, role, None):
                fields[role] = who.id
        return Event(type=kind, summary=sentence(text.removesuffix(".")), **fields)

    @singledispatchmethod
    def _tell(self, fact: facts.Deed) -> _Told:
        kind, words = _DEEDS[fact.kind]
        whom = fact.target.name if fact.target else "nobody"
        return kind, words.format(who=fact.fighter.name, whom=whom, side=fact.fighter.side), {}

    @_tell.register
    def _round(self, fact: facts.RoundBegan) -> _Told:
        everyone = self._fight.everyone
        cards = ", ".join(f"{everyone[each.id].name} on {each.card}" for each in fact.order)
        return "round", f"Round {fact.round} begins: {cards}", {}

    @_tell.register
    def _attack(self, fact: facts.Attacked) -> _Told:
        dice = DiceLog(rolls=list(fact.rolls))
        attack = report(fact.plan, fact.exchange, fact.attacker, fact.defender, dice)
        return "attack", attack.summary, {"attack": attack}

    @_tell.register
    def _move(self, fact: facts.Moved) -> _Told:
        verb = {"combat": "moves", "fast": "moves fast,", "run": "runs"}[fact.gait]
        verb = "may stagger" if fact.staggered else f"stands and {verb}" if fact.stood else verb
        text = f"{fact.fighter.name} {verb} up to {counted(fact.move.squares.value, 'square')}"
        text += "; Chaos breaks loose" * fact.move.chaos
        return "move", text, {"squares": fact.move.squares}

    @_tell.register
    def _cast(self, fact: facts.CastSpell) -> _Told:
        at = f" at {fact.target.name}" if fact.target else ""
        return "cast", f"{fact.fighter.name} casts {fact.spell.name}{at}", {}

    @_tell.register
    def _ready(self, fact: facts.Readied) -> _Told:
        text = f"{fact.fighter.name} readies {fact.spell.name if fact.spell else 'an action'}"
        return "ready", text + f" for this: {fact.trigger}" * bool(fact.trigger), {}

    @_tell.register
    def _stance(self, fact: facts.TookStance) -> _Told:
        stance = fact.stance
        manner = "fights defensively" if stance.defensive else "changes stance"
        text = f"{fact.fighter.name} {'flies into a frenzy' if stance.frenzy else manner}"
        moved = stance.weapon_expert_defense + stance.sharpshooter_defense
        return "stance", text + f", with {moved} of expertise on Defense" * bool(moved), {}

    @_tell.register
    def _draw(self, fact: facts.Drew) -> _Told:
        return "draw", f"{fact.fighter.name} switches to {fact.weapon.name}", {}

    @_tell.register
    def _lost_phase(self, fact: facts.LostPhase) -> _Told:
        cause = f"is {fact.condition.name.lower()}" if fact.condition else "reels"
        return "lost_phase", f"{fact.fighter.name} {cause}, and loses a phase", {}

    @_tell.register
    def _condition(self, fact: facts.ConditionBegan) -> _Told:
        stirs = " stirs, and" if fact.follows else ""
        text = f"{fact.fighter.name}{stirs} is {fact.condition.name.lower()}"
        return (
            "condition",
            text + (f" for {counted(fact.phases, 'phase')}" if fact.phases else ""),
            {},
        )

    @_tell.register
    def _recovery(self, fact: facts.ConditionEnded) -> _Told:
        return "condition", f"{fact.fighter.name} is no longer {fact.condition.name.lower()}", {}

    @_tell.register
    def _cancelled(self, fact: facts.Cancelled) -> _Told:
        action = "attack as planned" if fact.action == "attack" else fact.action
        return "cancelled", f"{fact.fighter.name} can no longer {action}", {}

    @_tell.register
    def _state(self, fact: facts.StateSet) -> _Told:
        text = f"The GM sets the {' and '.join(fact.changed)} of {fact.fighter.name}"
        return "set_state", text, {}

    @_tell.register
    def _end(self, fact: facts.Ended) -> _Told:
        won = f"The fight is won by {fact.winner}"
        return "end", won if fact.winner else "The fight ends with no winner", {}


def word_question(fight: Fight, question: Question) -> str:
    name, roll = fight.everyone[question.fighter].name, question.roll
    if question.kind == "wait":
        return "Nobody was able to act in this round"
    if roll:
        return f"{name} must roll {roll.count}d{roll.sides} ({roll.purpose})"
    if question.about:
        return f"{name} may spend Fortune to {_FORTUNE_FOR[question.about]}"
    task = fight.agenda[0]
    other = fight.everyone[task.target].name if task.target in fight.everyone else ""
    return {
        "interrupt": f"{name} may interrupt {other}" + " before the attack" * task.early,
        "opportunity": f"{name} may make an attack of opportunity on {other}",
        "intercept": f"{name} may step in to protect {other}",
    }.get(question.kind, f"{name} has a phase to take")
