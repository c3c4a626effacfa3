"""What is met: an entry, wandering foes, or a row of the GM's own."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from scrounge.dice.notation import parse
from scrounge.games.wasteland.encounters.arena import arena
from scrounge.games.wasteland.encounters.creature import STRENGTHS, Creature, Strength, Terrain
from scrounge.games.wasteland.encounters.dwellers import dwellers
from scrounge.games.wasteland.encounters.foes import MOST_FOES
from scrounge.games.wasteland.encounters.prepared import Group
from scrounge.games.wasteland.meetings import rules
from scrounge.games.wasteland.meetings.deck import Deck
from scrounge.games.wasteland.meetings.entries import Doing, Entry
from scrounge.games.wasteland.meetings.game import meeting_rules
from scrounge.games.wasteland.meetings.numbers import is_outgrown, rating_of, suited
from scrounge.games.wasteland.meetings.own_tables import own_table, what_came_up
from scrounge.games.wasteland.meetings.rows import mustered, read_row
from scrounge.games.wasteland.meetings.setting import Setting
from scrounge.kit.scene import Scene
from scrounge.tables.rolling import Draw, draw
from scrounge.tables.table import RollTable

_LONGEST_NAME = 60


class Found(NamedTuple):
    entry: Entry
    """With its choices made."""
    groups: tuple[Group, ...] = ()
    doing: str = ""
    unread: bool = False
    """It is a GM's own words, which may hold a secret."""


def anything(scene: Scene, deck: Deck, setting: Setting) -> Found:
    if own := from_own_table(scene, deck, setting):
        return own
    fitting = [entry for entry in scene.content(Entry).values() if setting.fits(entry)]
    fights = [entry for entry in fitting if entry.sort == "foes" and not deck.times(entry)]
    others = [entry for entry in fitting if entry.sort != "foes"]
    if rules.is_foes(setting.night, deck.dice) or not others:
        if fights and deck.dice.die(3) == 1:
            return from_entry(scene, deck, setting, deck.draw(fights, setting.weight))
        if found := wandering(scene, deck, setting):
            return found
    if not others:
        return Found(Entry(name="Nothing stirs", text="Nothing stirs.", note="No table has an entry for this place."))
    return from_entry(scene, deck, setting, deck.draw(others, setting.weight))


def from_entry(scene: Scene, deck: Deck, setting: Setting, entry: Entry) -> Found:
    entry, shelf = deck.tell(entry, setting.holder.name if setting.holder else ""), scene.content(arena(scene).foe)
    bands = [band for row in entry.foes for band in read_row(row, shelf.values())]
    theirs = [id for id in setting.holder.foes if id in shelf] if setting.holder and entry.sort == "patrol" else []
    groups = (_band(theirs[0], entry.number, deck),) if theirs else mustered(bands, deck.dice)
    # A text may count the people in it, so only the number of outright foes is changed.
    if groups and entry.sort in ("foes", "patrol") and rules.is_fair(deck.dice):
        groups = suited(scene, groups)
    return Found(entry, groups)


def wandering(
    scene: Scene,
    deck: Deck,
    setting: Setting,
    strength: Strength | None = None,
    *,
    indoors: bool = False,
) -> Found | None:
    """Foes from the bestiary, if any live there. Those who come to a camp or a room can walk."""

    def can_come(foe: Creature) -> bool:
        return bool(strength) or not (indoors or setting.night) or meeting_rules(scene).nature(foe) != "rooted"

    terrain: Terrain = deck.dice.pick((setting.terrains[0], *setting.terrains))
    lists = dwellers(scene, setting.terrains if strength else [terrain]) or dwellers(scene, setting.terrains)
    living = {each: kept for each, foes in lists.items() if (kept := list(filter(can_come, foes)))}
    if not living:
        return None
    fair, wanted = rules.is_fair(deck.dice), STRENGTHS.index(strength or rules.roll_strength(deck.dice))
    if fair and not strength and is_outgrown(scene, STRENGTHS[wanted]):
        wanted += deck.dice.die(2) - 1
    # The nearest strength first, and then each weaker one, in case even one of them is too many.
    first = min(map(STRENGTHS.index, living), key=lambda step: (abs(step - wanted), step))
    for each in (each for each in STRENGTHS[first::-1] if each in living):
        foe = deck.draw(living[each])
        groups: tuple[Group, ...] = (_band(foe.id, foe.usual_number, deck),)
        groups = suited(scene, groups) if fair else groups
        if strength or not fair or rating_of(scene, groups) != "deadly":
            break
    deck.count(foe)
    found = at_something(scene, deck, [foe], groups, indoors=indoors)
    return found._replace(entry=structs.replace(found.entry, terrain=foe.terrain))


def at_something(
    scene: Scene, deck: Deck, foes: Sequence[Creature], groups: tuple[Group, ...], *, indoors: bool
) -> Found:
    """Foes with their look, and what they are doing."""
    nature, place = meeting_rules(scene).nature(foes[0]), "indoors" if indoors else "outdoors"
    doings = [it for it in scene.content(Doing).values() if nature in it.of and it.where in ("anywhere", place)]
    doing = deck.tell(deck.draw(doings)) if doings else Doing(name="")
    # The look of people and machines is often a scene of its own, so it stands alone the first time.
    fresh = bool(foes[0].look) and not indoors and deck.times(foes[0]) <= 1
    aside = fresh and bool(doing.text) and nature in ("people", "machine")
    text = " ".join(filter(None, (*(foe.look for foe in foes[:3]), doing.text * (not aside))))
    note = " ".join(filter(None, (foes[0].description, foes[0].tactics, f"To add, if it suits: {doing.text}" * aside)))
    entry = Entry(name=foes[0].name, sort="foes", text=text, note=note, reaction=doing.reaction, busy=True)
    return Found(entry, groups, text if indoors else doing.name)


def from_own_table(scene: Scene, deck: Deck, setting: Setting, *, indoors: bool = False) -> Found | None:
    table = own_table(scene, setting.terrains, setting.holder.id if setting.holder else "", deck.dice)
    return from_draw(scene, deck, draw(table, scene.content(RollTable), deck.dice), indoors=indoors) if table else None


def from_draw(scene: Scene, deck: Deck, drawn: Draw, *, indoors: bool = False) -> Found:
    """The GM's numbers stand as they are rolled."""
    text, groups, doubts = what_came_up(scene, drawn, deck.dice)
    name = text if len(text) <= _LONGEST_NAME else f"{text[: _LONGEST_NAME - 1]}…"
    note = " ".join((f"From your table {drawn.table}: {text.rstrip('.')}.", *doubts))
    if not groups:
        return Found(Entry(name=name or drawn.table, text=text[:2000], note=note), unread=True)
    foes = [scene.content(arena(scene).foe)[group.foe] for group in groups]
    # The row may say what they are doing, so on the road nothing is added to their look.
    doing = at_something(scene, deck, foes, groups, indoors=True).doing if indoors else ""
    look = " ".join(filter(None, (foe.look for foe in foes[:3])))
    entry = Entry(name=name, sort="foes", text=look, note=f"{note} {foes[0].tactics}".strip(), busy=True)
    return Found(entry, groups, doing, unread=not look)


def _band(foe: str, number: str, deck: Deck) -> Group:
    return Group(foe, max(1, min(MOST_FOES, parse(number).total(deck.dice))))
