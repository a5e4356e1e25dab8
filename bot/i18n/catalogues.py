"""Translations. The source language is English; `locales/` holds a gettext catalogue for each other one."""

import gettext
import io
from functools import cache
from importlib.resources import files

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LANGUAGES = {"ru": "Русский", "en": "English"}
DEFAULT_LANGUAGE = "ru"


class Words:
    """One language. Values are put into the translated template, and are never read as a template themselves."""

    def __init__(self, language: str, catalogue: gettext.NullTranslations) -> None:
        self.language = language
        self._catalogue = catalogue

    def __call__(self, text: str, /, **values: object) -> str:
        return self._catalogue.gettext(text).format_map(values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._catalogue.ngettext(one, many, abs(n)).format(n=n, **values)


def later(text: str) -> str:
    """Marks a text for the catalogue where it is written down now and translated later."""
    return text


def language_of(client_code: str | None) -> str:
    if not client_code:
        return DEFAULT_LANGUAGE
    base = client_code.lower().replace("_", "-").partition("-")[0]
    return base if base in LANGUAGES else "en"


@cache
def words(language: str | None) -> Words:
    language = language or DEFAULT_LANGUAGE
    if language == "en":
        return Words(language, gettext.NullTranslations())
    # Compiled here, so that no binary catalogue can fall behind its source.
    compiled = io.BytesIO()
    with (files("bot.i18n") / "locales" / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return Words(language, gettext.GNUTranslations(compiled))
