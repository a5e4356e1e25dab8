"""The answer to Hint."""

from bot.games import Advice, GameView
from bot.i18n import Words, later


def hint_text(t: Words, view: GameView, advice: Advice) -> str:
    opening = (
        later("💡 The expert's move: {move}.")
        if advice.from_expert
        else later("💡 The expert is warming up. My move: {move}.")
    )
    move = t(opening, move=view.advice(t, advice.move))
    return f"{move}\n\n{t(advice.reason, **advice.values)}" if advice.reason else move
