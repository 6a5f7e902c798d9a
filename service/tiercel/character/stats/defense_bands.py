"""What a defender sets against a blow."""

from collections.abc import Sequence, Set
from typing import Literal

from tiercel.character.profile import Profile
from tiercel.character.stats.defense_die import SIDES, Bands, band_widths
from tiercel.core.explained import Explained, Part, explain, part

Location = Literal["head", "limb"]

_PARTIAL_FACE = part("base", "Partial hit", 1, "defense-bands")


def guard_bands(
    who: Profile,
    facts: Set[str],
    more_defense: Sequence[Part] = (),
    hit: int = 0,
    location: Location | None = None,
    can_avoid: bool = True,
    weapon: Sequence[str] = (),
) -> Bands:
    """The defender's bands. `facts` include `melee` or `missile`."""
    parts = [*who.parts("defense", facts, chosen=weapon), *more_defense]
    defense = explain(parts, who.cited)
    if not can_avoid and defense.value >= 0:
        parts.append(part("helpless", "Helpless: cannot avoid", -1 - defense.value, "helpless"))
        defense = explain(parts, who.cited)
    armor = _armor(who, location)
    partial = explain([_PARTIAL_FACE, *who.parts("partial_faces", facts)], who.cited, least=0)
    floor = who.settings.defense_floor
    widths = band_widths(defense.value, armor.value, partial.value, hit, floor)
    if 1 + defense.value - hit + armor.value + partial.value >= SIDES:
        who.cited.add("defense-floor")
    return Bands(
        avoid=widths[0],
        armor=widths[1],
        partial=widths[2],
        full=widths[3],
        defense_bonus=defense,
        armor_value=armor,
        partial_faces=partial,
    )


def against_hit(bands: Bands, hit: int, floor: bool) -> Bands:
    """The same guard against another Hit bonus."""
    widths = band_widths(
        bands.defense_bonus.value, bands.armor_value.value, bands.partial_faces.value, hit, floor
    )
    return bands.model_copy(
        update=dict(zip(("avoid", "armor", "partial", "full"), widths, strict=True))
    )


def _armor(who: Profile, location: Location | None) -> Explained:
    body, value = who.kit.body_armor, who.kit.armor_value
    parts = [part(body.id, body.name, value)] if body else []
    if location == "head":
        who.cited.add("called-shot")
        helm = who.kit.worn.get("head")
        covers = [
            (min(max(value, item.head_armor.least), item.head_armor.most), item.id, item.name)
            for item in (body, helm.item if helm else None)
            if item and item.head_armor
        ]
        value, source, label = max(
            covers, default=(who.settings.bare_head_armor, "bare", "No helm")
        )
        parts = [part(source, label, value, "helms")]
    elif location == "limb":
        who.cited.add("called-shot")
        if body is None or body.bare_limbs:
            parts = [part("bare", "Bare limb", who.settings.bare_limb_armor, "called-shot")]
    return explain(parts, who.cited)
