"""A defective second brain brings its own mutations with it while it rules (M46)."""

from msgspec import structs

from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.records import Character
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene
from scrounge.names import listed

RULED = "ruled by their second brain"


def change_hands(scene: Scene, event: Event) -> None:
    for character in scene.all(Character):
        own = tuple(each for each in character.mutations if not each.lent)
        secrets = [it for each in own for it in each.secrets if all(it.id != had.id for had in own)]
        lent = tuple(structs.replace(each, lent=True) for each in secrets) if secrets and character.has(RULED) else ()
        if len(own) + len(lent) == len(character.mutations):
            continue
        scene.change(character, mutations=(*own, *lent))
        told = f"brings {listed(map(str, lent))} with it" if lent else "takes its mutations away again"
        tell(scene, character, f"{character.name}'s second brain {told}.", rule="M46")
