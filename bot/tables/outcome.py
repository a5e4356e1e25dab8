"""From a finished game to each person's place and outcome."""

from collections import Counter

from bot.engine import Game
from bot.engine.events import BoutEnded, Played, WentOut
from bot.engine.presets import preset_of
from bot.engine.rules import MAX_PLAYERS
from bot.model import Outcome, Presence, SeatResult, Setup, Status, Table

HOUSE_RULES = "house"
MIXED_COMPUTERS = "mixed"
_PLAYED_TO_THE_END = MAX_PLAYERS
_FOOL = _PLAYED_TO_THE_END + 1


def variant_of(setup: Setup, players: int) -> str:
    """The key of the preset that these rules are."""
    preset = preset_of(setup.rules_for(players), players)
    if preset and preset.base.teams == setup.rules_for(players).teams == 2:
        # Two against two is both Pairs and Team against team: keep the name that was chosen.
        return "pairs" if setup.in_pairs else "teams"
    return preset.key if preset else HOUSE_RULES


def has_result(table: Table) -> bool:
    """A game that is stopped or expires counts for nobody, unless somebody had left it: that loss stands."""
    deserted = any(seat.presence is Presence.LEFT for seat in table.seats)
    return table.status is Status.FINISHED or (deserted and not table.status.open)


def judge(table: Table) -> list[SeatResult]:
    """A result for each person, with no streak or rating yet."""
    game = table.game
    assert game
    if game.position.result is None:
        return _judge_deserted(table)
    result, team = game.position.result, game.deal.rules.team
    marks = _team_marks(game)
    # The lower the better. Whoever walked away is below even the fool, and the first to go is last of all.
    order = {
        number: (marks[team(number)], 0) if seat.presence is Presence.HERE else (_FOOL + 1, -seat.gone_at)
        for number, seat in enumerate(table.seats)
    }
    places = sorted(set(order.values()))
    givers = _epaulette_givers(game)
    results = []
    for number, seat in enumerate(table.seats):
        if seat.person is None:
            continue
        mark, place = order[number][0], places.index(order[number])
        worn = len(result.epaulettes) if number == result.decorated else 0
        results.append(
            SeatResult(
                seat=number,
                person_id=seat.person.id,
                side=team(number) if seat.attended else MAX_PLAYERS + number,
                place=place,
                outcome=_outcome(mark, place),
                resigned=not seat.attended,
                epaulettes_worn=worn,
                epaulettes_given=givers[number] if seat.attended else 0,
                rated=len(table.people) >= 2,
                variant=variant_of(table.setup, len(table.seats)),
                computer=_computer_level(table, number) if len(table.people) == 1 else None,
                climbed_ladder=table.setup.ladder and worn == 2,
            )
        )
    return results


def _judge_deserted(table: Table) -> list[SeatResult]:
    """Those who stayed are one side, ahead of each leaver."""
    people = {number: seat for number, seat in enumerate(table.seats) if seat.person}
    left = sorted(
        (number for number in people if people[number].presence is Presence.LEFT),
        key=lambda number: -people[number].gone_at,
    )
    stayed = Outcome.WIN if len(people) - len(left) == 1 else Outcome.SAFE
    places = {number: place for place, number in enumerate(left, 1)}
    return [
        SeatResult(
            seat=number,
            person_id=seat.person.id,
            side=places.get(number, 0),
            place=places.get(number, 0),
            outcome=Outcome.FOOL if number in left else stayed,
            resigned=number in left,
            rated=True,
            variant=variant_of(table.setup, len(table.seats)),
        )
        for number, seat in people.items()
        if seat.person
    ]


def _outcome(mark: int, place: int) -> Outcome:
    if mark >= _FOOL:
        return Outcome.FOOL
    if mark == _PLAYED_TO_THE_END:
        return Outcome.DRAW
    return Outcome.SAFE if place else Outcome.WIN


def _team_marks(game: Game) -> dict[int, int]:
    """A team is done when its last member is out. In a draw, all who were still in the last bout tie."""
    result = game.position.result
    assert result
    early = list(result.out)
    if not result.fools:
        last_bout = max(index for index, event in enumerate(game.history) if isinstance(event, BoutEnded))
        early = [event.seat for event in game.history[:last_bout] if isinstance(event, WentOut)]
    marks: dict[int, int] = {}
    for seat in range(game.deal.players):
        mark = _FOOL if seat in result.fools else early.index(seat) if seat in early else _PLAYED_TO_THE_END
        team = game.deal.rules.team(seat)
        marks[team] = max(mark, marks.get(team, 0))
    return marks


def _epaulette_givers(game: Game) -> Counter[int]:
    assert game.position.result
    last_played_by = {
        card: event.move.seat
        for event in game.history
        if isinstance(event, Played)
        for card in (*event.move.cards, event.blind)
    }
    result = game.position.result
    return Counter(last_played_by[card] for card in result.epaulettes if last_played_by[card] != result.decorated)


def _computer_level(table: Table, own_seat: int) -> str:
    team = table.setup.rules_for(len(table.seats)).team
    kinds = {
        seat.computer for number, seat in enumerate(table.seats) if seat.computer and team(number) != team(own_seat)
    }
    return kinds.pop() if len(kinds) == 1 else MIXED_COMPUTERS
