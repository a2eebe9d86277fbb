from collections import Counter

from games.engine import Dice


def test_the_sequence_is_splitmix64s_so_that_saves_replay_on_any_python():
    dice = Dice(0)
    assert [dice.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_of_a_shuffle_is_about_as_likely():
    dice = Dice(1)
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
