"""What the resolvers of one request share: the same lookups, calculator and budget as REST."""

import asyncio
from typing import Any

from pydantic_core import from_json

from tiercel.api.budget import BYTES_PER_WORK, REFUSAL_WORK, Budget, OverBudget, too_costly
from tiercel.api.estimates import PlannedJob
from tiercel.api.lookups import LOOKUPS
from tiercel.api.operations import OPERATIONS
from tiercel.api.problems import as_refusal
from tiercel.core.model import Model, to_data
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.rulebook.ruleset import Ruleset
from tiercel.server.cache.redis_link import WaitAllowance
from tiercel.server.cache.tiers import CachedAnswer
from tiercel.server.graphql.links import Data, Link
from tiercel.server.requests import ValueCounter
from tiercel.server.resources import Resources

# What an object and a field count for, besides their keys and text. It bounds time too.
_OBJECT_BYTES = 100
_FIELD_BYTES = 40
_QUERY_WORK = 20
_CHARACTERS_PER_WORK = 20


class Pause:
    """Holds an operation of a batch between being charged and being run."""

    def __init__(self) -> None:
        self.reached = asyncio.Event()
        self.over = asyncio.Event()


class QueryContext:
    """A batch has one for all its operations. Without a `cache_key`, nothing is cached."""

    def __init__(
        self, resources: Resources, allowance: WaitAllowance, cache_key: bytes | None
    ) -> None:
        self.resources = resources
        self.allowance = allowance
        self.cache_key = cache_key
        self.reads_only_tables = False
        self.cached: CachedAnswer | None = None
        self.pause: Pause | None = None
        self._budget = Budget()
        self._inputs = ValueCounter()
        self._too_large: Refusal | None = None
        self._response_bytes = 0
        self._turn = asyncio.Lock()
        self._rules: dict[str | int, Ruleset] = {}
        self._followed: dict[tuple[str, Ruleset, Link], Any] = {}

    def check_limits(self) -> None:
        """Raises once the request is past a limit. It is then refused whole, not field by field."""
        if self._too_large:
            raise self._too_large
        if self._response_bytes > self._budget.left * BYTES_PER_WORK:
            raise too_costly()

    async def answer(self, name: str, key: str | int, arguments: Data) -> Data:
        """The root field `name`, under the response key `key`.

        The fields of a query start together and queue twice for a fair lock. So all are charged
        before any runs, they never crowd the pool, and other requests get turns between them.
        """
        pause = self.pause
        async with self._turn:
            checked = await self._read(name, arguments)
            await asyncio.sleep(0)
        if pause:
            pause.reached.set()
            await pause.over.wait()
        async with self._turn:
            self.check_limits()
            if isinstance(checked, Refusal):
                raise checked
            result, self._rules[key] = await self._run(name, checked)
            return result

    def follow(self, link: Link, source: Data, root_key: str | int) -> Any:
        """Links go in circles, so a query may pass the same record very many times."""
        key = (source["id"], self._rules[root_key], link)
        if key not in self._followed:
            self._followed[key] = link.follow(source, self._rules[root_key])
        return self._followed[key]

    def charge_query(self, query: str) -> None:
        """The limits on a query's text bound one parse, and a batch asks for many."""
        self.check_limits()
        self._budget.charge(_QUERY_WORK + len(query) // _CHARACTERS_PER_WORK)

    def charge_object(self, completed: Data) -> None:
        """Count an object of the response, but not those inside it. This bounds fan-out."""
        size = _OBJECT_BYTES
        for key, value in completed.items():
            size += _FIELD_BYTES + len(key)
            if type(value) is str:
                size += len(value)
            elif type(value) is list and value and type(value[0]) is not dict:
                size += len(str(value))
        self._response_bytes += size
        self.check_limits()

    async def _read(self, name: str, arguments: Data) -> PlannedJob | Model | Refusal:
        self.check_limits()
        try:
            self._inputs.add(arguments)
        except Refusal as refusal:
            self._too_large = refusal
            raise
        try:
            if name in LOOKUPS:
                self._budget.charge(1)
                return read(LOOKUPS[name].input, arguments)
            calculator = self.resources.calculator
            return await calculator.plan(OPERATIONS[name], arguments["input"], self._budget)
        except Exception as error:
            self._budget.charge(REFUSAL_WORK)
            return as_refusal(error)

    async def _run(self, name: str, checked: PlannedJob | Model) -> tuple[Data, Ruleset]:
        library, calculator = self.resources.library, self.resources.calculator
        if not isinstance(checked, PlannedJob):
            lookup = LOOKUPS[name]
            return to_data(lookup.run(checked, library)), lookup.rules(checked, library)
        try:
            body = await calculator.answer(checked, self._budget, self.allowance)
        except OverBudget as refusal:
            self._too_large = refusal
            raise
        return from_json(body), await calculator.rules_of(checked)
