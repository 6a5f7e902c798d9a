"""What an operator sets, in environment variables."""

from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_PREFIX = "TIERCEL_"


class BadSettings(Exception):
    """Settings that cannot be used. The message never repeats a value, which may be a secret."""


def _split(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if value.lstrip().startswith("["):
        raise ValueError("Separate the entries with commas, without brackets or quotes")
    entries = [entry for entry in map(str.strip, value.replace("\n", ",").split(",")) if entry]
    if not entries:
        raise ValueError("It is set, but holds no entry")
    return entries


_Commas = BeforeValidator(_split)


class OperatorSettings(BaseSettings):
    """Each is described in docs/operation.md. An empty variable counts as unset."""

    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True)

    redis_url: SecretStr | None = None
    rulesets_dir: Path | None = None
    cors_origins: Annotated[list[str], NoDecode, _Commas] = ["*"]
    api_keys: Annotated[list[SecretStr], NoDecode, _Commas] = []
    rate_limit: str | None = None
    trusted_proxies: Annotated[list[str], NoDecode, _Commas] = []
    pool_size: Annotated[int, Field(ge=1, le=64)] = 2
    pool_queue: Annotated[int, Field(ge=0, le=10_000)] = 16
    table_cache_mb: Annotated[int, Field(ge=0, le=100_000)] = 16
    result_cache_mb: Annotated[int, Field(ge=0, le=100_000)] = 8
    drain_seconds: Annotated[int, Field(ge=0, le=600)] = 0
    access_log: bool = True

    @field_validator("redis_url")
    @classmethod
    def _check_redis_url(cls, url: SecretStr | None) -> SecretStr | None:
        if url is not None:
            from redis.asyncio.connection import parse_url

            try:
                parse_url(url.get_secret_value())
            except ValueError:
                raise ValueError("Expected a URL such as redis://host:6379/0") from None
        return url

    @field_validator("cors_origins")
    @classmethod
    def _check_origins(cls, origins: list[str]) -> list[str]:
        origins = [origin.lower().removesuffix("/") for origin in origins]
        for origin in origins:
            parts = urlsplit(origin)
            if origin != "*" and (origin != f"{parts.scheme}://{parts.netloc}" or "*" in origin):
                raise ValueError("Expected * or origins such as https://app.example.org")
        return origins

    @field_validator("rate_limit")
    @classmethod
    def _check_rate_limit(cls, text: str | None) -> str | None:
        if text is not None:
            from limits import parse_many

            try:
                usable = all(limit.amount and limit.multiples for limit in parse_many(text))
            except ValueError:
                usable = False
            if not usable:
                raise ValueError("Expected a rate such as 100/minute or 20/second;5000/hour")
        return text


def read_settings() -> OperatorSettings:
    try:
        return OperatorSettings()
    except ValidationError as error:
        lines = [
            f"{_PREFIX}{str(each['loc'][0]).upper()}: {each['msg'].removeprefix('Value error, ')}."
            for each in error.errors()
        ]
        raise BadSettings("\n".join(lines)) from None
