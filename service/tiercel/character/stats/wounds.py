"""What wounds and fatigue do, and the Bane dice that bring fatigue on."""

from collections.abc import Set

from tiercel.character.fighter import Health, Vitals
from tiercel.character.profile import Profile
from tiercel.character.traits.holder import NO_FACTS
from tiercel.core.explained import Part, add_up, overridden, scaled
from tiercel.core.message import msg
from tiercel.core.value import Value, evolve
from tiercel.dice.protocol import Dice
from tiercel.rulebook.records.effects import Stat

MOST_BANE_DICE = 40

_THRESHOLDS: tuple[Stat, ...] = ("wounded_threshold", "critical_threshold", "death_threshold")
_BANE_FACES = ("chaos", "fatigue", *["nothing"] * 18)


class Hindrance(Value):
    """Parts to add to a d20's target, to the Bane dice and to a move."""

    target: tuple[Part, ...] = ()
    bane: tuple[Part, ...] = ()
    move: tuple[Part, ...] = ()


_UNHINDERED = Hindrance()


class WoundTrack(Value):
    wounded_at: int
    critical_at: int
    dead_at: int

    def health(self, wounds: int) -> Health:
        if wounds >= self.dead_at:
            return "dead"
        if wounds >= self.critical_at:
            return "critical"
        return "wounded" if wounds >= self.wounded_at else "unhurt"


def wound_track(who: Profile, facts: Set[str] = NO_FACTS) -> WoundTrack:
    settings = who.settings
    track = [settings.wounded_at, settings.critical_at, settings.dead_at]
    for place, stat in enumerate(_THRESHOLDS):
        if stat in who.modifiers:
            track[place] = max(track[place] + add_up(who.parts(stat, who.facts | facts)).value, 1)
    return WoundTrack(*track)


def hindrance(who: Profile, vitals: Vitals, facts: Set[str] = NO_FACTS) -> Hindrance:
    """The dead are hindered like the critically wounded; callers that mind must check."""
    if not (vitals.wounds or vitals.fatigue):
        return _UNHINDERED
    columns: list[list[Part]] = [[], [], []]
    if vitals.wounds and (health := wound_track(who, facts).health(vitals.wounds)) != "unhurt":
        level = "wounded" if health == "wounded" else "critical"
        for column, penalty in zip(columns, who.printed[level], strict=True):
            column.append(penalty)
    levels = min(vitals.fatigue, who.settings.most_fatigue)
    excuses = [p for p in who.parts("fatigue_ignored", who.facts | facts) if p.applied]
    ignored = max(min(sum(excuse.amount for excuse in excuses), levels), 0)
    for column, penalty in zip(columns, who.printed["fatigue"], strict=True):
        if ignored:
            column.append(
                overridden(scaled(penalty, ignored), msg("void_ignored", other=excuses[0].label))
            )
        if levels > ignored:
            column.append(scaled(penalty, levels - ignored))
    return Hindrance(*map(tuple, columns))


def roll_bane(
    who: Profile, vitals: Vitals, count: int, dice: Dice, cited: set[str]
) -> tuple[Vitals, bool]:
    """Roll the Bane dice. Gives the roller's state after them, and whether there is Chaos."""
    if not count:
        return vitals, False
    cited.add("bane-dice")
    faces = dice.roll_pool("bane", _BANE_FACES, count)
    if "fatigue" not in faces:
        return vitals, "chaos" in faces
    fatigue = min(vitals.fatigue + faces.count("fatigue"), who.settings.most_fatigue)
    return (evolve(vitals, fatigue=fatigue) if fatigue > vitals.fatigue else vitals), (
        "chaos" in faces
    )
