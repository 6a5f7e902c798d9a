"""What validation has to say about a sheet, and the status that follows from it."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

from tiercel.builder.finding_values import FindingValues
from tiercel.builder.finding_wording import cause_of, worded
from tiercel.core.message import Words
from tiercel.core.model import ClosedEnum
from tiercel.core.output import Output, Wording

Severity = Annotated[Literal["error", "gm", "todo", "warning"], ClosedEnum("FindingSeverity")]
Status = Annotated[Literal["legal", "incomplete", "needs_gm", "illegal"], ClosedEnum("SheetStatus")]

_ORDER = {"error": 0, "gm": 1, "todo": 2, "warning": 3}
_STATUSES: tuple[Status, ...] = ("illegal", "needs_gm", "incomplete", "legal")


class Finding(Output):
    """One thing to mend, ask about, finish or know."""

    severity: Severity
    """`error` breaks a rule, `gm` needs the GM's leave, `todo` is open, and `warning` is a hint."""
    code: str
    """The kind of finding, such as `over_budget` or `missing_prerequisite`."""
    pointer: str
    """The entry that it is about, as a JSON pointer into the request."""
    detail: Wording
    """What is the matter. Its last sentence says how to mend it."""
    ruling: str | None = None
    """The ruling that it rests on. Without one, the book prints the rule."""
    suggestions: list[str]
    """Ids that may have been meant, or that would mend it."""
    message: str
    """Which sentence of its code it is, such as `over_budget.now`. A key for translations."""
    values: FindingValues
    """The values in that sentence."""

    def cause(self) -> Words:
        """The detail without its advice."""
        return cause_of(self.message, self.values)


class Findings:
    """Gathers findings. The GM builds an NPC freely, so there a broken rule is only a warning."""

    def __init__(self, cited: set[str], npc: bool) -> None:
        self.all: list[Finding] = []
        self._cited = cited
        self._npc = npc

    def add(
        self,
        severity: Severity,
        message: str,
        pointer: str,
        ruling: str | None = None,
        suggestions: Sequence[str] = (),
        **values: Any,
    ) -> None:
        """`message` names a message of `findings.ftl`, and `values` fill its sentence."""
        if self._npc and severity != "warning":
            if severity != "error":
                return
            severity, ruling = "warning", "npc-sheets"
        if ruling:
            self._cited.add(ruling)
        self.all.append(_finding(severity, message, pointer, ruling, suggestions, values))

    def unreadable(
        self, message: str, pointer: str, suggestions: Sequence[str] = (), **values: Any
    ) -> None:
        """Something that means nothing under these rules, which is an error on any sheet."""
        self.all.append(_finding("error", message, pointer, None, suggestions, values))

    def unknown(self, kind: str, text: str, pointer: str, near: list[str]) -> None:
        message = "unknown_id.near" if near else "unknown_id.far"
        self.unreadable(message, pointer, near, kind=kind, text=text, names=near or None)


def _finding(
    severity: Severity,
    message: str,
    pointer: str,
    ruling: str | None,
    suggestions: Sequence[str],
    fields: dict[str, Any],
) -> Finding:
    values = FindingValues(**fields)
    return Finding(
        severity=severity,
        code=message.partition(".")[0],
        pointer=pointer,
        detail=worded(message, values),
        ruling=ruling,
        suggestions=list(suggestions),
        message=message,
        values=values,
    )


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: _ORDER[finding.severity])


def status_of(findings: Iterable[Finding]) -> Status:
    return _STATUSES[min([_ORDER[finding.severity] for finding in findings], default=-1)]
