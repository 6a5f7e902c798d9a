"""The second tier: Redis, shared by all replicas and trusted by none."""

from hashlib import blake2b

from tiercel.server.cache.redis_link import RedisLink, WaitAllowance

MOST_ENTRY_BYTES = 2_000_000
_SEAL_BYTES = 16


class RedisTier:
    """Entries are sealed with a hash of key and value, so a damaged or moved one is a miss."""

    def __init__(self, link: RedisLink, prefix: str, lifetime: int) -> None:
        self._link = link
        self._prefix = prefix
        self._lifetime = lifetime

    async def get(self, key: bytes, allowance: WaitAllowance) -> bytes | None:
        name = self._name(key)
        # A range, so that a huge value left by someone else is never fetched whole.
        entry = await self._link.attempt(
            lambda: self._link.client.getrange(name, 0, _SEAL_BYTES + MOST_ENTRY_BYTES), allowance
        )
        if not isinstance(entry, bytes):
            return None
        value = entry[_SEAL_BYTES:]
        return value if entry[:_SEAL_BYTES] == _seal(name, value) else None

    async def put(self, key: bytes, value: bytes, allowance: WaitAllowance) -> None:
        if len(value) <= MOST_ENTRY_BYTES:
            name = self._name(key)
            entry = _seal(name, value) + value
            await self._link.attempt(
                lambda: self._link.client.set(name, entry, ex=self._lifetime), allowance
            )

    def _name(self, key: bytes) -> str:
        return f"{self._prefix}:{blake2b(key, digest_size=20).hexdigest()}"


def _seal(name: str, value: bytes) -> bytes:
    return blake2b(name.encode() + value, digest_size=_SEAL_BYTES).digest()
