"""The coach's words: a hint, the counter, and the review of a game."""

from collections.abc import Sequence

from bot.chat.content import Content, Verb, button, paragraphs
from bot.chat.screens.cards import card_names, in_hand_order, move_name, rank_name, table_cards, trump_line
from bot.chat.screens.names import seat_names
from bot.engine import Suit, View
from bot.i18n import Words, later
from bot.tables import CardCount, Hint, Reason, TableView
from bot.tables.coaching import Lesson

REASONS = {
    Reason.ONLY_MOVE: later("It is your only move."),
    Reason.FORCED_WIN: later("Every card is known, and this wins against any play."),
    Reason.FORCED_DRAW: later("Every card is known, and this holds at least a draw."),
    Reason.CANNOT_BEAT: later("You cannot beat everything on the table."),
    Reason.WINS_TURNED_CARD: later("If the bout ends here, you draw the turned card."),
    Reason.PASSES_ATTACK_ON: later("It passes the attack on to the next player."),
    Reason.UNBEATABLE: later("The defender has no card that beats it."),
    Reason.KNOCKS_OUT_TRUMP: later("Only a trump beats it: it knocks one out, or is taken."),
    Reason.FEEDS_PARTNER: later("Your partner holds this rank and can throw it in."),
    Reason.LEADS_PAIR: later("You hold more than one card of this rank."),
    Reason.NO_NEW_RANK: later("This rank is on the table already, so it gives nothing new to throw in."),
    Reason.KEEPS_PAIR: later("It keeps a pair together."),
    Reason.CHEAPEST_DEFENCE: later("It is your cheapest card that beats this one."),
    Reason.SAVES_TRUMPS: later("It saves your trumps."),
    Reason.KEEPS_HIGH_CARDS: later("It keeps your high cards for later."),
    Reason.SHEDS_CHEAPEST: later("It gets rid of the cheapest card that you can play."),
    Reason.BEST_CHANCE: later("From what you can see, this looks like the best chance."),
}


def hint_text(t: Words, view: View, hint: Hint) -> str:
    advice = (
        later("💡 The expert would {move}.")
        if hint.from_expert
        else later("💡 The expert is warming up. I would {move}.")
    )
    return paragraphs(t(advice, move=move_name(t, view, hint.move)), t(REASONS[hint.reason]))


def counter(t: Words, scene: TableView, count: CardCount) -> str:
    lines = [t("🧮 Gone:") if count.gone else t("🧮 No card is gone yet.")]
    for suit in Suit:
        if ranks := [rank_name(t, card.rank) for card in sorted(count.gone) if card.suit is suit]:
            lines.append(f"{suit.symbol}: {' '.join(ranks)}")
    lines.append(card_names(t, [card for card in count.gone if card.suit is None]))
    for seat, (name, known) in enumerate(zip(seat_names(t, scene.seats), count.known, strict=True)):
        if known and seat != scene.viewer:
            lines.append(t("{name} holds {cards}", name=name, cards=card_names(t, sorted(known))))
    return paragraphs(lines)


def review_screen(t: Words, table_id: int, lessons: Sequence[Lesson]) -> Content:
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
        for view, mistake in lessons
    ]
    intro = t("The moves that cost most, judged only by what you could know then. A draw counts as half a win.")
    text = paragraphs(t("🎓 <b>Review</b>"), intro if lessons else t("The coach found no clear mistake."), *blocks)
    replays = [
        button(t("🎞 Bout {n}", n=number + 1), Verb.REPLAY, table_id, number)
        for number in sorted({view.bout.number for view, _ in lessons})
    ]
    return Content(text, [replays] if replays else [])
