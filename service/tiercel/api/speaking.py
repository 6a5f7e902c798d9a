"""Running a calculation in its request's language. The rules between know nothing of it."""

from collections.abc import Callable
from typing import Any, TypeVar

from tiercel.core.output import Output, to_json
from tiercel.core.refusal import Refusal
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.library import Library
from tiercel.rulebook.ruleset import Bundle, Ruleset
from tiercel.rulebook.translation.locale import Locale

T = TypeVar("T")


def in_its_language(
    run: Callable[[Any, Ruleset], T], request: Request, library: Library
) -> tuple[T, Locale]:
    """`run` gets the request with English names. Its refusal is worded, but not yet its result."""
    locale = library.locale(request.language)
    try:
        rules = library.resolve(request)
        locale = library.locale(request.language, rules.id)
        return run(locale.understood(request, rules), rules), locale
    except Refusal as refusal:
        refusal.word(locale.say)
        raise


def answer_json(run: Callable[[Any, Ruleset], Output], request: Request, library: Library) -> bytes:
    result, locale = in_its_language(run, request, library)
    return to_json(locale.bundle(result) if type(result) is Bundle else result, locale.say)
