"""What names a request."""

from typing import NamedTuple


class RequestKey(NamedTuple):
    """Names one update. It is stored with the update's effect, so that the effect happens once."""

    update_id: int
    fingerprint: int
