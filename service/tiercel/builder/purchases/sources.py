"""Where each trait, career and spell of a sheet comes from, so that nothing is paid for twice."""

from collections.abc import Iterable
from typing import Any

from tiercel.builder.finding_values import mention, tally
from tiercel.builder.findings import Findings, Severity
from tiercel.builder.purchases.purchase import (
    Purchase,
    career_purchase,
    spell_purchase,
    trait_purchase,
)
from tiercel.builder.purchases.restrictions import check_choice, check_restrictions
from tiercel.character.sheet import CareerEntry, Sheet, Source, TraitEntry
from tiercel.character.stats.skill_targets import SKILL_CATEGORIES
from tiercel.character.traits.holdings import Gains, Holding, TraitKey
from tiercel.character.traits.origins import TraitOrigins
from tiercel.core.names import free_name_key
from tiercel.rulebook.house_rules.links import split_choice
from tiercel.rulebook.records.characters import Career, Granter, Trait
from tiercel.rulebook.ruleset import Ruleset

_CAREER_SKILLS = 3
_Listing = tuple[int, TraitEntry]
_FREE_FIRST = {"race": 0, "class": 1, "gm": 2, "points": 3}


def skills_due(career: Career) -> int:
    return max(_CAREER_SKILLS, len(career.skills))


class Sources:
    def __init__(
        self, sheet: Sheet, rules: Ruleset, origins: TraitOrigins, cited: set[str], found: Findings
    ) -> None:
        race, class_ = origins.race, origins.class_
        self._origins = origins
        self._rules = rules
        self._cited = cited
        self._found = found
        self._heritages = [each for each in (race, class_) if each]
        self.purchases: list[Purchase] = []
        # Purchases whose entries say that the race or the class pays for them.
        self.claims: list[Purchase] = []
        # Records with free picks, and the source that those picks go by.
        self.givers: list[tuple[Granter, Source]] = []
        self.granted: dict[TraitKey, Holding] = {}
        self.taught: dict[TraitKey, Career] = {}
        self.careers: dict[str, list[Purchase]] = {}
        # For each trait and choice, the purchases of its ranks from the lowest up.
        self.ranks: dict[str, dict[str | None, list[Purchase]]] = {}
        # For each entry that only repeats a trait's spell, the XP at which the trait gives it.
        self.inborn_spells: dict[int, int] = {}
        self._active: dict[str, tuple[Trait, Source]] = {}
        self._take_grants(origins.inborn)
        if race:
            self.givers.append((race, "race"))
        if class_:
            self.givers.append((class_, "class"))
        listings = self._sort_traits(sheet.traits)
        self._read_careers(sheet.careers)
        for key, group in listings.items():
            self._read_trait(key, group)
        self.givers += [self._active[id_] for id_ in sorted(self._active)]
        if sheet.spells:
            self._read_spells(sheet)

    def suppliers(self, requirement: str) -> list[Purchase] | None:
        """The purchases that would meet a prerequisite, or None if it is met without any."""
        id_, choice = split_choice(requirement)
        bought = self.ranks.get(id_, {})
        if choice or self._rules.traits.by_id[id_].choice is None:
            if (id_, choice) in self.granted or (id_, choice) in self.taught:
                return None
            return bought.get(choice, [])[:1]
        if any(key[0] == id_ for key in (*self.granted, *self.taught)):
            return None
        return [ranks[0] for ranks in bought.values() if ranks]

    def rank(self, trait_id: str, choice: str | None) -> int:
        if bought := self.ranks.get(trait_id, {}).get(choice):
            return bought[-1].rank
        return self._free_rank((trait_id, choice))

    def _free_rank(self, key: TraitKey) -> int:
        grant = self.granted.get(key)
        return grant.rank if grant else int(key in self.taught)

    def _take_grants(self, gains: Gains) -> None:
        for holding in gains:
            held = self.granted.get(holding.key)
            self.granted[holding.key] = min(held, holding, key=_best_grant) if held else holding
            if holding.trait.picks or holding.trait.spells:
                self._activate(holding.trait, _paid_by(holding))

    def _activate(self, trait: Trait, source: Source) -> None:
        """Note a trait that brings picks or spells. Held twice, it still brings them once."""
        _, other = self._active.setdefault(trait.id, (trait, source))
        if _FREE_FIRST[source] < _FREE_FIRST[other]:
            self._active[trait.id] = trait, source

    def _hold(self, gains: Gains) -> Holding:
        holding = gains[0]
        if grants := gains[1:]:
            self._take_grants(grants)
        if holding.trait.picks or holding.trait.spells:
            self._activate(holding.trait, _paid_by(holding))
        return holding

    def _report(
        self, severity: Severity, message: str, about: Purchase, ruling: str, **values: Any
    ) -> None:
        self._found.add(severity, message, about.pointer, ruling, subject=about.mention, **values)

    def _enter(self, purchase: Purchase) -> None:
        """Add the first purchase of an entry, which is the one that its source covers."""
        self.purchases.append(purchase)
        if purchase.source == "gm":
            purchase.make_free()
            self._report("warning", "gm_gift", purchase, "gm-gifts")
        elif purchase.source != "points":
            self.claims.append(purchase)

    def _sort_traits(self, entries: list[TraitEntry]) -> dict[TraitKey, list[_Listing]]:
        listings: dict[TraitKey, list[_Listing]] = {}
        for index, (entry, gains) in enumerate(zip(entries, self._origins.listed, strict=True)):
            if gains:
                holding = self._hold(gains)
                trait, choice = holding.trait, holding.choice
                listings.setdefault(holding.key, []).append((index, entry))
                if trait.choice or entry.choice or entry.rank > len(trait.tiers):
                    self._check_fields(f"/character/traits/{index}", entry, trait, choice)
        return listings

    def _check_fields(
        self, pointer: str, entry: TraitEntry, trait: Trait, choice: str | None
    ) -> None:
        if entry.rank > len(trait.tiers):
            most = len(trait.tiers)
            self._found.unreadable("rank_too_high", pointer, subject=mention(trait), limit=most)
        if trait.choice:
            allowed = bool(entry.gm_approved) or entry.source == "gm"
            check_choice(self._rules, trait, choice, pointer, allowed, self._found)
        elif entry.choice:
            at, subject = f"{pointer}/choice", mention(trait)
            self._found.add(
                "warning", "ignored_field.choice", at, subject=subject, text=entry.choice
            )

    def _read_trait(self, key: TraitKey, group: list[_Listing]) -> None:
        """Each entry buys the ranks up to its own that nothing else supplies."""
        (id_, choice), grant, held = key, self.granted.get(key), self._free_rank(key)
        trait = self._rules.traits.by_id[id_]
        bought = self.ranks.setdefault(id_, {})[choice] = []
        for index, entry in sorted(group, key=_who_supplies) if len(group) > 1 else group:
            top = min(entry.rank, len(trait.tiers))
            names_grant = grant is not None and entry.source == grant.source != "points"
            if top <= held and not names_grant:
                self._repeat(trait_purchase(index, entry, trait, choice, top), grant)
            for rank in range(held + 1, top + 1):
                purchase = trait_purchase(index, entry, trait, choice, rank)
                if rank == held + 1 and not (names_grant and entry.source != "gm"):
                    self._enter(purchase)
                else:
                    self._add_rank(purchase)
                if bought:
                    purchase.needs = ((bought[-1],),)
                bought.append(purchase)
            held = max(held, top)

    def _add_rank(self, purchase: Purchase) -> None:
        if purchase.source == "gm":
            purchase.make_free()
        else:
            purchase.source = "points"
        self.purchases.append(purchase)

    def _repeat(self, purchase: Purchase, grant: Holding | None) -> None:
        """An entry that adds nothing. It costs no point, but does use up a free pick."""
        assert purchase.trait
        career = self.taught.get((purchase.trait.id, purchase.choice))
        if grant and purchase.rank <= grant.rank:
            inborn = grant.source in ("race", "class", "creature")
            message = "already_granted.inborn" if inborn else "already_granted.by_trait"
            self._report("warning", message, purchase, "granted-traits", source=grant.source)
        elif career and purchase.rank == 1:
            origin = mention(career)
            self._report("warning", "duplicate.taught", purchase, "career-skills", origin=origin)
        else:
            self._report("warning", "duplicate.trait", purchase, "repeats")
        if purchase.source in ("race", "class"):
            self._enter(purchase)

    def _read_careers(self, entries: list[CareerEntry]) -> None:
        scholarly = self._rules.settings.scholarly_careers
        for index, entry in enumerate(entries):
            career = self._origins.careers[index]
            if career is None:
                continue
            choice = free_name_key(entry.choice) if entry.choice and career.choice else None
            purchase = career_purchase(index, entry, career, choice, career.id in scholarly)
            self._enter(purchase)
            self.careers.setdefault(career.id, []).append(purchase)
            if career.choice == "required" and not entry.choice:
                at, subject = purchase.pointer, mention(career)
                self._found.add(
                    "todo", "choice_required.any", at, None, career.choices, subject=subject
                )
            self._read_skills(purchase, career, entry.skills, self._origins.taught[index])
        for alike in self.careers.values():
            if len(alike) > 1:
                self._check_repeated_careers(alike)

    def _check_repeated_careers(self, alike: Iterable[Purchase]) -> None:
        seen = set()
        for purchase in alike:
            if not purchase.approved and purchase.source != "gm":
                if purchase.choice in seen:
                    self._report("gm", "duplicate.career", purchase, "repeats")
                seen.add(purchase.choice)

    def _read_skills(
        self, purchase: Purchase, career: Career, names: list[str], skills: list[tuple[str, Gains]]
    ) -> None:
        pointer, most = purchase.pointer, skills_due(career)
        if (count := len(skills)) != most:
            at, values = f"{pointer}/skills", tally(count, most, subject=mention(career))
            if count > most:
                self._found.add("error", "too_many_skills.career", at, **values)
            else:
                self._found.add("todo", "career_skills", at, "career-skills", **values)
        if names:
            self._cited.add("career-skills")
        for place, (name, gains) in enumerate(skills):
            if not gains:
                continue
            key, trait, choice = gains[0].key, gains[0].trait, gains[0].choice
            is_plain = trait.category in SKILL_CATEGORIES and not trait.choice
            is_new = key not in self.taught and key not in self.granted
            if not (is_plain and is_new):
                at = f"{pointer}/skills/{place}" if names else pointer
                self._check_skill(purchase, at, trait, choice, is_new, name in career.skills)
            self.taught.setdefault(key, career)
            self._hold(gains)

    def _check_skill(
        self, career: Purchase, at: str, trait: Trait, choice: str | None, new: bool, own: bool
    ) -> None:
        found = self._found
        if not new:
            code = "already_granted" if (trait.id, choice) in self.granted else "duplicate"
            found.add(
                "warning", f"{code}.career_skill", at, "career-skills", subject=mention(trait)
            )
        if career.source == "gm":
            return
        if trait.choice:
            check_choice(self._rules, trait, choice, at, career.approved, found)
        if own or trait.category in SKILL_CATEGORIES:
            return
        for heritage in self._heritages:
            check_restrictions(
                self._rules, heritage, (trait, choice, 1), at, career.approved, found
            )
        if trait.paired:
            return
        if trait.category == "combat":
            found.add("error", "career_combat", at, "career-combat", subject=mention(trait))
        elif not career.approved:
            found.add(
                "gm", "gm_discretion.career_skill", at, "career-skills", subject=mention(trait)
            )

    def _read_spells(self, sheet: Sheet) -> None:
        inborn = {
            free_name_key(spell.name): (trait, source, spell.at_xp)
            for trait, source in self._active.values()
            for spell in trait.spells
            if spell.at_xp <= sheet.xp
        }
        seen = set()
        for index, entry in enumerate(sheet.spells):
            key, purchase = free_name_key(entry.name), spell_purchase(index, entry)
            trait, source, since = inborn.get(key, (None, None, 0))
            if trait and entry.source in ("points", source):
                self.inborn_spells[index] = since
                if entry.source == "points":
                    message, origin = "already_granted.spell", mention(trait)
                    self._report("warning", message, purchase, "granted-traits", origin=origin)
                continue
            if trait or (key, entry.level) in seen:
                self._report("warning", "duplicate.spell", purchase, "repeats")
            seen.add((key, entry.level))
            self._enter(purchase)


def _paid_by(holding: Holding) -> Source:
    if holding.source == "creature":
        return "race"
    return "points" if holding.source == "career" else holding.source


def _best_grant(holding: Holding) -> tuple[int, int]:
    return -holding.rank, _FREE_FIRST[_paid_by(holding)]


def _who_supplies(listing: _Listing) -> tuple[int, int, bool, int]:
    """Of two entries of one rank, the kinder to the sheet is the one that counts."""
    entry = listing[1]
    date = -1 if entry.at_xp is None else entry.at_xp
    return entry.rank, _FREE_FIRST[entry.source], not entry.gm_approved, date
