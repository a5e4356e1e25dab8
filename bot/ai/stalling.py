"""Keeping a game going. Where hands go round, both sides may find it best to repeat one taken bout for ever."""

from collections import Counter

from bot.ai.baseline import cost
from bot.ai.counting import recall
from bot.engine import Action, Move, View, beats
from bot.engine.events import BoutEnded, Played

# How often a move may be made on the same table within one run of takes, and the run at which a player gives way.
REPEATS, LONG_RUN = 2, 10


def fresh_moves(view: View) -> tuple[Move, ...]:
    """The legal moves, less those that would drag out a run of taken bouts. Never empty."""
    # Two players who keep their hands cannot go in circles: each take leaves the attacker fewer cards to come.
    if view.takes_in_a_row < REPEATS or (view.players == 2 and not view.rules.rotate_hands and not view.stock):
        return view.legal
    if view.takes_in_a_row >= LONG_RUN:
        return _ending_the_run(view) or view.legal
    made, table = _made_in_run(view), frozenset(view.bout.cards)
    return tuple(move for move in view.legal if made[table, move] < REPEATS) or view.legal


def _made_in_run(view: View) -> Counter[tuple[frozenset[int], Move]]:
    made: Counter[tuple[frozenset[int], Move]] = Counter()
    table: frozenset[int] = frozenset()
    for event in view.history:
        if isinstance(event, Played):
            made[table, event.move.normalised()] += 1
            table = table.union(event.move.cards)
        elif isinstance(event, BoutEnded):
            table = frozenset()
            if not event.taken:
                made.clear()
    return made


def _ending_the_run(view: View) -> tuple[Move, ...]:
    """Beat if there is a way, throw nothing in, and lead one card that can be beaten cheaply."""
    if view.bout.table:
        return tuple(move for move in view.legal if move.action in (Action.BEAT, Action.PASS))
    known = recall(view).held[view.bout.defender]

    def hardness(move: Move) -> tuple[bool, bool, tuple[bool, int]]:
        answers = [card for card in known if beats(card, move.cards[0], view.trump, view.rules.spades)]
        return all(card.suit is not move.cards[0].suit for card in answers), not answers, cost(move.cards[0], view)

    return (min((move for move in view.legal if len(move.cards) == 1), key=hardness),)
