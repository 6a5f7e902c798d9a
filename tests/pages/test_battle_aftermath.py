"""The battle table after a fight: loot, rest and advancement."""

from playwright.sync_api import expect

from tests.pages.playground import button, characters, exported, field, open_tab, panel, settled
from tests.pages.table import choose, commoner, fight, places, press

# Four wound points kill.
DEADLY = 4


def won(visit):
    """Ann has two wounds, and Bo lies dead with a longsword and 9 gold."""
    ann = commoner("Ann") | {"class": "nsu", "purse": {"gold": 1}}
    bo = commoner("Bo") | {"inventory": [{"item": "longsword"}], "purse": {"gold": 9}}
    page = fight(visit, sheets=[ann, bo])
    for name, wounds in [("Ann", 2), ("Bo", DEADLY)]:
        about = choose(page, name)
        for _ in range(wounds):
            press(about, "Add a wound")
    expect(field(page, "Question")).to_have_text("The party has won.")
    press(page, "Settle up")
    return page


def test_loot_rest_and_advancement_reach_the_saved_character(visit):
    page = won(visit)
    ann = panel(page, "Ann")
    press(page, "Share out")
    press(page, "Take Longsword")
    expect(panel(page, "Loot")).to_contain_text("no goods")
    # Three days heal one wound point.
    press(page, "Rest 3 days")
    expect(ann).to_contain_text("wound points 2 → 1")
    press(page, "Award XP")
    page.reload()
    field(settled(page), "Learn").select_option("Brawler")
    press(ann, "Take")
    press(ann, "Update the saved character")

    press(page, "Next fight")
    assert places(page).keys() == {"Ann"}
    expect(panel(page, "Party")).to_contain_text("Wounded")
    field(open_tab(page, "Character"), "My characters").select_option(label="Ann")
    sheet = exported(page)
    assert (sheet["xp"], sheet["purse"]["gold"]) == (5, 10)
    assert [line["item"] for line in sheet["inventory"]] == ["dagger", "longsword"]
    assert [(trait["id"], trait["atXp"]) for trait in sheet["traits"]] == [("cs-brawler", 5)]


def test_the_gm_approves_what_needs_leave_in_play(visit):
    page = won(visit)
    press(page, "Award XP")
    field(page, "Learn").select_option("Contortionist")
    press(page, "Take")
    expect(field(page, "Warnings")).to_contain_text("Mark it approved")
    press(page, "Approve")
    expect(field(page, "Warnings")).to_have_count(0)


def test_selling_and_treating_leave_a_sheet_that_was_edited_meanwhile_alone(visit):
    page = won(visit)
    # A longsword costs 2 gold, and sells for half.
    press(page, "Sell it all")
    expect(panel(page, "Ann")).to_contain_text("Sold loot for 1g.")
    press(page, "Treat wounds")
    expect(panel(page, "Ann")).to_contain_text("Ann rolled")
    expect(button(page, "Treat wounds")).to_have_count(0)

    field(open_tab(page, "Character"), "My characters").select_option(label="Ann")
    field(page, "Name").fill("Ann the Elder")
    press(open_tab(page, "Battle"), "Save as a new character")
    names = characters(open_tab(page, "Character")).all_text_contents()
    assert {"Ann the Elder", "Ann"} <= set(names)
