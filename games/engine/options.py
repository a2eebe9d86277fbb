"""A game's options: a pydantic model whose fields say how the lobby shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError

from games.engine.questions import Refused


@dataclass(frozen=True, slots=True)
class Item:
    """One value of an option. `value` is text that pydantic reads as the field's type."""

    value: str
    label: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    """Annotates a field of an Options model with the values that the lobby offers, 25 at most."""

    title: str
    items: Sequence[Item]
    many: bool = False
    """Whether any number may be chosen, in which case the field is a tuple."""


def switch(title: str, on: str, off: str) -> Menu:
    """The menu for a bool, given what each setting means."""
    return Menu(title, (Item("True", "On", on), Item("False", "Off", off)))


class Options(BaseModel):
    """Every field has a default and a Menu. A validator may adjust or refuse a combination."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def menus(cls) -> Mapping[str, Menu]:
        return {
            name: note
            for name, field in cls.model_fields.items()
            for note in field.metadata
            if isinstance(note, Menu)
        }

    def chosen(self, name: str) -> list[Item]:
        menu, value = self.menus()[name], getattr(self, name)
        values = {str(each) for each in value} if menu.many else {str(value)}
        return [item for item in menu.items if item.value in values]

    def choosing(self, name: str, values: Sequence[str]) -> Self:
        """These options with one menu set to `values`, or Refused."""
        menu = self.menus().get(name)
        if menu is None or not set(values) <= {item.value for item in menu.items}:
            raise Refused("That isn't one of this game's options.")
        try:
            return self.model_validate({**dict(self), name: values if menu.many else values[0]})
        except ValidationError as error:
            raise Refused(error.errors()[0]["msg"].removeprefix("Value error, ")) from error
