"""The Strawberry schema. Its context is a `QueryContext`."""

from collections.abc import Callable
from dataclasses import is_dataclass
from inspect import Parameter, Signature
from typing import Annotated, Any

import strawberry
from strawberry.schema.config import StrawberryConfig

from tiercel.api.lookups import LOOKUPS, Lookup
from tiercel.api.operations import OPERATIONS
from tiercel.api.operations.operation import Operation
from tiercel.core.model import wire_name
from tiercel.server.contracts.model_fields import members
from tiercel.server.graphql.links import Link
from tiercel.server.graphql.types import COPPER, Copper, TypeConverter

_ABOUT = """**Do not let a cache merge objects by `id`.** None is an entity: a sheet can hold one \
trait twice, and a record differs from ruleset to ruleset. `tiercel-client/graphql` exports \
`apolloCacheConfig` and `graphcacheConfig`. Without that package:

- Apollo: `new InMemoryCache({ dataIdFromObject: () => false })`
- urql's Graphcache: `cacheExchange({ keys: new Proxy({}, { get: () => () => null }) })`

Tables and calculations are queries, and whatever rolls dice is a mutation too. In every input, \
null means absent, and in variables `__typename` is passed over. A field that is refused is null, \
and has an error with a `code` and a `pointer` in its `extensions`."""
_ABOUT_ROLLS = """The calculations that roll dice. They store nothing, but a client that caches \
queries would give the same roll again, and it never caches a mutation."""
_ROLLS = "It rolls dice, so unless you send a seed, use the mutation of this name."


class _QuietSchema(strawberry.Schema):
    def process_errors(self, *_: Any, **__: Any) -> None:
        """A client's mistake is no news for the log, and `as_refusal` logs ours."""


def build_schema(**options: Any) -> strawberry.Schema:
    """`options` are Strawberry's, such as `extensions`. Without any, execution is stock."""
    converter = TypeConverter(_follower)
    fields = {name: _lookup_field(each, converter) for name, each in LOOKUPS.items()}
    rolls = {}
    for name, operation in OPERATIONS.items():
        if operation.rolls:
            rolls[name] = _calculation_field(operation, converter)
        fields[name] = _calculation_field(operation, converter, _ROLLS * operation.rolls)
    config = StrawberryConfig(
        auto_camel_case=False,
        default_resolver=lambda source, name: source.get(wire_name(name)),
        scalar_map={Copper: COPPER},
    )
    query, mutation = _root("Query", fields, _ABOUT), _root("Mutation", rolls, _ABOUT_ROLLS)
    schema = _QuietSchema(query, mutation, config=config, **options)
    # Strawberry takes no description, and leaves this one out of the SDL, where Query's serves.
    schema._schema.description = _ABOUT
    return schema


def _root(name: str, fields: dict[str, Any], description: str) -> Any:
    # Prefixed, because `class` is a keyword.
    made = type(name, (), {f"get_{key}": field for key, field in fields.items()})
    return strawberry.type(made, description=description)


def _lookup_field(lookup: Lookup, converter: TypeConverter) -> Any:
    parameters = [
        _parameter(each.name, converter.annotation(each, True), each.with_default, each.required)
        for each in members(lookup.input)
    ]
    return _root_field(lookup, parameters, converter)


def _calculation_field(operation: Operation, converter: TypeConverter, note: str = "") -> Any:
    kind = converter.object(operation.input, is_input=True)
    description = f"The same fields as the body of `POST {operation.path}`."
    return _root_field(operation, [_parameter("input", kind, description, True)], converter, note)


def _parameter(name: str, kind: Any, description: str, required: bool) -> Parameter:
    return Parameter(
        name,
        Parameter.KEYWORD_ONLY,
        annotation=Annotated[kind, strawberry.argument(description=description)],
        default=Parameter.empty if required else strawberry.UNSET,
    )


def _root_field(
    source: Lookup | Operation,
    parameters: list[Parameter],
    converter: TypeConverter,
    note: str = "",
) -> Any:
    async def resolve(info: strawberry.Info, **arguments: Any) -> Any:
        return await info.context.answer(source.name, info.path.key, _plain(arguments))

    info = Parameter("info", Parameter.KEYWORD_ONLY, annotation=strawberry.Info)
    resolve.__signature__ = Signature([info, *parameters])  # type: ignore[attr-defined]
    return strawberry.field(
        resolve,
        name=source.name,
        description=f"{source.description} {note}".strip(),
        # Nullable, so that one refusal does not spoil the other fields of a query.
        graphql_type=converter.object(source.output, is_input=False) | None,
    )


def _follower(link: Link) -> Callable[..., Any]:
    def resolve(root: Any, info: strawberry.Info) -> Any:
        return info.context.follow(link, root, info.path.as_list()[0])

    return resolve


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return {wire_name(k): _plain(v) for k, v in value.items() if v is not strawberry.UNSET}
    return [_plain(each) for each in value] if isinstance(value, list) else value
