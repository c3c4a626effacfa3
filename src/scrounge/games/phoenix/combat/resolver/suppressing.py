"""Suppression Fire (P67)."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from scrounge.games.hero.combat.move import Move
from scrounge.games.hero.combat.tables import ANYWHERE, maneuver_named, segment_at
from scrounge.games.phoenix.combat.model.deeds import Strike
from scrounge.games.phoenix.combat.model.events import Attacked, Did
from scrounge.games.phoenix.combat.model.state import Suppression
from scrounge.games.phoenix.combat.resolver.aiming import cue_hit, planned, to_hit
from scrounge.games.phoenix.combat.resolver.blows import deal
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import pay_end
from scrounge.games.phoenix.combat.resolver.powers import activate
from scrounge.games.phoenix.combat.resolver.terrain import ZONE_AREA, swept
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.games.wasteland.maps.features import Square


def open_fire(now: Exchange, deed: Strike) -> None:
    """The shots of every Segment until their next Phase are paid for now."""
    who, move, attack = deed.who, deed.move, deed.move.attack
    segments = now.fighters[who].figures.segments
    seconds = next((wait for wait in range(1, TURN) if segment_at(now.second + wait) in segments), TURN)
    shots = max(2, attack.autofire) * seconds
    if activate(now, who, deed.weapon.item, deed.weapon.power, shots):
        squares = swept(now.field, now.field.at[who], deed.at, deed.areas) if now.field and deed.at else ()
        fire = Suppression(attack, deed.targets, deed.areas, move.metres, move.aim is not None, squares=squares)
        now.change(who, suppressing=fire)
        if not deed.targets:
            now.tell(Did(who, "swept", "", f"{ZONE_AREA * deed.areas} m"))
        for id in deed.targets:
            now.tell(Did(id, "was pinned", who))
    pay_end(now, who, max(1, attack.end * shots))


def draw_fire(now: Exchange, id: str, metres: int, into: Collection[str] = (), path: Sequence[Square] = ()) -> None:
    """Whoever moves in a zone, or `into` that of these firers, is rolled against for each area that they cross."""
    for who in [each.id for each in now.fighters.values() if each.suppressing and each.id != id]:
        fire = now.fighters[who].suppressing
        if not fire or not (id in fire.zone or who in into or any(each in fire.squares for each in path)):
            continue
        crossed, stays = min(fire.areas, -(-metres // ZONE_AREA)), metres < ZONE_AREA * fire.areas
        if fire.squares and path:
            crossed = min(fire.areas, max(1, sum(each in fire.squares for each in path)))
            stays = path[-1] in fire.squares
        hits = fire.hits * (fire.second == now.second)
        aim, maneuver = ANYWHERE if fire.aimed else None, maneuver_named("suppression-fire")
        move = Move(fire.attack, replace(maneuver, ocv=maneuver.ocv - fire.areas), metres=fire.metres, aim=aim)
        for _ in range(crossed):
            if hits >= fire.attack.autofire or now.fighters[id].stance.out:
                break
            aimed = planned(now, who, move, id)
            now.tell(Attacked(who, (id,), fire.attack.name, maneuver.name, 1))
            if to_hit(now, who, move, id, aimed):
                hits += 1
                cue_hit(now, who, move, id)
                deal(now, who, aimed.force, {id: aimed.guard}, 1, "", aimed.classes.steps)
        zone = tuple(each for each in fire.zone if each != id) + (id,) * stays
        now.change(who, suppressing=replace(fire, zone=zone, second=now.second, hits=hits))
