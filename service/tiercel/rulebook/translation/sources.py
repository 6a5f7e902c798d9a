"""A language's files, parsed so that a mistake can be given its line."""

from collections.abc import Mapping
from io import BytesIO, TextIOWrapper
from typing import NamedTuple

from fluent.syntax import FluentParser, ast

# Each file's bytes by its name, for each language's tag.
LanguageFiles = Mapping[str, Mapping[str, bytes]]


class Source(NamedTuple):
    name: str
    text: str
    resource: ast.Resource
    # The line of the first byte that is not UTF-8. The text is then empty.
    undecodable_line: int | None = None

    def line_of(self, node: ast.SyntaxNode) -> int:
        return self.text.count("\n", 0, node.span.start if node.span else 0) + 1


def parsed(name: str, raw: bytes) -> Source:
    try:
        text = TextIOWrapper(BytesIO(raw), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        return Source(name, "", ast.Resource(), raw.count(b"\n", 0, error.start) + 1)
    return Source(name, text, FluentParser().parse(text))
