"""Tells an app that shows a person's list of tables when that list is out of date."""

from bot.services import Services
from bot.tables import LiveTable
from bot.web.client import Client


class TableLists:
    def __init__(self, services: Services) -> None:
        self._by_person: dict[int, set[Client]] = {}
        services.registry.changed.connect(self._tell)

    def watch(self, client: Client) -> None:
        """Sends `tables`, once, when any table of the person's changes."""
        if not client.gone:
            self._by_person.setdefault(client.person.id, set()).add(client)

    def unwatch(self, client: Client) -> None:
        if others := self._by_person.pop(client.person.id, set()) - {client}:
            self._by_person[client.person.id] = others

    def _tell(self, live: LiveTable) -> None:
        for person in live.table.people if self._by_person else ():
            for client in self._by_person.pop(person.id, ()):
                client.send({"type": "tables"})
