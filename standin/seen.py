"""A message as someone reads it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

Component = dict[str, Any]


@dataclass(frozen=True)
class Seen:
    id: int
    components: list[Component]

    @cached_property
    def parts(self) -> list[Component]:
        return list(_walk(self.components))

    @property
    def text(self) -> str:
        return "\n".join(part["content"] for part in self.parts if "content" in part)

    @property
    def pictures(self) -> list[Component]:
        return [item for part in self.parts for item in part.get("items", ())]

    def controls(self, *verbs: str) -> list[Component]:
        """The buttons and menus whose custom ids start with one of these words."""
        return [part for part in self.parts if part.get("custom_id", "").split(":")[0] in verbs]

    @property
    def keys(self) -> list[str]:
        """What names each of the moves that it offers."""
        return [key for control in self.controls("pick", "picks") for key in keys_of(control)]

    @property
    def is_table(self) -> bool:
        """Whether this, if public, is a lobby or a board rather than a reminder."""
        return bool(self.pictures or self.controls("start"))

    @property
    def gist(self) -> str:
        """All its words, but not its deadlines, which a restart puts back."""
        alts = [picture["description"] for picture in self.pictures]
        return re.sub(r"<t:\d+:\w>", "", "\n".join([self.text, *alts]))


def keys_of(control: Component) -> list[str]:
    entries = [entry["value"] for entry in control.get("options", ())]
    return entries or [control["custom_id"].split(":", 2)[2]]


def _walk(components: Iterable[Component]) -> Iterator[Component]:
    for component in components:
        yield component
        yield from _walk(component.get("components", ()))
