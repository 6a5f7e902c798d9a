"""JSON Schemas that say what the service does, which pydantic's own would not.

An input takes null for any optional field. An output leaves nulls out, may gain fields, and
promises no limits and no end to a vocabulary.
"""

from typing import Any

from pydantic import WithJsonSchema

from tiercel.core.output import Published
from tiercel.server.contracts.model_fields import Member, Shape, directed, members, summary

Schema = dict[str, Any]

JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array"}
_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_TEXT_LIMITS = {"min_length": "minLength", "max_length": "maxLength", "pattern": "pattern"}
_LIST_LIMITS = {"min_length": "minItems", "max_length": "maxItems"}
_LIMITS = {int: _BOUNDS, float: _BOUNDS, str: _TEXT_LIMITS, list: _LIST_LIMITS}
_MOST_EXAMPLES = 4


class Definitions:
    """Collects the named schemas that `refer` leads to, under references that start with `base`."""

    def __init__(self, base: str) -> None:
        self.named: dict[str, Schema] = {}
        self._base = base
        self._models: dict[str, type[Published]] = {}

    def refer(self, model: type[Published], is_input: bool) -> Schema:
        name = self.published(model.__name__, is_input)
        if name not in self._models:
            self._models[name] = model
            self.add(model.__name__, self._object(model, is_input), is_input)
        elif self._models[name] is not model:
            raise TypeError(f"{model} and {self._models[name]} would both be published as {name}.")
        return {"$ref": self._base + name}

    def add(self, name: str, schema: Schema, is_input: bool) -> Schema:
        """Refer to a schema that has no model."""
        name = self.published(name, is_input)
        if self.named.setdefault(name, schema) != schema:
            raise TypeError(f"Two schemas would both be published as {name}.")
        return {"$ref": self._base + name}

    def published(self, name: str, is_input: bool) -> str:
        return directed(name, is_input)

    def parameter(self, member: Member) -> Schema:
        default = {} if member.default is None else {"default": member.default}
        schema = self.value(member.shape, is_input=True) | default
        return {"description": member.description, "schema": schema}

    def value(self, shape: Shape, is_input: bool) -> Schema:
        if shape.is_model:
            return self.refer(shape.kind, is_input)
        for mark in shape.marks if is_input else ():
            if isinstance(mark, WithJsonSchema) and mark.json_schema:
                return dict(mark.json_schema)
        schema: Schema = {"type": JSON_TYPES[shape.kind]}
        if shape.entry:
            entry = self.value(shape.entry, is_input)
            schema["items"] = _or_null(entry) if shape.entry.nullable else entry
        if shape.values and (is_input or shape.enum_name):
            schema["enum"] = list(shape.values)
        if shape.is_wide:
            schema["format"] = "int64"
        for attribute, keyword in _LIMITS.get(shape.kind, {}).items() if is_input else ():
            for mark in shape.marks:
                if (limit := getattr(mark, attribute, None)) is not None:
                    schema[keyword] = limit
        return schema

    def learn_examples(self, model: type[Published], example: Schema) -> None:
        """Copy the ids of a working request into its fields, for tools that make up requests."""
        properties = self.named[self.published(model.__name__, True)]["properties"]
        for member in members(model):
            value = example.get(member.name)
            leaf = member.shape.innermost
            if value and leaf.is_model:
                for each in value if isinstance(value, list) else [value]:
                    self.learn_examples(leaf.kind, each)
            elif value and leaf.kind is str and not leaf.values:
                known = properties[member.name].setdefault("examples", [])
                if value not in known and len(known) < _MOST_EXAMPLES:
                    known.append(value)

    def _object(self, model: type[Published], is_input: bool) -> Schema:
        fields = members(model)
        schema: Schema = {"type": "object", "description": summary(model)}
        schema["properties"] = {field.name: self._property(field, is_input) for field in fields}
        required = [f.name for f in fields if (f.required if is_input else not f.shape.nullable)]
        if required:
            schema["required"] = required
        if is_input:
            schema["additionalProperties"] = False
        return schema

    def _property(self, member: Member, is_input: bool) -> Schema:
        schema = self.value(member.shape, is_input)
        if not is_input:
            return schema | {"description": member.with_values}
        if not member.required:
            schema = _or_null(_or_empty(schema))
        default = {} if member.default is None else {"default": member.default}
        return schema | {"description": member.description} | default


def _or_empty(schema: Schema) -> Schema:
    """An optional list that must have entries is read as absent when it has none."""
    if "anyOf" in schema:
        return {"anyOf": [_or_empty(each) for each in schema["anyOf"]]}
    return {keyword: value for keyword, value in schema.items() if keyword != "minItems"}


def _or_null(schema: Schema) -> Schema:
    if "type" not in schema:
        return {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}
    values = {"enum": [*schema["enum"], None]} if "enum" in schema else {}
    return schema | {"type": [schema["type"], "null"]} | values


def file_schema(model: type[Published], title: str) -> Schema:
    """A schema that stands alone, for an editor or another program to check a file with."""
    definitions = Definitions("#/$defs/")
    definitions.refer(model, is_input=True)
    root = definitions.named.pop(directed(model.__name__, True))
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title}
    return dialect | root | {"$defs": dict(sorted(definitions.named.items()))}
