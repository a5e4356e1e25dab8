"""Opening a table, and everything up to the deal."""

import hmac
from dataclasses import replace

from bot.chat.content import Answer, Button, Content, Verb, button
from bot.chat.handlers.context import CommandContext, Context, R, TapContext, bad_button
from bot.chat.screens.editor import HOME, edited, page_after
from bot.chat.screens.guide import unknown_preset
from bot.chat.sync.state import Part, Screen
from bot.engine.presets import PRESETS, Preset, find_presets
from bot.tables import COMPUTERS, Kind, LiveTable, Presence, RefusedError, Setup, Why
from bot.tables.seating import require_lobby, with_deck_for


async def new(ctx: CommandContext) -> None:
    presets = await _named_presets(ctx, Verb.NEW)
    if presets is None:
        return
    if ctx.asker is None:
        t = await ctx.chat_words()
        opener = button(t("🃏 Open a table"), Verb.NEW, *(preset.key for preset in presets))
        ctx.reply(Content(t("You write anonymously, so I cannot seat you. Tap the button instead."), [[opener]]))
    else:
        await open_table(ctx, next(iter(presets), None))


async def new_tap(ctx: TapContext, preset: str = "") -> None:
    await open_table(ctx, PRESETS.get(preset))


async def solo(ctx: CommandContext) -> None:
    presets = await _named_presets(ctx, Verb.SOLO)
    if presets is None:
        return
    if ctx.in_group:
        t, link = await ctx.chat_words(), ctx.chat.links.solo(presets[0].key if presets else "")
        text = t("A solo game is played in the private chat. Here, send /new and add a bot.")
        ctx.reply(Content(text, [[Button(t("▶️ Play the computer"), url=link)]]))
    else:
        await ctx.services.lobbies.solo(ctx.actor, next(iter(presets), None))


async def solo_tap(ctx: TapContext, preset: str = "") -> Answer | None:
    if ctx.in_group:
        return Answer(url=ctx.chat.links.solo(preset if preset in PRESETS else ""))
    await ctx.services.lobbies.solo(ctx.actor, PRESETS.get(preset))
    return None


async def join(ctx: CommandContext) -> None:
    live = await ctx.table_here()
    if any(seat.person is ctx.person and seat.presence is Presence.AWAY for seat in live.table.seats):
        await ctx.services.games.come_back(ctx.actor, live)
    else:
        await ctx.services.lobbies.join(ctx.actor, live)


async def join_tap(ctx: TapContext, table_id: str) -> Answer:
    live = await ctx.table(table_id)
    # Only the group's own button seats anybody: table ids are easy to guess.
    if live.table.group is None or live.table.group.telegram_id != ctx.place.chat_id:
        raise bad_button()
    if not ctx.person.reachable:
        if live.table.seat_of(ctx.person) is None:
            require_lobby(live.table)
        return Answer(url=ctx.chat.links.join(live.table.id, live.table.code))
    await ctx.services.lobbies.join(ctx.actor, live)
    return Answer(ctx.t("You are seated. Your cards will come to the private chat."))


async def join_by_link(ctx: CommandContext, table_id: str, code: str) -> None:
    live = await ctx.table(table_id)
    if not hmac.compare_digest(code.encode(), live.table.code.encode()):
        raise RefusedError(Why.NO_SUCH_TABLE)
    if live.table.seat_of(ctx.person) is None or not live.table.status.open:
        await ctx.services.lobbies.join(ctx.actor, live)
    if live.table.kind is Kind.GROUP and live.table.game is None:
        ctx.say(ctx.t("You are seated. Your cards will come here as soon as somebody taps Start in the group."))
    else:
        ctx.chat.sync.redraw(live, Screen(Part.HAND, ctx.person), at_bottom=True)


async def start(ctx: TapContext, table_id: str) -> Answer | None:
    live = await ctx.table(table_id)
    await ctx.services.lobbies.start(ctx.actor, live)
    if ctx.person.reachable:
        return Answer(ctx.t("Dealt! Your cards are in the private chat, and under My cards.")) if ctx.in_group else None
    return Answer(url=ctx.chat.links.hand(live.table.id))


async def add_computer(ctx: TapContext, table_id: str, kind: str | None = None) -> None:
    if kind not in (None, *COMPUTERS):
        raise bad_button()
    await ctx.services.lobbies.add_computer(ctx.actor, await ctx.table(table_id), kind)


async def remove_computer(ctx: TapContext, table_id: str) -> None:
    await ctx.services.lobbies.remove_computer(ctx.actor, await ctx.table(table_id))


async def switch_team(ctx: TapContext, table_id: str) -> None:
    await ctx.services.lobbies.switch_team(ctx.actor, await ctx.table(table_id))


async def turn_page(ctx: TapContext, table_id: str, page: str) -> None:
    live = await ctx.table(table_id)
    require_lobby(live.table, ctx.person)
    _show_page(ctx, live, page)


async def set_option(ctx: TapContext, table_id: str, key: str, value: str) -> None:
    live = await ctx.table(table_id)

    def edit(setup: Setup) -> Setup:
        setup = edit_setup(setup, key, value)
        # Seven or eight people may choose a variant too, though its own deck serves six.
        return replace(setup, rules=with_deck_for(setup.rules, len(live.table.seats))) if key == "preset" else setup

    await ctx.services.lobbies.set_up(ctx.actor, live, edit)
    _show_page(ctx, live, page_after(key))


async def rematch(ctx: TapContext, table_id: str) -> Answer | None:
    last = await ctx.table(table_id)
    try:
        live = await ctx.services.lobbies.rematch(ctx.actor, last)
    except RefusedError as error:
        # Everybody taps Rematch, and only one can be first.
        if error.why in (Why.REMATCH_TAKEN, Why.TABLE_OPEN) and (
            sequel := await ctx.services.lobbies.open_rematch(last)
        ):
            return await _follow_to(ctx, sequel)
        raise
    return Answer(ctx.t("The table is open in the group.")) if live.table.group and not ctx.in_group else None


async def _follow_to(ctx: TapContext, live: LiveTable) -> Answer:
    if live.table.seat_of(ctx.person) is None:
        await ctx.services.lobbies.join(ctx.actor, live)
    if live.table.game:
        return Answer(ctx.t("The rematch is dealt already. /games returns to it."))
    return Answer(ctx.t("The rematch is gathering, and you are seated."))


def edit_setup(setup: Setup, key: str, value: str) -> Setup:
    try:
        return edited(setup, key, value)
    except ValueError:
        raise bad_button() from None


def _show_page(ctx: TapContext, live: LiveTable, page: str = HOME) -> None:
    screen = Screen(Part.TABLE) if live.table.group else Screen(Part.HAND, ctx.person)
    ctx.chat.sync.stage(live).pages[screen.slot] = page
    ctx.chat.sync.mark(live, screen)


async def open_table(ctx: Context[R], preset: Preset | None = None) -> None:
    group = await ctx.services.people.group(ctx.place.chat_id) if ctx.in_group else None
    if group and group.setup.language is None:
        await ctx.services.people.set_up_group(group, replace(group.setup, language=ctx.person.language))
    await ctx.services.lobbies.open(ctx.actor, preset, group, ctx.place.topic)


async def _named_presets(ctx: CommandContext, verb: Verb) -> list[Preset] | None:
    """The preset named after the command, if any; or None, once the choices have been listed."""
    typed = ctx.request.argument
    presets = find_presets(typed[:100])
    if typed and len(presets) != 1:
        ctx.reply(unknown_preset(await ctx.chat_words(), verb, typed, presets))
        return None
    return presets
