from scrounge.formats import toml
from scrounge.formats.upload import read_file
from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.creation import flags, recruiting
from scrounge.games.mutant_future.creation.builder import basket, concepts, naming, starting_over, steps
from scrounge.games.mutant_future.creation.builder.draft import PLACE, Draft, as_file
from scrounge.games.mutant_future.creation.builder.review import overview
from scrounge.games.mutant_future.creation.builder.view import view
from scrounge.games.mutant_future.creation.sheets import CharacterFiles
from scrounge.games.mutant_future.play.finds import Find
from scrounge.games.mutant_future.records import Character
from scrounge.kit.buttons import button
from scrounge.kit.game import Builder, Demo, Detail, Panel, Part
from scrounge.kit.records import STASH
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SEATED
from scrounge.kit.views import Block, Buttons, Section
from scrounge.kit.world import World

_DEMO = CONTENT / "demo"


def _demo_party(scene: Scene) -> None:
    for path in sorted(_DEMO.glob("*.toml")):
        scene.game.sheets.add(scene, read_file(path, toml.LIMIT))
    Find(to=STASH).apply(scene)


def _new_faces(world: World) -> list[Block]:
    generate = button(world, recruiting.Generate, ask=["race", "role", "level", "name", "count", "npc"])
    hire = button(world, recruiting.Hire, ask=["candidate", "race", "role", "modifier"])
    return [Section("New faces", [Buttons([generate, hire, button(world, recruiting.Dismiss)])])]


PART = Part(
    commands=(
        *(recruiting.Generate, recruiting.Hire, recruiting.Dismiss),
        *(steps.Go, steps.RollAbilities, steps.Swap, steps.Hold, steps.PickRace, steps.PickMutation),
        *(concepts.TakeConcept, naming.Name, naming.MakeUpName, naming.Describe, naming.Backstory),
        *(steps.OwnHitPoints, steps.OwnMutations),
        *(
            basket.Buy,
            basket.PutBack,
            basket.Outfit,
            basket.Repack,
            starting_over.UploadFile,
            starting_over.StartOver,
            starting_over.TakeBack,
        ),
    ),
    panels=(Panel("party", _new_faces, order=40),),
    details=(Detail(Character, flags.broken_rules, SEATED, order=9),),
    demos=(Demo(_demo_party, order=10),),
    sheets=CharacterFiles(),
    builder=Builder(Draft, view, as_file, overview, PLACE),
)
