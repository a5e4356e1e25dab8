import random
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.pictures import draw_rating_chart
from bot.chat.pictures.canvas import MOST_BYTES
from bot.chat.pictures.chart import draw_chances, grid_levels
from bot.games import Chance
from bot.wording.review import GraphWords


def chart(ratings):
    return draw_rating_chart(ratings, "Рейтинг: " + "Ш🔥" * 32, "3 мая", "25 декабря")


def line_top(data, left, right):
    """The height of the golden line's highest point between two columns, below the title."""
    strip = Image.open(BytesIO(data)).crop((left, 90, right, 390))
    return strip.getchannel("R").point(lambda red: 255 * (red > 190)).getbbox()[1]


@pytest.mark.parametrize("points", [1, 2, 24, 300, 5000])
def test_any_number_of_points_gives_a_small_picture_with_a_line(points):
    rng = random.Random(points)
    data = chart([rng.randint(-50, 2500) for _ in range(points)])
    assert len(data) <= MOST_BYTES
    assert line_top(data, 100, 680) < 300


def test_a_rising_rating_goes_up_and_a_falling_one_down():
    rising, falling = chart([1000, 1050, 1100]), chart([1100, 1050, 1000])
    assert line_top(rising, 640, 650) < line_top(rising, 110, 120)
    assert line_top(falling, 640, 650) > line_top(falling, 110, 120)


def test_one_peak_among_thousands_of_games_is_kept():
    data = chart([1000] * 2501 + [1400] + [1000] * 2500)
    assert line_top(data, 370, 410) < line_top(data, 200, 210) - 100


@pytest.mark.parametrize(("lowest", "highest"), [(1000, 1000), (1003, 1004), (971, 1025), (-40, 30), (0, 99_999)])
def test_a_few_round_levels_surround_the_ratings(lowest, highest):
    levels = grid_levels(lowest, highest)
    assert levels[0] < lowest <= highest < levels[-1]
    assert 2 <= len(levels) <= 6
    assert all(level % 10 == 0 for level in levels)


def test_a_chart_of_nothing_is_refused():
    with pytest.raises(ValueError, match="at least one rating"):
        chart([])


def test_a_long_word_under_the_chances_is_drawn_to_its_last_letter():
    chances = [Chance(0, 0, 0, 50), Chance(1, 1, 0, 20)]
    one, other = (draw_chances(chances, GraphWords("Title", "About", axis, ())) for axis in ("айналым", "айналыс"))
    assert one != other
