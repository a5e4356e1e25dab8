"""What the engine refuses, by kind."""


class DurakError(ValueError):
    """Base of everything the engine refuses."""


class NotationError(DurakError):
    """Text that is no card, move or record."""


class RulesError(DurakError):
    """Options that cannot be played, or not by that many players. `code` is a stable key for translations."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class IllegalMoveError(DurakError):
    """A well-formed move that the position does not allow."""
