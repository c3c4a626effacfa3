"""A game night as a story to read or paste, and as a file with its whole log."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Annotated, Literal

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.games.wasteland.nights.closing import BULLET, story
from scrounge.games.wasteland.nights.records import LONGEST_STORY, Night
from scrounge.kit.buttons import button
from scrounge.kit.clock import moment
from scrounge.kit.commands import Action, Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.views import Block, Button, Buttons, CustomBlock, Frame, Section, Text
from scrounge.kit.world import World
from scrounge.names import file_stem

# Whatever could start markup, HTML, an entity, mathematics or a bare link.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@^{}]|:(?=//|\w+:)|(?<=www)\.", re.IGNORECASE)


class Tale(CustomBlock, frozen=True, kw_only=True):
    template = "tale.html"

    heading: str
    text: str
    """Paragraphs, with a blank line between them."""
    lead: str = ""
    """Like 'Last time'."""
    secret_text: str = ""
    buttons: tuple[Button, ...] = ()
    log: str = ""
    """The id of the night, for a link to its entries."""

    def fallback(self) -> Iterator[Block]:
        paragraphs = [Text(each) for each in self.text.split("\n\n")]
        yield Section(
            f"{self.lead}. {self.heading}" if self.lead else self.heading, [*paragraphs, Buttons(self.buttons)]
        )


class LastTime(Frame, frozen=True, kw_only=True):
    """It has the shared screen to itself."""

    template = "last_time.html"

    tale: Tale

    def fallback(self) -> Iterator[Block]:
        return self.tale.fallback()


def told(world: World, night: Night, *, secrets: bool = False) -> str:
    """As it was written when the night ended. Until then, it is told from the log."""
    if written := night.secret_story if secrets else night.story:
        return written
    seen = world if secrets else world.seen_by(SCREEN)
    lines = [memory.line for memory in seen.recall(night.first, night.last or None)]
    return story(seen, lines, closed=False) or "Nothing of note happened."


def tale_of(world: World, night: Night, lead: str = "") -> Tale:
    text, gm = told(world, night), world.seat.is_gm
    whole = told(world, night, secrets=True) if gm else text
    buttons = [button(world, Recap, "Download with its log", night=night.id)]
    if gm:
        buttons.append(button(world, Recap, "Download with secrets", night=night.id, version="gm"))
    if gm and night.last:
        asked = ["name", "text"]
        buttons.insert(
            0, button(world, Retell, "Change the words", ask=asked, night=night.id, name=night.title, text=text)
        )
    secret = whole * (whole != text)
    return Tale(heading=night.heading, text=text, lead=lead, secret_text=secret, buttons=tuple(buttons), log=night.id)


def escaped(text: str) -> str:
    """Text that Markdown shows as it was typed, on one line. It must not begin the line."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def markdown(world: World, night: Night, text: str) -> Iterator[str]:
    yield f"# {escaped(night.heading)}\n"
    if world.seat.is_gm:
        yield "*The GM's version, with its secrets.*\n"
    for line in filter(None, text.splitlines()):
        # A dash or a number at the start of a line would begin a list.
        words = re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", escaped(line.removeprefix(BULLET)))
        yield f"{'- ' * line.startswith(BULLET)}{words}\n"
    memories = world.recall(night.first, night.last or None)
    for day, lines in groupby(memories, lambda memory: moment(memory.clock).partition(", ")[0]):
        yield f"## {day}\n"
        yield from (f"- **{moment(each.clock).partition(', ')[2]}** {escaped(each.line.text)}" for each in lines)
        yield ""


class Recap(Question, frozen=True, kw_only=True):
    """Download a game night's story and log as Markdown: what the players heard, or everything."""

    verb = "recap"
    title = "Download a recap"
    page = "nights"
    open_to = "players"
    gives_file = True

    night: Annotated[str, Ask("The latest, unless given", arg=True, pick=Night)] = ""
    version: Annotated[Literal["players", "gm"], Ask("The GM's holds the secrets too", gm=True)] = "players"

    def answer(self, world: World) -> Answer:
        night = world.get(Night, self.night) if self.night else world.one(Night)
        if night is None:
            raise Refusal("There has been no game night yet.")
        secrets = self.version == "gm"
        short = told(world, night, secrets=secrets)
        text = "\n".join(markdown(world if secrets else world.seen_by(SCREEN), night, short))
        file = Upload(f"{file_stem(night.heading)}-{self.version}.md", text.encode())
        return Answer(file=file, facts={"night": night.heading, "story": short, "markdown": text})


class Retell(Action, frozen=True, kw_only=True):
    """Change the title of a night, or put its story in your own words."""

    verb = "retell"
    title = "Change a night's story"
    page = "nights"

    night: Annotated[str, Ask("One that has ended", arg=True, pick=Night, where=lambda night: bool(night.last))]
    name: Annotated[str, Ask("As it was, unless given", label="Title")] = ""
    text: Annotated[str, Ask("The players' version. A blank line starts a paragraph", label="Story", long=True)] = ""

    def apply(self, scene: Scene) -> None:
        night = scene.get(Night, self.night)
        if len(self.text) > LONGEST_STORY:
            raise Refusal(f"A story holds {LONGEST_STORY:,} characters at most.", field="text")
        text = re.sub(r"\n\s*\n", "\n\n", self.text.strip())
        night = scene.change(night, title=self.name[:200] or night.title, story=text or night.story)
        scene.say(f"The GM retells {night.heading}.", about=[night])
