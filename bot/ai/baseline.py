"""The fixed yardstick. Published figures are measured against it, so it must never be improved."""

from bot.engine import Action, Card, Move, View


def is_precious(card: Card, view: View) -> bool:
    """A trump or a joker."""
    return card.suit is None or card.suit is view.trump


def cost(card: Card, view: View) -> tuple[bool, int]:
    # A card's number orders it by rank, then by suit letter.
    return is_precious(card, view), card


class Baseline:
    def choose(self, view: View) -> Move:
        actions = {move.action: move for move in view.legal}
        if Action.TAKE in actions:
            target = min(view.bout.unbeaten, key=lambda card: cost(card, view))
            options = [move for move in view.legal if move.target == target]
        else:
            options = [move for move in view.legal if move.action is Action.ATTACK and len(move.cards) == 1]
            if view.stock and Action.PASS in actions:
                options = [move for move in options if not is_precious(move.cards[0], view)]
        if options:
            return min(options, key=lambda move: cost(move.cards[0], view))
        return actions[Action.TAKE if Action.TAKE in actions else Action.PASS]
