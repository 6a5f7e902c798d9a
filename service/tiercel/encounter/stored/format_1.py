"""The first format, which is one document, and its migration."""

from pydantic import Field

from tiercel.character.fighter import Count, Fighter
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS
from tiercel.core.model import Id, Model, shared
from tiercel.dice.deck import Deck
from tiercel.encounter.stored.format_2 import (
    Phases,
    StoredFighter,
    StoredProgress,
    StoredSetup,
    StoredState,
)
from tiercel.movement.dice_move import Gait
from tiercel.rulebook.house_rules.patches import HouseRules


class _Entered(Fighter):
    id: Id
    side: Id
    surprising: bool = False


class _RoundSoFar(Model):
    phases_left: Phases = 0
    phases_taken: Phases = 0
    acted: bool = False
    attacked: bool = False
    aimed: bool = False
    moved: Gait | None = None
    delayed: bool = False
    holding: bool = False
    watching: Id | None = None
    opportunities: Count = 0
    intercepted: bool = False


class _Seat(Model):
    fighter: _Entered
    round: _RoundSoFar = shared(_RoundSoFar())
    engaged: Id | None = None
    ward: Id | None = None
    spell_readied: bool = False


class FirstFormat(StoredProgress):
    ruleset: Id
    house_rules: HouseRules | None = None
    seats: list[_Seat] = Field(max_length=MOST_FIGHTERS)
    deck: Deck = shared(Deck())

    def migrate(self) -> tuple[StoredSetup, StoredState]:
        fighters = []
        for index, seat in enumerate(self.seats):
            fields = {**vars(seat), **vars(seat.fighter), **vars(seat.round), "sheet": index}
            fields["effects"] = tuple(seat.fighter.effects)
            kept = {
                name: fields[name] for name in fields.keys() & StoredFighter.model_fields.keys()
            }
            fighters.append(StoredFighter(**kept))
        sheets = [seat.fighter.character for seat in self.seats]
        progress = {name: getattr(self, name) for name in StoredProgress.model_fields}
        return (
            StoredSetup(ruleset=self.ruleset, house_rules=self.house_rules, sheets=sheets),
            StoredState(fighters=fighters, dealt=tuple(self.deck.dealt), **progress),
        )
