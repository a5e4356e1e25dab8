"""/stats: one person's record, or the score between two."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial

from bot.chat.content import CAPTION_LIMIT, Content, Picture, clip, paragraphs, quote, visible_length
from bot.chat.pictures import draw_rating_chart
from bot.chat.screens.names import NAME_LIMIT, as_text, computer_name, variant_name
from bot.community.leaderboard import Profile
from bot.community.rating import SETTLED_GAMES
from bot.i18n import Words
from bot.tables import Outcome, Rivalry, Tally


def day(moment: int) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%d.%m.%y}"


def stats_screens(t: Words, name: str, profile: Profile) -> list[Content]:
    """One message, or two where the words outgrow a caption."""
    title = f"📊 <b>{as_text(t, name)}</b>"
    if not profile.tallies:
        start = t("No finished games yet. Send me /solo in private to play the computer, or /new to play with friends.")
        return [Content(paragraphs(title, start))]
    rated = [tally for tally in profile.tallies if tally.rated]
    solo = [tally for tally in profile.tallies if not tally.rated]
    head = paragraphs(
        [title, _rating(t, profile, _games(rated))],
        [t("<b>With people</b>"), *_totals(t, rated, profile.streak), _rival(t, profile)] if rated else "",
        [t("<b>Against computers</b>"), *_totals(t, solo, profile.solo_streak)] if solo else "",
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
        return [Content(head, picture=picture), Content(tail)]
    return [Content(whole, picture=picture)]


def score_screen(t: Words, name: str, rival: str, score: Rivalry) -> Content:
    names = {"one": as_text(t, name), "other": as_text(t, rival)}
    if not score.games:
        return Content(t("{one} and {other} have not played against each other yet. /new opens a table.", **names))
    return Content(
        paragraphs(
            "⚔️ {one} <b>{ahead} : {behind}</b> {other}".format(ahead=score.ahead, behind=score.behind, **names),
            t.plural(
                "{n} game against each other. A point goes to whoever finished ahead.",
                "{n} games against each other. A point goes to whoever finished ahead.",
                score.games,
            ),
        )
    )


def _games(tallies: Sequence[Tally], outcome: Outcome | None = None) -> int:
    return sum(tally.games for tally in tallies if outcome in (None, tally.outcome))


def _rating(t: Words, profile: Profile, games: int) -> str:
    if not profile.history:
        return t("No rating yet: it comes from games with people.")
    line = t("Rating: <b>{n}</b>", n=profile.history[-1].rating)
    return line if games >= SETTLED_GAMES else f"{line} {t('(provisional)')}"


def _totals(t: Words, tallies: Sequence[Tally], streak: int) -> list[str]:
    wins, fools, draws = (_games(tallies, outcome) for outcome in (Outcome.WIN, Outcome.FOOL, Outcome.DRAW))
    best = max(0, *(tally.best_streak for tally in tallies))
    given, worn = sum(tally.epaulettes_given for tally in tallies), sum(tally.epaulettes_worn for tally in tallies)
    return [
        t("Games: {games} · wins: {wins}", games=_games(tallies), wins=wins),
        t("Times the fool: {fools} · draws: {draws}", fools=fools, draws=draws),
        t("Winning streak: {now} · best: {best}", now=max(0, streak), best=best),
        t.plural("The fool {n} time in a row", "The fool {n} times in a row", -streak) if streak < -1 else "",
        t("Epaulettes given: {given} · worn: {worn}", given=given, worn=worn),
    ]


def _rival(t: Words, profile: Profile) -> str:
    if not profile.rival:
        return ""
    name, score = profile.rival
    return t(
        "Most frequent rival: {name} — {ahead} : {behind}",
        name=as_text(t, name),
        ahead=score.ahead,
        behind=score.behind,
    )


def _split(t: Words, tallies: Sequence[Tally], label: Callable[[Tally], str]) -> list[str]:
    groups: defaultdict[str, list[Tally]] = defaultdict(list)
    for tally in tallies:
        groups[label(tally)].append(tally)
    return [
        f"{name}: {t.plural('{n} game', '{n} games', _games(group))}"
        f" · 🏆 {_games(group, Outcome.WIN)} · 🤡 {_games(group, Outcome.FOOL)}"
        for name, group in sorted(groups.items(), key=lambda item: -_games(item[1]))
    ]


def _chart(t: Words, name: str, profile: Profile) -> Picture | None:
    if not profile.history:
        return None
    first, last = profile.history[0], profile.history[-1]
    ratings = (first.rating - first.change, *(point.rating for point in profile.history))
    title = t("Rating: {name}", name=clip(name, NAME_LIMIT))
    return Picture(ratings, partial(draw_rating_chart, ratings, title, day(first.at), day(last.at)))
