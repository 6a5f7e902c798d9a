"""The spells that a fighter knows, and whether one can be cast now."""

from collections.abc import Iterator

from tiercel.character.traits.known_spells import HeldSpell, spell_card, spell_named, uses_after
from tiercel.combat.hands import Breach
from tiercel.combat.phases import PHASES_PER_ROUND
from tiercel.core.message import msg
from tiercel.core.names import free_name_key
from tiercel.encounter.participant import Participant
from tiercel.rulebook.records.spells import SpellCard

LONGEST_QUICK_SPELL = 1
_LIGHT_ARMOR = 2


def known(caster: Participant, name: str, level: int | None = None) -> HeldSpell | None:
    """The sheet's entry for a spell. Of several with one name, the one of this level."""
    who = caster.loadout.who
    alike = [spell for spell in who.spells if spell.name == name]
    alike = alike or [
        spell for spell in who.spells if free_name_key(spell.name) == free_name_key(name)
    ]
    if not alike and (card := spell_card(who.rules, name)):
        alike = [spell for spell in who.spells if spell.card == card.id]
    return next((spell for spell in alike if spell.level == level), alike[0] if alike else None)


def uses_left(caster: Participant) -> dict[HeldSpell, int]:
    return uses_after(caster.loadout.who.spells, caster.vitals.reserves.spells_spent)


def castable(caster: Participant) -> Iterator[tuple[HeldSpell, HeldSpell | None]]:
    """Each spell that can be cast now, with the one that must be given up for it."""
    uses, has_time = uses_left(caster), can_cast_long(caster)
    is_armored = caster.loadout.who.kit.worn_armor_value
    may_trade = 0 in uses.values() and trades_left(caster) > 0
    for held, left in uses.items():
        trade = _cheapest_trade(uses, held) if may_trade and not left else None
        is_ready = (left or trade) and (has_time or held.level <= LONGEST_QUICK_SPELL)
        if is_ready and not (is_armored and armor_breach(caster, held)):
            yield held, trade


def unspent(caster: Participant, spell: HeldSpell) -> int:
    uses = uses_left(caster).items()
    return sum(left for each, left in uses if (each.name, each.level) == (spell.name, spell.level))


def can_cast_long(caster: Participant) -> bool:
    return caster.phases_left == PHASES_PER_ROUND and caster.moved != "fast"


def breach_in_casting(caster: Participant, name: str, held: HeldSpell | None) -> Breach | None:
    """`held` is the sheet's entry for that name."""
    if held is None:
        return Breach("unknown_spell", msg("spell_not_known", fighter=caster.name, text=name))
    if unspent(caster, held) <= 0:
        card = spell_named(held.name, caster.loadout.who.rules)
        return Breach("spell_spent", msg("spell_spent", fighter=caster.name, card=card))
    return None


def breach_in_readying(caster: Participant, name: str | None) -> Breach | None:
    """Without a name, any spell will do."""
    if name is not None:
        held = known(caster, name)
        return breach_in_casting(caster, name, held) or armor_breach(caster, held)
    if any(left > 0 and not armor_breach(caster, e) for e, left in uses_left(caster).items()):
        return None
    return Breach("unknown_spell", msg("no_spell_to_ready", fighter=caster.name))


def armor_breach(caster: Participant, spell: HeldSpell | None) -> Breach | None:
    """A racial spell is never hindered."""
    who = caster.loadout.who
    armor = 0 if spell and spell.source == "race" else who.kit.worn_armor_value
    rank = caster.loadout.total("casting_armor") if armor else 0
    if not armor or rank > 1 or (rank == 1 and (armor <= _LIGHT_ARMOR or who.load.ultralight)):
        return None
    return Breach("casting_in_armor", msg("armor_stops_spells", fighter=caster.name))


def trades_left(caster: Participant) -> int:
    return caster.loadout.total("spell_trades") - caster.vitals.reserves.spells_traded


def channels_left(caster: Participant) -> int:
    return caster.loadout.total("channeled_spells") - caster.vitals.reserves.spells_channeled


def _cheapest_trade(uses: dict[HeldSpell, int], wanted: HeldSpell) -> HeldSpell | None:
    """The least unspent spell that Arcane Mastery can give up for a spent one."""
    spare = [spell for spell, left in uses.items() if left and spell.level >= wanted.level]
    return min(spare, key=lambda spell: spell.level, default=None)


def gains_by_channeling(caster: Participant, card: SpellCard) -> bool:
    rolls = card.attack or card.resist or card.heals or card.damage is not None
    return bool(rolls) and channels_left(caster) > 0
