"""A compiled set of rules: indexed tables, settings and a digest."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, TypeVar

from tiercel.core.model import wire_name
from tiercel.core.output import Output, described, made_output, to_json
from tiercel.core.warning import ResultWarning
from tiercel.rulebook.settings import Settings
from tiercel.rulebook.tables import ABOUT, TABLES, Table, Tables

T = TypeVar("T")

BUNDLE_FORMAT = 1


class RulesetRef(Output):
    """The rules behind an answer."""

    id: str
    """The ruleset's id."""
    digest: str
    """A hash of every table and setting, house rules included."""


class _BundleHead(Output):
    format: int
    """The version of this layout."""
    ruleset: RulesetRef
    """The rules that these tables make up."""
    settings: Settings
    """The assumed numbers."""
    warnings: list[ResultWarning] | None = None
    """What looks wrong in the request's house rules. It is left out if there is nothing."""


if TYPE_CHECKING:
    Bundle = _BundleHead
else:
    Bundle = made_output(
        "Bundle",
        _BundleHead,
        "Every table of a ruleset at once, for offline apps.",
        {
            name: described(list[record], f"{ABOUT[name].description}.")
            for name, (_, record) in TABLES.items()
        },
    )


class Ruleset(Tables):
    """Never changed once it is made, so requests and rulesets can share its tables."""

    # Why parts of a saved fight's house rules no longer apply.
    left_out: tuple[str, ...] = ()

    def __init__(self, id_: str, settings: Settings, tables: dict[str, Table[Any]]) -> None:
        self.id = id_
        self.settings = settings
        self.tables = tables
        vars(self).update(tables)
        self._ruling_order = {id_: place for place, id_ in enumerate(self.rulings.by_id)}
        self._setting_values = {wire_name(name): value for name, value in settings}
        self._derived: dict[Hashable, Any] = {}

    @cached_property
    def digest(self) -> str:
        digest = blake2b(to_json(self.settings), digest_size=16)
        for name, table in self.tables.items():
            digest.update(name.encode() + b"".join(map(to_json, table)))
        return digest.hexdigest()

    @cached_property
    def ref(self) -> RulesetRef:
        return RulesetRef(id=self.id, digest=self.digest)

    @cached_property
    def record_count(self) -> int:
        return sum(map(len, self.tables.values()))

    def bundle(self) -> Bundle:
        tables: dict[str, Any] = {name: list(table) for name, table in self.tables.items()}
        return Bundle(format=BUNDLE_FORMAT, ruleset=self.ref, settings=self.settings, **tables)

    def setting(self, name: str) -> Any:
        """A setting by the name that records use for it, or None."""
        return self._setting_values.get(name)

    def cite(self, rulings: Iterable[str]) -> list[str]:
        """Ruling ids in the order of the table. An unknown one is a bug, and raises."""
        return sorted(rulings, key=self._ruling_order.__getitem__)

    def derive(self, make: Callable[..., T], *key: Hashable) -> T:
        """`make(self, *key)`, computed once. Keys must come from the tables, to stay bounded."""
        try:
            found: T = self._derived[make, key]
        except KeyError:
            found = self._derived[make, key] = make(self, *key)
        return found
