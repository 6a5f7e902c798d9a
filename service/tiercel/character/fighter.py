"""What changes about a character during a fight."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tiercel.character.sheet import Sheet
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.core.model import ClosedEnum, Id, Model, many, shared

MOST_COUNT = 1000
MOST_EFFECTS = 50

ConditionId = Literal["stunned", "helpless", "prone", "blind"]
Health = Annotated[Literal["unhurt", "wounded", "critical", "dead"], ClosedEnum("Health")]
FortuneTactic = Annotated[
    Literal["never", "lethal", "critical", "always", "ask"], ClosedEnum("FortuneTactic")
]
NaturalTwenty = Annotated[Literal["hit", "damage", "defense"], ClosedEnum("NaturalTwenty")]
Count = Annotated[int, Field(ge=0, le=MOST_COUNT)]


class ActiveCondition(Model):
    """A condition that a fighter is in."""

    id: ConditionId
    """Which one."""
    phases: Annotated[int, Field(ge=1, le=MOST_COUNT)] | None = None
    """How many of the fighter's phases it still lasts. Without it, until it is removed."""


class FighterState(Model):
    """The part of a character that a fight changes."""

    wounds: Count = 0
    """Wound points."""
    fatigue: Count = 0
    """Levels of fatigue."""
    fortune_spent: Count = 0
    """Fortune Points used."""
    lost_phases: Count = 0
    """Phases owed to injuries."""
    defense_bonus: Count = 0
    """Defense from natural 20s. It lasts until the fighter's next turn."""
    conditions: list[ActiveCondition] = many(8)
    """Conditions."""


class Stance(Model):
    """How a fighter fights this round."""

    weapon_expert_defense: Annotated[int, Field(ge=0, le=20)] = 0
    """Ranks of Weapon Expert put on Defense instead of Damage."""
    sharpshooter_defense: Annotated[int, Field(ge=0, le=20)] = 0
    """Ranks of Sharpshooter put on Defense instead of Damage."""
    defensive: bool = False
    """Fight defensively: own attacks are 4 harder, and enemies' 2 harder."""
    frenzy: bool = False
    """Go berserk, for a fighter with Frenzy."""


class Tactics(Model):
    """Standing decisions, so that an attack need not pause."""

    fortune: FortuneTactic = "never"
    """When to spend Fortune on an injury. `ask` pauses an encounter, and is `never` elsewhere."""
    natural20: NaturalTwenty = "hit"
    """Where the point from a natural 20 goes."""


FRESH_STATE = FighterState()
PLAIN_STANCE = Stance()


class Fighter(Model):
    """A character in a fight."""

    character: Sheet
    """The sheet, taken as it stands."""
    weapon: Id | None = None
    """A line's `ref`, an item id, or `unarmed`. Without it, the first weapon at hand."""
    state: FighterState = shared(FRESH_STATE)
    """Wounds, fatigue and the like."""
    stance: Stance = shared(PLAIN_STANCE)
    """How the fighter fights."""
    tactics: Tactics = shared(Tactics())
    """Standing decisions."""
    effects: list[PassingEffect] = many(MOST_EFFECTS)
    """Modifiers from spells or the GM."""


class Vitals(NamedTuple):
    """A FighterState that is cheap to copy and can be a key."""

    wounds: int = 0
    fatigue: int = 0
    fortune_spent: int = 0
    lost_phases: int = 0
    defense_bonus: int = 0
    conditions: tuple[tuple[ConditionId, int | None], ...] = ()

    def has(self, condition: ConditionId) -> bool:
        return bool(self.conditions) and any(id_ == condition for id_, _ in self.conditions)

    def without(self, condition: ConditionId) -> "Vitals":
        return self._replace(conditions=tuple(c for c in self.conditions if c[0] != condition))

    def under(self, condition: ConditionId, phases: int | None) -> "Vitals":
        """With a condition that lasts this long from now."""
        conditions = sorted((*self.without(condition).conditions, (condition, phases)))
        return self._replace(conditions=tuple(conditions))

    def to_state(self) -> FighterState:
        if self == _FRESH:
            return FRESH_STATE
        return FighterState(
            wounds=min(self.wounds, MOST_COUNT),
            fatigue=self.fatigue,
            fortune_spent=min(self.fortune_spent, MOST_COUNT),
            lost_phases=self.lost_phases,
            defense_bonus=min(self.defense_bonus, MOST_COUNT),
            conditions=[ActiveCondition(id=id_, phases=left) for id_, left in self.conditions],
        )


_FRESH = Vitals()


def vitals_of(state: FighterState) -> Vitals:
    if state is FRESH_STATE:
        return _FRESH
    vitals = Vitals(
        state.wounds, state.fatigue, state.fortune_spent, state.lost_phases, state.defense_bonus
    )
    # Of a condition that is listed twice, the longer stands.
    for condition in sorted(state.conditions, key=lambda c: c.phases or MOST_COUNT + 1):
        vitals = vitals.under(condition.id, condition.phases)
    return vitals
