"""The Strawberry schema. It can execute by itself, given a dict as its context."""

from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import cache
from inspect import Parameter, Signature
from typing import Annotated, Any

import strawberry
from graphql import GraphQLSchema
from strawberry.schema.config import StrawberryConfig

from tiercel.api.operations import OPERATIONS
from tiercel.api.operations.operation import Operation
from tiercel.core.model import to_data, wire_name
from tiercel.core.reading import read
from tiercel.rulebook.basic import BASIC
from tiercel.rulebook.library import Library
from tiercel.rulebook.ruleset import Ruleset
from tiercel.web.graphql.links import Data, Link
from tiercel.web.graphql.types import COPPER, Converter, Copper
from tiercel.web.lookups import LOOKUPS, Lookup
from tiercel.web.shapes import members

_ABOUT = """Tables and calculations. In every input, null means absent. A field that is refused is \
null, and has an error with a `code` and a `pointer` in its `extensions`."""

_wire_name = cache(wire_name)


@dataclass(frozen=True)
class Schema:
    """`links` holds the fields that are followed, by the names of type and field."""

    stock: strawberry.Schema
    links: dict[tuple[str, str], Link]

    @property
    def core(self) -> GraphQLSchema:
        return self.stock._schema


def build_schema(library: Library) -> Schema:
    converter = Converter(_follower)
    fields = {name: _lookup_field(each, library, converter) for name, each in LOOKUPS.items()}
    for name, operation in OPERATIONS.items():
        fields[name] = _calculation_field(operation, library, converter)
    config = StrawberryConfig(
        auto_camel_case=False,
        default_resolver=lambda source, name: source.get(_wire_name(name)),
        scalar_map={Copper: COPPER},
    )
    # Prefixed, because `class` is a keyword.
    query = type("Query", (), {f"get_{name}": field for name, field in fields.items()})
    stock = strawberry.Schema(strawberry.type(query, description=_ABOUT), config=config)
    return Schema(stock, converter.links)


def rules_of_lookup(lookup: Lookup, query: Any, library: Library) -> Ruleset:
    """The rules in which the links of a lookup's result are followed."""
    return library.get(query.id if lookup.name == "bundle" else getattr(query, "ruleset", BASIC))


def _lookup_field(lookup: Lookup, library: Library, converter: Converter) -> Any:
    def answer(arguments: Data) -> tuple[Data, Ruleset]:
        query = read(lookup.input, arguments)
        return to_data(lookup.run(query, library)), rules_of_lookup(lookup, query, library)

    parameters = [
        _parameter(each.name, converter.annotation(each, True), each.with_default, each.required)
        for each in members(lookup.input)
    ]
    return _root_field(lookup, parameters, answer, converter)


def _calculation_field(operation: Operation, library: Library, converter: Converter) -> Any:
    def answer(arguments: Data) -> tuple[Data, Ruleset]:
        request = read(operation.input, arguments["input"])
        rules = library.resolve(request)
        return to_data(operation.run(request, rules)), rules

    kind = converter.object(operation.input, is_input=True)
    description = f"The same fields as the body of `POST {operation.path}`."
    return _root_field(operation, [_parameter("input", kind, description, True)], answer, converter)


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
    answer: Callable[[Data], tuple[Data, Ruleset]],
    converter: Converter,
) -> Any:
    def resolve(info: strawberry.Info, **arguments: Any) -> Any:
        result, info.context["rules", info.path.key] = answer(_plain(arguments))
        return result

    info = Parameter("info", Parameter.KEYWORD_ONLY, annotation=strawberry.Info)
    resolve.__signature__ = Signature([info, *parameters])  # type: ignore[attr-defined]
    return strawberry.field(
        resolve,
        name=source.name,
        description=source.description,
        # Nullable, so that one refusal does not spoil the other fields of a query.
        graphql_type=converter.object(source.output, is_input=False) | None,
    )


def _follower(link: Link) -> Callable[..., Any]:
    def resolve(root: Any, info: strawberry.Info) -> Any:
        return link.follow(root, info.context["rules", info.path.as_list()[0]])

    return resolve


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return {_wire_name(k): _plain(v) for k, v in value.items() if v is not strawberry.UNSET}
    return [_plain(each) for each in value] if isinstance(value, list) else value
