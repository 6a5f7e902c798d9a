"""What the tests of deploy/ and k8s/ share."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from tests.servers import RedisServer

ROOT = Path(__file__).parents[2]
PAGES = ("/", "/docs", "/graphql")

_UNITS = {"m": 2**20, "mi": 2**20, "g": 2**30, "gi": 2**30}


def tool(name):
    return str(Path(sys.executable).with_name(name))


def run(*command, **options):
    """The output of a command that must succeed."""
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def in_bytes(quantity):
    number, unit = re.fullmatch(r"(\d+)(\D+)", quantity.lower()).groups()
    return int(number) * _UNITS[unit]


def page_assets(client):
    """The paths of the scripts, styles and pictures that the pages load."""
    paths = set()
    for page in PAGES:
        response = client.get(page, headers={"accept": "text/html"})
        assert response.status_code == 200, page
        links = re.findall(r'<(?:script|link|img)\b[^>]*\b(?:src|href)="([^"]+)"', response.text)
        paths |= {urlsplit(urljoin(page, link)).path for link in links if ":" not in link}
    assert paths
    return paths


class _ConfiguredRedis(RedisServer):
    def __init__(self, command):
        super().__init__()
        self._given = command

    def _command(self):
        return [*self._given, "--bind", "127.0.0.1", "--port", str(self.port)]


def check_redis_is_a_bounded_cache(command, memory_limit):
    """Start a real Redis with a container's command, and ask it what it made of that."""
    with _ConfiguredRedis(command) as redis:
        config = redis.client.config_get("*")
    assert 0 < int(config["maxmemory"]) <= in_bytes(memory_limit) / 2
    assert config["maxmemory-policy"] == "allkeys-lru"
    assert (config["save"], config["appendonly"]) == ("", "no")
