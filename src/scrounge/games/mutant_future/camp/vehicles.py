"""Vehicles and mounts, in this game's terms."""

from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.camp import collisions, machines
from scrounge.games.mutant_future.records import Item
from scrounge.games.wasteland.vehicles import part as vehicles
from scrounge.games.wasteland.vehicles.game import Units, VehicleRules
from scrounge.games.wasteland.vehicles.views import on_its_page
from scrounge.kit.game import Detail
from scrounge.kit.seats import SEATED

PART = VehicleRules(
    includes=(vehicles.PART,),
    details=(Detail(Item, on_its_page, SEATED, order=14, tab="Item"),),
    rulebook=(CONTENT / "rules" / "vehicles.toml",),
    units=Units("miles", "mph", "gallons", "hit points", walk=3, rider=machines.RIDER, trips=(6, 24, 60)),
    machines=machines,
    collisions=collisions,
    ramming_speed=20,
)
