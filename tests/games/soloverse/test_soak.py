from benchmarks.soak_soloverse import soak


def test_random_mixes_of_packs_end_with_no_card_lost_and_every_card_used():
    tally = soak(games=80, seed=0)
    assert (tally.games, tally.idle_cards()) == (80, [])
