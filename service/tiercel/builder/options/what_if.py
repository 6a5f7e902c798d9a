"""Trying one more entry on a sheet, by the same rules that validation uses."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from tiercel.builder.finding_wording import worded
from tiercel.builder.findings import Finding, Findings
from tiercel.builder.purchases.account import Account
from tiercel.builder.purchases.free_picks import Slot
from tiercel.builder.purchases.purchase import (
    ANY_TIME,
    Purchase,
    career_purchase,
    spell_purchase,
    trait_purchase,
)
from tiercel.builder.purchases.spending_limits import check_spending
from tiercel.builder.purchases.timeline import needs_by
from tiercel.character.sheet import CareerEntry, Sheet, SpellEntry, TraitEntry
from tiercel.character.traits.holder import tier_at
from tiercel.core.message import Words
from tiercel.core.value import evolve
from tiercel.rulebook.house_rules.links import split_choice
from tiercel.rulebook.records.characters import Career, Trait
from tiercel.rulebook.ruleset import Ruleset

_UNUSED_CHOICE = "yet-to-be-chosen"
_NEW_SPELL = "new"
_NEW_TRAIT = TraitEntry(id="new")
_NEW_CAREER = CareerEntry(id="new")


class Consequence(NamedTuple):
    cost: int
    # The errors and questions for the GM that the entry would add.
    objections: list[Finding]


class WhatIf:
    """Most entries change nothing about the others, so the sheet need not be read again for each.

    One that grants something, or that another entry is waiting for, gets a whole new reading.
    """

    def __init__(self, sheet: Sheet, rules: Ruleset, cited: set[str], now: bool = False) -> None:
        """With `now` the entry is dated at the sheet's XP, and without it not at all."""
        self._date = sheet.xp if now else None
        self.account = account = Account(sheet, rules, cited)
        self.spending = check_spending(account, account.purchases, account.found)
        self._standing = {_identity(finding) for finding in account.found.all}
        # How many purchases have been judged, over all readings.
        self.effort = len(account.purchases)
        # The outcome for each set of terms, and the purchases that it was worked out with.
        self._alike: dict[Hashable, tuple[Consequence, list[Purchase]]] = {}
        # The kinds of entry that a bought trait may pay for.
        self._covered = {slot.pick.kind for slot in account.slots if slot.source == "points"}
        self._awaited: set[str] = set()
        for purchase in account.purchases:
            if trait := purchase.trait:
                names = [*trait.requires, *trait.requires_any, trait.replaces or ""]
                self._awaited.update([split_choice(name)[0] for name in names])
            elif career := purchase.career:
                self._awaited.update([split_choice(name)[0] for name in career.requires])
                self._awaited.update(career.requires_careers)

    def trait(self, trait: Trait, choice: str | None, rank: int) -> Consequence:
        """At rank 1, no `choice` for a trait that takes one stands for any that is not held."""
        sheet = self.account.sheet
        gives = trait.traits or trait.picks or trait.spells
        if "trait" in self._covered or (rank == 1 and (gives or trait.id in self._awaited)):
            if rank == 1 and choice is None and self.account.sources.rank(trait.id, None):
                choice = _UNUSED_CHOICE
            entry = TraitEntry.model_construct(
                id=trait.id, rank=rank, choice=choice, at_xp=self._date
            )
            return self._read_again(traits=[*sheet.traits, entry])
        purchase = trait_purchase(len(sheet.traits), _NEW_TRAIT, trait, choice, rank)
        if rank > 1 and (lower := self.account.sources.ranks.get(trait.id, {}).get(choice)):
            purchase.needs = ((lower[-1],),)
        return self._add(purchase)

    def career(self, career: Career) -> Consequence:
        sheet = self.account.sheet
        if "career" in self._covered or career.skills or career.id in self._awaited:
            entry = CareerEntry(id=career.id, at_xp=self._date)
            return self._read_again(careers=[*sheet.careers, entry])
        scholarly = career.id in self.account.rules.settings.scholarly_careers
        return self._add(career_purchase(len(sheet.careers), _NEW_CAREER, career, None, scholarly))

    def spell(self, level: int) -> Consequence:
        spells = self.account.sheet.spells
        entry = SpellEntry(name=_NEW_SPELL, level=level, at_xp=self._date)
        if "spell" in self._covered:
            return self._read_again(spells=[*spells, entry])
        purchase = spell_purchase(len(spells), entry)
        purchase.name = ""
        return self._add(purchase)

    def fills(self, slot: Slot, record: Trait | Career, choice: str | None) -> bool:
        """Whether a free pick can go to this without any objection."""
        if isinstance(record, Trait):
            purchase = trait_purchase(0, _NEW_TRAIT, record, choice, 1)
        else:
            purchase = career_purchase(0, _NEW_CAREER, record, None, False)
        purchase.make_free()
        if not slot.offers(purchase) or purchase.tier > tier_at(slot.pick.at_xp):
            return False
        found = self._findings()
        self.account.settle(purchase, slot, found)
        return not _objections(found.all)

    def _findings(self) -> Findings:
        return Findings(self.account.cited, self.account.npc)

    def _read_again(self, **lists: object) -> Consequence:
        old = self.account
        account = Account(old.sheet.model_copy(update=lists), old.rules, old.cited)
        spent = self._spend(account, account.purchases, account.found)
        return Consequence(spent, self._new(account.found))

    def _add(self, purchase: Purchase) -> Consequence:
        purchase.date = self._date
        found = self._findings()
        self.account.settle(purchase, None, found)
        self.effort += 1
        terms, involved = self._terms(purchase)
        if terms not in self._alike:
            shared = self._findings()
            spent = self._spend(self.account, [*self.account.purchases, purchase], shared)
            self._alike[terms] = Consequence(spent, self._new(shared)), involved
        (cost, objections), first = self._alike[terms]
        if objections and first is not involved:
            objections = [_renamed(each, first, involved) for each in objections]
        return Consequence(cost, _objections(found.all) + objections if found.all else objections)

    def _terms(self, new: Purchase) -> tuple[Hashable, list[Purchase]]:
        """All that the shared limits see of a purchase, and the purchases that this is about."""
        if new.further_focus and new.needs:
            timeline = self.spending.timeline
            moves = timeline.moves(new.needs[0], needs_by(new, timeline.xp))
            if moves is None:
                return (_nature(new), None), [new]
            shifts = tuple((_nature(p), timeline.when[p], time) for p, time in moves.items())
            return (_nature(new), shifts), [*moves, new]
        # What is bought now comes after all that it needs, unless it belongs to creation.
        needs = tuple(map(tuple, new.needs)) if new.later_tier != ANY_TIME else ()
        return (_nature(new), needs), [new]

    def _spend(self, account: Account, purchases: list[Purchase], found: Findings) -> int:
        self.effort += len(purchases)
        return check_spending(account, purchases, found).points - self.spending.points

    def _new(self, found: Findings) -> list[Finding]:
        return [each for each in _objections(found.all) if _identity(each) not in self._standing]


def _objections(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity in ("error", "gm")]


def _identity(finding: Finding) -> tuple[str, Words]:
    return finding.pointer, finding.detail


def _nature(p: Purchase) -> Hashable:
    return p.kind, p.cost, p.tier, p.later_tier, p.paired, p.background, p.scholarly, p.approved


def _renamed(finding: Finding, old: list[Purchase], new: list[Purchase]) -> Finding:
    """The same finding, about other purchases."""
    values = finding.values
    if not (values.subject or values.others):
        return finding
    for was, now in zip(old, new, strict=True):
        label, subject = was.mention.label, finding.values.subject
        if subject and subject.label == label and was.pointer == finding.pointer:
            values = evolve(values, subject=now.mention)
        if values.others:
            others = [now.mention if each.label == label else each for each in values.others]
            values = evolve(values, others=others)
    if values is finding.values:
        return finding
    return evolve(finding, values=values, detail=worded(finding.message, values))
