"""Messages become text."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import cast

from tiercel.core.catalogue import ENGLISH, Catalogue, Forms, RecordName, built_in, capital, clipped
from tiercel.core.message import (
    LINE,
    SENTENCE,
    SOMEONE_UNSEEN,
    Listed,
    MessageValue,
    Named,
    Words,
)

# Fluent gives up on a value of over 2,500 characters.
_LONGEST_VALUE = 2400
_MOST_REMEMBERED = 2048
_WORDS = {None: "none", True: "yes", False: "no"}
# Lone surrogates, which no user's text can hold, stand for what is filled in later.
_BLANKS = [chr(0xD800 + place) for place in range(32)]
_AS_FORMAT = str.maketrans({"{": "{{", "}": "}}"} | {b: f"{{{n}}}" for n, b in enumerate(_BLANKS)})
# No-break spaces are a language's own punctuation.
_WHITE_SPACE = re.compile(r"[^\S\u00a0\u202f]+")

Say = Callable[[Words], str]
_Values = tuple[tuple[str, MessageValue], ...]


class Voice:
    """Says anything in one language, and in English what that lacks."""

    def __init__(self, catalogue: Catalogue, names: Mapping[Named, Forms]) -> None:
        self.catalogue, self.names = catalogue, names
        # A step offers what the last one did, and most labels never change.
        self.say: Say = lru_cache(_MOST_REMEMBERED)(self._say)
        # Sentences differ mostly in their names, so Fluent runs once for all that share the rest.
        self._frame = lru_cache(_MOST_REMEMBERED)(self._make_frame)
        self._inspected = cache(self._find_inspected)

    def _say(self, words: Words) -> str:
        if isinstance(words, str):
            return words
        if type(words) is Named:
            forms = self.names.get(words)
            return forms["name"] if forms else self.say(words.name)
        if type(words) is Listed:
            return self._list(words)
        if words.key in (SENTENCE, LINE):
            line = self._as_line(self._say(cast(Words, words.values[0][1])))
            return line if words.key == LINE else self._text(SENTENCE, (("text", line),))
        return self._text(words.key, words.values)

    def _text(self, key: str, values: _Values) -> str:
        inspected = self._inspected(key)
        fixed: list[tuple[str, MessageValue]] = []
        shown: list[str] = []
        for name, value in values:
            if isinstance(value, Words) and name not in inspected:
                fixed.append((name, _BLANKS[len(shown)]))
                shown.append(value if isinstance(value, str) else self.say(value))
            else:
                fixed.append((name, value))
        return self._frame(key, tuple(fixed)).format(*shown)

    def _make_frame(self, key: str, fixed: _Values) -> str:
        values = {name: self._value(value) for name, value in fixed}
        text = self.catalogue.text(key, values) or english().catalogue.text(key, values)
        if text is None:
            raise LookupError(f"The catalogue cannot make {key} from {sorted(values)}.")
        return text.translate(_AS_FORMAT)

    def _find_inspected(self, key: str) -> frozenset[str]:
        return self.catalogue.inspected(key) | english().catalogue.inspected(key)

    def _value(self, value: MessageValue) -> str | float:
        if not isinstance(value, Words):
            return _WORDS[value] if value is None or isinstance(value, bool) else value
        text = clipped(self.say(value), _LONGEST_VALUE)
        if not (isinstance(value, Named) and isinstance(value.name, str) and value.table):
            return text
        name = RecordName(text)
        name.forms = self.names.get(value, {})
        return name

    def _list(self, words: Listed) -> str:
        text, *rest = map(self._say, words.entries or ("",))
        for place, each in enumerate(rest, 1):
            key = words.before_last if place == len(rest) else words.between
            text = self._text(key, (("first", text), ("next", each)))
        return text

    def _as_line(self, text: str) -> str:
        """Every subject but someone unseen is a name, which keeps the case that it was given."""
        is_tidy = text.isprintable() and "  " not in text
        line = (text if is_tidy else _WHITE_SPACE.sub(" ", text)).strip()
        return capital(line) if line.startswith(self.say(SOMEONE_UNSEEN)) else line


@cache
def english() -> Voice:
    return Voice(Catalogue(ENGLISH, built_in(ENGLISH)), {})


def in_english(words: Words) -> str:
    """For a log, a programmer or what is stored."""
    return english().say(words)
