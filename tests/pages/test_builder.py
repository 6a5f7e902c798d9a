import re

import pytest
from playwright.sync_api import expect

from tests.catalogue import FINDINGS, outline
from tests.pages.playground import (
    DWARF,
    REFUSED,
    button,
    exported,
    field,
    figure,
    load,
    panel,
    settled,
    upload,
)


def test_taking_a_trait_spends_points_and_lowers_the_target(visit):
    page = load(visit(), DWARF)
    expect(figure(page, "Points left")).to_have_text("10")
    expect(figure(page, "Melee")).to_have_text("11+")
    button(page, "Take Master of Arms I").dblclick()
    expect(figure(page, "Melee")).to_have_text("7+")
    expect(figure(page, "Points left")).to_have_text("9")
    button(page, "Remove Master of Arms I").click()
    expect(figure(page, "Melee")).to_have_text("11+")


def test_a_blocked_trait_says_why_and_cannot_be_taken(visit):
    page = load(visit(), DWARF)
    field(page, "Find a trait or career").fill("agile")
    expect(panel(page, "Options")).to_contain_text("Dwarf cannot take Agile")
    button(page, "Take Agile").click(force=True)
    assert exported(page) == DWARF

    field(page, "Race").select_option("Human")
    button(page, "Take Agile").click()
    field(page, "Race").select_option("Dwarf")
    expect(panel(page, "Findings")).to_contain_text("Dwarf cannot take Agile")
    expect(panel(page, "Derived sheet").get_by_role("status")).to_have_text("Illegal")


def test_free_picks_and_choices_go_on_the_sheet(visit):
    page = load(visit(), DWARF)
    for label, pick in [("Career from race", "Miner"), ("skill from Miner", "Knowledge (Law)")]:
        page.get_by_label(label).select_option(label=pick)
        button(page.locator("form", has_text=label), "Add").click()
    page.get_by_label("Language from race").fill("Giant")
    page.keyboard.press("Enter")
    field(page, "Find a trait or career").fill("keen")
    page.get_by_role("button", name="Take Keen Senses").click()
    field(page, "Keen Senses: which?").select_option("Smell")
    assert exported(page) == DWARF | {
        "careers": [{"id": "miner", "source": "race", "skills": ["knowledge:law"]}],
        "languages": ["Giant"],
        "traits": [{"id": "keen-senses", "choice": "smell"}],
    }


def test_a_number_opens_to_its_parts_and_marks_what_is_assumed(visit):
    page = visit()
    figure(page, "Melee").click()
    parts = page.get_by_role("dialog").get_by_role("listitem")
    expect(parts.locator("> b")).to_have_text(["11", "−4", "+2"])
    expect(parts.last).to_have_class("unapplied")
    expect(parts.last).to_contain_text("Armored Combat removes it")
    page.keyboard.press("Escape")
    expect(button(page, "Melee: 7+")).to_be_focused()
    button(page, "Fortune: 3, assumed").click()
    expect(page.get_by_role("dialog").locator(".badge")).to_have_text(["assumed"])


def test_a_generated_sheet_is_legal_and_can_be_undone(visit):
    page = load(visit(), DWARF)
    field(page, "Keep race and class").check()
    button(page, "Generate").click()
    expect(panel(page, "Derived sheet").get_by_role("status")).to_have_text("Legal")
    assert exported(page)["race"] == "dwarf"
    button(page, "Undo").click()
    assert exported(page) == DWARF


def test_an_import_keeps_fields_that_the_builder_does_not_show(visit):
    sheet = DWARF | {"notes": "Owes 5 gold", "meta": [{"key": "token", "value": "7"}]}
    assert exported(load(visit(), sheet)) == sheet


def test_an_import_may_be_spelt_as_loosely_as_the_api_allows(visit):
    line = {"item": "Helm", "quantity": "2", "quality": "POOR", "carry": None}
    page = load(visit(), {"name": "Ilse", "race": "Drow", "traits": None, "inventory": [line]})
    expect(field(page, "Race")).to_have_value("dark-elf")
    assert exported(page)["inventory"] == [{"item": "Helm", "quantity": 2, "quality": "poor"}]


def test_unknown_ids_in_an_import_can_be_mended(visit):
    sheet = DWARF | {"traits": [{"id": "flying"}], "inventory": [{"item": "wings"}]}
    page = load(visit(allow=REFUSED), sheet)
    expect(panel(page, "Findings")).to_contain_text("There is no trait 'flying'")
    button(page, "Remove flying").click()
    button(page, "Remove wings").click()
    expect(settled(page).get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("content", [b'{"name": oops', b"\x89PNG\xff", b""])
def test_a_file_that_is_not_json_gets_the_services_message(visit, client, content):
    sent = content.decode(errors="replace")
    detail = client.post("/v1/characters/validate", content=sent).json()["errors"][0]["detail"]
    page = load(visit(allow=REFUSED), DWARF)
    upload(page, content)
    expect(page.get_by_role("alert")).to_contain_text(detail)
    assert exported(page) == DWARF


def test_json_that_is_no_sheet_gets_the_services_message(visit, client):
    page = load(visit(allow=REFUSED), DWARF)
    for wrong in [{"rase": "elf"}, [1], None, {"traits": "all"}]:
        problem = client.post("/v1/characters/validate", json={"character": wrong}).json()
        upload(page, wrong)
        expect(page.get_by_role("alert")).to_contain_text(problem["errors"][0]["detail"])
        for suggestion in problem["errors"][0]["suggestions"]:
            expect(page.get_by_role("alert")).to_contain_text(suggestion)
    assert exported(page) == DWARF


def test_a_careers_trade_is_given_its_profession(visit):
    careers = [{"id": "smith", "skills": ["evaluate", "athletics"]}]
    page = load(visit(), DWARF | {"careers": careers})
    page.get_by_label("skill from Smith").select_option(label="Trade")
    button(page.locator("form", has_text="skill from Smith"), "Add").click()
    expect(panel(page, "Findings")).to_contain_text("Trade needs a choice")
    field(page, "Trade from Smith: which?").press_sequentially("iron work")
    expect(panel(settled(page), "Findings")).not_to_contain_text("needs a choice")
    assert exported(page)["careers"][0]["skills"] == ["evaluate", "athletics", "trade:iron work"]


def test_later_xp_buys_nothing_that_is_only_for_creation(visit):
    page = load(visit(), DWARF | {"traits": [{"id": "master-of-arms"}]})
    field(page, "XP").fill("20")
    button(settled(page), "Take Parry I").click()
    expect(panel(page, "Picks")).to_contain_text("Parry I20 XP")
    dates = {trait["id"]: trait["atXp"] for trait in exported(page)["traits"]}
    assert dates == {"master-of-arms": 0, "parry": 20}

    field(page, "Find a trait or career").fill("strong")
    expect(panel(page, "Options")).to_contain_text("Strong can be taken only at creation.")
    expect(button(page, "Take Strong")).to_be_disabled()
    field(page, "Still creating this character").check()
    expect(button(page, "Take Strong")).to_be_enabled()


def test_a_free_pick_is_used_before_a_point(visit):
    page = load(visit(), DWARF)
    field(page, "Kind").select_option("Careers")
    miner = panel(page, "Options").get_by_role("listitem").filter(has_text="Miner")
    expect(miner).to_contain_text("Free from race")
    button(page, "Take Miner").click()
    expect(miner).to_have_count(0)
    button(settled(page), "Take Smith").click()
    expect(figure(page, "Points left")).to_have_text("9")
    assert exported(page)["careers"] == [{"id": "miner", "source": "race"}, {"id": "smith"}]


def test_a_thief_shows_the_skills_of_the_book(visit):
    page = load(visit(), DWARF | {"careers": [{"id": "thief"}]})
    expect(page.locator(".entry .chip")).to_contain_text(["Thief", "Pick Lock", "Climb", "Stealth"])
    button(page, "Remove Climb").click()
    assert exported(page)["careers"] == [{"id": "thief", "skills": ["pick-lock", "stealth"]}]


def test_the_gms_approval_is_shown_and_can_be_withdrawn(visit):
    page = load(visit(), DWARF | {"xp": 20, "careers": [{"id": "sailor", "atXp": 20}]})
    asked = panel(page, "Findings").get_by_role("listitem").filter(has_text="Ask the GM")
    expect(asked).to_contain_text("the GM has to allow. Mark it approved once the GM agrees.")
    field(asked, "Approved").click()
    expect(asked).to_have_count(0)
    expect(panel(page, "Picks")).to_contain_text("GM approved")
    button(page, "Sailor").click()
    field(page, "Approved by the GM").uncheck()
    page.keyboard.press("Escape")
    expect(asked).to_have_count(1)


def test_no_ruling_speaks_of_the_apis_fields(visit, client):
    rulings = client.get("/v1/rulesets/basic/bundle").json()["rulings"]
    texts = visit().evaluate(
        "all => import('./assets/playground/wording.js').then(({plainly}) => all.map(plainly))",
        [ruling["description"] for ruling in rulings],
    )
    assert len(texts) > 50
    assert [text for text in texts if re.search(r"\b[a-z]+[A-Z]", text)] == []


def test_no_finding_speaks_of_the_apis_fields(visit):
    values = {"subject": {"label": "Parry"}, "source": "race", "kind": "body"}
    findings = [
        {
            "code": message.split(".")[0],
            "message": message,
            "detail": outline(template),
            "values": values,
        }
        for message, template in FINDINGS.items()
    ]
    sentences = visit().evaluate(
        "all => import('./assets/playground/wording.js').then(({told}) => all.map(told))", findings
    )
    jargon = re.compile(r"[a-z][A-Z]|\b(source|ref|xp|id|in skills|house rule)\b")
    assert len(sentences) > 50
    assert [sentence for sentence in sentences if jargon.search(sentence)] == []


def test_a_double_click_approves_one_finding(visit):
    careers = [{"id": name, "atXp": 20} for name in ("sailor", "soldier")]
    page = load(visit(), DWARF | {"xp": 20, "careers": careers})
    boxes = field(panel(page, "Findings"), "Approved")
    before = boxes.count()
    assert before > 1
    boxes.first.click()
    expect(boxes).to_have_count(before - 1)
    field(settled(page), "Approved").first.dispatch_event("click", {"detail": 2})
    assert sum("gmApproved" in career for career in exported(page)["careers"]) == 1


def test_a_spell_can_be_taken_twice(visit):
    page = load(visit(), {"name": "Ysolde", "race": "human", "class": "psu"})
    field(page, "Kind").select_option("spells")
    for _ in range(2):
        settled(page)
        panel(page, "Options").locator("[name=pick]").first.fill("Spark")
        page.keyboard.press("Enter")
    assert [spell["name"] for spell in exported(page)["spells"]] == ["Spark", "Spark"]


def test_options_do_nothing_until_they_are_up_to_date(visit):
    page = load(visit(), DWARF)
    page.route("**/options", lambda route: None)
    button(page, "Take Brawler").click()
    expect(panel(page, "Options")).to_have_attribute("aria-busy", "true")
    assert button(page, "Take Cavalry").is_disabled()
    button(page, "Take Cavalry").dispatch_event("click")
    assert len(exported(page)["traits"]) == 1


def test_a_free_pick_that_is_made_on_a_slow_network_waits_for_the_answer(visit):
    page = load(visit(), DWARF)
    held = []
    page.route("**/characters/options", lambda route: held.append(route), times=1)
    with page.expect_request("**/characters/options"):
        field(page, "Name").fill("Dagny")
    page.get_by_label("Language from race").fill("Giant")
    page.keyboard.press("Enter")
    expect(button(page, "Remove Giant")).to_have_count(0)
    held[0].continue_()
    expect(button(page, "Remove Giant")).to_have_count(1)
