"""An operator's folder of languages, and the commands for a translator."""

import json

import pytest

from tests.cli.support import tiercel

NO_RACE = json.dumps({"character": {"race": "zzz"}})
GERMAN = (
    "finding_unknown_id-far = Es gibt { QUOTE($text) } nicht ({ $kind }).\n    .advice = Weg!\n"
)


def first_finding(folder, language, request=NO_RACE):
    arguments = ("validate", "-", "--json", "--language", language)
    return json.loads(tiercel(*arguments, stdin=request, languages_dir=folder).stdout)["findings"][
        0
    ]


@pytest.mark.parametrize(
    ("name", "raw"),
    [
        ("de.ftl", GERMAN.encode()),
        ("de/findings.ftl", GERMAN.replace("\n", "\r\n").encode("utf-8-sig")),
        ("de.ftl", GERMAN.replace("\n", "\r").encode()),
        ("DE/sub/FINDINGS.FTL", GERMAN.rstrip().encode()),
    ],
)
def test_a_few_lines_make_a_language(tmp_path, name, raw):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(raw)
    (tmp_path / "README.md").write_text("Our languages")
    (tmp_path / name).with_name("._de.ftl").write_bytes(b"\x00\x05\x16\xff")
    assert first_finding(tmp_path, "de-AT")["detail"] == "Es gibt 'zzz' nicht (race). Weg!"
    untranslated = first_finding(tmp_path, "de", '{"race": "dwarv"}')["detail"]
    assert untranslated.startswith("There is no race 'dwarv'.")


def test_a_variant_lies_over_its_language(tmp_path):
    (tmp_path / "fr_ca.ftl").write_text("quoted = “{ $text }”\n")
    assert "Rien ne s’appelle “zzz”" in first_finding(tmp_path, "fr-CA")["detail"]
    assert "“" not in first_finding(tmp_path, "fr")["detail"]


@pytest.mark.parametrize(("xp", "form"), [(1, "one"), (3, "few"), (5, "many"), (22, "few")])
def test_plurals_are_those_of_the_language(tmp_path, xp, form):
    forms = "".join(f"        [{each}] {each}\n" for each in ("one", "few", "many"))
    text = f"finding_future_purchase =\n    {{ $xp ->\n{forms}       *[other] ?\n    }}\n"
    (tmp_path / "pl.ftl").write_text(text)
    sheet = {"race": "human", "class": "hsu", "xp": xp, "traits": [{"id": "heal", "atXp": 99}]}
    assert first_finding(tmp_path, "pl", json.dumps(sheet))["detail"].startswith(f"{form} ")


def test_the_template_is_a_whole_language_and_overwrites_nothing(tmp_path):
    assert tiercel("new-language", tmp_path / "de").exit_code == 0
    checked = tiercel("check-language", tmp_path / "de")
    assert (checked.exit_code, checked.stderr) == (0, "")
    (events := tmp_path / "de/events.ftl").write_text("# A week's work\n")
    again = tiercel("new-language", tmp_path / "de")
    assert (again.exit_code, events.read_text()) == (1, "# A week's work\n")
    assert "is there already" in again.stderr
    assert tiercel("new-language", tmp_path / "German").exit_code == 2


def test_missing_keys_are_listed_with_their_place_in_the_template(tmp_path):
    tiercel("new-language", tmp_path / "de")
    lines = (offers := tmp_path / "de/offers.ftl").read_text().splitlines(keepends=True)
    number = lines.index("offer_flee = Flee\n") + 1
    offers.write_text("".join(lines[: number - 1] + lines[number:]))
    (tmp_path / "de/records/classes.ftl").write_text("classes-hsu = H\n")
    checked = tiercel("check-language", tmp_path / "de")
    assert checked.exit_code == 1
    assert f"en/offers.ftl:{number}: offer_flee is missing.\n" in checked.stderr
    assert "classes.ftl: classes-hsu.description is missing.\n" in checked.stderr
    assert "classes.ftl: classes-nsu is missing.\n" in checked.stderr


PUSHED = "event_push =\n    { $how ->\n        [gezogen] { $fighter }\n       *[pushed] x\n    }"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("offer_drag = { $ziel } ziehen", 3, "offer_drag has no value $ziel. It has $target."),
        ("offer_drag = { $target ziehen", 3, 'Expected token: "}".'),
        ("offer_drag Ziehen", 3, 'Expected token: "=".'),
        ("offer_drag = { UPPER($target) }", 3, "There is no function UPPER."),
        ("offer_drag = { FORM($target) }", 3, "FORM takes 2 values, not 1."),
        ("offer_drag = { -verb } { $target }", 3, "This language has no -verb."),
        ("offer_flee = Weg", 3, "offer_flee is given twice."),
        ("items-dagger = { $name }", 3, "items-dagger has no value $name."),
        (PUSHED, 5, "$how is never gezogen. It is dragged or pushed."),
        ("offer_drag = Zur\xfcck", 3, "This is not UTF-8."),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_stops_the_start(tmp_path, text, line, cause):
    (path := tmp_path / "de.ftl").write_bytes(f"offer_flee = Fliehen\n\n{text}\n".encode("latin-1"))
    for result in (tiercel("check-language", path), tiercel("serve", languages_dir=tmp_path)):
        assert result.exit_code == 2
        assert f"{path}:{line}: {cause}" in result.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("offer_flea = Fliehen", "Nothing uses offer_flea. Did you mean offer_flee?"),
        ("offer_drag = Ziehen", "offer_drag leaves out $target."),
    ],
)
def test_a_doubtful_file_is_reported_and_used(tmp_path, text, cause):
    (path := tmp_path / "de.ftl").write_text(f"{text}\n{GERMAN}")
    checked = tiercel("check-language", path)
    assert checked.exit_code == 1
    assert f"{path}:1: {cause}" in checked.stderr
    assert first_finding(tmp_path, "de")["detail"].startswith("Es gibt")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("deutsch.ftl", "is not a language's tag"), ("en.ftl", "English is built in")],
)
def test_a_file_must_be_named_for_another_language(tmp_path, name, cause):
    (tmp_path / name).write_text(GERMAN)
    result = tiercel("serve", languages_dir=tmp_path)
    assert result.exit_code == 2
    assert cause in result.stderr
