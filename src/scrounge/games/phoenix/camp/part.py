from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.camp import bodies, careers, demo, goods, harm, jobs, market, refereeing, ruins, vehicles
from scrounge.games.phoenix.records import Item
from scrounge.games.wasteland import part as wasteland
from scrounge.games.wasteland.camp.views import stowing
from scrounge.games.wasteland.camp_rules import CampRules
from scrounge.games.wasteland.vehicles.mending import MEND
from scrounge.kit.events import Edited, Handed
from scrounge.kit.game import Detail, Listener, Panel
from scrounge.kit.seats import SEATED

PART = CampRules(
    includes=(
        wasteland.PART,
        harm.PART,
        vehicles.PART,
    ),
    commands=(market.Inspect, careers.Replace, refereeing.AllRoll),
    panels=(
        Panel("party", refereeing.for_the_party, order=3),
        Panel("party", refereeing.new_faces, order=60),
        Panel("referee", refereeing.referee_page, order=10),
    ),
    details=(Detail(Item, stowing, SEATED, order=15),),
    listeners=(
        Listener(Handed, market.look_over_when_handed),
        Listener(Edited, market.keep_for_the_look, order=10),
    ),
    rulebook=(CONTENT / "camp-rulebook.toml",),
    demos=demo.STEPS,
    bodies=bodies,
    goods=goods,
    ruins=ruins,
    careers=careers,
    jobs=(*jobs.JOBS, MEND),
    stocking=CONTENT / "sites" / "kinds.toml",
)
