"""The words that a picture of the table carries."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TableWords:
    """Already translated. `names` and `roles` go by seat; a role may be empty, and so may all of `roles`.

    `russian` puts В, Д, К and Т on the cards. `banner` is the result, once the game is over. `winners` get a cup.
    """

    names: tuple[str, ...]
    roles: tuple[str, ...]
    russian: bool
    stock: str
    no_trumps: str
    banner: str = ""
    winners: tuple[int, ...] = ()
