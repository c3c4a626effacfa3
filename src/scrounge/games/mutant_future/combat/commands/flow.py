"""Running a fight: starting it, passing the turn and ending it."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from scrounge.errors import Forbidden, Refusal
from scrounge.games.mutant_future.combat.model.state import Entrant, Fight, Step, camps, entrant_of, the_fight
from scrounge.games.mutant_future.combat.model.weapons import left_this_round, weapons_at_hand
from scrounge.games.mutant_future.combat.tracker import order
from scrounge.games.mutant_future.combat.tracker.playing import land_waiting
from scrounge.games.mutant_future.figures.experience import share_xp
from scrounge.games.mutant_future.figures.fields import Anyone
from scrounge.games.mutant_future.gear.loot import Beaten
from scrounge.games.mutant_future.records import Character, Item, has_sheet
from scrounge.games.mutant_future.rules.experience import MOST_XP
from scrounge.games.mutant_future.rules.vocabulary import ROUND
from scrounge.games.wasteland.combat import roster
from scrounge.games.wasteland.combat.fight import PARTY, change_entrants
from scrounge.games.wasteland.foes.on_table import foes
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, listed


class StartFight(roster.StartFight, frozen=True, kw_only=True):
    """Start a fight between the party and the foes in sight: surprise, then initiative. The party rolls first."""

    def apply(self, scene: Scene) -> Facts:
        if not (self.prepared or any(map(active, foes(scene))) or scene.one(Fight)):
            scene.protest("There is nobody to fight. Add foes with foe, or name a prepared fight.")
        facts = super().apply(scene)
        scene.headline(f"A fight begins. {order.heading(scene)}")
        return facts


class Next(roster.InTurn, frozen=True, kw_only=True):
    """Pass the turn on. After the last, the clock moves 10 seconds and initiative is rolled again."""

    verb = "next"
    title = "Next turn"
    passed = "That turn is over already, so nobody was skipped."
    open_to = "players"

    side: Annotated[bool, Ask("Pass over the rest of this side too", gm=True)] = False

    def apply(self, scene: Scene) -> Facts:
        fight = the_fight(scene)
        acting, character = fight.entrant(fight.acting), scene.record(fight.acting)
        if not scene.seat.is_gm and not (character and scene.is_mine(character)):
            raise Forbidden("It is not your turn.")
        for entrant in fight.side(acting.side) if acting else ():
            along = acting is not None and entrant.initiative == acting.initiative
            if along and (self.side or has_attacked(scene, entrant)):
                change_entrants(scene, entrant.id, done=True)
        order.pass_turn(scene)
        scene.headline(order.heading(scene))
        if len(camps(scene)) < 2:
            scene.whisper("Only one side is left. End the fight with end-fight.")
        return order.whose_turn(scene)


def has_attacked(world: World, entrant: Entrant) -> bool:
    """Whether they have made all of their attacks ahead of their place in the side."""
    if not entrant.used or not isinstance(character := world.record(entrant.id), Character):
        return False
    among = weapons_at_hand(world, character)
    return not any(
        left_this_round(weapon, entrant.used, among) for weapon in among if weapon.id in entrant.used or weapon.routine
    )


class Declare(Action, frozen=True, kw_only=True):
    """Say what someone will do, to put them in the sheet's order: movement, missiles, mutations, then melee."""

    verb = "declare"
    page = "fight"
    open_to = "players"

    who: Anyone
    step: Annotated[Step, Ask("What they will do", arg=True)]

    def apply(self, scene: Scene) -> Facts:
        character = scene.get(Character, self.who)
        if not entrant_of(scene, character.id):
            raise Refusal(f"{character.name} is not in the fight.")
        change_entrants(scene, character.id, step=self.step)
        told = f"{character.name} declares: {self.step}."
        scene.say(told if character.side == "party" else "", gm=told, rule="sequence")
        order.reorder(scene)
        return order.whose_turn(scene)


class EndFight(roster.EndFight, frozen=True, kw_only=True):
    """End the fight: share out XP for the beaten, roll any new levels, and clear the dead and the fled away."""

    xp: Annotated[int | None, Ask("This much, instead of the beaten foes' worth", label="XP", low=0, high=MOST_XP)] = (
        None
    )

    def finish_blows(self, scene: Scene) -> None:
        routed = (scene.record(each.id) for each in the_fight(scene).entrants if each.routed and not each.gone)
        change_entrants(scene, *(it.id for it in routed if it and active(it)), gone="fled")
        scene.change(the_fight(scene), acting="")
        land_waiting(scene)

    def aftermath(self, scene: Scene, fight: Fight, beaten: Sequence[Entrant]) -> Facts:
        xp = sum(_worth(scene, each) for each in beaten) if self.xp is None else self.xp
        scene.say(f"The fight ends after {counted(fight.round, 'round')}.")
        scene.headline("The fight ends" + f": {xp:,} XP" * bool(xp))
        scene.tick(ROUND)
        took_part = {each.id for each in fight.side(PARTY)}
        if xp and (earners := [each for each in scene.party(Character) if has_sheet(each) and each.id in took_part]):
            scene.say(f"{counted(len(beaten), 'foe')} beaten: {xp:,} XP to share.", rule="M31")
            share_xp(scene, earners, xp)
        _recover_thrown(scene, fight)
        losers = (scene.record(each.id) for each in beaten)
        scene.announce(Beaten(tuple(each for each in losers if isinstance(each, Character) and each.foe)))
        return {"rounds": fight.round, "xp": xp, "beaten": len(beaten)}

    def apply(self, scene: Scene) -> Facts:
        facts = super().apply(scene)
        if loot := Counter(item.known_as() for item in scene.held_by(Item, LOOT) if not item.hidden):
            scene.say(f"Lying about: {listed(f'{n} × {name}' if n > 1 else name for name, n in loot.items())}.")
        return facts


def _worth(world: World, entrant: Entrant) -> int:
    character = world.record(entrant.id)
    return character.foe.worth if isinstance(character, Character) and character.foe else entrant.xp


def _recover_thrown(scene: Scene, fight: Fight) -> None:
    for item_id, thrower_id in fight.thrown:
        item, thrower = scene.record(item_id), scene.record(thrower_id)
        if isinstance(item, Item) and item.holder == LOOT and thrower and active(thrower):
            scene.hand(item, thrower.id)
            scene.say(f"{thrower.name} picks up {item.known_as()}.", about=[thrower, item])
