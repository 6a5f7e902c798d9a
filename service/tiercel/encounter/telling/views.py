"""A fight as the GM sees it."""

from operator import attrgetter

from tiercel.character.stats.fortune import fortune_left
from tiercel.encounter import spellbook
from tiercel.encounter.actions.decision import point
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.views import (
    DoorState,
    EffectInForce,
    FighterView,
    SpellUses,
    Supply,
    View,
)
from tiercel.encounter.state import Participant
from tiercel.encounter.supplies import left_of, supply_lines

# All that a fighter's view follows from, apart from the phases.
_shown = attrgetter(
    "id", "name", "side", "loadout", "vitals", "position", "fled", "used", "ward", "mount", "light"
)


def view_of(fight: Fight, with_lighting: bool = False) -> View:
    state = fight.state
    in_phase = (t.fighter for t in fight.agenda if t.kind in ("phase", "end_phase", "idle"))
    acting = fight.everyone.get(next(in_phase, ""))
    return View(
        round=state.round,
        phase=2 if acting and acting.phases_taken else 1,
        order=[dealt.entry() for dealt in state.order],
        fighters=[fighter_view(fight, each) for each in fight.everyone.values()],
        doors=[DoorState(key=key, open=is_open) for key, is_open in fight.space.doors()],
        strict=state.strict,
        auto=list(state.auto),
        lighting=fight.space.lighting() if with_lighting else None,
    )


def fighter_view(fight: Fight, fighter: Participant) -> FighterView:
    """Few fighters change in a step, so the views of the others are kept."""
    fortune = fortune_left(fighter.loadout.who, fighter.vitals)
    phases_left = fighter.phases_left if fighter.id in fight.active else 0
    key = ("view", phases_left, *_shown(fighter), *[each.phases for each in fighter.effects])
    view: FighterView | None = fight.roster.memo.get(key)
    if view is None:
        view = _fighter_view(fighter, fortune, phases_left)
        entries = len(fighter.loadout.who.spells) + len(view.supplies) + len(view.effects)
        fight.roster.keep(key, view, 2000 + 600 * entries + fighter.vitals.size)
    return view


def _fighter_view(fighter: Participant, fortune: int, phases_left: int) -> FighterView:
    who = fighter.loadout.who
    return FighterView(
        id=fighter.id,
        name=fighter.name,
        side=fighter.side,
        state=fighter.vitals.to_state(),
        health=fighter.health,
        fortune=fortune,
        weapon=fighter.loadout.weapon.id,
        stance=fighter.stance,
        phases_left=phases_left,
        position=fighter.position and point(fighter.position),
        size=who.size,
        fled=fighter.fled or None,
        supplies=[
            Supply(item=line.figures.id or "", ref=line.line.ref, left=left_of(fighter, [line]))
            for line in supply_lines(who)
        ],
        spells=_spells(fighter) if who.spells else [],
        effects=[
            EffectInForce(label=label, phases=phases)
            for label, phases in dict.fromkeys(
                (each.label, each.phases) for each in fighter.effects
            )
        ],
        ward=fighter.ward,
        mount=fighter.mount,
        light=fighter.light,
    )


def _spells(caster: Participant) -> list[SpellUses]:
    rules = caster.loadout.who.rules
    return [
        SpellUses(name=spell.name, level=spell.level, left=left, card=card.id if card else None)
        for spell, left in spellbook.uses_left(caster).items()
        for card in [spellbook.card_of(rules, spell.name)]
    ]
