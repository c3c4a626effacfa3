"""What tactics make of the table as it stands, and that in a sentence for the GM."""

from dataclasses import replace
from typing import TYPE_CHECKING

from scrounge.games.mutant_future.combat.commands.morale import CheckMorale
from scrounge.games.mutant_future.combat.model.deeds import Use
from scrounge.games.mutant_future.combat.model.fighter import fighter_of
from scrounge.games.mutant_future.combat.model.state import Entrant, entrant_of, the_fight
from scrounge.games.mutant_future.combat.resolver.positions import feet
from scrounge.games.mutant_future.combat.tactics.deciding import Decision, Footing, Situation, decide, paces_of
from scrounge.games.mutant_future.combat.tactics.plans import Planner, Turn
from scrounge.games.mutant_future.combat.tactics.shots import Supplies
from scrounge.games.mutant_future.combat.tactics.unmapped import Unmapped
from scrounge.games.mutant_future.combat.tracker.legality import why_not_attack, why_not_now
from scrounge.games.mutant_future.combat.tracker.on_map import distance
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.surroundings import allegiance, company
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.games.wasteland.maps.spacing import field_of
from scrounge.kit.records import Owed, active
from scrounge.kit.world import World
from scrounge.names import capitalized, listed

if TYPE_CHECKING:
    from scrounge.games.mutant_future.combat.tactics.mapped import Mapped


def proposal(world: World, foe: Character) -> str:
    return world.built(_proposal, foe)[0]


def _proposal(world: World, foe: Character) -> list[str]:
    words = in_words(world, decision(world, foe))
    return [f"Checks morale. If it holds, {words}" if morale_check(world, foe) else capitalized(words)]


def morale_check(world: World, who: Character) -> Owed | None:
    entrant = entrant_of(world, who.id)
    checks = (each for each in world.all(Owed) if each.options[0].verb == CheckMorale.verb)
    return next((each for each in checks if entrant and each.options[0].args["side"] == entrant.side), None)


def footing(world: World, who: Character) -> Footing:
    if mapped := _on_the_map(world, who):
        return mapped
    entrant, enemies = entrant_of(world, who.id), company(world, who)[1]
    fleeing = {each.id for each in the_fight(world).entrants if each.routed}
    return Unmapped(
        [each.id for each in enemies if each.id not in fleeing] or [each.id for each in enemies],
        who.foe.style if who.foe else "charges",
        feet((entrant and entrant.metres) or 0),
        paces_of(Figures(world, who)),
        f"{world.clock} {the_fight(world).round} {who.id}",
    )


def _on_the_map(world: World, who: Character) -> "Mapped | None":
    if not ((board := board_in_play(world)) and board.token(who.id)):
        return None
    from scrounge.games.mutant_future.combat.tactics.knowing import Other
    from scrounge.games.mutant_future.combat.tactics.mapped import Mapped, is_provoked, style_of

    fight, side, field, everyone = the_fight(world), allegiance(world, who), field_of(world, board), {}
    for it in (world.record(token.id) for token in board.tokens):
        if isinstance(it, Character) and active(it) and it.hp:
            its = entrant_of(world, it.id)
            loud = bool(its and its.attacked_in >= max(1, fight.round - 1))
            friend = allegiance(world, it) == side
            everyone[it.id] = Other(Figures(world, it), friend, it.helpless, bool(its and its.routed), loud, not its)
    own, numbers = entrant_of(world, who.id) or Entrant(id=who.id, side=side), everyone[who.id].numbers
    style = style_of(who.foe.style if who.foe else None, hiding=who.hidden and not who.lurking)
    losses = any(each.gone != "left" and each.id not in everyone for each in fight.side(own.side))
    provoked = is_provoked(style, hurt=who.hp < numbers.max_hp, attacked=own.attacked_in > 0, losses=losses)
    field = replace(field, at={id: field.at[id] for id in everyone})
    return Mapped(field, who.id, everyone, style, paces_of(numbers, own.moved), provoked, searches=not who.foe)


def decision(world: World, who: Character) -> Decision:
    """For one in the fight, in their turn; or for one who is not yet seen, as if it were."""
    entrant = entrant_of(world, who.id)
    allies, others = company(world, who)
    if who.helpless or (entrant and why_not_now(world, who)):
        return Decision(otherwise="can do nothing in this round")
    if entrant and (entrant.used or entrant.ran):
        return Decision(otherwise="has had its turn")
    if entrant and entrant.routed:
        mapped = _on_the_map(world, who)
        return mapped.fleeing() if mapped else Decision(otherwise="gets away", leaves=True)
    if not others:
        return Decision(otherwise="has nobody left to fight")
    fighter, enemies = fighter_of(world, who), [fighter_of(world, each) for each in others]
    faced = sum(each.side != allegiance(world, who) for each in the_fight(world).entrants)
    kinds = frozenset(kind for each in enemies for kind in each.numbers.kinds)
    planner, may_attack = Planner(fighter, against=kinds, enemies=faced), not why_not_attack(world, who)
    situation = Situation(planner, fighter, Supplies(), the_fight(world).round, may_attack, enemies, not allies)
    return decide(situation, footing(world, who))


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
