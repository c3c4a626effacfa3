"""The characters of a campaign, with their gear and their part in the fight, as the resolver takes them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import structs

from scrounge.games.hero.combat.health import conscious
from scrounge.games.hero.combat.tables import ANYWHERE, Aim
from scrounge.games.hero.encumbrance import Burden
from scrounge.games.phoenix.combat.model.fighter import Fighter, Held, Involved
from scrounge.games.phoenix.combat.model.state import Entrant, Fight, Wall
from scrounge.games.phoenix.combat.model.values import Figures, figures_of
from scrounge.games.phoenix.combat.resolver.injuries import WOUND_RULES
from scrounge.games.phoenix.figures import armor_of, burden_of, light_of, on_person, traits_of
from scrounge.games.phoenix.gear.using import piece_of
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.circumstances import BY_THE_CLOCK, circumstances, had
from scrounge.games.phoenix.rules.hindrances import hindrance
from scrounge.games.phoenix.rules.lingering import still_with
from scrounge.games.phoenix.rules.vocabulary import shares
from scrounge.games.wasteland.effects.effect import Change
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.maps.spacing import battlefield
from scrounge.kit.clock import FIRST_MORNING
from scrounge.kit.world import World

_UNBURDENED = Burden(0, 0)


def usual_aim(world: World) -> Aim | None:
    return ANYWHERE if world.flag("hit_locations") else None


def is_wary(figures: Figures) -> bool:
    """They are never surprised."""
    return "surprised" in figures.immune or not {"danger-sense", "defense-maneuver"}.isdisjoint(figures.profile.knacks)


def outfitted(
    character: Character,
    items: Sequence[Item],
    entrant: Entrant,
    load: Burden = _UNBURDENED,
    *,
    clock: int = FIRST_MORNING,
    light: str = BY_THE_CLOCK,
) -> Fighter:
    gear, health = tuple(_from_gear(character.profile.characteristics.Running, items, load)), character.health
    traits, fighting = traits_of(character, items), bool(entrant.side and not entrant.gone)
    holding = circumstances(clock, fighting, light, health.body, character.frame.full.body)
    figures = figures_of(character.base, gear, had(traits, holding), character.effects)
    out = not conscious(health, figures.frame)
    stance = structs.replace(entrant.stance, out=out, prone=entrant.stance.prone or out)
    kept: dict[str, Any] = structs.asdict(entrant) | {"stance": stance}
    if stance.surprised and is_wary(figures):
        kept |= {"stance": structs.replace(stance, surprised=False), "called_at": -1}
    held = {
        item.id: Held(piece_of(item), 0 if item.unfit else item.count if item.gear.one_use else 1) for item in items
    }
    return Fighter(
        figures=figures,
        health=health,
        stable=character.stable,
        used=character.used,
        gear=held,
        traits=traits,
        lingering=still_with(character.effects, character.lingering),
        kind="machine" if figures.frame.automaton else "beast" if character.foe and character.foe.beast else "person",
        **kept,
    )


def _from_gear(running: int, items: Sequence[Item], load: Burden) -> Iterator[InForce]:
    """Armor whose condition is partly hidden counts as new, until a fight reveals it."""
    armor = armor_of(items)
    changes = {
        "resistant_pd": armor.pd,
        "resistant_ed": armor.ed,
        "Running": armor.running(running, load.metres) - running,
    }
    if does := tuple(Change(figure=id, by=by) for id, by in changes.items() if by):
        yield InForce(source="armor", name="armor and load", does=does)
    for item in items:
        if item.worn and item.is_armor and item.wear.c and not item.seen:
            left = hindrance(item.wear, armor=True)
            yield InForce(source=item.id, name=f"{item.name} {item.condition}", does=shares(OCV=left.ocv, DCV=left.dcv))
    if load.penalty:
        yield InForce(
            source="load", name="encumbered", does=(Change(figure="DCV", by=load.penalty),), amount=-load.penalty - 1
        )


def fighter_of(world: World, character: Character, *, at_rest: bool = False) -> Fighter:
    """`at_rest` leaves out their part in any fight. Kept, so that somebody else's turn changes nothing of theirs."""
    return world.in_common(_as_fighter if at_rest else _in_play, character)[0]


def _in_play(world: World, character: Character) -> list[Fighter]:
    return _as_fighter(world, character, world.one(Fight))


def _as_fighter(world: World, character: Character, fight: Fight | None = None) -> list[Fighter]:
    items, entrant = on_person(world, character), (fight or Fight()).of(character.id)
    return [outfitted(character, items, entrant, burden_of(world, character), clock=world.clock, light=light_of(world))]


def involving(world: World, characters: Iterable[Character]) -> Involved:
    """At equal DEX the party goes first, and then whoever joined first (P50)."""
    fight = world.one(Fight) or Fight()
    fighters = {each.id: fighter_of(world, each) for each in sorted(characters, key=lambda each: each.side != "party")}
    walls = tuple(world.all(Wall))
    return structs.replace(
        setting(world, fighters),
        second=fight.second,
        acting=fight.acting,
        fighting=bool(fight.id),
        walls=walls,
        field=battlefield(world),
    )


def setting(world: World, fighters: dict[str, Fighter]) -> Involved:
    """A fight's first moment, with the campaign's clock and options."""
    rules = frozenset(filter(world.flag, WOUND_RULES))
    heavy_hits, light = world.option("knockback"), light_of(world)
    return Involved(fighters, clock=world.clock, heavy_hits=heavy_hits, light=light, wound_rules=rules)


def fighting(world: World) -> list[Character]:
    """Those in the fight that the seat knows of, in the order that they joined."""
    present = (world.record(each.id) for each in (world.one(Fight) or Fight()).entrants if not each.gone)
    return [each for each in present if isinstance(each, Character)]
