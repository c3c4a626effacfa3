"""The roll to hit, and whom an area catches."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from scrounge.games.hero.combat.geometry import BEARINGS, beside, classes_lost, scatter
from scrounge.games.hero.combat.move import Move
from scrounge.games.hero.combat.to_hit import POINT_BLANK, roll_at_point, roll_hits
from scrounge.games.phoenix.combat.model.events import Did, Hit, RolledToHit
from scrounge.games.phoenix.combat.model.plans import PLAINLY, Facing, Plan, plan
from scrounge.games.phoenix.combat.resolver.exchange import Cue, Exchange
from scrounge.games.phoenix.combat.resolver.harm import takes_double
from scrounge.games.phoenix.combat.resolver.positions import area_of, in_area, sees
from scrounge.games.phoenix.rules.circumstances import PITCH_DARK
from scrounge.games.wasteland.effects.effect import Area
from scrounge.games.wasteland.maps.features import Square
from scrounge.names import counted

Caught = dict[str, int]
"""Each with their metres from the centre."""


def is_pitch_dark(now: Exchange) -> bool:
    """Anyone's light lifts it for all (P61)."""
    return now.setting.light == PITCH_DARK and not any("light" in each.figures.gifts for each in now.fighters.values())


def planned(now: Exchange, who: str, move: Move, whom: str) -> Plan:
    attacker, target, facing = now.fighters[who], now.fighters[whom], PLAINLY
    mine, theirs = attacker.stance, target.stance
    mapped = bool(now.field and who in now.field.at and whom in now.field.at)
    murky = now.setting.light == PITCH_DARK or (now.field and (now.field.clouds or now.field.light == "dark"))
    if mine.grabbed_by or theirs.grabbed_by or murky or mine.sensed or theirs.sensed:
        holds, is_held = theirs.grabbed_by == who, mine.grabbed_by == whom
        facing = Facing(not mapped and is_pitch_dark(now), mine.sensed == whom, theirs.sensed == who, holds, is_held)
        if mapped and murky:
            looked_at = who if move.attack.at_a_point else whom
            facing = facing._replace(sees=sees(now, who, looked_at), is_seen=sees(now, whom, who))
    return plan(attacker.figures, mine, move, target.figures, theirs, takes_double(now, target), facing)


def to_hit(now: Exchange, who: str, move: Move, target: str, aimed: Plan) -> int:
    """A Block comes first. If it fails there are no more, and the attacker must still hit."""
    if aimed.block is not None:
        if now.tries(target, "to Block", aimed.block, who):
            now.stand(target, blocked=now.fighters[target].stance.blocked + 1, counter=True)
            now.tell(Did(target, "blocked", who))
            return 0
        now.stand(target, block="")
        now.tell(Did(target, "failed to block", who))
    dice = now.dice.named("to hit", who)
    hits = dice.step(roll_hits, aimed.needs, move.shots)
    if rolls := dice.made:  # Odds and the simulator keep none, and explain nothing.
        other = "" if aimed.at_a_point else target
        now.tell(RolledToHit(who, other, aimed.ocv, aimed.dcv, aimed.needs, move.shots, hits, rolls))
    now.tell(Hit(who, target, hits))
    return hits


def catch(
    now: Exchange,
    who: str,
    move: Move,
    targets: Sequence[str],
    apart: Sequence[int],
    first: Plan,
    at: Square | None = None,
    picks: str = "",
) -> tuple[int, Caught]:
    """The hits of an area attack, and whom it catches. A thrown blast that misses lands elsewhere (P64)."""
    attack, scattered, area = move.attack, 0, area_of(move.attack)
    if not first.at_a_point:
        inside = within(now, attack.area, targets, apart)
        hit = {id: inside[id] for id in inside if to_hit(now, who, move, id, planned(now, who, move, id))}
        return int(bool(hit)), hit
    dice = now.dice.named("to hit", who)
    hits, missed_by = dice.step(roll_at_point, first.needs, move.shots)
    if rolls := dice.made:
        now.tell(RolledToHit(who, "", first.ocv, first.dcv, first.needs, move.shots, hits, rolls))
    now.tell(Hit(who, targets[0] if targets else "", hits))
    if not hits:
        if not (attack.range and attack.area and attack.shape == "radius"):
            return 0, {}
        scattered = scatter(missed_by, move.metres or min(attack.range, POINT_BLANK))
        bearing = now.dice.named("for where it lands", who).die(6) - 1
        now.tell(Did(who, "scattered", "", f"{scattered} m {BEARINGS[bearing]}"))
        if at and now.field:
            at = now.field.scattered(now.field.at[who], at, 360 * bearing / len(BEARINGS), scattered)
    if at and area:
        return hits or 1, come_down(now, who, area, at, targets, picks)
    return hits or 1, within(now, attack.area, targets, apart, scattered)


def come_down(now: Exchange, who: str, area: Area, at: Square, meant: Sequence[str], picks: str = "") -> Caught:
    """On a map an area catches whoever is in it, `meant` or not."""
    inside = in_area(now, who, area, at, picks)
    if field := now.field:
        now.blast = at if area.shape == "radius" else field.at[who]
        for id in (each for each in meant if each not in inside):
            now.tell(Did(id, "was clear", "", f"{ceil(field.metres(now.blast, field.at[id]))} m"))
    return within(now, area.size, list(inside), list(inside.values()))


def within(now: Exchange, size: int, targets: Sequence[str], apart: Sequence[int], scattered: int = 0) -> Caught:
    """A Dive For Cover counts against the first blast after it."""
    caught = {}
    for place, id in enumerate(targets):
        dived = max(0, now.fighters[id].stance.dived)
        if dived:
            now.stand(id, dived=0)
        metres = beside(scattered, (apart[place] if place < len(apart) else 0) + dived)
        if metres <= size or not size:
            caught[id] = metres
        else:
            now.tell(Did(id, "was clear", "", f"{metres} m"))
    return caught


def falloff(now: Exchange, caught: Caught) -> dict[str, int]:
    """The Damage Classes that an explosion loses on its way to each who is not at its heart."""
    losses = {id: lost for id, metres in caught.items() if (lost := classes_lost(metres))}
    for id, lost in losses.items():
        now.tell(
            Did(
                id,
                "was far",
                "",
                f"{caught[id]} m from the blast, which loses {counted(lost, 'Damage Class', 'Damage Classes')}",
            )
        )
    return losses


def unwalled(now: Exchange, who: str, targets: Sequence[str]) -> list[str]:
    """A wall stops whatever is not damage, which may break it."""
    walls = {id: now.wall_between(who, id) for id in targets}
    for name in dict.fromkeys(wall.name for wall in walls.values() if wall):
        now.tell(Did(who, "was stopped", "", name))
    return [id for id, wall in walls.items() if not wall]


def cue_hit(now: Exchange, who: str, move: Move, id: str) -> None:
    """For the traits of either that a hit sets off."""
    attack, metres = move.attack, move.metres
    if attack.mental:
        now.cues += (Cue("on a mental hit", who, id, attack), Cue("when hit mentally", id, who, attack))
    elif not now.wall_between(who, id):
        now.cues += (Cue("on a hit", who, id, attack), Cue("when hit", id, who, attack, metres))
        now.cues += (Cue("when touched", id, who, attack),) * (not attack.ranged and not attack.area)


def close_in(now: Exchange, one: str, other: str) -> None:
    for id, with_ in ((one, other), (other, one)):
        if (fighter := now.fighters[id]).traits and with_ not in fighter.close and one != other:
            now.fighters[id] = replace(fighter, close=(*fighter.close, with_))
