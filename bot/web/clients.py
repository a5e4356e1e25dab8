"""Every open app, by person."""

from collections.abc import Iterator, Sequence

from bot.tables import Person
from bot.web.client import Client
from bot.web.limits import SOCKETS_A_PERSON, Close


class Clients:
    def __init__(self) -> None:
        self._by_person: dict[int, list[Client]] = {}

    def __iter__(self) -> Iterator[Client]:
        return iter([client for own in self._by_person.values() for client in own])

    def __len__(self) -> int:
        return sum(map(len, self._by_person.values()))

    def of(self, person: Person) -> Sequence[Client]:
        return self._by_person.get(person.id, ())

    def add(self, client: Client) -> None:
        """The oldest makes room: it is most likely a dead one, and refusing the newest would lock the person out."""
        own = self._by_person.setdefault(client.person.id, [])
        own.append(client)
        if len(own) > SOCKETS_A_PERSON:
            own.pop(0).close(Close.REPLACED)

    def remove(self, client: Client) -> None:
        others = [other for other in self.of(client.person) if other is not client]
        if others:
            self._by_person[client.person.id] = others
        else:
            self._by_person.pop(client.person.id, None)

    async def dismiss(self, person: Person) -> None:
        """For somebody who asks to be forgotten: an app that came back by itself would bring their name again."""
        for client in self.of(person):
            client.close(Close.BAD_LAUNCH)
