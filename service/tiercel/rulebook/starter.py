"""The built-in ruleset of what we made up: creatures, spell cards and playable settings."""

from functools import cache
from typing import Any

from tiercel.core.reading import read_loosely
from tiercel.rulebook.basic import basic_rules, data_files
from tiercel.rulebook.house_rules.overlay import overlay
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.ruleset import Ruleset

STARTER = "starter"


@cache
def starter_rules() -> Ruleset:
    """Each file is a piece of one set of house rules, and several may add to one table."""
    diff: dict[str, Any] = {}
    for piece in data_files(STARTER):
        for name, entries in piece.items():
            diff[name] = diff[name] + entries if name in diff else entries
    return overlay(basic_rules(), read_loosely(HouseRules, diff), STARTER, origin="assumed")
