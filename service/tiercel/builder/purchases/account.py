"""A sheet read as purchases: what each entry adds, who pays for it, and what it needs first."""

from collections.abc import Sequence

from tiercel.builder.finding_values import Mention, mention
from tiercel.builder.findings import Findings
from tiercel.builder.purchases.free_picks import Slot, fill_slots, report_unmet_claim
from tiercel.builder.purchases.purchase import Purchase
from tiercel.builder.purchases.restrictions import check_restrictions, restricted_ids
from tiercel.builder.purchases.sources import Sources
from tiercel.builder.purchases.trait_points import allowance_of
from tiercel.character.sheet import Sheet
from tiercel.character.traits.holder import tier_at
from tiercel.character.traits.origins import TraitOrigins
from tiercel.rulebook.house_rules.links import split_choice
from tiercel.rulebook.records.characters import Heritage, Trait
from tiercel.rulebook.ruleset import Ruleset


class Account:
    """Judges each entry by itself. Unknown ids are skipped, since `Character` reports them."""

    def __init__(
        self, sheet: Sheet, rules: Ruleset, cited: set[str], origins: TraitOrigins | None = None
    ) -> None:
        origins = origins or TraitOrigins(sheet, rules)
        self.sheet = sheet
        self.rules = rules
        self.cited = cited
        self.npc = sheet.class_ is None
        self.found = Findings(cited, self.npc)
        self.race, self.class_ = origins.race, origins.class_
        self.heritages: list[Heritage] = [each for each in (self.race, self.class_) if each]
        self._restricted = rules.derive(
            restricted_ids, self.race and self.race.id, self.class_ and self.class_.id
        )
        # With a misspelt race or class the budget is unknown, and findings on it would mislead.
        self.budgeted = bool(self.class_ and (self.race or sheet.race is None))
        self.allowance = allowance_of(
            sheet, self.heritages, rules, set() if self.npc else cited, self.found
        )
        self.sources = Sources(sheet, rules, origins, cited, self.found)
        self.purchases = self.sources.purchases
        self.slots: list[Slot] = []
        for giver, source in self.sources.givers:
            if giver.picks:
                self.slots += [Slot(pick, source, giver, pick.count) for pick in giver.picks]
        self.picked = self._use_picks()
        for purchase in self.purchases:
            self.settle(purchase, self.picked.get(purchase), self.found)

    def open_slots(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.left and slot.pick.at_xp <= self.sheet.xp]

    def settle(self, purchase: Purchase, slot: Slot | None, found: Findings) -> None:
        """Check who may have it, and work out its price and what must come before it."""
        if purchase.source == "gm":
            return
        if slot:
            self._check_pick(purchase, slot, found)
        trait, career = purchase.trait, purchase.career
        if career:
            if career.requires or career.requires_careers:
                groups = [[need] for need in career.requires]
                self._require(purchase, groups, career.requires_careers, found)
            return
        if (trait.id if trait else None) in self._restricted and (
            purchase.paid or (trait and not (slot and slot.names(purchase)))
        ):
            self._check_restrictions(purchase, found)
        if trait and purchase.rank == 1 and (trait.requires or trait.requires_any):
            groups = [[need] for need in trait.requires] + [trait.requires_any]
            self._require(purchase, [group for group in groups if group], (), found)
        if trait and purchase.paid:
            self._price(purchase, trait, found)

    def _use_picks(self) -> dict[Purchase, Slot | None]:
        claims = self.sources.claims
        if any(slot.source == "points" for slot in self.slots):
            claims = claims + [each for each in self.purchases if each.paid and each not in claims]
        used = fill_slots(self.slots, claims, self.sheet.xp) if claims else {}
        for claim, slot in used.items():
            if slot or claim.source != "points":
                claim.make_free()
            if slot and claim.kind == "spell":
                # The pick says when it comes, whatever its level.
                claim.tier = 1
            giver = self.race if claim.source == "race" else self.class_
            if claim.source != "points" and not slot and (giver or self.budgeted or self.npc):
                report_unmet_claim(claim, self.slots, self.found)
        return used

    def _check_pick(self, purchase: Purchase, slot: Slot, found: Findings) -> None:
        pick = slot.pick
        if pick.ruling:
            self.cited.add(pick.ruling)
        if purchase.approved:
            return
        if not slot.offers(purchase):
            found.add(
                "gm",
                "gm_discretion.pick",
                purchase.pointer,
                pick.ruling,
                pick.from_[:20],
                subject=purchase.mention,
                origin=mention(slot.giver),
            )
        elif (
            tier_at(pick.at_xp) < purchase.tier <= tier_at(self.sheet.xp)
            and self.rules.settings.saved_points_need_gm
        ):
            found.add(
                "gm",
                "saved_points.pick",
                purchase.pointer,
                "saved-points",
                subject=purchase.mention,
            )

    def _check_restrictions(self, purchase: Purchase, found: Findings) -> None:
        what = purchase.trait, purchase.choice, purchase.rank
        for heritage in self.heritages:
            check_restrictions(
                self.rules, heritage, what, purchase.pointer, purchase.approved, found
            )

    def _price(self, purchase: Purchase, trait: Trait, found: Findings) -> None:
        if trait.rulings:
            self.cited.update(trait.rulings)
        if (category := trait.category) == "racial":
            found.add("error", "race_forbids.racial", purchase.pointer, subject=mention(trait))
        elif category == "rare" and not purchase.approved:
            found.add("gm", "gm_discretion.rare", purchase.pointer, subject=purchase.mention)
        if trait.replaces and purchase.rank == 1 and self.sources.suppliers(trait.replaces) != []:
            lesser = self.rules.traits.by_id[split_choice(trait.replaces)[0]]
            purchase.cost = max(trait.cost - lesser.cost, 0)

    def _require(
        self, purchase: Purchase, traits: list[list[str]], careers: Sequence[str], found: Findings
    ) -> None:
        """Of each group of `traits` one is needed, and all of `careers`."""
        if purchase.trait and purchase.trait.category == "combat":
            self.cited.add("branch-prerequisite")
        needs: list[Sequence[Purchase]] = []
        for group in traits:
            sources = [self.sources.suppliers(name) for name in group]
            if None in sources:
                self.cited.add("granted-traits")
            elif bought := [each for some in sources for each in some or ()]:
                needs.append(bought)
            else:
                _report_missing(purchase, [self._required(name) for name in group], group, found)
        for id_ in careers:
            if bought := self.sources.careers.get(id_, []):
                needs.append(bought)
            else:
                _report_missing(purchase, [mention(self.rules.careers.by_id[id_])], [id_], found)
        purchase.needs = needs

    def _required(self, requirement: str) -> Mention:
        id_, choice = split_choice(requirement)
        return mention(self.rules.traits.by_id[id_], choice=choice)


def _report_missing(
    purchase: Purchase, needs: list[Mention], ids: list[str], found: Findings
) -> None:
    message = f"missing_prerequisite.{needs[0].kind}"
    found.add("error", message, purchase.pointer, None, ids, subject=purchase.mention, others=needs)
