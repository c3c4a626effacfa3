"""Starting a fight, joining it, leaving it and ending it. A game's `OrderOfPlay` does the rest."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Protocol

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.events import FightBegan, FightEnded
from scrounge.games.wasteland.combat.fight import FOES, PARTY, Fight, Gone, the_fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.foes.on_table import Appeared, appear, clear_away, drop_gear
from scrounge.games.wasteland.foes.prepared import PreparedFight, bring_on
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Left
from scrounge.kit.forms import Ask
from scrounge.kit.game import Listener, Part
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold, listed

Surprise = Literal["roll", "nobody", "party", "foes"]

_OUTCOMES = {
    "won": "The party holds the field.",
    "lost": "The party is beaten.",
    "broken off": "The fight is broken off.",
}


class OrderOfPlay(Protocol):
    """A module of the game's. Characters are of its own type."""

    def begin(self, scene: Scene, characters: Sequence[Any], surprise: Surprise) -> None:
        """Put its Fight in the scene, and give the first turn."""

    def take_in(self, scene: Scene, characters: Sequence[Any], side: str) -> None:
        """With no side, each joins their own. Someone may be coming back, or changing sides."""

    def take_out(self, scene: Scene, ids: Sequence[str], how: Gone) -> None:
        """Mark them as gone. If one of them had the turn, it passes on."""

    def notice_death(self, scene: Scene, character: Any) -> None:
        """The dead keep their place, in case the GM brings them back."""

    def is_down(self, world: World, character: Any) -> bool:
        """Alive, but unable to fight on."""

    def moment(self, world: World) -> object:
        """It differs for each turn, and holds no secret."""

    def whose_turn(self, world: World) -> Facts: ...


class Roster(Part, frozen=True, kw_only=True):
    order: OrderOfPlay


def roster(order: OrderOfPlay) -> Roster:
    """For a game to include, with its own StartFight and EndFight."""
    listeners: list[Listener[Any]] = [
        Listener(Appeared, _take_in_arrivals),
        Listener(Left, _notice_departure, order=70),
    ]
    return Roster(order=order, commands=[Join, Leave], listeners=listeners)


def order_of(world: World) -> OrderOfPlay:
    return world.game.part(Roster).order


def waiting_foes(world: World) -> list[Character]:
    """Those whom the next fight is for, in sight or not."""
    foes = (each for each in world.all(Character) if each.side == "foe" and active(each) and not each.fought)
    return [each for each in foes if not order_of(world).is_down(world, each)]


class InTurn(Action, frozen=True, kw_only=True):
    """Its button means the turn that was on the screen."""

    page = "fight"
    passed = "That turn has already passed, so nothing was done."

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return (fight.id, order_of(world).moment(world)) if (fight := world.one(Fight)) else "no fight"


class StartFight(Action, frozen=True, kw_only=True):
    """Start a fight between the party and the foes who wait on the table, or those of a prepared fight."""

    verb = "start-fight"
    title = "Start the fight"
    page = "fight"
    opens_page = True

    prepared: Annotated[str, Ask("A prepared fight, whose foes come on", arg=True, pick=PreparedFight)] = ""
    surprise: Annotated[Surprise, Ask("Who is surprised")] = "roll"

    def apply(self, scene: Scene) -> Facts:
        if scene.one(Fight):
            raise Refusal("A fight is going on already. End it with end-fight, or add to it with foe or bring-on.")
        if self.prepared:
            bring_on(scene, scene.get(PreparedFight, self.prepared))
        party, foes = scene.present(Character), waiting_foes(scene)
        seen = [each for each in foes if not each.hidden]
        if not (party or seen):
            raise Refusal("Nobody is here to fight. Add characters with add, and foes with foe or quick-foe.")
        earlier = [each.name for each in scene.all(Character) if each.side == "foe" and active(each) and each.fought]
        sides = " against ".join(listed(each.name for each in side) for side in (party, seen) if side)
        scene.say(f"A fight begins: {sides}.", about=[*party, *seen], event="fight")
        if foes and not seen:
            scene.whisper("Every foe is still in hiding. They join when they appear or attack.")
        if not foes:
            scene.headline("", gm="The fight has no foes yet. Add some, or have someone join.")
        if earlier:
            scene.whisper(f"Left from an earlier fight, and in this one only if they join: {listed(earlier)}.")
        order_of(scene).begin(scene, [*party, *seen], self.surprise)
        scene.announce(FightBegan())
        return order_of(scene).whose_turn(scene)


def start_fight(scene: Scene, surprise: Surprise = "roll") -> Facts:
    """By the game's own command, from within another action."""
    command = scene.game.commands[StartFight.verb]
    assert issubclass(command, StartFight)
    return command(surprise=surprise).apply(scene)


class Join(Action, frozen=True, kw_only=True):
    """Bring someone into the fight, or have them change sides."""

    verb = "join"
    page = "fight"

    who: Annotated[tuple[str, ...], Ask("Characters or foes", arg=True, pick=Character, where=active)]
    side: Annotated[str, Ask("Party, Foes, or a new side's name")] = ""

    def apply(self, scene: Scene) -> Facts:
        sides = (PARTY, FOES, *(each.side for each in the_fight(scene, Fight).entrants))
        side = next((each for each in sides if fold(each) == fold(self.side)), self.side)
        characters = [scene.get(Character, id) for id in self.who]
        for character in characters:
            if _is_on(scene, character, side):
                raise Refusal(f"{character.name} is in the fight already.")
        if hidden := [each for each in characters if each.hidden]:
            appear(scene, hidden)
        if joining := [scene.get(Character, each.id) for each in characters if not _is_on(scene, each, side)]:
            _take_in(scene, joining, side)
        scene.headline(f"Joining the fight: {listed(each.name for each in characters)}", about=characters)
        return order_of(scene).whose_turn(scene)


class Leave(Action, frozen=True, kw_only=True):
    """Have someone flee, give up or step out of the fight. They keep their wounds, and their turn passes on."""

    verb = "leave"
    page = "fight"

    who: Annotated[tuple[str, ...], Ask("Characters or foes", arg=True, pick=Character)]
    fled: Annotated[bool, Ask("They flee or give up, so a foe counts as beaten")] = False

    def apply(self, scene: Scene) -> Facts:
        characters = [scene.get(Character, id) for id in self.who]
        for character in characters:
            if not the_fight(scene, Fight).has(character.id):
                raise Refusal(f"{character.name} is not in the fight.")
            scene.say(f"{character.name} {'flees' if self.fled else 'leaves'} the fight.", about=[character])
        how = "Fled" if self.fled else "Out of the fight"
        scene.headline(f"{how}: {listed(each.name for each in characters)}", about=characters)
        order_of(scene).take_out(scene, self.who, "fled" if self.fled else "left")
        return order_of(scene).whose_turn(scene)


class EndFight(InTurn, frozen=True, kw_only=True):
    """Each game adds its aftermath."""

    verb = "end-fight"
    title = "End the fight"

    def finish_blows(self, scene: Scene) -> None:
        """Whatever is still in the air."""

    def aftermath(self, scene: Scene, fight: Any, beaten: Sequence[Any]) -> Facts:
        """Its foes are still on the table. `beaten` are the entrants that count as such for the first time."""
        raise NotImplementedError

    def apply(self, scene: Scene) -> Facts:
        the_fight(scene, Fight)
        self.finish_blows(scene)
        fight = the_fight(scene, Fight)
        beaten = [each for each in fight.entrants if each.side != PARTY and _is_newly_beaten(scene, each.id, each.gone)]
        _tell_the_outcome(scene, fight)
        scene.remove(fight)
        scene.announce(FightEnded())
        facts = self.aftermath(scene, fight, beaten)
        for entrant in fight.entrants:
            if isinstance(character := scene.record(entrant.id), Character) and character.side == "foe":
                character = scene.change(character, fought=True, beaten=character.beaten or entrant in beaten)
                _leave_the_field(scene, character, entrant.gone)
        return facts


def _tell_the_outcome(scene: Scene, fight: Fight) -> None:
    """As far as the party can see."""
    there = ((each.side == PARTY, scene.record(each.id)) for each in fight.entrants if not each.gone)
    living = [(ours, who) for ours, who in there if isinstance(who, Character) and active(who) and not who.hidden]
    down = [who for _, who in living if order_of(scene).is_down(scene, who)]
    standing = {ours for ours, who in living if who not in down}
    fled = any(each.side == PARTY and each.gone in ("fled", "left") for each in fight.entrants)
    outcome = "won" if standing == {True} else "lost" if standing == {False} and not fled else "broken off"
    # One who lies still to keep something up has not been felled.
    ours = [who for who in down if who.side == "party" and not any(it.kept_up_by == who.id for it in who.effects)]
    scene.say(_OUTCOMES[outcome], about=ours, event="fought", detail={"outcome": outcome})


def _is_newly_beaten(world: World, id: str, gone: Gone) -> bool:
    character = world.record(id)
    if not isinstance(character, Character):
        return gone in ("dead", "fled")
    out = not active(character) or order_of(world).is_down(world, character)
    return not character.beaten and (gone == "fled" or (out and not gone))


def _leave_the_field(scene: Scene, foe: Character, gone: Gone) -> None:
    """The dead and the fled are cleared away. The fallen stay, to be questioned."""
    if not gone and (not active(foe) or order_of(scene).is_down(scene, foe)):
        drop_gear(scene, foe)
    if gone == "fled" or not active(foe):
        clear_away(scene, foe)


def _is_on(world: World, character: Character, side: str) -> bool:
    entrants = the_fight(world, Fight).entrants
    return any(each.id == character.id and not each.gone and side in ("", each.side) for each in entrants)


def _take_in(scene: Scene, characters: Sequence[Character], side: str = "") -> None:
    scene.say(f"Joining the fight: {listed(each.name for each in characters)}.", about=characters, event="fight")
    order_of(scene).take_in(scene, characters, side)


def _take_in_arrivals(scene: Scene, arrived: Appeared) -> None:
    characters = [scene.change(scene.get(Character, each.id), fought=False) for each in arrived.characters]
    if (fight := scene.one(Fight)) and (joining := [each for each in characters if not fight.has(each.id)]):
        _take_in(scene, joining)


def _notice_departure(scene: Scene, left: Left) -> None:
    if (fight := scene.one(Fight)) and fight.has(left.character.id):
        if left.how == "dead":
            order_of(scene).notice_death(scene, scene.get(Character, left.character.id))
        else:
            order_of(scene).take_out(scene, [left.character.id], "dead" if left.character.status == "dead" else "left")
