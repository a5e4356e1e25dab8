"""/start, /help and /rules: what a newcomer needs."""

from bot.chat.content import Button, Content, Verb, button, escape, paragraphs
from bot.chat.i18n import Words, later
from bot.chat.screens import options
from bot.chat.screens.cards import rank_name
from bot.chat.screens.links import Links
from bot.chat.screens.names import seat_names, variant_name
from bot.engine import Rules
from bot.engine.presets import PRESETS, Preset
from bot.tables import Scene, Setup

_SHARED_COMMANDS = {
    "settings": later("Rules, language, timer, look"),
    "top": later("The leaderboard"),
    "stats": later("My rating and results"),
    "rules": later("The rules of this table"),
    "help": later("How to play"),
}
GROUP_COMMANDS = {
    "new": later("Open a table"),
    "join": later("Sit down at the table"),
    "leave": later("Leave the table"),
    "table": later("Bring the table down here"),
    "stop": later("Stop the game"),
    "games": later("Replays of this group's games"),
    **_SHARED_COMMANDS,
}
PRIVATE_COMMANDS = {
    "start": later("Begin here"),
    "solo": later("Play the computer"),
    "new": later("A table for friends, by link"),
    "games": later("My games and replays"),
    "leave": later("Leave a game"),
    **_SHARED_COMMANDS,
    "forget": later("Erase my name and id"),
}


def welcome(t: Words, links: Links) -> Content:
    text = t(
        "🃏 <b>Durak</b>: get rid of your cards, or be left the fool.\n\n"
        "/solo — play the computer right now\n"
        "/new — invite friends by a link\n"
        "Or add me to a group and send /new there.\n\n"
        "New to the game? /rules takes a minute. /help lists all that I can do."
    )
    keyboard = [
        [button(t("▶️ Play the computer"), Verb.SOLO, style="primary")],
        [button(t("🤖 Choose an opponent"), Verb.SETTINGS, "solo"), button(t("📖 Rules"), Verb.RULES)],
        [button(t("👥 With friends"), Verb.NEW), Button(t("➕ To a group"), url=links.add_to_group())],
    ]
    return Content(text, keyboard)


def help_screen(t: Words, in_group: bool) -> Content:
    where = (
        t(
            "Send /new, let your friends tap Join, then tap Start. The table stays here; your hand comes to the "
            "private chat with me, or opens here under My cards, for your eyes only."
        )
        if in_group
        else t("Send /solo to play the computer, or /new to invite friends. In a group, add me and send /new.")
    )
    commands = GROUP_COMMANDS if in_group else PRIVATE_COMMANDS
    return Content(
        paragraphs(
            t("🃏 <b>How to play</b>"),
            where,
            t(
                "One tap is one move. Green cards can be played now, and ★ marks a trump. "
                "Any other card tells you why not."
            ),
            [f"/{name} — {t(about)}" for name, about in commands.items() if name != "start"],
            t("A variant can follow the command: <code>/new perevodnoy</code>."),
            t(
                "🔒 <b>A fair deal.</b> The code on the table is the SHA-256 of a random salt and the deck. At the end "
                "both are revealed. Put that line into any SHA-256 calculator: the same code proves that the deck was "
                "never changed during the game."
            ),
        )
    )


def rules_screen(t: Words, setup: Setup, rules: Rules, variant: str, scene: Scene | None = None) -> Content:
    """The basics, then each option as this table plays it. An unusual rule that is off goes unsaid."""
    changed = options.changed_keys(setup, rules)
    usual = {"deck", "first_lead", "throw_in", "first_bout_five", "draws", "ladder"}
    usual |= set(options.TRANSFER_DETAILS) if rules.transfer else set()
    keys = [key for key in options.WORDS if key in usual or key in changed or key == "throw_order"]
    if rules.throw_in in ("none", "attacker"):
        keys.remove("throw_order")
    lines = [
        f"{'❗' if key in changed else '•'} <b>{t(options.WORDS[key].name)}.</b> "
        + options.meaning(t, key, options.value_of(setup, rules, key))
        for key in keys
    ]
    if scene and scene.view and setup.ladder:
        ranks = zip(seat_names(t, scene.seats), scene.view.ladder, strict=True)
        lines.append(
            t("🎖 Epaulette ranks: {ranks}", ranks=", ".join(f"{who} — {rank_name(t, rank)}" for who, rank in ranks))
        )
    basics = t(
        "Everybody gets six cards. The bottom card of the stock is turned up, and its suit is trump.\n\n"
        "The attacker leads a card, or several of one rank. The defender beats each with a higher card of its suit or "
        "with a trump, or takes the whole table. There are never more attacks than the defender can answer.\n\n"
        "If all is beaten, the cards are discarded and the defender leads next. Whoever takes misses their lead. Then "
        "all draw up to six, the defender last.\n\n"
        "Once the stock is empty, whoever has no cards is out. The last one holding cards is the fool."
    )
    heading = t("<b>At this table</b>") if scene else t("<b>In new games here</b>")
    return Content(paragraphs(f"📖 <b>{variant_name(t, variant)}</b>", basics, [heading, *lines]))


def unknown_preset(t: Words, command: str, typed: str, candidates: list[Preset]) -> Content:
    problem = (
        later("«{name}» could be several variants:") if candidates else later("I know no variant «{name}». Choose one:")
    )
    lines = [
        f"<code>/{command} {variant_name(t, preset.key).lower()}</code>" for preset in candidates or PRESETS.values()
    ]
    return Content(paragraphs(t(problem, name=f"<code>{escape(typed[:40])}</code>"), lines))


def forget_question(t: Words) -> Content:
    text = t(
        "Erase your name and Telegram id? You leave all running games, drop off every leaderboard and lose your rating "
        "and history. Your seats in old games become anonymous. This cannot be undone."
    )
    return Content(text, [[button(t("🗑 Yes, erase"), Verb.FORGET, 1, style="danger"), button(t("No"), Verb.FORGET, 0)]])
