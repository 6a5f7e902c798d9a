"""The steps by which a sheet was built: one rank of a trait, one career or one spell each."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from tiercel.builder.finding_values import Mention, mention, spell_grade
from tiercel.character.sheet import CareerEntry, Source, SpellEntry, TraitEntry
from tiercel.character.traits.holder import XP_PER_TIER
from tiercel.core.message import msg
from tiercel.rulebook.records.characters import Career, Trait

Kind = Literal["trait", "career", "spell"]

CREATION = 0
LESSER = 0
ANY_TIME = 1
_LATER_CAREER_TIER = 2
_FIRST_FOCUS_RANK = 2
_AT_CREATION = ("background", "secondary_background")


class Purchase(Struct, eq=False):
    kind: Kind
    index: int
    name: str
    source: Source
    date: int | None
    approved: bool
    tier: int
    cost: int = 1
    # The Tier from which it is open after creation. Above `ANY_TIME`, that takes the GM too.
    later_tier: int | None = ANY_TIME
    # Whether two of its kind come for one price.
    paired: bool = False
    # Whether it counts toward the cap on background traits.
    background: bool = False
    scholarly: bool = False
    # Whether it must come in a later Tier than the rank before it.
    further_focus: bool = False
    # Of each group, one must be bought no later than this.
    needs: Sequence[Sequence["Purchase"]] = ()
    # A trait's rank, or a spell's level.
    rank: int = 1
    trait: Trait | None = None
    career: Career | None = None
    choice: str | None = None
    # False for a free pick or a gift.
    paid: bool = True

    @property
    def pointer(self) -> str:
        return f"/character/{self.kind}s/{self.index}"

    @property
    def mention(self) -> Mention:
        if record := self.trait or self.career:
            return mention(record, self.rank if self.trait else None, self.choice)
        unnamed = msg("a_spell", grade=spell_grade(self.rank))
        label = msg("the_spell", text=self.name) if self.name else unnamed
        return Mention(kind="spell", name=self.name, level=self.rank, label=label)

    def make_free(self) -> None:
        """Take it out of the budget and of every cap."""
        self.cost = 0
        self.later_tier = ANY_TIME
        self.paid = self.paired = self.background = False


# The XP at which each purchase was made.
Times = dict[Purchase, int]


def charges(when: Times) -> Iterable[tuple[Purchase, int, int]]:
    """Each purchase with its time and price. Of a pair, the earlier pays for both."""
    halves: dict[str, list[Purchase]] = {}
    for purchase, time in when.items():
        if purchase.paired:
            halves.setdefault(purchase.kind, []).append(purchase)
        elif purchase.cost:
            yield purchase, time, purchase.cost
    for alike in halves.values():
        alike.sort(key=lambda each: (when[each], -each.cost, each.tier, not each.approved))
        for purchase in alike[::2]:
            yield purchase, when[purchase], purchase.cost


def tier_begins(tier: int) -> int:
    return (tier - 1) * XP_PER_TIER


def trait_purchase(
    index: int, entry: TraitEntry, trait: Trait, choice: str | None, rank: int
) -> Purchase:
    category = trait.category
    return Purchase(
        "trait",
        index,
        trait.name,
        entry.source,
        entry.at_xp,
        bool(entry.gm_approved),
        trait.tiers[rank - 1],
        trait.cost,
        trait.later_tier if category in _AT_CREATION else ANY_TIME,
        trait.paired,
        category == "background",
        further_focus=rank > _FIRST_FOCUS_RANK and category == "rolled",
        rank=rank,
        trait=trait,
        choice=choice,
    )


def career_purchase(
    index: int, entry: CareerEntry, career: Career, choice: str | None, scholarly: bool
) -> Purchase:
    return Purchase(
        "career",
        index,
        career.name,
        entry.source,
        entry.at_xp,
        bool(entry.gm_approved),
        career.tier,
        later_tier=_LATER_CAREER_TIER if career.tier == 1 else ANY_TIME,
        scholarly=scholarly,
        career=career,
        choice=choice,
    )


def spell_purchase(index: int, entry: SpellEntry) -> Purchase:
    return Purchase(
        "spell",
        index,
        entry.name,
        entry.source,
        entry.at_xp,
        bool(entry.gm_approved),
        max(entry.level, 1),
        paired=entry.level == LESSER,
        rank=entry.level,
    )


def unpaired_kinds(purchases: Sequence[Purchase]) -> list[Kind]:
    """The kinds of which half a pair is paid for and not yet chosen."""
    halves = [purchase.kind for purchase in purchases if purchase.paired]
    return [kind for kind in dict.fromkeys(halves) if halves.count(kind) % 2]
