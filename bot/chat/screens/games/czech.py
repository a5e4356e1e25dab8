"""Czech Durak's part of the chat's screens."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from bot.chat.content import Row, in_rows, paragraphs
from bot.chat.pictures import TableWords
from bot.chat.pictures.games.czech import draw_czech
from bot.chat.screens.face import Question, move_button
from bot.chat.screens.games.seeded import SeededFace
from bot.chat.screens.names import seat_names
from bot.games.czech.rules import Step
from bot.games.czech.view import CzechView
from bot.i18n import Words, later
from bot.i18n.cards import card_name, card_names
from bot.tables import TableView
from bot.wording.czech import RULEBOOK, SUIT_NAMES, score_lines, signless
from bot.wording.options import Section


class CzechFace(SeededFace[CzechView]):
    game = "czech"
    option_words = RULEBOOK.options
    sections: Mapping[str, Section] = {"match": Section(later("Length of the match"), ("one_deal",))}
    action_buttons: ClassVar[dict[str, tuple[str, str]]] = {
        "draw": (later("➕ Draw"), "primary"),
        "pass": (later("Pass"), "primary"),
    }
    rulebook = RULEBOOK

    @property
    def draw(self) -> Callable[[CzechView, TableWords], bytes]:
        return draw_czech

    def lying(self, t: Words, view: CzechView) -> str:
        if not view.pile or view.suit is None:
            return t("Stock: {n}", n=view.stock)
        top = card_name(t, view.pile[-1]) + ("" if view.pile[-1].suit is view.suit else f" → {view.suit.symbol}")
        return t("On top: {card} · Stock: {n}", card=top, n=view.stock)

    def facts(self, t: Words, table: TableView) -> list[str]:
        view = self.view(table)
        scores = self._scores(t, view, seat_names(t, table.seats, 12)) if view.score_is_news else ""
        return [scores, *super().facts(t, table)]

    def seat_facts(self, t: Words, table: TableView, seat: int) -> str:
        view = self.view(table)
        cards = t.plural("{n} card", "{n} cards", view.counts[seat])
        return f"{cards}, {self.picture_role(t, view, seat)}" if view.sheet else cards

    def picture_role(self, t: Words, view: CzechView, seat: int) -> str:
        return t("score {n}", n=signless(view.scores[seat])) if view.sheet else view.role(t, seat).word

    def opened_hand(self, t: Words, view: CzechView) -> str:
        return f"{super().opened_hand(t, view)} · {t('score {n}', n=signless(view.scores[view.seat or 0]))}"

    def after_page(self, t: Words, first: CzechView, after: CzechView, names: Sequence[str]) -> str:
        return self._scores(t, after, names) if after.waiting and after.sheet != first.sheet else ""

    def epilogue(self, t: Words, table: TableView, names: Sequence[str]) -> list[str]:
        view = self.view(table)
        return [self._scores(t, view, names)] if view.sheet else []

    def ask(self, t: Words, table: TableView, question: Question) -> tuple[str, list[Row]]:
        moves = self.choices(self.view(table), question)
        buttons = [
            move_button(f"{move.suit.symbol} {t(SUIT_NAMES[move.suit])}", table, move.text, "success")
            for move in moves
            if move.suit is not None
        ]
        held = card_names(t, [card for card in self.view(table).hand if card != question.card])
        asked = (
            later("Which suit does {card} name? You keep: {cards}") if held else later("Which suit does {card} name?")
        )
        prompt = t(asked, card=card_names(t, moves[0].cards), cards=held)
        return prompt, in_rows(buttons, 2)

    def group_rows(self, t: Words, table: TableView) -> list[Row]:
        view = self.view(table)
        drawing = view.step is not Step.DRAWN and (view.stock or len(view.pile) != 1)
        return self.action_rows(t, table, ["draw" if drawing else "pass"])

    def _scores(self, t: Words, view: CzechView, names: Sequence[str]) -> str:
        return paragraphs([t("🧾 <b>After deal {n}</b>", n=len(view.sheet)), *score_lines(view.sheet[-1], names)])
