"""What names a request."""

from typing import NewType

# Stored with the request's effect, so that the effect happens once. It begins with its front end's name, as in
# `tg:700:52` or `app:7:a1`. It outlives /forget by a day, so it holds no Telegram id.
RequestKey = NewType("RequestKey", str)
