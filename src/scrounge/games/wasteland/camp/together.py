"""The same roll for the whole party. Each game has its own command for it."""

from collections.abc import Mapping
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character
from scrounge.kit.scene import Scene
from scrounge.names import listed

ByThemselves = Annotated[bool, Ask("Each gets the roll on their phone", label="Let the players roll")]


def roll_together(scene: Scene, what: str, rolls: Mapping[str, Action], *, ask: bool, won: str = "success") -> Facts:
    """`rolls` are by character, and `won` names the fact that says whether one was made."""
    if not rolls:
        raise Refusal("Nobody of the party is here and able to roll.")
    party = [scene.get(Character, id) for id in rolls]
    if ask:
        for who in party:
            scene.owe(who, what, rolls[who.id])
        scene.say(f"The GM asks everyone for a roll: {what}.")
        return {"asked": [who.name for who in party]}
    made, failed, headlines = list[Character](), list[Character](), len(scene.headlines)
    for who in party:
        with scene.rolling_for(who.id):
            (made if (rolls[who.id].apply(scene) or {}).get(won) else failed).append(who)
    del scene.headlines[headlines:]
    seen = [[who for who in group if not who.hidden] for group in (made, failed)]
    scene.headline(f"{what}. {_verdict(*seen)}", gm=f"{what}. {_verdict(made, failed)}")
    return {"made": [who.name for who in made], "failed": [who.name for who in failed]}


def _verdict(made: list[Character], failed: list[Character]) -> str:
    if not (made and failed):
        return "Everyone makes it" if made else "Nobody makes it"
    return f"Made by {listed(who.name for who in made)}. Failed by {listed(who.name for who in failed)}"
