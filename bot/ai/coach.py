"""What the coach tells a player: a hint with its reason, a mistake, the count of cards."""

from dataclasses import dataclass
from enum import StrEnum

from bot.ai.counting import CardCount, count_cards
from bot.engine import Move

__all__ = ["CardCount", "CoachNotReadyError", "Hint", "Mistake", "Reason", "count_cards"]


class CoachNotReadyError(RuntimeError):
    """The kernel is still compiling, or the coach is busy: ask again in a minute."""


class Reason(StrEnum):
    """Something that is true of a hinted move. The first that fits is given."""

    ONLY_MOVE = "only_move"  # It is your only move.
    FORCED_WIN = "forced_win"  # Every card is known, and this wins against any play.
    FORCED_DRAW = "forced_draw"  # Every card is known, and this holds at least a draw.
    CANNOT_BEAT = "cannot_beat"  # You cannot beat everything on the table.
    WINS_TURNED_CARD = "wins_turned_card"  # If the bout ends here, you draw the turned card.
    PASSES_ATTACK_ON = "passes_attack_on"  # It passes the attack on to the next player.
    UNBEATABLE = "unbeatable"  # The defender has no card that beats it.
    KNOCKS_OUT_TRUMP = "knocks_out_trump"  # The defender can beat it only with a trump.
    FEEDS_PARTNER = "feeds_partner"  # Your partner holds this rank and can throw it in.
    LEADS_PAIR = "leads_pair"  # It attacks with a rank that you hold more than once.
    NO_NEW_RANK = "no_new_rank"  # This rank is already on the table, so it gives nothing new to throw in.
    KEEPS_PAIR = "keeps_pair"  # It keeps a pair together.
    CHEAPEST_DEFENCE = "cheapest_defence"  # It is your cheapest card that beats this one.
    SAVES_TRUMPS = "saves_trumps"  # It saves your trumps.
    KEEPS_HIGH_CARDS = "keeps_high_cards"  # It keeps your high cards for later.
    SHEDS_CHEAPEST = "sheds_cheapest"  # It gets rid of the cheapest card that you can play.
    BEST_CHANCE = "best_chance"  # From what you can see, this looks like the best chance.


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Reason
    # False while the kernel compiles, and a plainer player answers.
    from_expert: bool = True


@dataclass(frozen=True, slots=True)
class Mistake:
    """`index` counts the reviewed decisions. `cost` is the drop in the chance of not being the fool, 0 to 1."""

    index: int
    played: Move
    better: Move
    cost: float
