"""The rules under which a character without a class is trained."""

from tiercel.rulebook.records.characters import CharacterClass, Restriction
from tiercel.rulebook.ruleset import Ruleset
from tiercel.rulebook.tables import Table


def with_blank_class(rules: Ruleset, casts: bool) -> Ruleset:
    """The same rules, with one class that grants nothing. Meant for `Ruleset.derive`.

    Validation holds a sheet to its points, Tiers and prerequisites only while it has a class.
    """
    no_magic = [] if casts else [Restriction(spells=True, categories=["spell"])]
    blank = CharacterClass(id="npc", name="NPC", restrictions=no_magic)
    return Ruleset(rules.id, rules.settings, rules.tables | {"classes": Table("class", [blank])})
