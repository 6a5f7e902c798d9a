"""The best card to cast or throw."""

from collections.abc import Sequence
from operator import itemgetter
from typing import cast

from tiercel.character.traits.known_spells import HeldSpell
from tiercel.combat.attack.options import Circumstances
from tiercel.core.value import Value
from tiercel.encounter.actions.cast import Cast
from tiercel.encounter.actions.throw import Throw
from tiercel.encounter.actions.use import Use
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules import spellbook
from tiercel.encounter.rules.areas import names_each_target, targets_of, touched_by
from tiercel.encounter.rules.targeting import likeliest_first
from tiercel.encounter.rules.threat import threats_to
from tiercel.rulebook.records.spells import SpellCard
from tiercel.tactics.appraisal import Appraiser
from tiercel.tactics.blows import Choice, risk, stray_risk
from tiercel.tactics.flying import gives_flight, phases_won_by_flight
from tiercel.tactics.ranks import past_the_front_rank
from tiercel.tactics.zones import meetings

_MOST_CARDS, _MOST_AIMS = 12, 8
# In the work budget's units, for one card weighed against one fighter.
_WORK_PER_WEIGHING = 0.07
_CROWDED = Circumstances(into_melee="clear")


class Usable(Value):
    card: SpellCard
    # A spell, with the one that must be given up for it, or else the throw of a flask.
    spell: HeldSpell | None = None
    trade: HeldSpell | None = None
    throw: Throw | None = None


def usable_cards(fight: Fight, actor: Participant) -> list[Usable]:
    if actor.stance.frenzy or not actor.loadout.has_cards:
        return []
    spells = () if Cast.obstacle(fight, actor) else Cast.spells(fight, actor)
    cards = [Usable(card, held, trade) for held, trade, card in spells if card]
    if actor.loadout.has_flasks and not Throw.obstacle(fight, actor):
        flasks = (*Throw.unaimed(fight, actor), *Use.unaimed(fight, actor))
        cards += [Usable(card, throw=throw) for throw, card in flasks]
    return ([each for each in cards if each.card.friendly] if actor.flees else cards)[:_MOST_CARDS]


def best_card(
    judge: Appraiser,
    fight: Fight,
    actor: Participant,
    foes: list[Participant],
    cards: Sequence[Usable],
    to_beat: float,
) -> Choice | None:
    """If any is worth more than `to_beat`."""
    likeliest = foes if fight.space else [e for e in likeliest_first(fight, actor) if e in foes]
    provoked = None
    best: tuple[Usable, Sequence[Participant]] | None = None
    for usable in cards:
        card, spell = usable.card, usable.spell
        phases = 2 if spell and spell.level > spellbook.LONGEST_QUICK_SPELL else 1
        worth, named = _best_aim(judge, fight, actor, card, likeliest, to_beat * phases)
        if worth > to_beat * phases and not card.war:
            if provoked is None:
                provoked = risk(judge, fight, actor, threats_to(fight, actor))
            worth -= provoked
        if worth / phases > to_beat:
            to_beat, best = worth / phases, (usable, named)
    if best is None:
        return None
    usable, named = best
    card, spell = usable.card, usable.spell
    unaimed = Cast.of(actor, spell, usable.trade) if spell else cast(Throw, usable.throw)
    decision = unaimed.aimed_at(named)
    if isinstance(decision, Cast) and spellbook.gains_by_channeling(actor, card):
        decision.channel = True
    decision.reason = (
        "why_help_ally" if card.friendly else "why_best_area" if card.area else "why_best_card"
    )
    return Choice(to_beat, decision)


def _best_aim(
    judge: Appraiser,
    fight: Fight,
    caster: Participant,
    card: SpellCard,
    foes: list[Participant],
    to_beat: float,
) -> tuple[float, Sequence[Participant]]:
    """The worth of the best way to name its targets, and that way."""
    if not (foes or card.heals):
        return 0, ()
    if card.range == 1 and not (card.friendly or fight.space):
        foes = past_the_front_rank(fight, caster, foes)
    fitting = targets_of(fight, caster, card, foes)
    if fitting is None or not names_each_target(fight, card):
        aims = [[]] if fitting is None else [[each] for each in fitting[:_MOST_AIMS]]
        bursts = [(_worth_of_area(judge, fight, caster, card, aim, foes), aim) for aim in aims]
        return max(bursts, key=itemgetter(0), default=(0, ()))
    fitting = fitting[:_MOST_AIMS]
    fight.auto_work += _WORK_PER_WEIGHING * len(fitting)
    worths = _worths(judge, fight, caster, card, fitting, foes)
    if max(worths, default=0) * card.targets <= to_beat:
        return 0, ()
    if card.attack == "missile" and not card.area:
        worths = [
            worth and worth - _stray_risk(judge, fight, caster, card, each)
            for worth, each in zip(worths, fitting, strict=True)
        ]
    ranked = sorted(zip(worths, fitting, strict=True), key=itemgetter(0), reverse=True)
    chosen = [each for each in ranked[: card.targets] if each[0] > 0]
    return sum([worth for worth, _ in chosen]), [each for _, each in chosen]


def _worth_of_area(
    judge: Appraiser,
    fight: Fight,
    caster: Participant,
    card: SpellCard,
    named: Sequence[Participant],
    foes: Sequence[Participant],
) -> float:
    """Nothing, if it would harm a friend."""
    touched = touched_by(fight, caster, card, [each.id for each in named])
    touched = [each for each in touched if each.side == caster.side or each in foes]
    fight.auto_work += _WORK_PER_WEIGHING * len(touched)
    if not card.friendly and caster.side in [each.side for each in touched]:
        return 0
    return sum(_worths(judge, fight, caster, card, touched, foes))


def _worths(
    judge: Appraiser,
    fight: Fight,
    caster: Participant,
    card: SpellCard,
    targets: Sequence[Participant],
    foes: Sequence[Participant],
) -> list[float]:
    # A friendly card is weighed by the foe whom its bearer would be fighting.
    foe = foes[0] if foes else caster
    worths = judge.worth_of_card(card, caster, targets, foe)
    if fight.space and card.zone and not card.friendly:
        return [w * meetings(fight, card, e) for w, e in zip(worths, targets, strict=True)]
    if fight.space and gives_flight(fight, card):
        fight.auto_work += 2 * fight.space.work * len(targets)
        won = [phases_won_by_flight(fight, card, e, foes) * judge.menace(e, foe) for e in targets]
        return [w + more for w, more in zip(worths, won, strict=True)]
    return worths


def _stray_risk(
    judge: Appraiser, fight: Fight, caster: Participant, card: SpellCard, foe: Participant
) -> float:
    if not any(each.id != caster.id for each in threats_to(fight, foe)):
        return 0
    return stray_risk(judge, fight, caster, foe, judge.roster.plan(caster, foe, _CROWDED, (), card))
