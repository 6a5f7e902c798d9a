"""The band that a carried load falls in."""

from tiercel.character.kit.inventory import Kit
from tiercel.character.traits.holder import Character
from tiercel.core.value import Value
from tiercel.rulebook.encumbrance_units import en_units
from tiercel.rulebook.settings.values import EncumbranceBand


class Load(Value):
    units: int
    band: EncumbranceBand
    # The band's limit for this character. The last band has none.
    limit_units: int | None
    ultralight: bool


def weigh(kit: Kit, character: Character | None) -> Load:
    settings = kit.rules.settings
    units = kit.carried_en_units()
    numerator = denominator = 1
    if character:
        if settings.coin_en and character.sheet.purse:
            coins = character.sheet.purse.as_purse()
            units += en_units(settings.coin_en) * (coins.gold + coins.silver + coins.copper)
        for part in character.parts("load_percent"):
            if part.applied:
                numerator *= min(max(part.amount, 0), 1000)
                denominator *= 100
    # A limit on the product keeps homebrew multipliers within what a float can show.
    numerator = min(numerator, denominator * 1_000_000)
    for band in settings.encumbrance_bands:
        limit = None if band.up_to is None else en_units(band.up_to) * numerator // denominator
        if limit is None or units <= limit:
            break
    return Load(units, band, limit, band is settings.encumbrance_bands[0])
