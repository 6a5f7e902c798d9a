from tests.support import RULES, sheet
from tiercel.character.profile import load_profile
from tiercel.character.sheet import Sheet
from tiercel.core.reading import read


def test_what_a_profile_keeps_is_cited_each_time_that_it_is_used():
    cited = set()
    who = load_profile(read(Sheet, sheet(items=["mail-shirt"])), RULES, cited)
    for _ in range(2):
        cited.clear()
        who.fortune()
        assert cited == {"base-fortune"}
