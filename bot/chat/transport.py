"""python-telegram-bot over aiohttp, which costs a fraction of httpx's time a call and logs no URL."""

import json
import warnings
from typing import Any
from urllib.request import getproxies

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

TIMEOUT_SECONDS = 10.0

# These two are called raw on purpose.
warnings.filterwarnings("ignore", "Please use 'Bot.(getUpdates|editMessageText)'")


class Transport(BaseRequest):
    def __init__(self, trust_env: bool) -> None:
        self._session: aiohttp.ClientSession | None = None
        self._trust_env = trust_env
        self._known_methods: set[str] = set()

    @property
    def read_timeout(self) -> float:
        return TIMEOUT_SECONDS

    async def initialize(self) -> None:
        # No cap on connections: calls that hang for one chat must not hold up the others.
        connector = aiohttp.TCPConnector(limit=0)
        self._session = self._session or aiohttp.ClientSession(connector=connector, trust_env=self._trust_env)

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
        self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session, "initialize() comes first"
        timeout = aiohttp.ClientTimeout(read_timeout if isinstance(read_timeout, int | float) else TIMEOUT_SECONDS)
        try:
            async with self._session.request(method, url, data=_body(request_data), timeout=timeout) as response:
                status, body = response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, OSError) as error:
            # Its message may quote the URL, and the token is in the URL.
            raise NetworkError(f"no answer from the Bot API ({type(error).__name__})") from None
        name = url.rpartition("/")[2]
        if status == 200:
            self._known_methods.add(name)
        elif status == 404 and name in self._known_methods and "Ephemeral" not in name:
            # The library would read it as a bad token, but it is a proxy's word while the server behind it restarts.
            raise NetworkError("the Bot API's address answers 404")
        return status, body


def make_bot(token: str, api_url: str) -> Bot:
    # Looking for a proxy costs a thread hop a call, so it is done only where one is set.
    transport = Transport(trust_env=bool({"http", "https"} & set(getproxies())))
    return Bot(token, f"{api_url}/bot", f"{api_url}/file/bot", request=transport, get_updates_request=transport)


def _body(request: RequestData | None) -> aiohttp.FormData | aiohttp.BytesPayload | None:
    if request is None:
        return None
    if not request.contains_files:
        # The Bot API takes JSON too, and the library's percent-encoding costs a twentieth of a tap.
        encoded = json.dumps(request.parameters, ensure_ascii=False).encode()
        return aiohttp.BytesPayload(encoded, content_type="application/json")
    form = aiohttp.FormData(request.json_parameters)
    for field, (name, data, content_type) in request.multipart_data.items():
        form.add_field(field, data, filename=name, content_type=content_type)
    return form
