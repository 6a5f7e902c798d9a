"""The free picks that a race, class or trait gives, and the entries that use them."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiercel.builder.finding_values import mention
from tiercel.builder.findings import Findings
from tiercel.builder.purchases.purchase import Purchase
from tiercel.character.sheet import Source
from tiercel.character.traits.holder import tier_at
from tiercel.rulebook.records.characters import Granter, Pick
from tiercel.rulebook.ruleset import Ruleset


@dataclass(slots=True)
class Slot:
    pick: Pick
    source: Source
    giver: Granter
    left: int

    def names(self, purchase: Purchase) -> bool:
        """Whether the pick's own list has this very career or trait."""
        record, names = purchase.trait or purchase.career, self.pick.from_
        return record is not None and (
            record.id in names or f"{record.id}:{purchase.choice}" in names
        )

    def offers(self, purchase: Purchase) -> bool:
        pick = self.pick
        if pick.kind == "spell":
            return pick.level == purchase.rank
        if purchase.rank > 1 or purchase.trait is self.giver:
            return False
        if purchase.trait and pick.categories:
            return purchase.trait.category in pick.categories or self.names(purchase)
        return not pick.from_ or self.names(purchase)

    def offered_ids(self, rules: Ruleset) -> list[str]:
        """What can fill the pick without the GM, as far as the pick itself goes."""
        pick, tier = self.pick, tier_at(self.pick.at_xp)
        if pick.kind == "spell":
            return []
        if pick.kind == "career":
            return pick.from_ or [career.id for career in rules.careers if career.tier <= tier]
        categories = pick.categories
        others = [
            trait.id
            for trait in rules.traits
            if trait.tiers[0] <= tier
            and (trait.category in categories if categories or pick.from_ else True)
        ]
        return list(dict.fromkeys([*pick.from_, *others]))


def fill_slots(
    slots: Sequence[Slot], claims: list[Purchase], xp: int
) -> dict[Purchase, Slot | None]:
    """Give each claim the narrowest open slot that offers it, or else one that the GM may widen.

    Claims are taken in an order of their own, so that the order of the sheet does not matter.
    """
    if len(claims) > 1:
        claims = sorted(claims, key=lambda c: (_when(c, xp), c.approved, -c.cost, c.name, c.rank))
    narrowest_first = sorted(slots, key=_breadth)
    used: dict[Purchase, Slot | None] = dict.fromkeys(claims)
    for strictly in (True, False):
        for claim in claims:
            if used[claim] is None and (strictly or claim.source != "points"):
                used[claim] = _take(narrowest_first, claim, _when(claim, xp), strictly)
    return used


def _when(claim: Purchase, xp: int) -> int:
    return xp if claim.date is None else min(claim.date, xp)


def _breadth(slot: Slot) -> tuple[bool, int, int]:
    pick = slot.pick
    size = len(pick.from_) + 100 * len(pick.categories) or 1000
    return pick.others_need_gm, size, pick.at_xp


def _take(slots: Sequence[Slot], claim: Purchase, when: int, strictly: bool) -> Slot | None:
    for slot in slots:
        pick = slot.pick
        if not slot.left or slot.source != claim.source or pick.kind != claim.kind:
            continue
        if pick.at_xp <= when and (slot.offers(claim) if strictly else pick.others_need_gm):
            slot.left -= 1
            return slot
    return None


def report_unmet_claim(claim: Purchase, slots: Sequence[Slot], found: Findings) -> None:
    own = [slot for slot in slots if slot.source == claim.source and slot.pick.kind == claim.kind]
    suggestions = [id_ for slot in own if slot.left for id_ in slot.pick.from_][:20]
    values: dict[str, object]
    if coming := [slot for slot in own if slot.left and slot.offers(claim)]:
        cause, values = "later", {"xp": coming[0].pick.at_xp}
    elif suggestions:
        cause, values = "not_offered", {"names": suggestions}
    elif claim.kind == "spell":
        cause, values = "no_spell_left", {"level": claim.rank}
    else:
        cause, values = "none_left", {"kind": claim.kind}
    values |= {"subject": claim.mention, "source": claim.source}
    found.add("error", f"no_free_pick.{cause}", claim.pointer, None, suggestions, **values)


def report_open_slot(slot: Slot, found: Findings) -> None:
    pick = slot.pick
    found.add(
        "todo",
        "open_pick.free" if pick.level is None else "open_pick.spell",
        f"/character/{pick.kind}s",
        pick.ruling,
        pick.from_[:20],
        origin=mention(slot.giver),
        count=slot.left,
        kind=pick.kind,
        level=pick.level,
        source=slot.source,
    )
