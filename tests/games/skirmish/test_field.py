from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import Dice
from games.skirmish.field import HEXES, Field, images, lay_out
from games.skirmish.hexes import STEPS, distance, hex_at, length, mirrored, rotated

repeatable = settings(derandomize=True, deadline=None, database=None)
hexes = st.sampled_from(HEXES)


@repeatable
@given(st.sets(hexes, max_size=20), hexes)
def test_line_of_sight_is_mutual(obstacles, start):
    field = Field(2, tuple(obstacles))
    assert all(field.in_sight(start, end) == field.in_sight(end, start) for end in HEXES)


@repeatable
@given(st.sets(hexes, max_size=20), hexes)
def test_line_of_sight_favours_no_direction(obstacles, start):
    for change in (mirrored, lambda spot: rotated(spot, 1)):
        field, image = Field(2, tuple(obstacles)), Field(2, tuple(map(change, obstacles)))
        for end in HEXES:
            assert field.in_sight(start, end) == image.in_sight(change(start), change(end))


def test_an_obstacle_on_the_line_blocks_sight():
    assert not Field(2, (hex_at(1, 0),)).in_sight(0, hex_at(3, 0))
    assert Field(2, (hex_at(1, 1),)).in_sight(0, hex_at(3, 0))


def test_sight_grazes_one_obstacle_but_does_not_pass_between_two():
    east, south_east = hex_at(1, 0), hex_at(0, 1)
    assert Field(2, (east,)).in_sight(0, hex_at(1, 1))
    assert Field(2, (south_east,)).in_sight(0, hex_at(1, 1))
    assert not Field(2, (east, south_east)).in_sight(0, hex_at(1, 1))


@settings(repeatable, max_examples=200)
@given(st.integers(2, 4), st.sampled_from(range(0, 19, 3)), st.integers(0, 2**64 - 1))
def test_every_field_is_symmetric_and_connected(seats, count, seed):
    field = lay_out(seats, count, Dice(seed))
    assert len(set(field.obstacles)) == count

    def outlook_from(seat):
        homes = field.home(seat)
        return sorted(sorted(distance(home, spot) for home in homes) for spot in field.obstacles)

    for seat in range(seats):
        assert {images(spot, seats)[seat] for spot in field.obstacles} == set(field.obstacles)
        assert outlook_from(seat) == outlook_from(0)
        assert set(field.home(seat)) <= field.ground
    reached = set(field.home(0))
    while fringe := {spot + step for spot in reached for step in STEPS} & field.ground - reached:
        reached |= fringe
    assert reached == field.ground


def test_each_seat_has_three_hexes_of_the_edge_to_itself():
    for seats in (2, 3, 4):
        homes = [spot for seat in range(seats) for spot in Field(seats).home(seat)]
        assert len(set(homes)) == 3 * seats
        assert {length(spot) for spot in homes} == {4}
