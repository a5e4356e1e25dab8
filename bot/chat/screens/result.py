"""The end of a game: the fool, the order, the ratings and the opened deck."""

from collections.abc import Sequence

from bot.chat.content import CAPTION_LIMIT, Content, Picture, Row, Verb, button, paragraphs, quote, visible_length
from bot.chat.screens import story
from bot.chat.screens.cards import card_names
from bot.chat.screens.names import NAME_LIMIT, TEAM_MARKS, seat_names
from bot.engine import View
from bot.i18n import Words
from bot.tables import Kind, Outcome, Presence, TableView


def verdict(t: Words, view: View, names: Sequence[str]) -> str:
    assert view.result
    fools = ", ".join(names[seat] for seat in view.result.fools)
    if not fools:
        return t("A draw: nobody is the fool")
    return t("The fool: {name}", name=fools) if len(view.result.fools) == 1 else t("The fools: {names}", names=fools)


def headline(t: Words, view: View, names: Sequence[str]) -> str:
    result = view.result
    assert result
    line = f"{'🤡' if result.fools else '🤝'} <b>{verdict(t, view, names)}</b>"
    if result.decorated is None:
        return line
    cards = card_names(t, result.epaulettes)
    return f"{line}\n{t('🎖 Epaulettes for {name}: {cards}', name=names[result.decorated], cards=cards)}"


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def result_screen(t: Words, scene: TableView, picture: Picture | None = None) -> Content:
    keyboard: list[Row] = [
        [button(t("🔁 Rematch"), Verb.REMATCH, scene.id, style="primary")],
        [button(t("🎓 Review"), Verb.REVIEW, scene.id), button(t("🎞 Replay"), Verb.REPLAY, scene.id)],
    ]
    if scene.kind is Kind.SOLO:
        keyboard.append([button(t("🤖 Choose an opponent"), Verb.SETTINGS, "solo")])
    for story_lines, name_limit in ((3 if picture else 8, NAME_LIMIT), (0, 12), (0, 6)):
        text = _text(t, scene, story_lines if scene.viewer is not None else 0, name_limit)
        if not picture or visible_length(text) <= CAPTION_LIMIT:
            break
    return Content(text, keyboard, picture)


def _text(t: Words, scene: TableView, story_lines: int, name_limit: int) -> str:
    view = scene.view
    assert view and view.result
    names = seat_names(t, scene.seats, name_limit)
    told = story.latest(t, view, names, scene.timeouts, story_lines)
    proof = [
        t("🔓 Salt and deck (/help says how to check them):"),
        f"<code>{scene.proof}</code>",
        f"🔒 <code>{scene.deck_hash}</code>",
    ]
    return paragraphs(
        quote(told),
        headline(t, view, names),
        _order(scene, view, names),
        t("<i>🚪 Leaving counts as a loss.</i>") if any(result.resigned for result in scene.results) else "",
        quote(proof, folded=True),
    )


def winners(scene: TableView) -> list[int]:
    """Who wears the cup: the first out until the game is over, and then the winning side. Never a leaver."""
    view = scene.view
    assert view
    if not view.result:
        return [seat for seat in view.out[:1] if scene.seats[seat].presence is Presence.HERE and not view.rules.teams]
    outcomes, team = {result.seat: result.outcome for result in scene.results}, view.rules.team
    first = team(_finishing_order(scene, view)[0]) if view.result.fools else None
    return [
        seat
        for seat in range(view.players)
        if (
            outcomes[seat] is Outcome.WIN if seat in outcomes else team(seat) == first and seat not in view.result.fools
        )
    ]


def _finishing_order(scene: TableView, view: View) -> list[int]:
    assert view.result
    fools, leavers = view.result.fools, {result.seat: result.place for result in scene.results if result.resigned}
    team, finished = view.rules.team, list(dict.fromkeys([*view.result.out, *range(view.players)]))
    # A team is done when its last member is out.
    done = {team(seat): place for place, seat in enumerate(finished)}
    return sorted(finished, key=lambda seat: (leavers.get(seat, -1), seat in fools, done[team(seat)]))


def _order(scene: TableView, view: View, names: Sequence[str]) -> list[str]:
    assert view.result
    fools, won, results = view.result.fools, winners(scene), {result.seat: result for result in scene.results}
    lines = []
    for seat in _finishing_order(scene, view):
        result = results.get(seat)
        icon = "🚪" if result and result.resigned else "🤡" if seat in fools else "🏆" if seat in won else "🏁"
        line = f"{icon}{TEAM_MARKS[view.rules.team(seat)] if view.rules.teams else ''} {names[seat]}"
        if result and result.rating is not None:
            line += f" — {result.rating} ({signed(result.rating_change or 0)})"
        lines.append(line)
    return lines
