"""One line of anybody's text, in the fonts that ship with the package."""

import re
import threading
import unicodedata
from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont

_FOLDER = Path(__file__).parent / "fonts"
_EMOJI = "Twemoji.ttf"
# In order of preference. Each gives a missing character no width, which is how a gap in it shows.
_FONTS = ("RobotoCondensed-SemiBold.ttf", _EMOJI, "NotoSansArmenian-SemiBold.ttf", "NotoSansGeorgian-SemiBold.ttf")
_LONGEST = 256
_OVERHANG = 4
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_FIRST_FLAG_LETTER, _FIRST_FLAG = 0x1F1E6, 0xF0000
# Basic layout cannot join emoji, so a joined one is drawn as its first part, and skin tones are left out.
_EMOJI_TAIL = re.compile("\u200d[\u2190-\u2bff\U0001f300-\U0001faff]|[\U0001f3fb-\U0001f3ff]")
# A FreeType face serves one thread at a time.
_freetype = threading.Lock()


def drawable(text: str) -> str:
    """What the fonts can show of `text`: no controls, stacked marks or empty boxes."""
    text = _EMOJI_TAIL.sub("", unicodedata.normalize("NFC", text[:_LONGEST]))
    text = "".join(char for char in text if unicodedata.category(char) != "Co")
    text = _FLAG.sub(_flag, text)
    return " ".join("".join(map(_stand_in, text)).split())


@lru_cache(maxsize=512)
def label(text: str, size: int, colour: str, width: int = 700, smallest: int | None = None) -> Image.Image:
    """A sprite of `drawable` text, shrunk as far as `smallest` and then cut short to fit `width`. Shared: read only."""
    while size > (smallest or size) and text_width(text, size) > width:
        size -= 2
    if text_width(text, size) > width:
        fitting = bisect(list(accumulate(map(_advance, text))), width / size - _advance("…"))
        text = text[:fitting].rstrip() + "…"
    # Clear, but in the text's colour, so that the soft edges of letters do not darken.
    clear = (*ImageColor.getrgb(colour), 0)
    sprite = Image.new("RGBA", (round(text_width(text, size)) + 1, size * 3 // 2), clear)
    x = 0.0
    for char in text:
        glyph, corner = _glyph(char, size), (round(x) - _OVERHANG, 0)
        if glyph.mode == "RGBA":
            sprite.alpha_composite(glyph, corner)
        else:
            sprite.paste(colour, corner, glyph)
        x += _advance(char) * size
    return sprite


def text_width(text: str, size: int) -> float:
    return sum(map(_advance, text)) * size


def _flag(letters: re.Match[str]) -> str:
    """The emoji font keeps each flag at a private code point."""
    first, second = (ord(letter) - _FIRST_FLAG_LETTER for letter in letters[0])
    flag = chr(_FIRST_FLAG + first * 26 + second)
    return flag if _font_for(flag) else letters[0]


@lru_cache(maxsize=4096)
def _stand_in(char: str) -> str:
    if char.isspace():
        return " "
    if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Mn", "Mc", "Me"):
        return ""
    if _font_for(char):
        return char
    # Decorated alphabets (𝓐, Ⓐ, Ａ) and rare accents fall back to their plain letters.
    plain = unicodedata.normalize("NFKD", char)
    return "" if plain == char else "".join(map(_stand_in, plain))


@lru_cache(maxsize=4096)
def _font_for(char: str) -> str | None:
    with _freetype:
        return next((name for name in _FONTS if _font(name, 200).getlength(char)), None)


@lru_cache(maxsize=4096)
def _advance(char: str) -> float:
    """The width of a character, as a share of the font's size."""
    name = _font_for(char) or _FONTS[0]
    with _freetype:
        return _font(name, 200).getlength(char) / 200


@lru_cache(maxsize=2048)
def _glyph(char: str, size: int) -> Image.Image:
    """An emoji in colour, or a letter as a mask. Letters repeat, and FreeType is slow beside a paste."""
    name = _font_for(char) or _FONTS[0]
    coloured = name == _EMOJI
    glyph = Image.new("RGBA" if coloured else "L", (round(_advance(char) * size) + 2 * _OVERHANG, size * 3 // 2))
    with _freetype:
        origin = (_OVERHANG, round(size * 1.1))
        ImageDraw.Draw(glyph).text(origin, char, "white", _font(name, size), "ls", embedded_color=coloured)
    return glyph


@lru_cache(maxsize=64)
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.FreeTypeFont(_FOLDER / name, size, layout_engine=ImageFont.Layout.BASIC)
