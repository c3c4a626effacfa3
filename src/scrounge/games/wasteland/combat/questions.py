"""What an effect leaves to the story: one question to the GM, whose answer goes to that player."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, ClassVar

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.events import Seen
from scrounge.kit.basics.notes import Whisper
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action
from scrounge.kit.events import Event
from scrounge.kit.forms import Ask
from scrounge.kit.game import Listener, Panel, Part
from scrounge.kit.pages import BANNER
from scrounge.kit.records import Character, Record
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Row, Rows, Section
from scrounge.kit.world import World


class Asked(Seen, frozen=True):
    """A question for the GM, whose answer goes to their player."""

    name: str
    text: str
    of: str = ""
    """Whom it is about, if not themselves."""

    def as_known(self, table: World) -> Event | None:
        return None


class OpenQuestion(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "question"

    text: str
    hearer: str = ""
    """The character whose player gets the answer. With none, the table does."""

    def locked(self) -> Iterator[str]:
        yield from ("name", "hidden", "text", "hearer")


def put_question(scene: Scene, asked: Asked, rule: str) -> None:
    """A foe has no player, so the answer goes to whom it is about."""
    who, whom = (scene.get(Character, id) for id in (asked.who, asked.of or asked.who))
    name = f"{who.name}'s {asked.name}" + f", on {whom.name}" * (whom != who)
    hearer = next((each.id for each in (who, whom) if each.side == "party"), "")
    scene.put(OpenQuestion(name=name, text=asked.text, hearer=hearer, hidden=True))
    scene.whisper(f"A question for you to answer. {name}: {asked.text}", rule=rule)


class AnswerQuestion(Action, frozen=True, kw_only=True):
    """Answer what an effect has asked. It is whispered to that player."""

    verb = "answer"
    page = "referee"

    text: Annotated[str, Ask(label="Answer", arg=True, long=True)]
    question: Annotated[str, Ask("The oldest, unless given", pick=OpenQuestion)] = ""

    def apply(self, scene: Scene) -> None:
        waiting = [scene.get(OpenQuestion, self.question)] if self.question else scene.all(OpenQuestion)
        if not waiting:
            raise Refusal("No question is waiting for an answer.")
        scene.remove(question := waiting[0])
        if scene.record(question.hearer):
            Whisper(who=question.hearer, text=self.text).apply(scene)
        else:
            scene.say(self.text, gm=f"{question.name}: {self.text}")


def open_questions(world: World) -> Iterator[Block]:
    rows = [
        Row(each.text, each.name, buttons=[button(world, AnswerQuestion, "Answer", primary=True, question=each.id)])
        for each in world.all(OpenQuestion)
    ]
    if rows:
        yield Section("Questions for you", [Rows(rows)])


def questions(rule: str = "") -> Part:
    """For a game to include. It announces `Asked`, and `rule` is its ruling on such questions."""
    return Part(
        records=[OpenQuestion],
        commands=[AnswerQuestion],
        panels=[Panel(BANNER, open_questions, order=20)],
        listeners=[Listener(Asked, partial(put_question, rule=rule))],
    )
