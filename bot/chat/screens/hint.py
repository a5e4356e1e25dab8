"""The answer to Hint."""

from bot.chat.content import paragraphs
from bot.games import Advice, GameView
from bot.i18n import Words, later


def hint_text(t: Words, view: GameView, advice: Advice) -> str:
    opening = (
        later("💡 The expert would {move}.")
        if advice.from_expert
        else later("💡 The expert is warming up. I would {move}.")
    )
    return paragraphs(t(opening, move=view.advice(t, advice.move)), advice.reason and t(advice.reason, **advice.values))
