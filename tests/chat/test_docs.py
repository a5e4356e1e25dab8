"""The player's manuals name what the bot really has."""

import hashlib
import re
from pathlib import Path

from bot import i18n
from bot.chat.screens.guide import GROUP_COMMANDS, PRIVATE_COMMANDS
from bot.engine.cards import parse_cards
from bot.engine.deal import deck_proof, proof_hash

DOCS = Path(__file__).parents[2] / "docs"
MANUAL, GUIDE = ((DOCS / name).read_text("utf-8") for name in ("playing.md", "guide.ru.md"))


def test_the_example_of_checking_a_deal_is_right():
    line, digest = re.search(r"printf '%s' '(.+)' \| sha256sum\n(\w+)", MANUAL).groups()
    salt, deck = line.split(" ", 1)
    assert hashlib.sha256(line.encode()).hexdigest() == proof_hash(deck_proof(salt, parse_cards(deck))) == digest


def test_the_manual_names_every_command_and_no_other():
    assert set(re.findall(r"`/(\w+)", MANUAL)) == {*GROUP_COMMANDS, *PRIVATE_COMMANDS}


def test_the_russian_guide_quotes_the_bots_own_words():
    catalogue = (Path(i18n.__file__).parent / "locales" / "ru.po").read_text("utf-8")
    assert [label for label in re.findall("«([А-Я].*?)»", GUIDE) if f'{label}"' not in catalogue] == []
