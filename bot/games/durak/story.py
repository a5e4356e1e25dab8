"""What happened at the table, a line an event. Russian lines use the present tense, which has no gender."""

from collections.abc import Collection, Sequence

from bot.engine import Action, View
from bot.engine.events import BoutEnded, Dealt, Drew, Event, LeadReason, Played, Rotated, WentOut
from bot.i18n import Words, later
from bot.i18n.cards import card_name, card_names

_FEWEST_LINES = 4
_LEADS = {
    LeadReason.HIGHEST_TRUMP: later("{name} leads first: the turned card is low, so the highest trump leads, {card}"),
    LeadReason.LOWEST_TRUMP: later("{name} leads first: holds the lowest trump, {card}"),
    LeadReason.NO_TRUMPS: later("{name} leads first: nobody holds a trump"),
    LeadReason.UNDER_THE_FOOL: later("{name} leads first, against the last fool"),
}
_MOVES = {
    Action.BLIND: later("{name} leads blind: {cards}"),
    Action.BEAT: later("{name} beats {attack} with {cards}"),
    Action.TRANSFER: later("{name} transfers with {cards}"),
    Action.SHOW: later("{name} shows {cards} and transfers"),
    Action.TAKE: later("{name} takes"),
    Action.PASS: later("{name} passes"),
}


def first_lead(t: Words, view: View, names: Sequence[str]) -> str:
    dealt = view.history[0]
    assert isinstance(dealt, Dealt)
    line = t(_LEADS[dealt.reason], name=names[dealt.leader], card=dealt.shown and card_name(t, dealt.shown))
    if view.players * 6 == view.rules.deck:
        line += "\n" + t("The turned card, {card}, went to {name}", card=card_name(t, view.turned), name=names[-1])
    return line


def tell(
    t: Words, events: Sequence[Event], names: Sequence[str], start: int = 0, late: Collection[int] = ()
) -> list[str]:
    """Lines for `events[start:]`. `late` holds the indexes of the moves that the clock made."""
    lines = []
    for index in range(start, len(events)):
        event = events[index]
        match event:
            case Played(move, blind):
                leads = index == 0 or not isinstance(events[index - 1], Played)
                attack = later("{name} leads {cards}") if leads else later("{name} throws in {cards}")
                line = t(
                    _MOVES.get(move.action, attack),
                    name=names[move.seat],
                    cards=card_names(t, [blind] if blind else move.cards),
                    attack=move.target and card_name(t, move.target),
                )
                lines.append(f"⏰ {line}" if index in late else line)
            case BoutEnded(defender, True, cards):
                lines.append(t("📥 {name} picks up {cards}", name=names[defender], cards=card_names(t, cards)))
            case BoutEnded():
                lines.append(t("✅ Beaten off"))
            case Drew(seat, _, turned) if turned:
                lines.append(t("{name} draws the turned {card}", name=names[seat], card=card_name(t, turned)))
            case WentOut(seat):
                lines.append(t("🏁 {name} is out", name=names[seat]))
            case Rotated():
                lines.append(t("🔄 The hands move on clockwise"))
    return lines


def latest(t: Words, view: View, names: Sequence[str], timeouts: Collection[int], most: int) -> list[str]:
    """The last few events; for a player, back to their own last card or take, so that nothing goes unseen."""
    history, start, count, reached_own = view.history, len(view.history), 0, False
    while start > 1 and count < (min(most, _FEWEST_LINES) if reached_own else most):
        start -= 1
        event = history[start]
        count += not isinstance(event, Drew) or event.turned is not None
        if isinstance(event, Played) and event.move.seat == view.seat and event.move.action is not Action.PASS:
            reached_own = True
    played = [index for index, event in enumerate(history) if isinstance(event, Played)] if timeouts else []
    told = tell(t, history, names, start, {played[number] for number in timeouts})
    if view.bout.number:
        return told
    return [first_lead(t, view, names), *(["…"] if start > 1 else []), *told]
