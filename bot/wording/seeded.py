"""The shape of what is said of Czech, Chinese and Polish Durak."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.games import GameOptions
from bot.i18n import Words
from bot.wording.options import OptionWords, title


class Rulebook(NamedTuple):
    """Catalogue texts: headings with their sentences, and the options."""

    sections: Sequence[tuple[str, Sequence[str]]]
    options: Mapping[str, OptionWords] = {}

    def text(self, t: Words, options: GameOptions, players: int) -> list[list[str]]:
        """Paragraphs, each a heading and then its lines."""
        chosen = [words.meaning(t, options.values[key]) for key, words in self.options.items()]
        checking = t(
            "The fingerprint is the SHA-256 of a secret seed, which is shown at the end. Shuffle number k, "
            "from 0, sorts the cards by the SHA-256 of a line such as «seed k 10H»."
        )
        return [
            [f"📖 {title(t, options, players)}", *chosen],
            *([t(heading), *map(t, lines)] for heading, lines in self.sections),
            [t("A fair deal"), checking],
        ]
