"""The size of a query, which is checked before the other validation rules walk it.

Strawberry's token limiter also counts comments, and its alias limiter adds up all the operations
of a document, so both would refuse queries that we promise to answer.
"""

from typing import Any, NamedTuple

from graphql import (
    ExecutableDefinitionNode,
    FieldNode,
    FragmentSpreadNode,
    InlineFragmentNode,
    SelectionSetNode,
    ValidationContext,
    ValidationRule,
)
from strawberry.extensions import QueryDepthLimiter

from tiercel.core.refusal import Refusal, quoted, refuse
from tiercel.server.graphql.errors import Rejected, error_of, invalid_query

MOST_CHARACTERS = 100_000
MOST_TOKENS = 10_000
MOST_DEPTH = 20
MOST_SELECTIONS = 3000
MOST_ALIASES = 200
# Fields and fragments within each other, which must stay well inside Python's stack.
_MOST_NESTING = 100


class _Size(NamedTuple):
    nesting: int = 0
    selections: int = 0
    aliases: int = 0


def too_large(what: str) -> Refusal:
    return refuse("", "too_large", f"A query may have {what}.", grounds="too_large")


def too_deep() -> Refusal:
    return refuse("", "too_deep", f"A query may be nested {MOST_DEPTH} deep.")


class _SizeRule(ValidationRule):
    """Raises where other rules report, so that they never start on a document that is too large."""

    def __init__(self, context: ValidationContext) -> None:
        super().__init__(context)
        self._sizes: dict[str, _Size] = {}
        total = 0
        for definition in context.document.definitions:
            if isinstance(definition, ExecutableDefinitionNode):
                size = self._measure(definition.selection_set, ())
                total += size.selections
                if size.nesting > _MOST_NESTING:
                    raise too_deep()
                if size.aliases > MOST_ALIASES:
                    raise refuse("", "too_costly", f"A query may have {MOST_ALIASES} aliases.")
                # Validation walks every fragment by itself too, so the sum needs its own bound.
                if size.selections > MOST_SELECTIONS or total > 5 * MOST_SELECTIONS:
                    detail = (
                        f"A query may select {MOST_SELECTIONS:,} fields, with fragments spread."
                    )
                    raise refuse("", "too_costly", detail)

    def _measure(self, selections: SelectionSetNode | None, within: tuple[str, ...]) -> _Size:
        """`within` has an entry for each level above: the name of a fragment, or nothing."""
        if len(within) > _MOST_NESTING:
            raise too_deep()
        size = _Size()
        for node in selections.selections if selections else ():
            if isinstance(node, FieldNode | InlineFragmentNode):
                inner = self._measure(node.selection_set, (*within, ""))
            else:
                assert isinstance(node, FragmentSpreadNode)
                inner = self._spread(node, within)
            size = _Size(
                max(size.nesting, inner.nesting + 1),
                size.selections + inner.selections + 1,
                size.aliases + inner.aliases + bool(getattr(node, "alias", None)),
            )
        return size

    def _spread(self, node: FragmentSpreadNode, within: tuple[str, ...]) -> _Size:
        name = node.name.value
        if name in within:
            detail = f"The fragment {quoted(name)} is spread within itself."
            raise Rejected([error_of(invalid_query(detail), [node])])
        if name not in self._sizes:
            fragment = self.context.get_fragment(name)
            selections = fragment.selection_set if fragment else None
            self._sizes[name] = self._measure(selections, (*within, name))
        return self._sizes[name]


# Made once, since the validation cache tells rules apart by identity. Strawberry counts from 0.
LIMIT_RULES: tuple[Any, ...] = (_SizeRule, *QueryDepthLimiter(MOST_DEPTH - 1).validation_rules)
