import pytest

from tests.support import ask, refusal, sheet
from tiercel.economy.lifestyle import lifestyle_cost


@pytest.mark.parametrize(
    ("fields", "copper"),
    [
        ({}, 10),
        ({"days": 0}, 0),
        ({"days": 5, "months": 2, "years": 1}, 4250),
        ({"lifestyle": "aristocratic", "months": 1}, 3000),
        ({"lifestyle": "aristocratic", "price": {"gold": 2.5}, "days": 2}, 500),
        ({"people": 3, "months": 1, "character": sheet("abstemious")}, 900 - 75),
        ({"people": 3, "months": 1, "character": sheet("abstemious", "castellan")}, 743),
        ({"lifestyle": "squalid", "days": 5, "character": sheet("abstemious")}, 4),
    ],
)
def test_cost_is_the_sum_of_its_parts(fields, copper):
    result = ask(lifestyle_cost, **{"lifestyle": "modest"} | fields)
    assert result["cost"]["totalCopper"] == copper
    assert sum(part["amount"]["totalCopper"] for part in result["parts"]) == copper


def test_how_long_a_purse_lasts():
    thrifty = sheet("abstemious", purse={"gold": 1})
    assert ask(lifestyle_cost, lifestyle="modest", purse={"copper": 99})["affordableDays"] == 9
    assert ask(lifestyle_cost, lifestyle="modest", character=thrifty)["affordableDays"] == 13
    assert "affordableDays" not in ask(lifestyle_cost, lifestyle="wretched", purse={"gold": 1})


def test_rulings_are_those_relied_on():
    assert ask(lifestyle_cost, lifestyle="modest", days=3)["rulings"] == []
    thrifty = ask(lifestyle_cost, lifestyle="modest", character=sheet("abstemious"))
    assert thrifty["rulings"] == ["coin-rounding", "abstemious"]


def test_a_price_below_the_tables_is_refused():
    assert (
        refusal(lifestyle_cost, lifestyle="aristocratic", price={"gold": 0.99}).pointer == "/price"
    )
