"""Treating wounds: who can be treated, what makes the check harder, and what it heals."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from tiercel.character.fighter import Health, Vitals
from tiercel.character.profile import Profile
from tiercel.character.stats.checks import CheckPlan, plan_check
from tiercel.character.traits.holder import NO_FACTS
from tiercel.core.explained import Part, overridden, part
from tiercel.core.message import Words, msg
from tiercel.core.value import evolve
from tiercel.rulebook.ruleset import Ruleset


class Untreatable(NamedTuple):
    # The field of the patient's state that is in the way.
    field: str
    code: str
    detail: Words


def why_untreatable(patient: Vitals, health: Health) -> Untreatable | None:
    if health == "dead":
        return Untreatable("wounds", "cannot_treat", msg("patient_is_dead"))
    if not patient.wounds:
        return Untreatable("wounds", "cannot_treat", msg("patient_is_unhurt"))
    if patient.reserves.treated:
        detail = msg("wounds_were_treated")
        return Untreatable("treated", "already_treated", detail)
    return None


def plan_treatment(
    healer: Profile,
    vitals: Vitals,
    patient_health: Health,
    facts: Set[str] = NO_FACTS,
    modifiers: Sequence[Part] = (),
    attempt: int = 1,
) -> CheckPlan:
    """The healer's check, as any other of that skill, with the penalties of a treatment."""
    healer, settings = healer.under(vitals), healer.settings
    skill = healer.rules.traits.require(settings.treatment_skill, "/houseRules")
    no_kit = part("no-kit", msg("part_no_healers_kit"), settings.no_kit_penalty, "treatment")
    if any(
        line.at_hand and line.figures.id in settings.treatment_kits for line in healer.kit.lines
    ):
        no_kit = overridden(no_kit, msg("void_healer_has_kit"))
    penalties = [no_kit]
    if patient_health == "critical":
        grave = part(
            "no-surgery", msg("part_critical_patient"), settings.no_surgery_penalty, "treatment"
        )
        penalties.append(healer.unless_waived("surgery", grave, healer.facts | facts))
    plan = plan_check(healer, vitals, skill.id, None, facts, [*penalties, *modifiers], attempt)
    plan.cited.add("treatment")
    return plan


def after_treatment(patient: Vitals, success: bool, rules: Ruleset) -> Vitals:
    """Pass or fail, there is one try. With the last wound goes all that was noted about it."""
    wounds = max(patient.wounds - rules.settings.treatment_heals * success, 0)
    rested = patient.reserves.rested_hours if wounds else 0
    reserves = evolve(patient.reserves, treated=wounds > 0, rested_hours=rested)
    return evolve(patient, wounds=wounds, reserves=reserves)
