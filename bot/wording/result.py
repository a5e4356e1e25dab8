"""How a game ended, and how its series stands: the one story of the result, the list of games and the replay."""

from collections.abc import Sequence

from bot.games import Card, Role
from bot.i18n import Words, later
from bot.i18n.cards import card_names
from bot.tables import Closure, Kind, NoGain, Outcome, Presence, Status, TableView
from bot.wording.closure import closure_reason

OUTCOME_ICONS = {
    Outcome.WIN: "🏆",
    Outcome.FOOL: "🤡",
    Outcome.DRAW: "🤝",
    Outcome.SAFE: "🏁",
    Outcome.EXCUSED: "💤",
    Outcome.REMOVED: "🤖",
}
_CLOSURE_ICONS = {Closure.RESTORED: "⏪", Closure.VOID: "🚫", Closure.IDLE: "💤"}
_NO_GAIN = {
    NoGain.NO_OPPONENT: later("No rating for this win: the other side was played by computers."),
    NoGain.LEFT_EARLY: later("No rating for this win: the game was left before it had really begun."),
    NoGain.LIMIT: later("No rating for this win: these opponents have no more to give. Play others too."),
}


def verdict(t: Words, table: TableView, names: Sequence[str]) -> str:
    fools = t.all_of(names[seat] for seat in table.fools)
    if not fools:
        drawn = any(place.outcome is Outcome.DRAW for place in table.places)
        return t("A draw: nobody is the fool") if drawn else t("Nobody is the fool")
    return t("The fool: {name}", name=fools) if len(table.fools) == 1 else t("The fools: {names}", names=fools)


def lone_fools_cards(table: TableView) -> Sequence[Card]:
    """Empty if there are several fools. A front end draws these cards, or names them."""
    return next(iter(_fools_cards(table).values()), ()) if len(table.fools) == 1 else ()


def _fools_cards(table: TableView) -> dict[int, Sequence[Card]]:
    """By seat. Somebody who lost by leaving did not lose by their cards, so theirs are left out."""
    hands = table.open_hands
    return {seat: hands[seat] for seat in table.fools if seat not in _leavers(table) and hands and hands[seat]}


def _leavers(table: TableView) -> list[int]:
    return [place.seat for place in table.places if place.left and place.outcome is Outcome.FOOL]


def circumstances(t: Words, table: TableView, names: Sequence[str], name_cards: bool = True) -> list[str]:
    """What the fools were left holding, and who walked away, was excused or was removed.

    `name_cards` is False for a front end that draws `lone_fools_cards`.
    """
    lines = []
    if len(table.fools) > 1:
        lines += [f"{names[seat]}: {card_names(t, cards)}" for seat, cards in _fools_cards(table).items()]
    elif name_cards and (cards := lone_fools_cards(table)):
        lines.append(t("Left with: {cards}", cards=card_names(t, cards)))
    for seat in _leavers(table):
        if table.seats[seat].presence is Presence.AWAY:
            lines.append(t("🚪 {name} did not come back: a loss", name=names[seat]))
        else:
            lines.append(t("🚪 {name} gave up: a loss", name=names[seat]))
    for place in table.places:
        if place.outcome is Outcome.EXCUSED:
            lines.append(t("💤 {name} never moved: excused this once, with no loss", name=names[place.seat]))
        elif place.outcome is Outcome.REMOVED:
            lines.append(t("🤖 {name} was removed: a computer played that seat, unrated", name=names[place.seat]))
    return lines


def rating_notes(t: Words, table: TableView) -> list[str]:
    return [t(_NO_GAIN[why]) for why in dict.fromkeys(place.no_gain for place in table.places) if why]


def seat_role(t: Words, table: TableView, seat: int) -> Role:
    """Once the game is over the result gives it, since the cards do not know who left."""
    assert table.game
    if table.status is not Status.FINISHED:
        return table.game.role(t, seat)
    return Role("fool", "🤡", t.within("role", "fool")) if seat in table.fools else Role("out", "", "")


def series_line(t: Words, table: TableView, names: Sequence[str]) -> str:
    """Empty until there has been a rematch. Two players count their wins, and a company counts its fools."""
    if table.series_games < (2 if table.status is Status.FINISHED else 1):
        return ""
    seats = [(name, seat.series) for name, seat in zip(names, table.seats, strict=True) if not seat.free]
    if len(seats) == 2:
        (one, first), (other, second) = seats[::-1] if table.viewer == 1 else seats
        return t("📊 Score: {one} {a} : {b} {other}", one=one, a=first.wins, b=second.wins, other=other)
    fools = sorted((seat for seat in seats if seat[1].fools), key=lambda seat: -seat[1].fools)
    score = ", ".join(f"{name}\xa0×{series.fools}" for name, series in fools) or "—"
    return t("📊 Games: {n} · the fool: {score}", n=table.series_games, score=score)


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def cost_of_resigning(t: Words, table: TableView) -> str:
    if table.viewer in table.yet_to_move:
        return t("You have made no move, so the game will be void. Repeat that, and you must wait to play.")
    if table.cup_round and table.cup_round.number <= table.cup_round.rounds:
        return t("It counts as a loss, and you sit out of the cup until you tap Join.")
    return t("It counts as a loss.")


def closed_line(t: Words, table: TableView) -> str:
    """For the chat, with the command that opens the next table."""
    assert table.closure
    line = f"{_CLOSURE_ICONS.get(table.closure, '🛑')} {closure_reason(t, table)}"
    if table.kind is Kind.OPEN:
        return " ".join([line, t("/tables lists the open tables.")])
    return line if table.kind.arranged else " ".join([line, t("/new opens another table.")])
