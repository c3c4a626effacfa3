from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.camp import bodies, careers, demo, goods, harm, jobs, refereeing, ruins, vehicles
from scrounge.games.mutant_future.records import Item
from scrounge.games.wasteland import part as wasteland
from scrounge.games.wasteland.camp.views import stowing
from scrounge.games.wasteland.camp_rules import CampRules
from scrounge.games.wasteland.vehicles.mending import MEND
from scrounge.kit.events import Left
from scrounge.kit.game import Detail, Listener, Panel
from scrounge.kit.seats import SEATED

_RULES = CONTENT / "rules"

PART = CampRules(
    includes=(
        wasteland.PART,
        harm.PART,
        vehicles.PART,
    ),
    panels=(Panel("party", refereeing.for_the_party, order=3), Panel("referee", refereeing.rolls, order=5)),
    commands=(
        refereeing.AllTry,
        refereeing.AllSave,
        careers.Replace,
    ),
    details=(Detail(Item, stowing, SEATED, order=15, tab="Item"),),
    listeners=(Listener(Left, careers.pass_on_purse, order=30),),
    rulebook=(_RULES / "camp.toml",),
    demos=demo.STEPS,
    bodies=bodies,
    goods=goods,
    ruins=ruins,
    careers=careers,
    jobs=(*jobs.JOBS, MEND),
    stocking=CONTENT / "sites" / "kinds.toml",
)
