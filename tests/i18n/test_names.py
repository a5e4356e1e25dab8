import pytest

from bot.i18n import words
from bot.i18n.names import clean_name, shown_names

EN = words("en")


@pytest.mark.parametrize("name", ["\u2063", "\u3164 \u2800", "\u00ad\u034f", "\ufe0f", "\U000e0041", "\u0301", " "])
def test_a_name_with_no_ink_is_made_visible(name):
    assert shown_names(EN, [clean_name(name)]) == ["Incognito"]
    assert shown_names(words("ru"), [name, name]) == ["Инкогнито 1", "Инкогнито 2"]


@pytest.mark.parametrize("name", ["Ann", "❤\ufe0f", "👩\u200d💻", "Zoe\u0308", "नमस्ते", "."])
def test_a_visible_name_is_left_alone(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ann", "Bob"], ["Ann", "Bob"]),
        (["Ann", "Ann", "Ann 2"], ["Ann 1", "Ann 3", "Ann 2"]),
        (["Ann", "A\u2063nn"], ["Ann 1", "A\u2063nn 2"]),
        (["Оля", "Oля"], ["Оля 1", "Oля 2"]),
        (["", "Anonymous"], ["Anonymous 1", "Anonymous 2"]),
        (["Anna Preobrazhenskaya-Smith", "Anna Preobrazhenskaya-Jones"], ["Anna P. 1", "Anna P. 2"]),
    ],
)
def test_names_that_stand_together_can_be_told_apart(names, shown):
    assert shown_names(EN, names) == shown
