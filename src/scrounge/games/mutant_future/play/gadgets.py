"""Playing each of `rules/gadgets.py`. A gadget gives its outcome in a few words."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.telling import modified, tell, thrown
from scrounge.games.mutant_future.gear.carrying import one_of, receive
from scrounge.games.mutant_future.gear.cells import fill_skins
from scrounge.games.mutant_future.gear.describing import supply_in_words
from scrounge.games.mutant_future.play import sensors
from scrounge.games.mutant_future.play.artifacts import needs_repair
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.bodies import roll_in_6
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.hazards import roll_save
from scrounge.games.mutant_future.rules.technology import BEST_GRADE
from scrounge.games.wasteland.camp.records import camp, change_camp
from scrounge.games.wasteland.effects.effect import Damage
from scrounge.games.wasteland.exploring.opening import open_nearest
from scrounge.games.wasteland.exploring.turns import BLAST, add_noise
from scrounge.games.wasteland.foes.on_table import Appeared
from scrounge.kit.clock import MINUTE, duration
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.names import capitalized, counted

_POWER = "power"


class Using(NamedTuple):
    user: Character
    item: Item
    target: Character


def play_gadget(scene: Scene, using: Using) -> None:
    told = _PLAYED[using.item.gear.gadget](scene, using)
    tell(scene, using.user, f"{told}.", rule="M59", about=[using.item, using.target])
    seen = told if using.user.side == "party" else ""
    scene.headline(seen, gm=told, about=[using.user, using.item, using.target])


def _others(scene: Scene, using: Using) -> list[Item]:
    """What its user carries, and understands."""
    return [it for it in Figures(scene, using.user).items if it.worked_out and it.gear.id != using.item.gear.id]


def _make(need: str, listing: str, scene: Scene, using: Using) -> str:
    days = using.item.gear.amount
    if over := int(fill_skins(scene, days)) if need == "water" else days:
        receive(scene, scene.content(Equipment)[listing], using.user.id, min(over, 1_000_000))
    return f"{using.item.name} makes {counted(days, 'day')} of {need}"


def _power(item: Item) -> tuple[int, int]:
    return (item.loaded, item.gear.capacity) if item.gear.capacity else (item.charges, item.gear.charges)


def _recharge(scene: Scene, using: Using) -> str:
    low = [it for it in _others(scene, using) if it.gear.ammunition == _POWER and _power(it)[0] < _power(it)[1]]
    if not low:
        raise Refusal(f"{using.user.name} carries no power source or energy weapon that has room for a charge.")
    item = one_of(scene, min(low, key=lambda each: _power(each)[0]))
    has, holds = _power(item)
    now = min(holds, has + using.item.gear.amount)
    item = scene.change(item, loaded=now) if item.gear.capacity else scene.change(item, charges=now)
    return f"{item.name} is charged: {supply_in_words(item)}"


def _mend(scene: Scene, using: Using) -> str:
    if not (worn := list(filter(needs_repair, _others(scene, using)))):
        raise Refusal(f"{using.user.name} carries no artifact that is worked out and needs repair.")
    item = one_of(scene, min(worn, key=lambda each: (each.works, each.grade)))
    item = scene.change(item, works=True, grade=min(BEST_GRADE, item.grade + 1))
    return f"{item.name} works, at grade {item.grade}"


def _copy(scene: Scene, using: Using) -> str:
    if not (light := [it for it in _others(scene, using) if it.gear.weight < 1 and not it.gear.carries]):
        raise Refusal(f"{using.user.name} carries nothing that is understood and weighs under a pound.")
    item = max(light, key=lambda each: each.gear.gp or 0)
    scene.put(structs.replace(item, id="", count=1, equipped=False, running=False))
    return f"{using.user.name} has another {item.name}"


def _forget_radiation(scene: Scene, using: Using) -> str:
    scene.change(using.target, failed_radiation_saves=0)
    return f"{using.target.name} has no failed radiation saves against them today"


def _died_at(scene: Scene, who: Character) -> int:
    """When the table last mourned them."""
    story = scene.seen_by(SCREEN).story(who.id)
    return max((each.clock for each in story if each.line.event in ("death", "killed")), default=-1)


def _revive(scene: Scene, using: Using, *, saving: bool) -> str:
    within = using.item.gear.amount * MINUTE
    dead = (it for it in scene.all(Character) if (it.side, it.status) == ("party", "dead") and not it.hidden)
    deaths = [(at, who) for who in dead if (at := _died_at(scene, who)) >= max(0, scene.clock - within)]
    if not deaths:
        raise Refusal(f"None of the party has died in the last {duration(within)}.")
    who = max(reversed(deaths), key=lambda each: each[0])[1]
    if saving:
        figures = Figures(scene, who)
        needs, bonus = figures.save_needs("death"), figures.save_bonus("death")
        saved, (roll,) = scene.dice.named("to save against death", by=using.user.id).watch(
            roll_save, needs, bonus.total
        )
        scene.say(f"{who.name} saves against death, {modified(roll, bonus)}, needing {needs}.", rule="M59")
        if not saved:
            return f"{who.name} stays dead"
    who = scene.change(who, status="active", hp=1, effects=(), epitaph="", heir="")
    change_camp(scene, mourned=tuple(id for id in camp(scene).mourned if id != who.id))
    scene.say(f"What {who.name} carried lies in the loot.", about=[who], event="joined")
    scene.announce(Appeared((who,)))
    return f"{who.name} lives again, with 1 hit point"


def explodes(gear: Equipment) -> bool:
    return any(each.area and isinstance(does, Damage) for each in gear.effects for does in each.does)


def _open_door(scene: Scene, using: Using) -> str:
    add_noise(scene, BLAST * explodes(using.item.gear))
    if (chance := using.item.gear.amount) < 6:
        opened, (roll,) = scene.dice.named("to open it", by=using.user.id).watch(roll_in_6, chance)
        tell(scene, using.user, f"{using.item.name}, {thrown(roll)}, needing {chance} or less.", about=[using.item])
        if not opened:
            return "It stays shut"
    return f"{capitalized(open_nearest(scene, using.user) or 'the way')} is open"


_PLAYED: dict[str, Callable[[Scene, Using], str]] = {
    "make_food": partial(_make, "food", "rations-unpreserved-a-day"),
    "make_water": partial(_make, "water", "water-a-day"),
    "recharge": _recharge,
    "mend": _mend,
    "copy": _copy,
    "forget_radiation": _forget_radiation,
    "revive": partial(_revive, saving=True),
    "regrow": partial(_revive, saving=False),
    "open_door": _open_door,
    "diagnose": lambda scene, using: sensors.diagnose(scene, using.target),
    "find_foes": lambda scene, _: sensors.find_foes(scene),
    "find_radiation": lambda scene, _: sensors.find_hazards(scene, "radiation"),
    "find_poison": lambda scene, _: sensors.find_hazards(scene, "poison"),
    "find_hazards": lambda scene, _: sensors.find_hazards(scene),
    "find_site": lambda scene, _: sensors.find_site(scene),
    "clear_traps": lambda scene, _: sensors.make_safe(scene, "fall", "fire", "collapse", "trap", "shock"),
    "clear_radiation": lambda scene, _: sensors.make_safe(scene, "radiation"),
}
