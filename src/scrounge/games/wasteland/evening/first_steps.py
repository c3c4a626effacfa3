"""A new campaign's way to its first night."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from scrounge.games.wasteland.land.views import make_a_region
from scrounge.games.wasteland.nights.night import StartNight
from scrounge.games.wasteland.nights.records import Night
from scrounge.games.wasteland.region.records import Region, Whereabouts
from scrounge.kit.buttons import button
from scrounge.kit.clock import DAY
from scrounge.kit.records import Character
from scrounge.kit.views import Block, Buttons, CustomBlock, Section, Text
from scrounge.kit.world import World
from scrounge.names import listed

_USUAL_PARTY = 4


class Step(Struct, frozen=True):
    title: str
    says: str
    blocks: Sequence[Block] = ()
    links: dict[str, str] = {}
    """Each page's id, under the words that lead to it."""
    done: bool = False


class FirstSteps(CustomBlock, frozen=True):
    template = "first_steps.html"

    steps: Sequence[Step]

    def fallback(self) -> Iterator[Block]:
        return (Section(step.title, [Text(step.says), *step.blocks]) for step in self.steps)


def is_new(world: World) -> bool:
    """Until a night starts, or the party sets out without one."""
    party = world.one(Whereabouts)
    return not (world.all(Night) or (party and len(party.trodden) > 1) or world.clock >= DAY)


def first_steps(world: World) -> Iterator[Block]:
    begin = button(world, StartNight, "Start the first night", primary=bool(world.party(Character)))
    yield FirstSteps(
        [
            _land(world),
            _characters(world),
            Step("The players", "Each scans a code with their phone.", links={"Show the QR codes": "seats"}),
            Step("Play", "This page then shows whatever is happening.", [Buttons([begin])]),
        ]
    )


def _land(world: World) -> Step:
    if region := world.one(Region):
        return Step("The land", f"{region.name} is ready.", links={"Look at the map": "region"}, done=True)
    return Step("The land", "", list(make_a_region(world)))


def _characters(world: World) -> Step:
    generate, party = world.game.commands["generate"], world.party(Character)
    from_file = button(world, world.game.commands["add"], "Add from a file")
    if party:
        more = Buttons([button(world, generate, "One more"), from_file])
        says = f"{listed(who.name for who in party)}."
        return Step("The characters", says, [more], {"Meet them": "party"}, done=True)
    ready = button(world, generate, "Four ready characters", primary=bool(world.one(Region)), count=_USUAL_PARTY)
    others = [button(world, generate, "Make ready characters", ask=["count"]), from_file]
    return Step("The characters", "Or skip this, and players build their own.", [Buttons([ready, *others])])
