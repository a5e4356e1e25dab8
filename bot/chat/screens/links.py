"""Deep links into the private chat. /start receives what follows `start=`."""

from dataclasses import dataclass
from urllib.parse import quote

from bot.chat.screens.app_links import AppLinks


@dataclass(frozen=True, slots=True)
class Links:
    username: str
    # None without APP_URL.
    app: AppLinks | None = None

    def start(self, payload: str) -> str:
        return f"https://t.me/{self.username}?start={payload}"

    def join(self, table_id: int, code: str) -> str:
        return self.start(f"join-{table_id}-{code}")

    def solo(self, preset: str) -> str:
        return self.start(f"solo-{preset}" if preset else "solo")

    def quick_match(self) -> str:
        return self.start("play")

    def hand(self, table_id: int) -> str:
        return self.start(f"hand-{table_id}")

    def review(self, table_id: int) -> str:
        return self.start(f"review-{table_id}")

    def share(self, link: str, text: str) -> str:
        return f"https://t.me/share/url?url={quote(link, safe='')}&text={quote(text)}"

    def add_to_group(self, command: str = "new") -> str:
        return f"https://t.me/{self.username}?startgroup={command}"
