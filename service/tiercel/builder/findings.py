"""What validation has to say about a sheet, and the status that follows from it."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from tiercel.core.model import ClosedEnum, Output
from tiercel.core.refusal import Fault

Severity = Annotated[Literal["error", "gm", "todo", "warning"], ClosedEnum("FindingSeverity")]
Status = Annotated[Literal["legal", "incomplete", "needs_gm", "illegal"], ClosedEnum("SheetStatus")]

_ORDER = {"error": 0, "gm": 1, "todo": 2, "warning": 3}
_STATUSES: tuple[Status, ...] = ("illegal", "needs_gm", "incomplete", "legal")
_MOST_NAMED = 6
_DROP = "Remove it, or add it with a house rule."


class Finding(Output):
    """One thing to mend, ask about, finish or know."""

    severity: Severity
    """`error` breaks a rule, `gm` needs the GM's leave, `todo` is open, and `warning` is a hint."""
    code: str
    """The kind of finding, such as `over_budget` or `missing_prerequisite`."""
    pointer: str
    """The entry that it is about, as a JSON pointer into the request."""
    detail: str
    """What is the matter. Its last sentence says how to mend it."""
    ruling: str | None = None
    """The ruling that it rests on. Without one, the book prints the rule."""
    suggestions: list[str]
    """Ids that may have been meant, or that would mend it."""

    def cause(self) -> str:
        """The detail without its advice."""
        cause, stop, _ = self.detail.rpartition(". ")
        return f"{cause}." if stop else self.detail


class Findings:
    """Gathers findings. The GM builds an NPC freely, so there a broken rule is only a warning."""

    def __init__(self, cited: set[str], npc: bool) -> None:
        self.all: list[Finding] = []
        self._cited = cited
        self._npc = npc

    def add(
        self,
        severity: Severity,
        code: str,
        pointer: str,
        detail: str,
        ruling: str | None = None,
        suggestions: Sequence[str] = (),
    ) -> None:
        if self._npc and severity != "warning":
            if severity != "error":
                return
            severity, ruling = "warning", "npc-sheets"
        if ruling:
            self._cited.add(ruling)
        self.all.append(
            Finding(
                severity=severity,
                code=code,
                pointer=pointer,
                detail=detail,
                ruling=ruling,
                suggestions=list(suggestions),
            )
        )

    def ask_gm(
        self,
        code: str,
        pointer: str,
        reason: str,
        ruling: str | None = None,
        suggestions: Sequence[str] = (),
    ) -> None:
        detail = f"{reason} Set gmApproved on the entry once the GM agrees."
        self.add("gm", code, pointer, detail, ruling, suggestions)

    def unreadable(self, fault: Fault) -> None:
        """Something that means nothing under these rules, which is an error on any sheet."""
        fields = vars(fault)
        if fault.code == "unknown_id":
            mend = f"Did you mean {listed(fault.suggestions, 'or')}?"
            fields = fields | {"detail": f"{fault.detail} {mend if fault.suggestions else _DROP}"}
        self.all.append(Finding(severity="error", **fields))


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: _ORDER[finding.severity])


def status_of(findings: Iterable[Finding]) -> Status:
    return _STATUSES[min([_ORDER[finding.severity] for finding in findings], default=-1)]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(names: Iterable[str], word: str = "and") -> str:
    """`A, B and C`. A long list is cut short."""
    shown = list(names)
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED - 1 :] = [f"{len(shown) - _MOST_NAMED + 1} more"]
    return f"{', '.join(shown[:-1])} {word} {shown[-1]}" if len(shown) > 1 else "".join(shown)
