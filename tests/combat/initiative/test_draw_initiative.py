from collections import Counter
from fractions import Fraction

import pytest

from tests.support import ask, refusal, sheet
from tiercel.combat.initiative.draw_initiative import Hand, deal, draw_initiative
from tiercel.combat.initiative.order_odds import ActingOrder, order_odds
from tiercel.dice.deck import Dealer
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceSource

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
CARDS = [rank + suit for rank in RANKS for suit in "CDHS"] + ["JOKER"] * 2


def draw(*characters, seed="s", deck=None, surprising=()):
    fighters = [
        {"id": str(n), "character": character, "surprising": n in surprising}
        for n, character in enumerate(characters)
    ]
    return ask(draw_initiative, fighters=fighters, deck=deck, dice={"seed": seed})


def drawn(result):
    return [entry["drawn"] for entry in sorted(result["order"], key=lambda entry: int(entry["id"]))]


def test_no_card_comes_twice_before_a_shuffle_which_follows_a_joker_or_an_empty_deck():
    party = [sheet("quick"), sheet(("level-headed", 2)), sheet(), sheet()]
    deck, seen, shuffles = None, [], Counter()
    for round_ in range(300):
        result = draw(*party, seed=str(round_), deck=deck)
        cards = [card for hand in drawn(result) for card in hand]
        due = "joker" if "JOKER" in seen else "empty" if len(seen) + len(cards) > 54 else None
        assert result["shuffled"] == bool(due)
        deck, shuffles[due] = result["deck"], shuffles[due] + 1
        seen = deck["dealt"] if due == "empty" else cards if due else seen + cards
        assert Counter(seen) <= Counter(CARDS)
        strengths = [CARDS.index(entry["card"]) for entry in result["order"]]
        assert strengths == sorted(strengths, reverse=True)
    assert shuffles["joker"] > 20


def test_a_deck_that_runs_out_keeps_the_cards_on_the_table():
    result = draw(*[sheet()] * 40, deck={"dealt": CARDS[:40]})
    cards = [entry["card"] for entry in result["order"]]
    assert result["shuffled"]
    assert Counter(CARDS[40:]) <= Counter(cards) <= Counter(CARDS)


def test_quick_redraws_low_cards_and_level_headed_keeps_the_best():
    for seed in range(60):
        result = draw(
            sheet("quick"), sheet("level-headed"), sheet(("level-headed", 2)), seed=str(seed)
        )
        quick, level, leveler = drawn(result)
        assert [CARDS.index(card) < 16 for card in quick] == [True] * (len(quick) - 1) + [False]
        assert (len(level), len(leveler)) == (2, 3)
        for entry in result["order"]:
            assert entry["card"] == max(entry["drawn"], key=CARDS.index)
            assert entry["joker"] == (entry["card"] == "JOKER")


def test_partial_surprise_gives_a_card_and_cancels_the_others_level_headed():
    result = draw(sheet(), sheet("level-headed"), sheet("level-headed"), surprising=(0, 1))
    assert [len(hand) for hand in drawn(result)] == [2, 3, 1]


def test_the_largest_crowd_of_greedy_drawers_is_dealt_to():
    cards = [e["card"] for e in draw(*[sheet("quick", ("level-headed", 2))] * 40)["order"]]
    assert len(cards) == 40
    assert Counter(cards) <= Counter(CARDS)


@pytest.mark.parametrize("dealt", [["AS", "as"], ["AS", "1X"]])
def test_a_bad_deck_is_refused(dealt):
    fighters = [{"id": "a", "character": {}}]
    assert (
        refusal(draw_initiative, fighters=fighters, deck={"dealt": dealt}).pointer
        == "/deck/dealt/1"
    )


def test_order_odds_of_plain_hands():
    odds = order_odds((Hand(1, 0), Hand(1, 0)), 2)
    assert odds[ActingOrder(0, True, False)] == pytest.approx(float(Fraction(2 * 52, 54 * 53)))
    three_cards = order_odds((Hand(3, 0), Hand(1, 0)), 2)
    assert sum(p for order, p in three_cards.items() if order.first == 0) == pytest.approx(3 / 4)


def test_order_odds_match_real_deals():
    hands, deals = (Hand(1, 5), Hand(2, 0)), 20_000
    roller, seen = Roller(DiceSource(seed="deals")), Counter()
    for _ in range(deals):
        first, second = deal(dict(zip("01", hands, strict=True)), Dealer((), 2, roller), roller)
        seen[ActingOrder(int(first.id), first.joker, second.joker)] += 1
    for order, chance in order_odds(hands, 2).items():
        assert abs(seen[order] - chance * deals) < 4 * (chance * deals) ** 0.5
