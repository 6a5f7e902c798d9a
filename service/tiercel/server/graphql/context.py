"""What the resolvers of one request share: the same lookups, calculator and budget as REST."""

import asyncio
from collections.abc import Awaitable, Callable
from math import inf
from typing import Any

from pydantic_core import from_json

from tiercel.api.budget import BYTES_PER_WORK, REFUSAL_WORK, Budget, OverBudget, too_costly
from tiercel.api.estimates import PlannedJob
from tiercel.api.lookups import LOOKUPS
from tiercel.api.operations import OPERATIONS
from tiercel.api.problems import as_refusal, without_trace
from tiercel.core.counting import ValueCounter
from tiercel.core.model import Model
from tiercel.core.output import to_data
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.rulebook.ruleset import Ruleset
from tiercel.rulebook.translation.locale import Locale
from tiercel.server.background import in_background
from tiercel.server.cache.redis_link import WaitAllowance
from tiercel.server.cache.tiers import CachedAnswer
from tiercel.server.graphql.links import Data, Link
from tiercel.server.resources import Resources

# What an object and a field count for, besides their keys and text. It bounds time too.
_OBJECT_BYTES = 100
_FIELD_BYTES = 40
# A result that REST would send has objects enough to pass the budget, so it brings room for them.
_ROOM_PER_RESULT_BYTE, _MOST_ROOM = 10, 30_000_000
_RESULT_BYTES_PER_WORK = 20_000
# What is completed on the event loop in one go.
_SHORT_RESPONSE = 600_000
_QUERY_WORK = 20
_CHARACTERS_PER_WORK = 20


class LongResponse(Exception):
    """A root field has turned out to be too long to complete on the event loop."""


class Turnstile:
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
        self.has_long_body = False
        self.cached: CachedAnswer | None = None
        self.pause: Turnstile | None = None
        self._budget = Budget()
        self._inputs = ValueCounter()
        self._too_large: Refusal | None = None
        self._response_bytes = self._text_bytes = self._room = self._held = 0
        self._long_at = inf
        self._task = asyncio.current_task()
        self._completing: asyncio.Future[Any] | None = None
        self._turn = asyncio.Lock()
        self._rules: dict[str | int, tuple[Ruleset, Locale]] = {}
        self._followed: dict[tuple[str, tuple[Ruleset, Locale], Link], Any] = {}

    def refusal(self) -> Refusal | None:
        """A request that is past a limit is refused whole, not field by field."""
        most = self._budget.left * BYTES_PER_WORK
        is_too_long = self._text_bytes > most or self._response_bytes > most + self._room
        if is_too_long and not self._too_large:
            self._too_large = too_costly()
        return self._too_large

    def check_limits(self) -> None:
        if refusal := self.refusal():
            raise without_trace(refusal)

    @property
    def response_work(self) -> int:
        """How much of the budget the response so far needs."""
        return max(self._text_bytes, self._response_bytes - self._room) // BYTES_PER_WORK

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
            if self._completing:
                await asyncio.wait([self._completing])
            self.check_limits()
            if isinstance(checked, Refusal):
                raise checked
            result, rules, language = await self._run(name, checked)
            self._rules[key] = rules, self.resources.library.locale(language, rules.id)
            return result

    def follow(self, link: Link, source: Data, root_key: str | int) -> Any:
        """Links go in circles, so a query may pass the same record very many times."""
        key = (source["id"], self._rules[root_key], link)
        if key not in self._followed:
            self._followed[key] = link.follow(source, *self._rules[root_key])
        return self._followed[key]

    def charge_query(self, query: str) -> None:
        """The limits on a query's text bound one parse, and a batch asks for many."""
        self.check_limits()
        self._budget.charge(_QUERY_WORK + len(query) // _CHARACTERS_PER_WORK)

    def charge_object(self, completed: Data) -> None:
        """Count an object of the response, but not those inside it. This bounds fan-out."""
        size = 0
        for key, value in completed.items():
            size += len(key)
            if type(value) is str:
                size += len(value)
            elif type(value) is list and value and type(value[0]) is not dict:
                size += len(str(value))
        self._text_bytes += size
        self._response_bytes += size + _OBJECT_BYTES + _FIELD_BYTES * len(completed)
        self.check_limits()
        if self._response_bytes > self._long_at:
            raise LongResponse

    @property
    def is_in_place(self) -> bool:
        return self._long_at < inf

    def complete(self, root_field: Callable[[], Any]) -> Any:
        """A root field's part of the response, or if that is long, an awaitable of it."""
        before = self._response_bytes, self._text_bytes
        self._long_at = self._response_bytes + _SHORT_RESPONSE
        try:
            completed = root_field()
        except LongResponse:
            self._response_bytes, self._text_bytes = before
            return self.complete_apart(root_field)
        finally:
            self._long_at = inf
        self._hold_response()
        return completed

    def complete_apart(self, root_field: Callable[[], Any]) -> Awaitable[Any]:
        """The next field waits for it, so that a query holds one large result at a time."""

        async def complete() -> Any:
            completed = await in_background(root_field)
            self._hold_response()
            return completed

        self._completing = asyncio.ensure_future(complete())
        return self._completing

    def _hold_response(self) -> None:
        if self._response_bytes - self._held > _SHORT_RESPONSE // 10:
            self._hold(2 * (self._response_bytes - self._held), self._task)
            self._held = self._response_bytes

    def _hold(self, size: int, task: asyncio.Task[Any] | None = None) -> None:
        try:
            self.resources.memory.grow(size, task)
        except Refusal as refusal:
            self._too_large = refusal
            raise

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

    async def _run(self, name: str, checked: PlannedJob | Model) -> tuple[Data, Ruleset, str]:
        library, calculator = self.resources.library, self.resources.calculator
        if not isinstance(checked, PlannedJob):
            lookup, language = LOOKUPS[name], vars(checked)["language"]
            return to_data(lookup.run(checked, library)), lookup.rules(checked, library), language
        try:
            body = await calculator.answer(checked, self._budget, self.allowance)
        except OverBudget as refusal:
            self._too_large = refusal
            raise
        rules, language = await calculator.rules_of(checked), checked.estimate.language
        self._room = max(self._room, min(_ROOM_PER_RESULT_BYTE * len(body), _MOST_ROOM))
        if len(body) > _RESULT_BYTES_PER_WORK:
            self._budget.charge(len(body) // _RESULT_BYTES_PER_WORK)
            self._hold(_ROOM_PER_RESULT_BYTE * len(body))
        if len(body) > _SHORT_RESPONSE:
            return await in_background(lambda: from_json(body)), rules, language
        return from_json(body), rules, language
