"""Lists of cells in a result."""

from pydantic import GetPydanticSchema
from pydantic_core.core_schema import any_schema

# Marks a list that is published as models, but holds dicts by wire name. A model for each of a
# map's cells would take several times as long as finding them.
AS_PLAIN_DATA = GetPydanticSchema(lambda _type, _handler: any_schema())
