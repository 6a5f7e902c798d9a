"""Speed won back through Strawberry's hooks. Tests hold it equal to stock execution.

Every root field takes plain data and makes its whole result at once. So no input needs to become
a dataclass, and no field of a result needs a resolver call.
"""

from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from functools import partial
from typing import Any

from graphql import (
    DocumentNode,
    Executor,
    GraphQLError,
    GraphQLSchema,
    OperationDefinitionNode,
    get_named_type,
    get_operation_ast,
    type_from_ast,
)
from strawberry.extensions import SchemaExtension

from tiercel.api.problems import without_trace
from tiercel.core.refusal import Refusal
from tiercel.server.background import in_background
from tiercel.server.graphql.context import LongResponse, QueryContext
from tiercel.server.graphql.errors import MOST_ERRORS, ErrorExplainer, Rejected
from tiercel.server.graphql.inputs import coerce
from tiercel.server.graphql.links import LINKS


class _Checked(dict[str, Any]):
    """The variables that were sent, as the models read them."""


def _check_variables(
    schema: GraphQLSchema,
    document: DocumentNode,
    operation: OperationDefinitionNode,
    sent: dict[str, Any],
) -> _Checked:
    values, failed = _Checked(), []
    for definition in operation.variable_definitions or ():
        variable = definition.variable.name.value
        if variable not in sent and definition.default_value:
            continue
        try:
            value = coerce(type_from_ast(schema, definition.type), sent.get(variable))
            values.update({variable: value} if variable in sent else {})
        except Refusal as refusal:
            failed.append((definition, without_trace(refusal)))
            if len(failed) == MOST_ERRORS:
                break
    if failed:
        explainer = ErrorExplainer(schema, document)
        raise Rejected([explainer.of_variable(*each) for each in failed])
    return values


class PlainArguments(SchemaExtension):
    """Hands a root field's arguments over before Strawberry converts them."""

    async def on_execute(self) -> AsyncIterator[None]:
        """Long variables are checked in a thread, so that other requests get turns meanwhile."""
        run = self.execution_context
        if run.context.has_long_body and run.variables and run.graphql_document:
            schema, document = run.schema._schema, run.graphql_document
            operation = get_operation_ast(document, run.operation_name)
            assert operation
            check = partial(_check_variables, schema, document, operation, run.variables)
            run.variables = await in_background(check)
        yield

    def resolve(
        self, _next: Callable[..., Any], root: Any, info: Any, *_: str, **plain: Any
    ) -> Any:
        if info.path.prev is None and not info.field_name.startswith("__"):
            return info.context.answer(info.field_name, info.path.key, plain)
        return _next(root, info, **plain)


class QuickExecutor(Executor[QueryContext]):
    """graphql-core does not promise that the methods used here stay, so its version is capped."""

    @classmethod
    def build(cls, schema: GraphQLSchema, document: DocumentNode, *rest: Any, **named: Any) -> Any:
        """Checks variables by the fields that were sent. The library applies their defaults."""
        root, context, sent, name, *others = rest
        operation = get_operation_ast(document, name)
        assert operation
        if not isinstance(sent, _Checked):
            sent = _check_variables(schema, document, operation, sent or {})
        defaulted = [
            each
            for each in operation.variable_definitions or ()
            if each.default_value and each.variable.name.value not in sent
        ]
        rest_of_it = replace(operation, variable_definitions=tuple(defaulted))
        definitions = [rest_of_it if each is operation else each for each in document.definitions]
        document = replace(document, definitions=tuple(definitions))
        named.pop("operation_extensions", None)
        executor = super().build(schema, document, root, context, None, name, *others, **named)
        if isinstance(executor, Executor):
            executor.variable_values.coerced.update(sent)
            # Only unions and interfaces use these, and their cycle would keep the whole request
            # and its response until the next garbage collection.
            executor.async_helpers = None  # type: ignore[assignment]
        return executor

    def execute_fields_serially(self, *arguments: Any) -> Any:
        """A roll changes nothing, so mutations too can all be charged before the first runs."""
        return self.execute_fields(*arguments)

    def complete_object_value(self, kind: Any, fields: Any, *rest: Any) -> Any:
        _, path, source, _ = rest
        complete = partial(self._complete, kind, fields, *rest)
        if path.prev:
            return complete()
        # Introspection runs a resolver for every field, and so is slow even when it is short.
        context = self.context_value
        return (context.complete if type(source) is dict else context.complete_apart)(complete)

    def _complete(self, kind: Any, fields: Any, *rest: Any) -> Any:
        _, path, source, _ = rest
        if type(source) is dict:
            try:
                return self._project(kind, fields, source, path.as_list()[0])
            except GraphQLError:
                # A directive's variable is null. The library knows which field that spoils.
                if not path.prev and self.context_value.is_in_place:
                    raise LongResponse from None
        completed: Any = super().complete_object_value(kind, fields, *rest)
        self.context_value.charge_object(completed)
        return completed

    def _project(self, kind: Any, fields: Any, source: Any, root_key: str | int) -> Any:
        if type(source) is list:
            return [self._project(kind, fields, each, root_key) for each in source]
        if source is None:
            return None
        context, projected = self.context_value, {}
        for key, inner in self.collect_subfields(kind, fields).grouped_field_set.items():
            name = inner[0].node.name.value
            value = kind.name if name == "__typename" else source.get(name)
            if inner[0].node.selection_set:
                if link := LINKS.get((kind.name, name)):
                    value = context.follow(link, source, root_key)
                value = self._project(
                    get_named_type(kind.fields[name].type), inner, value, root_key
                )
            projected[key] = value
        context.charge_object(projected)
        return projected
