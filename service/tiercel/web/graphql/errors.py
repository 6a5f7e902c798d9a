"""GraphQL errors that carry what a REST problem document would."""

from collections.abc import Sequence
from typing import Any

from graphql import GraphQLError, Node

from tiercel.core.model import to_data
from tiercel.core.refusal import Refusal
from tiercel.web.statuses import status_of

Error = dict[str, Any]


class Rejected(Exception):
    """A request that fails before it is executed, because it is not valid GraphQL here."""

    def __init__(self, errors: list[Error], has_mutation: bool = False) -> None:
        self.errors = errors
        self.has_mutation = has_mutation
        super().__init__(errors)


def error_of(
    refusal: Refusal, nodes: Sequence[Node] | None = None, key: str | None = None
) -> Error:
    """`key` is the root field that failed, if one did."""
    first = refusal.faults[0]
    extensions = {
        "code": first.code,
        "pointer": first.pointer,
        "suggestions": first.suggestions,
        "status": status_of(refusal),
        "errors": [to_data(fault) for fault in refusal.faults],
    }
    path = None if key is None else [key]
    return dict(GraphQLError(refusal.detail, nodes, path=path, extensions=extensions).formatted)
