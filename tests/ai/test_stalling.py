import random

import pytest

from benchmarks.stalls import TOO_LONG, longest_run
from bot.ai import Effort, make_player, search, searchers, styles
from bot.ai.arena import play_game
from bot.engine import Deal, Rules, shuffled_deck


def longest(names, seeds):
    deals = (Deal(Rules(rotate_hands=True), len(names), shuffled_deck(36, random.Random(seed))) for seed in seeds)
    players = [make_player(name, Effort(playouts=40), 0) for name in names]
    return max(longest_run(play_game(deal, players)[0]) for deal in deals)


@pytest.mark.parametrize("names", [("expert", "medium"), ("hard", "trump-collector"), ("expert", "baseline", "hard")])
def test_round_does_not_go_in_circles(names):
    assert longest(names, range(8)) < TOO_LONG


def test_it_would_without_the_rule(monkeypatch):
    for module in (search, searchers, styles):
        monkeypatch.setattr(module, "fresh_moves", lambda view: view.legal)
    assert longest(("expert", "medium"), range(8)) >= TOO_LONG
