"""What a foe at the table would do with its Phase, and the words for that (P110)."""

from collections.abc import Sequence
from math import ceil
from zlib import crc32

from scrounge.dice.source import QuickDice
from scrounge.games.hero.combat.motion import half_move
from scrounge.games.phoenix.combat.model.deeds import Apply, Perform, Run, Simple, Strike
from scrounge.games.phoenix.combat.model.fighter import BARE_HANDS, Involved
from scrounge.games.phoenix.combat.resolver.positions import TOE_TO_TOE, out_of_reach, placed, reach_of
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.tactics.deciding import (
    MOST_STEPS,
    Repertoire,
    Step,
    decide,
    noted,
    repertoire_of,
    still_fighting,
)
from scrounge.games.phoenix.combat.tracker.fighters import fighting, involving, usual_aim
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.records import Character
from scrounge.kit.world import World
from scrounge.names import listed

_QUOTES = '"“”'
_PLAINLY = {"recover": "takes a Recovery", "put out": "beats out the flames"}


def present(world: World) -> Involved:
    return involving(world, [each for each in fighting(world) if each.status == "active" and not each.hidden])


def next_step(world: World, now: Involved) -> Step:
    """For whoever is acting. It needs no dice, so what is proposed is what is done."""
    who, standing = world.get(Character, now.acting), still_fighting(now)
    me, repertoire = now.fighters[who.id], repertoire_of(who, on_person(world, who), usual_aim(world))
    enemies = [id for id, side in standing.items() if side != me.side]
    if (field := now.field) and who.id in field.at and any(id in field.at for id in enemies):
        from scrounge.games.phoenix.combat.tactics.mapped import Footing

        aside = (world.record(id) for id in field.at if id not in now.fighters)
        taken = [field.at[each.id] for each in aside if isinstance(each, Character) and each.awake]
        return Footing(now, repertoire, standing, taken).step(searches=who.side == "party")
    if me.routed:
        return Step(Simple(who.id, what="spend all"), "slips away", leaves="flees")
    if not enemies:
        return Step(Simple(who.id, what="spend all"), "has nobody left to fight")

    def pick(among: Sequence[str]) -> str:
        """Each has its own order of dislike."""
        return min(among, key=lambda id: crc32(f"{who.name} {world.get(Character, id).name}".encode()))

    def chosen(repertoire: Repertoire) -> Step:
        deed = decide(now, repertoire, standing, {}, pick)
        if isinstance(deed, Strike):
            return Step(placed(now, deed))
        return Step(placed(now, deed) if isinstance(deed, Apply) else deed)

    step = chosen(repertoire)
    if not (isinstance(step.deed, Strike | Apply) and me.metres and out_of_reach(me, step.deed)):
        return step
    # The fight remembers a range that is too long for what it would like best.
    gap, by = ceil(me.metres - TOE_TO_TOE), "flight" * (me.stride > me.running)
    full, closes = me.stride, repertoire.style != "guards" or me.is_hurt
    reaching = [it for it in repertoire.options if it.move.attack.mental or reach_of(me, it.move.attack) >= me.metres]
    shot = chosen(Repertoire(reaching))
    if isinstance(shot.deed, Strike) and (me.half_spent or gap > half_move(full) or repertoire.style != "charges"):
        return shot
    if not (metres := min(gap, half_move(full) if me.half_spent else full)) or not (closes or gap <= half_move(full)):
        return Step(Simple(who.id, what="spend all"), "keeps to its post")
    return Step(Run(who.id, metres=metres, by=by), "to close in", {"metres": me.metres - metres, "cover": 0})


def proposal(world: World, foe: Character) -> str:
    """Nothing, unless it is their Phase."""
    now, parts = present(world), list[str]()
    while now.acting == foe.id and foe.id in now.fighters and len(parts) < MOST_STEPS:
        step = next_step(world, now)
        parts.append(_said(world, now, step))
        if step.leaves or isinstance(step.deed, Strike) or (isinstance(step.deed, Apply) and step.deed.reaching):
            break
        if isinstance(step.deed, Perform):
            parts += ["fights on if there is time"] * (step.deed.maneuver.does == "escape")
            break
        now = resolve(noted(now, step), step.deed, QuickDice(0))[0]
    told = ", and ".join(filter(None, parts)) or "does nothing" * bool(parts)
    return told[:1].upper() + told[1:]


def _said(world: World, now: Involved, step: Step) -> str:
    deed, me = step.deed, now.fighters[now.acting]
    whom = listed(world.get(Character, id).name for id in deed.targets if id != deed.who)
    match deed:
        case Run():
            pace = "a Half Move" if deed.metres <= half_move(me.stride) else "a Full Move"
            return f"{'flees' if me.routed else f'makes {pace}'} {step.why}"
        case Strike():
            return _attack_said(deed, whom)
        case Apply():
            return f"uses “{deed.trait.name.strip(_QUOTES)}”{f' on {whom}' * bool(whom)}"
        case Perform():
            return "tries to break free" if deed.maneuver.does == "escape" else "Dodges"
    return step.why or _PLAINLY.get(deed.what if isinstance(deed, Simple) else "", "")


def _attack_said(deed: Strike, whom: str) -> str:
    attack, maneuver = deed.move.attack, deed.move.maneuver
    means = "" if deed.weapon is BARE_HANDS else f" with {attack.name}"
    if maneuver.id != "strike":
        return f"does a {maneuver.name} on {whom}{means}"
    if attack.area or attack.effect != "damage" or attack.mental:
        return f"uses {attack.name} on {whom}"
    verb = "fires a burst at" if deed.move.shots > 1 else "shoots" if attack.ranged else "strikes"
    return f"{verb} {whom}{means}"
