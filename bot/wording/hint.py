"""The answer to Hint."""

from bot.games import Advice, GameView
from bot.i18n import Words, later


def hint_text(t: Words, view: GameView, advice: Advice) -> str:
    opening = (
        later("💡 The expert's move: {move}.")
        if advice.from_expert
        else later("💡 The expert is warming up. My move: {move}.")
    )
    if advice.expert_missing:
        opening = later("💡 This server has no expert. My move: {move}.")
    move = t(opening, move=view.advice(t, advice.move))
    why = "\n".join(t(text, **advice.values) for text in (advice.reason, advice.remark) if text)
    return f"{move}\n\n{why}" if why else move
