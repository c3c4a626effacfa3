"""Breaking things, and throwing them."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.geometry import throwing_distance
from scrounge.games.hero.combat.move import Move
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.hero.combat.things import thrown_damage
from scrounge.games.phoenix.combat.commands.declaring import material_names, picked_material
from scrounge.games.phoenix.combat.commands.fields import InPhase, Who
from scrounge.games.phoenix.combat.commands.objections import objections
from scrounge.games.phoenix.combat.model import deeds
from scrounge.games.phoenix.combat.model.events import Chipped, Hit, Wounded, only
from scrounge.games.phoenix.combat.model.fighter import Weapon
from scrounge.games.phoenix.combat.model.state import Fight, Wall
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.combat.narration.narrate import secret_from
from scrounge.games.phoenix.combat.resolver.positions import out_of_reach
from scrounge.games.phoenix.combat.resolver.powers import is_ready
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of, involving, usual_aim
from scrounge.games.phoenix.combat.tracker.measuring import measured, need_reach, unlocated
from scrounge.games.phoenix.combat.tracker.odds import Landed, Managed, Reached, odds_to_hit, odds_to_reach
from scrounge.games.phoenix.combat.tracker.order import actor, claim_any_time, claim_phase, enlist, whose_turn
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.gear.using import settle_after_use, take_up
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold, match


def _things(world: World) -> list[str]:
    return list(dict.fromkeys([*(each.name for each in world.all(Wall)), *material_names(world)]))


def _weapon(weapons: list[Weapon], typed: str, what: str) -> Weapon:
    by_key = next((each for each in weapons if each.key == typed), None)
    return by_key or match(typed, {it.attack.name: it for it in weapons}.values(), what, lambda each: each.attack.name)


class Smash(InPhase, frozen=True, kw_only=True):
    """Attack a door, a wall or a Barrier, or cut someone out of an Entangle. Damage adds up over tries."""

    verb = "smash"
    title = "Break something"

    thing: Annotated[str, Ask("A Barrier, or a kind of door or wall", arg=True, suggest=_things)] = ""
    who: Who = ""
    free: Annotated[str, Ask("Someone who is entangled", pick=Character, where=active)] = ""
    with_: Annotated[str, Ask("A weapon, a power or Unarmed; the hardest hitting, unless given")] = ""

    def apply(self, scene: Scene) -> Facts:
        character = claim_any_time(scene, actor(scene, self.who))
        deed, fighter = self._deed(scene, character), fighter_of(scene, character)
        if fighter.tangle and (deed.weapon.item or self.free != character.id):
            scene.protest(f"{character.name} is entangled, and can only attack the Entangle, with no held weapon.")
        if self.free and not deed.move.attack.ranged:
            need_reach(scene, character, scene.get(Character, self.free))
        if not is_ready(fighter, deed.weapon, 1, scene.clock):
            scene.protest(f"{deed.move.attack.name} cannot be used now.")
        if (item := deed.weapon.item) and not take_up(scene, item):
            play(scene, deeds.Simple(character.id, what="spend all"))
            return {"broken": False, **whose_turn(scene)}
        happened = play(scene, deed)
        if item and not scene.one(Fight) and scene.record(item.id):
            settle_after_use(scene, item)
        return {"broken": any(each.lost and each.left <= 0 for each in only(Chipped, happened)), **whose_turn(scene)}

    def odds(self, world: World) -> Odds[Managed] | None:
        """Of breaking it with this blow. What it can take is the GM's to know."""
        if not world.seat.is_gm:
            return None
        deed = self._deed(world, actor(world, self.who))
        involved = involving(world, [world.get(Character, id) for id in (deed.who, *deed.targets)])
        blows = odds_of(lambda dice: tuple(only(Chipped, resolve(involved, deed, dice)[1])))
        return blows.map(lambda chipped: Managed(any(each.lost and each.left <= 0 for each in chipped)))

    def _deed(self, world: World, who: Character) -> deeds.Smash:
        if bool(self.thing) == bool(self.free):
            raise Refusal("Name a door, a wall or a Barrier; or else whom to cut free.", field="thing")
        if self.free and not fighter_of(world, victim := world.get(Character, self.free)).tangle:
            raise Refusal(f"{victim.name} is not entangled.", field="free")
        fighter, weapons = fighter_of(world, who), weapons_of(who.profile, on_person(world, who))
        solid = [it for it in weapons if it.attack.hurts and it.attack.against in ("PD", "ED")]
        fit = (
            it
            for it in solid
            if is_ready(fighter, it, 1, world.clock) and not it.attack.area and not (fighter.tangle and it.item)
        )
        weapon = _weapon(solid, self.with_, "weapon that breaks things") if self.with_ else next(fit)
        move, targets = Move(weapon.attack, maneuver_named("strike")), (self.free,) * bool(self.free)
        return deeds.Smash(who.id, targets, weapon=weapon, move=move, wall=self._wall(world) if self.thing else None)

    def _wall(self, world: World) -> Wall:
        """One that is damaged already, or a fresh one."""
        standing = {fold(each.name): each for each in world.all(Wall)}
        if wall := standing.get(fold(name := match(self.thing, _things(world), "door or wall"))):
            return wall
        kind = picked_material(name)
        return Wall(name=kind.name, pd=kind.pd, ed=kind.ed, body=kind.body, resistant=kind.resistant)


class Throw(InPhase, frozen=True, kw_only=True):
    """Throw a thing at someone. STR and its weight say how far it goes, and how hard it hits."""

    verb = "throw"
    title = "Throw something"

    target: Annotated[str, Ask("At whom", arg=True, pick=Character, where=active)]
    who: Who = ""
    item: Annotated[str, Ask("Something that they carry", pick=Item, own=True)] = ""
    kg: Annotated[float, Ask("The weight of a thing that is lying about", low=0, high=100_000)] = 1
    with_: Annotated[str, Ask("Their Telekinesis, in place of their arm")] = ""
    range: Annotated[int | None, Ask("In metres", low=0, high=100_000)] = None
    running: Annotated[bool, Ask("After a Half Move, for twice the distance")] = False
    unbalanced: Annotated[bool, Ask("It is, for -2 OCV")] = False
    bulky: Annotated[bool, Ask("It does not fly true, for -2 OCV")] = False

    def apply(self, scene: Scene) -> Facts:
        character = claim_phase(scene, actor(scene, self.who))
        enlist(scene, scene.get(Character, self.target))
        strike, fighter = self.strike(scene, character), fighter_of(scene, character)
        known = scene.seen_by(scene.seat)
        meant = self.strike(known, character)
        if self.running and not fighter.half_spent:
            scene.protest("A running throw needs a Half Move first.")
        for why in filter(
            None, (unlocated(known, character.id, [self.target]), *objections(known, character.name, fighter, meant))
        ):
            scene.protest(why)
        if self.item:
            scene.hand(scene.get(Item, self.item), LOOT, 1)
        balked = out_of_reach(fighter, strike) and not out_of_reach(fighter, meant)
        happened = play(scene, deeds.Simple(character.id, what="balk") if balked else strike)
        wounds, hits = list(only(Wounded, happened)), sum(each.hits for each in only(Hit, happened))
        stun, body = sum(each.stun for each in wounds), sum(each.body for each in wounds)
        return {"hits": hits, "stun": stun, "body": body, "reach": strike.move.attack.range, **whose_turn(scene)}

    def odds(self, world: World) -> Odds[Landed] | Odds[Reached]:
        strike = self.strike(world, actor(world, self.who))
        if secret_from(world, world.get(Character, self.target)):
            return odds_to_reach(world, strike)
        return odds_to_hit(world, strike).map(Landed)

    def strike(self, world: World, who: Character) -> deeds.Strike:
        fighter, item = fighter_of(world, who), world.get(Item, self.item) if self.item else None
        if item and item.holder != who.id:
            raise Refusal(f"{who.name} does not carry {item.name}.", field="item")
        lifters = [it for it in weapons_of(who.profile, on_person(world, who)) if it.attack.effect == "telekinesis"]
        mind = _weapon(lifters, self.with_, "Telekinesis") if self.with_ else None
        strength, kg = mind.attack.might if mind else fighter.figures.of("STR"), item.gear.kg if item else self.kg
        if not (
            metres := throwing_distance(
                strength,
                kg,
                running=self.running or bool(fighter.walked and not mind),
                prone=fighter.stance.prone and not mind,
            )
        ):
            raise Refusal(f"{kg:g} kg is too heavy for {who.name} to throw.", field="item" if item else "kg")
        attack = Attack(
            name=f"{item.name if item else f'a thing of {kg:g} kg'}, thrown"[-200:],
            damage=thrown_damage(strength, kg).notation,
            range=metres,
            ocv=-2 * (self.unbalanced + self.bulky),
            end=mind.attack.end if mind else min(100, strength // 5),
        )
        move = Move(attack, maneuver_named("strike"), metres=self.range or 0, aim=usual_aim(world))
        weapon = mind._replace(attack=attack) if mind else Weapon(attack)
        strike = deeds.Strike(who.id, (self.target,), weapon=weapon, move=move)
        return measured(world, strike, told=["range"] * (self.range is not None))
