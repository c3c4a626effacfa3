"""The live table, and a launcher for it."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scrounge.cli import paths, session
from scrounge.cli.output import print_json, report, say
from scrounge.errors import Damaged, Refusal

if TYPE_CHECKING:
    from scrounge.web.service import Service

PORT = 8642

_port_option = click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    default=PORT,
    metavar="N",
    help=f"{PORT} unless given; 0 picks a free one.",
)
_lan_option = click.option("--lan", is_flag=True, help="Let phones on this network join. Traffic is not encrypted.")


@click.command("serve")
@click.argument("file", type=paths.PATH, required=False)
@_port_option
@_lan_option
@click.option("--last", is_flag=True, help="Reopen the last campaign.")
@click.option("--no-browser", is_flag=True, help="Print the GM's link, and do not open it.")
@session.json_option
def serve_command(file: Path | None, port: int, lan: bool, last: bool, no_browser: bool, as_json: bool) -> None:
    """Open the live table in the browser: on a campaign FILE, or on the start page."""
    from scrounge.api.campaigns import with_advice
    from scrounge.web.home import Home
    from scrounge.web.network import Network
    from scrounge.web.server import Server

    def ready(service: "Service") -> None:
        if as_json:
            print_json({"gm": service.gm_link(), "players": service.player_links()})
        else:
            _greet(service, browser=not no_browser)

    home, named = Home(), file or session.campaign_path()
    path = named or (home.last() if last else None)
    with suppress(KeyboardInterrupt):
        try:
            Server(home, Network(port, lan)).serve_table(path, ready)
        except Damaged as damage:
            if named:
                raise Refusal(with_advice(damage, named)) from None
            # The start page offers the backup, to a GM who came by the launcher.
            Server(home, Network(port, lan)).serve_table(None, ready)


def _greet(service: "Service", browser: bool) -> None:
    import webbrowser
    from threading import Thread

    say(f"Scrounge is running. The GM's link, to keep to yourself:\n\n  {service.gm_link()}\n")
    where = (
        f"Phones join at {service.network.nearby()}"
        if service.network.chosen()
        else "Only this computer can join so far"
    )
    say(f"{where}: the Seats page has each player's QR code.\nCtrl+C closes the table. Everything is saved as you go.")
    if browser:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[service.gm_link()], daemon=True).start()


@click.command("launcher")
@click.option("-o", "--output", type=paths.PATH, metavar="FOLDER", help="Where to put it; the desktop unless given.")
@_port_option
@_lan_option
@session.json_option
def launcher_command(output: Path | None, port: int, lan: bool, as_json: bool) -> None:
    """Add a launcher to the desktop that reopens the last campaign."""
    from scrounge.web.launcher import desktop, this_start, write_launcher

    args = ["serve", "--last", "--port", str(port), *["--lan"] * lan]
    path = write_launcher(output or desktop(), this_start(), args, sys.platform)
    report(as_json, {"file": str(path)}, f"Wrote {path}. Open it on game night, and close its window afterwards.")
