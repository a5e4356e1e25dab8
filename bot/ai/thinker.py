"""Computer players and the coach for a running bot."""

from collections.abc import Sequence

from bot.ai.coach import Hint, Mistake
from bot.ai.reasons import explain
from bot.ai.roster import make_player
from bot.engine import Move, View


class Thinker:
    def __init__(self, think_ms: int) -> None:
        self._think_ms = think_ms

    def start(self) -> None:
        pass

    async def close(self) -> None:
        pass

    async def choose(self, kind: str, view: View) -> Move:
        return make_player(kind).choose(view)

    async def hint(self, view: View) -> Hint:
        move = await self.choose("expert", view)
        return Hint(move, explain(view, move))

    async def review(self, decisions: Sequence[tuple[View, Move]]) -> list[Mistake]:
        return []
