"""What the chat does for the Mini App, which knows nothing of Telegram's API."""

from dataclasses import dataclass

from telegram import Bot, MenuButtonDefault, MenuButtonWebApp, WebAppInfo

from bot.chat.members import Members
from bot.chat.screens.links import Links
from bot.tables import Group, Person

# One label serves every language.
_MENU_LABEL = "🃏 Durak"


@dataclass(frozen=True, slots=True)
class ChatForApp:
    links: Links
    members: Members

    def invitation(self, table_id: int, code: str) -> str:
        return self.links.join(table_id, code)

    async def is_member(self, group: Group, person: Person) -> bool:
        return await self.members.confirms(group, person)


async def register_menu_button(bot: Bot, app_url: str) -> None:
    """With no app, the button that an earlier start set is removed. One of the operator's own stays."""
    if app_url:
        await bot.set_chat_menu_button(menu_button=MenuButtonWebApp(_MENU_LABEL, WebAppInfo(app_url)))
    elif isinstance(present := await bot.get_chat_menu_button(), MenuButtonWebApp) and present.text == _MENU_LABEL:
        await bot.set_chat_menu_button(menu_button=MenuButtonDefault())
