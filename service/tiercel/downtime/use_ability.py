"""`useAbility`: a spell or a draught outside a fight, by the tasks that a fight would run."""

from tiercel.builder.validation.validate_character import reading_work
from tiercel.character.fighter import FRESH_STATE, MOST_EFFECTS, FighterState
from tiercel.character.kit.lines import KitLine
from tiercel.character.sheet import Sheet
from tiercel.character.traits.known_spells import spell_card
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.combat.roster import Roster
from tiercel.core.message import msg
from tiercel.core.model import Id, Model, Name, many, shared
from tiercel.core.names import nearest
from tiercel.core.refusal import Refusal, refuse
from tiercel.core.value import evolve
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceLog, DiceSource
from tiercel.downtime.able import require_able
from tiercel.downtime.settle import with_kit
from tiercel.encounter.actions.cast import Cast
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import Spell
from tiercel.encounter.models.entrants import Entrant
from tiercel.encounter.models.events import Event
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules import spellbook
from tiercel.encounter.rules.cards import Release
from tiercel.encounter.rules.phases import EndPhase, Phase
from tiercel.encounter.rules.supplies import find_item, lines_of
from tiercel.encounter.start_and_advance import open_fight
from tiercel.encounter.telling.views import event_of
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset

# The ids by which the events name the two.
_USER, _TARGET = "character", "target"


class Recipient(Model):
    """Whom a spell or a draught is for."""

    character: Sheet
    """The sheet."""
    state: FighterState = shared(FRESH_STATE)
    """Wounds, conditions and the like."""
    effects: list[PassingEffect] = many(MOST_EFFECTS)
    """Modifiers from spells or the GM."""


class AbilityRequest(Request):
    """A spell to cast, or an item to use up. It has either `spell` or `item`."""

    character: Sheet
    """Who casts the spell, or has the item."""
    state: FighterState = shared(FRESH_STATE)
    """The character's state."""
    effects: list[PassingEffect] = many(MOST_EFFECTS)
    """The modifiers that the character is under."""
    spell: Name | None = None
    """The name of a spell that the character knows."""
    item: Id | None = None
    """A line's `ref`, or an item at hand. Its card must be `friendly`."""
    target: Recipient | None = None
    """Whom it is for. Without it, the character."""
    channel: bool | None = None
    """Whether to strengthen the spell with Channeling."""
    trade: Name | None = None
    """With Arcane Mastery, an unspent spell to give up in place of this one."""
    dice: DiceSource | None = None
    """A seed, or dice rolled at the table."""

    def work(self) -> int:
        sheets = [each.character for each in (self, self.target) if each]
        return 2 + sum(reading_work(each, None) + len(each.inventory) // 100 for each in sheets)


class AbilityResult(Result):
    """What came of a spell or a draught."""

    character: Sheet
    """The sheet, less the item that was used up."""
    state: FighterState
    """The character's state afterwards."""
    effects: list[PassingEffect]
    """The modifiers that the character is now under, for a fighter's `effects`."""
    target_state: FighterState | None = None
    """The target's state afterwards, if there is a `target`."""
    target_effects: list[PassingEffect] | None = None
    """The modifiers that the target is now under."""
    events: list[Event]
    """What happened, as in an encounter. The fighters' ids are `character` and `target`."""
    dice: DiceLog
    """Every die that was rolled."""


def use_ability(request: AbilityRequest, rules: Ruleset) -> AbilityResult:
    """Cast a spell or drink a draught outside a fight, for oneself or for another.

    The spell is spent, or the item used up, and its card does what it would in an encounter.
    """
    _check_fields(request)
    card = spell_card(rules, request.spell) if request.spell else None
    fight = _scene(request, rules, card)
    user, target = fight.everyone[_USER], fight.everyone.get(_TARGET)
    sheet = request.character
    if request.spell:
        _cast(fight, request, request.spell, card)
    elif request.item:
        line, who = _drink(fight, user, target or user, request.item), user.loadout.who
        sheet = with_kit(sheet, who, {line.index: line.quantity - 1}, [line] * (line.quantity == 1))
    while fight.agenda:
        # Nobody is there to interrupt it, and so nothing is asked.
        if fight.agenda[0].fighter == _USER and _USER in fight.active:
            fight.agenda[0].run(fight, user)
        else:
            fight.finish()
    events = [event_of(fight, logged) for logged in fight.log]
    return AbilityResult(
        ruleset=rules.ref,
        rulings=rules.cite(fight.cited),
        character=sheet,
        state=user.vitals.to_state(),
        effects=list(user.effects),
        target_state=target.vitals.to_state() if target else None,
        target_effects=list(target.effects) if target else None,
        events=events,
        dice=fight.dice.log(),
    )


def _check_fields(request: AbilityRequest) -> None:
    if request.spell is None and request.item is None:
        raise refuse("/spell", "missing_field", "Name a spell or an item.")
    for field in ("spell", "channel", "trade") if request.item else ():
        if getattr(request, field):
            raise refuse(f"/{field}", "invalid_value", f"An item takes no {field}.")


def _scene(request: AbilityRequest, rules: Ruleset, card: SpellCard | None) -> Fight:
    """A fight at the character's first phase. It is not strict, so that a breach has its code."""

    def entrant(id_: str, side: str, given: AbilityRequest | Recipient) -> Entrant:
        sheet, state, effects = given.character, given.state, given.effects
        return Entrant(id=id_, side=side, character=sheet, state=state, effects=effects)

    entrants = [(entrant(_USER, _USER, request), "")]
    if request.target:
        side = _TARGET if card and not card.friendly else _USER
        entrants.append((entrant(_TARGET, side, request.target), "/target"))
    fight = open_fight(entrants, Roster(rules), None, False, Roller(request.dice))
    user = fight.everyone[_USER]
    require_able(user.loadout.who, user.vitals, "/state", "character")
    if request.target and _TARGET not in fight.active:
        detail = msg("target_has_died")
        raise refuse("/target/state/wounds", "invalid_value", detail)
    user.vitals = evolve(user.vitals, lost_phases=0)
    user.begin_round(True)
    fight.agenda.append(Phase(_USER))
    fight.cited.clear()
    fight.cited.add("outside-a-fight")
    return fight


def _cast(fight: Fight, request: AbilityRequest, name: str, card: SpellCard | None) -> None:
    user = fight.everyone[_USER]
    uses = spellbook.uses_left(user)
    if (held := spellbook.known(user, name)) is None:
        breach = spellbook.breach_in_casting(user, name, None)
        assert breach
        raise refuse("/spell", *breach, nearest(name, [each.name for each in uses]))
    # Of namesakes with different levels, one that is not spent.
    held = next((each for each in uses if each.name == held.name and uses[each]), held)
    # A blessing on all around the caster takes in the caster too.
    is_for_both = card and card.friendly and card.area and not card.range and card.targets > 1
    cast = Cast(
        _USER,
        target=_TARGET if request.target and not is_for_both else None,
        spell=Spell(name=held.name, level=held.level),
        channel=request.channel,
        trade=request.trade,
    )
    try:
        cast.check(fight, user)()
    except Refusal as refusal:
        [fault] = refusal.faults
        pointer = fault.pointer.removeprefix("/action")
        raise refuse(pointer, "invalid_value", fault.detail) from None
    for warning in fight.warnings:
        raise refuse("/spell", warning.code, warning.detail)


def _drink(fight: Fight, owner: Participant, drinker: Participant, name: str) -> KitLine:
    """Gives the line that it comes from."""
    who = owner.loadout.who
    item = find_item(who, name, "/item")
    card = fight.rules.spells.by_id.get(item.card or "")
    if card is None or not card.friendly:
        cause = (
            msg("item_is_thrown", item=item.named)
            if card
            else msg("item_has_no_card", item=item.named)
        )
        raise refuse("/item", "invalid_value", cause)
    named = who.kit.find_ref(name)
    if not (lines := sorted(lines_of(who, item.id), key=lambda line: line is not named)):
        raise refuse("/item", "not_owned", msg("character_lacks_item", item=item.named))
    task = Release(owner.id, drinker.id, targets=(drinker.id,), card=card.id, item=item.id)
    task.is_used = True
    fight.finish(task, EndPhase(owner.id))
    return lines[0]
