"""`tiercel validate`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click
from pydantic_core import from_json

from tiercel.api.jobs import prepare_alone
from tiercel.api.operations import OPERATIONS
from tiercel.api.problems import problem_json
from tiercel.cli import terminal
from tiercel.cli.terminal import FINE, REFUSED, UNREADABLE
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.rulebook.library import Library

_STATUSES = {"needs_gm": "needs the GM"}
_SEVERITIES = {"error": "error", "gm": "ask the GM", "todo": "to do", "warning": "warning"}


def validate_files(paths: Sequence[Path], as_json: bool, ruleset: str | None, language: str) -> int:
    library = terminal.library_or_exit(terminal.settings_or_exit())
    try:
        defaults = {"ruleset": library.get(ruleset, "").id} if ruleset else {}
    except Refusal as refusal:
        hint = refusal.faults[0].guess
        raise click.BadParameter(refusal.detail + hint, param_hint="--ruleset") from None
    defaults["language"] = terminal.spoken(language, library)
    return max([_validate(path, as_json, defaults, library) for path in paths])


def _validate(path: Path, as_json: bool, defaults: dict[str, str], library: Library) -> int:
    source = terminal.label(path)
    # What to take off a pointer, for it to lead into the file.
    prefix = ""
    try:
        request = terminal.read_document(path)
        if not (isinstance(request, dict) and "character" in request):
            request, prefix = {"character": request}, "/character"
        job = prepare_alone(OPERATIONS["validateCharacter"], defaults | request, library)
        body = job.run(library)
    except Refusal as refusal:
        if as_json:
            click.echo(problem_json(refusal))
        in_file = [
            evolve(fault, pointer=fault.pointer.removeprefix(prefix)) for fault in refusal.faults
        ]
        terminal.complain(source, Refusal(in_file))
        return UNREADABLE
    verdict = from_json(body)
    if as_json:
        click.echo(body)
    else:
        for line in _report(source, verdict, prefix):
            terminal.say(line)
    return FINE if verdict["valid"] else REFUSED


def _report(source: str, verdict: dict[str, Any], prefix: str) -> Iterator[str]:
    yield f"{source}: {_STATUSES.get(verdict['status'], verdict['status'])}"
    points, derived = verdict["points"], verdict["derived"]
    if points["available"] or points["spent"]:
        yield f"  Points: {points['spent']:g} of {points['available']:g} spent"
    yield (
        f"  Tier {derived['tier']}, Fortune {derived['fortune']['value']},"
        f" Pace {derived['pace']['value']}, melee target {derived['meleeTarget']['value']},"
        f" missile target {derived['missileTarget']['value']}"
    )
    for severity, heading in _SEVERITIES.items():
        for finding in verdict["findings"]:
            if finding["severity"] == severity:
                pointer = finding["pointer"].removeprefix(prefix)
                place = f" at {pointer}" if pointer else ""
                near = [id_ for id_ in finding["suggestions"] if id_ not in finding["detail"]]
                hint = f" Try: {', '.join(near)}." if near else ""
                yield f"  {heading}{place}: {finding['detail']}{hint} [{finding['code']}]"
