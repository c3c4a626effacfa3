"""What one server holds: the GM's folder, the network, and the table that is open."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from scrounge import disk
from scrounge.errors import Refusal
from scrounge.web.arrivals import Arrivals
from scrounge.web.home import Home
from scrounge.web.network import Network, link
from scrounge.web.rate_limits import RateLimits
from scrounge.web.table import Table

_log = logging.getLogger("scrounge")


class NoTable(Refusal):
    """No campaign is open."""

    def __init__(self) -> None:
        super().__init__("The GM has not opened a table yet.")


class Service:
    def __init__(self, home: Home, network: Network, listen: Callable[[], Awaitable[None]]) -> None:
        self.home = home
        self.network = network
        self.limits = RateLimits()
        self.arrivals = Arrivals(network)
        self.open_table: Table | None = None
        self._listen = listen
        self._turn = asyncio.Lock()
        network.public, network.picked = home.settings.public, home.settings.picked

    @property
    def table(self) -> Table:
        if self.open_table is None:
            raise NoTable
        return self.open_table

    async def open(self, path: Path, news: str = "", *, settled: bool = False) -> None:
        """Open a campaign in place of the present one, which stays if the new one is refused.

        `settled`: the GM has chosen to leave a table whose file was taken away.
        """
        path = disk.true_path(path)
        async with self._turn:
            if self.open_table and self.open_table.path == path and not settled:
                return
            table = await asyncio.to_thread(Table, path)
            table.watch()
            before, self.open_table = self.open_table, table
            if before:
                await before.close(partial(self._shelter, settled))
            if sheltered := await asyncio.to_thread(self.home.opened, path):
                news += f" This file was taken away during play. What you played is in {sheltered}, on the start page."
            if news:
                await table.tell(news.strip())

    async def close(self, *, settled: bool = False, backing_up: bool = True) -> None:
        table, self.open_table = self.open_table, None
        if table:
            await table.close(partial(self._shelter, settled), backing_up=backing_up)

    def _shelter(self, settled: bool, table: Table) -> None:
        """What was played becomes a campaign on the start page, unless the GM has left it and it is safe."""
        if table.file_watch.saved and settled:
            return
        try:
            path = self.home.shelter(table.file_watch, f"{table.campaign.name} as played")
            self.home.remember(sheltered=self.home.settings.sheltered | {str(table.path): str(path)})
            _log.warning("%s was taken away during play. What you played is saved as %s.", table.path, path)
        except Refusal as refusal:
            _log.error("What you played could not be saved as a new campaign. %s", refusal.message)

    async def set_lan(self, lan: bool) -> None:
        async with self._turn:
            if lan == self.network.lan:
                return
            self.network.lan = lan
            try:
                await self._listen()
            except Refusal:
                self.network.lan = not lan
                await self._listen()
                raise

    def gm_link(self) -> str:
        return link(self.network.local, self.home.settings.key)

    def player_links(self) -> dict[str, str]:
        """A link for each of the party's characters, by name. This blocks."""
        if self.open_table is None:
            return {}
        address, places = self.network.nearby(), self.table.moment.places.values()
        tokens = {id: place.token for place in reversed(places) for id in place.characters}
        return {who.name: link(address, tokens[who.id]) for who in self.table.seating.party() if who.id in tokens}
