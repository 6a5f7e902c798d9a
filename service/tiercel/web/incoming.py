"""Reading a request's body and query string, within limits."""

from typing import Any
from urllib.parse import parse_qsl

from starlette.types import Receive, Scope

from tiercel.cache.redis_link import Patience
from tiercel.core.documents import parse_json, parse_yaml
from tiercel.core.refusal import Refusal, pointer_to, quoted, refuse
from tiercel.web.statuses import HttpRefusal

MOST_BODY_BYTES = 1024 * 1024
MOST_VALUES = 100_000
MOST_URL_BYTES = 16 * 1024


class Incoming:
    """One HTTP request."""

    __slots__ = ("_patience", "headers", "receive", "scope")

    def __init__(self, scope: Scope, headers: dict[bytes, bytes], receive: Receive) -> None:
        self.scope = scope
        self.headers = headers
        self.receive = receive
        self._patience: Patience | None = None

    @property
    def patience(self) -> Patience:
        self._patience = self._patience or Patience()
        return self._patience

    @property
    def media_type(self) -> bytes:
        return self.headers.get(b"content-type", b"").partition(b";")[0].strip().lower()

    async def body(self) -> bytes:
        if self.headers.get(b"content-encoding", b"identity").lower() != b"identity":
            detail = "Send the body without a Content-Encoding."
            raise HttpRefusal("unsupported_media_type", detail, 415)
        if int(self.headers.get(b"content-length", 0)) > MOST_BODY_BYTES:
            raise _too_large()
        message = await self.receive()
        body: bytes = message.get("body", b"")
        if message.get("more_body"):
            gathered = bytearray(body)
            while message.get("more_body") and len(gathered) <= MOST_BODY_BYTES:
                message = await self.receive()
                gathered += message.get("body", b"")
            body = bytes(gathered)
        if len(body) > MOST_BODY_BYTES:
            raise _too_large()
        if message["type"] == "http.disconnect":
            raise refuse("", "unreadable", "The body was cut short.", grounds="unreadable")
        return body

    async def document(self) -> Any:
        """The body as JSON, whatever its label, unless it is labelled as YAML."""
        if self.scope["query_string"] and (names := list(self.parameters())):
            detail = f"There is no query parameter {quoted(names[0])}. Put the input in the body."
            raise refuse(pointer_to(names[0]), "unknown_field", detail)
        body = await self.body()
        if not self.media_type.endswith(b"yaml"):
            return parse_json_body(body)
        check_values(document := parse_yaml(body))
        return document

    def parameters(self) -> dict[str, str]:
        try:
            query = self.scope["query_string"].decode()
            pairs = parse_qsl(query, keep_blank_values=True, errors="strict")
        except UnicodeDecodeError:
            raise refuse(
                "", "unreadable", "The query is not valid UTF-8.", grounds="unreadable"
            ) from None
        parameters: dict[str, str] = {}
        for name, value in pairs:
            if name in parameters:
                detail = f"The parameter {quoted(name)} is given twice. Keep one."
                raise refuse(pointer_to(name), "duplicate_key", detail)
            parameters[name] = value
        return parameters


def parse_json_body(body: bytes) -> Any:
    document = parse_json(body)
    if len(body) > MOST_VALUES:
        check_values(document)
    return document


def check_values(document: Any) -> None:
    """Checking a value costs far more than parsing it, and aliases and variables multiply them."""
    values, characters = [document], 0
    for value in values:
        if isinstance(value, str):
            characters += len(value)
        elif isinstance(value, list | dict):
            values += value.values() if isinstance(value, dict) else value
        if len(values) > MOST_VALUES or characters > MOST_BODY_BYTES:
            detail = (
                f"An input may hold {MOST_VALUES:,} values and {MOST_BODY_BYTES:,} characters,"
                " counting an alias or a variable each time that it is used."
            )
            raise refuse("", "too_large", detail, grounds="too_large")


def _too_large() -> Refusal:
    return refuse(
        "", "too_large", f"A body may have {MOST_BODY_BYTES:,} bytes.", grounds="too_large"
    )
