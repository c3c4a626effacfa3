"""Plays an evening in Firefox and in WebKit, as the GM on a laptop and as a player on a phone.

python -m trials.browsers [firefox] [webkit] [all] [--pictures FOLDER]

Each browser plays one game, or both with `all`. It fails on a step that cannot be taken, a script's error, a breach
of the content security policy, or a page that scrolls sideways.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

from selenium.common import WebDriverException

from trials import tools
from trials.browsers.device import Failed
from trials.browsers.engines import ENGINES, Firefox, WebKit
from trials.browsers.evening import SCENES, TITLES
from trials.browsers.room import room
from trials.browsers.screensaver import Screensaver

_USUAL_GAME = {"firefox": "phoenix", "webkit": "mutant-future"}
_ON_ITS_OWN_DESKTOP = "SCROUNGE_TRIAL_DESKTOP"


def play(engine: Firefox | WebKit, game: str, screensaver: Screensaver, pictures: Path | None) -> bool:
    began = time.monotonic()
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
    with room(engine, game, screensaver, pictures) as here:
        heading = f"{type(engine).__name__} {here.gm.driver.capabilities['browserVersion']}, {TITLES[game]}"
        for scene in SCENES:
            try:
                scene(here)
            except (Failed, WebDriverException) as failure:
                print(f"{heading}: FAILED to {scene.__name__.replace('_', ' ')}. {failure}")
                for device in (here.gm, here.phone):
                    print(*device.trouble(), sep="\n")
                return False
    print(f"{heading}: {len(SCENES)} scenes played with no fault, in {time.monotonic() - began:.0f} s.", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="*", metavar="firefox|webkit|all")
    parser.add_argument(
        "--pictures", type=Path, help="keep screenshots there; on a busy machine, WebKit may hang on one"
    )
    given = parser.parse_args()
    if unknown := set(given.words) - {*ENGINES, "all"}:
        parser.error(f"{unknown.pop()} is not firefox, webkit or all.")
    if _ON_ITS_OWN_DESKTOP not in os.environ:
        tools.debian(xvfb_run="xvfb", xauth="xauth", dbus_run_session="dbus-daemon")
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1100x24"]
        bus = ["dbus-run-session", f"--config-file={Path(__file__).with_name('bus.conf')}"]
        again = [sys.executable, "-m", __package__, *sys.argv[1:]]
        return subprocess.run([*screen, *bus, *again], env=os.environ | {_ON_ITS_OWN_DESKTOP: "1"}).returncode
    screensaver = Screensaver()
    played = [
        play(ENGINES[name](), game, screensaver, given.pictures and given.pictures / f"{name}-{game}")
        for name in [name for name in ENGINES if name in given.words] or ENGINES
        for game in (TITLES if "all" in given.words else [_USUAL_GAME[name]])
    ]
    return int(not all(played))


sys.exit(main())
