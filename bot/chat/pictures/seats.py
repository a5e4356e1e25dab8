"""The players around the table: a plate with the name and role, and the backs of their cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.chat.pictures import art
from bot.chat.pictures.canvas import GOLD, INK, MUTED, PAPER, PLATE, SPRITE, WHITE, WIDTH, Pen, panel, put
from bot.chat.pictures.cards import Deck, back_sprite
from bot.chat.pictures.text import drawable, label, text_width

_SMALLEST_ROLE = 24
TEAM_COLOURS = ("#3fa9ff", "#ff5252", "#7bdc6a", "#c08bff", "#ff9d3b")
_TOP_ROW, _BOTTOM_ROW = 98, 672
_PLATE_HEIGHT, _WIDEST_PLATE, _GAP = 76, 340, 8
_MOST_BACKS = 8
_DEFENDER, _PLATE_EDGE = "#8fd3ff", "#46586a"


@dataclass(frozen=True, slots=True)
class TableWords:
    """Already translated. `names` and `roles` go by seat; a role may be empty, and so may all of `roles`.

    `letters` are those of J, Q, K and A. `banner` is the result, once the game is over. `winners` get a cup,
    and `fools` a cap: a game that somebody gave up has these, though its cards name nobody.
    """

    names: tuple[str, ...]
    roles: tuple[str, ...]
    letters: tuple[str, ...]
    stock: str
    no_trumps: str
    banner: str = ""
    winners: tuple[int, ...] = ()
    fools: tuple[int, ...] | None = None
    # The reader's preferences.
    four_colours: bool = False
    hand_order: str | None = None
    back: str = ""

    @property
    def deck(self) -> Deck:
        return Deck(self.letters, self.four_colours)


def seat_rows(players: int, viewer: int | None) -> tuple[list[int], list[int]]:
    """The top and bottom rows, left to right. Seats run clockwise, with the viewer or seat 0 at the bottom."""
    below = 1 if players <= 3 or (players == 4 and viewer is not None) else players // 2
    first = (viewer or 0) - below // 2
    order = [(first + step) % players for step in range(players)]
    return order[below:], order[:below][::-1]


def shown_name(name: str, seat: int) -> str:
    """The name as the fonts can draw it, with the seat's number where they have none of its letters."""
    shown = drawable(name)
    letters_lost = any(map(str.isalpha, name)) and not any(map(str.isalpha, shown))
    return f"#{seat + 1} {shown}".strip() if letters_lost or not shown else shown


class SeatLook(NamedTuple):
    cards: int
    waiting: bool
    out: bool
    fool: bool
    defending: bool = False
    team: int | None = None


def seat_places(players: int, viewer: int | None) -> Iterator[tuple[int, int, int, int]]:
    """Each seat, with the middle and the width of its plate."""
    for row, y in zip(seat_rows(players, viewer), (_TOP_ROW, _BOTTOM_ROW), strict=True):
        pitch = (WIDTH - _GAP) // len(row)
        for place, seat in enumerate(row):
            yield seat, WIDTH // 2 + round((place - (len(row) - 1) / 2) * pitch), y, min(pitch - _GAP, _WIDEST_PLATE)


def draw_seats(picture: Image.Image, looks: Sequence[SeatLook], viewer: int | None, words: TableWords) -> None:
    for seat, x, y, width in seat_places(len(looks), viewer):
        _draw_holding(picture, looks[seat], words.back, seat in words.winners, x, y - _PLATE_HEIGHT // 2)
        draw_plate(picture, looks[seat], words, seat, x, y, width)


@lru_cache(maxsize=128)
def count_badge(count: int, radius: int) -> Image.Image:
    pen = Pen(2 * radius + 2, 2 * radius + 2)
    pen.disc((radius + 1, radius + 1), radius, PAPER, INK, 2)
    sprite = pen.sprite()
    put(sprite, label(str(count), radius * 3 // 2, INK), radius + 1, radius + 1)
    return sprite


def _draw_holding(picture: Image.Image, look: SeatLook, back: str, won: bool, x: int, plate_top: int) -> None:
    count, fool = look.cards, look.fool
    if fool:
        put(picture, _cap(), x, plate_top - 27)
    elif count:
        put(picture, _backs(back, min(count, _MOST_BACKS)), x - 20, plate_top - 18)
    elif won:
        put(picture, label("🏆", 42, WHITE), x, plate_top - 25)
    if count or not (fool or look.out):
        put(picture, count_badge(count, 23), x + (66 if fool else 54), plate_top - 26)


def draw_plate(picture: Image.Image, look: SeatLook, words: TableWords, seat: int, x: int, y: int, width: int) -> None:
    team = None if look.team is None else TEAM_COLOURS[look.team]
    if look.waiting:
        fill, name_colour, role_colour = GOLD, INK, "#5c3d00"
    elif look.fool:
        fill, name_colour, role_colour = "#a81c2a", WHITE, "#ffe3a1"
    elif look.out:
        fill, name_colour, role_colour = PLATE, MUTED, MUTED
    else:
        fill, name_colour, role_colour = PLATE, WHITE, _DEFENDER if look.defending else MUTED
    edge = team or (_PLATE_EDGE if fill == PLATE else "#fff0bf")
    put(picture, panel(width, _PLATE_HEIGHT, 18, fill, edge, 6 if team else 2), x, y)
    role = drawable(words.roles[seat]) if words.roles else ""
    room = width - (22 if team else 14)
    name = label(shown_name(words.names[seat], seat), 32, name_colour, room, 26)
    put(picture, name, x, y - 14 if role else y)
    if role:
        put(picture, label(fitted_role(role, room), 26, role_colour, room, _SMALLEST_ROLE), x, y + 17)


def fitted_role(role: str, width: int) -> str:
    """Of an icon and a word that do not fit together, the word, or else the icon: either says more than half a word."""
    icon, _, word = role.partition(" ")
    has_icon = word and not any(map(str.isalnum, icon))
    forms = (role, word, icon) if has_icon else ()
    return next((form for form in forms if text_width(form, _SMALLEST_ROLE) <= width), role)


@lru_cache(maxsize=8 * _MOST_BACKS)
def _backs(key: str, count: int) -> Image.Image:
    sprite = Image.new(SPRITE, (140, 76))
    for place in range(count):
        offset = place - (count - 1) / 2
        put(sprite, back_sprite(key, round(offset * 7), 0.36), 70 + offset * 9, 38 + offset * offset * 0.7)
    return sprite


@lru_cache(maxsize=1)
def _cap() -> Image.Image:
    return art.render(art.piece("cap", art.RED_INK), "-38 0 76 47.5", 96, 60)
