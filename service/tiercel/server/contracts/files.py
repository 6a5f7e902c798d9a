"""The generated files that describe the API."""

from tiercel.character.sheet import Sheet
from tiercel.encounter.stored.format_2 import StoredState
from tiercel.rulebook.house_rules.patches import RulesetFile
from tiercel.server.contracts.json_schema import file_schema
from tiercel.server.contracts.openapi import as_file, openapi_json
from tiercel.server.graphql.schema import build_schema


def contract_files() -> dict[str, bytes]:
    """Each file's content, by its path from the project's root."""
    return {
        "openapi/openapi.json": openapi_json(),
        "schema/schema.graphql": build_schema().as_str().encode() + b"\n",
        "schema/sheet.schema.json": as_file(file_schema(Sheet, "Tiercel character sheet")),
        "schema/ruleset.schema.json": as_file(file_schema(RulesetFile, "Tiercel ruleset file")),
        "schema/encounter.schema.json": as_file(
            file_schema(StoredState, "The decoded last part of a Tiercel encounter string")
        ),
    }
