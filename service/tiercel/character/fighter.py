"""What changes about a character during a fight."""

from typing import Annotated, Literal

from pydantic import Field

from tiercel.character.sheet import Sheet
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.core.model import ClosedEnum, Id, Model, Name, many, shared
from tiercel.core.names import nearest
from tiercel.core.refusal import quoted, refuse
from tiercel.core.value import Key, evolve
from tiercel.rulebook.ruleset import Ruleset

MOST_COUNT = 1000
MOST_EFFECTS = 50
MOST_CONDITIONS = 32
MOST_SPELLS_SPENT = 400

Health = Annotated[Literal["unhurt", "wounded", "critical", "dead"], ClosedEnum("Health")]
FortuneTactic = Annotated[
    Literal["never", "lethal", "critical", "always", "ask"], ClosedEnum("FortuneTactic")
]
NaturalTwenty = Annotated[Literal["hit", "damage", "defense"], ClosedEnum("NaturalTwenty")]
Count = Annotated[int, Field(ge=0, le=MOST_COUNT)]


class ActiveCondition(Model):
    """A condition that a fighter is in."""

    id: Id
    """A row of `conditions`. The book has `stunned`, `helpless`, `prone` and `blind`."""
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
    conditions: list[ActiveCondition] = many(MOST_CONDITIONS)
    """Conditions."""
    spells_spent: list[Name] | None = Field(default=None, max_length=MOST_SPELLS_SPENT)
    """The spells cast since the last rest, oldest first."""
    spells_traded: Count | None = None
    """Spells given up for others with Arcane Mastery since the last night's rest."""
    spells_channeled: Count | None = None
    """Spells strengthened with Channeling since the last night's rest."""
    rested_hours: Annotated[int, Field(ge=0, le=1_000_000)] | None = None
    """Hours of rest that count toward healing the next wound point."""
    treated: bool | None = None
    """Whether a healer has tried to treat these wounds. A new wound clears it."""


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

    fortune: FortuneTactic | None = None
    """When to spend Fortune on an injury. Without it, `lethal`; in a duel, `always`; and on a side
    that plays `skilled`, as the policy sees fit. `ask` pauses an encounter, leaves one attack to
    its `decisions`, and reads as absent in a duel or a simulation."""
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


class Reserves(Key):
    """The part of a state that no attack's odds depend on."""

    spells_spent: tuple[str, ...] = ()
    spells_traded: int = 0
    spells_channeled: int = 0
    rested_hours: int = 0
    treated: bool = False


FULL_RESERVES = Reserves()


class Vitals(Key):
    """A FighterState that is cheap to copy and can be a key."""

    wounds: int = 0
    fatigue: int = 0
    fortune_spent: int = 0
    lost_phases: int = 0
    defense_bonus: int = 0
    conditions: tuple[tuple[str, int | None], ...] = ()
    reserves: Reserves = FULL_RESERVES

    @property
    def size(self) -> int:
        """Roughly its bytes, with those of its FighterState, for caches that keep both."""
        return 800 + 600 * len(self.conditions) + 300 * len(self.reserves.spells_spent)

    def has(self, condition: str) -> bool:
        return bool(self.conditions) and any(id_ == condition for id_, _ in self.conditions)

    def without(self, condition: str) -> "Vitals":
        return evolve(self, conditions=tuple(c for c in self.conditions if c[0] != condition))

    def under(self, condition: str, phases: int | None) -> "Vitals":
        """With a condition that lasts this long from now."""
        conditions = sorted((*self.without(condition).conditions, (condition, phases)))
        return evolve(self, conditions=tuple(conditions))

    @classmethod
    def unchecked(cls, state: FighterState) -> "Vitals":
        """With its conditions as they are written."""
        reserves = Reserves(
            tuple(state.spells_spent or ()),
            state.spells_traded or 0,
            state.spells_channeled or 0,
            state.rested_hours or 0,
            bool(state.treated),
        )
        counts = state.wounds, state.fatigue, state.fortune_spent, state.lost_phases
        conditions = tuple([(each.id, each.phases) for each in state.conditions])
        return cls(*counts, state.defense_bonus, conditions, reserves)

    def to_state(self) -> FighterState:
        if self == _FRESH:
            return FRESH_STATE
        reserves = self.reserves
        return FighterState(
            wounds=min(self.wounds, MOST_COUNT),
            fatigue=self.fatigue,
            fortune_spent=min(self.fortune_spent, MOST_COUNT),
            lost_phases=self.lost_phases,
            defense_bonus=min(self.defense_bonus, MOST_COUNT),
            conditions=[
                ActiveCondition(id=id_, phases=left)
                for id_, left in self.conditions[:MOST_CONDITIONS]
            ],
            spells_spent=list(reserves.spells_spent[-MOST_SPELLS_SPENT:]) or None,
            spells_traded=min(reserves.spells_traded, MOST_COUNT) or None,
            spells_channeled=min(reserves.spells_channeled, MOST_COUNT) or None,
            rested_hours=reserves.rested_hours or None,
            treated=reserves.treated or None,
        )


_FRESH = Vitals()


def vitals_of(state: FighterState, rules: Ruleset, pointer: str = "/state") -> Vitals:
    if state is FRESH_STATE:
        return _FRESH
    vitals = evolve(Vitals.unchecked(state), conditions=())
    # Of a condition that is listed twice, the longer stands.
    listed = read_conditions(state, rules, pointer)
    for id_, phases in sorted(listed, key=lambda each: each[1] or MOST_COUNT + 1):
        vitals = vitals.under(id_, phases)
    return vitals


def read_conditions(
    state: FighterState, rules: Ruleset, pointer: str
) -> list[tuple[str, int | None]]:
    """Each condition's id with its phases, or a Refusal of one that the rules do not have."""
    conditions = []
    for index, condition in enumerate(state.conditions):
        record = rules.conditions.get(condition.id)
        if record is None:
            known = ", ".join(list(rules.conditions.by_id)[:20])
            detail = f"Expected one of {known}, not the text {quoted(condition.id)}."
            near = nearest(condition.id, rules.conditions.ids_by_key)
            raise refuse(f"{pointer}/conditions/{index}/id", "unknown_value", detail, near)
        conditions.append((record.id, condition.phases))
    return conditions
