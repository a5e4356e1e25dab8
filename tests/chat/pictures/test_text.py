import pytest

from bot.chat.pictures.seats import fitted_role, shown_name
from bot.chat.pictures.text import drawable, label


def colours(sprite):
    return {colour[:3] for _, colour in sprite.getcolors(1 << 16) if colour[3] == 255}


@pytest.mark.parametrize(
    "text", ["Ёжик Йорик", "Їжак Ґєі", "Әлия Құң Өү", "Zoë Łukasz Nguyễn", "Νίκος", "Գոռ", "გიო", "🤖 Bot", "<b>x_*{0}"]
)
def test_these_scripts_are_drawn_whole(text):
    assert drawable(text) == text
    assert all(label(char, 32, "white").getchannel("a").getbbox() for char in text.replace(" ", ""))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Z\u0337\u0322a\u0336\u035al\u0335go", "Zalgo"),
        ("И\u0306ра", "Йра"),
        ("𝓥𝓲𝓴𝓪 Ａ", "Vika A"),
        (" a\n\tb\x00\u202e\u200bc\ud800 ", "a bc"),
        ("👩🏽\u200d💻", "👩"),
        ("❤\ufe0f", "❤"),
        ("1\ufe0f\u20e3", "1"),
        ("Li 李", "Li"),
        ("\U000f0000\ue000", ""),
    ],
)
def test_what_cannot_be_drawn_is_simplified_or_left_out(text, shown):
    assert drawable(text) == shown


def test_emoji_are_in_colour():
    assert len(colours(label("🤖", 32, "white"))) > 3


def test_a_flag_is_one_glyph_in_its_own_colours():
    japan = drawable("🇯🇵")
    assert len(japan) == 1
    assert any(red > 200 and green < 60 for red, green, _ in colours(label(japan, 32, "white")))
    assert len(drawable("🇿🇿")) == 2


@pytest.mark.parametrize("text", ["Ш" * 64, "i" * 64, "🔥" * 64, drawable("㎯" * 5000)], ids=range(4))
def test_a_long_text_is_cut_to_its_width(text):
    assert 120 < label(text, 32, "white", 150, 26).width <= 151


def test_a_text_shrinks_before_it_is_cut():
    assert label("Александра", 32, "white", 140, 24).height < label("Александра", 32, "white").height


@pytest.mark.parametrize(
    ("name", "shown"), [("", "#3"), ("\u3164", "#3"), ("محمد", "#3"), ("李 🐉", "#3 🐉"), ("🐉", "🐉"), ("007", "007")]
)
def test_a_name_without_drawable_letters_gets_its_seat_number(name, shown):
    assert shown_name(name, 2) == shown


@pytest.mark.parametrize(("width", "shown"), [(200, "🛡 отбивается"), (120, "отбивается"), (60, "🛡")])
def test_a_role_on_a_narrow_plate_loses_its_icon_or_its_word_and_is_not_cut(width, shown):
    assert fitted_role("🛡 отбивается", width) == shown
