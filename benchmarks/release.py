"""The first release, built from git in a temporary folder, for any section to compare with."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from tests.servers import Service

COMMIT = "b3b37b1"
ROOT = Path(__file__).parents[1]


@cache
def release_folder():
    """A checkout with its own locked dependencies in `.venv`. It is built once for each run."""
    folder = Path(tempfile.mkdtemp(prefix="tiercel-release-"))
    atexit.register(shutil.rmtree, folder)
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    os.symlink(ROOT / ".tools", folder / ".tools")
    subprocess.run(["make", "-s", ".venv/.service"], cwd=folder, check=True, stdout=sys.stderr)
    return folder


class ReleasedService(Service):
    """The release's `tiercel serve`. It takes what `Service` takes."""

    def _command(self):
        return [str(release_folder() / ".venv/bin/tiercel"), *super()._command()[1:]]
