"""Sharing out experience and treasure."""

from collections.abc import Sequence
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.mutant_future.figures.experience import share_xp
from scrounge.games.mutant_future.records import Character, has_sheet
from scrounge.games.mutant_future.rules.coins import COINS, money, read_money
from scrounge.games.mutant_future.rules.experience import MOST_XP
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

Earners = Annotated[
    tuple[str, ...],
    Ask(
        "Living characters with full sheets. If left out, all of the party who are here",
        pick=Character,
        where=has_sheet,
    ),
]


def earners_of(world: World, named: tuple[str, ...]) -> list[Character]:
    present = [member for member in world.party(Character) if has_sheet(member) and not member.away]
    earners = [world.get(Character, who) for who in named] or present
    if not earners:
        raise Refusal("Nobody is here to earn it. Add a character, or name one.", field="to")
    return earners


class AwardXp(Action, frozen=True, kw_only=True):
    """Share out experience, and roll the bonus for any new level."""

    verb = "xp"
    title = "Award XP"
    offered = False
    page = "party"

    amount: Annotated[int, Ask("Experience points", arg=True, low=1, high=MOST_XP)]
    to: Earners = ()
    each: Annotated[bool, Ask("Give each the whole amount, instead of a share")] = False
    leave: Annotated[bool, Ask("Leave each new level's bonus for its player to roll", label="Players roll")] = False

    def apply(self, scene: Scene) -> Facts:
        earners = earners_of(scene, self.to)
        for group in [[earner] for earner in earners] if self.each else [earners]:
            share_xp(scene, group, self.amount, self.leave)
        return {"levels": {earner.name: scene.get(Character, earner.id).level for earner in earners}}


class ShareTreasure(Action, frozen=True, kw_only=True):
    """Share out coins that the party has won, with 1 XP for each gp. Retainers share the XP, but not the coins."""

    verb = "treasure"
    title = "Share treasure"
    page = "party"

    amount: Annotated[str, Ask("Like 300 gp 5 sp", arg=True)]
    to: Earners = ()

    def apply(self, scene: Scene) -> None:
        share_treasure(scene, earners_of(scene, self.to), read_money(self.amount))


def share_coins(scene: Scene, characters: Sequence[Character], copper: int) -> Sequence[Character]:
    """Gives those who were paid. The odd coppers go to the first in line, so that none is lost."""
    paid = [character for character in characters if not character.employer] or characters
    share, odd = divmod(copper, len(paid))
    for place, character in enumerate(paid):
        scene.change(character, copper=scene.get(Character, character.id).copper + share + (place < odd))
    return paid


def share_treasure(scene: Scene, characters: Sequence[Character], copper: int) -> None:
    paid = share_coins(scene, characters, copper)
    scene.say(
        f"Treasure worth {money(copper)} is shared out: {money(copper // len(paid))} each.", rule="M15", about=paid
    )
    if xp := copper // COINS["gp"]:
        share_xp(scene, characters, xp)
