"""`treatWounds`: one Heal check on a patient."""

from typing import Annotated

from pydantic import Field

from tiercel.builder.validation.validate_character import reading_work
from tiercel.character.fighter import FRESH_STATE, FighterState, Health, Vitals, vitals_of
from tiercel.character.profile import Profile, load_profile
from tiercel.character.sheet import Sheet
from tiercel.character.stats.checks import CheckPlan, roll_check
from tiercel.character.stats.fortune import pay_for_rerolls
from tiercel.character.stats.treatment import after_treatment, plan_treatment, why_untreatable
from tiercel.character.stats.wounds import wound_track
from tiercel.core.chance import Chance
from tiercel.core.explained import Explained, part
from tiercel.core.message import msg
from tiercel.core.refusal import Refusal, refuse
from tiercel.core.value import evolve
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Decisions, DiceLog, DiceSource
from tiercel.downtime.able import require_able
from tiercel.downtime.state_changes import Cause, ChangeLog, StateChange
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset

_OF_A_CHECK = ("/skill", "/choice")
_TREATMENT = Cause("treatment", msg("cause_treatment"), "treatment")
_BANE = Cause("bane", msg("cause_bane"), "bane-dice")
_REROLL = Cause("reroll", msg("cause_rerolls"), "fortune")


class TreatmentRequest(Request):
    """A patient, and who treats them."""

    healer: Sheet | None = None
    """Who rolls. Without it, the patient treats their own wounds."""
    healer_state: FighterState | None = None
    """The healer's own wounds and fatigue, which make the check harder."""
    character: Sheet
    """The patient."""
    state: FighterState
    """The patient's state."""
    modifier: Annotated[int, Field(ge=-100, le=100)] = 0
    """The GM's modifier to the target. A positive one is a penalty."""
    decisions: Decisions | None = None
    """Bane dice to roll again for the healer's Fortune."""
    dice: DiceSource | None = None
    """A seed, or dice rolled at the table."""

    def work(self) -> int:
        sheets = [sheet for sheet in (self.healer, self.character) if sheet]
        return 1 + sum(reading_work(each, None) + len(each.inventory) // 100 for each in sheets)


class TreatmentResult(Result):
    """How a treatment went."""

    target: Explained
    """What the d20 had to reach."""
    chance: Chance
    """The chance of success."""
    roll: int
    """What the d20 showed."""
    success: bool
    """Whether it reached the target. A natural 1 never does."""
    state: FighterState
    """The patient's state afterwards."""
    health: Health
    """How hurt the patient still is."""
    changes: list[StateChange]
    """Each change to the patient's state, with its cause."""
    bane_dice: Explained
    """How many Bane dice the healer rolled."""
    chaos: bool
    """Whether a Bane die showed Chaos, which the GM makes something of."""
    healer_state: FighterState | None = None
    """The healer's state afterwards, if there is a `healer`."""
    healer_changes: list[StateChange] | None = None
    """Each change to it, with its cause."""
    dice: DiceLog
    """Every die that was rolled."""


def treat_wounds(request: TreatmentRequest, rules: Ruleset) -> TreatmentResult:
    """Roll a Heal check to take a wound point off a patient.

    It is harder without a healer's kit, and on the critically wounded without Surgery. Pass or
    fail, the patient cannot be treated again before a new wound.
    """
    cited: set[str] = set()
    patient = load_profile(request.character, rules, cited)
    before = vitals_of(request.state, rules)
    patient = patient.under(before)
    track = wound_track(patient)
    health = track.health(before.wounds)
    if cause := why_untreatable(before, health):
        raise refuse(f"/state/{cause.field}", cause.code, cause.detail)
    log = ChangeLog(request.state)
    own_log = ChangeLog(request.healer_state or FRESH_STATE) if request.healer else log
    healer, vitals = _healer(request, patient, own_log.state)
    require_able(healer, vitals, "/healerState" if request.healer else "/state", "healer")
    plan = _plan(request, healer, vitals, health)

    dice = Roller(request.dice, request.decisions.reroll if request.decisions else ())
    outcome = roll_check(plan, vitals, dice)
    rolls = dice.log()
    vitals = pay_for_rerolls(healer, outcome.vitals, request.decisions)

    after = after_treatment(before, outcome.success, rules)
    log.heal(before.wounds - after.wounds, _TREATMENT)
    log.set("treated", after.reserves.treated, _TREATMENT)
    own_log.set("fatigue", vitals.fatigue, _BANE)
    own_log.set("fortune_spent", vitals.fortune_spent, _REROLL)
    return TreatmentResult(
        ruleset=rules.ref,
        rulings=rules.cite(cited | plan.rulings),
        target=plan.target.explained(),
        chance=plan.chance,
        roll=outcome.roll,
        success=outcome.success,
        state=log.state,
        health=track.health(log.state.wounds),
        changes=log.changes,
        bane_dice=plan.bane.explained(),
        chaos=outcome.chaos,
        healer_state=own_log.state if request.healer else None,
        healer_changes=own_log.changes if request.healer else None,
        dice=rolls,
    )


def _healer(
    request: TreatmentRequest, patient: Profile, state: FighterState
) -> tuple[Profile, Vitals]:
    rules = patient.rules
    if request.healer is None:
        if request.healer_state:
            raise refuse("/healer", "missing_field", "A healerState needs its healer.")
        return patient, vitals_of(state, rules)
    healer = Profile(request.healer, rules, patient.cited, "/healer")
    if healer.faults:
        raise Refusal(healer.faults)
    vitals = vitals_of(state, rules, "/healerState")
    return healer.under(vitals), vitals


def _plan(request: TreatmentRequest, healer: Profile, vitals: Vitals, health: Health) -> CheckPlan:
    modifiers = (
        [part("modifier", msg("part_modifier"), request.modifier)] if request.modifier else []
    )
    try:
        return plan_treatment(healer, vitals, health, modifiers=modifiers)
    except Refusal as refusal:
        # The request names no skill, so a fault in it lies with whoever rolls.
        at = "/healer" if request.healer else "/character"
        faults = [
            evolve(fault, pointer=at) if fault.pointer in _OF_A_CHECK else fault
            for fault in refusal.faults
        ]
        raise Refusal(faults) from None
