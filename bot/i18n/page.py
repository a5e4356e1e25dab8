"""A catalogue for a page whose scripts call `t`, `later`, `within` and `plural` with double-quoted literals."""

import json
import re
from collections.abc import Iterable, Iterator

from bot.i18n.catalogues import later_within, words

# A text, or the two forms of a counted one.
Text = str | tuple[str, str]

_LITERAL = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(rf"(?<![\w$])(t|later|within|plural)\(\s*({_LITERAL})(?:\s*,\s*({_LITERAL}))?")
# Between them these whole numbers fall into every plural category that a language has for whole numbers.
_SAMPLES = (1_000_000, *range(120, -1, -1))


def page_texts(script: str) -> Iterator[Text]:
    for name, first, second in _CALL.findall(script):
        if name == "plural":
            yield json.loads(first), json.loads(second)
        elif name == "within":
            yield later_within(json.loads(first), json.loads(second))
        else:
            yield json.loads(first)


def catalogue_json(language: str, texts: Iterable[Text]) -> dict[str, str | dict[str, str]]:
    """Templates by their English text. A counted one has a template for each category of `Intl.PluralRules`."""
    t = words(language)
    samples = {"other": 2} | {t.locale.plural_form(n): n for n in _SAMPLES}
    templates: dict[str, str | dict[str, str]] = {}
    for text in texts:
        if isinstance(text, str):
            templates[text] = t.template(text)
        else:
            templates[text[0]] = {category: t.plural_template(*text, n) for category, n in samples.items()}
    return templates
