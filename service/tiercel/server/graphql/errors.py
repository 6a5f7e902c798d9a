"""GraphQL errors that carry what a REST problem document would."""

from collections.abc import Sequence
from typing import Any

import graphql
from graphql import (
    ArgumentNode,
    DocumentNode,
    GraphQLError,
    GraphQLSchema,
    IntValueNode,
    Node,
    ProvidedRequiredArgumentsRule,
    TypeInfo,
    TypeInfoVisitor,
    Undefined,
    VariableDefinitionNode,
    VariableNode,
    Visitor,
    is_required_argument,
    value_from_ast_untyped,
)

from tiercel.api.problems import as_refusal, status_of, without_trace
from tiercel.core.names import nearest
from tiercel.core.output import to_data
from tiercel.core.refusal import Fault, Refusal, pointer_to, refuse
from tiercel.server.graphql.inputs import Path, coerce, places, start_of

MOST_ERRORS = 20
MOST_MESSAGE = 500


class Rejected(Exception):
    """A request that fails before it is executed, because it is not valid GraphQL here."""

    def __init__(self, errors: list[GraphQLError], needs_post: bool = False) -> None:
        self.errors = errors
        self.needs_post = needs_post


class _MissingArgument(GraphQLError):
    pass


class RequiredArgumentsRule(ProvidedRequiredArgumentsRule):
    """The same rule, with errors that can be told from others by their type."""

    def report_error(self, error: GraphQLError) -> None:
        super().report_error(_MissingArgument(error.message, error.nodes))


def invalid_query(detail: str, suggestions: Sequence[str] = ()) -> Refusal:
    return refuse("", "invalid_query", detail, suggestions, "unreadable")


def error_of(refusal: Refusal, nodes: Sequence[Node] = (), **place: Any) -> GraphQLError:
    first, status = refusal.faults[0], status_of(refusal)
    extensions = {
        "code": first.code,
        "pointer": first.pointer,
        "suggestions": first.suggestions,
        "status": status,
        "errors": [to_data(fault.worded()) for fault in refusal.faults],
    }
    if status < 500:
        # graphql-java's mark, by which test tools tell a refusal from a server's fault.
        extensions["classification"] = "BAD_REQUEST"
    return GraphQLError(refusal.detail, list(nodes), extensions=extensions, **place)


def failure_of(errors: list[GraphQLError]) -> dict[str, Any]:
    return {"errors": [each.formatted for each in errors]}


def drop_traces(errors: list[GraphQLError]) -> None:
    """They lead back to the errors, and that cycle would keep the request and its response."""
    for error in errors:
        error.__traceback__ = None
        if isinstance(error.original_error, Refusal):
            without_trace(error.original_error)


def take_cause(errors: list[GraphQLError]) -> Exception:
    """What stopped an operation. The list is emptied, since its frames would make a cycle too."""
    first = errors[0]
    errors.clear()
    return first.original_error or first


class ErrorExplainer(Visitor):
    """Knows where each node of each argument sits in the input. Only a failure pays for this."""

    def __init__(self, schema: GraphQLSchema, document: DocumentNode) -> None:
        super().__init__()
        self._places: dict[tuple[str, Any], tuple[ArgumentNode, Any, Path]] = {}
        self._variables: dict[str, Path] = {}
        self._faults: dict[int, list[Fault]] = {}
        # The arguments that a field or directive lacks, and those that could stand for an argument.
        self._names: dict[int, list[str]] = {}
        self._types = TypeInfo(schema)
        graphql.visit(document, TypeInfoVisitor(self._types, self))

    def enter_field(self, node: Any, *_: Any) -> None:
        owner = self._types.get_field_def() if node.kind == "field" else self._types.get_directive()
        known, given = owner.args if owner else {}, [e.name.value for e in node.arguments or ()]
        required = [name for name, each in known.items() if is_required_argument(each)]
        self._names[id(node)] = [name for name in required if name not in given]
        self._names |= {id(each): list(known) for each in node.arguments or ()}

    enter_directive = enter_field

    def enter_argument(self, argument: ArgumentNode, *_: Any) -> Any:
        for node, path in places(argument.value, start_of(argument.name.value)):
            self._places[node.kind, node.loc] = (argument, self._types.get_input_type(), path)
            if isinstance(node, VariableNode):
                self._variables.setdefault(node.name.value, path)
        return self.SKIP

    def of_validation(self, error: GraphQLError) -> GraphQLError:
        message = error.message[:MOST_MESSAGE]
        node = error.nodes[0] if error.nodes else None
        if node and (node.kind, node.loc) in self._places and not isinstance(node, VariableNode):
            refusal = Refusal([self._fault_at(node, message)])
        elif isinstance(node, ArgumentNode):
            near = nearest(node.name.value, self._names.get(id(node), []))
            refusal = refuse(pointer_to(node.name.value), "unknown_field", message, near)
        elif isinstance(error, _MissingArgument) and self._names.get(id(node)):
            name = self._names[id(node)].pop(0)
            refusal = refuse(pointer_to(*start_of(name)), "missing_field", message)
        else:
            refusal = invalid_query(message)
        return error_of(refusal, (error.nodes or [])[:MOST_ERRORS])

    def of_variable(self, definition: VariableDefinitionNode, refusal: Refusal) -> GraphQLError:
        name = definition.variable.name.value
        error = error_of(refusal.under(pointer_to(*self._variables.get(name, ()))), [definition])
        error.message = f"Variable ${name}: {error.message}"
        return error

    def of_execution(self, error: GraphQLError) -> GraphQLError:
        nodes = (error.nodes or [])[:1]
        if nodes and isinstance(nodes[0], VariableNode):
            # A variable with a default may stand where null may not, and then be sent as null.
            *_, path = self._places[nodes[0].kind, nodes[0].loc]
            refusal = refuse(pointer_to(*path), "missing_field", "This field is required.")
        else:
            refusal = as_refusal(error.original_error or error)
        return error_of(refusal, nodes, path=error.path)

    def _fault_at(self, node: Node, message: str) -> Fault:
        """The fault that REST would find at a literal, or in a field that it lacks or adds."""
        argument, kind, path = self._places[node.kind, node.loc]
        if id(argument) not in self._faults:
            self._faults[id(argument)] = []
            try:
                value = value_from_ast_untyped(argument.value) if kind else Undefined
                coerce(kind, value, start_of(argument.name.value))
            except Refusal as refusal:
                self._faults[id(argument)] = refusal.faults
        pointer, faults = pointer_to(*path), self._faults[id(argument)]
        for fault in faults:
            is_of_field = fault.code in ("missing_field", "unknown_field")
            if fault.pointer == pointer or (
                is_of_field and fault.pointer.rpartition("/")[0] == pointer
            ):
                faults.remove(fault)
                if fault.code != "out_of_range":
                    return fault
                break
        # What is left is a number past 32 bits, an enum in quotes, or text without them.
        code = "out_of_range" if isinstance(node, IntValueNode) else "wrong_type"
        return Fault(pointer=pointer, code=code, detail=message, suggestions=[])
