"""Building characters, and their checks."""

from tiercel.api.operations.operation import Operation
from tiercel.builder.generation.generate_character import generate_character
from tiercel.builder.options.character_options import character_options
from tiercel.builder.validation.validate_character import validate_character
from tiercel.character.resolve_check import resolve_check

OPERATIONS = (
    Operation("validateCharacter", "/v1/characters/validate", validate_character),
    Operation("characterOptions", "/v1/characters/options", character_options),
    Operation("generateCharacter", "/v1/characters/generate", generate_character),
    Operation("resolveCheck", "/v1/checks/resolve", resolve_check),
)
