"""The GM says what players know of the land, and where the party and the places are."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.atlas.naming import OneHex, hexes_told, stroke
from scrounge.games.wasteland.atlas.painting import Width, covered
from scrounge.games.wasteland.region.places import arrive, hear_of, see, the_region, way_to
from scrounge.games.wasteland.region.records import Place, Whereabouts
from scrounge.games.wasteland.region.typed import hex_meant
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World

_APlace = Annotated[str, Ask("A site or a settlement", arg=True, pick=Record, where=lambda it: isinstance(it, Place))]


class _OverHexes(Action, frozen=True, kw_only=True):
    page = "region"

    hexes: Annotated[tuple[str, ...], Ask("Those that the stroke goes through, like 0712", arg=True)] = ()
    wider: Width = 0
    all: Annotated[bool, Ask("The whole region")] = False

    def meant(self, world: World) -> set[str]:
        land = the_region(world).hexes
        if not (self.all or self.hexes):
            raise Refusal("Give some hexes, or the whole region.", field="hexes")
        return set(land if self.all else covered(world, stroke(world, self.hexes), self.wider))


class RevealLand(_OverHexes, frozen=True, kw_only=True):
    """Put hexes on the players' map, as from an old road atlas. The places in them stay unheard of."""

    verb = "reveal-land"
    title = "Reveal land"

    def apply(self, scene: Scene) -> Facts:
        if not (new := sorted(self.meant(scene).difference(_party(scene).seen))):
            raise Refusal("Players have that on their map already.")
        see(scene, new)
        scene.say("The party's map grows.", gm=f"The party's map gains {hexes_told(new)}.", rule="region")
        return {"hexes": new}


class HideLand(_OverHexes, frozen=True, kw_only=True):
    """Take hexes off the players' map. They keep the one that they stand in."""

    verb = "hide-land"
    title = "Hide land"

    def apply(self, scene: Scene) -> Facts:
        meant, party = self.meant(scene), _party(scene)
        if not (gone := meant.intersection(party.seen) - {party.at}):
            raise Refusal("Players have none of that on their map, unless they stand in it.")
        seen, trodden = (tuple(hex for hex in some if hex not in gone) for some in (party.seen, party.trodden))
        scene.change(party, seen=seen, trodden=trodden)
        scene.whisper(f"The party's map loses {hexes_told(sorted(gone))}.")
        return {"hexes": sorted(gone)}


class MoveParty(Action, frozen=True, kw_only=True):
    """Put the party in a hex, with no journey and no time passing."""

    verb = "move-party"
    title = "Put the party in a hex"
    page = "region"

    hex: OneHex
    home: Annotated[bool, Ask("It is their home, and their map and trail start afresh", label="Start there")] = False

    def apply(self, scene: Scene) -> Facts:
        hex = hex_meant(scene, self.hex)
        if hex not in the_region(scene).hexes:
            raise Refusal(f"Hex {hex} has no land yet. Paint it first.", field="hex")
        way = way_to(scene.seen_by(SCREEN), hex)
        scene.say("The party takes its bearings." if way == "here" else f"The party is now {way} of where it was.")
        if self.home:
            scene.change(the_region(scene), home=hex)
            scene.change(_party(scene), seen=(), trodden=(), astray=None)
        arrive(scene, hex)
        return {"at": hex}


class PutPlace(Action, frozen=True, kw_only=True):
    """Put a site or a settlement in a hex."""

    verb = "put-place"
    title = "Put a place in a hex"
    page = "region"

    place: _APlace
    hex: OneHex

    def apply(self, scene: Scene) -> None:
        hex = hex_meant(scene, self.hex)
        place = scene.change(_place(scene, self.place), hex=hex)
        scene.say(f"{place.name} is marked on the map.", gm=f"{place.name} is now in hex {hex}.", about=[place])


class TellOfPlace(Action, frozen=True, kw_only=True):
    """Put a place on the players' map, without the land around it."""

    verb = "tell-of"
    title = "Tell players of a place"
    page = "region"

    place: _APlace

    def apply(self, scene: Scene) -> None:
        if not (place := _place(scene, self.place)).hidden:
            raise Refusal(f"The party has heard of {place.name} already.", field="place")
        hear_of(scene, place)
        place, way = _place(scene, self.place), way_to(scene.seen_by(SCREEN), place.hex)
        scene.say(f"The party hears of {place.known_as()}{f', {way}' * bool(place.hex)}.", about=[place])


def _party(world: World) -> Whereabouts:
    if not (party := world.one(Whereabouts)):
        raise Refusal("The party is nowhere on the map. Put it in a hex first.")
    return party


def _place(world: World, id: str) -> Place:
    if not (place := world.maybe(Place, id)):
        raise Refusal("That is no place.", field="place")
    return place
