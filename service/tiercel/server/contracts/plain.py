"""The OpenAPI document again, in the few forms that every generator of clients gets right.

It names no limits, defaults or unions, and a model that travels both ways is one type, so
that what a result hands back can be sent as it is.
"""

from tiercel.core.model import Model
from tiercel.core.output import Published
from tiercel.rulebook.money import Coins, Money, SignedCoins
from tiercel.server.contracts.json_schema import JSON_TYPES, Definitions, Schema
from tiercel.server.contracts.model_fields import Member, Shape, members, summary
from tiercel.server.contracts.openapi import SCHEMAS, as_file, document

_ABOUT = """A stateless rules service for a tabletop fantasy RPG. This document is for generating \
clients. `/openapi.json` describes the same API, with its limits and examples.

- A field that is left out, or `null`, takes the default that its description gives.
- Responses may gain fields, and a string with known values may gain values."""

# Each of these is also a common type of .NET, Swift, Android, Dart or TypeScript.
_RENAMED = {
    "Action": "EncounterAction",
    "Bundle": "RulesetBundle",
    "Event": "EncounterEvent",
    "Location": "HitLocation",
    "Option": "CharacterOption",
    "Part": "ExplainedPart",
    "Pick": "FreePick",
    "Point": "MapPoint",
    "Request": "RulesetRequest",
    "Service": "PaidService",
    "Settings": "RulesetSettings",
    "Source": "TraitSource",
    "Subject": "KnowledgeSubject",
    "ValidationResult": "CharacterValidation",
    "View": "EncounterView",
    # A purse or a price from a result goes wherever coins are asked for.
    "SignedCoins": "Money",
}
_KEYWORDS = {"type", "format", "enum", "items", "properties", "required", "allOf"}
_KEYWORDS |= {"nullable", "description"}
_SAME_AS: dict[type[Published], type[Published]] = {Money: SignedCoins, Coins: SignedCoins}


class _PlainDefinitions(Definitions):
    def published(self, name: str, is_input: bool) -> str:
        return _RENAMED.get(name, name)

    def refer(self, model: type[Published], is_input: bool) -> Schema:
        return super().refer(_SAME_AS.get(model, model), is_input)

    def value(self, shape: Shape, is_input: bool) -> Schema:
        if shape.is_model:
            return self.refer(shape.kind, is_input)
        schema: Schema = {"type": JSON_TYPES[shape.kind]}
        if shape.enum_name:
            return self.add(shape.enum_name, schema | {"enum": list(shape.values)}, is_input)
        if shape.entry:
            schema["items"] = self.value(shape.entry, is_input)
        if shape.is_wide or shape.kind is float:
            schema["format"] = "int64" if shape.is_wide else "double"
        return schema

    def add(self, name: str, schema: Schema, is_input: bool) -> Schema:
        return super().add(name, _simplified(schema), is_input)

    def parameter(self, member: Member) -> Schema:
        return {"description": member.with_default, "schema": self.value(member.shape, True)}

    def _object(self, model: type[Published], is_input: bool) -> Schema:
        fields, can_be_sent = members(model), issubclass(model, Model)
        schema: Schema = {"type": "object", "description": summary(model)}
        schema["properties"] = {field.name: self._property(field, can_be_sent) for field in fields}
        required = [f.name for f in fields if (f.required if can_be_sent else not f.shape.nullable)]
        return schema | ({"required": required} if required else {})

    def _property(self, member: Member, is_input: bool) -> Schema:
        schema = self.value(member.shape, is_input)
        if is_input and member.shape.entry and member.shape.nullable:
            # Or Dart could send nothing but `[]`, which clears a house rule's list.
            schema["nullable"] = True
        # OpenAPI 3.0 ignores whatever stands beside a reference.
        wrapped = {"allOf": [schema]} if "$ref" in schema else schema
        return wrapped | {"description": member.with_default}


def _simplified(schema: Schema) -> Schema:
    """Only the keywords that give a type its shape. What may be anything is an object."""
    kept = {keyword: value for keyword, value in schema.items() if keyword in _KEYWORDS}
    if "properties" in kept:
        kept["properties"] = {name: _simplified(each) for name, each in kept["properties"].items()}
    return kept if kept.keys() & {"type", "allOf"} else {"type": "object"} | kept


def plain_openapi_json() -> bytes:
    plain = document(_PlainDefinitions(SCHEMAS))
    plain["info"]["description"] = _ABOUT
    # A C# client will not start without a key for each scheme.
    bearer = plain["components"]["securitySchemes"]["bearer"]
    plain["components"]["securitySchemes"] = {"bearer": bearer}
    plain["security"] = [{}, {"bearer": []}]
    local = {"url": "http://127.0.0.1:8000", "description": "Where `tiercel serve` listens."}
    return as_file(plain | {"openapi": "3.0.3", "servers": [local]})
