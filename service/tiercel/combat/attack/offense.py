"""The attacker's side of an attack. It holds for any wounds, and against all foes who are alike."""

from collections.abc import Set

from tiercel.character.fighter import NaturalTwenty, Vitals
from tiercel.character.profile import Profile
from tiercel.character.stats.wounds import hindrance
from tiercel.character.traits.modifiers import select
from tiercel.combat.attack.options import Circumstances
from tiercel.combat.attack.situation import Exposure, Onset, Situation, assess
from tiercel.combat.attack.target import OwnShare, own_share
from tiercel.combat.attack.trades import Traded, trades_of
from tiercel.combat.combatant import BARE_HANDS, Combatant
from tiercel.core.explained import Part, Sum, add_up, cite, part
from tiercel.core.message import msg
from tiercel.core.refusal import refuse
from tiercel.core.value import Value
from tiercel.rulebook.records.effects import Stat
from tiercel.rulebook.ruleset import Ruleset


class Offense(Value, eq=False):
    situation: Situation
    onset: Onset
    target: OwnShare
    hit: Sum
    damage: Sum
    natural20: NaturalTwenty
    # Whether the attack die is rolled, and the Damage die.
    aims: bool
    harms: bool
    rules: Ruleset
    rulings: Set[str]


class Strain(Value):
    """What the attacker's wounds and fatigue add."""

    target: Sum
    bane: Sum


_ANY_WEAPON = msg("part_any_weapon")
_UNSTRAINED = Strain(add_up(()), add_up(()))


def offense_of(attacker: Combatant, options: Circumstances, foe: Exposure) -> Offense:
    """Or a Refusal of an attack that cannot be made. It does not read the attacker's vitals."""
    cited: set[str] = set()
    situation, onset = assess(attacker, options, foe, cited)
    trades = trades_of(attacker.who.printed, options.feint, options.extra_damage)
    if card := attacker.weapon.card:
        hit = _card_parts(situation, "hit", card.hit)
        damage = _card_parts(situation, "damage", card.damage or 0)
    else:
        hit = situation.attacker.parts("hit", situation.facts)
        damage = _weapon_damage(situation, trades)
    target = own_share(situation, trades, cited)
    hit += trades.hit
    cite(hit + damage, cited)
    return Offense(
        situation,
        onset,
        target,
        add_up(hit),
        add_up(damage),
        attacker.tactics.natural20,
        not options.auto_hit,
        not card or card.damage is not None,
        attacker.who.rules,
        cited,
    )


def strain_of(who: Profile, facts: Set[str], wounds: int, fatigue: int) -> Strain:
    if not (wounds or fatigue):
        return _UNSTRAINED
    hindered = hindrance(who, Vitals(wounds, fatigue), facts)
    return Strain(add_up(hindered.target), add_up(hindered.bane))


def _card_parts(situation: Situation, stat: Stat, amount: int) -> list[Part]:
    """A card's own bonus. Skill with weapons adds nothing, but an effect for spells does."""
    attacker, weapon = situation.attacker, situation.attacker.weapon
    for_spells = [each for each in attacker.who.modifiers.get(stat, ()) if "spell" in each.when]
    own = part(weapon.id, weapon.name, amount, "spell-cards")
    return [own, *select(for_spells, situation.facts, (), weapon.names)]


def _weapon_damage(situation: Situation, trades: Traded) -> list[Part]:
    attacker, options, facts = situation.attacker, situation.options, situation.facts
    settings = attacker.who.settings
    if attacker.weapon is BARE_HANDS:
        parts = [part("weapon", msg("part_unarmed"), settings.unarmed_damage, "weapon-profiles")]
    else:
        parts = [part("weapon", _ANY_WEAPON, settings.weapon_damage, "weapon-profiles")]
    parts += attacker.parts("damage", facts)
    parts += attacker.who.parts("expertise", facts)
    helpless = situation.foe.defenseless
    if helpless and settings.helpless_damage and situation.mode == "melee":
        label = msg("part_helpless_target", state=helpless)
        parts.append(part("helpless", label, settings.helpless_damage, "finishing-blow"))
    if moved := attacker.on_defense(situation.mode):
        parts.append(part("stance", msg("part_expertise_on_defense"), -moved, "damage-advantage"))
    parts += trades.damage
    if options.targets > 1 or options.damage_share is not None:
        pool = max(add_up(parts).value, 0)
        if elsewhere := pool - _share(pool, options):
            parts.append(
                part("multiple-foes", msg("part_given_to_others"), -elsewhere, "multiple-foes")
            )
    return parts


def _share(pool: int, options: Circumstances) -> int:
    if options.damage_share is None:
        each, left_over = divmod(pool, options.targets)
        return each if options.follow_up else each + left_over
    if options.damage_share > pool:
        detail = msg("damage_share_too_large", limit=pool, count=options.damage_share)
        raise refuse("/options/damageShare", "out_of_range", detail)
    return options.damage_share
