"""Cards and moves in a player's words."""

from collections.abc import Iterable

from bot.engine import Action, Card, Move, View
from bot.engine.cards import is_trump
from bot.i18n import Words
from bot.i18n.cards import card_name, card_names, rank_name

__all__ = ["card_name", "card_names", "rank_name"]


def in_hand_order(view: View, cards: Iterable[Card]) -> list[Card]:
    """By rank, which keeps pairs together, with trumps and jokers last."""
    return sorted(cards, key=lambda card: (card.suit is None or is_trump(card, view.trump), card))


def table_cards(t: Words, view: View) -> str:
    """The bout: each attack, with what covers it. A narrow screen breaks the line between pairs only."""
    pairs = (
        (card_name(t, attack), card_name(t, defence)) if defence else (f"<b>{card_name(t, attack)}</b>", "❔")
        for attack, defence in view.bout.table
    )
    return ",  ".join("\xa0›\xa0".join(pair) for pair in pairs)


def trump_name(t: Words, view: View) -> str:
    return t("No trumps") if view.trump is None else t("Trump {suit}", suit=view.trump.symbol)


def trump_line(t: Words, view: View) -> str:
    trump = trump_name(t, view)
    if not view.stock:
        return f"{trump} · {t('the stock is empty')}"
    return f"{trump} · {t('stock: {n}, turned {card}', n=view.stock, card=card_name(t, view.turned))}"


def move_name(t: Words, view: View, move: Move) -> str:
    """A move as advice: what to do."""
    cards = card_names(t, move.cards)
    match move.action:
        case Action.ATTACK:
            return t("throw in {cards}", cards=cards) if view.bout.table else t("lead {cards}", cards=cards)
        case Action.BLIND:
            return t("lead blind from the stock")
        case Action.BEAT:
            assert move.target is not None
            return t("beat {attack} with {card}", attack=card_name(t, move.target), card=cards)
        case Action.TRANSFER:
            return t("transfer with {card}", card=cards)
        case Action.SHOW:
            return t("show {card}", card=cards)
        case Action.TAKE:
            return t("take")
        case Action.PASS:
            return t("pass")
