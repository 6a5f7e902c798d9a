"""The one place where facts become events, with their fields and their sentences."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from tiercel.character.resolve_check import report_check
from tiercel.combat.attack.report import report, sentence
from tiercel.combat.attack.steps import INJURIES
from tiercel.combat.combatant import Combatant, Weapon
from tiercel.dice.rolls import DiceLog
from tiercel.encounter import facts
from tiercel.encounter.actions.decision import point
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.events import Event, EventType
from tiercel.encounter.state import Participant

_DEEDS: dict[facts.DeedKind, tuple[EventType, str | None, str]] = {
    "died": ("death", None, "{who} is dead"),
    "fled": ("fled", None, "{who} gets away"),
    "aimed": ("aim", None, "{who} takes aim"),
    "passed": ("pass", None, "{who} does nothing more in this phase"),
    "waited_in_vain": ("pass", "waited_in_vain", "The moment that {who} waited for never came"),
    "delayed": ("delay", None, "{who} waits until after {whom}"),
    "stepped_in": ("interrupt", "stepped_in", "{who} steps in before {whom}"),
    "interrupted": ("interrupt", None, "{who} interrupts {whom}"),
    "seized_opening": ("opportunity", None, "{who} seizes an opening against {whom}"),
    "declined": ("decline", None, "{who} does not react"),
    "kept_fortune": ("decline", "fortune", "{who} spends no Fortune"),
    "spent_fortune": ("fortune", None, "{who} spends a Fortune Point"),
    "protected": ("protect", None, "{who} now protects {whom}"),
    "joined": ("join", None, "{who} joins the side of {side}"),
    "left": ("remove", None, "{who} leaves the fight"),
}
_LIGHT = {
    "lit": "{who} lights the {item}",
    "put_out": "{who} puts out the {item}",
    "burnt_out": "The {item} of {who} burns out",
}


class Told(NamedTuple):
    type: EventType
    text: str
    fields: dict[str, Any]

    @property
    def summary(self) -> str:
        return sentence(self.text.removesuffix("."))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def door_named(key: str) -> str:
    return key if "door" in key.lower() else f"the door {key}"


def _lasting(phases: int | None) -> str:
    return f" for {counted(phases, 'phase')}" if phases else ""


def _afterwards(name: str, fatigue: int, chaos: bool, rerolls: Sequence[object]) -> str:
    notes = (
        (fatigue, f"{name} tires"),
        (chaos, "Chaos breaks loose"),
        (rerolls, f"Fortune rerolls {'a die' if len(rerolls) == 1 else f'{len(rerolls)} dice'}"),
    )
    return "".join(f"; {words}" for happened, words in notes if happened)


class Narrator:
    """Tells all, for the GM. A subclass holds back what a side does not know."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight

    def name(self, fighter: Participant) -> str:
        return fighter.name

    def sees(self, fighter: Participant) -> bool:
        return True

    def knows(self, fighter: Participant) -> bool:
        """Whether the numbers of the fighter's sheet may be told."""
        return True

    def event(self, logged: facts.Logged) -> Event:
        told = self.tell(logged.fact)
        return Event(type=told.type, summary=told.summary, reason=logged.reason, **told.fields)

    def tell(self, fact: facts.Fact) -> Told:
        told = _TELLERS[type(fact)](self, fact)
        for role in ("fighter", "target"):
            if (who := getattr(fact, role, None)) and self.sees(who):
                told.fields[role] = who.id
        return told

    def deed(self, fact: facts.Deed) -> Told:
        kind, detail, words = _DEEDS[fact.kind]
        whom, side = self.name(fact.target) if fact.target else "nobody", fact.fighter.side
        text = words.format(who=self.name(fact.fighter), whom=whom, side=side)
        return Told(kind, text, {"detail": detail, "side": side if kind == "join" else None})

    def round(self, fact: facts.RoundBegan) -> Told:
        everyone = self.fight.everyone
        order = [each for each in fact.order if self.sees(everyone[each.id])]
        cards = ", ".join(f"{self.name(everyone[each.id])} on {each.card}" for each in order)
        entries = [
            (each if self.knows(everyone[each.id]) else each._replace(drawn=[each.card])).entry()
            for each in order
        ]
        text = f"Round {fact.round} begins" + f": {cards}" * bool(cards)
        return Told("round", text, {"round": fact.round, "order": entries})

    def combatants(self, fact: facts.Attacked) -> tuple[Combatant, Combatant]:
        attacker = fact.loadouts[0].combatant(self.name(fact.fighter), fact.vitals[0])
        defender = fact.loadouts[1].combatant(self.name(fact.target), fact.vitals[1])
        weapon = fact.plan.situation.attacker.weapon if self.sees(fact.fighter) else _UNSEEN_WEAPON
        return attacker._replace(weapon=weapon), defender

    def attack(self, fact: facts.Attacked) -> Told:
        (attacker, defender), exchange = self.combatants(fact), fact.exchange
        attack = report(fact.plan, exchange, attacker, defender, DiceLog(rolls=list(fact.rolls)))
        card, after = attacker.weapon.card, exchange.blow.vitals
        fallen = defender.who.under(after).status.defenseless if exchange.blow.struck_down else None
        fields = {
            "attack": attack,
            "weapon": None if card else attacker.weapon.id,
            "card": card and card.id,
            "detail": "stray" if fact.plan.situation.options.auto_hit else None,
            "rolled_injury": INJURIES[exchange.rolled_level],
            "lost_phase": after.lost_phases > defender.vitals.lost_phases,
            "condition": fallen.id if fallen and attack.defender.health != "dead" else None,
            "fatigue": exchange.attacker.fatigue - attacker.vitals.fatigue,
            "chaos": exchange.chaos,
            "rerolls": list(fact.rerolls) or None,
        }
        return Told("attack", attack.summary, fields)

    def move(self, fact: facts.Moved) -> Told:
        name, rolled, path = self.name(fact.fighter), fact.move, fact.path
        verb = {"combat": "moves", "fast": "moves fast,", "run": "runs"}[fact.gait]
        verb = "may stagger" if fact.staggered else f"stands and {verb}" if fact.stood else verb
        fields: dict[str, Any] = {"gait": fact.gait, "fleeing": fact.fleeing, "stood": fact.stood}
        fields["detail"] = "staggered" if fact.staggered else None
        if path is not None:
            fields["path"] = [point(cell) for cell in path]
        if not self.knows(fact.fighter):
            return Told("move", f"{name} {verb.rstrip(',')}", fields)
        arrival = f" to {path[-1]}" if path else ""
        if rolled is None:
            return Told("move", f"{name} goes{arrival}", fields)
        text = f"{name} {verb} up to {counted(rolled.squares.value, 'square')}"
        text += "" if path is None else f", and gets{arrival}" if path else ", and stays put"
        text += _afterwards(name, fact.fatigue, rolled.chaos, fact.rerolls)
        fields |= {"squares": rolled.squares, "fatigue": fact.fatigue, "chaos": rolled.chaos}
        fields |= {"dice": DiceLog(rolls=list(fact.rolls)), "rerolls": list(fact.rerolls) or None}
        return Told("move", text, fields)

    def check(self, fact: facts.Checked) -> Told:
        name, outcome = self.name(fact.fighter), fact.outcome
        if fact.against:
            text = f"{name} {'resists' if outcome.success else 'fails to resist'} {fact.against}"
        else:
            text = f"{name} {'succeeds' if outcome.success else 'fails'} at {fact.plan.rolled.name}"
            text += f" against {self.name(fact.target)}" if fact.target else ""
        if self.knows(fact.fighter):
            text += _afterwards(name, fact.fatigue, outcome.chaos, fact.rerolls)
        fields = {
            "check": report_check(fact.plan, outcome, DiceLog(rolls=list(fact.rolls))),
            "detail": "resisted" if fact.against else None,
            "effect": fact.against,
            "fatigue": fact.fatigue,
            "chaos": outcome.chaos,
            "rerolls": list(fact.rerolls) or None,
        }
        return Told("check", text, fields)

    def cast(self, fact: facts.CastSpell) -> Told:
        task, card = fact.task, fact.card
        touched = [each for each in fact.touched if self.sees(each)]
        others = [each for each in touched if each is not fact.fighter or len(touched) > 1]
        named = others or ([fact.target] if fact.target and fact.target is not fact.fighter else [])
        at = f" at {' and '.join(map(self.name, named))}" if named else ""
        what = f"casts {task.spell.name}" if task.spell else f"throws {card.name if card else ''}"
        text = f"{self.name(fact.fighter)} {what}{at}"
        if self.knows(fact.fighter):
            text += ", channeled" * task.channel + f", giving up {task.traded}" * bool(task.traded)
            text += f", at a penalty of {fact.penalty} for moving fast" * bool(fact.penalty)
        fields = {"spell": task.spell, "item": task.item, "penalty": fact.penalty or None}
        fields |= {"traded": task.traded, "channeled": task.channel or None}
        more: dict[str, Any] = {"to": task.to and point(task.to)}
        if card:
            more |= {"card": card.id, "text": card.description, "targets": [e.id for e in touched]}
        return Told("cast" if task.spell else "throw", text, fields | more)

    def heal(self, fact: facts.Healed) -> Told:
        by = f" of {counted(fact.points, 'wound point')}" if self.knows(fact.fighter) else ""
        text = f"{self.name(fact.fighter)} is healed{by}"
        return Told("heal", text, {"healed": fact.points, "card": fact.card.id})

    def effect(self, fact: facts.EffectChanged) -> Told:
        name = self.name(fact.fighter)
        text = (
            f"{name} is under {fact.label}{_lasting(fact.phases)}"
            if fact.began
            else f"{fact.label} wears off {name}"
        )
        detail = "began" if fact.began else "ended"
        return Told("effect", text, {"detail": detail, "effect": fact.label, "phases": fact.phases})

    def intercept(self, fact: facts.Intercepted) -> Told:
        name, ward = self.name(fact.fighter), self.name(fact.target)
        text = (
            f"{name} steps in to protect {ward}"
            if fact.arrived
            else f"{name} cannot reach {ward} in time"
        )
        fields: dict[str, Any] = {"detail": None if fact.arrived else "too_late"}
        fields["dice"] = DiceLog(rolls=list(fact.rolls))
        fields["path"] = [point(cell) for cell in fact.path] if fact.path else None
        return Told("intercept", text, fields)

    def door(self, fact: facts.DoorMoved) -> Told:
        verb, who = "opens" if fact.open else "shuts", fact.fighter
        door = door_named(fact.door)
        text = (
            f"{self.name(who)} {verb} {door}"
            if who and self.sees(who)
            else f"{door[0].upper()}{door[1:]} {verb}"
        )
        return Told("door", text, {"door": fact.door, "detail": "opened" if fact.open else "shut"})

    def light(self, fact: facts.LightChanged) -> Told:
        text = _LIGHT[fact.change].format(who=self.name(fact.fighter), item=fact.item.name.lower())
        return Told("light", text, {"item": fact.item.id, "detail": fact.change})

    def place(self, fact: facts.Placed) -> Told:
        text = f"The GM puts {self.name(fact.fighter)} at {fact.cell}"
        return Told("place", text, {"to": point(fact.cell)})

    def set_map(self, fact: facts.MapSet) -> Told:
        return Told("set_map", "The GM changes the map", {})

    def ready(self, fact: facts.Readied) -> Told:
        spell, trigger = (fact.spell, fact.trigger) if self.knows(fact.fighter) else (None, None)
        text = f"{self.name(fact.fighter)} readies {spell.name if spell else 'an action'}"
        return Told(
            "ready",
            text + f" for this: {trigger}" * bool(trigger),
            {"spell": spell, "trigger": trigger},
        )

    def stance(self, fact: facts.TookStance) -> Told:
        stance = fact.stance
        manner = "fights defensively" if stance.defensive else "changes stance"
        text = f"{self.name(fact.fighter)} {'flies into a frenzy' if stance.frenzy else manner}"
        moved = stance.weapon_expert_defense + stance.sharpshooter_defense
        if moved and self.knows(fact.fighter):
            text += f", with {moved} of expertise on Defense"
        return Told("stance", text, {"stance": stance})

    def draw(self, fact: facts.Drew) -> Told:
        text = f"{self.name(fact.fighter)} switches to {fact.weapon.name}"
        return Told("draw", text, {"weapon": fact.weapon.id})

    def lost_phase(self, fact: facts.LostPhase) -> Told:
        cause = fact.condition
        state = f"is {cause.name.lower()}" if cause else "reels"
        text = f"{self.name(fact.fighter)} {state}, and loses a phase"
        return Told("lost_phase", text, {"condition": cause and cause.id})

    def condition(self, fact: facts.ConditionBegan) -> Told:
        who = self.name(fact.fighter) + " stirs, and" * bool(fact.follows)
        text = f"{who} is {fact.condition.name.lower()}{_lasting(fact.phases)}"
        fields = {"condition": fact.condition.id, "phases": fact.phases, "detail": "began"}
        return Told("condition", text, fields | {"follows": fact.follows and fact.follows.id})

    def recovery(self, fact: facts.ConditionEnded) -> Told:
        text = f"{self.name(fact.fighter)} is no longer {fact.condition.name.lower()}"
        return Told("condition", text, {"condition": fact.condition.id, "detail": "ended"})

    def cancelled(self, fact: facts.Cancelled) -> Told:
        action = {"attack": "attack as planned", "check": "make the check"}.get(
            fact.action, fact.action
        )
        return Told(
            "cancelled",
            f"{self.name(fact.fighter)} can no longer {action}",
            {"detail": fact.action},
        )

    def set_state(self, fact: facts.StateSet) -> Told:
        text = f"The GM sets the {' and '.join(fact.changed)} of {self.name(fact.fighter)}"
        return Told("set_state", text, {"changed": list(fact.changed)})

    def end(self, fact: facts.Ended) -> Told:
        text = (
            f"The fight is won by {fact.winner}" if fact.winner else "The fight ends with no winner"
        )
        return Told("end", text, {"side": fact.winner})


_UNSEEN_WEAPON = Weapon("unseen", "unseen weapon")
_TELLERS: dict[type, Callable[[Narrator, Any], Told]] = {
    facts.Deed: Narrator.deed,
    facts.RoundBegan: Narrator.round,
    facts.Attacked: Narrator.attack,
    facts.Moved: Narrator.move,
    facts.Checked: Narrator.check,
    facts.CastSpell: Narrator.cast,
    facts.Healed: Narrator.heal,
    facts.EffectChanged: Narrator.effect,
    facts.Intercepted: Narrator.intercept,
    facts.DoorMoved: Narrator.door,
    facts.LightChanged: Narrator.light,
    facts.Placed: Narrator.place,
    facts.MapSet: Narrator.set_map,
    facts.Readied: Narrator.ready,
    facts.TookStance: Narrator.stance,
    facts.Drew: Narrator.draw,
    facts.LostPhase: Narrator.lost_phase,
    facts.ConditionBegan: Narrator.condition,
    facts.ConditionEnded: Narrator.recovery,
    facts.Cancelled: Narrator.cancelled,
    facts.StateSet: Narrator.set_state,
    facts.Ended: Narrator.end,
}
