"""/start and /help: what a newcomer needs."""

from bot.chat.content import Button, Content, Verb, button, escape, in_rows, paragraphs
from bot.chat.screens.links import Links
from bot.chat.screens.names import variant_name
from bot.games import VARIANTS, Variant
from bot.i18n import Words, later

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
    "kick": later("Remove a player"),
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
        [button(t("🤖 Choose an opponent"), Verb.SETTINGS, "solo")],
        [button(t("👥 With friends"), Verb.NEW), Button(t("➕ To a group"), url=links.add_to_group())],
        [button(t("📖 Rules"), Verb.RULES)],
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


def unknown_preset(t: Words, verb: Verb, typed: str, candidates: list[Variant]) -> Content:
    problem = (
        later("«{name}» could be several variants:") if candidates else later("I know no variant «{name}». Choose one:")
    )
    keys = [variant.key for variant in candidates] or [key for key, variant in VARIANTS.items() if variant.listed]
    lines = [f"<b>{variant_name(t, key)}</b> — {t(VARIANTS[key].about)}" for key in keys]
    text = paragraphs(t(problem, name=f"<code>{escape(' '.join(typed[:40].split()))}</code>"), lines)
    return Content(text, in_rows([button(variant_name(t, key), verb, key) for key in keys], 2))


def forget_question(t: Words) -> Content:
    text = t(
        "Erase your name and Telegram id? You leave all running games, drop off every leaderboard and lose your rating "
        "and history. Your seats in old games become anonymous. This cannot be undone."
    )
    return Content(text, [[button(t("🗑 Yes, erase"), Verb.FORGET, 1, style="danger"), button(t("No"), Verb.FORGET, 0)]])
