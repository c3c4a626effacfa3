"""What each one got of a downtime. It is shown until the clock or the party moves on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec import structs

from scrounge.games.wasteland.camp.records import Outcome, Plan, camp, change_camp
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.kit.events import Event, Settled
from scrounge.kit.log import Line
from scrounge.kit.records import Character, Item
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import several

_OF_AN_ITEM = {"mended": "is in better shape", "worn": "has worn", "jammed": "jammed", "broke": "broke"}


def outcomes(world: World) -> Sequence[Outcome]:
    books = camp(world)
    return books.outcomes if books.outcomes and books.worked_until == world.clock else ()


@contextmanager
def noting(scene: Scene, plan: Plan, did: str) -> Iterator[None]:
    """Keep what is said within as the outcome of a job."""
    first, before = len(scene.lines), [scene.record(id) for id in (plan.who, plan.on)]
    yield
    heard = _heard(scene, first)
    now = [scene.record(id) for id in (plan.who, plan.on)]
    # Coins, or a robot's repair, are no event, but leave someone changed.
    someone_gained = any(isinstance(old, Character) and old != new for old, new in zip(before, now, strict=True))
    got = _gains(scene, heard) or tuple(line.text for line in heard[-1:] if someone_gained)
    outcome = Outcome(plan.who, did, got, tuple(line.text for line in heard))
    change_camp(scene, outcomes=(*camp(scene).outcomes, outcome))


@contextmanager
def noting_healing(scene: Scene) -> Iterator[None]:
    before = _wounds(scene)
    yield
    healed = [
        Outcome(id, "Healing", (f"From {before[id]} to {now or 'whole'}",))
        for id, now in _wounds(scene).items()
        if before.get(id) and now != before[id]
    ]
    change_camp(scene, outcomes=(*camp(scene).outcomes, *healed))


def _wounds(scene: Scene) -> dict[str, str]:
    table, bodies = scene.seen_by(SCREEN), camp_rules(scene).bodies
    return {who.id: bodies.wounds(table, who) for who in table.party(Character) if bodies.feels_wounds(table, who)}


def _heard(scene: Scene, first: int) -> list[Line]:
    return [] if scene.in_secret else [line for line in scene.lines[first:] if line.text]


def _gains(world: World, heard: Sequence[Line]) -> tuple[str, ...]:
    finds_first = sorted((line for line in heard if line.event), key=lambda line: line.event != "found")
    return tuple(dict.fromkeys(gain for line in finds_first for gain in _told(world, line)))


def _told(world: World, line: Line) -> list[str]:
    """With no arithmetic."""
    items = [item for id in line.about if (item := world.maybe(Item, id))]
    if line.event == "found" and items:
        return [several(item.known_as(), item.count) for item in items]
    if line.event in _OF_AN_ITEM and items:
        now = f": {line.detail['now']}" if "now" in line.detail else ""
        return [f"{items[0].known_as()} {_OF_AN_ITEM[line.event]}{now}"]
    return [str(line.detail.get("coins") or line.text.removesuffix("."))]


def forget(scene: Scene, _: Event) -> None:
    change_camp(scene, outcomes=())


def add_what_was_spent(scene: Scene, settled: Settled) -> None:
    """Levels of success that waited for a choice belong to the job that won them."""
    owed, kept = settled.owed, list(outcomes(scene))
    theirs = [at for at, each in enumerate(kept) if each.who in (owed.who, owed.about) and each.working]
    if owed.usual and theirs:
        heard, old = _heard(scene, settled.first_line), kept[theirs[-1]]
        got, working = (
            tuple(dict.fromkeys((*old.got, *_gains(scene, heard)))),
            (*old.working, *(line.text for line in heard)),
        )
        kept[theirs[-1]] = structs.replace(old, got=got, working=working)
        change_camp(scene, outcomes=tuple(kept))
