"""The rows of the networks' weights: a block for each kind of fact. A change here needs new weights.

Training can start from an earlier commit's weights, block by block. So a block whose meaning changes gets a new name.
"""

import math

from bot.ai.kernel.jit import Block
from bot.ai.kernel.layout import CRITIC_LAYERS, POLICY_LAYERS, WIDTH

# A card's kind is its rank as a plain card, as a trump, as a joker or as a Japanese spade.
KINDS, TRUMP_KINDS, JOKER_KIND, SPADE_KINDS = 40, 13, 26, 27
LEADING, DEFENDING, THROWING, GIVING, SELF_THROWING = range(5)
PHASES, STAGES, VARIANTS = 5, 4, 13
# What a move does: an attack is named by its phase, and the other actions follow.
DEEDS = PHASES + 6
# Whose hand it is, as seen from a seat. The next seat is the one that it attacks.
OWN, NEXT, PREVIOUS, DISTANT, PARTNER = range(5)
RELATIONS = 5
# Who holds each of a suit's highest cards: one of three, for up to five cards.
ORDERED_CARDS = 5
SUIT_ORDERS = (3 ** (ORDERED_CARDS + 1) - 1) // 2

_sizes: list[int] = []


def _block(*shape: int) -> Block:
    _sizes.append(math.prod(shape))
    return (sum(_sizes[:-1]), *shape)


# The policy: its layers, the position and the move.
LAYER = _block(POLICY_LAYERS, WIDTH)
OUTPUT = _block(2, PHASES, STAGES)
STOCK = _block(PHASES, 20)
SEATS = _block(PHASES, 2, 2, 5)
VARIANT = _block(PHASES, VARIANTS)
ORDER = _block(PHASES, 2, 2)
COUNT = _block(2, STAGES, 2, 14)
CARD = _block(2, STAGES, KINDS)
STANDING = _block(2, 2, 2, 4, 3)
GROUP = _block(2, 2, 14, 3)
SUIT = _block(2, 2, 5)
TRUMPS = _block(STAGES, 6, 6)
HIDDEN = _block(STAGES, 7)
TABLE = _block(PHASES, 7, 7)
TABLE_CARD = _block(3, KINDS)
COVER = _block(STAGES, 3, 4)
THREAT = _block(PHASES, 4, 4)
TURNED = _block(2, KINDS)
DRAW = _block(PHASES, 12)
PLACE = _block(PHASES, 2, 2, 4, 6)
OTHER = _block(2, 2, 2, 9)
OTHER_COUNT = _block(RELATIONS, 2, 9)
OTHER_THREAT = _block(RELATIONS, 3, 3, 4)
OTHER_CARD = _block(2, KINDS)
SUIT_ORDER = _block(2, 2, SUIT_ORDERS)
HAND_SIZES = _block(2, 2, 9, 9)
EDGE = _block(2, 2, 2, 5, 5)
LEADS = _block(2, 2, 6, 6)
POOL = _block(STAGES, 2, 8)
TOP_TRUMP = _block(STAGES, 5, 3)
LURKING = _block(2, 7, 7)
DEED = _block(DEEDS, STAGES, 5)
MOVE_CARD = _block(DEEDS, 2, KINDS)
MOVE_MATES = _block(DEEDS, 2, 2, 3, 2)
MOVE_SUIT = _block(DEEDS, 2, 4, 3)
MOVE_RANK = _block(DEEDS, 2, 3, 4, 2)
MOVE_DRAW = _block(DEEDS, 12)
MOVE_LEFT = _block(DEEDS, 2, 4, 4)
MOVE_ANSWERS = _block(DEEDS, 2, 3, 2, 4)
MOVE_FOLLOW = _block(DEEDS, 2, 3, 4)
MOVE_TARGET = _block(KINDS)
MOVE_COVER = _block(2, 3, 3)
MOVE_FLOOD = _block(2, 4, 4)
MOVE_REPLY = _block(2, KINDS + 1)
MOVE_BEATEN = _block(2, KINDS)
MOVE_HAUL = _block(2, 5, 4)
MOVE_STOCK = _block(DEEDS, 17)
MOVE_PLACE = _block(DEEDS, STAGES, 2, 6)
NOTHING = _block(1)[0]

# The critic: its layers, the table and each hand.
CRITIC_LAYER = _block(CRITIC_LAYERS, WIDTH)
CRITIC_OUTPUT = _block(2, STAGES)
CRITIC_STOCK = _block(2, 20)
CRITIC_VARIANT = _block(2, VARIANTS)
CRITIC_PLACE = _block(2, 2, 6, 6)
CRITIC_TURNED = _block(STAGES, KINDS)
CRITIC_STOCK_CARD = _block(STAGES, KINDS)
CRITIC_POOL = _block(STAGES, 8)
CRITIC_SUIT_ORDER = _block(2, 2, SUIT_ORDERS)
CRITIC_LEADS = _block(RELATIONS, 2, 4, 4)
CRITIC_COUNT = _block(RELATIONS, STAGES, 14)
CRITIC_CARD = _block(RELATIONS, STAGES, KINDS)
CRITIC_STANDING = _block(RELATIONS, 2, 2, 3, 3, 2, 2)
CRITIC_GROUP = _block(RELATIONS, 2, 14, 2)
CRITIC_SHAPE = _block(RELATIONS, 2, 8, 6)
CRITIC_EDGE = _block(RELATIONS, 2, 5, 5)
CRITIC_SEEN = _block(RELATIONS, 2, 5)
ROWS = sum(_sizes)
