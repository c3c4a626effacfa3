"""A table on loopback, with the GM's laptop and a player's phone."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from scrounge.dice import source
from scrounge.web import rate_limits
from scrounge.web.assets import Asset, assets
from tests.web.harness import Served
from trials.browsers.device import PATIENCE, Device
from trials.browsers.engines import Firefox, WebKit
from trials.browsers.fence import NAME, Fence
from trials.browsers.screensaver import Screensaver

LAPTOP, PHONE = (1280, 720), (375, 553)
"""The phone is what Safari's bars leave of an iPhone 8 or SE."""
_FIRST_SCRIPT = "theme.js"


@dataclass
class Room:
    engine: Firefox | WebKit
    game: str
    screensaver: Screensaver
    folder: Path
    table: Served
    gm: Device
    phone: Device

    @property
    def address(self) -> str:
        """It reaches the table, and is no secure context."""
        return f"http://{NAME}:{self.table.port}"


@contextmanager
def room(engine: Firefox | WebKit, game: str, screensaver: Screensaver, pictures: Path | None) -> Iterator[Room]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        first = assets()[_FIRST_SCRIPT]
        watched = Asset(Path(__file__).with_name("watch.js").read_bytes() + first.data, first.type)
        for change in (
            patch.dict(os.environ, SCROUNGE_HOME=str(folder / "table")),
            patch.object(source, "Random", lambda seed: Random(seed or 1)),
            patch.dict(rate_limits.RATES, dict.fromkeys(rate_limits.RATES, rate_limits.Rate(10**6, 10**6))),
            *(patch.dict(kept, {_FIRST_SCRIPT: watched}) for kept in (assets(), assets(None))),
        ):
            stack.enter_context(change)
        screensaver.held_off.clear()  # A browser that was shut may not have said so.
        table = Served(folder / "table")
        stack.callback(table.stop)
        fence = stack.enter_context(Fence(table.port))
        stack.callback(fence.shutdown)

        def device(name: str, size: tuple[int, int], pointer: str) -> Device:
            (folder / name / "Downloads").mkdir(parents=True)
            driver = engine.start(fence, folder / name)
            driver.command_executor.client_config.timeout = PATIENCE  # A driver that hangs must not hang the trial.
            stack.callback(driver.quit)
            engine.resize(driver, *size)
            return Device(name, driver, folder / name, pointer, pictures)

        finger = "touch" if engine.has_touch else "mouse"
        yield Room(
            engine, game, screensaver, folder, table, device("laptop", LAPTOP, "mouse"), device("phone", PHONE, finger)
        )
