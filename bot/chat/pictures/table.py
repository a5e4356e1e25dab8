"""The card table: the felt, the stock and the bout, with the seats around them."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageOps

from bot.chat.pictures.canvas import GOLD, LOWEST_QUALITY, NIGHT, PAPER, WHITE, WIDTH, Pen, encode, put
from bot.chat.pictures.cards import back_sprite, card_sprite
from bot.chat.pictures.figures import draw_suit
from bot.chat.pictures.finale import draw_finale
from bot.chat.pictures.hand import draw_hand, hand_height
from bot.chat.pictures.seats import count_badge, draw_seats
from bot.chat.pictures.text import drawable, label
from bot.chat.pictures.words import TableWords
from bot.engine import Suit, View

_HEIGHT = 720
_STOCK_X, _BOUT_X, _MIDDLE_Y = 100, 438, 360
_PAIR_WIDTH, _PAIR_HEIGHT = 172, 208
_FELT_TEXT = "#d5efdd"


def draw_table(view: View, words: TableWords) -> bytes:
    """The table as `view` sees it, with the viewer's hand below if there is one."""
    if len(words.names) != view.players or len(words.roles) not in (0, view.players):
        raise ValueError(f"a table of {view.players} needs a name and a role for each seat")
    picture = Image.new("RGB", (WIDTH, _HEIGHT + hand_height(view)), NIGHT)
    picture.paste(_felt())
    if view.result:
        draw_finale(picture, view.result, words)
    else:
        _draw_stock(picture, view, words)
        _draw_bout(picture, view, words.letters)
    draw_seats(picture, view, words)
    draw_hand(picture, view, words.letters, _HEIGHT)
    return encode(picture, _quality(view))


def _quality(view: View) -> int:
    """A JPEG quality that nearly always fits the size limit at once: encoding is the slowest step."""
    things = view.players + len(view.bout.cards) + len(view.hand) + 2 * bool(view.rules.teams)
    return max(LOWEST_QUALITY, 88 - 2 * things)


def _draw_stock(picture: Image.Image, view: View, words: TableWords) -> None:
    x, y = _STOCK_X, _MIDDLE_Y - (44 if view.bout.shown else 0)
    if view.stock:
        put(picture, card_sprite(view.turned, words.letters, 0, 0.9), x, y - 56)
        for layer in range(min(4, (view.stock + 4) // 6)):
            put(picture, back_sprite(90, 0.8), x, y + 30 - 3 * layer)
        put(picture, count_badge(view.stock, 30), x, y + 25)
        put(picture, label(drawable(words.stock), 26, _FELT_TEXT, 150, 24), x, y + 100)
    else:
        put(picture, _trump_token(view.trump), x, y)
        put(picture, label(drawable(f"{words.stock}: 0"), 26, _FELT_TEXT, 150, 24), x, y + 74)
    if view.trump is None:
        put(picture, label(drawable(words.no_trumps), 26, GOLD, 150, 24), x, y + (132 if view.stock else 106))
    for card in view.bout.shown:
        put(picture, card_sprite(card, words.letters, -8, 0.7), x + 4, y + 184)
        put(picture, label("👀", 40, WHITE), x + 40, y + 144)


def _draw_bout(picture: Image.Image, view: View, letters: Sequence[str]) -> None:
    table = view.bout.table
    if not table:
        put(picture, _empty_place(), _BOUT_X - 24, _MIDDLE_Y)
    rows = [table[:3], table[3:]] if len(table) > 3 else [table]
    for number, row in enumerate(rows):
        y = _MIDDLE_Y + (number - (len(rows) - 1) / 2) * _PAIR_HEIGHT
        for place, (attack, defence) in enumerate(row):
            x = _BOUT_X + (place - (len(rows[0]) - 1) / 2) * _PAIR_WIDTH
            if defence is None:
                put(picture, _halo(), x - 24, y - 10)
            put(picture, card_sprite(attack, letters), x - 24, y - 10)
            if defence is not None:
                put(picture, card_sprite(defence, letters, 9), x + 18, y + 10)


@lru_cache(maxsize=1)
def _felt() -> Image.Image:
    picture = Image.new("RGB", (WIDTH, _HEIGHT), NIGHT)
    wood, cloth = Pen(WIDTH, _HEIGHT, zoom=2), Pen(WIDTH, _HEIGHT, zoom=2)
    wood.box((2, 84, WIDTH - 2, 688), 96, "#6d4326", "#93623a", 4)
    wood.box((13, 95, WIDTH - 13, 677), 85, "#0a2f1f")
    cloth.box((16, 98, WIDTH - 16, 674), 82, WHITE)
    put(picture, wood.sprite(), WIDTH / 2, _HEIGHT / 2)
    light = Image.radial_gradient("L").resize(picture.size, Image.Resampling.BILINEAR)
    picture.paste(ImageOps.colorize(light, "#27905c", "#0c452e"), mask=cloth.sprite())
    # Arrowheads on the rim show which way the play goes.
    arrows = Pen(WIDTH, _HEIGHT, zoom=2)
    for x, way in ((9, -1), (WIDTH - 9, 1)):
        for y in (_MIDDLE_Y + 6, _MIDDLE_Y + 26, _MIDDLE_Y + 46):
            arrows.line([(x - 5, y - 4 * way), (x, y + 4 * way), (x + 5, y - 4 * way)], GOLD, 3)
    put(picture, arrows.sprite(), WIDTH / 2, _HEIGHT / 2)
    return picture


@lru_cache(maxsize=5)
def _trump_token(trump: Suit | None) -> Image.Image:
    pen = Pen(108, 108)
    pen.disc((54, 54), 52, PAPER, GOLD, 5)
    if trump is None:
        pen.disc((54, 54), 30, PAPER, "#7c8794", 7)
        pen.line([(35, 73), (73, 35)], "#7c8794", 7)
    else:
        draw_suit(pen, trump, (54, 54), 32)
    return pen.sprite()


@lru_cache(maxsize=1)
def _halo() -> Image.Image:
    """Marks an attack that is still unbeaten."""
    pen = Pen(132, 178)
    pen.box((0, 0, 132, 178), 16, GOLD)
    return pen.sprite()


@lru_cache(maxsize=1)
def _empty_place() -> Image.Image:
    pen = Pen(120, 166)
    pen.box((0, 0, 120, 166), 12, "#00000014", "#ffffff48", 3)
    return pen.sprite()
