"""The target of the attack die, and the Bane dice that go with it."""

from tiercel.character.stats.attack_targets import attack_target_parts
from tiercel.character.stats.wounds import MOST_BANE_DICE, hindrance
from tiercel.combat.attack.situation import Situation, light_as_seen
from tiercel.core.explained import Explained, Part, explain, overridden, part, scaled

# What an attacker pays for a better blow.
_TRADES = frozenset({"feint", "extra-damage", "location"})


def target_and_bane(situation: Situation) -> tuple[Explained, Explained]:
    attacker, defender, options, _, facts, defender_facts = situation
    who = attacker.who
    hindered = hindrance(who, attacker.vitals, facts)
    target = attack_target_parts(who, facts, attacker.weapon.names)
    target += attacker.weapon_parts("attack_target", facts)
    target += hindered.target
    bane = [part("base", "Every attack", who.settings.base_bane_dice, "bane-dice")]
    bane += attacker.parts("bane", facts)
    bane += who.heavy_armor(who.heavy_armor_bane)
    bane += hindered.bane
    _add_weapon(situation, target, bane)
    _add_handicaps(situation, target, bane)
    _add_choices(situation, target)
    _add_position(situation, target)
    _add_view(situation, target)
    target += defender.parts("enemy_target", defender_facts)
    if defender.stance.defensive:
        wary, helpless = who.printed["defensive-target"].target, defender.who.status.defenseless
        target.append(
            overridden(wary, f"The target is {helpless.name.lower()}.") if helpless else wary
        )
    if options.modifier:
        target.append(part("modifier", "GM's modifier", options.modifier))
    if who.settings.natural_twenty_hits:
        _hold_at_twenty(target)
    if (card := attacker.weapon.card) and not card.attack:
        reason = f"{card.name} needs no attack roll."
        target, bane = ([overridden(each, reason) for each in parts] for parts in (target, bane))
    elif options.follow_up or options.auto_hit:
        bane = [overridden(each, "Bane is rolled once for the whole attack.") for each in bane]
    return explain(target, who.cited), explain(bane, who.cited, least=0, most=MOST_BANE_DICE)


def _hold_at_twenty(target: list[Part]) -> None:
    forced = sum([p.amount for p in target if p.applied and p.source not in _TRADES])
    if forced > 20:
        target.append(part("limit", "A natural 20 hits", 20 - forced, "twenty-hits"))


def _add_weapon(situation: Situation, target: list[Part], bane: list[Part]) -> None:
    attacker, facts = situation.attacker, situation.attacker_facts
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
                    part(each.source, f"{each.label}: {item.name}", each.amount, each.ruling)
                )
    if situation.options.mounted:
        for parts, each in penalties:
            penalty = part("mounted", "Fighting from the saddle", each.amount, "mounted-combat")
            if untrained:
                penalty = overridden(penalty, "The penalty for missing training applies once.")
            parts.append(who.unless_waived("mounted", penalty, facts))


def _add_handicaps(situation: Situation, target: list[Part], bane: list[Part]) -> None:
    who, options, facts = situation.attacker.who, situation.options, situation.attacker_facts
    settings = who.settings
    if "blind" in facts:
        label = "Blind" if who.status.blind else "Target in the dark"
        for parts, amount in ((target, settings.blind_penalty), (bane, settings.blind_bane_dice)):
            parts.append(who.unless_waived("blind", part("blind", label, amount, "blind"), facts))
    if options.off_hand:
        penalty = part("off-hand", "Off hand", settings.off_hand_penalty, "off-hand")
        target.append(who.unless_waived("off_hand", penalty, facts))
    if options.targets > 1:
        penalty, die, _ = who.printed["multiple-foes"]
        target.append(penalty)
        bane.append(who.unless_waived("several_foes_bane", die, facts))
    if options.opportunity:
        amount = settings.opportunity_penalty
        target.append(part("opportunity", "Attack of opportunity", amount, "opportunity-attacks"))
    if options.move == "fast":
        target.append(who.printed["fast-move"].target)
    elif options.move == "charge":
        target.append(part("move", "Charge", settings.charge_penalty, "charge"))


def _add_choices(situation: Situation, target: list[Part]) -> None:
    options, book = situation.options, situation.attacker.who.printed
    if options.aim:
        target.append(book["aim"].target)
    if options.joker:
        target.append(book["joker"].target)
    if options.feint:
        target.append(scaled(book["feint"].target, options.feint))
    if options.extra_damage:
        target.append(scaled(book["extra-damage"].target, options.extra_damage))
    if options.location:
        amount = book["location"].target.amount
        target.append(part("location", f"Aimed at the {options.location}", amount))
    if situation.attacker.stance.defensive:
        target.append(book["defensive"].target)


def _add_position(situation: Situation, target: list[Part]) -> None:
    options, in_melee = situation.options, situation.mode == "melee"
    book, helpless = situation.attacker.who.printed, situation.defender.who.status.defenseless
    if helpless:
        amount = book["surprise-unmoving"].target.amount
        target.append(part("surprise", f"{helpless.name} target", amount, "helpless"))
    if options.surprise != "none":
        surprise = book[f"surprise-{options.surprise}"].target
        target.append(
            overridden(surprise, f"The target is {helpless.name.lower()}.")
            if helpless
            else surprise
        )
    if not in_melee and not situation.attacker.weapon.card:
        target.append(_range(situation))
    if options.into_melee != "none":
        crowd = book[f"into-melee-{options.into_melee}"].target
        target.append(overridden(crowd, "This is no missile attack.") if in_melee else crowd)
    if options.allies:
        target += _team_up(situation)


def _add_view(situation: Situation, target: list[Part]) -> None:
    attacker, options = situation.attacker, situation.options
    settings = attacker.who.settings
    if options.cover:
        cover = part("cover", "Cover", settings.cover_penalty, "cover")
        in_melee = situation.mode == "melee"
        target.append(overridden(cover, "This is no missile attack.") if in_melee else cover)
    seen = light_as_seen(attacker, options)
    if seen == "dim":
        target.append(part("light", "Dim light", settings.dim_light_penalty, "dim-light"))
    elif seen == "dark":
        attacker.who.cited.add("dim-light")
    elif seen:
        is_dim = options.light == "dim"
        amount = settings.dim_light_penalty if is_dim else settings.blind_penalty
        label = "Dim light" if is_dim else "Target in the dark"
        target.append(part("light", label, amount, "dim-light", "The attacker sees well enough."))


def _range(situation: Situation) -> Part:
    item, settings = situation.attacker.weapon.item, situation.attacker.who.settings
    assert item is not None
    assert item.range is not None
    if situation.options.distance <= item.range.short:
        return part("range", "Short range", settings.short_range_penalty, "range-penalties")
    if situation.options.distance <= item.range.long:
        return part("range", "Long range", settings.long_range_penalty, "range-penalties")
    return part("range", "Extreme range", settings.extreme_range_penalty, "range-penalties")


def _team_up(situation: Situation) -> list[Part]:
    settings = situation.attacker.who.settings
    bonus = min(situation.options.allies * settings.team_up_bonus, settings.most_team_up)
    parts = [part("team-up", "Allies in the melee", -bonus, "team-up")]
    if situation.mode != "melee":
        return [overridden(parts[0], "Allies help only a melee attack.")]
    for relief in situation.defender.parts("team_up_relief", situation.defender_facts):
        if relief.applied:
            amount = min(relief.amount, bonus)
            bonus -= amount
            parts.append(part(relief.source, relief.label, amount, relief.ruling))
    return parts
