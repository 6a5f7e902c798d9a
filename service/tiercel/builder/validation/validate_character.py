"""`validateCharacter`: everything that is wrong with a sheet, and all that follows from it."""

from tiercel.builder.findings import Finding, Status, status_of, worst_first
from tiercel.builder.purchases.account import Account
from tiercel.builder.purchases.free_picks import report_open_slot
from tiercel.builder.purchases.purchase import unpaired_kinds
from tiercel.builder.purchases.spending_limits import check_spending
from tiercel.builder.validation.derived_sheet import DerivedSheet, derive_sheet
from tiercel.builder.validation.free_choices import (
    check_favored_skills,
    check_languages,
    languages_spoken,
)
from tiercel.builder.validation.misfits import check_fit
from tiercel.builder.validation.remaining import Remaining, remaining_to
from tiercel.builder.validation.spell_cards import card_work, check_spell_cards
from tiercel.builder.validation.unreadable import report_faults
from tiercel.character.fighter import FRESH_STATE, FighterState, vitals_of
from tiercel.character.profile import Profile
from tiercel.character.sheet import Sheet
from tiercel.core.explained import Part
from tiercel.core.output import Output
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.ruleset import Ruleset

# The milliseconds beyond which an answer is worked out apart from other requests.
SLOW_WORK = 50


class ValidationRequest(Request):
    """A sheet to judge."""

    character: Sheet
    """The sheet, finished or not."""
    state: FighterState | None = None
    """Wounds and the like. They count in `derived`, bring `remaining`, and change no finding."""

    def work(self) -> int:
        return (
            1 + reading_work(self.character, self.house_rules) + len(self.character.inventory) // 50
        )

    def work_of_rules(self, rules: Ruleset) -> int:
        return card_work(len(self.character.spells), rules)

    def is_costly(self) -> bool:
        return self.work() > SLOW_WORK


class Points(Output):
    """Trait points. An NPC has as many as it spends."""

    available: int
    """The points from creation and from XP."""
    spent: int
    """What the traits, careers and spells cost."""
    remaining: int
    """The points left. It is negative on a sheet that spends too many."""
    parts: list[Part]
    """Where the available points come from. An NPC has none."""


class ValidationResult(Result):
    """The verdict on a sheet."""

    status: Status
    """It follows the worst finding: an error, then one for the GM, then one still to do."""
    valid: bool
    """False only for an illegal sheet."""
    points: Points
    """The budget."""
    findings: list[Finding]
    """Every finding, the worst first."""
    derived: DerivedSheet
    """The numbers of the sheet as it stands, legal or not."""
    remaining: Remaining | None = None
    """What the `state` leaves, if one was sent."""


def reading_work(sheet: Sheet, house: HouseRules | None) -> int:
    """Roughly the whole milliseconds that judging a sheet's entries may take."""
    ranks = sum([entry.rank for entry in sheet.traits])
    names = len(sheet.traits) + sum([len(career.skills) + 1 for career in sheet.careers])
    # House rules can chain prerequisites, and then moving one purchase moves many.
    chains = ranks * min(len(house.traits), len(sheet.traits)) // 1000 if house else 0
    return (4 * names + min(ranks, 5 * len(sheet.traits)) + 2 * len(sheet.spells)) // 100 + chains


def validate_character(request: ValidationRequest, rules: Ruleset) -> ValidationResult:
    """Judge a character sheet at any XP, and work out its numbers.

    All findings come at once, each with a pointer to its entry and a way to mend it. An illegal
    sheet is an answer, not an error, and still gets its derived numbers.
    """
    return judge_sheet(request.character, rules, set(), request.state)


def judge_sheet(
    sheet: Sheet, rules: Ruleset, cited: set[str], state: FighterState | None = None
) -> ValidationResult:
    who = Profile(sheet, rules, cited, "/character")
    account = Account(sheet, rules, cited, who.origins)
    found = account.found
    report_faults(who, found)
    check_fit(who.kit, found)
    check_spell_cards(sheet, rules, found)
    spent = check_spending(account, account.purchases, found).points
    if account.npc:
        cited.add("npc-sheets")
        points = Points(available=spent, spent=spent, remaining=0, parts=[])
    else:
        has, parts = account.allowance.at(sheet.xp), account.allowance.parts
        points = Points(available=has, spent=spent, remaining=has - spent, parts=parts)
        _report_unfinished(account, points.remaining)
    languages = languages_spoken(who)
    check_languages(who, len(languages), found)
    check_favored_skills(who, found)
    vitals = vitals_of(state or FRESH_STATE, rules)
    who = who.under(vitals)
    derived = derive_sheet(who, languages, vitals)
    status = status_of(found.all)
    return ValidationResult(
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        status=status,
        valid=status != "illegal",
        points=points,
        findings=worst_first(found.all),
        derived=derived,
        remaining=remaining_to(who, vitals) if state else None,
    )


def _report_unfinished(account: Account, remaining: int) -> None:
    found = account.found
    if account.sheet.race is None:
        races = list(account.rules.races.by_id)[:20]
        found.add("todo", "race_required", "/character/race", None, races)
    if remaining > 0 and account.budgeted:
        found.add("todo", "unspent_points", "/character", count=remaining)
    for slot in account.open_slots():
        report_open_slot(slot, found)
    if any(purchase.paired for purchase in account.purchases):
        account.cited.add("half-points")
        for kind in unpaired_kinds(account.purchases):
            found.add("todo", f"open_pick.{kind}_pair", f"/character/{kind}s", "half-points")
