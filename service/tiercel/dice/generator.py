"""The seeded generator, version 1. Stored seeds depend on every byte of this recipe.

Draw `index` of a stream is BLAKE2b-64, personalised `tiercel-dice-1`, over the seed in UTF-8, a
zero byte, the stream's name, a zero byte, and the index and the attempt as 8 big-endian bytes
each. The digest is read as a big-endian number. A number in the incomplete last multiple of
`sides` moves on to the next attempt, so that no face is favoured.
"""

import secrets
from hashlib import blake2b
from itertools import count

_PERSON = b"tiercel-dice-1"
_SPAN = 1 << 64


def _digest(seed: str, stream: str, index: int, attempt: int, size: int) -> bytes:
    message = f"{seed}\0{stream}\0".encode() + (index << 64 | attempt).to_bytes(16)
    return blake2b(message, digest_size=size, person=_PERSON).digest()


def seeded_face(seed: str, stream: str, index: int, sides: int) -> int:
    """A face from 1 to `sides`."""
    fair_below = _SPAN - _SPAN % sides
    for attempt in count():
        number = int.from_bytes(_digest(seed, stream, index, attempt, 8))
        if number < fair_below:
            break
    return number % sides + 1


def next_seed(seed: str, index: int = 0) -> str:
    """A seed that follows from this one: the 16-byte digest of the stream `next`, in hex."""
    return _digest(seed, "next", index, 0, 16).hex()


def fresh_seed() -> str:
    return secrets.token_hex(16)
