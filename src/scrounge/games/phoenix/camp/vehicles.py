"""Vehicles and mounts, in this game's terms."""

from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.camp import collisions, machines
from scrounge.games.phoenix.records import Item
from scrounge.games.wasteland.vehicles import part as vehicles
from scrounge.games.wasteland.vehicles.game import Units, VehicleRules
from scrounge.games.wasteland.vehicles.views import on_its_page
from scrounge.kit.game import Detail
from scrounge.kit.seats import SEATED

PART = VehicleRules(
    includes=(vehicles.PART,),
    details=(Detail(Item, on_its_page, SEATED, order=14),),
    rulebook=(CONTENT / "vehicles-rulebook.toml",),
    units=Units("km", "km/h", "litres", "BODY", walk=machines.WALK, rider=machines.RIDER, trips=(10, 25, 100)),
    machines=machines,
    collisions=collisions,
    ramming_speed=36,
)
