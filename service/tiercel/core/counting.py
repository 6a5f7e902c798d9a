"""How many values a document holds. Checking one costs far more than parsing it."""

from sys import maxsize
from typing import Any

from tiercel.core.refusal import refuse

MOST_VALUES = 100_000
MOST_CHARACTERS = 1024 * 1024


def values_in(document: Any, enough: int = maxsize) -> list[Any]:
    """Lists and objects are values too. It stops once it has more than `enough`."""
    values = [document]
    for value in values:
        if type(value) is dict:
            values += value.values()
        elif type(value) is list:
            values += value
        else:
            continue
        if len(values) > enough:
            break
    return values


class ValueCounter:
    """One limit for several documents, in which aliases and variables count at each use."""

    def __init__(self, most_values: int = MOST_VALUES) -> None:
        self._most_values = most_values
        self._values = self._characters = 0

    def add(self, document: Any) -> Any:
        """Hands the document back, or refuses it."""
        values = values_in(document, self._most_values - self._values)
        self._values += len(values)
        self._characters += sum([len(each) for each in values if isinstance(each, str)])
        if self._values > self._most_values or self._characters > MOST_CHARACTERS:
            detail = (
                f"An input may hold {self._most_values:,} values and {MOST_CHARACTERS:,}"
                " characters, counting an alias or a variable each time that it is used."
            )
            raise refuse("", "too_large", detail, grounds="too_large")
        return document
