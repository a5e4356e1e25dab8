"""The coach's words: the counter, and the review of a game."""

from collections.abc import Sequence

from bot.ai import count_cards
from bot.chat.content import Content, Verb, button, paragraphs
from bot.chat.screens.games.durak.cards import table_cards, trump_line
from bot.chat.screens.names import seat_names
from bot.engine import Suit
from bot.games.durak.opponents import Finding
from bot.games.durak.view import engine_view, in_hand_order
from bot.games.durak.words import move_name
from bot.i18n import Words
from bot.i18n.cards import card_names, rank_name
from bot.tables import TableView


def counter(t: Words, table: TableView) -> str:
    count = count_cards(engine_view(table.game))
    lines = [t("🧮 Gone:") if count.gone else t("🧮 No card is gone yet.")]
    for suit in Suit:
        if ranks := [rank_name(t, card.rank) for card in sorted(count.gone) if card.suit is suit]:
            lines.append(f"{suit.symbol}: {' '.join(ranks)}")
    lines.append(card_names(t, [card for card in count.gone if card.suit is None]))
    for seat, (name, known) in enumerate(zip(seat_names(t, table.seats), count.known, strict=True)):
        if known and seat != table.viewer:
            lines.append(t("{name} holds {cards}", name=name, cards=card_names(t, sorted(known))))
    return paragraphs(lines)


def review_screen(t: Words, table_id: int, findings: Sequence[Finding]) -> Content:
    blocks = [
        [
            t("<b>Bout {n}</b>", n=view.bout.number + 1) + f" · {trump_line(t, view)}",
            t("Your cards: {cards}", cards=card_names(t, in_hand_order(view, view.hand))),
            t("Table: {cards}", cards=table_cards(t, view)) if view.bout.table else "",
            t("❌ You chose to {move}", move=move_name(t, view, mistake.played)),
            t(
                "✅ Better: {move}. Your chances: +{n}%",
                move=move_name(t, view, mistake.better),
                n=max(1, round(mistake.cost * 100)),
            ),
        ]
        for view, mistake in findings
    ]
    intro = t("The moves that cost most, judged only by what you could know then. A draw counts as half a win.")
    text = paragraphs(t("🎓 <b>Review</b>"), intro if findings else t("The coach found no clear mistake."), *blocks)
    replays = [
        button(t("🎞 Bout {n}", n=number + 1), Verb.REPLAY, table_id, number)
        for number in sorted({view.bout.number for view, _ in findings})
    ]
    return Content(text, [replays] if replays else [])
