"""The coach's counter."""

from collections.abc import Sequence

from bot.ai import count_cards
from bot.engine import Suit, View
from bot.i18n import Words
from bot.i18n.cards import card_names, rank_name


def counter_lines(t: Words, view: View, names: Sequence[str]) -> list[str]:
    count = count_cards(view)
    lines = [t("🧮 Gone:") if count.gone else t("🧮 No card is gone yet.")]
    for suit in Suit:
        if ranks := [rank_name(t, card.rank) for card in sorted(count.gone) if card.suit is suit]:
            lines.append(f"{suit.symbol}: {' '.join(ranks)}")
    lines.append(card_names(t, [card for card in count.gone if card.suit is None]))
    for seat, (name, known) in enumerate(zip(names, count.known, strict=True)):
        if known and seat != view.seat:
            lines.append(t("{name} holds {cards}", name=name, cards=card_names(t, sorted(known))))
    return list(filter(None, lines))
