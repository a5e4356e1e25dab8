"""A table as one viewer may see it: all that a screen is drawn from."""

from dataclasses import dataclass

from bot.ai.coach import CardCount, count_cards
from bot.engine import Rules, View
from bot.engine.deal import deck_hash, deck_proof
from bot.model import Kind, Mover, Person, Seat, SeatResult, Setup, Status, Table
from bot.tables.outcome import variant_of
from bot.tables.playing import Seen


@dataclass(frozen=True, slots=True)
class TableView:
    id: int
    kind: Kind
    status: Status
    setup: Setup
    variant: str
    code: str
    seats: tuple[Seat, ...]
    viewer: int | None
    # None until the deal.
    view: View | None
    # The numbers of the moves that the clock made.
    timeouts: frozenset[int]
    seen: Seen
    deck_hash: str
    # Salt and deck, once the game is over.
    proof: str
    results: tuple[SeatResult, ...]

    @property
    def rules(self) -> Rules:
        return self.setup.rules_for(len(self.seats))

    @property
    def coached(self) -> bool:
        """Hints and the counter are for games against computers alone."""
        return sum(seat.person is not None for seat in self.seats) == 1

    def card_count(self) -> CardCount | None:
        return count_cards(self.view) if self.view and self.coached else None


def view_of(table: Table, person: Person | None = None) -> TableView:
    """Without a person, or for one who is not seated, a spectator's scene."""
    game, viewer = table.game, table.seat_of(person)
    return TableView(
        id=table.id,
        kind=table.kind,
        status=table.status,
        setup=table.setup,
        variant=variant_of(table.setup, len(table.seats)),
        code=table.code,
        seats=table.seats,
        viewer=viewer,
        view=game.view(viewer) if game else None,
        timeouts=frozenset(number for number, mover in enumerate(table.movers) if mover is Mover.TIMEOUT),
        seen=Seen(game.position.bout.number if game else 0, len(table.movers)),
        deck_hash=deck_hash(table.salt, game.deal.deck) if game else "",
        proof=deck_proof(table.salt, game.deal.deck) if game and table.status is Status.FINISHED else "",
        results=table.results,
    )
