"""The steps that we add to Strawberry's execution."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import Any

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    GraphQLError,
    OperationDefinitionNode,
    OperationType,
    get_operation_ast,
)
from graphql.validation.rules import overlapping_fields_can_be_merged
from strawberry.extensions import ParserCache, SchemaExtension, ValidationCache
from strawberry.types import ExecutionResult

from tiercel.api.lookups import LOOKUPS
from tiercel.core.names import nearest
from tiercel.core.refusal import quoted, refuse
from tiercel.server.graphql import limits
from tiercel.server.graphql.errors import (
    MOST_ERRORS,
    MOST_MESSAGE,
    ErrorExplainer,
    Rejected,
    drop_traces,
    error_of,
    invalid_query,
)

# The library's own bound on comparing repeated fields allows over a second of work.
overlapping_fields_can_be_merged.MAX_COMPLEXITY_BUDGET = 50_000

# A longer query is loaded in a thread, so that other requests get turns meanwhile.
_SHORT_QUERY = 2000
# Strawberry's caches count entries and not bytes, so longer queries get fewer places.
_CACHE_PLACES = {_SHORT_QUERY: 100, 16_000: 8, limits.MOST_CHARACTERS: 2}
_TOO_MANY_ERRORS = "Too many validation errors, error limit reached. Validation aborted."


class LoadDocument(SchemaExtension):
    """Parses and validates through Strawberry's caches. Raises Rejected, or a Refusal at limits."""

    async def on_operation(self) -> AsyncIterator[None]:
        length = len(self.execution_context.query or "")
        if length > limits.MOST_CHARACTERS:
            characters = f"{limits.MOST_CHARACTERS:,} characters. Put inputs in variables"
            raise limits.too_large(characters)
        places = next(count for most, count in _CACHE_PLACES.items() if length <= most)
        if length <= _SHORT_QUERY:
            self._load(places)
        else:
            await asyncio.to_thread(self._load, places)
        yield

    def _load(self, places: int) -> None:
        run = self.execution_context
        # Read first, since with a document Strawberry would name its first operation.
        name = run.operation_name
        document = self._parse(places)
        errors = self._validate(document, places)
        operations = [e for e in document.definitions if isinstance(e, OperationDefinitionNode)]
        chosen = get_operation_ast(document, name)
        candidates = [chosen] if chosen else operations
        mutations = [each for each in candidates if each.operation is OperationType.MUTATION]
        may_mutate = any(each.name == "MUTATION" for each in run.allowed_operations)
        if mutations and not may_mutate:
            refusal = invalid_query("Send a mutation by POST.")
            raise Rejected([error_of(refusal, mutations[:1])], needs_post=True)
        if errors:
            raise Rejected(errors)
        if chosen is None:
            detail = f"There is no operation {quoted(name)}." if name else "Send an operationName."
            near = nearest(name or "", [each.name.value for each in operations if each.name])
            raise Rejected([error_of(invalid_query(detail, near))])

    def _parse(self, places: int) -> DocumentNode:
        options: Any = {"max_lexical_tokens": limits.MOST_TOKENS}
        self.execution_context.parse_options = options | {"allow_empty_selection_sets": False}
        cache = ParserCache(places)
        cache.execution_context = self.execution_context
        try:
            next(cache.on_parse())
        except GraphQLError as error:
            if f"{limits.MOST_TOKENS} " in error.message and "tokens" in error.message:
                raise limits.too_large(f"{limits.MOST_TOKENS:,} tokens") from None
            if "too deep" in error.message:
                raise limits.too_deep() from None
            refusal = refuse("", "unreadable", error.message[:MOST_MESSAGE], grounds="unreadable")
            place = {"source": error.source, "positions": error.positions}
            raise Rejected([error_of(refusal, (), **place)]) from None
        assert self.execution_context.graphql_document
        return self.execution_context.graphql_document

    def _validate(self, document: DocumentNode, places: int) -> list[GraphQLError]:
        cache = ValidationCache(places)
        cache.execution_context = run = self.execution_context
        run.validation_rules = (*limits.LIMIT_RULES, *run.validation_rules)
        try:
            next(cache.on_validate())
        except RecursionError:
            raise limits.too_deep() from None
        if not (errors := run.pre_execution_errors):
            return []
        if "exceeds maximum operation depth" in errors[0].message:
            raise limits.too_deep()
        if errors[-1].message == "Validation aborted.":
            raise refuse("", "too_costly", "The query repeats too many fields or fragments.")
        if len(errors) > MOST_ERRORS:
            errors = [*errors[:MOST_ERRORS], GraphQLError(_TOO_MANY_ERRORS)]
        return list(map(ErrorExplainer(run.schema._schema, document).of_validation, errors))


class TableCache(SchemaExtension):
    """Skips a query that reads only tables if its answer is cached. The endpoint stores those."""

    async def on_execute(self) -> AsyncIterator[None]:
        run, context = self.execution_context, self.execution_context.context
        assert run.graphql_document
        operation = get_operation_ast(run.graphql_document, run.operation_name)
        names = set(_root_fields(operation, run.graphql_document)) - {"__typename"}
        if context.cache_key and names and names <= LOOKUPS.keys():
            context.reads_only_tables = True
            context.cached = await context.resources.tables.get(
                context.cache_key, context.allowance
            )
            if context.cached:
                run.result = ExecutionResult(None, None)
        yield


def _root_fields(owner: Any, document: DocumentNode) -> Iterator[str]:
    for node in owner.selection_set.selections:
        if isinstance(node, FieldNode):
            yield node.name.value
        elif node.kind == "inline_fragment":
            yield from _root_fields(node, document)
        else:
            for each in document.definitions:
                if isinstance(each, FragmentDefinitionNode) and each.name.value == node.name.value:
                    yield from _root_fields(each, document)


class ExplainErrors(SchemaExtension):
    """Gives the errors of fields their codes and pointers, and keeps a bug's message private."""

    def on_execute(self) -> Iterator[None]:
        yield
        run = self.execution_context
        if run.result and run.result.errors and run.graphql_document:
            drop_traces(run.result.errors)
            # The endpoint refuses such a request whole. Raising here would leave a cycle too.
            if run.context.refusal():
                return
            explainer = ErrorExplainer(run.schema._schema, run.graphql_document)
            run.result.errors[:] = map(explainer.of_execution, run.result.errors)
