"""The combat table, the ledger and the map."""

import re

from playwright.sync_api import expect

from tests.pages.playground import REFUSED, button, field, figure, load, open_tab, panel, settled


def test_the_die_and_the_odds_follow_the_defender(visit):
    page = open_tab(load(visit(), {"name": "Peasant", "race": "human"}), "Combat")
    attack = panel(page, "One attack")
    button(attack, "Swap sides").click()
    # Master of Arms needs 7 or more, and a bare defender has one avoid face and one partial.
    expect(figure(attack, "Miss")).to_have_text("30%")
    expect(attack.locator(".faces > span")).to_have_class(
        ["band-full"] * 8 + ["band-partial", "band-avoid"]
    )
    figure(attack, "Miss").click()
    expect(page.get_by_role("dialog")).to_contain_text("Exactly 3/10.")


def test_advice_can_be_taken(visit):
    page = settled(visit("#combat"))
    page.get_by_role("button", name="Use: Attacking with Feint ×1 ").first.click()
    expect(field(page, "Feint")).to_have_value("1")


def test_twins_have_even_chances_in_a_duel(visit):
    page = settled(visit("#combat"))
    button(panel(page, "Brokka Flintbrow"), "Bandit").click()
    expect(figure(page, "A: Bandit captain wins")).to_have_text("50%")
    expect(figure(page, "B: Bandit captain wins")).to_have_text("50%")


def test_an_encounter_survives_a_reload_and_plays_to_its_end(visit):
    page = visit("#combat")
    log = page.get_by_role("list", name="Log").get_by_role("listitem")
    button(page, "Start the fight").click()
    expect(log).to_have_text([re.compile("Round 1")])
    button(page, "Attack").click()
    expect(log).to_have_count(2)
    so_far = log.all_text_contents()
    page.reload()
    expect(log).to_have_text(so_far)
    button(page, "Play to the end").click()
    expect(panel(page, "Encounter").get_by_role("status")).to_contain_text("wins.")
    expect(panel(page, "Encounter").locator(".badge.dead")).to_have_count(1)


def test_the_ledger_charts_the_balance(visit):
    page = visit("#ledger")
    for row in ["income", "hireling", "mount"]:
        button(page, f"Remove {row} 1").click()
    # A modest life is 1 silver a day, so 12 months cost 36 gold, and 10.05 gold lasts 100 days.
    field(page, "Purse (gold)").clear()
    field(page, "Purse (gold)").press_sequentially("10.05")
    expect(figure(page, "Closing")).to_have_text("−25g 9s 5c")
    expect(page.locator(".marked")).to_have_text("Runs out on day 101")
    assert len(page.locator("polyline").get_attribute("points").split()) == 13


def test_a_refused_value_leaves_no_old_numbers(visit):
    page = settled(visit("#ledger", allow=REFUSED))
    field(page, "Months").fill("-1")
    expect(page.get_by_role("alert")).to_contain_text("/months")
    expect(figure(page, "Closing")).to_have_count(0)
    field(page, "Months").fill("1")
    expect(figure(page, "Closing")).to_be_visible()


def test_the_map_lights_reach_in_both_systems(visit):
    page = visit("#map")
    dice, slots = panel(page, "Movement dice"), panel(page, "Action Slots")
    field(dice, "Squares").fill("1")
    field(slots, "Slots").fill("1")
    dice.get_by_label("Column 11, row 8:").click()
    # From a corner, one square reaches a block of 2 by 2, and one slot of two tiles 3 by 3.
    expect(dice.locator(".lit")).to_have_count(4)
    expect(slots.get_by_label("Column 11, row 6: Open, 1 slot")).to_be_visible()
    expect(dice.get_by_label("Column 11, row 6: Open, out of reach")).to_be_visible()

    button(page, "Wall").click()
    dice.get_by_label("Column 11, row 8:").focus()
    for key in ["ArrowUp", "Enter", "ArrowDown", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    expect(dice.locator(".lit")).to_have_count(1)
    expect(slots.locator(".lit")).to_have_count(1)


def test_a_rolled_move_goes_on_the_map(visit):
    page = settled(visit("#map"))
    field(page, "Squares").fill("99")
    button(page, "Show on the map").click()
    expect(field(page, "Squares")).to_have_value(figure(page, "Squares moved").text_content())
