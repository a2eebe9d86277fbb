"""Keeping other people's text as text."""

import re
import unicodedata
from collections.abc import Sequence

from games.engine import clipped

LONGEST_NAME = 20
TEXT_ROOM = 3900
"""What a message can hold, less a little for line ends."""

_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|^[-#]|:(?=//)|(?<=^\d)\.|(?<=^\d\d)\.", re.MULTILINE)
_UNSEEN = {"Cc", "Cf", "Cn", "Co", "Cs", "Zl", "Zp"}


def plain(text: str) -> str:
    """`text`, escaped so that Discord shows it as it is: no formatting, mention or link."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def tidy_name(name: str) -> str:
    """A name on one short line, without the characters that hide or reorder text."""
    seen = "".join(c for c in name if unicodedata.category(c) not in _UNSEEN)
    return clipped(" ".join(seen.split()), LONGEST_NAME)


def latest(lines: Sequence[str], count: int, room: int) -> list[str]:
    """The last `count` lines, or as many of them as fit in `room` characters."""
    kept = [clipped(line, room) for line in lines[-count:]]
    while sum(map(len, kept)) > room:
        del kept[0]
    return kept


def moment(seconds: float) -> str:
    """A time that each reader's Discord counts down to."""
    return f"<t:{round(seconds)}:R>"
