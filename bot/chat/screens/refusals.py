"""Why nothing happened, in plain text short enough for a tap's answer."""

from bot.engine import RulesError
from bot.engine.refusals import Refusal
from bot.i18n import Words, later
from bot.tables import RefusedError, Why

REASONS: dict[Why | Refusal, str] = {
    Why.NO_SUCH_TABLE: later("I know no such table. /new opens one."),
    Why.NO_TABLE_HERE: later("There is no game here now. /new opens a table."),
    Why.TABLE_OPEN: later("A table is open here already. /table shows it, and /stop closes it."),
    Why.TOO_MANY_TABLES: later("You have too many open games. Finish or /leave one: /games lists them."),
    Why.ALREADY_DEALT: later("The cards are dealt already."),
    Why.NOT_DEALT: later("The cards are not dealt yet."),
    Why.CLOSED: later("This game is over."),
    Why.NOT_SEATED: later("You are not seated at this table."),
    Why.ALREADY_SEATED: later("You are seated already."),
    Why.HAS_LEFT: later("You have left this game."),
    Why.ALREADY_OUT: later("Your cards are all played. Just wait for the result."),
    Why.FULL: later("The table is full. A deck of 52 cards seats eight."),
    Why.NO_COMPUTER: later("There is no bot at the table."),
    Why.NO_TEAMS: later("There is no other team to change to."),
    Why.OUTDATED: later("The table has changed since. Have another look."),
    Why.PLAYABLE_NOW: later("This card has just become playable. Tap it again once it is green."),
    Why.TIMED_OUT: later("Your time ran out, and the move was made for you."),
    Why.NOT_DEFENDING: later("Only the defender can take."),
    Why.NOT_AWAY: later("You are playing your own cards."),
    Why.NOT_FINISHED: later("That is only for a game played to its end."),
    Why.NOT_YOUR_GAME: later("That is only for those who played this game."),
    Why.REMATCH_TAKEN: later("This game has had its rematch. /new opens another table."),
    Why.NO_HINTS: later("There are no hints in games between people."),
    Why.NOT_YOUR_MOVE: later("It is not your move now."),
    Why.COACH_BUSY: later("The coach is not ready yet. Try again in a minute."),
    Refusal.GAME_OVER: later("This game is over."),
    Refusal.NOT_IN_HAND: later("That card is not in your hand now."),
    Refusal.NOT_YOUR_LEAD: later("It is not your lead."),
    Refusal.ALREADY_TAKING: later("You are taking. Wait for the others to throw in."),
    Refusal.NOTHING_TO_BEAT: later("All is beaten. Wait to see if they throw in more."),
    Refusal.TOO_WEAK: later("That card does not beat the attack."),
    Refusal.SPADES_BY_SPADES: later("Here no trump beats a spade."),
    Refusal.NO_TRANSFER_IN_FIRST_BOUT: later("It does not beat the attack, and the first bout cannot be transferred."),
    Refusal.NO_TRANSFER_OVER_TRUMP: later("It does not beat the attack, and a trump cannot be transferred here."),
    Refusal.NO_TRANSFER_AFTER_BEAT: later("It does not beat the attack, and it is too late to transfer."),
    Refusal.NO_TRANSFER_TO_SHORT_HAND: later("The next player has too few cards for a transfer."),
    Refusal.PARTNER_DEFENDS: later("Nobody throws in against their own partner."),
    Refusal.NOT_A_THROWER: later("By this table's rules you do not throw in now."),
    Refusal.NO_ROOM: later("There is no room for another card in this bout."),
    Refusal.RANK_NOT_ON_TABLE: later("Only a rank that is on the table can be thrown in."),
    Refusal.ALREADY_PASSED: later("You have passed already."),
    Refusal.NOT_YOUR_THROW: later("Cards are thrown in by turns here, and yours has not come."),
}
_RULES = {
    "transfer_with_jokers": later("Transfer is not played with jokers. Turn one of the two off."),
    "deck_too_small": later("This deck is too small for so many teams. Choose a larger deck or fewer teams."),
    "too_few": later("A game needs at least two players. Wait for a friend, or tap Add bot."),
    "too_many": later("Too many players for this deck: 24 cards serve four, 36 serve six, and 52 serve eight."),
    "uneven_teams": later("Teams must be of equal size, two or more each. Wait for more players, or tap Add bot."),
}


def refusal_text(t: Words, error: RefusedError | RulesError) -> str:
    return t(REASONS[error.why] if isinstance(error, RefusedError) else _RULES[error.code])
