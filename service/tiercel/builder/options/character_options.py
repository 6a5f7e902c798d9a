"""`characterOptions`: what a sheet may take next, and why not."""

from collections.abc import Iterator
from typing import Annotated, Literal

from tiercel.builder.finding_values import FindingValues
from tiercel.builder.findings import worst_first
from tiercel.builder.options.open_cards import OpenCard, open_cards
from tiercel.builder.options.open_slots import OpenSlot, open_slots
from tiercel.builder.options.what_if import Consequence, WhatIf
from tiercel.builder.purchases.dating import dating_work, gain_xp
from tiercel.builder.purchases.restrictions import known_choices
from tiercel.builder.validation.validate_character import SLOW_WORK, reading_work
from tiercel.character.profile import Profile, load_profile
from tiercel.character.sheet import Sheet
from tiercel.character.traits.holder import TOP_TIER
from tiercel.core.model import ClosedEnum
from tiercel.core.output import Output, Wording
from tiercel.core.value import evolve
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.house_rules.links import split_choice
from tiercel.rulebook.records.characters import Trait, Xp
from tiercel.rulebook.ruleset import Ruleset

Availability = Annotated[Literal["available", "needs_gm", "blocked"], ClosedEnum("OptionStatus")]


# How often a sheet is judged anew for the book's own options. Each house rule may add a time.
_USUAL_READINGS = 30
# The traits and careers that `work` allows for. An installed ruleset can have thousands.
_USUAL_OPTIONS = 250


class OptionsRequest(Request):
    """A sheet to build on."""

    character: Sheet
    """The sheet so far."""
    now: bool = False
    """Whether to ask what can be taken in play, as `advanceCharacter` judges it. Otherwise an
    option may be fitted into the sheet's past, as far back as creation."""
    gain_xp: Xp | None = None
    """XP to add first, as `advanceCharacter` would. It implies `now`."""

    @property
    def is_in_play(self) -> bool:
        return self.now or self.gain_xp is not None

    def work(self) -> int:
        house = self.house_rules
        records = len(house.traits) + len(house.careers) if house else 0
        readings = _USUAL_READINGS + records
        dating = 1 + dating_work(self.character) if self.is_in_play else 0
        return 6 + dating + records // 2 + readings * reading_work(self.character, house)

    def work_of_rules(self, rules: Ruleset) -> int:
        more = max(len(rules.traits) + len(rules.careers) - _USUAL_OPTIONS, 0)
        return more * (2 + reading_work(self.character, None)) // 40

    def is_costly(self) -> bool:
        return self.work() > SLOW_WORK


class Reason(Output):
    """Why an option is not simply available."""

    code: str
    """The code of the finding that validation would add."""
    detail: Wording
    """The cause, in a sentence."""
    ruling: str | None = None
    """The ruling that it rests on. Without one, the book prints the rule."""
    message: str
    """That finding's key for translations."""
    values: FindingValues
    """The values in its sentence."""


class Verdict(Output):
    """What adding an entry, paid for with points, would do to the sheet."""

    cost: int
    """The points that it would take. The second of a pair takes none."""
    status: Availability
    """`blocked` adds an error, `needs_gm` a question for the GM, and `available` neither."""
    reasons: list[Reason]
    """Those errors and questions."""


class Option(Verdict):
    """The next rank of a trait, or a career. To take it, add an entry with its id and rank."""

    kind: Literal["trait", "career"]
    """The list of the sheet that it goes in."""
    id: str
    """The trait's or career's id."""
    rank: int
    """The rank on offer. It is 1 for a career."""
    choice: str | None = None
    """The choice that this option is for, as with the next rank of a subject already held."""
    choices: list[str] | None = None
    """The choices on offer, if it takes one. An empty list leaves it to the player's own words."""


class SpellOption(Verdict):
    """One more spell of a level."""

    level: int
    """The spell's Tier, or 0 for Lesser."""
    cards: list[OpenCard]
    """The ruleset's cards of this level, without those made for creatures. A blocked level has
    none."""


class OptionsResult(Result):
    """What may be taken next."""

    options: list[Option]
    """The next rank of every trait that has one left, and every career that is not held."""
    spells: list[SpellOption]
    """A spell of each level."""
    open_slots: list[OpenSlot]
    """The free picks not yet made."""


def character_options(request: OptionsRequest, rules: Ruleset) -> OptionsResult:
    """List the next rank of every trait, every career and every spell level, and the free picks.

    Each has its cost, its status and the reasons for that, found by the rules of validation. A
    status is about what the entry would add: faults that the sheet already has block nothing.
    """
    cited: set[str] = set()
    sheet = request.character
    who = load_profile(sheet, rules, set())
    if request.is_in_play:
        sheet = gain_xp(sheet, request.gain_xp or 0, rules, cited)
        who = load_profile(sheet, rules, set())
    what_if = WhatIf(sheet, rules, cited, request.is_in_play)
    options = [*_trait_options(who, what_if), *_career_options(what_if)]
    spells = []
    for level in range(TOP_TIER + 1):
        cost, status, reasons = _verdict(what_if.spell(level))
        cards = [] if status == "blocked" else rules.derive(open_cards, level)
        spells.append(
            SpellOption(level=level, cost=cost, status=status, reasons=reasons, cards=cards)
        )
    slots = [
        slot if slot.level is None else evolve(slot, cards=rules.derive(open_cards, slot.level))
        for slot in open_slots(who, what_if)
    ]
    return OptionsResult(
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        options=options,
        spells=spells,
        open_slots=slots,
    )


def _verdict(outcome: Consequence) -> tuple[int, Availability, list[Reason]]:
    if not outcome.objections:
        return outcome.cost, "available", []
    objections = worst_first(outcome.objections)
    reasons = [
        Reason(code=o.code, detail=o.cause(), ruling=o.ruling, message=o.message, values=o.values)
        for o in objections
    ]
    return outcome.cost, "blocked" if objections[0].severity == "error" else "needs_gm", reasons


def _trait_options(who: Profile, what_if: WhatIf) -> Iterator[Option]:
    # Choices that get an option of their own: those held, and those that a restriction names.
    singled: dict[str, dict[str | None, None]] = {}
    for id_, choice in who.holdings:
        singled.setdefault(id_, {})[choice] = None
    for heritage in what_if.account.heritages:
        for rule in heritage.restrictions:
            for id_, choice in map(split_choice, rule.traits):
                if choice:
                    singled.setdefault(id_, {})[choice] = None
    replaced = {held.trait.replaces for held in who.holdings.values()}
    for trait in who.rules.traits:
        if trait.id in replaced:
            continue
        own = singled.get(trait.id, {})
        for choice in own if trait.choice else (None,):
            if (rank := who.rank(trait.id, choice) + 1) <= len(trait.tiers):
                yield _trait_option(what_if, trait, choice, rank, [choice] if choice else None)
        if trait.choice:
            known = who.rules.derive(known_choices, trait.id)
            left = [choice for choice in known if choice not in own]
            if left or not known or trait.choices_from == "subjects":
                yield _trait_option(what_if, trait, None, 1, left)


def _trait_option(
    what_if: WhatIf, trait: Trait, choice: str | None, rank: int, choices: list[str] | None
) -> Option:
    cost, status, reasons = _verdict(what_if.trait(trait, choice, rank))
    return Option(
        kind="trait",
        id=trait.id,
        rank=rank,
        choice=choice,
        choices=choices,
        cost=cost,
        status=status,
        reasons=reasons,
    )


def _career_options(what_if: WhatIf) -> Iterator[Option]:
    for career in what_if.account.rules.careers:
        held = [purchase.choice for purchase in what_if.account.sources.careers.get(career.id, ())]
        if held and (career.choice != "required" or None in held):
            continue
        cost, status, reasons = _verdict(what_if.career(career))
        yield Option(
            kind="career",
            id=career.id,
            rank=1,
            choices=[each for each in career.choices if each not in held]
            if career.choice
            else None,
            cost=cost,
            status=status,
            reasons=reasons,
        )
