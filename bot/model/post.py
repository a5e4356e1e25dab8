"""Where a table is shown in a chat."""

from typing import NamedTuple


class Post(NamedTuple):
    """A message that shows a part of a table."""

    message_id: int
    picture: bool
    posted_at: int
    # The group's chat when it was posted, since message ids do not survive an upgrade. None in private.
    group_chat: int | None
