"""What a duel or a simulation leaves out of a fighter, though it would matter at the table."""

from tiercel.character.stats.fortune import fortune_left
from tiercel.combat.combatant import Combatant
from tiercel.core.warning import ResultWarning

_MOST_NAMED = 5


def left_out(fighter: Combatant, spends_fortune: bool, casts: bool) -> list[ResultWarning]:
    who, pointer, warnings = fighter.who, fighter.pointer, []
    points = fortune_left(who, fighter.vitals)
    if points and not spends_fortune and fighter.tactics.fortune in ("never", "ask"):
        detail = f"{fighter.name} has {points} Fortune, and spends none. Set tactics.fortune."
        at = f"{pointer}/tactics/fortune"
        warnings.append(ResultWarning(code="unspent_fortune", pointer=at, detail=detail))
    names = dict.fromkeys(spell.name for spell in who.spells)
    uncast = [name for name in names if not (casts and who.rules.spells.get(name))]
    if uncast:
        shown = ", ".join(uncast[:_MOST_NAMED]) + " and others" * (len(uncast) > _MOST_NAMED)
        cause = ", for want of a card" if casts else ""
        warnings.append(
            ResultWarning(
                code="no_card" if casts else "uncast_spells",
                pointer=f"{pointer}/character/spells",
                detail=f"{fighter.name} never casts {shown}{cause}.",
            )
        )
    return warnings
