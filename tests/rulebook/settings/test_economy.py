"""Changing any of these settings changes some answer."""

import pytest

from tests.rulebook.settings.support import assert_changes_answer, names_in
from tests.rulebook.settings.test_combat import blow
from tests.support import sheet
from tiercel.rulebook.settings.economy import EconomySettings


def load(character):
    return "equipmentTotals", {"items": [], "character": character}


def trip(by):
    return "journey", {"legs": [{"by": by, "miles": 100}]}


CHANGES = {
    "encumbranceBands": ([{"id": "free"}], load(sheet())),
    "strongLoadPercent": (200, load(sheet("strong"))),
    "smallLoadPercent": (50, load(sheet(race="gnome"))),
    "coinEn": (0.02, load(sheet(purse={"gold": 100}))),
    "bareHeadArmor": (1, blow(location="head")),
    "bareLimbArmor": (1, blow(location="limb")),
    "foodSharePercent": (
        20,
        ("lifestyleCost", {"lifestyle": "wealthy", "character": sheet("abstemious")}),
    ),
    "feedPerDay": (2, ("ledger", {"mounts": [{"item": "pony"}]})),
    "walkingMph": (3, trip("foot")),
    "coachMph": (5, trip("coach-between-towns")),
    **{f"{by}Mph": (9, trip(by)) for by in ("cart", "wagon", "carriage", "chariot", "sled")},
    "landHoursPerDay": (10, trip("foot")),
    "shipHoursPerDay": (12, trip("galley")),
}


@pytest.mark.parametrize("setting", names_in(EconomySettings))
def test_a_setting_changes_an_answer(setting):
    assert_changes_answer(setting, *CHANGES[setting])
