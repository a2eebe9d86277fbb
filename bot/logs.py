"""Logging that is safe to paste into a bug report."""

import logging
import re

import aiohttp
import discord

# A failed request's error quotes its address, and an interaction's token is part of that.
_ADDRESS_WITH_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
_HIDDEN = "[token]"
_MALFORMED = 50035


class TokenHider(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _ADDRESS_WITH_TOKEN.sub(rf"\1{_HIDDEN}", super().format(record))
        return line.replace(self._token, _HIDDEN) if self._token else line


def _is_worth_reporting(record: logging.LogRecord) -> bool:
    """Suggestions that don't reach Discord are no fault: the next keystroke asks for more."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, discord.HTTPException):
        return error.code == _MALFORMED
    return not isinstance(error, aiohttp.ClientError | OSError)


def start_logging(level: str, token: str | None = None) -> None:
    # The bot has no voice features, so their missing libraries aren't worth a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    handler = logging.StreamHandler()
    handler.setFormatter(TokenHider(token))
    logging.basicConfig(level=level, handlers=[handler])
    logging.getLogger("discord.app_commands.tree").addFilter(_is_worth_reporting)
    # Below this level the libraries log whole requests, with their private hands.
    for library in ("discord", "aiosqlite", "PIL"):
        logging.getLogger(library).setLevel(logging.WARNING)
