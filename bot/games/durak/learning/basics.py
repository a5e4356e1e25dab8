"""The first lesson, and the one on transferring: the rules, for somebody who has never played."""

from bot.games.durak.learning.scenes import Lesson, Scene, note
from bot.i18n import later

_BOUT = Scene(
    "10S 6H 8C QD",
    "7S 10C QC KD KS",
    defends=True,
    habits=("attack 7S", "attack 10C", "beat 8C QC", "beat QD KD"),
    notes=(
        note(
            later(
                "Get rid of your cards: whoever is left holding some is the fool. From low to high the "
                "ranks go 6, 7, 8, 9, 10, jack (J), queen (Q), king (K), ace (A). You are attacked with "
                "7♠. Beat it with a higher card of the same suit."
            ),
            "beat 7S 10S",
            {
                "beat 7S 6H": later(
                    "That is a trump. It would do, but you will need it in a moment. A higher spade is enough."
                ),
                "take": later(
                    "Taking puts the table's cards into your hand, and you lose your turn to attack. You can "
                    "beat this one."
                ),
            },
        ),
        note(
            later(
                "The attacker may throw in any rank that lies on the table, so your ten let in 10♣. You "
                "have no higher club. But one suit is trumps, here ♥, and any trump beats any card of "
                "another suit."
            ),
            "beat 10C 6H",
            {"take": later("You would pick up all three cards. Even the lowest trump beats 10♣.")},
        ),
        note(
            later(
                "You beat everything, so those cards leave the game. That was one bout, and now you "
                "attack. Any card may be led; it is usually best to begin with a low one."
            ),
            "attack 8C",
            {
                "attack QD": later(
                    "K♦ beats it, and you are left with a weak eight. Lead the low card and keep the high one."
                )
            },
        ),
        note(
            later("Your eight is beaten with a queen, so now you may throw in a queen of your own."),
            "attack QD",
            {
                "pass": later(
                    "That ends the bout, and you will be attacked again. The queen is your last card: throw "
                    "it in and you are out."
                )
            },
        ),
    ),
    moral=later(
        "That is the whole game. In a real one you start with six cards, and after each bout draw "
        "up to six again while the stock lasts. The card turned up under the stock shows the "
        "trumps. What you cannot beat, you take."
    ),
)
_TRANSFER = Scene(
    "9D JS 6C",
    "9S JC 7C",
    defends=True,
    transfer=True,
    habits=("attack 9S",),
    notes=(
        note(
            later(
                "In Perevodnoy, until you have beaten a card, you may add one of the same rank and pass "
                "the whole attack on. Then your opponent has to beat both."
            ),
            "transfer 9D",
            {
                "beat 9S JS": later(
                    "Your jack lets in J♣, which you cannot beat. Your opponent can beat neither nine."
                ),
                "take": later("There is no need to take: you hold a nine too."),
            },
        ),
    ),
    moral=later(
        "A transfer rids you of a card and makes you the attacker. The next player must hold enough cards to answer it."
    ),
)
_SHOW = Scene(
    "8H 6D",
    "8C KD",
    defends=True,
    transfer=True,
    habits=("attack 8C",),
    notes=(
        note(
            later(
                "A trump of the same rank need only be shown: the attack passes on, and the trump stays in your hand."
            ),
            "show 8H",
            {
                "beat 8C 8H": later("Then K♦ beats your last card, and it is only a draw. Show the trump and keep it."),
                "take": later("Then your opponent leads the last card and is out."),
            },
        ),
    ),
    moral=later("Each trump can be shown once in a bout."),
)

LESSONS = (
    Lesson("first", later("Your first bout"), (_BOUT,)),
    Lesson("transfer", later("Transferring"), (_TRANSFER, _SHOW)),
)
