"""The target of the attack die, and the Bane dice that go with it."""

from tiercel.character.stats.attack_targets import attack_target_parts
from tiercel.character.stats.wounds import MOST_BANE_DICE, hindrance
from tiercel.combat.attack.situation import Situation
from tiercel.core.explained import Explained, Part, explain, overridden, part

FEINT_COST = 6
EXTRA_DAMAGE_COST = 8

_SURPRISE = {
    "partial": part("surprise", "Partial surprise", -2),
    "moving": part("surprise", "Surprised in motion", -4),
    "unmoving": part("surprise", "Surprised and unmoving", -6),
}
_HELPLESS = part("surprise", "Helpless target", -6, "helpless")
_INTO_MELEE = {
    "clear": part("into-melee", "Clear shot into melee", 2),
    "obstructed": part("into-melee", "Obstructed shot into melee", 4),
}


def target_and_bane(situation: Situation) -> tuple[Explained, Explained]:
    attacker, defender, options, _, facts, defender_facts = situation
    who = attacker.who
    hindered = hindrance(who, attacker.vitals, facts)
    target = attack_target_parts(who, facts, attacker.weapon.names)
    target += attacker.weapon_parts("attack_target", facts)
    target += hindered.target
    bane = [part("base", "Every attack", who.settings.base_bane_dice, "bane-dice")]
    bane += attacker.parts("bane", facts)
    bane += who.heavy_armor(1)
    bane += hindered.bane
    _add_weapon(situation, target, bane)
    _add_handicaps(situation, target, bane)
    _add_choices(situation, target)
    _add_position(situation, target)
    target += defender.parts("enemy_target", defender_facts)
    if defender.stance.defensive:
        target.append(part("stance", "Target fights defensively", 2))
    if options.modifier:
        target.append(part("modifier", "GM's modifier", options.modifier))
    if options.follow_up or options.auto_hit:
        bane = [overridden(each, "Bane is rolled once for the whole attack.") for each in bane]
    return explain(target, who.cited), explain(bane, who.cited, least=0, most=MOST_BANE_DICE)


def _add_weapon(situation: Situation, target: list[Part], bane: list[Part]) -> None:
    attacker, facts = situation.attacker, situation.attacker_facts
    who, weapon = attacker.who, attacker.weapon
    if weapon.quality == "superior":
        target.append(part("quality", "Superior weapon", -1))
    elif weapon.quality == "poor":
        bane.append(part("quality", "Poor weapon", 1))
    untrained = False
    if item := weapon.item:
        needs = (item.needs, item.needs_to_throw if "thrown" in facts else None)
        if untrained := any(trait and not who.has(trait) for trait in needs):
            target.append(part("untrained", f"Untrained: {item.name}", 4, "weapon-profiles"))
            bane.append(part("untrained", f"Untrained: {item.name}", 1, "weapon-profiles"))
    if situation.options.mounted:
        for parts, amount in ((target, 4), (bane, 1)):
            penalty = part("mounted", "Fighting from the saddle", amount, "mounted-combat")
            if untrained:
                penalty = overridden(penalty, "The penalty for missing training applies once.")
            parts.append(who.unless_waived("mounted", penalty, facts))


def _add_handicaps(situation: Situation, target: list[Part], bane: list[Part]) -> None:
    who, options, facts = situation.attacker.who, situation.options, situation.attacker_facts
    settings = who.settings
    if "blind" in facts:
        for parts, amount in ((target, settings.blind_penalty), (bane, settings.blind_bane_dice)):
            parts.append(who.unless_waived("blind", part("blind", "Blind", amount, "blind"), facts))
    if options.off_hand:
        penalty = part("off-hand", "Off hand", settings.off_hand_penalty, "off-hand")
        target.append(who.unless_waived("off_hand", penalty, facts))
    if options.targets > 1:
        target.append(part("multiple-foes", "Several foes", 8, "multiple-foes"))
        die = part("multiple-foes", "Several foes", 1, "multiple-foes")
        bane.append(who.unless_waived("several_foes_bane", die, facts))
    if options.opportunity:
        amount = settings.opportunity_penalty
        target.append(part("opportunity", "Attack of opportunity", amount, "opportunity-attacks"))
    if options.move == "fast":
        target.append(part("move", "Fast move", 8))
    elif options.move == "charge":
        target.append(part("move", "Charge", settings.charge_penalty, "charge"))


def _add_choices(situation: Situation, target: list[Part]) -> None:
    options = situation.options
    if options.aim:
        target.append(part("aim", "Aim", -2))
    if options.joker:
        target.append(part("joker", "Joker", -4))
    if options.feint:
        target.append(part("feint", "Feint", FEINT_COST * options.feint))
    if options.extra_damage:
        target.append(
            part("extra-damage", "Extra Damage", EXTRA_DAMAGE_COST * options.extra_damage)
        )
    if options.location:
        target.append(part("location", f"Aimed at the {options.location}", 4))
    if situation.attacker.stance.defensive:
        target.append(part("stance", "Fighting defensively", 4))


def _add_position(situation: Situation, target: list[Part]) -> None:
    options, in_melee = situation.options, situation.mode == "melee"
    helpless = situation.defender.vitals.has("helpless")
    if helpless:
        target.append(_HELPLESS)
    if surprise := _SURPRISE.get(options.surprise):
        target.append(overridden(surprise, "The target is helpless.") if helpless else surprise)
    if not in_melee:
        target.append(_range(situation))
    if crowd := _INTO_MELEE.get(options.into_melee):
        target.append(overridden(crowd, "This is no missile attack.") if in_melee else crowd)
    if options.allies:
        target += _team_up(situation)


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
