"""Languages, for every front end."""

from bot.i18n.catalogues import (
    DEFAULT_LANGUAGE,
    LANGUAGES,
    SOURCE_LANGUAGE,
    Words,
    language_of,
    later,
    later_within,
    words,
)

__all__ = ["DEFAULT_LANGUAGE", "LANGUAGES", "SOURCE_LANGUAGE", "Words", "language_of", "later", "later_within", "words"]
