"""Starting and ending a fight, joining and leaving it, and passing the turn."""

from typing import Annotated, Literal

from scrounge.errors import Refusal
from scrounge.games.hero.combat.stance import Stance
from scrounge.games.phoenix.combat.injuries import TURN, awake, let_go
from scrounge.games.phoenix.combat.records import Fight, mark, the_fight
from scrounge.games.phoenix.combat.taps import InPhase
from scrounge.games.phoenix.combat.turns import (
    actor,
    claim_phase,
    end_phase,
    enlist,
    fighting,
    pass_turn,
    standing_foes,
    withdraw,
)
from scrounge.games.phoenix.gear.aftermath import open_aftermath
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.wasteland.encounters.foes import Arrived, clear_away, drop_gear
from scrounge.games.wasteland.encounters.prepared import PreparedFight, bring_on
from scrounge.kit.clock import duration
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Left, TimePassed
from scrounge.kit.forms import Ask
from scrounge.kit.records import Owed, active
from scrounge.kit.scene import Scene
from scrounge.names import counted, listed

Who = Annotated[str, Ask("Whoever's Phase it is, unless given", pick=Character, where=active, own=True)]
Several = Annotated[tuple[str, ...], Ask("Characters or foes", arg=True, pick=Character, where=active)]


def whose_turn(scene: Scene) -> Facts:
    fight = the_fight(scene)
    acting = scene.record(fight.acting)
    return {"segment": fight.segment, "acting": acting.name if acting else None}


class StartFight(Action, frozen=True, kw_only=True):
    """Start a fight between the party and the foes on the table, or those of a prepared fight."""

    verb = "start-fight"
    title = "Start the fight"
    page = "fight"

    prepared: Annotated[str, Ask("A prepared fight", arg=True, pick=PreparedFight)] = ""
    surprise: Annotated[Literal["nobody", "party", "foes"], Ask("Who is surprised")] = "nobody"

    def apply(self, scene: Scene) -> Facts:
        if scene.one(Fight):
            raise Refusal("A fight is already going on. Add to it with join or bring-on, or close it with end-fight.")
        if self.prepared:
            bring_on(scene, scene.get(PreparedFight, self.prepared))
        party = scene.present(Character)
        enemies = standing_foes(scene)
        if not party and not enemies:
            raise Refusal("There is nobody to fight. Add characters with add, and foes with foe or quick-foe.")
        scene.put(Fight(name="The fight"))
        sides = " against ".join(listed(each.name for each in side) for side in (party, enemies) if side)
        scene.say(f"A fight begins: {sides}.", rule="phases", about=[*party, *enemies], event="fight")
        for character in (*party, *enemies):
            enlist(scene, character)
        if self.surprise != "nobody":
            scene.say(f"The {self.surprise} {'is' if self.surprise == 'party' else 'are'} surprised.", rule="P50")
            for character in party if self.surprise == "party" else enemies:
                mark(scene, character.id, stance=Stance(surprised=True), done=True)
        pass_turn(scene)
        return whose_turn(scene)


class Join(Action, frozen=True, kw_only=True):
    """Bring someone into the fight. If they have a Phase in this Segment, they still get it."""

    verb = "join"
    page = "fight"

    who: Several

    def apply(self, scene: Scene) -> Facts:
        for id in self.who:
            character = scene.get(Character, id)
            if the_fight(scene).has(id):
                raise Refusal(f"{character.name} is already in the fight.")
            character = enlist(scene, character)
            scene.say(f"{character.name} joins the fight.", rule="P50", about=[character])
        return whose_turn(scene)


class Leave(Action, frozen=True, kw_only=True):
    """Take someone out of the fight: they flee, yield or are left behind. They keep their wounds."""

    verb = "leave"
    page = "fight"

    who: Annotated[tuple[str, ...], Ask("Characters or foes", arg=True, pick=Character)]

    def apply(self, scene: Scene) -> Facts:
        # Whoever is acting goes last, so that the turn cannot pass to another who is leaving.
        for id in sorted(self.who, key=lambda id: id == the_fight(scene).acting):
            character = scene.get(Character, id)
            if not the_fight(scene).has(id):
                raise Refusal(f"{character.name} is not in the fight.")
            scene.say(f"{character.name} leaves the fight.", about=[character])
            withdraw(scene, character)
        return whose_turn(scene)


class Next(InPhase, frozen=True, kw_only=True):
    """End the present Phase. An attack or a defense ends it by itself."""

    verb = "next"
    title = "End the Phase"
    page = "fight"
    open_to = "players"

    def apply(self, scene: Scene) -> Facts:
        acting = scene.record(the_fight(scene).acting)
        if not scene.seat.is_gm and not (acting and scene.is_mine(acting)):
            scene.protest("It is not your Phase.")
        pass_turn(scene)
        return whose_turn(scene)


class Hold(InPhase, frozen=True, kw_only=True):
    """Hold the Phase, to act at any moment before the next one."""

    verb = "hold"
    page = "fight"
    open_to = "players"

    who: Who = ""

    def apply(self, scene: Scene) -> Facts:
        character = claim_phase(scene, actor(scene, self.who))
        scene.say(f"{character.name} holds the Phase.", rule="P50", about=[character])
        mark(scene, character.id, holding=True)
        if the_fight(scene).acting == character.id:
            pass_turn(scene)
        return whose_turn(scene)


class EndFight(InPhase, frozen=True, kw_only=True):
    """End the fight. Fallen foes leave their gear as loot, and ammo and maintenance rolls come due."""

    verb = "end-fight"
    title = "End the fight"
    page = "fight"

    def apply(self, scene: Scene) -> Facts:
        fight = the_fight(scene)
        everyone = fighting(scene, fight)
        scene.remove(fight)
        scene.say(f"The fight is over, after {duration(fight.second + 1)}.")
        earlier = scene.all(Owed)
        open_aftermath(scene, scene.all(Item))
        for character in everyone:
            if character.side == "foe" and not awake(character):
                drop_gear(scene, character)
                if character.status == "dead":
                    clear_away(scene, character)
            elif character.status == "active" and character.health.body <= 0 and not character.stable:
                scene.say(f"{character.name} is still dying, and needs first aid.", rule="dying", about=[character])
        owed = scene.all(Owed)
        if rolls := sum(each not in earlier for each in owed):
            scene.whisper(f"The aftermath: {counted(rolls, 'roll')} to make.")
        return {"seconds": fight.second + 1, "owed": [each.name for each in owed]}


def take_in(scene: Scene, arrived: Arrived) -> None:
    if scene.one(Fight):
        for character in arrived.characters:
            enlist(scene, scene.get(Character, character.id))


def keep_to_the_turn(scene: Scene, passed: TimePassed) -> None:
    if passed.seconds > TURN and scene.one(Fight):
        scene.protest(f"That takes {duration(passed.seconds)}, and a fight is going on. End the fight first.")


def lose(scene: Scene, left: Left) -> None:
    """The dead stay on the tracker, and are skipped. Anyone else who has gone is taken off it."""
    fight, character = scene.one(Fight), scene.get(Character, left.character.id)
    if fight and fight.has(character.id):
        if left.how == "dead":
            let_go(scene, character)
            mark(scene, character.id, stance=Stance(), block="", haymaker=None)
            end_phase(scene, character)
        else:
            withdraw(scene, character)
