"""Durak's table as text."""

from bot.engine import View
from bot.i18n import Words
from bot.i18n.cards import card_name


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
