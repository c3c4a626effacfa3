"""People to talk to: making one up, meeting them, and learning what drives them."""

from typing import Annotated, Literal

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.wasteland.inventing import own_dice
from scrounge.games.wasteland.people.records import Faction, Person, Settlement
from scrounge.games.wasteland.phrases import phrase
from scrounge.games.wasteland.wording import sentences
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import lowered

Name = Annotated[str, Ask("Made up, unless given", arg=True)]
Written = Annotated[str, Ask("Made up, unless given")]

LONGEST_NAME, LONGEST_TEXT = 200, 2000


def new_person(
    scene: Scene, *, role: str = "", settlement: str = "", faction: str = "", dice: Dice | None = None
) -> Person:
    """Hidden, until they are introduced."""
    dice = dice or own_dice(scene)
    role = role or phrase(scene, "roles" if settlement else "wayfarers", dice)
    return make_up_person(scene, scene.put(Person(role=role, settlement=settlement, faction=faction)), dice)


def make_up_person(scene: Scene, person: Person, dice: Dice) -> Person:
    given, family, look, manner, want, secret = (
        phrase(scene, each, dice) for each in ("given-names", "family-names", "looks", "manners", "wants", "secrets")
    )
    return scene.change(
        person,
        name=f"{given} {family}",
        look=look,
        manner=manner,
        want=want,
        want_known=False,
        secret=secret,
        secret_known=False,
    )


def locals_of(world: World, town: Settlement) -> list[Person]:
    return [each for each in world.all(Person) if each.settlement == town.id]


def role_told(world: World, person: Person) -> str:
    """'well-digger in Dooth', as far as the seat knows."""
    town, faction = world.maybe(Settlement, person.settlement), world.maybe(Faction, person.faction)
    where = f"in {town.name}" if town else f"of {lowered(faction.name)}" if faction else ""
    return " ".join(filter(None, (person.role, where)))


def introduce(scene: Scene, person: Person) -> Person:
    if (person := scene.get(Person, person.id)).hidden:
        person = scene.change(person, hidden=False)
        who = ", ".join(filter(None, (person.name, person.role)))
        scene.say(sentences(f"The party meets {who}.", person.look, person.manner), about=[person], event="met")
    return person


class NewPerson(Action, frozen=True, kw_only=True):
    """Make up someone to talk to, or write them yourself. Players know nothing of them until they are introduced."""

    verb = "person"
    title = "Add a person"
    page = "people"
    invents = True

    name: Name = ""
    role: Written = ""
    settlement: Annotated[str, Ask("Where they live, if anywhere", pick=Settlement)] = ""
    faction: Annotated[str, Ask("Whom they serve, if anyone", pick=Faction)] = ""
    look: Written = ""
    manner: Written = ""
    want: Written = ""
    hides: Written = ""

    def apply(self, scene: Scene) -> Facts:
        person = new_person(scene, role=self.role[:LONGEST_NAME], settlement=self.settlement, faction=self.faction)
        given = {"look": self.look, "manner": self.manner, "want": self.want, "secret": self.hides}
        written = {name: text[:LONGEST_TEXT] for name, text in given.items()}
        written = {key: text for key, text in (written | {"name": self.name[:LONGEST_NAME]}).items() if text.strip()}
        person = scene.change(person, kept=bool(written), **written)
        scene.whisper(f"{person.name}, {role_told(scene, person)}. {person.look} {person.manner}", about=[person])
        return {"id": person.id, "name": person.name}


class Confide(Action, frozen=True, kw_only=True):
    """The party learns what someone wants, or their secret."""

    verb = "confide"
    title = "Let them learn it"
    page = "people"

    person: Annotated[str, Ask("Whose", arg=True, pick=Person)]
    what: Annotated[Literal["want", "secret"], Ask("Which", arg=True)] = "want"

    def apply(self, scene: Scene) -> None:
        person = scene.get(Person, self.person)
        if not (text := getattr(person, self.what)):
            raise Refusal(f"{person.name} has no {self.what}. Write one first, under Other values.", field="what")
        person = scene.change(introduce(scene, person), **{f"{self.what}_known": True})
        scene.say(f"The party learns {person.name}'s {self.what}: {text}", about=[person])
