"""Getting foes to the table: from a handful of numbers, or from the list."""

from typing import Annotated

from scrounge.games.phoenix.combat.bestiary.listing import built_in_foes, describe
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.inventory import give
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.foes.on_table import Appeared, Hidden, HowMany, add_foes
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.names import slug


def spawn(scene: Scene, foe: Foe, name: str, hidden: bool) -> Character:
    character = scene.put(Character(name=name, side="foe", hidden=hidden, foe=foe))
    give(scene, character.id, foe.gear)
    return character


class QuickFoe(Action, frozen=True, kw_only=True):
    """Make a foe from a handful of numbers, put it on the table, and keep it in the list."""

    verb = "quick-foe"
    page = "foes"

    name: Annotated[str, Ask("What it is called", arg=True)]
    count: HowMany = 1
    ocv: Annotated[int, Ask(label="OCV", low=0, high=50)] = 3
    dcv: Annotated[int, Ask(label="DCV", low=0, high=50)] = 3
    damage: Annotated[str, Ask("Like 4d6, or 1d6+1 killing")] = ""
    range: Annotated[int, Ask("Of its attack, in metres; 0 is hand to hand", low=0, high=10_000)] = 0
    body: Annotated[int, Ask(label="BODY", low=1, high=1000)] = 10
    stun: Annotated[int, Ask(label="STUN", low=1, high=1000)] = 20
    defense: Annotated[int, Ask("PD and ED that are not resistant", low=0, high=200)] = 2
    resistant: Annotated[int, Ask("Armor or hide, against both", low=0, high=200)] = 0
    spd: Annotated[int, Ask(label="SPD", low=1, high=12)] = 2
    dex: Annotated[int, Ask(label="DEX", low=0, high=200)] = 10
    con: Annotated[int, Ask(label="CON", low=0, high=200)] = 10
    hidden: Hidden = False

    def apply(self, scene: Scene) -> Facts:
        alike = ("name", "ocv", "dcv", "damage", "range", "body", "stun", "spd", "dex", "con")
        foe = Foe(
            id=slug(self.name),
            source="campaign",
            pd=self.defense,
            ed=self.defense,
            resistant_pd=self.resistant,
            resistant_ed=self.resistant,
            **{figure: getattr(self, figure) for figure in alike},
        )
        if foe.id in built_in_foes():
            scene.protest(f"{foe.name} would replace the built-in foe of that name. Pick another name to keep both.")
        scene.shelve(foe)
        scene.whisper(f"{foe.name}: {describe(foe)}")
        return {"added": [each.name for each in add_foes(scene, foe, self.count, hidden=self.hidden)]}


def warn_of_mental_powers(scene: Scene, arrived: Appeared) -> None:
    """P7."""
    foes = (scene.get(Character, each.id) for each in arrived.characters if each.side == "foe")
    benders = list(filter(_bends_minds, foes))
    if benders and not any(map(_bends_minds, scene.party(Character))):
        scene.whisper(
            f"{benders[0].name} can bend minds, and nobody in the party can. "
            "The house rules keep such powers from foes until a player takes one.",
            rule="P7",
        )


def _bends_minds(character: Character) -> bool:
    return any(attack.effect == "mental power" for attack in character.profile.attacks)
