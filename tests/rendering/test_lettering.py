import pytest

from rendering.lettering import Face, stamp, width_of, writable


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Éowyn", ("Éowyn", Face.DISPLAY)),
        ("Баба-Яга", ("Баба-Яга", Face.TEXT)),
        ("\uff2bing 侍", ("King ?", Face.TEXT)),
    ],
)
def test_a_packs_words_are_written_in_a_face_that_has_their_letters(text, written):
    assert writable(text, Face.DISPLAY) == written
    assert width_of(text, 30) == width_of(written[0], 30, written[1])
    assert stamp(text, 30, Face.DISPLAY, "l") == stamp(written[0], 30, written[1], "l")
