"""The kernel's data. A set of cards or seats is a bit mask, and a record is passed as one pointer."""

from typing import Any, TypeAlias

import numpy as np

Setup: TypeAlias = Any
State: TypeAlias = Any
Choice: TypeAlias = Any
Model: TypeAlias = Any
World: TypeAlias = Any
Flag: TypeAlias = Any

CARDS, SEATS, FIRST_BOUT_LIMIT = 54, 10, 5
TAKES_FOR_A_DRAW = 60
MOST_MOVES, MOST_FEATURES, MOVE_FEATURES = 200, 256, 13
# The units of a layer, and the layers that follow the sum of a position's features.
WIDTH, POLICY_LAYERS, CRITIC_LAYERS = 128, 1, 2
THROW_ALL, THROW_NEIGHBOURS, THROW_ATTACKER, THROW_NONE = range(4)

# A move is its cards, its action above them, and above that the card that it beats.
ATTACK, BLIND, BEAT, TRANSFER, SHOW, TAKE, PASS = range(7)
ACTION_SHIFT, TARGET_SHIFT = 54, 57
ALL_CARDS = (1 << CARDS) - 1
CLUBS = 0x11111111111111
JACKS_AND_ABOVE = ALL_CARDS & -1 << 36


def _record(numbers: str, *arrays: tuple[str, type, Any]) -> np.dtype[Any]:
    return np.dtype([*((name, np.int64) for name in numbers.split()), *arrays], align=True)


# What stays the same through a game. `precious` are trumps and jokers, `variant` has a bit for each unusual rule.
SETUP = _record(
    "players hand deck trumps precious turned variant throw_in transfer transfer_show transfer_over_trump "
    "first_bout_transfer first_bout_five even_split draws rotate_hands blind_lead self_throw",
    ("team", np.int64, SEATS),
    ("beaters", np.int64, CARDS),
    ("victims", np.int64, CARDS),
    ("kind", np.int8, CARDS),
)

# `mover` is the first seat that the game waits for, and -1 once it is over. `holding` are the seats with cards.
# `public` cards have been seen by all, and `remembered` ones by the seat that handed them on.
# The stock is drawn from its end, so `stock[0]` is the turned card.
STATE = _record(
    "mover attacker defender holding passed taking attacks table unbeaten shown "
    "gone public stock_size first_bout takes fools",
    ("hands", np.int64, SEATS),
    ("remembered", np.int64, SEATS),
    ("stock", np.int8, CARDS),
)

# Room for one decision: its `size` moves, and a network's inputs, layers and outputs.
# The network's rows count from `network`.
CHOICE = _record(
    "size inputs network output random visited",
    ("units", np.float32, (CRITIC_LAYERS + 1, WIDTH)),
    ("moves", np.int64, MOST_MOVES),
    ("scores", np.float32, MOST_MOVES),
    ("features", np.uint16, MOST_FEATURES),
    ("move_features", np.uint16, (MOST_MOVES, MOVE_FEATURES)),
)

# One way in which a seat may play: by the policy, as the baseline, or by the prices of a `Style`.
# A move that is worse by more than `blur` loses `step` of its logit, and every move loses `slope` for each unit that
# it is worse. `slips` is the share of moves made at random, and `prior` is a logarithm.
BY_POLICY, BY_BASELINE, BY_STYLE = range(3)
STYLE_FIELDS = (
    "trump",
    "court",
    "pair",
    "volley",
    "leads_together",
    "echo",
    "throws_up_to",
    "gives_up_to",
    "beats_up_to",
)
MODEL = _record(
    "method", *((name, np.float64, ()) for name in (*STYLE_FIELDS, "blur", "step", "slope", "slips", "prior"))
)
MOST_MODELS = 16

# A guess at all that is hidden: the card at each place of the deck, and each seat's model. Time counts moves.
# A lane is a hand, which in Round goes from seat to seat; a place has the lane that drew it, the time when, and the
# seat that held it then and holds it now. A card has the lane in which it was first seen, and the time when.
# `movable` lists the `loose` cards whose place is open to doubt, the `hidden` ones first.
# Nobody was dealt a card of `undealt`. `odds` adds up, by seat and model, what each weighing of the models found.
NO_LANE, NEVER = -1, 1 << 30
WORLD = _record(
    "places loose hidden undealt unseen deals",
    *((name, np.int64, CARDS) for name in ("card_at", "lane", "drawn", "first_holder", "holder")),
    *((name, np.int64, CARDS) for name in ("place_of", "seen_in", "seen_at", "movable")),
    ("model", np.int64, SEATS),
    ("fits", np.float64, MOST_MODELS),
    ("odds", np.float64, (SEATS, MOST_MODELS)),
)

# A past move. `fit` is the logarithm of its chance in the present guess, and `trial` in the guess that is being tried.
STEP = _record("time seat move", ("fit", np.float64, ()), ("trial", np.float64, ()))
