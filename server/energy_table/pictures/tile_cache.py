"""The cache keeps the tiles of the maps that were last played under fog. All of a table's players share them."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable

from energy_table.pictures import tiling
from energy_table.rules.model.fog import Fog

MAX_PICTURES = 24


class TiledPicture:
    def __init__(self, name: str) -> None:
        self._name, self._lock = name, asyncio.Lock()
        self._cut: tiling.Cut | None = None
        self._fog: Fog | None = None
        self._shown: dict[str, tuple[tiling.Box, bytes]] = {}

    async def load(self, cut: Callable[[], Awaitable[tiling.Cut]]) -> tiling.Cut:
        async with self._lock:
            self._cut = self._cut or await cut()
            return self._cut

    async def under(self, cut: tiling.Cut, fog: Fog) -> dict[str, tuple[tiling.Box, bytes]]:
        """A tile takes a few milliseconds, which a thread spares the other tables without a subprocess's start."""
        async with self._lock:
            if fog != self._fog:
                self._shown, self._fog = await asyncio.to_thread(self._compose, cut, fog), fog
            return self._shown

    def _compose(self, cut: tiling.Cut, fog: Fog) -> dict[str, tuple[tiling.Box, bytes]]:
        patches = {patch.key(self._name): patch for patch in tiling.in_sight(cut, fog)}
        return {
            key: self._shown.get(key) or (patch.box, tiling.composed(cut.tiles[patch.box], patch))
            for key, patch in patches.items()
        }


class TileCache:
    def __init__(self) -> None:
        self._pictures: OrderedDict[tuple[str, str], TiledPicture] = OrderedDict()

    def of(self, table_id: str, name: str) -> TiledPicture:
        picture = self._pictures.setdefault((table_id, name), TiledPicture(name))
        self._pictures.move_to_end((table_id, name))
        if len(self._pictures) > MAX_PICTURES:
            self._pictures.popitem(last=False)
        return picture
