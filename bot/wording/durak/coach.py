"""The coach's words: the counter, and the review of a game."""

from collections.abc import Sequence

from bot.ai import count_cards
from bot.engine import Suit, View
from bot.games.durak.opponents import Finding
from bot.games.durak.view import in_hand_order
from bot.games.durak.words import move_name
from bot.i18n import Words
from bot.i18n.cards import card_names, rank_name
from bot.wording.durak.table import bout_text, trump_line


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


def review_text(t: Words, findings: Sequence[Finding]) -> list[list[str]]:
    """Paragraphs, each a heading and then its lines."""
    intro = t("The moves that cost most, judged only by what you could know then. A draw counts as half a win.")
    head = [t.within("heading", "🎓 Review"), intro if findings else t("The coach found no clear mistake.")]
    return [head, *(_finding(t, finding) for finding in findings)]


def _finding(t: Words, finding: Finding) -> list[str]:
    view, mistake = finding.view, finding.mistake
    gain = max(1, round(mistake.cost * 100))
    lines = [
        t("Bout {n}", n=view.bout.number + 1),
        trump_line(t, view),
        t("Your cards: {cards}", cards=card_names(t, in_hand_order(view, view.hand))),
        bout_text(t, view),
        t("❌ Your move: {move}", move=move_name(t, view, mistake.played)),
        t("✅ Better: {move}. Your chances: +{n}%", move=move_name(t, view, mistake.better), n=gain),
    ]
    return list(filter(None, lines))
