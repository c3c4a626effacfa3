"""What an effect leaves to the story: one question to the Mutant Lord, whose answer goes to that player."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.events import Asked
from scrounge.games.mutant_future.records import Character
from scrounge.kit.basics.notes import Whisper
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Row, Rows, Section
from scrounge.kit.world import World


class OpenQuestion(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "question"

    text: str
    hearer: str = ""
    """The character whose player gets the answer. With none, the table does."""

    def locked(self) -> Iterator[str]:
        yield from ("name", "hidden", "text", "hearer")


def put_question(scene: Scene, asked: Asked) -> None:
    """A foe has no player, so the answer goes to whom it is about."""
    who, whom = (scene.get(Character, id) for id in (asked.who, asked.of or asked.who))
    name = f"{who.name}'s {asked.name}" + f", on {whom.name}" * (whom != who)
    hearer = next((each.id for each in (who, whom) if each.side == "party"), "")
    scene.put(OpenQuestion(name=name, text=asked.text, hearer=hearer, hidden=True))
    scene.whisper(f"A question for you to answer. {name}: {asked.text}", rule="M34")


class AnswerQuestion(Action, frozen=True, kw_only=True):
    """Answer what a mutation or an attack has asked. It is whispered to that player."""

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
