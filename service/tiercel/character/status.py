"""What a fighter's conditions add up to."""

from collections.abc import Sequence
from typing import Literal

from tiercel.character.fighter import Vitals
from tiercel.core.value import Value
from tiercel.rulebook.records.combat import FighterCondition
from tiercel.rulebook.ruleset import Ruleset


class Status(Value):
    """Each field holds the condition that causes it, so that a message can name it."""

    down: FighterCondition | None = None
    immobile: FighterCondition | None = None
    staggering: FighterCondition | None = None
    defenseless: FighterCondition | None = None
    blind: FighterCondition | None = None
    prone: FighterCondition | None = None


CLEAR = Status()


def status_of(conditions: Sequence[FighterCondition]) -> Status:
    gravest_first = sorted(conditions, key=lambda each: not each.defenseless)
    return Status(
        next((each for each in gravest_first if each.loses_phases), None),
        next((each for each in conditions if each.moves == "never"), None),
        next((each for each in conditions if each.moves == "on_a_roll"), None),
        next((each for each in conditions if each.defenseless), None),
        next((each for each in conditions if each.blinds), None),
        next((each for each in conditions if "standing" in each.ends_on), None),
    )


def ended_by(trigger: Literal["standing", "injury"], vitals: Vitals, rules: Ruleset) -> Vitals:
    """The state without the conditions that this ends."""
    for id_, _ in vitals.conditions:
        if trigger in rules.conditions.by_id[id_].ends_on:
            vitals = vitals.without(id_)
    return vitals
