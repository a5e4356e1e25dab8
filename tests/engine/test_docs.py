"""The manual's examples run, and its tables match the engine."""

import json
import re
from pathlib import Path

import bot.engine
from bot.engine.presets import PRESETS
from bot.engine.records import write_position
from bot.engine.rules import OPTIONS
from bot.games import VARIANTS, find_variants

DOCS = Path(__file__).parents[2] / "docs"
RECORDS, RULES = ((DOCS / name).read_text(encoding="utf-8") for name in ("records.md", "rules.md"))


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", RECORDS, re.DOTALL)


def rows(page, heading):
    """The cells of the table under `heading`, without its head."""
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0].replace("`", "")
    return [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("| ")][1:]


def test_the_example_record_leads_to_the_example_position():
    record, position = map(json.loads, blocks("json"))
    assert write_position(bot.engine.read_record(record).position) == position


def test_the_python_example_plays_a_game(capsys):
    [example] = blocks("python")
    exec(example, {})
    assert re.fullmatch(r"fools: \(\d,\)\n", capsys.readouterr().out)


def test_the_public_names_are_the_documented_ones():
    documented = [name for names, _ in rows(RECORDS, "From Python") for name in names.split(", ")]
    assert sorted(documented) == sorted(bot.engine.__all__)


def test_every_option_is_explained_with_its_default():
    defaults = {
        name: {"True": "on", "False": "off"}.get(str(first), str(first)) for name, (first, *_) in OPTIONS.items()
    }
    assert {name: default for name, default, _ in rows(RULES, "Options")} == defaults


def test_every_preset_is_listed_under_names_that_work():
    listed = [(find_variants(english), find_variants(russian)) for english, russian, _ in rows(RULES, "Presets")]
    assert listed == [([VARIANTS[key]], [VARIANTS[key]]) for key in PRESETS]
