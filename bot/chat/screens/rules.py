"""/rules: the game as one table plays it, in the order in which a newcomer meets it."""

from bot.chat.content import Content, paragraphs
from bot.chat.screens import options
from bot.chat.screens.cards import rank_name
from bot.chat.screens.names import seat_names, variant_name
from bot.engine import Rules
from bot.i18n import Words
from bot.tables import Setup, TableView


def rules_screen(t: Words, setup: Setup, rules: Rules, variant: str, scene: TableView | None = None) -> Content:
    changed = options.changed_keys(setup, rules)

    def rule(key: str) -> str:
        return ("❗ " if key in changed else "") + options.meaning(t, key, options.value_of(setup, rules, key))

    def unusual(*keys: str) -> list[str]:
        """Rules that go unsaid where they are off."""
        return [rule(key) for key in keys if key in changed]

    deal = [
        t("<b>The deal</b>"),
        rule("deck"),
        t("Everybody gets six cards. The bottom card of the stock is turned up, and its suit is trump."),
        rule("first_lead"),
        *unusual("teams"),
    ]
    bout = [
        t("<b>Attack and defence</b>"),
        t(
            "The attacker leads a card, or several of one rank. The defender beats each with a higher card of its "
            "suit or with a trump, or takes the whole table."
        ),
        *unusual("spades", "blind_lead"),
    ]
    transfer = [t("<b>Transfer</b>"), *map(rule, ("transfer", *options.TRANSFER_DETAILS))] if rules.transfer else []
    throwing = [
        t("<b>Throwing in</b>"),
        t("To throw in is to add a card of a rank that is on the table. The defender must beat that too."),
        rule("throw_in"),
        rule("throw_order") if rules.throw_in in ("all", "neighbours") else "",
        *unusual("self_throw"),
    ]
    if rules.throw_in != "none" or rules.self_throw:
        throwing += [rule("first_bout_five"), t("There are never more unbeaten attacks than the defender has cards.")]
    between = [
        t("<b>After a bout</b>"),
        t(
            "If all is beaten, the cards are discarded and the defender leads next. Whoever takes misses their lead. "
            "All draw up to six, the defender last."
        ),
        *unusual("even_split", "rotate_hands"),
    ]
    end = [
        t("<b>The end</b>"),
        t("Once the stock is empty, whoever has no cards is out. The last one holding cards is the fool."),
        t("The fool's whole team loses, also those who are out.") if rules.teams else "",
        rule("draws"),
        t(
            "🎖 If the fool takes the last bout, up to two unbeaten {ranks} in it are epaulettes: a special disgrace.",
            ranks=t("nines") if rules.lowest_epaulette == 9 else t("sixes"),
        ),
        *unusual("ladder"),
        _ladder(t, scene) if scene and setup.ladder else "",
    ]
    scope = t("As this table plays it.") if scene else t("As new games here will be played.")
    head = [
        f"📖 <b>{variant_name(t, variant)}</b>",
        scope,
        t("❗ marks what differs from Podkidnoy.") if changed else "",
    ]
    return Content(paragraphs(head, deal, bout, transfer, throwing, between, end))


def _ladder(t: Words, scene: TableView) -> str:
    if scene.view is None:
        return ""
    ranks = zip(seat_names(t, scene.seats), scene.view.ladder, strict=True)
    return t("🎖 Epaulette ranks: {ranks}", ranks=", ".join(f"{who} — {rank_name(t, rank)}" for who, rank in ranks))
