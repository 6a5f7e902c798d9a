"""`fall` and `breath`, from the slot system."""

from typing import Annotated, Literal

from pydantic import Field

from tiercel.core.message import msg
from tiercel.core.model import ClosedEnum
from tiercel.core.output import Wording
from tiercel.movement.slot_models import Agility
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset

_SAFE_FALL = 3
_DAMAGE_PER_TILE = 10
_LEAST_DAMAGE = 2
UNCONSCIOUS_FROM = 13
DEAD_FROM = 25


class FallRequest(Request):
    """A fall."""

    tiles: Annotated[int, Field(ge=0, le=100_000)]
    """How far."""
    agility: Agility = 0
    """The faller's Agility score."""


class FallResult(Result):
    """What a fall does."""

    damage: int
    """Damage, in the slot system's points."""
    summary: Wording
    """The arithmetic, in a sentence."""


def fall(request: FallRequest, rules: Ruleset) -> FallResult:
    """Work out the damage of a fall under the slot system."""
    tiles, agility = request.tiles, request.agility
    raw = tiles * _DAMAGE_PER_TILE
    working = msg("fall_tiles", count=tiles, each=_DAMAGE_PER_TILE)
    if tiles <= _SAFE_FALL:
        damage, working = 0, msg("fall_short", limit=_SAFE_FALL)
    elif agility > 0:
        damage = -(-raw // agility) if rules.settings.fall_rounds_up else raw // agility
        damage *= raw >= _LEAST_DAMAGE * agility
        working = msg("fall_divided", fall=working, agility=agility)
    else:
        damage = raw * max(-agility, 1)
        if agility:
            working = msg("fall_multiplied", fall=working, factor=-agility, agility=agility)
    summary = msg("fall_damage", fall=working, damage=damage)
    return FallResult(ruleset=rules.ref, rulings=["fall-damage"], damage=damage, summary=summary)


BreathState = Annotated[Literal["conscious", "unconscious", "dead"], ClosedEnum("BreathState")]


class BreathRequest(Request):
    """Time without air."""

    rounds: Annotated[int, Field(ge=0, le=1_000_000)]
    """Full rounds so far."""


class BreathResult(Result):
    """What going without air has done."""

    state: BreathState
    """How the character is."""
    rounds_until_next: int | None = None
    """Rounds until it gets worse."""


def breath(request: BreathRequest, rules: Ruleset) -> BreathResult:
    """Say how a character is after some rounds without air, under the slot system."""
    state: BreathState = "dead"
    left = None
    if request.rounds < UNCONSCIOUS_FROM:
        state, left = "conscious", UNCONSCIOUS_FROM - request.rounds
    elif request.rounds < DEAD_FROM:
        state, left = "unconscious", DEAD_FROM - request.rounds
    return BreathResult(ruleset=rules.ref, rulings=["breath"], state=state, rounds_until_next=left)
