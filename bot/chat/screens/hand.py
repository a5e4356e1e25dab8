"""A player's own screen: the table, and the hand as buttons made from the engine's legal moves."""

from itertools import combinations, groupby, takewhile
from typing import NamedTuple

from bot.chat.content import ANSWER_LIMIT, Button, Content, Row, Verb, button, in_rows, length, paragraphs
from bot.chat.screens.cards import card_name, card_names, in_hand_order, rank_name, trump_name
from bot.chat.screens.coach import counter
from bot.chat.screens.result import result_screen
from bot.chat.screens.table import Layout, table_picture, table_text
from bot.engine import Action, Card, Move, View
from bot.engine.cards import is_trump
from bot.engine.events import BoutEnded, Played
from bot.i18n import Words
from bot.tables import Presence, Status, TableView

_GAP = button("·", Verb.NOTHING)
_MOST_LEAD_BUTTONS = 16


class Question(NamedTuple):
    """The player has tapped a card with several uses, or a rank with several leads, in that bout."""

    bout: int
    card: Card | None = None
    rank: int | None = None

    def options(self, view: View) -> list[Move]:
        if view.bout.number != self.bout:
            return []
        if self.card is not None:
            return uses(view, self.card)
        return [move for move in view.legal if len(move.cards) > 1 and move.cards[0].rank == self.rank]


def uses(view: View, card: Card) -> list[Move]:
    return [move for move in view.legal if move.cards == (card,)]


def hand_screen(
    t: Words, scene: TableView, question: Question | None, picture: bool, counting: bool, aside: bool = False
) -> Content:
    view = scene.view
    assert view and scene.viewer is not None
    if scene.status is Status.FINISHED:
        return result_screen(t, scene, table_picture(t, scene) if picture else None)
    if scene.seats[scene.viewer].presence is Presence.LEFT:
        return Content(t("🚪 You have left this game. A computer plays your cards to the end."))
    count = scene.card_count() if counting else None
    footer = counter(t, scene, count) if count else ""
    keyboard: list[Row] = []
    prompt = ""
    if options := question.options(view) if question and scene.status is Status.PLAYING else []:
        keyboard, cards = _choices(t, scene, options), options[0].cards
        prompt = t("Which cards do you lead?") if cards[1:] else t("How do you play {card}?", card=card_names(t, cards))
    elif scene.status is Status.PLAYING:
        keyboard = _keyboard(t, scene, view, counting)
    layout = Layout.ASIDE if aside else Layout.CAPTION if picture else Layout.FULL
    text = table_text(t, scene, layout, footer, prompt=prompt)
    return Content(text, keyboard, table_picture(t, scene) if picture else None)


def hand_popup(t: Words, view: View, where: str) -> str:
    """The hand within the 200 characters of a tap's answer, even when it holds nearly the whole deck."""
    if not view.hand:
        return t("You have no cards left.")
    cards = card_names(t, in_hand_order(view, view.hand))
    playable = card_names(t, in_hand_order(view, {card for move in view.legal for card in move.cards}))
    held = [t("Your cards: {cards}", cards=cards), trump_name(t, view)]
    advice = (
        t("Any of them can be played.") if playable == cards else playable and t("Playable: {cards}", cards=playable)
    )
    fitting = (paragraphs(held, advice, where), paragraphs(held, advice), paragraphs(held), cards)
    return next((text for text in fitting if length(text) <= ANSWER_LIMIT), cards.replace(" ", ""))


def _keyboard(t: Words, scene: TableView, view: View, counting: bool) -> list[Row]:
    assert scene.viewer is not None
    if scene.viewer in view.out:
        return []
    if not scene.seats[scene.viewer].attended:
        return [[button(t("🙋 I'm back"), Verb.COME_BACK, scene.id, style="primary")]]
    # Until the bout ends, a played card leaves a gap and the rows under the cards keep their number: nothing shifts.
    moves = _moves_this_bout(view)
    places = in_hand_order(
        view, {*view.hand, *(card for move in moves if move.seat == view.seat for card in move.cards)}
    )
    width = 3 if len(places) <= 6 else 4 if len(places) <= 12 else 5 if len(places) <= 25 else 6
    cards = [_card_button(t, scene, view, card) if card in view.hand else _GAP for card in places]
    rows = in_rows(cards + [_GAP] * (-len(cards) % width), width)
    idle = button(t("👆 Tap a green card") if view.legal else t("⏳ Waiting…"), Verb.NOTHING)
    leads = _leads(t, scene, [move for move in view.legal if len(move.cards) > 1])
    under = [*leads, *in_rows(_actions(t, scene, view), 2)] or [[idle]]
    if scene.viewer == (moves[0].seat if moves else view.bout.attacker):
        height = len(_leads(t, scene, _sets(scene.viewer, places))) + (view.rules.blind_lead and view.stock > 0)
        rows += [[_GAP]] * (height - len(under))
    rows += under
    if scene.coached:
        count = button(t("🧮 Hide counter") if counting else t("🧮 Counter"), Verb.COUNTER, scene.id, int(not counting))
        rows.append([button(t("💡 Hint"), Verb.HINT, scene.id), count])
    return rows


def _moves_this_bout(view: View) -> list[Move]:
    events = takewhile(lambda event: not isinstance(event, BoutEnded), reversed(view.history))
    return [event.move for event in events if isinstance(event, Played)][::-1]


def _sets(seat: int, cards: list[Card]) -> list[Move]:
    """Every lead of several cards that a hand could offer, given room."""
    ranks = [tuple(group) for _, group in groupby(sorted(cards), key=lambda card: card.rank)]
    return [
        Move(seat, Action.ATTACK, some) for rank in ranks for size in (2, 3, 4) for some in combinations(rank, size)
    ]


def _card_button(t: Words, scene: TableView, view: View, card: Card) -> Button:
    label = card_name(t, card) + ("★" if is_trump(card, view.trump) else "")
    moves = uses(view, card)
    if len(moves) == 1:
        return _move_button(label, scene, moves[0], "success")
    return button(label, Verb.CARD, scene.id, scene.seen.bout, card, style="success" if moves else None)


def _leads(t: Words, scene: TableView, leads: list[Move]) -> list[Row]:
    """Leads of several cards. Long labels get wide buttons: cut short by a phone, they would look alike."""
    if len(leads) > _MOST_LEAD_BUTTONS:
        ranks = [rank for rank, _ in groupby(move.cards[0].rank for move in leads)]
        return in_rows(
            [button(f"{rank_name(t, rank)} + …", Verb.RANK, scene.id, scene.seen.bout, rank) for rank in ranks], 4
        )
    pairs = [_move_button(_label(t, move), scene, move, "success") for move in leads if len(move.cards) == 2]
    longer = [_move_button(_label(t, move), scene, move, "success") for move in leads if len(move.cards) > 2]
    return [*in_rows(pairs, 3), *in_rows(longer, 2)]


def _actions(t: Words, scene: TableView, view: View) -> list[Button]:
    buttons = []
    # One Transfer button says that a transfer is possible; any other card of the rank offers it when tapped.
    transfers = [move for move in view.legal if move.action in (Action.TRANSFER, Action.SHOW)]
    if transfers:
        cheapest = min(
            transfers, key=lambda move: (is_trump(move.cards[0], view.trump), move.action is Action.TRANSFER)
        )
        buttons.append(_move_button(_label(t, cheapest), scene, cheapest, "success"))
    for move in view.legal:
        if move.action is Action.BLIND:
            buttons.append(_move_button(t("🙈 Blind lead"), scene, move, "primary"))
        elif move.action is Action.TAKE:
            buttons.append(_move_button(t("📥 Take"), scene, move, "danger"))
        elif move.action is Action.PASS:
            buttons.append(_move_button(t("Pass") if view.bout.taking else t("✅ Done"), scene, move, "primary"))
    return buttons


def _choices(t: Words, scene: TableView, options: list[Move]) -> list[Row]:
    buttons = [_move_button(_label(t, move), scene, move, "success") for move in options]
    return [*in_rows(buttons, 2), [button(t("‹ Back"), Verb.CANCEL, scene.id)]]


def _label(t: Words, move: Move) -> str:
    cards = card_names(t, move.cards)
    if move.target is not None:
        return t("{card} on {attack}", card=cards, attack=card_name(t, move.target))
    if move.action is Action.TRANSFER:
        return t("Transfer {card}", card=cards)
    return t("Show {card}", card=cards) if move.action is Action.SHOW else cards


def _move_button(label: str, scene: TableView, move: Move, style: str) -> Button:
    return button(label, Verb.MOVE, scene.id, *scene.seen, move.text, style=style)
