"""`resolveCheck`: a d20 for a skill, an attribute or a resistance."""

from typing import Annotated, Literal

from msgspec.structs import asdict
from pydantic import Field

from tiercel.character.fighter import (
    FRESH_STATE,
    MOST_EFFECTS,
    PLAIN_STANCE,
    FighterState,
    Stance,
    vitals_of,
)
from tiercel.character.profile import load_profile
from tiercel.character.sheet import Sheet
from tiercel.character.stats.checks import (
    CheckOutcome,
    CheckPlan,
    plan_check,
    roll_check,
    why_helpless,
)
from tiercel.character.stats.fortune import pay_for_rerolls
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.core.chance import Chance
from tiercel.core.explained import Explained, part
from tiercel.core.message import msg
from tiercel.core.model import Id, Name, many, shared
from tiercel.core.output import Output
from tiercel.core.refusal import refuse
from tiercel.core.value import evolve
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Decisions, DiceLog, DiceSource
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset


class CheckRequest(Request):
    """A roll to make."""

    character: Sheet
    """Who rolls. The sheet is taken as it stands."""
    skill: Id
    """A rolled or advantageous skill, or a row of the `checks` table, such as `agility`, `notice`
    or `resist-fear`."""
    choice: Name | None = None
    """The subject of Knowledge, the profession of Trade, the sense that notices, or `faith` for a
    resistance in a matter of faith."""
    setting: Literal["urban", "outdoor", "underground"] | None = None
    """Where it happens, which matters to Alley Cat, Rover and Tunnel Rat."""
    attempt: Annotated[int, Field(ge=1, le=100)] = 1
    """Which use of an advantageous skill this is in one situation. There are at most three."""
    modifier: Annotated[int, Field(ge=-100, le=100)] = 0
    """The GM's modifier to the target. A positive one is a penalty."""
    state: FighterState = shared(FRESH_STATE)
    """Wounds, fatigue and Fortune spent."""
    stance: Stance = shared(PLAIN_STANCE)
    """How the character fights. Only `frenzy` matters to a check."""
    effects: list[PassingEffect] = many(MOST_EFFECTS)
    """Modifiers from spells or the GM."""
    decisions: Decisions | None = None
    """Bane dice to roll again for Fortune."""
    dice: DiceSource | None = None
    """A seed, or dice rolled at the table."""


class CheckReport(Output):
    """How a roll went."""

    skill: str
    """The id of the skill or check."""
    choice: str | None = None
    """The choice that it was rolled with."""
    target: Explained
    """What the d20 had to reach."""
    chance: Chance
    """The chance of success."""
    roll: int
    """What the d20 showed."""
    success: bool
    """Whether it reached the target. A natural 1 never does."""
    bane_dice: Explained
    """How many Bane dice came with it."""
    chaos: bool
    """Whether a Bane die showed Chaos, which the GM makes something of."""
    state: FighterState
    """The character's state afterwards."""
    dice: DiceLog
    """Every die that was rolled."""


class CheckResult(CheckReport, Result):
    """How a roll went."""


def resolve_check(request: CheckRequest, rules: Ruleset) -> CheckResult:
    """Roll a skill, a general attribute check or a resistance, and give its exact chance.

    The target counts training, focus, attributes, the setting, armor, wounds and fatigue. Wounds,
    fatigue and heavy armor also bring Bane dice, which may add fatigue.
    """
    cited: set[str] = set()
    who = load_profile(request.character, rules, cited, request.effects)
    vitals = vitals_of(request.state, rules)
    facts = {request.setting or "", "frenzy" if request.stance.frenzy else ""} - {""}
    modifiers = (
        [part("modifier", msg("part_modifier"), request.modifier)] if request.modifier else []
    )
    plan = plan_check(who, vitals, request.skill, request.choice, facts, modifiers, request.attempt)
    if cause := why_helpless(plan):
        raise refuse("/state/conditions", "cannot_act", cause)
    dice = Roller(request.dice, request.decisions.reroll if request.decisions else ())
    outcome = roll_check(plan, vitals, dice)
    log = dice.log()
    vitals = pay_for_rerolls(plan.who, outcome.vitals, request.decisions)
    check = report_check(plan, evolve(outcome, vitals=vitals), log)
    return CheckResult(ruleset=rules.ref, rulings=rules.cite(cited | plan.rulings), **asdict(check))


def report_check(plan: CheckPlan, outcome: CheckOutcome, dice: DiceLog) -> CheckReport:
    return CheckReport(
        skill=plan.rolled.id,
        choice=plan.choice,
        target=plan.target.explained(),
        chance=plan.chance,
        roll=outcome.roll,
        success=outcome.success,
        bane_dice=plan.bane.explained(),
        chaos=outcome.chaos,
        state=outcome.vitals.to_state(),
        dice=dice,
    )
