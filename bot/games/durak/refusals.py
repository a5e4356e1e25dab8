"""Why a move of Durak cannot be made, short enough for a tap's answer."""

from bot.engine import Action, Card, Move, View
from bot.engine.refusals import Refusal, why_not
from bot.i18n import Words, later

REASONS = {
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
_OUTDATED = later("The table has changed since. Have another look.")


def why_not_card(t: Words, view: View, card: Card) -> str:
    reason = why_not(view, card)
    return t(REASONS[reason] if reason else _OUTDATED)


def why_not_move(t: Words, view: View, move: Move) -> str:
    if move.action is Action.TAKE and view.seat != view.bout.defender:
        return t("Only the defender can take.")
    if move.action is Action.PASS:
        # The group's Pass stands before everybody, also before somebody whose move it is.
        return t("You can pass only when the game waits for you to throw in.")
    return next((why_not_card(t, view, card) for card in move.cards if why_not(view, card)), t(_OUTDATED))
