"""A key's hash is kept, and must not pass to a copy that differs."""

from tiercel.character.fighter import Vitals
from tiercel.core.value import evolve


def test_a_changed_key_is_found_under_its_new_fields():
    unhurt = Vitals()
    health = {unhurt: "unhurt", Vitals(wounds=1): "wounded"}
    assert health[evolve(unhurt, wounds=1)] == "wounded"
