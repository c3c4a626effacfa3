"""Asking before a draft's choices are replaced, and the way back to them."""

from collections.abc import Iterator

from scrounge.games.phoenix.build.origins import origin_name
from scrounge.games.phoenix.creation.builder.draft import Draft, Version
from scrounge.games.phoenix.creation.builder.steps import GoBack
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.kit.buttons import button
from scrounge.kit.views import Block, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import counted

_WAY_BACK = "You can go back under Earlier versions."


def before_replacing(draft: Draft) -> str:
    """Nothing is asked where there is no work to lose."""
    if draft.version.blank or draft.ready_made:
        return ""
    return f"Replace {draft.name or 'this character'}, and every choice so far? {_WAY_BACK}"


def before_changing_origin(draft: Draft) -> str:
    origin = origin_name(draft.build.origin)
    return f"Give up the {origin} origin, and what came with it? {_WAY_BACK}" if origin else ""


def earlier_versions(world: World, draft: Draft) -> Iterator[Block]:
    def row(number: int, version: Version) -> Row:
        spent = counted(audit(world, version.build)[0].total, "point")
        detail = ", ".join(filter(None, (origin_name(version.build.origin), spent, "ready-made" * version.ready_made)))
        return Row(version.name or "Unnamed", detail, buttons=[button(world, GoBack, "Go back", version=number)])

    if rows := [row(*each) for each in enumerate(draft.earlier, 1)]:
        yield Section(f"Earlier versions ({len(rows)})", [Rows(rows[::-1])], folded=True)
