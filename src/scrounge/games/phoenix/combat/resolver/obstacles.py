"""Walls and Entangles, as they are hit."""

from msgspec.structs import replace

from scrounge.games.hero.combat.things import Material, chipped, hole
from scrounge.games.hero.combat.wounds import Blow, Force
from scrounge.games.phoenix.combat.model.events import Chipped, Did
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import bear
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.in_force import InForce, figure

_WIDEST_HOLE = 16


def _chip(now: Exchange, thing: Material, blow: Blow, force: Force) -> int:
    """The BODY that it loses."""
    body = blow.body if force.does_body and force.solid else 0
    lost = chipped(
        thing, body, energy=force.against == "ED", killing=force.damage.killing, pierced=force.armor_piercing
    )
    lost = max(lost, blow.penetration if body and force.damage.killing else 0)
    now.tell(Chipped("", "", thing.name, body, lost, thing.body - lost))
    return lost


def strike_wall(now: Exchange, by: str, name: str, blow: Blow, force: Force) -> int | None:
    """What the blow loses on its way through, or None if the wall stands and lets nothing by."""
    if not (wall := next((each for each in now.walls if each.name == name), None)):
        return 0
    lost = _chip(now, wall.material, blow, force)
    if lost < max(1, wall.body):
        now.walls = tuple(replace(each, body=each.body - lost) if each is wall else each for each in now.walls)
        now.tell(Did(by, "damaged a wall" if lost else "was stopped", "", name))
        return None
    now.walls = tuple(each for each in now.walls if each is not wall)
    now.tell(Did(by, "broke a wall", "", f"{name}, leaving a hole of {min(_WIDEST_HOLE, hole(wall.body - lost))} m"))
    return blow.body - lost + wall.body


def toughness(tangle: InForce) -> int:
    """Its PD and ED."""
    return figure("entangle", 0, [tangle], WORDS).whole


def strike_tangle(now: Exchange, id: str, blow: Blow, force: Force) -> int:
    """What the blow loses: the defense and the BODY of the Entangle that is on them."""
    if not (tangle := now.fighters[id].tangle):
        return 0
    defense = toughness(tangle)
    if wear_away(now, id, _chip(now, Material("The Entangle", defense, defense, tangle.pool), blow, force)):
        now.tell(Did(id, "was cut free"))
    return defense + tangle.pool


def wear_away(now: Exchange, id: str, body: int) -> bool:
    """Take BODY from the Entangle that is on them. Gives whether that is the end of it."""
    fighter = now.fighters[id]
    if not (tangle := fighter.tangle):
        return True
    left = [replace(tangle, pool=tangle.pool - body)] * (body < max(1, tangle.pool))
    bear(now, id, (*(each for each in fighter.figures.effects if each != tangle), *left))
    return not left
