"""What attacks, spells and throws share: their targets and their options."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances
from tiercel.core.message import Words, msg
from tiercel.core.model import wire_name
from tiercel.core.value import evolve
from tiercel.encounter.actions.intent import names
from tiercel.encounter.actions.turn import TurnAction
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.illegal import illegal

_SET_BY_ENCOUNTER = (
    *("aim", "joker", "targets", "opportunity"),
    *("sentinel", "damage_share", "follow_up", "auto_hit", "for_ward"),
)
_set_by_encounter = attrgetter(*_SET_BY_ENCOUNTER)
_UNSET = _set_by_encounter(PLAIN_ATTACK)


@dataclass
class Aimed(TurnAction):
    reveals = True

    target: str | None = None
    options: Circumstances | None = None
    targets: Sequence[str] | None = None

    @classmethod
    def why_no_harm(cls, actor: Participant) -> Words | None:
        return msg("no_attack_after_fleeing") if actor.flees else None

    @property
    def ids(self) -> Sequence[str]:
        return [self.target] if self.target else self.targets or ()

    def whom(self, fight: Fight) -> Words:
        return names(fight, *self.ids)

    def named_targets(self, fight: Fight) -> list[tuple[str, Participant]]:
        """Each with the field that names it."""
        if (self.target is None) == (self.targets is None):
            raise illegal("target", msg("target_or_targets"))
        named: list[tuple[str, Participant]] = []
        for place, id_ in enumerate(self.ids):
            field = "target" if self.target else f"targets/{place}"
            if (target := fight.active.get(id_)) is None:
                gone = fight.require(id_, f"/action/{field}")
                raise illegal(field, fate_of(gone))
            if any(target is other for _, other in named):
                raise illegal(field, msg("not_a_target", target=target.name))
            named.append((field, target))
        return named


def fate_of(gone: Participant) -> Words:
    if gone.fled:
        return msg("target_has_fled", target=gone.name)
    if gone.health == "dead":
        return msg("target_is_dead", target=gone.name)
    return msg("target_has_surrendered", target=gone.name)


def declared_options(fight: Fight, actor: Participant) -> Circumstances:
    """What the fighter's round so far brings to an attack."""
    joker, is_fast = actor.id in fight.jokers, actor.moved == "fast"
    if not (joker or actor.aimed or is_fast):
        return PLAIN_ATTACK
    return Circumstances(aim=actor.aimed, joker=joker, move="fast" if is_fast else "combat")


def options_for(options: Circumstances | None, known: Circumstances) -> Circumstances:
    """The client's options, with what the encounter sets laid over them."""
    if options is None:
        return known
    if (said := _set_by_encounter(options)) != _UNSET:
        for field, value, plain in zip(_SET_BY_ENCOUNTER, said, _UNSET, strict=True):
            if value != plain and value != getattr(known, field):
                name = wire_name(field)
                raise illegal(f"options/{name}", msg("option_is_set_by_encounter", field=name))
    if known is PLAIN_ATTACK:
        return options
    settled = dict(zip(_SET_BY_ENCOUNTER, _set_by_encounter(known), strict=True))
    move = known.move if options.move == "combat" else options.move
    return evolve(options, move=move, **settled)
