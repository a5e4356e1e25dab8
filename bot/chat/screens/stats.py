"""/stats: one person's record, or the score between two."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from bot.chat.content import (
    CAPTION_LIMIT,
    Content,
    Picture,
    Verb,
    button,
    clip,
    in_rows,
    paragraphs,
    quote,
    visible_length,
)
from bot.chat.pictures import draw_rating_chart
from bot.chat.screens.names import as_text, inert
from bot.community.leaderboard import Profile, count_games
from bot.community.rating import SETTLED_GAMES
from bot.games import DEFAULT_GAME, GAMES
from bot.i18n import Words
from bot.i18n.names import NAME_LIMIT, shown_names
from bot.tables import Outcome, Rivalry, Tally
from bot.wording.boards import game_name, name_or_hidden
from bot.wording.cups import cups_won
from bot.wording.names import computer_name, variant_name
from bot.wording.player_types import own_type_line


def stats_screens(t: Words, name: str, profile: Profile, player_type: str | None = None) -> list[Content]:
    """One message, or two where the words outgrow a caption."""
    title = f"📊 <b>{as_text(t, name)}</b>"
    others = [game for game in profile.games if game != profile.game and game in GAMES]
    title += f" · {game_name(t, profile.game)}" if others or profile.game != DEFAULT_GAME else ""
    keyboard = in_rows([button(f"📊 {game_name(t, game)}", Verb.STATS, game) for game in others], 2)
    if not profile.tallies:
        start = t("No finished games yet. In private, /play finds an opponent and /solo deals against the computer.")
        return [Content(paragraphs(title, start), keyboard)]
    rated = [tally for tally in profile.tallies if tally.rated]
    solo = [tally for tally in profile.tallies if not tally.rated and tally.computer]
    unrated = [tally for tally in profile.tallies if not tally.rated and not tally.computer]
    head = paragraphs(
        [
            title,
            _rating(t, profile, count_games(rated)),
            cups_won(t, profile.cups),
            own_type_line(t, player_type) if player_type else "",
        ],
        [t("<b>With people</b>"), *_totals(t, rated, profile.streak), _rival(t, profile)] if rated else "",
        [t("<b>Against computers</b>"), *_totals(t, solo, profile.solo_streak)] if solo else "",
        _split(t, unrated, lambda _: t("<b>Unrated, with people</b>")),
    )
    tail = paragraphs(
        [t("<b>By variant, with people</b>"), *_split(t, rated, lambda tally: variant_name(t, tally.variant))]
        if rated
        else "",
        [t("<b>By computer</b>"), *_split(t, solo, lambda tally: computer_name(t, tally.computer or ""))]
        if solo
        else "",
        [t("<b>By variant, against computers</b>"), *_split(t, solo, lambda tally: variant_name(t, tally.variant))]
        if solo
        else "",
    )
    picture, whole = _chart(t, name, profile), paragraphs(head, quote([tail], folded=True))
    if picture and visible_length(whole) > CAPTION_LIMIT:
        return [Content(head, picture=picture), Content(tail, keyboard)]
    return [Content(whole, keyboard, picture)]


def score_screen(t: Words, name: str, rival: str, scores: Mapping[str, Rivalry]) -> Content:
    """`scores` has each game that they have played against each other."""
    one, other = map(inert, shown_names(t, [name, rival]))
    if not scores:
        return Content(
            t("{one} and {other} have not played against each other yet. /new opens a table.", one=one, other=other)
        )
    lines = [
        f"⚔️ {one} <b>{score.ahead} : {score.behind}</b> {other}"
        + ("" if list(scores) == [DEFAULT_GAME] else f" · {game_name(t, game)}")
        for game, score in scores.items()
    ]
    note = t.plural(
        "{n} game against each other. A point goes to whoever finished ahead.",
        "{n} games against each other. A point goes to whoever finished ahead.",
        sum(score.games for score in scores.values()),
    )
    return Content(paragraphs(lines, note))


def _rating(t: Words, profile: Profile, games: int) -> str:
    if not profile.history:
        return t("No rating yet: it comes from games with people.")
    line = t("Rating: <b>{n}</b>", n=profile.history[-1].rating)
    return line if games >= SETTLED_GAMES else f"{line} {t('(provisional)')}"


def _totals(t: Words, tallies: Sequence[Tally], streak: int) -> list[str]:
    wins, fools, draws = (count_games(tallies, outcome) for outcome in (Outcome.WIN, Outcome.FOOL, Outcome.DRAW))
    best = max(0, *(tally.best_streak for tally in tallies))
    given, worn = sum(tally.epaulettes_given for tally in tallies), sum(tally.epaulettes_worn for tally in tallies)
    return [
        t("Games: {games} · wins: {wins}", games=count_games(tallies), wins=wins),
        t("Times the fool: {fools} · draws: {draws}", fools=fools, draws=draws),
        t("Winning streak: {now} · best: {best}", now=max(0, streak), best=best),
        t.plural("The fool {n} time in a row", "The fool {n} times in a row", -streak) if streak < -1 else "",
        t("Epaulettes given: {given} · worn: {worn}", given=given, worn=worn) if given or worn else "",
    ]


def _rival(t: Words, profile: Profile) -> str:
    if not profile.rival:
        return ""
    name, score = profile.rival
    return t(
        "Most frequent rival: {name} — {ahead} : {behind}",
        name=as_text(t, name_or_hidden(t, name)),
        ahead=score.ahead,
        behind=score.behind,
    )


def _split(t: Words, tallies: Sequence[Tally], label: Callable[[Tally], str]) -> list[str]:
    groups: defaultdict[str, list[Tally]] = defaultdict(list)
    for tally in tallies:
        groups[label(tally)].append(tally)
    return [
        f"{name}: {t.plural('{n} game', '{n} games', count_games(group))}"
        f" · 🏆 {count_games(group, Outcome.WIN)} · 🤡 {count_games(group, Outcome.FOOL)}"
        for name, group in sorted(groups.items(), key=lambda item: -count_games(item[1]))
    ]


def _chart(t: Words, name: str, profile: Profile) -> Picture | None:
    if not profile.history:
        return None
    first, last = profile.history[0], profile.history[-1]
    ratings = (first.rating - first.change, *(point.rating for point in profile.history))
    title = t("Rating: {name}", name=clip(name, NAME_LIMIT))
    return Picture(
        ratings, partial(draw_rating_chart, ratings, title, t.day(first.at, "short"), t.day(last.at, "short"))
    )
