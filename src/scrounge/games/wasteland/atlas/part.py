from pathlib import Path

from scrounge.games.wasteland.atlas import arranging, layers, page, painting, picture, pins
from scrounge.games.wasteland.atlas.gazetteer import Gazetteer, ListPlaces
from scrounge.games.wasteland.atlas.hex_card import HexCard, LookAtHex
from scrounge.games.wasteland.atlas.map_view import RegionMap
from scrounge.games.wasteland.atlas.printing import PrintRegion
from scrounge.games.wasteland.atlas.records import Pin, Underlay
from scrounge.games.wasteland.region.events import Clearing
from scrounge.games.wasteland.region.records import Mapmaker
from scrounge.kit.game import Detail, Listener, Panel
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SEATED

HERE = Path(__file__).parent


def _clear(scene: Scene, _: Clearing) -> None:
    for record in (*scene.all(Pin), *scene.all(Underlay)):
        scene.remove(record)


PART = Mapmaker(
    tile=layers.tile,
    records=[Pin, Underlay],
    commands=[
        *(LookAtHex, ListPlaces, page.ShowRegion, page.PlayersRegion, PrintRegion),
        *(pins.PinNote, pins.ChangePin, pins.Unpin),
        *(painting.Paint, painting.NameHex, painting.NameRegion),
        *(arranging.RevealLand, arranging.HideLand, arranging.MoveParty, arranging.PutPlace, arranging.TellOfPlace),
        *(picture.UsePicture, picture.LineUpPicture, picture.RemovePicture),
    ],
    panels=[Panel("region", page.region_page, SEATED, order=10), Panel("screen", page.on_the_screen, ("screen",), 20)],
    details=[Detail(Pin, pins.pin_page, SEATED)],
    blocks=[page.RegionScreen, RegionMap, HexCard, Gazetteer],
    templates=HERE / "templates",
    static=HERE / "static",
    listeners=[Listener(Clearing, _clear)],
)
