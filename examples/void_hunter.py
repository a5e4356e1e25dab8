"""A player of one's own: it leads the suit of which most cards are gone."""

from collections import Counter

from bot.ai import count_cards, make_player
from bot.engine import Move, View


class VoidHunter:
    def choose(self, view: View) -> Move:
        plain = [move for move in view.legal if move.cards and move.cards[0].suit is not view.trump]
        if view.bout.table or not plain:
            return make_player("baseline").choose(view)
        gone = Counter(card.suit for card in count_cards(view).gone)
        return min(plain, key=lambda move: move.cards[0].rank - gone[move.cards[0].suit])
