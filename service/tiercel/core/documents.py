"""Bytes to plain data: JSON or YAML, however it was saved."""

import json
import re
from itertools import chain
from typing import Any

import jiter
import yaml

from tiercel.core.refusal import Refusal, quoted, refuse

MOST_DEPTH = 32
MOST_YAML_NODES = 100_000

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_FENCED = " Remove the ``` lines around it."
_JSON_PLACE = re.compile(r"at line (\d+) column (\d+)$")
_NOT_JSON = {
    (b"```",): _FENCED,
    (b"//", b"/*", b"#"): " JSON cannot have comments.",
    (b"NaN", b"Infinity"): " A number must be finite.",
    (b"'", "\N{LEFT DOUBLE QUOTATION MARK}".encode()): " Text needs straight double quotes.",
}
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Unquoted(str):
    """A plain YAML scalar. The field decides whether `no` or `1.10` is text."""

    __slots__ = ()


def _unreadable(detail: str, code: str = "unreadable") -> Refusal:
    return refuse("", code, detail, grounds="unreadable")


def decode_text(raw: bytes) -> str:
    """Read UTF-8, or the UTF-16 and UTF-32 that Windows tools write."""
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        name = encoding.removesuffix("-sig").upper()
        raise _unreadable(f"Line {line} is not valid {name}. Save the text as UTF-8.") from None


def parse_json(raw: bytes) -> Any:
    """Parse JSON, refusing a key given twice."""
    text = decode_text(raw)
    if not text.strip():
        raise _unreadable("The document is empty.")
    try:
        return jiter.from_json(text.encode(), allow_inf_nan=False, catch_duplicate_keys=True)
    except ValueError as error:
        cause = str(error)[:200]
        if "duplicate key" in cause:
            raise _unreadable(f"A key is given twice. {cause}.", "duplicate_key") from None
        if "recursion limit" in cause:
            raise _unreadable("The JSON is nested too deeply.", "too_deep") from None
        raise _unreadable(f"Not valid JSON: {cause}.{_stray_syntax(text, cause)}") from None


def _stray_syntax(text: str, cause: str) -> str:
    """Name what stands where the parser stopped, if it is a habit from another format."""
    place = _JSON_PLACE.search(cause)
    if place is None:
        return ""
    line, column = map(int, place.groups())
    rest = text.encode().split(b"\n", line - 1)[-1][max(column - 1, 0) :]
    return next((hint for starts, hint in _NOT_JSON.items() if rest.startswith(starts)), "")


def parse_yaml(raw: bytes) -> Any:
    """Parse one YAML document, within limits on depth and on what aliases expand to."""
    text = decode_text(raw)
    parser = _Parser(text)
    try:
        return _YamlBuilder(parser).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        hint = _hidden_cause(text.splitlines()[: mark.line + 1][-2:]) if mark else ""
        raise _unreadable(f"Not valid YAML{place}: {error.problem}.{hint}") from None
    except yaml.YAMLError as error:
        raise _unreadable(f"Not valid YAML: {str(error).splitlines()[0]}.") from None
    finally:
        parser.dispose()


def _hidden_cause(lines: list[str]) -> str:
    """What a parser's message does not say, and an editor does not show."""
    for line in reversed(lines):
        if line.lstrip(" ").startswith("\t"):
            return " It is indented with a tab. Use spaces."
        if line.startswith("```"):
            return _FENCED
        if "\N{NO-BREAK SPACE}" in line:
            return " It has a no-break space. Use a plain one."
    return ""


def parse_document(raw: bytes, filename: str = "") -> Any:
    """Parse JSON or YAML, by the file's extension or else by its first character."""
    extension = filename.lower().rpartition(".")[2]
    if extension == "json":
        return parse_json(raw)
    if extension not in ("yaml", "yml") and decode_text(raw).lstrip()[:1] in ("{", "["):
        return parse_json(raw)
    return parse_yaml(raw)


class _YamlBuilder:
    """Builds from parser events, since PyYAML's own composer has no limits and guesses types."""

    def __init__(self, parser: Any) -> None:
        self._parser = parser
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._nodes = 0

    def document(self) -> Any:
        documents = []
        while not isinstance(event := self._parser.get_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (value := self._node(event, 0)) is not None:
                documents.append(value)
        if len(documents) != 1:
            many = "The file holds several YAML documents. Keep one."
            raise _unreadable(many if documents else "The document is empty.")
        return documents[0]

    def _count(self, nodes: int) -> None:
        self._nodes += nodes
        if self._nodes > MOST_YAML_NODES:
            detail = f"The YAML has over {MOST_YAML_NODES:,} values, with its aliases expanded."
            raise refuse("", "too_large", detail, grounds="too_large")

    def _node(self, event: Any, depth: int) -> Any:
        line = event.start_mark.line + 1
        if depth > MOST_DEPTH:
            raise _unreadable(f"Line {line} is nested over {MOST_DEPTH} deep.", "too_deep")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _unreadable(f"Line {line}: no anchor {quoted(event.anchor)} comes before.")
            value, nodes = self._anchors[event.anchor]
            self._count(nodes)
            return value
        before = self._nodes
        self._count(1)
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(child := self._parser.get_event(), yaml.SequenceEndEvent):
                value.append(self._node(child, depth + 1))
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._nodes - before)
        return value

    @staticmethod
    def _scalar(event: yaml.ScalarEvent) -> str | None:
        if event.style or event.tag == "tag:yaml.org,2002:str":
            return str(event.value)
        return None if event.value in _NULLS else Unquoted(event.value)

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := self._parser.get_event(), yaml.MappingEndEvent):
            line = event.start_mark.line + 1
            key = self._node(event, depth)
            if not isinstance(key, str):
                raise _unreadable(f"Line {line}: a key must be text.")
            if key in mapping:
                raise _unreadable(f"Line {line} gives {quoted(key)} twice.", "duplicate_key")
            mapping[str(key)] = self._node(self._parser.get_event(), depth)
        merged = mapping.pop("<<", [])
        sources = merged if isinstance(merged, list) else [merged]
        if not all(isinstance(each, dict) for each in sources):
            raise _unreadable("The merge key << takes a mapping or a list of mappings.")
        if not sources:
            return mapping
        # Earlier sources win over later ones, and the mapping's own keys over all.
        return dict(chain.from_iterable(each.items() for each in (*reversed(sources), mapping)))
