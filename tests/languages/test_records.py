"""Records by their names in another language."""

import json

import pytest

from tests.languages.support import library, refused, say
from tiercel.api.lookups import LOOKUPS
from tiercel.core.output import to_data
from tiercel.core.reading import read
from tiercel.rulebook.library import Library
from tiercel.rulebook.ruleset_loader import BrokenRulesets


def look_up(name, held=None, **query):
    lookup = LOOKUPS[name]
    return to_data(lookup.run(read(lookup.input, query), held or library()))


@pytest.mark.parametrize("name", ["longsword", "Longsword", "Épée longue", "EPEE-LONGUE"])
@pytest.mark.parametrize("language", ["fr", "fr-CA", "FR_be"])
def test_a_record_is_found_by_either_name(name, language):
    record, english = look_up("item", id=name, language=language), look_up("item", id="longsword")
    assert (record["name"], record["aliases"][0]) == ("Épée longue", "Longsword")
    assert record | {"name": "Longsword", "aliases": english["aliases"]} == english


def test_lists_and_search_take_either_language():
    for text in ("épée l", "longsw"):
        assert look_up("items", q=text, language="fr")["results"][0]["name"] == "Épée longue"
    hit = look_up("search", q="epee longe", language="fr")["results"][0]
    assert (hit["id"], hit["name"]) == ("longsword", "Épée longue")
    assert look_up("items", q="épée")["count"] == 0


def test_a_bundle_keeps_its_digest_and_its_rulings():
    english, french = (look_up("bundle", id="starter", language=each) for each in ("en", "fr"))
    assert french["ruleset"] == english["ruleset"]
    assert french["rulings"] == english["rulings"]
    wolf = next(each for each in french["creatures"] if each["id"] == "wolf")
    assert (wolf["name"], wolf["attacks"][0]["name"]) == ("Loup", "Morsure")
    assert say("resolveRuleset", "fr", ruleset="starter") == french


def test_each_french_name_leads_back_to_its_own_record():
    bundle = look_up("bundle", id="starter", language="fr")
    english, astray = library().get("starter"), []
    for table in english.tables.values():
        name = next(name for name, each in english.tables.items() if each is table)
        for record in bundle[name]:
            found = look_up(table.noun, id=record["name"], ruleset="starter", language="fr")
            astray += [(record["id"], record["name"])] * (found["id"] != record["id"])
    assert astray == []


def party(race, trait, item, spell, creature, bite, tongue):
    sheet = {"race": race, "class": "hsu", "traits": [{"id": trait}], "languages": [tongue]}
    sheet |= {"inventory": [{"item": item}], "spells": [{"name": spell, "level": 0}]}
    return [
        {"id": "a", "side": "a", "character": sheet, "weapon": item},
        {"id": "b", "side": "b", "character": {"creature": creature}, "weapon": bite},
    ]


def test_french_names_make_the_same_encounter_as_english_ones():
    english = party("elf", "keen-senses:smell", "longsword", "Kindle", "wolf", "Bite", "Dwarf")
    french = party(
        "Elfe", "sens aiguisés:odorat", "épée longue", "Flammèche", "Loup", "morsure", "Nain"
    )
    request = {"ruleset": "starter", "dice": {"seed": "1"}}
    expected = say("startEncounter", "en", **request, fighters=english)["encounter"]
    assert say("startEncounter", "fr", **request, fighters=french)["encounter"] == expected
    assert refused("startEncounter", "en", **request, fighters=french).code == "unknown_id"


def test_a_lines_own_ref_comes_before_a_french_name():
    sheet = {"race": "human", "inventory": [{"item": "mace", "ref": "Dague"}, {"item": "axe"}]}
    fighters = [
        {"id": "a", "side": "a", "character": sheet, "weapon": "axe"},
        {"id": "b", "side": "b", "character": {"race": "human"}},
    ]
    cards = [{"fighter": "a", "drawn": ["AS"]}, {"fighter": "b", "drawn": ["2C"]}]
    step = say("startEncounter", "fr", fighters=fighters, cards=cards, dice={"seed": "1"})
    action = {"type": "attack", "target": "b", "weapon": "Dague"}
    request = {"encounter": step["encounter"], "action": action, "dice": {"seed": "2"}}
    english, french = (say("advanceEncounter", each, **request) for each in ("en", "fr"))
    assert french["encounter"] == english["encounter"]


@pytest.mark.parametrize("weapon", ["Griffe", "bite"])
def test_what_english_understands_is_stored_as_it_was_written(weapon):
    beast = {"id": "beast", "name": "Beast", "attacks": [{"name": "Griffe"}, {"name": "Bite"}]}
    rules = {"creatures": [beast], "remove": [{"table": "spells", "id": "painted-door"}]}
    fighters = party("elf", "heal", "dagger", "painted door", "beast", weapon, "GNOME")
    request = {"ruleset": "starter", "houseRules": rules, "fighters": fighters}
    english, french = (
        say("startEncounter", e, **request, dice={"seed": "1"}) for e in ("en", "fr")
    )
    assert french["encounter"] == english["encounter"]


def test_a_house_rules_own_name_is_not_translated_over():
    items = [{"id": "longsword", "name": "Katana"}, {"id": "dagger", "price": {"gold": 9}}]
    rules = {"houseRules": {"items": items}}
    french = say("resolveRuleset", "fr", **rules)
    names = {each["id"]: each["name"] for each in french["items"]}
    assert (names["longsword"], names["dagger"]) == ("Katana", "Dague")
    assert french["ruleset"] == say("resolveRuleset", "en", **rules)["ruleset"]


GLAIVE = {"id": "glaive", "name": "Glaive", "kind": "weapon", "description": "A blade on a pole."}
GLAIVE["price"] = {"gold": 1}
IN_FRENCH = {"language": "fr", "table": "items", "id": "glaive", "name": "Hallebarde courte"}
IN_FRENCH |= {"gender": "feminine", "description": "Une lame sur une hampe.", "aliases": ["Vouge"]}


def holding(*translations):
    files = {
        "ours": {"name": "Ours", "items": [GLAIVE], "translations": translations},
        "child": {"extends": "ours"},
    }
    return Library(
        {f"{id_}.json": json.dumps({"id": id_} | f).encode() for id_, f in files.items()}
    )


@pytest.mark.parametrize("ruleset", ["ours", "child"])
def test_a_ruleset_file_translates_its_own_records(ruleset):
    held = holding(IN_FRENCH)
    record = look_up("item", held, id="vouge", ruleset=ruleset, language="fr")
    assert (record["name"], record["description"]) == (IN_FRENCH["name"], IN_FRENCH["description"])
    assert held.get(ruleset).digest == holding().get(ruleset).digest
    fighter = {"character": {"race": "human"}}
    request = {"attacker": fighter | {"weapon": "hallebarde courte"}, "defender": fighter}
    told = say("resolveAttack", "fr", held, ruleset=ruleset, **request, dice={"seed": "1"})
    assert "avec une hallebarde courte" in told["summary"]


def test_what_a_ruleset_leaves_untranslated_is_in_english():
    held = holding({"language": "fr", "table": "rulesets", "id": "ours", "name": "Les nôtres"})
    assert look_up("item", held, id="glaive", ruleset="ours", language="fr")["name"] == "Glaive"
    names = [each["name"] for each in look_up("rulesets", held, language="fr")["results"]]
    assert sorted(names) == ["Initiation", "Les nôtres", "Règles de base", "child"]


@pytest.mark.parametrize(
    ("change", "pointer", "code"),
    [
        ({"id": "glaiv"}, "id", "unknown_id"),
        ({}, "id", "duplicate"),
        ({"language": "French"}, "language", "invalid_value"),
        ({"id": "dagger"}, "description", "invalid_value"),
    ],
)
def test_a_wrong_translation_breaks_its_ruleset_file(change, pointer, code):
    with pytest.raises(BrokenRulesets) as caught:
        holding(IN_FRENCH, IN_FRENCH | change)
    [fault] = caught.value.refusals["ours.json"].faults
    assert (fault.pointer, fault.code) == (f"/translations/1/{pointer}", code)


def test_a_translation_into_a_language_that_is_not_installed_is_only_warned_of():
    [warning] = holding(IN_FRENCH | {"language": "de"}).warnings["ours.json"]
    assert (warning.code, warning.pointer) == ("unknown_language", "/translations/0/language")
