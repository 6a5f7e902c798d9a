import shutil
from pathlib import Path

import tiercel
from tiercel.rulebook.library import Library
from tiercel.server.cache.fingerprint import fingerprint


def test_replicas_with_different_rules_share_nothing():
    def of(fortune):
        return fingerprint(Library({"a.yaml": b"{id: a, settings: {baseFortune: %d}}" % fortune}))

    assert of(1) == of(1) != of(2)


def test_it_covers_code_and_every_folder_of_data_but_not_bytecode(tmp_path):
    library, copy = Library(), tmp_path / "tiercel"
    shutil.copytree(Path(tiercel.__file__).parent, copy, ignore=lambda *_: ["__pycache__"])
    seen = {fingerprint(library, copy)}
    assert seen == {fingerprint(library)}
    data = {path.parent: path for path in copy.rglob("*") if path.suffix in (".yaml", ".json")}
    assert copy / "builder/generation/data" in data
    for path in (copy / "__init__.py", *data.values()):
        path.write_bytes(path.read_bytes() + b"\n")
        seen.add(fingerprint(library, copy))
    assert len(seen) == len(data) + 2
