"""Dice as clients send and receive them."""

from typing import Annotated, Literal

from pydantic import Field

from tiercel.core.model import Model, many
from tiercel.core.output import Output

Purpose = Literal[
    "attack",
    "check",
    "bane",
    "defense",
    "damage",
    "phaseLoss",
    "survival",
    "stray",
    "move",
    "stress",
    "duration",
    "recharge",
]
Face = Annotated[int, Field(ge=1, le=100)]
MOST_ROLLS = 1000


class TableRolls(Model):
    """Dice rolled at the table. Each list is used in order, and what is left over is reported."""

    attack: list[Face] = many(MOST_ROLLS)
    """The d20 of an attack."""
    check: list[Face] = many(MOST_ROLLS)
    """The d20 of a check."""
    bane: list[Face] = many(MOST_ROLLS)
    """Bane dice (d20)."""
    defense: list[Face] = many(MOST_ROLLS)
    """The Defense die (d10)."""
    damage: list[Face] = many(MOST_ROLLS)
    """The Damage die (d6)."""
    phase_loss: list[Face] = many(MOST_ROLLS)
    """The d6 that may cost an injured fighter a phase."""
    survival: list[Face] = many(MOST_ROLLS)
    """The d20 of Hard to Kill."""
    stray: list[Face] = many(MOST_ROLLS)
    """The d20 of a missile that missed into a melee."""
    move: list[Face] = many(MOST_ROLLS)
    """Movement dice (d6)."""
    stress: list[Face] = many(MOST_ROLLS)
    """Stress dice of slot movement."""
    duration: list[Face] = many(MOST_ROLLS)
    """The d6 of Helpless and the d3 of Stun."""
    recharge: list[Face] = many(MOST_ROLLS)
    """The d6 on which a spent card comes back."""


class DiceSource(Model):
    """Where the dice come from. With neither field, the service picks a seed and reports it."""

    seed: Annotated[str, Field(min_length=1, max_length=200)] | None = None
    """Any text. The same seed gives the same rolls in every release."""
    rolls: TableRolls | None = None
    """Dice rolled at the table. What is missing comes from the seed."""


class Reroll(Model):
    """One die to roll again for a Fortune Point."""

    purpose: Purpose
    """Which kind of die. An attack or check die cannot be rerolled."""
    index: Annotated[int, Field(ge=0, lt=MOST_ROLLS)] = 0
    """Which die of that kind, counting from 0."""


class Decisions(Model):
    """Fortune spent after seeing the dice. Send the same dice again with these."""

    reduce_injury: bool | None = None
    """Whether the defender lowers the injury a level. Overrides `tactics.fortune`."""
    reroll: list[Reroll] = many(20)
    """Dice to roll again. Each new die is the next of its purpose, supplied or seeded."""


class Roll(Output):
    """One die as it fell."""

    purpose: Purpose
    """What it was rolled for."""
    sides: int
    """How many sides it has."""
    value: int
    """The face shown."""
    supplied: bool
    """Whether it was rolled at the table."""
    kept: bool
    """False for a die that was dropped or rerolled."""


class UnusedDie(Output):
    """A die that was rolled at the table, and that nothing called for."""

    purpose: Purpose
    """The list that it was sent in."""
    value: int
    """The face shown."""


class DiceLog(Output):
    """Every die behind a result."""

    seed: str | None = None
    """The seed, if one was given or needed."""
    next_seed: str | None = None
    """A seed for the next request, so that one seed replays a whole session."""
    rolls: list[Roll]
    """The dice, in the order rolled."""
    unused: list[UnusedDie] | None = None
    """Dice that were sent and never used."""
