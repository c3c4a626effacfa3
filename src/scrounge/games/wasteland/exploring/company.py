"""Inhabitants and visitors: putting them on the table, and what they make of the party."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from msgspec import structs

from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.combat.roster import order_of
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.encounters.entries import Nature
from scrounge.games.wasteland.encounters.game import encounter_rules
from scrounge.games.wasteland.encounters.rules import Stance, Surprised
from scrounge.games.wasteland.encounters.wording import SEEMS, said_of
from scrounge.games.wasteland.exploring.charting import key_of
from scrounge.games.wasteland.exploring.party import file_in, in_sight, is_up, ruins_board
from scrounge.games.wasteland.exploring.records import Company, the_chart, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.on_table import add_foes, clear_away, rename
from scrounge.games.wasteland.foes.prepared import Group
from scrounge.games.wasteland.maps.watching import look
from scrounge.games.wasteland.sites.room import Mood, Room
from scrounge.games.wasteland.trade.records import Trader
from scrounge.games.wasteland.trade.trader import part_ways
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, listed

_MANNERS: dict[Stance, str] = {
    "hostile": "They mean|means to fight",
    "unfriendly": "They want|wants the party gone",
    "neutral": "They watch|watches, and wait|waits",
    "indifferent": "They pay|pays the party little heed",
    "friendly": "They seem|seems friendly",
    "helpful": "They are|is glad of company",
}
SURPRISES = {"party": "The party is surprised", "foes": "They are|is surprised", "nobody": "Nobody is surprised"}
WELL_DISPOSED = ("friendly", "helpful")
_KNOWN_KIND = "kind of foe "
_KINDER: dict[Mood, int] = {"hostile": -3, "wary": 0, "unaware": 0, "friendly": 3}


def members(world: World, company: Company) -> list[Character]:
    """Those who are still on their feet."""
    found = (world.record(id) for id in company.who)
    return [who for who in found if isinstance(who, Character) and who.side != "party" and is_up(world, who)]


def in_view(world: World, company: Company) -> list[Character]:
    return [who for who in members(world, company) if not who.hidden]


def nature_of(world: World, who: Character) -> Nature:
    return encounter_rules(world).nature(kind) if (kind := foe_rules(world).listing_of(who)) else "people"


def _kind_of(world: World, who: Character) -> str:
    return kind.name if (kind := foe_rules(world).listing_of(who)) else who.name


def roll_call(world: World, company: Company) -> str:
    """For the GM."""
    kinds = Counter(_kind_of(world, who) for who in members(world, company))
    return listed(f"{count} × {name}" if count > 1 else name for name, count in kinds.items())


def as_they_seem(world: World, company: Company) -> str:
    """For players: '2 strangers and a creature', until they know better."""
    seen = in_view(world, company)
    known = roll_call(world, structs.replace(company, who=tuple(who.id for who in seen if not who.unnamed)))
    looks = Counter(SEEMS[nature_of(world, who)].lower() for who in seen if who.unnamed)
    others = (counted(count, noun) if count > 1 else f"a {noun}" for noun, count in looks.items())
    return capitalized(listed(filter(None, (known, *others))))


def of_them(world: World, company: Company, text: str) -> str:
    """One or many, by those who can be seen."""
    them = in_view(world, company) or members(world, company)
    return said_of(nature_of(world, them[0]) if them else "people", len(them), text)


def manner_of(world: World, company: Company) -> str:
    if company.outcome == "surrendered":
        return of_them(world, company, "They have|has given in")
    if company.at_peace and company.stance not in WELL_DISPOSED:
        return of_them(world, company, "They let|lets the party be")
    if company.outcome and company.stance == "hostile":
        beaten = all(order_of(world).is_down(world, who) for who in members(world, company))
        return of_them(world, company, "They are|is beaten") if beaten else "The fight has broken off"
    return of_them(world, company, _MANNERS[company.stance])


def unmask(scene: Scene, them: Iterable[Character]) -> None:
    """The party learns what they are."""
    kinds: dict[str, list[Character]] = {}
    for who in them:
        if who.unnamed:
            kinds.setdefault(_kind_of(scene, who), []).append(scene.change(who, unnamed=False))
    for kind, group in kinds.items():
        rename(scene, group, kind)
        remember_kinds(scene, group)


def remember_kinds(scene: Scene, them: Iterable[Character]) -> None:
    """What the party has seen and put a name to, it knows when it meets more of them in this ruin."""
    kinds = (foe_rules(scene).listing_of(who) for who in them if not (who.hidden or who.unnamed))
    chart = the_chart(scene)
    if new := sorted({_KNOWN_KIND + kind.id for kind in kinds if kind}.difference(chart.hearsay)):
        scene.change(chart, hearsay=(*chart.hearsay, *new))


def count_in(world: World, ruin: Ruin, id: str, *, hiding: bool) -> int:
    """Those in a room, with or without any who lie in ambush."""
    room = ruin.room(id)
    waiting = (group for group in (room.waiting if room else ()) if hiding or not group.hidden)
    met = (who for company in the_delve(world).companies if company.room == id for who in members(world, company))
    return sum(group.count for group in waiting) + sum(hiding or who.lurking or not who.hidden for who in met)


def facing(world: World) -> list[Company]:
    """Those who have yet to be dealt with come first, and visitors before inhabitants."""
    near = (each for each in the_delve(world).companies if each.near and members(world, each))
    return sorted(near, key=lambda each: (each.at_peace, bool(each.home)))


def stand_offs(world: World) -> list[Company]:
    """Meetings that wait to be settled. An ambush is none, since holding things up would give it away."""
    tense = (each for each in facing(world) if not each.at_peace)
    return [each for each in tense if not all(who.hidden for who in members(world, each))]


def change_company(scene: Scene, company: Company, **values: object) -> None:
    delve = the_delve(scene)
    changed = (structs.replace(it, **values) if it.who == company.who else it for it in delve.companies)
    scene.change(delve, companies=tuple(changed))
    _show_the_mood(scene, next(it for it in the_delve(scene).companies if it.who == company.who))


def _show_the_mood(scene: Scene, company: Company) -> None:
    peaceable = company.at_peace or company.stance in WELL_DISPOSED
    for who in members(scene, company):
        if who.peaceable != peaceable:
            scene.change(who, peaceable=peaceable)


def end_trading(scene: Scene, company: Company) -> None:
    if (trader := scene.maybe(Trader, company.trader)) and not trader.hidden:
        part_ways(scene, trader)


def keep_out_of_fights(scene: Scene, company: Company, *, apart: bool) -> None:
    """Those who are apart stay out of the next fight."""
    for who in members(scene, company):
        scene.change(who, fought=apart)


def who_is_surprised(rolled: Surprised, *, unaware: bool, loud: bool, warned: bool, unseen: bool) -> Surprised:
    if unaware and not loud:
        return "foes"
    surprised = "party" if unseen else rolled
    return "nobody" if (surprised == "foes" and loud) or (surprised == "party" and warned) else surprised


def meet_inhabitants(scene: Scene, ruin: Ruin, room: Room) -> None:
    """The party has come upon a room's inhabitants."""
    space, them = ruin.space(room.id), room.inhabitants
    if space and them and room.waiting:
        scene.change(room, inhabitants=structs.replace(them, met=True))
        heard = the_chart(scene).heard
        warned = any(heard.get(key_of(scene, step)) for step in ruin.out_of(room.id))
        company = Company(who=(), room=room.id, home=room.id, doing=them.doing, wants=them.wants)
        bring(
            scene, company, them.groups, lambda ids: file_in(scene, ruin, ids, space.middle), them.mood, warned=warned
        )


def bring(
    scene: Scene,
    company: Company,
    groups: Sequence[Group],
    place: Callable[[Sequence[str]], None],
    mood: Mood = "wary",
    *,
    warned: bool = False,
    kinder: int = 0,
) -> None:
    """Each appears once it is seen. Those who lie in ambush wait for the GM, or for their first blow."""
    shelf = scene.content(foe_rules(scene).foe)
    if not (groups := [group for group in groups if group.foe in shelf]):
        return
    rules, leader, fight = encounter_rules(scene), shelf[groups[0].foe], scene.one(Fight)
    ids: tuple[str, ...] = ()
    for group in groups:
        named = bool(fight) or _KNOWN_KIND + shelf[group.foe].id in the_chart(scene).hearsay
        called = "" if named else SEEMS[rules.nature(shelf[group.foe])]
        added = add_foes(scene, shelf[group.foe], group.count, hidden=True, called=called)
        ids += tuple(scene.change(who, lurking=not group.hidden, unnamed=not named).id for who in added)
    place(ids)
    look(scene)
    company = structs.replace(company, who=ids, doing=company.doing or leader.look)
    seen = tuple(id for id in ids if not scene.get(Character, id).hidden)
    unseen = not seen
    if seen:
        scene.headline(as_they_seem(scene, company), gm=roll_call(scene, company))
        if company.doing and all(line.text != company.doing for line in scene.lines):
            scene.say(company.doing, rule="ruin-company")
    elif not all(group.hidden for group in groups):
        scene.say("Something is moving, close by and out of sight.", rule="ruin-company")
    if fight:
        company = structs.replace(company, stance="hostile")
    else:
        stance, loud = rules.react(scene, leader, _KINDER[mood] + kinder), the_delve(scene).noise > 0
        surprise = who_is_surprised(
            rules.surprise(scene, leader), unaware=mood == "unaware", loud=loud, warned=warned, unseen=unseen
        )
        company = structs.replace(company, stance=stance, surprise=surprise)
        manner = manner_of(scene, company)
        told = f"{roll_call(scene, company)}. {manner}. {of_them(scene, company, SURPRISES[surprise])}."
        scene.say("" if unseen else f"{manner}.", gm=told, rule="ruin-company")
    delve = the_delve(scene)
    scene.change(delve, companies=(*delve.companies, company))
    _show_the_mood(scene, company)


def keep_track(scene: Scene, ruin: Ruin) -> None:
    """Rouse whoever has come into sight, and note whom the party has left behind or come back to."""
    delve, board = the_delve(scene), ruins_board(scene)
    spaces = ((room, ruin.space(room.id)) for room in ruin.rooms() if room.waiting)
    lairs = {space.middle: room for room, space in spaces if space and space.floor == delve.level}
    for square in list(in_sight(scene, lairs)):
        if not all(group.hidden for group in lairs[square].waiting):
            meet_inhabitants(scene, ruin, lairs[square])
    if scene.one(Fight):
        return
    for company in delve.companies:
        tokens = (board and board.token(who.id) for who in members(scene, company))
        # Friends whose room the party has been through are left behind, even if a doorway still shows them.
        passed = company.at_peace and ruin.is_entered(company.room)
        squares = [it.square for it in tokens if it and not passed]
        near = company.room in delve.where.values() or any(in_sight(scene, squares))
        if near != company.near:
            change_company(scene, company, near=near, surprise="nobody")
            keep_out_of_fights(scene, company, apart=not near or company.at_peace)
            end_trading(scene, company)
    delve = the_delve(scene)
    if (left := tuple(each for each in delve.companies if members(scene, each))) != delve.companies:
        scene.change(delve, companies=left)


def send_home(scene: Scene, company: Company) -> None:
    """Inhabitants who are on their feet go back to waiting in their room, and visitors go their way."""
    standing = members(scene, company)
    kinds = Counter(kind.id for who in standing if (kind := foe_rules(scene).listing_of(who)))
    room = scene.record(company.home)
    if kinds and isinstance(room, Room) and (them := room.inhabitants) and them.met:
        mood = "friendly" if company.at_peace or company.stance in WELL_DISPOSED else "hostile"
        # After a fight they are not found at what they were doing before it.
        doing = "" if company.outcome else them.doing
        hiding = {group.foe for group in them.groups if group.hidden}
        groups = tuple(Group(id, count, id in hiding) for id, count in kinds.items())
        scene.change(room, inhabitants=structs.replace(them, groups=groups, mood=mood, doing=doing, met=False))
    end_trading(scene, company)
    for who in standing:
        clear_away(scene, who)
