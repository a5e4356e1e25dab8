"""Lessons on the classic advice: pairs, counting trumps, and the turned card."""

from bot.games.durak.learning.scenes import Lesson, Scene, note
from bot.i18n import later

_LEAD_A_PAIR = Scene(
    "6S 8C 8D",
    "7S 9C KS",
    notes=(
        note(
            later(
                "A pair leaves your hand in one bout: lead one card of it, and throw in the other. What do you lead?"
            ),
            "attack 8C, attack 8D",
            {
                "attack 6S": later(
                    "7♠ beats it, you have nothing to throw in, and the lead is gone. Two eights go before one six."
                )
            },
        ),
    ),
    moral=later("Two cards are harder to beat than one, even a lower one."),
)
_BEAT_WITH_A_PAIR = Scene(
    "9S QS QD",
    "7S 7D 9C",
    defends=True,
    habits=("attack 7S", "attack 7D"),
    notes=(
        note(
            later(
                "Every rank that you put on the table may be thrown at you. Which card gives your opponent nothing new?"
            ),
            "beat 7S QS",
            {
                "beat 7S 9S": later(
                    "Your nine lets in 9♣, which you cannot beat. Two queens beat both sevens and add only one rank."
                ),
                "take": later("You would get both sevens, and your opponent would go out with the last card."),
            },
        ),
    ),
    moral=later("Beat with a pair, or with a rank whose other cards have gone: then little can be thrown after it."),
)
_LAST_TRUMP = Scene(
    "9H 7C",
    "10C KS",
    hands_open=False,
    notes=(
        note(
            later(
                "There are nine trumps, and this time you cannot see the other hand. These have gone: 6♥ "
                "7♥ 8♥ 10♥ J♥ Q♥ K♥ A♥. What do you lead?"
            ),
            "attack 9H",
            {
                "attack 7C": later(
                    "If that is beaten, your opponent leads the last card and you only draw. Count again: can "
                    "anything beat 9♥?"
                )
            },
        ),
    ),
    moral=later("The last trump cannot be beaten, however low it is, so leading it keeps the lead."),
)
_MISSING_TRUMP = Scene(
    "JH 8H 7C",
    "10H 9C KC",
    hands_open=False,
    notes=(
        note(
            later("Now these have gone: 6♥ 7♥ 9♥ Q♥ K♥ A♥. Work out which trump your opponent holds, and lead."),
            "attack 7C",
            {
                "attack 8H": later(
                    "The missing trump is 10♥, and it beats your eight. Shed the plain card and defend with "
                    "both trumps."
                ),
                "attack JH": later(
                    "Your opponent takes it, and with 10♥ has two trumps above your eight. Keep the jack to "
                    "beat that ten."
                ),
            },
        ),
    ),
    moral=later("Once the stock is empty, every trump that has not gone and is not yours is in another hand."),
)
_TURNED_CARD = Scene(
    "6C 7D 7S 9S JD AC",
    "8C 8S 10S QC QD KS",
    stock="9C AH",
    habits=("beat 7S 8S", "beat 7D QD"),
    notes=(
        note(
            later(
                "Two cards are left in the stock, and the lower one is the turned A♥. After the bout the "
                "attacker draws first, up to six. How do you get the ace?"
            ),
            "attack 7D, attack 7S",
            {
                "attack 6C, attack 9S, attack JD, attack AC": later(
                    "With one card gone you draw only one, and the ace goes to whoever beat it. You need to play two."
                )
            },
        ),
        note(
            later("One card has left your hand. How many will you draw if the bout ends now?"),
            "attack 7D, attack 7S",
            {"pass": later("Only one, and your opponent draws the ace. Throw in the other seven.")},
        ),
    ),
    moral=later(
        "The ace of trumps is yours. Count the stock as it runs out: play enough cards to reach a "
        "good turned card, and leave a small one to your opponent."
    ),
)

LESSONS = (
    Lesson("pairs", later("Playing pairs"), (_LEAD_A_PAIR, _BEAT_WITH_A_PAIR)),
    Lesson("trumps", later("Counting trumps"), (_LAST_TRUMP, _MISSING_TRUMP)),
    Lesson("turned", later("Winning the turned card"), (_TURNED_CARD,)),
)
