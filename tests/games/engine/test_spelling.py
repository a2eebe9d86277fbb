import pytest

from games.engine.spelling import Index

NAMES = Index(["Anti-Fun", "Draw +2", "Draw 2", "Hex 1", "Hex 12", "Zoë"], lambda name: [name])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("antifun", ["Anti-Fun"]),
        (" FUN, anti!\r\n", ["Anti-Fun"]),
        ("draw+ 2", ["Draw +2"]),
        ("draw2", ["Draw 2"]),
        ("zoe", ["Zoë"]),
        ("hex 1 2", []),
        ("", []),
    ],
)
def test_a_whole_name_is_found_however_it_is_typed(typed, meant):
    assert NAMES.exactly(typed) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("dr", ["Draw +2", "Draw 2"]), ("h 1", ["Hex 1"]), ("a a", []), ("nti", [])],
)
def test_words_may_be_cut_short_but_numbers_may_not(typed, meant):
    assert NAMES.loosely(typed) == meant
