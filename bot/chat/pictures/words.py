"""The words that a picture of the table carries."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TableWords:
    """Already translated. `names` and `roles` go by seat; a role may be empty, and so may all of `roles`.

    `letters` are those of J, Q, K and A. `banner` is the result, once the game is over. `winners` get a cup,
    and `fools` a cap: a game that somebody gave up has these, though its cards name nobody.
    """

    names: tuple[str, ...]
    roles: tuple[str, ...]
    letters: tuple[str, ...]
    stock: str
    no_trumps: str
    banner: str = ""
    winners: tuple[int, ...] = ()
    fools: tuple[int, ...] | None = None
