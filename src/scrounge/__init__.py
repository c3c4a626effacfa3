"""A rules engine and table companion for Phoenix's Last Rise and Mutant Future.

The names here are the public API, and docs/api.md describes them. Everything else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scrounge.api.campaigns import (
        back_up,
        export_campaign,
        import_campaign,
        list_backups,
        new_campaign,
        open_campaign,
        restore,
        scratch_campaign,
    )
    from scrounge.api.dice import odds, roll
    from scrounge.api.files import check, simulate
    from scrounge.api.papers import download
    from scrounge.api.tables import read_tables, roll_table
    from scrounge.campaign.campaign import Campaign
    from scrounge.errors import Damaged, Forbidden, Newer, Objection, Passed, Refusal, TooMuchWork
    from scrounge.formats.upload import Upload
    from scrounge.kit.seats import Seat

__all__ = [
    "Campaign",
    "Damaged",
    "Forbidden",
    "Newer",
    "Objection",
    "Passed",
    "Refusal",
    "Seat",
    "TooMuchWork",
    "Upload",
    "back_up",
    "check",
    "download",
    "export_campaign",
    "import_campaign",
    "list_backups",
    "new_campaign",
    "odds",
    "open_campaign",
    "read_tables",
    "restore",
    "roll",
    "roll_table",
    "scratch_campaign",
    "simulate",
]

# Searched in order when a name is first used, so that rolling dice never loads a campaign.
_HOMES = ("errors", "api.dice", "api.campaigns", "api.files", "api.papers", "api.tables", "kit.seats")

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            if (value := getattr(import_module(f"scrounge.{home}"), name, None)) is not None:
                globals()[name] = value
                return value
        raise AttributeError(f"module 'scrounge' has no attribute {name!r}")
