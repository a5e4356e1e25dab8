"""The rules of Durak, on the standard library alone. The names below are the public ones."""

from bot.engine.cards import Card, Suit, beats, parse_card
from bot.engine.deal import Deal, shuffled_deck
from bot.engine.errors import DurakError, IllegalMoveError, NotationError, RulesError
from bot.engine.game import Game
from bot.engine.moves import Action, Move, parse_move
from bot.engine.records import read_record, write_record
from bot.engine.rules import Rules
from bot.engine.view import View

__all__ = [
    "Action",
    "Card",
    "Deal",
    "DurakError",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Rules",
    "RulesError",
    "Suit",
    "View",
    "beats",
    "parse_card",
    "parse_move",
    "read_record",
    "shuffled_deck",
    "write_record",
]
