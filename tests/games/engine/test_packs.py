import pytest
from pydantic import Field

from games.engine import Keyword, Pack, PackError, PackModel, load_pack


class Suit(Keyword):
    DEEP_SEA = "deep sea"


class Card(PackModel):
    name: str
    suit: Suit
    power: int = Field(ge=1)


class Fish(Pack):
    cards: tuple[Card, ...]


GOOD = 'game = "fish"\nname = "Reef"\n[[cards]]\nname = "Eel"\nsuit = "deep sea"\npower = 2\n'


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "reef.toml").write_bytes(text.encode(encoding))
        return load_pack(tmp_path / "reef.toml", {"fish": Fish})

    return load


def test_case_spaces_line_ends_and_a_byte_order_mark_do_not_matter(load):
    typed = GOOD.replace("deep sea", " Deep-SEA ").replace("fish", "Fish ").replace("Eel", " Eel")
    assert load(typed.replace("\n", "\r\n"), "utf-8-sig") == load(GOOD)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("power = 2", "power = 0", 'reef.toml: cards "Eel": power: Input should be greater'),
        ("power = 2", "power = 2\npowr = 3", 'reef.toml: cards "Eel": powr: Extra inputs'),
        ("deep sea", "land", "reef.toml: cards \"Eel\": suit: Input should be 'deep sea'"),
        ('name = "Eel"\n', "", "reef.toml: cards 1: name: Field required"),
        ("fish", "chess", "reef.toml: game: should be one of fish"),
        ("power = 2", "power = two", "line 6"),
        ("power = 2", "#" * 2**20, "1 MiB at most"),
    ],
    ids=range(7),
)
def test_a_fault_is_reported_with_its_file_card_and_field(load, old, new, fault):
    with pytest.raises(PackError) as raised:
        load(GOOD.replace(old, new))
    assert fault in str(raised.value)


def test_another_encoding_is_refused_with_the_remedy(load):
    with pytest.raises(PackError, match="save the file as UTF-8"):
        load(GOOD, "utf-16")
