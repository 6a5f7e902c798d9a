"""What a calculation will cost, and so where it runs."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from tiercel.api.operations.operation import Operation
from tiercel.core.output import to_json
from tiercel.core.refusal import Refusal
from tiercel.core.value import Value
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.library import Library
from tiercel.rulebook.ruleset import Ruleset

# Work past this would hold up other requests, whatever kind it is.
SLOW_WORK = 40
_RECORDS_PER_WORK, _BASE_RECORDS_PER_WORK = 3, 40


class Estimate(Value):
    """All that a server must know of an input. It is small, so another process can make it."""

    work: int
    ruleset: str
    # As JSON, and empty without any.
    house_rules: bytes
    compiling_work: int
    runs_apart: bool
    is_metered: bool
    most_shares: int
    cache_key: bytes | None
    language: str


@dataclass(slots=True)
class PlannedJob:
    """A calculation that waits for its turn. A large one keeps only its input as it came."""

    operation: Operation
    data: Any
    estimate: Estimate
    request: Request | None = None


def estimate(operation: Operation, request: Request, library: Library) -> Estimate:
    chosen, locale = request.chosen_rules(), library.locale(request.language)
    try:
        base, diff = library.get(chosen.ruleset), chosen.house_rules
    except Refusal as refusal:
        refusal.word(locale.say)
        raise
    work = request.work() + request.work_of_rules(base)
    compiling = _compiling_work(base, diff) if diff else 0
    is_costly = request.is_costly()
    return Estimate(
        work,
        base.id,
        to_json(diff) if diff else b"",
        compiling,
        is_costly or work + compiling > SLOW_WORK,
        request.is_metered(),
        request.most_shares(),
        _cache_key(operation, request) if is_costly and request.is_repeatable() else None,
        request.language,
    )


def _compiling_work(base: Ruleset, diff: HouseRules) -> int:
    records = sum(len(table) for _, table in diff if isinstance(table, list))
    return records // _RECORDS_PER_WORK + base.record_count // _BASE_RECORDS_PER_WORK


def _cache_key(operation: Operation, request: Request) -> bytes:
    asked = request.model_dump_json(exclude_unset=True, exclude_none=True)
    return blake2b(f"{operation.name} {asked} {request.reading_warnings}".encode()).digest()
