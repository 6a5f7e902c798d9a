"""Copy the pages' third-party files out of their npm packages, each with its licence.

Run it with `python3 scripts/vendor_assets.py` after changing a version below. It needs npm. The
copies are committed, so that an installed service needs neither Node nor a network.
"""

import gzip
import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

VENDOR = Path(__file__).parents[1] / "service/tiercel/server/pages/assets/vendor"
LEAST_COMPRESSED = 100_000


class Package(NamedTuple):
    folder: str
    spec: str
    sha256: str
    files: list[str]


PACKAGES = [
    Package(
        "fraunces",
        "@fontsource-variable/fraunces@5.3.2",
        "45e482371436403de974752ad6e837acfcca9165c8ca4bf66d5026f4ca0c8c47",
        ["files/fraunces-latin-wght-normal.woff2"],
    ),
    # The last line of releases that runs from one script, with no bundler or web workers.
    Package(
        "graphiql",
        "graphiql@3.8.3",
        "1cadb1c2ca0dc51ea71fb4bb2680e6185e83fe400c9a62ca5fb9dfb922472bbd",
        ["graphiql.min.js", "graphiql.min.css"],
    ),
    Package(
        "htm",
        "htm@3.1.1",
        "2425b9bee11409177bcabc7f32e319926fc6690c1701c0b257c88bdff2d5ba90",
        ["dist/htm.module.js"],
    ),
    Package(
        "preact",
        "preact@10.29.8",
        "b18cb0a457f3d43c7bb30391a74ade7d13e03bc6e77915e061c70c0fe1123299",
        ["dist/preact.module.js"],
    ),
    Package(
        "react",
        "react@18.3.1",
        "8d9bed01a672e7eaf387942d781ad47c6a43089a30a0306060f9fd5ac7870347",
        ["umd/react.production.min.js"],
    ),
    Package(
        "react-dom",
        "react-dom@18.3.1",
        "031d4427a99f2f3f6cac18bbbf308594a67e4f47d10f4896fdec446505b040e0",
        ["umd/react-dom.production.min.js"],
    ),
    Package(
        "swagger-ui",
        "swagger-ui-dist@5.36.0",
        "685a2b38b5d6eab2dbc096a8596db11cc7409cdb671d2e3bec8f9b017d0d566b",
        ["swagger-ui-bundle.js", "swagger-ui-bundle.js.LICENSE.txt", "swagger-ui.css", "NOTICE"],
    ),
]


def download(package: Package, scratch: Path) -> Path:
    command = ["npm", "pack", "--silent", "--ignore-scripts", package.spec]
    archive = scratch / subprocess.check_output(command, cwd=scratch, text=True).strip()
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    if digest != package.sha256:
        sys.exit(f"{package.spec} has the SHA-256 {digest}, not the pinned {package.sha256}.")
    return archive


def unpack(package: Package, archive: Path, folder: Path) -> None:
    folder.mkdir(parents=True)
    with tarfile.open(archive) as members:
        for name in ["LICENSE", *package.files]:
            content = members.extractfile(f"package/{name}").read()
            target = Path(name).name
            if len(content) >= LEAST_COMPRESSED:
                content, target = gzip.compress(content, mtime=0), f"{target}.gz"
            (folder / target).write_bytes(content)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        archives = {package.spec: download(package, Path(scratch)) for package in PACKAGES}
        shutil.rmtree(VENDOR, ignore_errors=True)
        for package in PACKAGES:
            unpack(package, archives[package.spec], VENDOR / package.folder)


if __name__ == "__main__":
    main()
