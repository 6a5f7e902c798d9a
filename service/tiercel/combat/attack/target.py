"""The attacker's share of the target of the attack die, and of the Bane dice that go with it."""

from tiercel.character.stats.attack_targets import attack_target_parts
from tiercel.combat.attack.situation import Situation
from tiercel.combat.attack.trades import Traded
from tiercel.core.explained import Part, Sum, add_up, cite, overridden, part
from tiercel.core.message import Words, msg
from tiercel.core.value import Value

# What an attacker pays for a better blow.
_TRADES = frozenset({"feint", "extra-damage", "location"})
_EVERY_ATTACK = msg("part_every_attack")


class OwnShare(Value):
    value: int
    # Its parts, in runs between which those of wounds and of the defender are shown.
    skill: list[Part]
    manner: list[Part]
    view: list[Part]
    modifier: list[Part]
    bane: Sum
    # How many of the parts of Bane are shown before those of wounds.
    inborn_bane: int
    # The highest that the whole target can be, if a natural 20 always hits.
    most: int | None
    # Why no attack die is rolled, and why no Bane dice.
    no_die: Words | None
    no_bane: Words | None


def own_share(situation: Situation, trades: Traded, cited: set[str]) -> OwnShare:
    attacker, options, facts = situation.attacker, situation.options, situation.facts
    who = attacker.who
    skill = attack_target_parts(who, facts, attacker.weapon.names)
    skill += attacker.weapon_parts("attack_target", facts)
    bane = [part("base", _EVERY_ATTACK, who.settings.base_bane_dice, "bane-dice")]
    bane += attacker.parts("bane", facts)
    bane += who.heavy_armor(who.heavy_armor_bane)
    inborn_bane = len(bane)
    manner: list[Part] = []
    _add_weapon(situation, manner, bane)
    _add_handicaps(situation, manner, bane)
    _add_choices(situation, trades, manner)
    _add_position(situation, manner)
    view = _view(situation, cited)
    modifier = (
        [part("modifier", msg("part_gm_modifier"), options.modifier)] if options.modifier else []
    )
    most = no_die = no_bane = None
    if who.settings.natural_twenty_hits:
        most = 20 + add_up([each for each in manner if each.source in _TRADES]).value
    if (card := attacker.weapon.card) and not card.attack:
        no_die = no_bane = msg("void_card_needs_no_roll", card=card.named)
    elif options.follow_up or options.auto_hit:
        no_bane = msg("void_bane_rolled_once")
    parts = [*skill, *manner, *view, *modifier]
    cite((*(() if no_die else parts), *(() if no_bane else bane)), cited)
    value = add_up(parts).value
    return OwnShare(
        value, skill, manner, view, modifier, add_up(bane), inborn_bane, most, no_die, no_bane
    )


def _add_weapon(situation: Situation, target: list[Part], bane: list[Part]) -> None:
    attacker, facts = situation.attacker, situation.facts
    who, weapon = attacker.who, attacker.weapon
    if weapon.quality == "superior":
        target.append(who.printed["superior-weapon"].target)
    elif weapon.quality == "poor":
        bane.append(who.printed["poor-weapon"].bane)
    untrained, unskilled = False, who.printed["untrained"]
    penalties = ((target, unskilled.target), (bane, unskilled.bane))
    if item := weapon.item:
        needs = (item.needs, item.needs_to_throw if "thrown" in facts else None)
        if untrained := any(trait and not who.has(trait) for trait in needs):
            for parts, each in penalties:
                parts.append(
                    part(
                        each.source,
                        msg("part_of_item", label=each.label, item=item.named),
                        each.amount,
                        each.ruling,
                    )
                )
    if situation.options.mounted:
        for parts, each in penalties:
            penalty = part("mounted", msg("part_from_the_saddle"), each.amount, "mounted-combat")
            if untrained:
                penalty = overridden(penalty, msg("void_untrained_once"))
            parts.append(who.unless_waived("mounted", penalty, facts))


def _add_handicaps(situation: Situation, target: list[Part], bane: list[Part]) -> None:
    who, options, facts = situation.attacker.who, situation.options, situation.facts
    settings = who.settings
    if "blind" in facts:
        label = (
            msg("part_blind")
            if who.status.blind
            else msg("part_unseen_target")
            if options.unseen
            else msg("part_target_in_dark")
        )
        for parts, amount in ((target, settings.blind_penalty), (bane, settings.blind_bane_dice)):
            parts.append(who.unless_waived("blind", part("blind", label, amount, "blind"), facts))
    if options.off_hand:
        penalty = part("off-hand", msg("part_off_hand"), settings.off_hand_penalty, "off-hand")
        target.append(who.unless_waived("off_hand", penalty, facts))
    if options.targets > 1:
        penalty, die, _ = who.printed["multiple-foes"]
        target.append(penalty)
        bane.append(who.unless_waived("several_foes_bane", die, facts))
    if options.opportunity:
        amount = settings.opportunity_penalty
        target.append(part("opportunity", msg("part_opportunity"), amount, "opportunity-attacks"))
    if options.move == "fast":
        target.append(who.printed["fast-move"].target)
    elif options.move == "charge":
        target.append(part("move", msg("part_charge"), settings.charge_penalty, "charge"))


def _add_choices(situation: Situation, trades: Traded, target: list[Part]) -> None:
    options, book = situation.options, situation.attacker.who.printed
    if options.aim:
        target.append(book["aim"].target)
    if options.joker:
        target.append(book["joker"].target)
    target += trades.target
    if options.location:
        amount = book["location"].target.amount
        target.append(part("location", msg("part_aimed_at", location=options.location), amount))
    if situation.attacker.stance.defensive:
        target.append(book["defensive"].target)


def _add_position(situation: Situation, target: list[Part]) -> None:
    options, in_melee = situation.options, situation.mode == "melee"
    book, helpless = situation.attacker.who.printed, situation.foe.defenseless
    if helpless:
        amount = book["surprise-unmoving"].target.amount
        target.append(
            part("surprise", msg("part_helpless_target", state=helpless), amount, "helpless")
        )
    if options.surprise != "none":
        surprise = book[f"surprise-{options.surprise}"].target
        target.append(
            overridden(surprise, msg("void_target_is", condition=helpless))
            if helpless
            else surprise
        )
    if not in_melee and not situation.attacker.weapon.card:
        target.append(_range(situation))
    if options.into_melee != "none":
        crowd = book[f"into-melee-{options.into_melee}"].target
        target.append(overridden(crowd, msg("void_no_missile")) if in_melee else crowd)


def _view(situation: Situation, cited: set[str]) -> list[Part]:
    attacker, options = situation.attacker, situation.options
    settings, target = attacker.who.settings, []
    if options.cover:
        cover = part("cover", msg("part_cover"), settings.cover_penalty, "cover")
        in_melee = situation.mode == "melee"
        target.append(overridden(cover, msg("void_no_missile")) if in_melee else cover)
    seen = situation.light
    if seen == "dim":
        target.append(part("light", msg("part_dim_light"), settings.dim_light_penalty, "dim-light"))
    elif seen == "dark":
        cited.add("dim-light")
    elif seen:
        is_dim = options.light == "dim"
        amount = settings.dim_light_penalty if is_dim else settings.blind_penalty
        label = msg("part_dim_light") if is_dim else msg("part_target_in_dark")
        target.append(part("light", label, amount, "dim-light", msg("void_sees_well_enough")))
    return target


def _range(situation: Situation) -> Part:
    item, settings = situation.attacker.weapon.item, situation.attacker.who.settings
    assert item is not None
    assert item.range is not None
    if situation.options.distance <= item.range.short:
        return part(
            "range", msg("part_short_range"), settings.short_range_penalty, "range-penalties"
        )
    if situation.options.distance <= item.range.long:
        return part("range", msg("part_long_range"), settings.long_range_penalty, "range-penalties")
    return part(
        "range", msg("part_extreme_range"), settings.extreme_range_penalty, "range-penalties"
    )
