import json

import pytest

from tests.cli.support import tiercel, write
from tests.support import BOOK_DWARF

# Parry needs Master of Arms.
ILLEGAL = "race: Dwarf\nclass: NSU\ntraits:\n  - id: parry\n"


def test_the_report_points_into_the_file(tmp_path):
    bare = tiercel("validate", path := write(tmp_path, "dwarf.yaml", ILLEGAL))
    assert bare.exit_code == 1
    assert bare.stdout.startswith(f"{path}: illegal\n  Points: 1 of 10 spent\n")
    assert "  error at /traits/0: Parry I needs Master of Arms" in bare.stdout
    wrapped = tiercel("validate", "-", stdin="character:\n  " + ILLEGAL.replace("\n", "\n  "))
    assert "  error at /character/traits/0: " in wrapped.stdout


@pytest.mark.parametrize(
    ("names", "exit_code"),
    [(["valid"], 0), (["illegal", "valid"], 1), (["absent", "illegal"], 2), (["misspelt"], 2)],
)
def test_every_file_is_checked_and_the_worst_sets_the_exit_code(tmp_path, names, exit_code):
    write(tmp_path, "valid", json.dumps(BOOK_DWARF))
    write(tmp_path, "illegal", ILLEGAL)
    write(tmp_path, "misspelt", "rase: dwarf")
    result = tiercel("validate", "--json", *(tmp_path / name for name in names))
    statuses = {"valid": "incomplete", "illegal": "illegal", "absent": 400, "misspelt": 422}
    printed = [json.loads(line)["status"] for line in result.stdout.splitlines()]
    assert (result.exit_code, printed) == (exit_code, [statuses[name] for name in names])


def test_a_misspelt_field_is_named_with_its_file(tmp_path):
    result = tiercel("validate", write(tmp_path, "a.yml", "rase: dwarf"))
    assert "a.yml: /rase: There is no field 'rase' here. Did you mean race" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sheet_as_people_save_it_gets_the_answer_of_a_clean_one(client, tmp_path, encoding):
    typed = (
        "name: 1.10\r\nrace: DRÖW\r\nlanguages: [no]\r\ninventory:\r\n- item: Thieves’ Tools\r\n"
    )
    clean = {"race": "dark-elf", "languages": ["no"], "inventory": [{"item": "thieves-tools"}]}
    expected = client.post("/v1/characters/validate", json={"character": clean | {"name": "1.10"}})
    result = tiercel("validate", "--json", write(tmp_path, "a.yaml", typed, encoding))
    assert (result.exit_code, json.loads(result.stdout)) == (0, expected.json())


def test_the_ruleset_option_picks_from_the_folder(tmp_path):
    write(tmp_path, "easy.yaml", "id: easy\ntraits: [{id: parry, requires: []}]")
    easy = tiercel("validate", "--ruleset", "easy", "-", stdin=ILLEGAL, rulesets_dir=tmp_path)
    assert easy.exit_code == 0
    typo = tiercel("validate", "--ruleset", "eazy", "-", stdin=ILLEGAL, rulesets_dir=tmp_path)
    assert (typo.exit_code, "Did you mean easy?" in typo.stderr) == (2, True)
