"""A selection compiled into steps, with its fragments spread and its directives applied."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, NamedTuple

from graphql import (
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLEnumType,
    GraphQLField,
    GraphQLObjectType,
    InlineFragmentNode,
    OperationDefinitionNode,
    SelectionNode,
    SelectionSetNode,
    VariableNode,
    get_named_type,
    get_nullable_type,
    is_list_type,
    value_from_ast_untyped,
)

from tiercel.rulebook.ruleset import Ruleset
from tiercel.web.budget import BYTES_PER_WORK, Budget, too_costly
from tiercel.web.graphql.documents import Document
from tiercel.web.graphql.links import Data, Link
from tiercel.web.graphql.schema import Schema
from tiercel.web.graphql.values import places

# What an object and a value count for, besides their keys and text. It bounds time too.
_OBJECT_BYTES = 100
_VALUE_BYTES = 40


class Step(NamedTuple):
    """One key of the response. Without `compute`, its value is the source's entry under `name`."""

    key: str
    name: str
    compute: "Callable[[Any, Projection], Any] | None"
    inner: "Selection | None"


class Selection(NamedTuple):
    steps: list[Step]
    weight: int


@dataclass(frozen=True)
class Plan:
    """The root fields with their nodes. It may be reused unless variables shaped it."""

    roots: list[tuple[Step, FieldNode]]
    is_reusable: bool
    variable_uses: list[str]


class Projection:
    """Cuts results down to a selection, and stops when the response outgrows the work budget."""

    def __init__(self, variables: dict[str, Any], budget: Budget) -> None:
        self.variables = variables
        self.rules: Ruleset
        self._room = budget.left * BYTES_PER_WORK
        self._followed: dict[tuple[str, Ruleset, Link], Any] = {}

    @property
    def is_spent(self) -> bool:
        return self._room < 0

    def follow(self, link: Link, source: Data) -> Any:
        """Links go in circles, so a query may pass the same record very many times."""
        key = (source["id"], self.rules, link)
        if key not in self._followed:
            self._followed[key] = link.follow(source, self.rules)
        return self._followed[key]

    def of(self, selection: Selection, source: Any) -> Any:
        if type(source) is list:
            return [self.of(selection, each) for each in source]
        if source is None:
            return None
        steps, weight = selection
        projected = {}
        for key, name, compute, inner in steps:
            value = compute(source, self) if compute else source.get(name)
            if inner:
                value = self.of(inner, value)
            elif type(value) is str:
                weight += len(value)
            elif value and type(value) is list:
                weight += len(str(value))
            projected[key] = value
        self._room -= weight
        if self._room < 0:
            raise too_costly()
        return projected


def make_plan(
    schema: Schema, document: Document, operation: OperationDefinitionNode, variables: Any
) -> Plan:
    planner = _Planner(schema, document, variables)
    query = schema.core.query_type
    assert query is not None
    fields = planner.collect([operation.selection_set]).items()
    roots = [(planner.step(query, key, nodes), nodes[0]) for key, nodes in fields]
    uses = [
        part.name.value
        for _, node in roots
        for argument in node.arguments or ()
        for part, _ in places(argument.value, ())
        if isinstance(part, VariableNode)
    ]
    return Plan(roots, not planner.read_a_variable, uses)


def arguments_of(node: FieldNode, variables: dict[str, Any]) -> dict[str, Any]:
    return {a.name.value: value_from_ast_untyped(a.value, variables) for a in node.arguments or ()}


class _Planner:
    """The schema has no interfaces or unions, so every fragment of a valid query applies."""

    def __init__(self, schema: Schema, document: Document, variables: dict[str, Any]) -> None:
        self.read_a_variable = False
        self._schema = schema
        self._variables = variables
        self._fragments = {
            each.name.value: each.selection_set
            for each in document.ast.definitions
            if isinstance(each, FragmentDefinitionNode)
        }

    def collect(self, sets: Iterable[SelectionSetNode | None]) -> dict[str, list[FieldNode]]:
        fields: dict[str, list[FieldNode]] = {}
        for selections in sets:
            self._gather(selections, fields)
        return fields

    def step(self, parent: GraphQLObjectType, key: str, nodes: list[FieldNode]) -> Step:
        name = nodes[0].name.value
        if name == "__typename":
            return Step(key, name, lambda *_: parent.name, None)
        field = self._schema.core.get_field(parent, name)
        assert field is not None
        kind, inner = get_named_type(field.type), None
        if isinstance(kind, GraphQLObjectType):
            fields = self.collect(node.selection_set for node in nodes)
            steps = [self.step(kind, *each) for each in fields.items()]
            inner = Selection(steps, _OBJECT_BYTES + sum(len(k) + _VALUE_BYTES for k in fields))
        if name.startswith("__") or parent.name.startswith("__"):
            return Step(key, name, self._introspect(field, nodes[0]), inner)
        if link := self._schema.links.get((parent.name, name)):
            return Step(key, name, lambda source, run: run.follow(link, source), inner)
        return Step(key, name, None, inner)

    def _gather(
        self, selections: SelectionSetNode | None, into: dict[str, list[FieldNode]]
    ) -> None:
        for node in filter(self._is_included, selections.selections if selections else ()):
            if isinstance(node, FieldNode):
                into.setdefault((node.alias or node.name).value, []).append(node)
            elif isinstance(node, InlineFragmentNode):
                self._gather(node.selection_set, into)
            elif isinstance(node, FragmentSpreadNode):
                self._gather(self._fragments[node.name.value], into)

    def _is_included(self, node: SelectionNode) -> bool:
        for directive in node.directives or ():
            for condition in directive.arguments or ():
                self.read_a_variable |= isinstance(condition.value, VariableNode)
                holds = bool(value_from_ast_untyped(condition.value, self._variables))
                if holds == (directive.name.value == "skip"):
                    return False
        return True

    def _introspect(self, field: GraphQLField, node: FieldNode) -> Callable[[Any, Projection], Any]:
        """graphql-core's own resolvers, run here so that they are under the same budget."""
        resolve: Any = field.resolve
        info = SimpleNamespace(schema=self._schema.core)
        kind, is_list = get_named_type(field.type), is_list_type(get_nullable_type(field.type))
        defaults = dict.fromkeys(field.args, False)

        def leaf(value: Any) -> Any:
            return kind.coerce_output_value(value) if isinstance(kind, GraphQLEnumType) else value

        def compute(source: Any, run: Projection) -> Any:
            value = resolve(source, info, **defaults | arguments_of(node, run.variables))
            if value is None:
                return None
            return [leaf(each) for each in value] if is_list else leaf(value)

        return compute
