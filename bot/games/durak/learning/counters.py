"""Lessons on beating each of the four types of player."""

from bot.games.durak.learning.scenes import Lesson, Scene, note
from bot.i18n import later

_WEAK_SUIT = Scene(
    "8D 10C 10H",
    "9D JH QH AD",
    notes=(
        note(
            later(
                "Whoever hoards trumps has little room for the other suits. Find the suit that is "
                "missing, and attack there."
            ),
            "attack 10C",
            {
                "attack 8D": later("9♦ beats it, and both trumps are saved. Which suit can only a trump beat?"),
                "attack 10H": later("Both of those trumps are higher, and you lose your only one."),
            },
        ),
    ),
    moral=later(
        "In the weak suit a trump collector must spend a trump or take. Watch which suit they take, and lead it again."
    ),
)
_KNOCK_OUT = Scene(
    "7D 8S AC",
    "6S QC KD AS",
    habits=("beat 8S AS",),
    notes=(
        note(
            later(
                "This player keeps court cards and aces, so even a low lead costs them a high card. Knock "
                "out the one that helps you most."
            ),
            "attack 8S",
            {
                "attack 7D": later(
                    "That knocks out the king, but then A♠ is led and you cannot beat it. Make them spend the ace."
                ),
                "attack AC": later(
                    "Your opponent takes it and has one more high card. Trade your low cards for their high ones."
                ),
            },
        ),
    ),
    moral=later("Lead just above their low cards, and each of your small ones costs them a high one."),
)
_HIGHER_PAIR = Scene(
    "7S JS KC KD",
    "8C 10C 10D QS",
    habits=("beat 7S QS", "beat JS QS", "attack 10C", "attack 10D"),
    notes=(
        note(
            later(
                "This player saves up pairs to attack with: here, two tens. Lead so that you still have "
                "an answer to both."
            ),
            "attack 7S, attack JS",
            {
                "attack KC, attack KD": later(
                    "Your kings are the only cards that beat those tens. Keep them together, and lead a spade."
                )
            },
        ),
    ),
    moral=later("A higher pair beats a pair and adds only one rank to the table. Against a pair collector, keep one."),
)
_BEAT_HIGH = Scene(
    "7S KS AD",
    "6S 7C 7D 8C",
    defends=True,
    habits=("attack 6S",),
    notes=(
        note(
            later(
                "This player floods you with low cards, and every low rank on the table lets more of them "
                "in. What do you beat with?"
            ),
            "beat 6S KS",
            {
                "beat 6S 7S": later(
                    "Your seven lets in two more, and you cannot beat 7♣. Your opponent has no king to throw."
                ),
                "take": later("Then the sevens come next, and you take those too."),
            },
        ),
    ),
    moral=later("Against low cards, beat high: that gives no rank to throw in."),
)

LESSONS = (
    Lesson("trump-collector", later("Against a trump collector"), (_WEAK_SUIT,)),
    Lesson("high-collector", later("Against a high collector"), (_KNOCK_OUT,)),
    Lesson("pair-collector", later("Against a pair collector"), (_HIGHER_PAIR,)),
    Lesson("small-attacker", later("Against a small attacker"), (_BEAT_HIGH,)),
)
