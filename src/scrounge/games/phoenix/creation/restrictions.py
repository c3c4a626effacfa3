"""What is closed to a character, and what would open it."""

from scrounge.games.hero.lines import title
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import (
    Background,
    catalog_of,
    house_rules,
    opener,
    origin_name,
    times_taken,
)
from scrounge.kit.game import Finding


def error(message: str, rule: str, fix: str) -> Finding:
    return Finding(severity="error", message=message, rule=rule, fix=fix)


def warning(message: str, rule: str, fix: str) -> Finding:
    return Finding(severity="warning", message=message, rule=rule, fix=fix)


def closed(build: Build, purchase: Purchase) -> Finding | None:
    if purchase.kind in house_rules().tmp_only and build.origin != "TMP":
        return error(
            f"{catalog_of(build).name(purchase.kind)} needs the {origin_name('TMP')} origin.",
            "P4",
            "Drop it, or change the origin.",
        )
    background = opener(purchase)
    return lacking(build, background, title(purchase, catalog_of(build))) if background else None


def lacking(build: Build, background: Background, what: str, rule: str = "backgrounds") -> Finding | None:
    if times_taken(build, background.id):
        return None
    message = f"{what} needs the {background.name} background."
    if not background.open_to(build.origin):
        return error(
            message, rule, f"Drop it: only the {origin_name(background.origin)} origin can have that background."
        )
    return error(message, rule, f"Take the {background.name} background, or drop it.")
