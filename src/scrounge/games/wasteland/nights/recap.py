"""What happened on a game night, and where it left things."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Annotated, Literal

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.games.wasteland.camp.healing import prognosis
from scrounge.games.wasteland.encounters.foes import fighting
from scrounge.games.wasteland.nights.night import Night
from scrounge.games.wasteland.story import Chapter, chapters
from scrounge.kit.clock import moment
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.log import Memory
from scrounge.kit.records import Character, Owed
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import counted, file_stem

MOST_HIGHLIGHTS = 10

_NOTABLE = (
    "retired",
    "joined",
    "death",
    "level",
    "arrived",
    "met",
    "hazard",
    "fight",
    "invoked",
    "broke",
    "found",
    "lost",
    "traded",
    "killed",
)
"""What a short recap makes room for first."""
# Whatever could start markup, HTML, an entity, mathematics or a bare link.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@^{}]|:(?=//|\w+:)|(?<=www)\.", re.IGNORECASE)


def highlights(memories: list[Memory], most: int = MOST_HIGHLIGHTS) -> list[Chapter]:
    """The most notable, in the order that they happened."""
    notable = [each for each in chapters(memories) if each.event in _NOTABLE]
    ranked = sorted(range(len(notable)), key=lambda place: _NOTABLE.index(notable[place].event))
    return [notable[place] for place in sorted(ranked[:most])]


def memories_of(world: World, night: Night) -> list[Memory]:
    return world.recall(night.first, night.last or None)


def loose_ends(world: World) -> list[str]:
    """Wounds, owed rolls and an unfinished fight."""
    ends = [f"{who.name}: {told}." for who in world.party(Character) if (told := prognosis(world, who))]
    if owed := world.all(Owed):
        ends.append(f"Still owed: {counted(len(owed), 'roll or choice', 'rolls or choices')}.")
    return ends + ["A fight is unfinished."] * fighting(world)


def escaped(text: str) -> str:
    """Text that Markdown shows as it was typed, on one line. It must not begin the line."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def markdown(world: World, night: Night) -> Iterator[str]:
    memories = memories_of(world, night)
    yield f"# {escaped(night.heading)}\n"
    if world.seat.is_gm:
        yield "*The GM's version, with its secrets.*\n"
    if notable := highlights(memories):
        yield "## In short\n"
        yield from (f"- **{each.when}** {escaped(each.gist)}" for each in notable)
        yield ""
    for day, lines in groupby(memories, lambda memory: moment(memory.clock).partition(", ")[0]):
        yield f"## {day}\n"
        yield from (f"- **{moment(each.clock).partition(', ')[2]}** {escaped(each.line.text)}" for each in lines)
        yield ""


class Recap(Question, frozen=True, kw_only=True):
    """Download a game night's log as Markdown: what the players heard, or everything."""

    verb = "recap"
    title = "Download a recap"
    page = "party"
    open_to = "players"
    gives_file = True

    night: Annotated[str, Ask("The latest, unless given", arg=True, pick=Night)] = ""
    version: Annotated[Literal["players", "gm"], Ask("The GM's holds the secrets too", gm=True)] = "players"

    def answer(self, world: World) -> Answer:
        night = world.get(Night, self.night) if self.night else world.one(Night)
        if night is None:
            raise Refusal("There has been no game night yet.")
        text = "\n".join(markdown(world if self.version == "gm" else world.seen_by(SCREEN), night))
        file = Upload(f"{file_stem(night.heading)}-{self.version}.md", text.encode())
        return Answer(file=file, facts={"night": night.heading, "markdown": text})
