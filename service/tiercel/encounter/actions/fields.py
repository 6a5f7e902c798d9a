"""The fields that each type of action reads. Any other would be ignored in silence."""

from tiercel.core.model import wire_name
from tiercel.encounter.actions.decision import illegal
from tiercel.encounter.models.actions import Action

_ALWAYS = {"type", "fighter", "label", "may_roll"}
_ON_A_TURN = {"weapon", "stance", "protect", "provokes", "light"}
_AIMED = {*_ON_A_TURN, "target", "targets", "to", "options"}
_FIELDS = {
    "attack": {*_ON_A_TURN, "target", "targets", "damage_shares", "options"},
    "aim": {*_ON_A_TURN, "target"},
    "move": {*_ON_A_TURN, "gait", "spend", "fleeing", "options", "to", "path", "open_doors"},
    "cast": {*_AIMED, "spell", "gait", "channel", "trade"},
    "throw": {*_AIMED, "item"},
    "check": {"stance", "skill", "choice", "target", "options", "free"},
    "door": {"door", "free"},
    "delay": {"stance", "protect", "after"},
    "ready": {*_ON_A_TURN, "trigger", "target", "spell"},
    "pass": {*_ON_A_TURN, "decline_all"},
    "interrupt": {"target", "options"},
    "opportunity": {"target", "options"},
    "reroll": {"reroll"},
    "apply_condition": {"target", "state"},
    "set_state": {"target", "state", "stance", "tactics", "effects", "weapon", "light", "mount"},
    "join": {"join"},
    "remove": {"target"},
    "place": {"target", "to"},
    "set_map": {"battle_map"},
}


def check_fields(action: Action) -> None:
    own = _FIELDS.get(action.type, ())
    for field, value in vars(action).items():
        if value is not None and field not in _ALWAYS and field not in own:
            name = wire_name(field)
            raise illegal(name, f"An action of the type {action.type} takes no {name}.")


def without_unset_lists(action: Action) -> Action:
    """Some generated clients send `[]` for every list that was never set.

    One that the type does not take gives them away. Then `provokes: []` does not mean nobody, nor
    does `effects: []` end a fighter's effects.
    """
    empty = {field for field, value in vars(action).items() if value == []}
    if empty <= _ALWAYS.union(_FIELDS.get(action.type, ())):
        return action
    return action.model_copy(update=dict.fromkeys(empty))
