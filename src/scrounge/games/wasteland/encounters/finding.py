"""What is met: an entry, wandering foes, or a row of the GM's own."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from scrounge.dice.notation import parse
from scrounge.games.wasteland.encounters import rules
from scrounge.games.wasteland.encounters.dealer import Dealer
from scrounge.games.wasteland.encounters.entries import Doing, Entry
from scrounge.games.wasteland.encounters.game import encounter_rules
from scrounge.games.wasteland.encounters.numbers import is_outgrown, rating_of, suited
from scrounge.games.wasteland.encounters.own_tables import own_table, what_came_up
from scrounge.games.wasteland.encounters.reading import mustered, read_row
from scrounge.games.wasteland.encounters.setting import Setting
from scrounge.games.wasteland.foes.creature import STRENGTHS, Creature, Strength, Terrain
from scrounge.games.wasteland.foes.dwellers import dwellers
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.on_table import MOST_FOES
from scrounge.games.wasteland.foes.prepared import Group
from scrounge.games.wasteland.wording import sentences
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


def anything(scene: Scene, dealer: Dealer, setting: Setting) -> Found:
    if own := from_own_table(scene, dealer, setting):
        return own
    fitting = [entry for entry in scene.content(Entry).values() if setting.fits(entry)]
    fights = [entry for entry in fitting if entry.sort == "foes" and not dealer.times(entry)]
    others = [entry for entry in fitting if entry.sort != "foes"]
    if rules.is_foes(setting.night, dealer.dice) or not others:
        if fights and dealer.dice.die(3) == 1:
            return from_entry(scene, dealer, setting, dealer.draw(fights, setting.weight))
        if found := wandering(scene, dealer, setting):
            return found
    if not others:
        return Found(Entry(name="Nothing stirs", text="Nothing stirs.", note="No table has an entry for this place."))
    return from_entry(scene, dealer, setting, dealer.draw(others, setting.weight))


def from_entry(scene: Scene, dealer: Dealer, setting: Setting, entry: Entry) -> Found:
    entry, shelf = (
        dealer.tell(entry, setting.holder.name if setting.holder else ""),
        scene.content(foe_rules(scene).foe),
    )
    bands = [band for row in entry.foes for band in read_row(row, shelf.values())]
    theirs = [id for id in setting.holder.foes if id in shelf] if setting.holder and entry.sort == "patrol" else []
    groups = (_band(theirs[0], entry.number, dealer),) if theirs else mustered(bands, dealer.dice)
    # A text may count the people in it, so only the number of outright foes is changed.
    if groups and entry.sort in ("foes", "patrol") and rules.is_fair(dealer.dice):
        groups = suited(scene, groups)
    return Found(entry, groups)


def wandering(
    scene: Scene,
    dealer: Dealer,
    setting: Setting,
    strength: Strength | None = None,
    *,
    indoors: bool = False,
) -> Found | None:
    """Foes from the bestiary, if any live there. Those who come to a camp or a room can walk."""

    def can_come(foe: Creature) -> bool:
        return bool(strength) or not (indoors or setting.night) or encounter_rules(scene).nature(foe) != "rooted"

    terrain: Terrain = dealer.dice.pick((setting.terrains[0], *setting.terrains))
    lists = dwellers(scene, setting.terrains if strength else [terrain]) or dwellers(scene, setting.terrains)
    living = {each: kept for each, foes in lists.items() if (kept := list(filter(can_come, foes)))}
    if not living:
        return None
    fair, wanted = rules.is_fair(dealer.dice), STRENGTHS.index(strength or rules.roll_strength(dealer.dice))
    if fair and not strength and is_outgrown(scene, STRENGTHS[wanted]):
        wanted += dealer.dice.die(2) - 1
    # The nearest strength first, and then each weaker one, in case even one of them is too many.
    first = min(map(STRENGTHS.index, living), key=lambda step: (abs(step - wanted), step))
    for each in (each for each in STRENGTHS[first::-1] if each in living):
        foe = dealer.draw(living[each])
        groups: tuple[Group, ...] = (_band(foe.id, foe.usual_number, dealer),)
        groups = suited(scene, groups) if fair else groups
        if strength or not fair or rating_of(scene, groups) != "deadly":
            break
    dealer.count(foe)
    found = at_something(scene, dealer, [foe], groups, indoors=indoors)
    return found._replace(entry=structs.replace(found.entry, terrain=foe.terrain))


def at_something(
    scene: Scene, dealer: Dealer, foes: Sequence[Creature], groups: tuple[Group, ...], *, indoors: bool
) -> Found:
    """Foes with their look, and what they are doing."""
    nature, place = encounter_rules(scene).nature(foes[0]), "indoors" if indoors else "outdoors"
    doings = [it for it in scene.content(Doing).values() if nature in it.of and it.where in ("anywhere", place)]
    doing = dealer.tell(dealer.draw(doings)) if doings else Doing(name="")
    # The look of people and machines is often a scene of its own, so it stands alone the first time.
    fresh = bool(foes[0].look) and not indoors and dealer.times(foes[0]) <= 1
    aside = fresh and bool(doing.text) and nature in ("people", "machine")
    text = sentences(*(foe.look for foe in foes[:3]), doing.text * (not aside))
    note = sentences(foes[0].description, foes[0].tactics, f"To add, if it suits: {doing.text}" * aside)
    entry = Entry(name=foes[0].name, sort="foes", text=text, note=note, reaction=doing.reaction, busy=True)
    return Found(entry, groups, text if indoors else doing.name)


def from_own_table(scene: Scene, dealer: Dealer, setting: Setting, *, indoors: bool = False) -> Found | None:
    table = own_table(scene, setting.terrains, setting.holder.id if setting.holder else "", dealer.dice)
    return (
        from_draw(scene, dealer, draw(table, scene.content(RollTable), dealer.dice), indoors=indoors) if table else None
    )


def from_draw(scene: Scene, dealer: Dealer, drawn: Draw, *, indoors: bool = False) -> Found:
    """The GM's numbers stand as they are rolled."""
    text, groups, doubts = what_came_up(scene, drawn, dealer.dice)
    name = text if len(text) <= _LONGEST_NAME else f"{text[: _LONGEST_NAME - 1]}…"
    note = " ".join((f"From your table {drawn.table}: {text.rstrip('.')}.", *doubts))
    if not groups:
        return Found(Entry(name=name or drawn.table, text=text[:2000], note=note), unread=True)
    foes = [scene.content(foe_rules(scene).foe)[group.foe] for group in groups]
    # The row may say what they are doing, so on the road nothing is added to their look.
    doing = at_something(scene, dealer, foes, groups, indoors=True).doing if indoors else ""
    look = sentences(*(foe.look for foe in foes[:3]))
    entry = Entry(name=name, sort="foes", text=look, note=f"{note} {foes[0].tactics}".strip(), busy=True)
    return Found(entry, groups, doing, unread=not look)


def _band(foe: str, number: str, dealer: Dealer) -> Group:
    return Group(foe, max(1, min(MOST_FOES, parse(number).total(dealer.dice))))
