"""What a card leaves on one whom it has reached."""

from dataclasses import dataclass

from tiercel.character.fighter import MOST_COUNT, MOST_EFFECTS
from tiercel.character.traits.modifiers import PassingEffect, record_modifiers
from tiercel.combat.phases import roll_duration
from tiercel.core.message import msg
from tiercel.core.model import Id
from tiercel.core.value import evolve
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Purpose
from tiercel.encounter.facts import FighterFact, Narrator, Told
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.dice import Rolling, TaskRoller
from tiercel.encounter.rules.durations import ConditionEnded, EffectChanged, afflict
from tiercel.encounter.rules.fortune import with_rerolls
from tiercel.encounter.rules.pushing import push
from tiercel.rulebook.ruleset import Ruleset

_MOST_AMOUNT = 1000


@dataclass
class Healed(FighterFact):
    points: int
    card: str | None = None

    def told(self, by: Narrator) -> Told:
        points = self.points if by.knows(self.fighter) else None
        text = msg("event_heal", fighter=by.name(self.fighter), points=points)
        card = self.card if by.knows(self.fighter) else None
        return Told("heal", text, {"healed": self.points, "card": card})


@dataclass(eq=False)
class TakeEffect(Rolling, kind="take_effect"):
    card: Id | None = None
    channel: bool = False
    # For one that nobody cast, `fighter` is its target too, and `source` whose blow carried it.
    is_unaimed: bool = False
    source: Id | None = None

    def owner(self, purpose: Purpose) -> str | None:
        return self.target

    def forecast(self, fight: Fight, dice: Roller) -> int | None:
        """How long its condition lasts."""
        card = fight.rules.spells.by_id[self.card or ""]
        if card.condition and card.phases is None:
            return roll_duration(card.condition, fight.rules, dice)
        return card.phases

    def run(self, fight: Fight, caster: Participant) -> None:
        card = fight.rules.spells.by_id.get(self.card or "")
        target = fight.active.get(self.target or "")
        if card is None or target is None:
            return fight.finish()
        phases = self.forecast(fight, dice := TaskRoller(fight, self))
        vitals = with_rerolls(fight, self, target, "duration", dice, target.vitals)
        fight.finish()
        if card.heals and vitals.wounds:
            points = min(card.heals + self.channel, vitals.wounds)
            vitals = evolve(vitals, wounds=vitals.wounds - points)
            if not vitals.wounds:
                # With the last wound goes all that was noted about it.
                reserves = evolve(vitals.reserves, rested_hours=0, treated=False)
                vitals = evolve(vitals, reserves=reserves)
            fight.tell(Healed(target, points, card.id))
        for id_ in filter(vitals.has, card.cures):
            vitals = vitals.without(id_)
            fight.tell(ConditionEnded(target, fight.rules.conditions.by_id[id_]))
        fight.set_vitals(target, vitals)
        # The phase of the casting is about to end, and is not one of those that it lasts.
        spare = int(target is caster and bool(caster.moved or not self.is_unaimed))
        if card.condition:
            afflict(fight, target, card.condition, phases, spare)
        lasts = card.phases and min(card.phases + spare, MOST_COUNT)
        if new := fight.rules.derive(_effects_of, card.id, lasts):
            others = [each for each in target.effects if each.label != card.name]
            target.effects = tuple((others + new)[-MOST_EFFECTS:])
            fight.tell(EffectChanged(target, card.name, True, card.phases))
            fight.refresh(target)
            fight.note_change(target)
        sear(fight, target, card.id)
        pusher = fight.everyone.get(self.source or "") if self.is_unaimed else caster
        if card.push and pusher:
            push(fight, pusher, target, card.push, pusher.burst_at if card.area else None)
        return None


def sear(fight: Fight, victim: Participant, card_id: str | None) -> None:
    """Call when a card has landed."""
    if victim.loadout.regenerates and (card := fight.rules.spells.by_id.get(card_id or "")):
        victim.seared |= card.sears or card.resist in fight.rules.settings.regeneration_stopped_by


def _effects_of(rules: Ruleset, card_id: str, phases: int | None) -> list[PassingEffect]:
    card = rules.spells.by_id[card_id]
    light = None if card.zone else card.light
    radii = {"bright_light": light.normal, "dim_light": light.maximum} if light else {}
    return [
        PassingEffect.model_validate(
            {"label": card.name, "changes": k, "by": v, "group": "light", "phases": phases}
        )
        for k, v in radii.items()
    ] + [
        PassingEffect.model_validate(
            {
                "label": card.name,
                "changes": each.stat,
                "by": max(min(each.part.amount, _MOST_AMOUNT), -_MOST_AMOUNT),
                "when": sorted(each.when),
                "of": sorted(each.of),
                "group": each.group,
                "phases": phases,
            }
        )
        for each in record_modifiers(rules, "spells", card_id, 1)
    ]
