"""`treatWounds`: one Heal check on a patient."""

from typing import Annotated

from pydantic import Field

from tiercel.builder.validation.validate_character import reading_work
from tiercel.character.fighter import FRESH_STATE, FighterState, Health, Vitals, vitals_of
from tiercel.character.profile import Profile, load_profile
from tiercel.character.sheet import Sheet
from tiercel.character.stats.attack_targets import success_faces
from tiercel.character.stats.fortune import pay_for_rerolls
from tiercel.character.stats.skill_targets import armor_penalty, skill_target_parts
from tiercel.character.stats.wounds import MOST_BANE_DICE, hindrance, roll_bane, wound_track
from tiercel.core.chance import Chance, exact_chance
from tiercel.core.explained import Explained, Part, explain, overridden, part
from tiercel.core.refusal import Refusal, refuse
from tiercel.core.warning import ResultWarning
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Decisions, DiceLog, DiceSource
from tiercel.downtime.state_changes import Cause, ChangeLog, StateChange
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset

_SKILL = "heal"
_KIT = "healers-kit"
_TREATMENT = Cause("treatment", "Treatment", "treatment")
_BANE = Cause("bane", "Bane dice", "bane-dice")
_REROLL = Cause("reroll", "Rerolled dice", "fortune")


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
    cited = {"treatment"}
    patient = load_profile(request.character, rules, cited).under(vitals_of(request.state, rules))
    track = wound_track(patient)
    health = track.health(request.state.wounds)
    _check_patient(request.state, health)
    log = ChangeLog(request.state)
    own_log = ChangeLog(request.healer_state or FRESH_STATE) if request.healer else log
    healer, vitals = _healer(request, patient, own_log.state)
    target, bane_dice = _difficulty(healer, vitals, health, request.modifier)

    dice = Roller(request.dice, request.decisions.reroll if request.decisions else ())
    faces = success_faces(target.value)
    roll = dice.roll_number("check", len(faces))
    vitals, chaos = roll_bane(healer, vitals, bane_dice.value, dice)
    rolls = dice.log()
    vitals = pay_for_rerolls(healer, vitals, request.decisions)

    log.heal(rules.settings.treatment_heals if faces[roll - 1] else 0, _TREATMENT)
    if log.state.wounds:
        log.set("treated", True, _TREATMENT)
    own_log.set("fatigue", vitals.fatigue, _BANE)
    own_log.set("fortune_spent", vitals.fortune_spent, _REROLL)
    return TreatmentResult(
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        warnings=_warnings(healer, "/healerState" if request.healer else "/state"),
        target=target,
        chance=exact_chance(sum(faces), len(faces)),
        roll=roll,
        success=faces[roll - 1],
        state=log.state,
        health=track.health(log.state.wounds),
        changes=log.changes,
        bane_dice=bane_dice,
        chaos=chaos,
        healer_state=own_log.state if request.healer else None,
        healer_changes=own_log.changes if request.healer else None,
        dice=rolls,
    )


def _check_patient(state: FighterState, health: Health) -> None:
    if health == "dead":
        raise refuse("/state/wounds", "cannot_treat", "With this many wounds, the patient is dead.")
    if not state.wounds:
        raise refuse("/state/wounds", "cannot_treat", "The patient has no wound to treat.")
    if state.treated:
        detail = "These wounds have been treated. Only a new wound allows another try."
        raise refuse("/state/treated", "already_treated", detail)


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
    healer = healer.under(vitals)
    if wound_track(healer).health(vitals.wounds) == "dead":
        detail = "With this many wounds, the healer is dead."
        raise refuse("/healerState/wounds", "cannot_act", detail)
    return healer, vitals


def _difficulty(
    healer: Profile, vitals: Vitals, health: Health, modifier: int
) -> tuple[Explained, Explained]:
    """The target, and the Bane dice."""
    skill = healer.rules.traits.require(_SKILL, "/houseRules")
    hindered = hindrance(healer, vitals)
    parts = [*skill_target_parts(healer, skill, None, healer.facts), *hindered.target]
    parts += _treatment_penalties(healer, health)
    if modifier:
        parts.append(part("modifier", "Modifier", modifier))
    bane = [*hindered.bane, *healer.parts("bane", healer.facts)]
    if healer.settings.armored_skill_penalty:
        bane += armor_penalty(healer, skill.attributes, healer.heavy_armor_bane)
    return explain(parts, healer.cited), explain(bane, healer.cited, least=0, most=MOST_BANE_DICE)


def _treatment_penalties(healer: Profile, health: Health) -> list[Part]:
    settings = healer.settings
    no_kit = part("no-kit", "No healer's kit at hand", settings.no_kit_penalty, "treatment")
    if any(line.at_hand and line.figures.id == _KIT for line in healer.kit.lines):
        no_kit = overridden(no_kit, "The healer carries one.")
    if health != "critical":
        return [no_kit]
    grave = part("no-surgery", "Critical patient", settings.no_surgery_penalty, "treatment")
    return [no_kit, healer.unless_waived("surgery", grave, healer.facts)]


def _warnings(healer: Profile, pointer: str) -> list[ResultWarning] | None:
    if (down := healer.status.down) is None:
        return None
    detail = f"The healer is {down.name.lower()}, and can treat nobody until that has passed."
    return [ResultWarning(code="cannot_act", pointer=f"{pointer}/conditions", detail=detail)]
