"""The host's settings, from the environment and `.env`. `.env.example` explains each."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AliasChoices,
    BeforeValidator,
    DirectoryPath,
    Field,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

PREFIX = "GAMENIGHT_"


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _shouted(value: object) -> object:
    return value.strip().upper() if isinstance(value, str) else value


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr | None = Field(None, validation_alias=AliasChoices("DISCORD_TOKEN"))
    database: Path = Path("gamenight.db")
    packs: DirectoryPath | None = None
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(_shouted)
    ] = "INFO"
    tables_per_server: PositiveInt = 50
    tables_per_person: PositiveInt = 10
    presses_per_second: PositiveInt = 5
    search_workers: NonNegativeInt = 1
    shard_count: PositiveInt = 1
    shard_ids: Annotated[tuple[NonNegativeInt, ...], NoDecode, BeforeValidator(_split)] = ()

    @property
    def shards(self) -> list[int]:
        """The shards that this process serves."""
        return sorted(set(self.shard_ids or range(self.shard_count)))

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shards[-1] >= self.shard_count:
            raise ValueError(f"{PREFIX}SHARD_IDS must be below {PREFIX}SHARD_COUNT")
        return self
