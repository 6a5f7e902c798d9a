"""Load from wrk, on loopback."""

import itertools
import json
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

SCRIPT = Path(__file__).with_name("requests.lua")
_first_numbers = itertools.count(0, 1_000_000)


class Load(NamedTuple):
    requests: int
    per_second: float
    p99_ms: float


def run(server, requests, seconds, connections=32):
    """`requests` are (path, body or None). Any failure spoils the figures, and so raises."""
    with tempfile.NamedTemporaryFile("w") as file:
        for path, body in requests:
            print(
                path, json.dumps(body, separators=(",", ":")) if body else "", sep="\t", file=file
            )
        file.flush()
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s", "-s", SCRIPT]
        command = ["wrk", *options, server.url, "--", file.name, str(next(_first_numbers))]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    done, microseconds, p99, failed = map(float, output.splitlines()[-1].split())
    if failed:
        raise RuntimeError(f"{failed:.0f} of {done:.0f} requests failed.")
    return Load(int(done), done / microseconds * 1e6, p99 / 1000)
