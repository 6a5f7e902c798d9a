"""API keys and the rate limit, both optional."""

from hashlib import blake2b

from tiercel.cache.redis_link import RedisLink
from tiercel.web.incoming import Incoming
from tiercel.web.problems import problem
from tiercel.web.replies import Reply
from tiercel.web.statuses import HttpRefusal


def _hashed(key: bytes) -> str:
    return blake2b(key, digest_size=16).hexdigest()


class Gate:
    """Keys are held and compared as hashes, so neither timing nor Redis can give one away."""

    def __init__(self, keys: list[str], rate_limit: str | None, link: RedisLink | None) -> None:
        self._keys = {_hashed(key.encode()) for key in keys}
        self._limiter = None
        if rate_limit:
            # Imported here, since a service without a limit would pay for it at every start.
            from tiercel.web.rate_limit import Limiter

            self._limiter = Limiter(rate_limit, link)

    async def turn_away(self, incoming: Incoming) -> Reply | None:
        """The 401 or 429 that a request gets, if any. Wrong keys count against their address."""
        key = self._known_key(incoming.headers)
        if self._limiter:
            caller = key or (incoming.scope.get("client") or ("unknown",))[0]
            if seconds := await self._limiter.wait_for(caller, incoming.patience):
                detail = f"Too many requests. Try again in {seconds} s."
                refusal = HttpRefusal("rate_limited", detail, 429)
                return problem(refusal, [(b"retry-after", b"%d" % seconds)])
        if self._keys and not key:
            detail = "Send a valid API key, as `Authorization: Bearer KEY` or `X-API-Key: KEY`."
            refusal = HttpRefusal("unauthorized", detail, 401)
            return problem(refusal, [(b"www-authenticate", b"Bearer")])
        return None

    def _known_key(self, headers: dict[bytes, bytes]) -> str | None:
        scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
        for key in (headers.get(b"x-api-key"), scheme.lower() == b"bearer" and token.strip()):
            if key and (hashed := _hashed(key)) in self._keys:
                return hashed
        return None
