"""Requests with the answers that a release gave, and what counts as the same answer.

An exchange is {name, method, target, headers, body?, answer: {status, headers, json? | text?}}.
A body is text whose characters are its bytes, so that a broken encoding can be stored too.
"""

import gzip
import json
import re
from http.client import HTTPConnection
from urllib.parse import urlsplit

_EXACT_HEADERS = (
    *("content-type", "content-encoding", "content-security-policy", "x-content-type-options"),
    *("allow", "cache-control", "retry-after", "www-authenticate"),
)
_LIST_HEADERS = ("vary",)
_PRESENT_HEADERS = ("etag", "cache-status", "x-request-id")
# Only a browser reads these, and it always sends an Origin.
_CORS = "access-control-"
_OPAQUE = re.compile(r"(?<=tiercel-encounter\.)\d+\.[\w.=-]+|(?<=have the digest )\w+")


def send(url, exchange):
    """The answer that the service at `url` gives to an exchange's request."""
    connection = HTTPConnection(urlsplit(url).netloc, timeout=120)
    try:
        body = exchange["body"].encode("latin-1") if "body" in exchange else None
        connection.request(exchange["method"], exchange["target"], body, exchange["headers"])
        response = connection.getresponse()
        content = response.read()
    finally:
        connection.close()
    names = {name.lower() for name in response.headers}
    headers = {
        name: "" if name in _PRESENT_HEADERS else ", ".join(response.headers.get_all(name))
        for name in sorted(names)
        if name in (*_EXACT_HEADERS, *_LIST_HEADERS, *_PRESENT_HEADERS)
        or (name.startswith(_CORS) and "Origin" in exchange["headers"])
    }
    answer = {"status": response.status, "headers": headers}
    if content and headers.get("content-encoding") == "gzip":
        content = gzip.decompress(content)
    if content and "json" in headers.get("content-type", ""):
        answer["json"] = json.loads(content)
    return answer


def differences(released, now, may_change=(), may_grow=()):
    """Where an answer is no longer the released one. It may gain fields and headers.

    Fields named in `may_change` are not compared, and lists in `may_grow` may gain entries.
    """

    def compare(old, new, place):
        name = place.rpartition("/")[2]
        if type(old) is type(new) is dict:
            for key in old:
                if key not in new:
                    yield f"{place}/{key} is gone"
                elif key != "digest" and key not in may_change:
                    yield from compare(old[key], new[key], f"{place}/{key}")
        elif place.startswith("/headers/") and name in _LIST_HEADERS:
            if not set(old.lower().split(", ")) <= set(new.lower().split(", ")):
                yield f"{place} was {old!r}, and is {new!r}"
        elif type(old) is type(new) is list and name in may_grow:
            lost = (each for each in old if all(any(compare(each, e, place)) for e in new))
            yield from (f"{place} lost {each!r}" for each in lost)
        elif type(old) is type(new) is list and len(old) == len(new):
            for index, pair in enumerate(zip(old, new, strict=True)):
                yield from compare(*pair, f"{place}/{index}")
        elif _comparable(old) != _comparable(new):
            yield f"{place} was {old!r:.200}, and is {new!r:.200}"

    return list(compare(released, now, ""))


def _comparable(value):
    """An encounter string holds a digest, and so does the sentence about a wrong one."""
    return _OPAQUE.sub("", value) if isinstance(value, str) else (value, type(value) is bool)
