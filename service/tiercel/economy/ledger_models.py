"""What `ledger` takes and gives."""

from typing import Annotated, Literal

from pydantic import Field

from tiercel.character.sheet import Sheet
from tiercel.core.model import ClosedEnum, Id, Model, Name, many
from tiercel.core.output import Output, Wording
from tiercel.economy.rates import MoneyPart, People, Period
from tiercel.rulebook.calculation import Result
from tiercel.rulebook.money import Coins, Money, SignedCoins
from tiercel.rulebook.records.effects import IncomeSource

_MOST_ENTRIES = 50

Per = Annotated[Literal["once", "day", "month"], ClosedEnum("Per")]
LineKind = Literal["lifestyle", "hireling", "feed", "stabling", "expense", "income"]
Headcount = Annotated[int, Field(ge=0, le=100_000)]


class Hireling(Model):
    """People on the payroll."""

    service: Id
    """A service that is paid by the day."""
    count: Headcount = 1
    """How many."""


class KeptMount(Model):
    """Mounts to feed."""

    item: Id
    """A mount."""
    count: Headcount = 1
    """How many."""
    stabled: bool = False
    """Whether stabling is paid as well."""


class Income(Model):
    """Money that comes in."""

    source: IncomeSource
    """What kind, since some traits raise one kind."""
    name: Name | None = None
    """What to call the line."""
    amount: Coins
    """How much each time."""
    per: Per
    """How often."""


class Expense(Model):
    """Money that goes out."""

    name: Name
    """What to call the line."""
    amount: Coins
    """How much each time."""
    per: Per
    """How often. A monthly expense is spread over the days."""


class LedgerRequest(Period):
    """A household over some time."""

    purse: SignedCoins | None = None
    """The opening balance, which may be a debt. Without it, the character's purse."""
    lifestyle: Id | None = None
    """The household's lifestyle."""
    price: Coins | None = None
    """The lifestyle's daily price for one person, where more than the table's is spent."""
    people: People = 1
    """How many share the lifestyle, the character included."""
    character: Sheet | None = None
    """The head of the household, whose traits change costs and income."""
    hirelings: list[Hireling] = many(_MOST_ENTRIES)
    """People on the payroll."""
    mounts: list[KeptMount] = many(_MOST_ENTRIES)
    """Mounts to feed."""
    income: list[Income] = many(_MOST_ENTRIES)
    """Money that comes in."""
    expenses: list[Expense] = many(_MOST_ENTRIES)
    """Other money that goes out."""

    def work(self) -> int:
        lines = len(self.hirelings) + len(self.mounts) + len(self.income) + len(self.expenses)
        return 1 + self.length() * (lines + 5) // 5000

    def is_costly(self) -> bool:
        return self.work() > 10


class LedgerLine(Output):
    """One kind of income or expense over the whole period."""

    kind: LineKind
    """What it is. Every kind but `income` is an expense."""
    name: Wording
    """What to call it."""
    amount: Money
    """The sum, which is never negative."""
    parts: list[MoneyPart]
    """The price or income, and what traits do to it."""


class LedgerMonth(Output):
    """Thirty days, or what is left of the period. One-off sums are in the first."""

    month: int
    """Which month, from 1."""
    days: int
    """How many days it has."""
    income: Money
    """What came in."""
    expenses: Money
    """What went out."""
    closing: Money
    """The balance at its end."""


class LedgerResult(Result):
    """A household's accounts."""

    days: int
    """The length of the period."""
    opening: Money
    """The balance before it."""
    income: Money
    """All that came in."""
    expenses: Money
    """All that went out."""
    net: Money
    """Income less expenses."""
    closing: Money
    """The balance after it. A debt is negative."""
    runs_out_on_day: int | None = None
    """The first day whose costs cannot be met, from 1."""
    lines: list[LedgerLine]
    """Each income and expense."""
    months: list[LedgerMonth]
    """The balance month by month."""
