"""A player's rating over time, and their chances through one game."""

from collections.abc import Sequence
from itertools import count

from PIL import Image, ImageChops, ImageDraw

from bot.chat.pictures.canvas import GOLD, INK, MUTED, NIGHT, WHITE, WIDTH, Pen, Point, encode, panel, put
from bot.chat.pictures.text import drawable, label
from bot.games import Chance
from bot.wording.review import GraphWords

_HEIGHT = 440
# The word under the numbers has a line of its own: beside them, several languages have no room for it.
_AXIS_LINE = 28
_LEFT, _TOP, _RIGHT, _BOTTOM = 92, 104, 684, 376
_GRID, _AREA, _MISTAKE = "#2b3948", "#27905c", "#ff5252"
_MOST_DOTS = 24
_MOST_POINTS = 300


def draw_rating_chart(ratings: Sequence[int], title: str, first_label: str, last_label: str) -> bytes:
    """`ratings`, oldest first, as a line. The two labels stand under its ends."""
    if not ratings:
        raise ValueError("a chart needs at least one rating")
    picture = Image.new("RGB", (WIDTH, _HEIGHT), NIGHT)
    levels = grid_levels(min(ratings), max(ratings))

    def height(rating: int) -> float:
        return _BOTTOM - (rating - levels[0]) / (levels[-1] - levels[0]) * (_BOTTOM - _TOP)

    for level in levels:
        _draw_level(picture, round(height(level)), str(level))
    shown = _thinned(ratings) if len(ratings) > 1 else [ratings[0]] * 2
    points = [(_LEFT + (_RIGHT - _LEFT) * step / (len(shown) - 1), height(rating)) for step, rating in enumerate(shown)]
    _fill_below(picture, points)
    _draw_line(picture, points, dotted=1 < len(ratings) <= _MOST_DOTS)
    put(picture, label(drawable(title), 36, WHITE, 520, 28), 24, 48, align=0)
    put(picture, panel(132, 60, 18, GOLD), WIDTH - 90, 48)
    put(picture, label(str(ratings[-1]), 42, INK, 120, 26), WIDTH - 90, 48)
    put(picture, label(drawable(first_label), 26, MUTED, 280), _LEFT, _BOTTOM + 34, align=0)
    put(picture, label(drawable(last_label), 26, MUTED, 280), _RIGHT + 8, _BOTTOM + 34, align=1)
    return encode(picture, quality=90)


def draw_chances(chances: Sequence[Chance], words: GraphWords) -> bytes:
    """Two or more `chances` as a line, with a red dot on each mistake."""
    picture = Image.new("RGB", (WIDTH, _HEIGHT + _AXIS_LINE), NIGHT)

    def height(percent: int) -> int:
        return round(_BOTTOM - percent / 100 * (_BOTTOM - _TOP - 16))

    for level in (0, 50, 100):
        _draw_level(picture, height(level), f"{level}%")
    step = (_RIGHT - _LEFT) / (len(chances) - 1)
    points: list[Point] = [(_LEFT + step * index, height(chance.percent)) for index, chance in enumerate(chances)]
    _fill_below(picture, points)
    _draw_line(picture, points, dotted=False)
    dot = Pen(28, 28)
    dot.disc((14, 14), 13, _MISTAKE, NIGHT, 3)
    for chance, point in zip(chances, points, strict=True):
        if chance.is_mistake:
            put(picture, dot.sprite(), *point)
    put(picture, label(drawable(words.title), 36, WHITE, WIDTH - 48, 28), 24, 36, align=0)
    put(picture, label(drawable(words.about), 26, MUTED, WIDTH - 48, 24), 24, 78, align=0)
    put(picture, label(drawable(words.axis), 26, MUTED), (_LEFT + _RIGHT) / 2, _BOTTOM + 36 + _AXIS_LINE)
    for index, text in words.ticks:
        put(picture, label(text, 26, MUTED), points[index][0] + 2, _BOTTOM + 36)
    return encode(picture, quality=90)


def grid_levels(lowest: int, highest: int) -> range:
    """Up to six round numbers that lie around both ratings."""
    steps = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    grids = (range((lowest - 1) // step * step, (highest // step + 2) * step, step) for step in steps)
    return next(grid for grid in grids if len(grid) <= 6)


def _thinned(ratings: Sequence[int]) -> list[int]:
    """No more points than the width can show, keeping both ends and every stretch's peak and trough."""
    if len(ratings) <= _MOST_POINTS:
        return list(ratings)
    stretches = _MOST_POINTS // 2
    kept = [ratings[0]]
    for number in range(stretches):
        stretch = list(ratings[number * len(ratings) // stretches : (number + 1) * len(ratings) // stretches])
        kept += sorted((min(stretch), max(stretch)), key=stretch.index)
    return [*kept, ratings[-1]]


def _draw_level(picture: Image.Image, y: int, text: str) -> None:
    picture.paste(_GRID, (_LEFT, y - 1, _RIGHT, y + 1))
    put(picture, label(text, 26, MUTED, _LEFT - 16), _LEFT - 14, y, align=1)


def _fill_below(picture: Image.Image, points: list[Point]) -> None:
    area = Image.new("L", picture.size)
    ImageDraw.Draw(area).polygon([*points, (_RIGHT, _BOTTOM), (_LEFT, _BOTTOM)], 255)
    fade = Image.linear_gradient("L").rotate(180).resize(picture.size, Image.Resampling.NEAREST)
    picture.paste(_AREA, mask=ImageChops.multiply(area, fade))


def _draw_line(picture: Image.Image, points: list[Point], dotted: bool) -> None:
    mask = Image.new("L", (picture.width * 2, picture.height * 2))
    draw, doubled = ImageDraw.Draw(mask), [(2 * x, 2 * y) for x, y in points]
    thickness = 9 if len(points) < 100 else 6
    draw.line(doubled, 255, thickness)
    for point in doubled:
        draw.circle(point, 11 if dotted else thickness / 2 - 0.5, 255)
    draw.circle(doubled[-1], 20, 255)
    picture.paste(GOLD, mask=mask.reduce(2))
