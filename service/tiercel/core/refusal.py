"""How the rules say no."""

from collections.abc import Sequence
from typing import Any, Literal

from tiercel.core.catalogue import LONGEST_QUOTE, clipped
from tiercel.core.message import Words
from tiercel.core.output import Output, Wording
from tiercel.core.reasons import ReasonValues, reason_of
from tiercel.core.value import evolve
from tiercel.core.voice import Say, in_english

MOST_FAULTS = 50

# Why there is no answer. Each transport has its own way of saying so.
Grounds = Literal["invalid", "unreadable", "too_large", "not_found", "conflict"]


class Fault(Output):
    """One thing wrong with a request."""

    pointer: str
    """Where, as a JSON pointer into the input."""
    code: str
    """The kind of fault, such as `unknown_id` or `out_of_range`."""
    detail: Wording
    """The cause, in a sentence."""
    suggestions: list[str]
    """What may have been meant, nearest first."""
    reason: str | None = None
    """The lasting key of this very cause, such as `target_has_fled`. A fault in the shape of a
    request has none."""
    values: ReasonValues | None = None
    """What `detail` is made from."""

    def with_reason(self) -> "Fault":
        if isinstance(self.detail, str):
            return self
        reason, values = reason_of(self.detail)
        return evolve(self, reason=reason, values=values)

    @property
    def guess(self) -> str:
        """Its suggestions, to follow a sentence."""
        return f" Did you mean {' or '.join(self.suggestions)}?" if self.suggestions else ""

    def as_line(self, source: str) -> str:
        """For a terminal or a log, after the name of the file that it is in."""
        place = f"{self.pointer}: " if self.pointer else ""
        return f"{source}: {place}{in_english(self.detail)}{self.guess}"

    def worded(self, say: Say = in_english) -> "Fault":
        """As it is sent: in a language, and with its reason."""
        return evolve(self.with_reason(), detail=say(self.detail))


class Refusal(Exception):
    """A request that gets no answer."""

    def __init__(self, faults: Sequence[Fault], grounds: Grounds = "invalid") -> None:
        self.faults = list(faults[:MOST_FAULTS])
        self.grounds = grounds

    def __str__(self) -> str:
        return self.detail

    @property
    def code(self) -> str:
        return self.faults[0].code

    @property
    def detail(self) -> str:
        first, *rest = self.faults
        place = f"{first.pointer}: " if first.pointer else ""
        return place + in_english(first.detail) + (f" (+{len(rest)})" if rest else "")

    def word(self, say: Say) -> None:
        self.faults = [fault.worded(say) for fault in self.faults]

    def under(self, prefix: str) -> "Refusal":
        """The same refusal, for an input that sits at `prefix` in a larger one."""
        moved = [evolve(f, pointer=prefix + f.pointer) for f in self.faults]
        return Refusal(moved, self.grounds)

    def __reduce__(self) -> tuple[Any, ...]:
        return Refusal, (self.faults, self.grounds)


def refuse(
    pointer: str,
    code: str,
    detail: Words,
    suggestions: Sequence[str] = (),
    grounds: Grounds = "invalid",
) -> Refusal:
    """A refusal with one fault, to raise."""
    fault = Fault(pointer=pointer, code=code, detail=detail, suggestions=list(suggestions))
    return Refusal([fault], grounds)


def pointer_to(*steps: str | int) -> str:
    """A JSON pointer, escaped as RFC 6901 asks."""
    return "".join("/" + str(s)[:200].replace("~", "~0").replace("/", "~1") for s in steps)


def quoted(text: object) -> str:
    """A user's value, short and printable enough to repeat in a message."""
    return repr(clipped(str(text), LONGEST_QUOTE))
