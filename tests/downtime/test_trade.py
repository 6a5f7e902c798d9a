from collections import Counter
from random import Random

import pytest

from tests.support import LIBRARY, RULES, ask, refusal, sheet
from tiercel.character.profile import load_profile
from tiercel.character.sheet import Sheet
from tiercel.combat.combatant import find_weapon
from tiercel.combat.odds.attack_odds import attack_odds
from tiercel.core.output import to_data
from tiercel.core.reading import read
from tiercel.downtime.trade import trade
from tiercel.economy.equipment import equipment_totals

META = [{"key": "color", "value": "red"}]


def trading(*items, purse=None, **fields):
    return ask(trade, character=sheet(items=items, purse=purse or {"gold": 50}), **fields)


def lines(result):
    """Without the quality that every line is given."""
    return [
        {field: value for field, value in line.items() if value != "average"}
        for line in result["character"]["inventory"]
    ]


def as_read(character):
    return to_data(read(Sheet, character))


def test_a_purchase_is_paid_in_real_coins():
    result = trading(purse={"gold": 1, "copper": 14}, buy=[{"item": "dagger"}])
    assert result["character"]["purse"] == {"gold": 0, "silver": 8, "copper": 14}
    assert (result["paid"]["gold"], result["received"]["silver"]) == (1, 8)
    assert lines(result) == [{"item": "dagger"}]


def test_a_sale_pays_for_a_purchase():
    goods = {"sell": [{"item": "mail-shirt"}], "buy": [{"item": "longsword"}]}
    result = trading("mail-shirt", purse={"totalCopper": 3}, **goods)
    assert (result["proceeds"]["totalCopper"], result["cost"]["totalCopper"]) == (750, 200)
    assert result["character"]["purse"] == {"gold": 5, "silver": 5, "copper": 3, "totalCopper": 553}


def test_nothing_happens_if_the_money_falls_short():
    character = sheet(items=["bow", "torch"], purse={"gold": 0.5})
    goods = {"sell": [{"item": "bow"}], "give": [{"item": "torch"}], "earn": {"copper": 5}}
    result = ask(trade, character=character, buy=[{"item": "longsword"}], **goods)
    assert (result["affordable"], result["shortfall"]["totalCopper"]) == (False, 200 - 125 - 55)
    assert (result["character"], result["given"]) == (as_read(character), [])


@pytest.mark.parametrize(
    ("line", "quantity", "copper"),
    [
        ({"item": "longsword", "quality": "superior"}, None, 500),
        ({"item": "arrows"}, None, 25),
        ({"item": "arrows"}, 3, 7),
        ({"item": "torch", "quantity": 3}, None, 1),
        ({"item": "book", "price": {"gold": 9}}, None, 450),
        ({"item": "barding", "base": "leather"}, None, 400),
        ({"custom": {"name": "Ruby", "price": {"gold": 7}}}, None, 350),
    ],
)
def test_goods_sell_for_half_rounded_down(line, quantity, copper):
    sale = {"item": line.get("item", "ruby"), "quantity": quantity}
    assert trading(line, sell=[sale])["proceeds"]["totalCopper"] == copper


def test_the_abstemious_make_no_profit_on_food():
    eater = sheet("abstemious", items=["rations"])
    result = ask(trade, character=eater, buy=[{"item": "rations"}], sell=[{"item": "rations"}])
    assert (result["cost"]["totalCopper"], result["proceeds"]["totalCopper"]) == (10, 5)


def test_like_goods_stack_where_they_are():
    buy = [{"item": "Arrows"}, {"item": "torch", "carry": "carried"}, {"item": "torch"}]
    result = trading("arrows", "bow", "Torch", buy=buy)
    assert lines(result) == [
        {"item": "arrows", "quantity": 20},
        {"item": "bow"},
        {"item": "Torch", "quantity": 3},
    ]


@pytest.mark.parametrize(
    "difference",
    [
        {"quality": "poor"},
        {"price": {"gold": 3}},
        {"en": 2},
        {"carry": "stowed"},
        {"ref": "mine"},
        {"container": "bag"},
        {"meta": META},
    ],
)
def test_only_like_goods_stack(difference):
    held = [{"item": "sack", "ref": "bag"}, {"item": "dagger", **difference}]
    assert len(lines(trading(*held, buy=[{"item": "dagger"}]))) == 3
    assert [line.get("quantity") for line in lines(trading(*held, buy=held[1:]))] == [None, 2]


def test_a_sale_takes_spare_lines_first_and_may_span_several():
    held = ["mail-shirt", {"item": "mail-shirt", "quality": "poor"}]
    assert lines(trading(*held, sell=[{"item": "mail-shirt"}])) == [{"item": "mail-shirt"}]
    assert lines(trading(*held, sell=[{"line": 0}])) == held[1:]
    held = [{"item": "arrows", "ref": "best"}, "arrows"]
    result = trading(*held, sell=[{"item": "arrows", "quantity": 14}])
    assert lines(result) == [{"item": "arrows", "ref": "best", "quantity": 6}]
    assert [line["quantity"] for line in result["sold"]] == [10, 4]


def test_selling_a_container_leaves_its_contents_carried():
    held = [
        {"item": "mule", "ref": "m"},
        {"item": "brigandine", "container": "m"},
        {"item": "sack", "ref": "s", "container": "m", "carry": "stowed"},
        {"item": "torch", "container": "s"},
        {"item": "leather"},
    ]
    after = trading(*held, sell=[{"ref": "m"}])["character"]
    totals = ask(equipment_totals, character=after)
    assert [line["carry"] for line in totals["lines"]] == [*["carried"] * 3, "equipped"]
    assert [line.get("container") for line in after["inventory"]] == [None, None, "s", None]


def test_a_container_that_is_given_takes_its_contents_along():
    held = [
        {"item": "mule", "ref": "m"},
        {"item": "sack", "ref": "s", "container": "m"},
        {"item": "torch", "container": "s", "quantity": 5},
        {"item": "leather"},
    ]
    result = trading(*held, give=[{"ref": "m"}], sell=[{"item": "torch", "quantity": 2}])
    assert lines(result) == held[3:]
    taken = lines(trading(take=result["given"]))
    assert [(e["item"], e["quantity"]) for e in taken] == [("mule", 1), ("sack", 1), ("torch", 3)]


def test_contents_stay_while_one_of_their_containers_does():
    held = [{"item": "sack", "ref": "s", "quantity": 2}, {"item": "torch", "container": "s"}]
    assert lines(trading(*held, sell=[{"ref": "s", "quantity": 1}]))[1] == held[1]


def test_gifts_and_sums_pass_from_one_sheet_to_another():
    sword = {"item": "longsword", "quality": "superior", "meta": META}
    giver = trading(sword | {"ref": "x"}, give=[{"ref": "x"}], spend={"silver": 15})
    assert (lines(giver), giver["character"]["purse"]["gold"]) == ([], 48)
    taker = trading(take=giver["given"], earn={"silver": 15})
    assert lines(taker) == [sword | {"quantity": 1, "sheathed": True}]
    assert taker["character"]["purse"] == {"gold": 50, "silver": 15, "copper": 0}


def test_all_else_on_the_sheet_is_kept():
    held = [{"item": "Mule", "ref": "m", "meta": META}, {"item": "tent", "container": "m"}]
    character = sheet("Stealth", items=held, name="Zoë", notes="n", meta=META, purse={"gold": 1.5})
    assert ask(trade, character=character)["character"] == as_read(character)
    after = ask(trade, character=character, take=[{"item": "oil", "container": "m"}])["character"]
    assert after == as_read(character | {"inventory": [*held, {"item": "oil", "container": "m"}]})


@pytest.mark.parametrize(
    ("fields", "pointer", "code"),
    [
        ({"sell": [{"item": "bow"}]}, "/sell/0/item", "not_owned"),
        ({"sell": [{"item": "bwo"}]}, "/sell/0/item", "unknown_id"),
        ({"sell": [{"ref": "z"}]}, "/sell/0/ref", "unknown_id"),
        ({"sell": [{"line": 1}]}, "/sell/0/line", "out_of_range"),
        ({"sell": [{"ref": "s", "quantity": 2}]}, "/sell/0/quantity", "not_owned"),
        ({"sell": [{"ref": "s"}], "give": [{"item": "shield"}]}, "/give/0/item", "not_owned"),
        ({"sell": [{}]}, "/sell/0", "invalid_value"),
        ({"buy": [{"item": "bwo"}]}, "/buy/0/item", "unknown_id"),
        ({"buy": [{"item": "bow", "ref": "s"}]}, "/buy/0/ref", "duplicate"),
        ({"take": [{"item": "bow", "container": "z"}]}, "/take/0/container", "unknown_id"),
        ({"buy": [{"item": "shield", "carry": "equipped"}]}, "/buy/0/carry", "already_equipped"),
        ({"take": [{"item": "oil", "ref": str(n)} for n in range(1000)]}, "/take/999", "too_long"),
    ],
)
def test_refusals(fields, pointer, code):
    character = sheet(items=[{"item": "shield", "ref": "s", "carry": "equipped"}])
    fault = refusal(trade, character=character, **fields)
    assert (fault.pointer, fault.code) == (pointer, code)


# The book's prices in copper, for one piece.
PRICES = {"torch": 1, "arrows": 5, "dagger": 20, "shield": 150, "mail-shirt": 1500, "sack": 2}


def copper_in(coins):
    return coins.get("gold", 0) * 100 + coins.get("silver", 0) * 10 + coins.get("copper", 0)


def count(goods):
    return sum((Counter({line["item"]: line["quantity"]}) for line in goods), Counter())


def test_no_copper_or_item_appears_or_vanishes():
    random, outcomes = Random(3), Counter()

    def some(most):
        names = random.choices(list(PRICES), k=random.randint(0, most))
        return [{"item": name, "quantity": random.randint(1, 4)} for name in names]

    def coins():
        return {coin: random.randint(0, 15) for coin in ("gold", "silver", "copper")}

    for _ in range(300):
        held = [line | random.choice([{}, {"container": "bag"}]) for line in some(6)]
        held.insert(random.randint(0, len(held)), {"item": "sack", "quantity": 1, "ref": "bag"})
        leaving = [
            {"item": item, "quantity": random.randint(0, owned)}
            for item, owned in count(held).items()
        ]
        cut = random.randint(0, len(leaving))
        deal = {"buy": some(3), "take": some(2), "sell": leaving[:cut], "give": leaving[cut:]}
        character, earn, spend = sheet(items=held, purse=coins()), coins(), coins()
        result = ask(trade, character=character, earn=earn, spend=spend, **deal)
        cost = sum(PRICES[item] * n for item, n in count(deal["buy"]).items()) + copper_in(spend)
        proceeds = sum(PRICES[line["item"]] * line["quantity"] // 2 for line in result["sold"])
        left = copper_in(character["purse"]) + copper_in(earn) + proceeds - cost
        after = result["character"]
        outcomes[result["affordable"]] += 1
        assert count(result["sold"]) == count(deal["sell"])
        assert (result["affordable"], result["shortfall"]["totalCopper"]) == (
            left >= 0,
            max(-left, 0),
        )
        if left < 0:
            assert after == as_read(character)
            continue
        assert copper_in(after["purse"]) == left
        for coin, number in after["purse"].items():
            handed = result["received"][coin] - result["paid"][coin]
            assert number == character["purse"][coin] + earn[coin] + handed >= 0
        along = count(result["given"]) - count(deal["give"])
        assert count(result["given"]) >= count(deal["give"])
        assert along <= count([line for line in held if "container" in line])
        gone = deal["sell"] + result["given"]
        assert count(after["inventory"] + gone) == count(held + deal["buy"] + deal["take"])
        assert ask(trade, character=after)["character"] == after
    assert min(outcomes[True], outcomes[False]) > 50


@pytest.mark.parametrize(("held", "asked"), [("côté", "cote"), ("axe+1", "axe-1"), ("が", "か")])
def test_a_label_is_not_taken_for_another_that_looks_like_it(held, asked):
    character = sheet(items=[{"item": "axe", "ref": held}, {"custom": {"name": held}}])
    for goods in ({"ref": asked}, {"item": asked}):
        assert refusal(trade, character=character, sell=[goods]).code == "unknown_id"
    both = [{"ref": held.upper()}, {"item": held.upper()}]
    assert lines(ask(trade, character=character, sell=both)) == []
    axeman = {"character": character, "weapon": asked}
    assert refusal(attack_odds, attacker=axeman, defender={"character": {}}).code == "unknown_id"


def test_a_trademark_weapon_is_the_line_that_it_spells():
    items = [{"item": "axe", "ref": ref} for ref in ("cote", "côté")]
    who = load_profile(read(Sheet, sheet("trademark-weapon:côté", items=items)), RULES, set())
    assert [find_weapon(who, ref, "").names for ref in ("cote", "côté")] == [
        ("axe",),
        ("axe", "cote"),
    ]


def equipped(character, **fields):
    """What is worn and what is in hand after a trade."""
    after = ask(trade, character=character, ruleset="starter", **fields)["character"]
    who = load_profile(read(Sheet, after), LIBRARY.get("starter"), set())
    return [line.figures.id for line in who.kit.worn.values()], find_weapon(who, None, "").id


def test_what_is_taken_is_neither_worn_nor_in_hand():
    loot = [{"item": item} for item in ("leather", "shield", "axe")]
    assert equipped({}, take=loot) == ([], "unarmed")
    assert equipped(sheet(items=["staff"]), take=loot) == ([], "staff")
    assert equipped({"creature": "soldier"}, take=loot) == equipped({"creature": "soldier"})
    wanted = [line | {"carry": "equipped"} for line in loot]
    assert equipped({}, take=wanted) == (["leather", "shield"], "axe")
    assert equipped({"purse": {"gold": 99}}, buy=loot) == (["leather", "shield"], "axe")


def test_a_second_weapon_that_is_taken_stacks_as_ever():
    assert lines(trading("axe", take=[{"item": "axe"}])) == [{"item": "axe", "quantity": 2}]
