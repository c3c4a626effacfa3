"""What tactics make of the table as it stands, and that in a sentence for the GM."""

from scrounge.games.mutant_future.combat.autoplay.deciding import Decision, Footing, Mind, Supplies, decide
from scrounge.games.mutant_future.combat.autoplay.unmapped import FOOT, Unmapped
from scrounge.games.mutant_future.combat.deeds import Use
from scrounge.games.mutant_future.combat.fighter import fighter_of
from scrounge.games.mutant_future.combat.legality import why_not_attack, why_not_now
from scrounge.games.mutant_future.combat.morale import CheckMorale
from scrounge.games.mutant_future.combat.on_map import distance
from scrounge.games.mutant_future.combat.state import entrant_of, the_fight
from scrounge.games.mutant_future.combat.tactics import Recruit, Turn
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.surroundings import company
from scrounge.games.mutant_future.records import Character
from scrounge.kit.records import Owed
from scrounge.kit.world import World
from scrounge.names import capitalized, listed


def proposal(world: World, foe: Character) -> str:
    words = in_words(world, decision(world, foe))
    return f"Checks morale. If it holds, {words}" if morale_check(world, foe) else capitalized(words)


def morale_check(world: World, who: Character) -> Owed | None:
    entrant = entrant_of(world, who.id)
    checks = (each for each in world.all(Owed) if each.options[0].verb == CheckMorale.verb)
    return next((each for each in checks if entrant and each.options[0].args["side"] == entrant.side), None)


def footing(world: World, who: Character) -> Footing:
    fight, entrant, movement = the_fight(world), entrant_of(world, who.id), Figures(world, who).movement
    return Unmapped(
        [each.id for each in company(world, who)[1]],
        who.foe.style if who.foe else "charges",
        round(((entrant and entrant.metres) or 0) / FOOT),
        (movement.encounter * FOOT, movement.running * FOOT),
        f"{world.clock} {fight.round} {who.id}",
    )


def decision(world: World, who: Character) -> Decision:
    entrant = entrant_of(world, who.id)
    allies, others = company(world, who)
    if why_not_now(world, who) or not entrant:
        return Decision(otherwise="can do nothing in this round")
    if entrant.used:
        return Decision(otherwise="has had its attack")
    if not others:
        return Decision(otherwise="has nobody left to fight")
    fighter, enemies = fighter_of(world, who), [fighter_of(world, each) for each in others]
    kinds = frozenset(kind for each in enemies for kind in each.numbers.kinds)
    recruit = Recruit(fighter, against=kinds, enemies=len(enemies))
    mind = Mind(
        recruit, fighter, Supplies(), the_fight(world).round, not why_not_attack(world, who), enemies, not allies
    )
    return decide(mind, footing(world, who))


def in_words(world: World, it: Decision) -> str:
    """'moves 30 ft behind cover, and shoots Odile with the crossbow'."""
    parts = [
        f"moves {distance(it.move.metres)} {it.move.way}".strip() if it.move else "",
        (f"uses {it.aid.sources[0].name}" if isinstance(it.aid, Use) else "stops to eat") if it.aid else "",
        f"reloads {it.reload.name}" if it.reload else "",
        _attack(it.turn, listed(map(world.holder_name, it.aim.targets))) if it.turn else "",
        it.otherwise,
    ]
    *first, last = filter(None, parts)
    return ", ".join([*first, f"and {last}"]) if first else last


def _attack(turn: Turn, whom: str) -> str:
    weapon, names = turn[0].weapon, listed(dict.fromkeys(each.weapon.name for each in turn))
    if weapon.mutation or weapon.effect.area:
        return f"uses {names} on {whom}"
    verb = "shoots" if weapon.effect.attack == "missile" else "attacks"
    return f"{verb} {whom}" if names == "attack" else f"{verb} {whom} with {names}"
