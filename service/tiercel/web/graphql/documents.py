"""A query's text, parsed and validated once."""

import re
from dataclasses import dataclass, field
from typing import Any

import graphql
from graphql import (
    ArgumentNode,
    DocumentNode,
    GraphQLError,
    GraphQLSchema,
    IntValueNode,
    Node,
    OperationDefinitionNode,
    OperationType,
    TypeInfo,
    TypeInfoVisitor,
    Undefined,
    VariableNode,
    Visitor,
    value_from_ast_untyped,
)
from graphql.validation.rules import overlapping_fields_can_be_merged

from tiercel.core.names import nearest
from tiercel.core.refusal import Fault, Refusal, pointer_to, quoted, refuse
from tiercel.web.graphql import limits
from tiercel.web.graphql.errors import Error, Rejected, error_of
from tiercel.web.graphql.values import Path, coerce, places, start_of

# The library's own bound on comparing repeated fields allows over a second of work.
overlapping_fields_can_be_merged.MAX_COMPLEXITY_BUDGET = 50_000

_GAVE_UP = "Validation aborted."
_MOST_ERRORS = 20
_MOST_MESSAGE = 500
_MISSING_ARGUMENT = re.compile(r"(?:argument '|\()(\w+)(?:'|:\)).* is required")


@dataclass
class Document:
    """A valid document. `plans` is the executor's to fill, by the name of the operation."""

    ast: DocumentNode
    size: int
    operations: dict[str | None, OperationDefinitionNode]
    plans: dict[str | None, Any] = field(default_factory=dict)

    def operation(self, name: str | None) -> OperationDefinitionNode:
        if not name and len(self.operations) == 1:
            return next(iter(self.operations.values()))
        if name in self.operations:
            return self.operations[name]
        detail = f"There is no operation {quoted(name)}." if name else "Send an operationName."
        near = nearest(name or "", [each for each in self.operations if each])
        raise Rejected([error_of(refuse("", "invalid_query", detail, near, "unreadable"))])


def load(schema: GraphQLSchema, text: str) -> Document:
    """Raises a Refusal past a limit, and Rejected for anything else."""
    ast = _parse(text)
    selections = limits.check_size(ast)
    if errors := graphql.validate(schema, ast, max_errors=_MOST_ERRORS):
        if errors[-1].message == _GAVE_UP:
            raise refuse("", "too_costly", "The query repeats too many fields or fragments.")
        arguments = Arguments(schema, ast)
        kinds = [getattr(each, "operation", None) for each in ast.definitions]
        explained = [_explain(error, arguments) for error in errors]
        raise Rejected(explained, has_mutation=OperationType.MUTATION in kinds)
    operations = {
        each.name.value if each.name else None: each
        for each in ast.definitions
        if isinstance(each, OperationDefinitionNode)
    }
    # About the bytes that its tokens, nodes and plans take.
    return Document(ast, 150 * len(text) + 300 * selections, operations)


def _parse(text: str) -> DocumentNode:
    if len(text) > limits.MOST_CHARACTERS:
        raise limits.too_large(f"{limits.MOST_CHARACTERS:,} characters. Put inputs in variables")
    try:
        return graphql.parse(
            text, max_lexical_tokens=limits.MOST_TOKENS, allow_empty_selection_sets=False
        )
    except GraphQLError as error:
        if f"{limits.MOST_TOKENS} " in error.message and "tokens" in error.message:
            raise limits.too_large(f"{limits.MOST_TOKENS:,} tokens") from None
        if "too deep" in error.message:
            raise limits.too_deep() from None
        refusal = refuse("", "unreadable", error.message[:_MOST_MESSAGE], grounds="unreadable")
        raise Rejected([error_of(refusal) | {"locations": error.formatted["locations"]}]) from None


class Arguments(Visitor):
    """Where each node of each argument sits, to word errors with. Only a failure pays for this."""

    def __init__(self, schema: GraphQLSchema, ast: DocumentNode) -> None:
        super().__init__()
        self.places: dict[int, tuple[ArgumentNode, Any, Path]] = {}
        self.variables: dict[str, Path] = {}
        self._types = TypeInfo(schema)
        self._faults: dict[int, list[Fault]] = {}
        graphql.visit(ast, TypeInfoVisitor(self._types, self))

    def enter_argument(self, argument: ArgumentNode, *_: Any) -> Any:
        for node, path in places(argument.value, start_of(argument.name.value)):
            self.places[id(node)] = (argument, self._types.get_input_type(), path)
            if isinstance(node, VariableNode):
                self.variables.setdefault(node.name.value, path)
        return self.SKIP

    def fault_at(self, node: Node, message: str) -> Fault:
        """The fault that REST would find at a literal, or in a field that it lacks or adds."""
        argument, kind, path = self.places[id(node)]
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
                return fault
        # What is left is a number past 32 bits, an enum in quotes, or text without them.
        code = "out_of_range" if isinstance(node, IntValueNode) else "wrong_type"
        return Fault(pointer=pointer, code=code, detail=message)


def _explain(error: GraphQLError, arguments: Arguments) -> Error:
    message = error.message[:_MOST_MESSAGE]
    node = error.nodes[0] if error.nodes else None
    if node and id(node) in arguments.places and not isinstance(node, VariableNode):
        refusal = Refusal([arguments.fault_at(node, message)])
    elif isinstance(node, ArgumentNode):
        near = re.findall(r"'(\w+)'", message.partition("Did you mean")[2])
        refusal = refuse(pointer_to(node.name.value), "unknown_field", message, near)
    elif missing := _MISSING_ARGUMENT.search(message):
        refusal = refuse(pointer_to(*start_of(missing[1])), "missing_field", message)
    else:
        refusal = refuse("", "invalid_query", message, grounds="unreadable")
    return error_of(refusal, (error.nodes or [])[:_MOST_ERRORS])


def read_variables(
    schema: GraphQLSchema, document: Document, operation: OperationDefinitionNode, sent: Any
) -> dict[str, Any]:
    """The value of every variable that the operation declares. One that is absent is None."""
    values, failed = {}, []
    for definition in operation.variable_definitions or ():
        name = definition.variable.name.value
        value = sent.get(name)
        if name not in sent and definition.default_value:
            value = value_from_ast_untyped(definition.default_value)
        try:
            values[name] = coerce(graphql.type_from_ast(schema, definition.type), value)
        except Refusal as refusal:
            failed.append((name, definition, refusal))
            if len(failed) == _MOST_ERRORS:
                break
    if failed:
        uses = Arguments(schema, document.ast).variables
        errors = []
        for name, definition, faults in failed:
            error = error_of(faults.under(pointer_to(*uses.get(name, ()))), [definition])
            errors.append(error | {"message": f"Variable ${name}: {error['message']}"})
        raise Rejected(errors)
    return values
