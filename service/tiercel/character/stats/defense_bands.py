"""What a defender sets against a blow."""

from collections.abc import Sequence, Set
from typing import Literal

from tiercel.character.profile import Profile
from tiercel.character.stats.defense_die import SIDES, Bands, band_widths
from tiercel.core.explained import Part, Sum, add_up, cite, part, scaled
from tiercel.core.message import msg
from tiercel.core.value import Value

Location = Literal["head", "limb"]

NATURAL_TWENTY = part("natural-twenty", msg("part_natural_20"), 1, "natural-twenty")
_PARTIAL_FACE = part("base", msg("part_partial_hit"), 1, "defense-bands")


class Defenses(Value):
    """The three numbers that lay out the Defense die."""

    defense: Sum
    armor: Sum
    partial: Sum

    def cite_floor(self, hit: int, cited: set[str]) -> None:
        if 1 + self.defense.value - hit + self.armor.value + self.partial.value >= SIDES:
            cited.add("defense-floor")

    def explained(self, hit: int, floor: bool) -> Bands:
        defense, armor, partial = self.defense, self.armor, self.partial
        widths = band_widths(defense.value, armor.value, partial.value, hit, floor)
        return Bands(
            avoid=widths[0],
            armor=widths[1],
            partial=widths[2],
            full=widths[3],
            defense_bonus=defense.explained(),
            armor_value=armor.explained(),
            partial_faces=partial.explained(),
        )


def defenses_of(
    who: Profile,
    facts: Set[str],
    cited: set[str],
    more_defense: Sequence[Part] = (),
    location: Location | None = None,
    can_avoid: bool = True,
    weapon: Sequence[str] = (),
) -> Defenses:
    """`facts` include `melee` or `missile`."""
    defense = add_up([*who.parts("defense", facts, chosen=weapon), *more_defense])
    if not can_avoid and defense.value >= 0:
        helpless = part("helpless", msg("part_helpless"), -1 - defense.value, "helpless")
        defense = add_up([*defense.parts, helpless])
    if location:
        cited.add("called-shot")
    partial = add_up([_PARTIAL_FACE, *who.parts("partial_faces", facts)], least=0)
    armor = add_up(_armor(who, location))
    cite((*defense.parts, *armor.parts, *partial.parts), cited)
    return Defenses(defense, armor, partial)


def may_avoid(who: Profile) -> bool:
    return who.settings.helpless_can_avoid or not who.status.defenseless


def guard_bands(who: Profile, facts: Set[str], twenties: int) -> Bands:
    """Against a plain blow, as a sheet shows them. `twenties` is the Defense from natural 20s."""
    more = [scaled(NATURAL_TWENTY, twenties)] if twenties else []
    defenses = defenses_of(who, facts, who.cited, more, can_avoid=may_avoid(who))
    defenses.cite_floor(0, who.cited)
    return defenses.explained(0, who.settings.defense_floor)


def _armor(who: Profile, location: Location | None) -> list[Part]:
    body, value = who.kit.body_armor, who.kit.armor_value
    if location == "head":
        helm = who.kit.worn.get("head")
        covers = [
            (min(max(value, item.head_armor.least), item.head_armor.most), item.id, item.named)
            for item in (body, helm.item if helm else None)
            if item and item.head_armor
        ]
        value, source, label = max(
            covers, default=(who.settings.bare_head_armor, "bare", msg("part_no_helm"))
        )
        return [part(source, label, value, "helms")]
    if location == "limb" and (body is None or body.bare_limbs):
        return [part("bare", msg("part_bare_limb"), who.settings.bare_limb_armor, "called-shot")]
    return [part(body.id, body.named, value)] if body else []
