"""What the start of a round does: regeneration, cards that come back, zones and held breath."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiercel.character.traits.known_spells import spell_card
from tiercel.combat.phases import PHASES_PER_ROUND, impose
from tiercel.core.message import msg
from tiercel.core.model import Name
from tiercel.core.value import evolve
from tiercel.dice.protocol import numbered
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceLog, Reroll, Roll
from tiercel.encounter.facts import Deed, FighterFact, Narrator, Told
from tiercel.encounter.fight import Fight, Task
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.card_effects import Healed
from tiercel.encounter.rules.dice import Rolling, TaskRoller
from tiercel.encounter.rules.durations import ConditionBegan
from tiercel.encounter.rules.fortune import with_rerolls
from tiercel.encounter.rules.zones import age_zones
from tiercel.movement.fall_and_breath import DEAD_FROM, UNCONSCIOUS_FROM
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset

_RECHARGE_DIE = 6


def keep_up(fight: Fight, rounds: int = 1) -> list[Task]:
    """While exploring, several rounds may pass at once. Gives what has to be rolled."""
    tasks: list[Task] = []
    if fight.state.zones:
        age_zones(fight, rounds)
    # Drowning may change who is active, which makes a new dict.
    for fighter in fight.active.values():
        if fighter.loadout.regenerates:
            _regenerate(fight, fighter, rounds)
        if fighter.rounds_under is not None:
            fighter.rounds_under = min(fighter.rounds_under + rounds, DEAD_FROM + 1)
            # The round in which they went under was no full one.
            _hold_breath(fight, fighter, fighter.rounds_under - 1)
        if spent := fighter.vitals.reserves.spells_spent:
            names = (name for name in dict.fromkeys(spent) if _recharging(fight.rules, name))
            tasks += [Recharge(fighter.id, spell=name) for name in names]
    return tasks


def _regenerate(fight: Fight, fighter: Participant, rounds: int) -> None:
    was_seared, fighter.seared = fighter.seared, False
    points = min(fighter.loadout.regenerates * (rounds - was_seared), fighter.vitals.wounds)
    if not fighter.vitals.wounds or fight.state.round == 1:
        return
    fight.cited.add("regeneration")
    if not points:
        fight.tell(Deed(fighter, "heal", "event_seared", detail="seared"))
    else:
        fight.tell(Healed(fighter, points))
        fight.set_vitals(fighter, evolve(fighter.vitals, wounds=fighter.vitals.wounds - points))


def _hold_breath(fight: Fight, fighter: Participant, rounds: int) -> None:
    """`rounds` are the full ones without air."""
    senseless = next((each for each in fight.rules.conditions if each.defenseless), None)
    fight.cited |= {"drowning", "breath"}
    if rounds >= DEAD_FROM:
        fight.tell(Deed(fighter, "water", "event_drowns", detail="drowned"))
        fight.set_vitals(fighter, evolve(fighter.vitals, wounds=fighter.loadout.track.dead_at))
    elif rounds >= UNCONSCIOUS_FROM and senseless:
        # It is laid again each round, and so runs out once they have been pulled from the water.
        phases = PHASES_PER_ROUND + 1
        if not fighter.vitals.has(senseless.id):
            fight.tell(ConditionBegan(fighter, senseless, phases))
        fight.set_vitals(fighter, impose(fighter.vitals, senseless.id, phases))


def _recharging(rules: Ruleset, spell: str) -> SpellCard | None:
    card = spell_card(rules, spell)
    return card if card and card.recharge else None


@dataclass
class Recharged(FighterFact):
    card: SpellCard
    success: bool
    rolls: Sequence[Roll]
    rerolls: Sequence[Reroll]

    def told(self, by: Narrator) -> Told:
        fields = {"card": self.card.id, "success": self.success, "rerolls": [*self.rerolls] or None}
        text = msg(
            "event_recharge",
            fighter=by.name(self.fighter),
            success=self.success,
            card=self.card.named,
        )
        return Told("recharge", text, fields | {"dice": DiceLog(rolls=list(self.rolls))})

    def is_witnessed(self, by: Narrator) -> bool:
        return by.knows(self.fighter)


@dataclass(eq=False)
class Recharge(Rolling, kind="recharge"):
    spell: Name | None = None

    def forecast(self, fight: Fight, dice: Roller) -> bool:
        card = _recharging(fight.rules, self.spell or "")
        needs = card and card.recharge
        return bool(needs and dice.roll("recharge", numbered(_RECHARGE_DIE)) >= needs)

    def run(self, fight: Fight, caster: Participant) -> None:
        card, spent = (
            _recharging(fight.rules, self.spell or ""),
            [*caster.vitals.reserves.spells_spent],
        )
        if card and self.spell in spent:
            is_back = self.forecast(fight, dice := TaskRoller(fight, self))
            vitals = with_rerolls(fight, self, caster, "recharge", dice, caster.vitals)
            if is_back:
                spent.remove(self.spell)
            reserves = evolve(vitals.reserves, spells_spent=tuple(spent))
            caster.vitals = evolve(vitals, reserves=reserves)
            fight.cited.add("recharge")
            fight.tell(Recharged(caster, card, is_back, dice.rolls, self.rerolls))
        fight.finish()
