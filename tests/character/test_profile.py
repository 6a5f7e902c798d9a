from tests.support import RULES, sheet
from tiercel.character.fighter import Vitals
from tiercel.character.profile import load_profile
from tiercel.character.sheet import Sheet
from tiercel.core.reading import read


def test_each_fresh_copy_cites_for_itself():
    kept = load_profile(read(Sheet, sheet(items=["mail-shirt"])), RULES, set())
    for cited in (set(), set()):
        who = kept.fresh(cited)
        who.under(Vitals(conditions=(("blind", None),))).fortune()
        assert {"partial-armor", "base-fortune"} <= cited
        assert who.kit.cited is cited
    assert "base-fortune" not in kept.cited
