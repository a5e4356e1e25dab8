"""Durak's trump, stock and bout as text."""

from bot.engine import View
from bot.i18n import Words
from bot.i18n.cards import card_name


def bout_text(t: Words, view: View, unbeaten: str = "{}") -> str:
    """Each attack, with what covers it. A narrow screen breaks the line between pairs only."""
    pairs = (
        (card_name(t, attack), card_name(t, defence)) if defence else (unbeaten.format(card_name(t, attack)), "❔")
        for attack, defence in view.bout.table
    )
    return t("Table: {cards}", cards=",  ".join("\xa0›\xa0".join(pair) for pair in pairs)) if view.bout.table else ""


def trump_name(t: Words, view: View) -> str:
    return t("No trumps") if view.trump is None else t("Trump {suit}", suit=view.trump.symbol)


def trump_line(t: Words, view: View) -> str:
    trump = trump_name(t, view)
    if not view.stock:
        return f"{trump} · {t('the stock is empty')}"
    return f"{trump} · {t('stock: {n}, turned {card}', n=view.stock, card=card_name(t, view.turned))}"
