"""What a shared entry depends on besides its request."""

from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path

from tiercel.core.output import to_json
from tiercel.rulebook.library import Library

_PACKAGE = Path(__file__).parents[2]
# These decide the bytes of an answer as much as our own code does.
_LIBRARIES = ("pydantic-core", "numpy", "rapidfuzz", "graphql-core", "strawberry-graphql")
_WORDING_LIBRARIES = ("fluent.runtime", "babel")


def fingerprint(library: Library, package: Path = _PACKAGE) -> str:
    """A hash of the package's files, rulesets and languages. Replicas that differ share nothing."""
    digest = blake2b(digest_size=10)
    for path in sorted(package.rglob("*")):
        if path.is_file() and path.parent.name != "__pycache__":
            digest.update(path.relative_to(package).as_posix().encode() + path.read_bytes())
    digest.update(" ".join(map(version, _LIBRARIES + _WORDING_LIBRARIES)).encode())
    digest.update(b"".join(map(to_json, library.rulesets)))
    digest.update(repr(library.translated_sources).encode())
    return digest.hexdigest()
