"""Where in Telegram a message goes."""

from typing import NamedTuple


class Place(NamedTuple):
    """A chat and a thread of it, as two numbers that a table can store.

    `topic` is a topic of a forum or of a private chat; 0 is none or General. Below 0 it stands for the comments
    under a channel's post, whose message id it negates: only a reply to that post shows there.
    """

    chat_id: int
    topic: int = 0

    @classmethod
    def under_post(cls, chat_id: int, message_id: int) -> "Place":
        return cls(chat_id, -message_id)

    @property
    def is_group(self) -> bool:
        return self.chat_id < 0

    @property
    def thread_id(self) -> int | None:
        """What `message_thread_id` takes."""
        return self.topic if self.topic > 0 else None

    @property
    def post_id(self) -> int | None:
        """The message that anything sent here must reply to."""
        return -self.topic if self.topic < 0 else None
