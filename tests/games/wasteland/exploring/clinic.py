"""A ruin drawn by hand. Each room is 4 squares by 5, and the way in is from the west.

Lobby - Hall - Ward = Vault      = is locked, and : is a secret door
  :      |
Closet  Cellar, by the stairs
"""

from msgspec import structs

from scrounge.dice.source import TableDice
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.exploring.records import the_chart, the_delve
from scrounge.games.wasteland.foes.prepared import Group
from scrounge.games.wasteland.maps.features import Patch, Wall
from scrounge.games.wasteland.maps.records import the_board
from scrounge.games.wasteland.plans.plan import OUTSIDE, Doorway, Floor, Plan, Space, Stairs
from scrounge.games.wasteland.region.sites import Hazard, Site
from scrounge.games.wasteland.sites.room import Door, Inhabitants, Room, SitePlan, plan_id
from scrounge.kit.records import Character

CORNERS = {"Lobby": (3, 1), "Hall": (7, 1), "Ward": (11, 1), "Vault": (15, 1), "Closet": (3, 6), "Cellar": (7, 1)}
RATS = {"phoenix": "culvert-rat", "mutant-future": "cable-rat"}
TORCH = {"phoenix": "chair-leg-torch", "mutant-future": "torches-8"}
FLOOR = Hazard(name="a rotten floor", sign="The carpet sags.", kind="fall")


def rats(campaign, count=2, hidden=False, **more):
    return Inhabitants(groups=(Group(RATS[campaign.game.id], count, hidden),), doing="They are gnawing a boot.", **more)


def _space(name):
    x, y = CORNERS[name]
    ring = ((x, y), (x + 4, y), (x + 4, y + 5), (x, y + 5))
    level = -(name == "Cellar")
    return Space(kind=name, floor=level, boxes=((x, y, x + 4, y + 5),), outline=(ring,), middle=(x + 2, y + 2))


def _floor(level, name, spaces, doors):
    """Walls come a square at a time, so that a door can take the place of one."""
    here = [space for space in spaces if space.floor == level]
    walls = {}
    for left, top, right, bottom in (space.boxes[0] for space in here):
        pieces = [Wall(x, y, x + 1, y) for x in range(left, right) for y in (top, bottom)]
        pieces += [Wall(x, y, x, y + 1) for x in (left, right) for y in range(top, bottom)]
        walls |= {wall.middle: wall for wall in pieces}
    walls |= {door.wall.middle: door.wall for door in doors if door.floor == level}
    patch = Patch("floor", tuple(square for space in here for square in space.squares()))
    return Floor(level=level, name=name, soil="dust", arrival=(1, 3), walls=tuple(walls.values()), patches=(patch,))


def plan(secret=True, cellar="Cellar"):
    def door(rooms, squares, wall):
        return Doorway(floor=0, rooms=rooms, squares=squares, kind=wall.kind, wall=wall)

    spaces = list(map(_space, CORNERS))
    doors = [door((0, 4), ((4, 5), (4, 6)), Wall(4, 6, 5, 6, "secret door"))] * secret
    for at, x in enumerate((3, 7, 11, 15)):
        doors.append(door((at - 1 if at else OUTSIDE, at), ((x - 1, 3), (x, 3)), Wall(x, 3, x, 4, "door")))
    stairs = Stairs(square=(9, 1), floors=(-1, 0), rooms=(5, 1))
    pairs = [each.rooms for each in (*doors, stairs)]
    for at, space in enumerate(spaces):
        exits = (other for pair in pairs if at in pair for other in pair if other not in (at, OUTSIDE))
        spaces[at] = structs.replace(space, exits=tuple(exits))
    floors = (_floor(0, "Ground floor", spaces, doors), _floor(-1, cellar, spaces, doors))
    return Plan(
        layout="clinic", width=21, height=12, rooms=tuple(spaces), floors=floors, doors=tuple(doors), stairs=(stairs,)
    )


def staged(campaign, stage):
    with campaign.writing():
        scene = campaign.scene(campaign.world(), TableDice())
        stage(scene)
        scene.whisper("Staged.")
        campaign.commit(scene, "edit", {}, {})


def build(campaign, drawn=None, **rooms):
    """`Ward={"clue": …}` fills a room. Its `holds` are the ids of listed items."""

    def stage(scene):
        site = scene.put(Site(name="Mercy Clinic", kind="clinic", danger="easy", description="A low brick block."))
        scene.put(SitePlan(id=plan_id(site), site=site.id, plan=drawn or plan()))
        salvage = []
        for at, name in enumerate(CORNERS):
            fields = {"name": name, "text": f"Dust lies thick in the {name.lower()}."}
            fields |= {"door": Door(text="a steel door", strength=2)} if name == "Vault" else {}
            fields |= rooms.get(name, {})
            holds = fields.pop("holds", ())
            room = scene.put(Room(site=site.id, number=at + 1, space=at, floor=-(name == "Cellar"), **fields))
            salvage += [(room.id, listing) for listing in holds]
        for holder, listing in salvage:
            camp_rules(scene).ruins.put_item(scene, holder, listing)

    staged(campaign, stage)
    return campaign


def explored(campaign, to="", **rooms):
    """No visitors come, unless a test asks for them."""
    build(campaign, **rooms).do("set", option="ruin_visitors", value="0")
    campaign.do("explore", site="Mercy")
    if to:
        campaign.do("enter", room=to)
    return campaign


def hand(campaign, listing):
    """To the first of the party."""
    staged(campaign, lambda scene: camp_rules(scene).ruins.put_item(scene, hero(campaign).id, listing))


def hero(campaign):
    return campaign.world().party(Character)[0]


def room(campaign, name):
    return campaign.world().find(Room, name)


def where(campaign):
    """The name of each one's room."""
    world = campaign.world()
    return [found.name if (found := world.record(id)) else "outside" for id in delve(campaign).where.values()]


def delve(campaign):
    return the_delve(campaign.world())


def way(campaign, name):
    """The letter of a way out of the party's room."""
    ways = the_chart(campaign.world()).ways
    return next(each.key for each in ways if each.name == name and each.room == delve(campaign).room)


def square_of(campaign, who):
    return the_board(campaign.world()).token(who.id).square


def told(campaign, seat):
    return " ".join(line.text for line in campaign.heard(seat, 1)[-1].lines)
