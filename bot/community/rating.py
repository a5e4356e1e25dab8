"""Ratings, rivalries and board totals, as a pure function of the results in their order."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations
from statistics import fmean

from openskill.models import PlackettLuce

from bot.model import Outcome, SeatResult
from bot.storage.boards import EVERYONE, Totals, group_board, month_board
from bot.storage.results import GameResult, Rivalry, Skill

START_RATING = 1000
POINTS_PER_MU = 15
# With fewer rated games a rating is marked as provisional.
SETTLED_GAMES = 10
# After this many recent games with the same opponents, the next counts half.
FAMILIAR_GAMES = 8
FAMILIARITY_HALF_LIFE = 14 * 24 * 3600

_MODEL = PlackettLuce()
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)


def shown_rating(skill: Skill) -> int:
    return START_RATING + round((skill.mu - NEWCOMER.mu) * POINTS_PER_MU)


@dataclass
class Ledger:
    """Holds what is known of the people concerned, and takes games one by one. `totals` holds only what they add."""

    skills: dict[int, Skill] = field(default_factory=dict)
    rivalries: dict[tuple[int, int], Rivalry] = field(default_factory=dict)
    totals: defaultdict[tuple[str, int], Totals] = field(default_factory=lambda: defaultdict(Totals))

    def enter(self, game: GameResult) -> None:
        """Rate a game between people, and write each new rating into its seat's result."""
        rated = self._rate(game.seats)
        for seat in game.seats:
            old = self.skills.get(seat.person_id, NEWCOMER)
            full, weight = rated.get(seat.person_id, old), self._weight(seat, game)
            if seat.resigned:
                # Ahead of an earlier leaver, or of a weaker one, is still no win.
                full = full._replace(mu=min(full.mu, old.mu))
            new = Skill(old.mu + (full.mu - old.mu) * weight, old.sigma + (full.sigma - old.sigma) * weight)
            self.skills[seat.person_id] = new
            seat.rating, seat.rating_change = shown_rating(new), shown_rating(new) - shown_rating(old)
            self._count(seat, game)
        for one, other in permutations(game.seats, 2):
            if one.side != other.side:
                self._meet(one, other, game.finished_at)

    def _rate(self, seats: Sequence[SeatResult]) -> dict[int, Skill]:
        sides: defaultdict[int, list[SeatResult]] = defaultdict(list)
        for seat in seats:
            sides[seat.side].append(seat)
        if len(sides) < 2:
            return {}
        # The model adds a team's skills up, so a computer's or a leaver's place is filled with an average player.
        size = max(map(len, sides.values()))
        teams = [
            [self.skills.get(seat.person_id, NEWCOMER) for seat in side] + [NEWCOMER] * (size - len(side))
            for side in sides.values()
        ]
        rated = _MODEL.rate(
            [[_MODEL.rating(*skill) for skill in team] for team in teams],
            ranks=[side[0].place for side in sides.values()],
        )
        return {
            seat.person_id: Skill(rating.mu, rating.sigma)
            for side, team in zip(sides.values(), rated, strict=True)
            for seat, rating in zip(side, team, strict=False)
        }

    def _weight(self, seat: SeatResult, game: GameResult) -> float:
        opponents = [other for other in game.seats if other.side != seat.side]
        known = [self._familiarity(seat, other, game.finished_at) for other in opponents]
        return fmean(FAMILIAR_GAMES / (FAMILIAR_GAMES + games) for games in known) if known else 0

    def _familiarity(self, one: SeatResult, other: SeatResult, moment: int) -> float:
        rivalry = self.rivalries.get((one.person_id, other.person_id), Rivalry())
        return float(rivalry.familiarity * 0.5 ** (max(0, moment - rivalry.met_at) / FAMILIARITY_HALF_LIFE))

    def _meet(self, one: SeatResult, other: SeatResult, moment: int) -> None:
        key = (one.person_id, other.person_id)
        old = self.rivalries.get(key, Rivalry())
        self.rivalries[key] = Rivalry(
            games=old.games + 1,
            ahead=old.ahead + (one.place < other.place),
            behind=old.behind + (one.place > other.place),
            familiarity=self._familiarity(one, other, moment) + 1,
            met_at=moment,
        )

    def _count(self, seat: SeatResult, game: GameResult) -> None:
        for board in (
            EVERYONE,
            month_board(game.finished_at),
            *([group_board(game.group_id)] if game.group_id else []),
        ):
            totals = self.totals[board, seat.person_id]
            totals.score += seat.rating_change or 0
            totals.games += 1
            totals.wins += seat.outcome is Outcome.WIN
            totals.fools += seat.outcome is Outcome.FOOL
            totals.epaulettes += seat.epaulettes_worn
