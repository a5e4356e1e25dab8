"""What follows from APP_URL."""

from yarl import URL

from bot.settings import is_loopback


class AppAddress:
    def __init__(self, app_url: str) -> None:
        url = URL(app_url)
        # As a browser writes it: lower case, in ASCII, and with no default port.
        self.origin = str(url.origin())
        self.path = url.raw_path.rstrip("/")
        self.is_local = is_loopback(url.host or "")
        # A proxy may pass the path on, or strip it.
        self.prefixes = sorted({"", url.path.rstrip("/")})
