"""A fighter read against the rules, with a weapon in hand."""

from collections.abc import Set

from tiercel.character.fighter import Fighter, Health, Stance, Tactics, Vitals, vitals_of
from tiercel.character.kit.lines import KitLine
from tiercel.character.profile import Profile, load_profile
from tiercel.character.sheet import Quality
from tiercel.character.stats.wounds import WoundTrack, wound_track
from tiercel.character.traits.modifiers import Modifier, record_modifiers, select
from tiercel.core.explained import Part
from tiercel.core.message import Words, msg
from tiercel.core.names import name_key, nearest
from tiercel.core.refusal import refuse
from tiercel.core.value import Value, evolve
from tiercel.rulebook.records.effects import Stat
from tiercel.rulebook.records.goods import UNARMED, Item
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset


class Weapon(Value):
    id: str
    name: Words
    # None for bare hands and for a custom item.
    item: Item | None = None
    quality: Quality = "average"
    line: KitLine | None = None
    modifiers: tuple[Modifier, ...] = ()
    # What a trait's choice may call it: the kind of weapon, or this very one.
    names: tuple[str, ...] = (UNARMED,)
    # For a spell or a flask, which attacks in place of what is in hand.
    card: SpellCard | None = None

    @property
    def shoots(self) -> bool:
        return self.item is not None and self.item.missile


BARE_HANDS = Weapon(UNARMED, msg("bare_hands"))


class Combatant(Value):
    who: Profile
    name: Words
    pointer: str
    weapon: Weapon
    stance: Stance
    tactics: Tactics
    vitals: Vitals

    def with_vitals(self, vitals: Vitals) -> "Combatant":
        """The only way to change the state, since conditions bring effects."""
        return evolve(self, who=self.who.under(vitals), vitals=vitals)

    def facts(self) -> set[str]:
        """The conditions that hold for this fighter whoever the foe is."""
        facts = set(self.who.facts)
        if self.stance.frenzy:
            facts.add("frenzy")
        if self.weapon is BARE_HANDS or (self.weapon.item and self.weapon.item.unarmed):
            facts.add("unarmed")
        return facts

    def parts(self, stat: Stat, facts: Set[str]) -> list[Part]:
        own = self.who.parts(stat, facts, chosen=self.weapon.names)
        return own + self.weapon_parts(stat, facts) if self.weapon.modifiers else own

    def weapon_parts(self, stat: Stat, facts: Set[str]) -> list[Part]:
        modifiers = self.weapon.modifiers
        return select([m for m in modifiers if m.stat == stat], facts, (), ()) if modifiers else []

    def on_defense(self, mode: str) -> int:
        """The ranks of expertise that the stance moves from Damage, in `melee` or `missile`."""
        stance = self.stance
        return stance.weapon_expert_defense if mode == "melee" else stance.sharpshooter_defense

    @property
    def track(self) -> WoundTrack:
        return wound_track(self.who, {"frenzy"} if self.stance.frenzy else self.who.facts)

    @property
    def health(self) -> Health:
        return self.track.health(self.vitals.wounds) if self.vitals.wounds else "unhurt"

    @property
    def reach(self) -> int:
        item = self.weapon.item
        return self.who.settings.reach_squares if item and item.reach else 1

    @property
    def farthest(self) -> int:
        """The longest attack with the weapon in hand, be it a blow, a throw or a shot."""
        item = self.weapon.item
        return item.range.extreme if item and item.range else self.reach


def card_as_weapon(card: SpellCard) -> Weapon:
    return Weapon(card.id, card.named, names=(card.id,), card=card)


def load_combatant(
    fighter: Fighter, rules: Ruleset, cited: set[str], pointer: str, default_name: Words
) -> Combatant:
    who = load_profile(fighter.character, rules, cited, fighter.effects, pointer)
    check_stance(who, fighter.stance, f"{pointer}/stance")
    weapon = find_weapon(who, fighter.weapon, f"{pointer}/weapon")
    vitals = vitals_of(fighter.state, rules, f"{pointer}/state")
    name = who.named or default_name
    return Combatant(
        who.under(vitals), name, pointer, weapon, fighter.stance, fighter.tactics, vitals
    )


def expertise(who: Profile, mode: str) -> int:
    """The ranks that a stance may move from Damage to Defense, in `melee` or `missile`."""
    return sum(p.amount for p in who.parts("expertise", who.facts | {mode}) if p.applied)


def can_frenzy(who: Profile) -> bool:
    return any("frenzy" in m.when for modifiers in who.modifiers.values() for m in modifiers)


def check_stance(who: Profile, stance: Stance, pointer: str) -> None:
    for field, moved, mode in (
        ("weaponExpertDefense", stance.weapon_expert_defense, "melee"),
        ("sharpshooterDefense", stance.sharpshooter_defense, "missile"),
    ):
        if moved and moved > (ranks := expertise(who, mode)):
            detail = msg("too_little_expertise", limit=ranks, count=moved)
            raise refuse(f"{pointer}/{field}", "missing_trait", detail)
    if stance.frenzy and not can_frenzy(who):
        raise refuse(f"{pointer}/frenzy", "missing_trait", msg("lacks_frenzy"))
    if stance.frenzy and stance.defensive:
        detail = msg("frenzy_is_not_defensive")
        raise refuse(f"{pointer}/defensive", "invalid_value", detail)


def find_weapon(who: Profile, name: str | None, pointer: str) -> Weapon:
    kit, items = who.kit, who.rules.items
    if name is None:
        entry = kit.in_hand()
        return _weapon(who, entry.item, entry, pointer) if entry else BARE_HANDS
    line = kit.by_ref.get(name)
    if line is None and (item := items.get(name)):
        owned = sorted((e for e in kit.lines if e.item is item), key=lambda e: not e.at_hand)
        return _weapon(who, item, owned[0] if owned else None, pointer)
    if line is None and name_key(name) == UNARMED:
        return BARE_HANDS
    if line := line or kit.find_ref(name):
        return _weapon(who, line.item, line, pointer)
    weapons = {
        key: id_ for key, id_ in items.ids_by_key.items() if items.by_id[id_].kind == "weapon"
    }
    known = weapons | {name_key(ref): ref for ref in (UNARMED, *kit.by_ref)}
    detail = msg("no_such_weapon", text=name)
    raise refuse(pointer, "unknown_id", detail, nearest(name, known))


def _chosen_as(who: Profile, entry: KitLine) -> tuple[str, ...]:
    """A trait's choice is kept without accents, so one that spells another line's ref is not it."""
    key = name_key(entry.line.ref or "")
    choices = (trait.choice or trait.id.partition(":")[2] for trait in who.sheet.traits)
    named = [who.kit.find_ref(each) for each in choices if each and name_key(each) == key]
    return () if named and all(line and line is not entry for line in named) else (key,)


def _weapon(who: Profile, item: Item | None, entry: KitLine | None, pointer: str) -> Weapon:
    quality = entry.line.quality if entry else "average"
    refs = _chosen_as(who, entry) if entry and entry.line.ref else ()
    if item is None:
        name = entry.figures.name if entry else "weapon"
        return Weapon(f"custom-{name_key(name)}", name, None, quality, entry, (), refs)
    if item.kind != "weapon":
        raise refuse(pointer, "invalid_value", msg("not_a_weapon", item=item.named))
    modifiers = () if item.slot else who.rules.derive(record_modifiers, "items", item.id, 1)
    return Weapon(item.id, item.named, item, quality, entry, modifiers, (item.id, *refs))
