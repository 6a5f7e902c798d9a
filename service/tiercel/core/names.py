"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from rapidfuzz import fuzz, process

_APOSTROPHES = re.compile(r"['`´ʼ‘’‛′＇]")
_SEPARATORS = re.compile(r"[\W_]+")


def name_key(name: str) -> str:
    """Fold case, accents, apostrophes and separators: "Pick Lock" is `pick-lock`."""
    text = _APOSTROPHES.sub("", name)
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _SEPARATORS.sub("-", text.casefold()).strip("-")


def nearest(name: str, known: Iterable[str] | Mapping[str, str], most: int = 3) -> list[str]:
    """The known names closest to a misspelt one. A mapping goes from name keys to answers."""
    answers = known if isinstance(known, Mapping) else {name_key(each): each for each in known}
    key = name_key(name[:100])
    keys = list(answers)
    found = process.extract(key, keys, scorer=fuzz.ratio, score_cutoff=65, limit=10)
    if len(key) >= 3:
        found += process.extract(key, keys, scorer=fuzz.WRatio, score_cutoff=88, limit=10)
    return list(dict.fromkeys(answers[match] for match, _, _ in found))[:most]
