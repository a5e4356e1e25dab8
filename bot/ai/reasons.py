"""Finding something true to say for a move. Each claim is checked against what the seat knows for certain."""

from bot.ai.baseline import cost, is_precious
from bot.ai.coach import Reason
from bot.ai.counting import partners_cards, recall
from bot.ai.styles import cover
from bot.engine import Action, Card, Move, View, beats
from bot.engine.cards import JACK, is_trump
from bot.engine.rules import HAND_SIZE


def explain(view: View, move: Move, assured: float | None = None) -> Reason:
    """`assured` is the score that the move is proved to reach, if the ending was solved."""
    if len(view.legal) == 1:
        return Reason.ONLY_MOVE
    if assured:
        return Reason.FORCED_WIN if assured == 1 else Reason.FORCED_DRAW
    if move.action is Action.TAKE and not cover(view, view.hand):
        return Reason.CANNOT_BEAT
    if wins_turned_card(view, move):
        return Reason.WINS_TURNED_CARD
    match move.action:
        case Action.TRANSFER | Action.SHOW:
            return Reason.PASSES_ATTACK_ON
        case Action.ATTACK if view.seat != view.bout.defender:
            return _for_attack(view, move)
        case Action.BEAT:
            return _for_defence(view, move)
        case Action.TAKE | Action.PASS:
            return _for_holding_back(view, move)
    return Reason.BEST_CHANCE


def wins_turned_card(view: View, move: Move) -> bool:
    bout = view.bout
    finishes = move.action is Action.BEAT and len(bout.unbeaten) == 1
    adds = move.action in (Action.ATTACK, Action.PASS) and move.seat != bout.defender
    if not (finishes or adds) or view.rules.even_split or view.rules.rotate_hands:
        return False
    clockwise = [(bout.attacker + step) % view.players for step in range(view.players)]
    left = view.stock
    for seat in sorted(clockwise, key=lambda seat: seat == bout.defender):
        if seat == move.seat:
            break
        left -= max(0, HAND_SIZE - view.counts[seat])
    return 0 < left <= HAND_SIZE - (len(view.hand) - len(move.cards))


def possible_answers(view: View, attack: Move) -> list[Card]:
    """The cards that the defender may hold and that beat a card of `attack`."""
    knowledge, defender = recall(view), view.bout.defender
    possible = knowledge.held[defender]
    if len(possible) < view.counts[defender]:
        possible = possible | knowledge.unseen
    return [card for card in possible if any(beats(card, led, view.trump, view.rules.spades) for led in attack.cards)]


def _for_attack(view: View, move: Move) -> Reason:
    card = move.cards[0]
    if not view.bout.taking:
        answers = possible_answers(view, move)
        if not answers:
            return Reason.UNBEATABLE
        if not is_precious(card, view) and all(is_trump(other, view.trump) for other in answers):
            return Reason.KNOCKS_OUT_TRUMP
    if not view.bout.table:
        room_to_follow = view.rules.throw_in != "none" and view.room > len(move.cards)
        partner_may_throw = room_to_follow and view.rules.throw_in == "all"
        if partner_may_throw and any(other.rank == card.rank for other in partners_cards(view)):
            return Reason.FEEDS_PARTNER
        if len(move.cards) > 1 or (room_to_follow and is_paired(card, view)):
            return Reason.LEADS_PAIR
    cheaper = _cheaper(view, move)
    if not cheaper:
        return Reason.SHEDS_CHEAPEST
    return Reason.KEEPS_PAIR if _spares_pair(view, card, cheaper) else Reason.BEST_CHANCE


def _for_defence(view: View, move: Move) -> Reason:
    card, cheaper = move.cards[0], _cheaper(view, move)
    if view.rules.throw_in != "none" and any(other.rank == card.rank for other in view.bout.cards):
        return Reason.NO_NEW_RANK
    if not cheaper:
        return Reason.CHEAPEST_DEFENCE
    return Reason.KEEPS_PAIR if _spares_pair(view, card, cheaper) else Reason.BEST_CHANCE


def _for_holding_back(view: View, move: Move) -> Reason:
    if move.action is Action.TAKE:
        plain = [card for card in view.hand if not is_trump(card, view.trump)]
        if not cover(view, plain):
            return Reason.SAVES_TRUMPS
        return Reason.BEST_CHANCE
    kept = [card for other in view.legal for card in other.cards]
    if all(is_trump(card, view.trump) for card in kept):
        return Reason.SAVES_TRUMPS
    if all(is_paired(card, view) for card in kept):
        return Reason.KEEPS_PAIR
    return Reason.KEEPS_HIGH_CARDS if all(card.rank >= JACK for card in kept) else Reason.BEST_CHANCE


def _cheaper(view: View, move: Move) -> list[Card]:
    """The cards of a lower price that could be played in the same way. Suits do not differ in price."""

    def price(card: Card) -> tuple[bool, int]:
        return cost(card, view)[0], card.rank

    rivals = [other.cards[0] for other in view.legal if (other.action, other.target) == (move.action, move.target)]
    return [card for card in rivals if price(card) < price(move.cards[0])]


def _spares_pair(view: View, played: Card, cheaper: list[Card]) -> bool:
    return not is_paired(played, view) and any(is_paired(card, view) for card in cheaper)


def is_paired(card: Card, view: View) -> bool:
    return sum(other.rank == card.rank for other in view.hand) > 1
