"""Changing any of these settings changes some answer."""

import pytest

from tests.rulebook.settings.support import assert_changes_answer, names_in
from tests.support import sheet
from tiercel.rulebook.settings.characters import CharacterSettings


def judged(*traits, class_="hsu", careers=("thief",), **fields):
    character = sheet(*traits, careers=[{"id": id_} for id_ in careers], **fields)
    return "validateCharacter", {"character": character | {"class": class_}}


def check(skill, *traits, items=(), **fields):
    return "resolveCheck", {
        "character": sheet(*traits, items=items),
        "skill": skill,
        "dice": {"seed": "s"},
        **fields,
    }


CHANGES = {
    "baseFortune": (1, judged()),
    "npcFortune": (1, judged(class_=None)),
    "savedPointsNeedGm": (False, judged(("master-of-arms", 2), "riposte", xp=20)),
    "scholarlyCareers": (["cook"], judged(class_="psu", careers=("thief", "cook", "sailor"))),
    "limitedCombatRank": (2, judged(("marksman", 2), class_="psu", xp=20)),
    "limitedMagicLevel": (1, judged(race="dwarf", spells=[{"name": "Spark", "level": 1}])),
    "skillFocusBonus": (1, check("heal", ("heal", 2))),
    "skillTarget": (10, check("heal", "heal")),
    "untrainedPenalty": (1, check("heal")),
    "attributeCheckBonus": (1, check("strength", "strong")),
    "settingSkills": (["heal"], check("heal", "rover", setting="outdoor")),
    "resistAdvantage": (1, check("notice", "alert")),
}


@pytest.mark.parametrize("setting", names_in(CharacterSettings))
def test_a_setting_changes_an_answer(setting):
    assert_changes_answer(setting, *CHANGES[setting])
