"""Which spells a character knows, whether inborn or listed."""

from collections.abc import Sequence

from tiercel.character.traits.holder import Character
from tiercel.character.traits.holdings import HoldingSource
from tiercel.core.message import Words
from tiercel.core.names import free_name_key
from tiercel.core.value import Key
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset


class HeldSpell(Key):
    name: str
    level: int
    source: HoldingSource
    # The id of its card, if the rules have one that can be cast.
    card: str | None = None

    def card_in(self, rules: Ruleset) -> SpellCard | None:
        return rules.spells.by_id[self.card] if self.card else None


def known_spells(who: Character) -> list[HeldSpell]:
    """An entry that repeats a trait's spell adds nothing. Any other repeat is a further use."""
    rules = who.rules
    spells = [
        _held(rules, spell.name, spell.level, holding.source)
        for holding in who.holdings.values()
        for spell in holding.trait.spells
        if spell.at_xp <= who.sheet.xp
    ]
    entries = who.sheet.spells
    if spells:
        granted = {free_name_key(spell.name) for spell in spells}
        entries = [each for each in entries if free_name_key(each.name) not in granted]
    if who.creature:
        cards = [rules.spells.by_id[id_] for id_ in who.creature.spells]
        spells += [_held(rules, each.name, each.level, "creature") for each in cards]
    return spells + [_held(rules, entry.name, entry.level, entry.source) for entry in entries]


def _held(rules: Ruleset, name: str, level: int, source: HoldingSource) -> HeldSpell:
    """A spell with a card has the card's level, whatever the sheet says."""
    if (card := rules.spells.get(name)) is None:
        return HeldSpell(name, level, source)
    return HeldSpell(name, card.level, source, None if card.item_only else card.id)


def uses_after(spells: Sequence[HeldSpell], spent: Sequence[str]) -> dict[HeldSpell, int]:
    """Each spell once, in the sheet's order. A name that is spelt otherwise is matched last."""
    unmatched = list(spent)
    first: dict[tuple[str, int], HeldSpell] = {}
    left: dict[HeldSpell, int] = {}
    for each in spells:
        spell = first.setdefault((each.name, each.level), each)
        if is_spent := spell.name in unmatched:
            unmatched.remove(spell.name)
        left[spell] = left.get(spell, 0) + (not is_spent)
    keys = {spell: free_name_key(spell.name) for spell in left} if unmatched else {}
    for key in map(free_name_key, unmatched):
        if alike := next((each for each in left if left[each] and keys[each] == key), None):
            left[alike] -= 1
    return left


def spell_card(rules: Ruleset, name: str) -> SpellCard | None:
    card = rules.spells.get(name)
    return card if card and not card.item_only else None


def spell_named(name: str, rules: Ruleset) -> Words:
    """A sheet's spell, by the name of its card if it has one."""
    return card.named if (card := rules.spells.get(name)) else name
