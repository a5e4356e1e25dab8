"""Languages, for every front end."""

from bot.i18n.catalogues import DEFAULT_LANGUAGE, LANGUAGES, Words, language_of, later, words

__all__ = ["DEFAULT_LANGUAGE", "LANGUAGES", "Words", "language_of", "later", "words"]
