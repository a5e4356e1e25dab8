"""Each option of the rules in words: its name, and what each of its values means."""

from typing import NamedTuple

from bot.engine import Rules
from bot.engine.rules import OPTIONS, OptionValue
from bot.i18n import Words, later
from bot.tables import Setup


class Value(NamedTuple):
    meaning: str
    # On a button. A switch needs none.
    label: str = ""


class Option(NamedTuple):
    name: str
    values: dict[OptionValue, Value]


def _switch(name: str, on: str, off: str) -> Option:
    return Option(name, {True: Value(on), False: Value(off)})


WORDS = {
    "deck": Option(
        later("Deck"),
        {
            24: Value(later("24 cards, nine to ace, for up to 4 players."), "24"),
            36: Value(later("36 cards, six to ace, for up to 6 players."), "36"),
            52: Value(later("52 cards, two to ace, for up to 8 players."), "52"),
            54: Value(later("52 cards and two jokers. A joker beats any card of its colour; nothing beats it."), "54"),
        },
    ),
    "first_lead": Option(
        later("First lead"),
        {
            "turned_card": Value(
                later("The highest trump leads if the turned card is a nine or lower; otherwise the lowest."),
                later("by the turned card"),
            ),
            "lowest_trump": Value(later("Whoever holds the lowest trump leads."), later("lowest trump")),
        },
    ),
    "even_split": _switch(
        later("Even split"),
        later("The last cards of the stock are shared out one at a time."),
        later("Each fills their hand in turn, even if the stock runs out for the rest."),
    ),
    "draws": _switch(
        later("Draws"),
        later("If the last cards go together, it is a draw."),
        later("If the last cards go together, the last defender is the fool."),
    ),
    "teams": Option(
        later("Teams"),
        {
            0: Value(later("Everybody plays for themselves."), later("none")),
            2: Value(later("Two teams, seated alternately. Nobody attacks a partner; a team loses together."), "2"),
            3: Value(later("Three teams of two. Nobody attacks a partner; a team loses together."), "3"),
            4: Value(later("Four teams of two. Nobody attacks a partner; a team loses together."), "4"),
        },
    ),
    "throw_in": Option(
        later("Who throws in"),
        {
            "all": Value(later("All the defender's opponents may throw in."), later("all")),
            "neighbours": Value(later("Only the defender's two neighbours may throw in."), later("neighbours")),
            "attacker": Value(later("Only the attacker may throw in."), later("the attacker")),
            "none": Value(later("Nobody throws in: only the lead must be beaten."), later("nobody")),
        },
    ),
    "throw_order": Option(
        later("Throwing order"),
        {
            "in_turn": Value(later("The attacker throws in first, then the others clockwise."), later("in turn")),
            "free": Value(later("Whoever is quickest throws in."), later("a race")),
        },
    ),
    "first_bout_five": _switch(
        later("Five in the first bout"),
        later("The first bout holds five attacks at most; later ones, six."),
        later("Every bout holds six attacks at most, the first too."),
    ),
    "transfer": _switch(
        later("Transfer"),
        later("Before beating anything, the defender may add a card of the same rank and pass the attack on."),
        later("The defender beats or takes, and cannot pass the attack on."),
    ),
    "transfer_show": _switch(
        later("Transfer by showing"),
        later("To transfer, it is enough to show a trump of that rank, once a bout."),
        later("To transfer, the card must be laid down."),
    ),
    "transfer_over_trump": _switch(
        later("Transfer over a trump"),
        later("An attack with a trump in it can be transferred too."),
        later("No transfer while a trump lies on the table."),
    ),
    "first_bout_transfer": _switch(
        later("Transfer in the first bout"),
        later("The first bout can be transferred too."),
        later("No transfer in the first bout."),
    ),
    "spades": _switch(
        later("Spades by spades"),
        later("No trump beats a spade, and the queen is the highest spade. A turned spade means no trumps."),
        later("Spades are a suit like any other."),
    ),
    "rotate_hands": _switch(
        later("Rotating hands"),
        later("After each bout everybody hands their cards on clockwise."),
        later("Everybody keeps their own cards."),
    ),
    "blind_lead": _switch(
        later("Blind lead"),
        later("The attacker may lead the unseen top card of the stock."),
        later("Leads come from the hand only."),
    ),
    "self_throw": _switch(
        later("Throwing to oneself"),
        later("When the others have passed, the defender may throw in a card and beat it."),
        later("The defender never throws in."),
    ),
    "ladder": _switch(
        later("Epaulette ladder"),
        later("After a pair of epaulettes, the next rank up counts for that player in this chat."),
        later("Epaulettes are always sixes (nines, with 24 cards)."),
    ),
}
TRANSFER_DETAILS = ("transfer_show", "transfer_over_trump", "first_bout_transfer")


def value_of(setup: Setup, rules: Rules, key: str) -> OptionValue:
    value: OptionValue = getattr(rules if key in OPTIONS else setup, key)
    return value


def meaning(t: Words, key: str, value: OptionValue) -> str:
    return t(WORDS[key].values[value].meaning)


def setting(t: Words, key: str, value: OptionValue) -> str:
    """Such as `Deck: 36`."""
    label = WORDS[key].values[value].label or (later("yes") if value else later("no"))
    return f"{t(WORDS[key].name)}: {t(label)}"


def changed_keys(setup: Setup, rules: Rules) -> list[str]:
    """The options that differ from plain Podkidnoy and matter."""
    changed = [key for key in rules.to_dict() if rules.transfer or key not in TRANSFER_DETAILS]
    return [*changed, "ladder"] if setup.ladder else changed


def timer_label(t: Words, seconds: int | None) -> str:
    return t("{n} s", n=seconds) if seconds else t("no timer")
