"""Durak's computer players and coach, for tables."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ai.coach import CoachNotReadyError, Mistake, Reason
from bot.ai.roster import PERSONALITIES
from bot.ai.thinker import Thinker
from bot.engine import View, parse_move
from bot.games.durak.view import engine_view
from bot.games.protocol import Advice, GameView, NotReadyError, Opponents
from bot.i18n import later

COMPUTERS = ("easy", "baseline", "medium", "hard", "expert", *PERSONALITIES)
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


class Finding(NamedTuple):
    """A mistake, with the view just before it."""

    view: View
    mistake: Mistake


class DurakOpponents(Opponents):
    def __init__(self, think_ms: int) -> None:
        self._thinker = Thinker(think_ms)

    def start(self) -> None:
        self._thinker.start()

    async def close(self) -> None:
        await self._thinker.close()

    async def choose(self, computer: str, view: GameView) -> str:
        return (await self._thinker.choose(computer if computer in COMPUTERS else "medium", engine_view(view))).text

    async def hint(self, view: GameView) -> Advice:
        hint = await self._thinker.hint(engine_view(view))
        return Advice(hint.move.text, REASONS[hint.reason], from_expert=hint.from_expert)

    async def review(self, decisions: Sequence[tuple[GameView, str]]) -> list[Finding]:
        made = [(engine_view(view), parse_move(f"{view.seat} {move}")) for view, move in decisions]
        try:
            return [Finding(made[found.index][0], found) for found in await self._thinker.review(made)]
        except CoachNotReadyError:
            raise NotReadyError from None
