"""Grabs, shoves, throws and knockback, and getting out of a Grab or an Entangle (P53, P62)."""

from scrounge.games.hero.combat.contests import Freed, out_of_entangle, out_of_grab
from scrounge.games.hero.combat.damage import strength_damage
from scrounge.games.hero.combat.geometry import knockback_damage
from scrounge.games.hero.combat.things import Material, materials
from scrounge.games.hero.combat.wounds import Force
from scrounge.games.phoenix.combat.model.events import Became, Chipped, Did
from scrounge.games.phoenix.combat.resolver.blows import jolt
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import displace, floor, set_free
from scrounge.games.phoenix.combat.resolver.obstacles import toughness, wear_away
from scrounge.games.phoenix.combat.resolver.terrain import Pushed, push

_A_MAPS_WALL = "Brick wall"


def roll_strength(now: Exchange, who: str, strength: int) -> int:
    return now.rolls(who, f"STR {strength}", strength_damage(strength), body=True)[1]


def outmuscles(now: Exchange, who: str, strength: int, other: str, against: int) -> int:
    """By how much BODY, STR against STR. A tie keeps a Grab, and loses a weapon (P53)."""
    return roll_strength(now, who, strength) - roll_strength(now, other, against)


def grab(now: Exchange, who: str, id: str, strength: int, *, by_hand: bool = True, follows: bool = False) -> bool:
    """The victim tries their casual STR at once. Gives whether they are held."""
    figures = now.fighters[id].figures
    if "grabbed" in figures.immune or who in ("", id):
        now.tell(Became(id, "unaffected"))
        return False
    casual = (figures.of("STR") + figures.of("escape")) // 2
    if now.fighters[id].is_able and outmuscles(now, id, casual, who, strength) > 0:
        now.tell(Did(id, "shrugged off", who))
        return False
    if now.fighters[id].stance.grabbed_by:
        set_free(now, id)
    now.stand(id, grabbed_by=who, grip=strength)
    now.stand(who, grabbing=by_hand or now.fighters[who].stance.grabbing, just_grabbed=follows)
    now.tell(Did(who, "grabbed", id))
    return True


def escape(now: Exchange, who: str, strength: int) -> Freed:
    fighter = now.fighters[who]
    if grabber := fighter.stance.grabbed_by:
        roller = grabber if grabber in now.fighters else who
        freed = out_of_grab(roll_strength(now, who, strength), roll_strength(now, roller, fighter.stance.grip))
        if freed != "not":
            set_free(now, who)
        now.tell(Did(who, "failed to escape" if freed == "not" else "escaped", roller, freed))
        return freed
    if not (tangle := fighter.tangle):
        return "with a full Phase"
    rolled = roll_strength(now, who, strength)
    body = max(0, rolled - toughness(tangle))
    now.tell(Chipped("", "", "The Entangle", rolled, body, tangle.pool - body))
    freed = out_of_entangle(body, max(1, tangle.pool))
    now.tell(Did(who, "broke free" if wear_away(now, who, body) else "stayed entangled", "", freed))
    return freed


def shove(now: Exchange, who: str, id: str, metres: int, strength: int | None = None) -> None:
    """With the STR behind it, the target resists."""
    figures = now.fighters[id].figures
    metres -= figures.of("knockback_resistance")
    if metres <= 0 or (
        strength and now.fighters[id].is_able and outmuscles(now, who, strength, id, figures.of("STR")) < 0
    ):
        now.tell(Did(id, "stood firm"))
    else:
        send(now, who, id, metres, "was shoved")


def send(now: Exchange, who: str, id: str, metres: int, how: str = "was thrown") -> Pushed:
    went = push(now, who, id, metres)
    now.tell(Did(id, how, "", str(went)))
    displace(now, id)
    part_holds(now, id)
    return went


def part_holds(now: Exchange, id: str) -> None:
    """On a map, no hand keeps hold of someone out of its reach."""
    field = now.field
    for held in [each for each in now.fighters.values() if field and each.stance.grabbed_by]:
        pair, by = {held.id, held.stance.grabbed_by}, now.fighters.get(held.stance.grabbed_by)
        mapped = field and by and by.stance.grabbing and id in pair and pair <= field.at.keys()
        if field and by and mapped and not field.between(by.id, held.id).adjacent:
            set_free(now, held.id)
            now.tell(Did(by.id, "let go", held.id))


def knock_back(now: Exchange, who: str, id: str, metres: int, backdrop: Material | None) -> None:
    if send(now, who, id, metres).into_a_wall:
        backdrop = backdrop or next(each for each in materials() if each.name == _A_MAPS_WALL)
    if now.fighters[id].stance.grabbed_by:
        set_free(now, id)
    floor(now, id)
    wall = backdrop.pd + backdrop.body if backdrop else None
    jolt(now, id, Force(knockback_damage(metres, wall)), "", who)
