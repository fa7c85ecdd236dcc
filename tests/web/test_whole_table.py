"""A short evening in each game, with three phones."""

import pytest
from whole_evening import GAMES, Evening


@pytest.mark.slow
def test_an_evening_with_three_phones_and_no_book(new_table, visit, game):
    evening = Evening(GAMES[game], *new_table(game), visit)
    for part in Evening.PARTS:
        part(evening)
