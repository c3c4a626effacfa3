"""One action takes an attack from the roll to its wounds."""

from fractions import Fraction
from typing import Any, NamedTuple

from msgspec import structs, to_builtins

from scrounge.dice.hero_roll import succeeds
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.move import Plan, attack_value, end_cost, openings
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.hero.combat.to_hit import ANY_DCV, best_dcv, connect, roll_hits
from scrounge.games.hero.combat.wounds import Wound
from scrounge.games.phoenix.combat.arms import Weapon, carried, concentration, fighter_of, focus_of
from scrounge.games.phoenix.combat.declaring import Declaration, Declared, objections
from scrounge.games.phoenix.combat.flow import whose_turn
from scrounge.games.phoenix.combat.injuries import awake, latest, pay_end, secret, tell
from scrounge.games.phoenix.combat.landing import dice_of, land
from scrounge.games.phoenix.combat.powers import activate, chance_to_activate
from scrounge.games.phoenix.combat.records import Haymaker, combatant, mark, mark_stance, the_fight
from scrounge.games.phoenix.combat.taps import InPhase
from scrounge.games.phoenix.combat.turns import claim_phase, end_phase, enlist
from scrounge.games.phoenix.gear.inventory import thrown_first
from scrounge.games.phoenix.gear.using import chance_to_work, use_item
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.commands import Facts
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, listed


class Landed(NamedTuple):
    hits: int

    def __str__(self) -> str:
        return counted(self.hits, "hit") if self.hits else "no hit"

    @property
    def success(self) -> bool:
        return self.hits > 0


class Reached(NamedTuple):
    """All that a player can tell of an attack on someone whose DCV they do not know."""

    dcv: int

    def __str__(self) -> str:
        return (
            "hits nothing" if self.dcv < 0 else "hits any DCV" if self.dcv == ANY_DCV else f"hits up to DCV {self.dcv}"
        )


class MakeAttack(Declaration, InPhase, frozen=True, kw_only=True):
    """Attack, and end the Phase. The dice, in order: 3d6 if it may jam or burn out, 3d6 to hit, then the damage."""

    verb = "attack"
    page = "fight"
    open_to = "players"

    def apply(self, scene: Scene) -> Facts:
        attacker = claim_phase(scene, scene.get(Character, self.who))
        for id in self.target:
            enlist(scene, scene.get(Character, id))
        declared = self.declared(scene)
        for objection in objections(scene.seen_by(scene.seat), declared):
            scene.protest(objection)
        landed: list[list[Wound]] = []
        second = the_fight(scene).second
        if declared.move.maneuver.delayed and not declared.state.haymaker:
            self._wind_up(scene, declared, second)
        else:
            landed = _strike(scene, declared)
            mark(scene, attacker.id, haymaker=None, counter=False)
        mark(scene, attacker.id, weapon=declared.weapon.key, attacked_at=second, block="")
        _open_up(scene, declared)
        end_phase(scene, attacker)
        wounds = [wound for hit in landed for wound in hit]
        stun, body = sum(each.stun for each in wounds), sum(each.body for each in wounds)
        return {"hits": len(landed), "stun": stun, "body": body, **whose_turn(scene)}

    def odds(self, world: World) -> Odds[Landed] | Odds[Reached]:
        """Of its first roll, and that the weapon works."""
        declared = self.declared(world)
        works, target = readiness(world, declared.attacker, declared.weapon), declared.targets[0]
        if secret(target) and not world.seat.is_gm and not declared.move.attack.area:
            ocv = attack_value(declared.fighter(world), declared.move).total
            return provided(works, odds_of(best_dcv, ocv), -1).map(Reached)
        shot = declared.against(world, target).shot
        return provided(works, odds_of(connect, shot), 0).map(Landed)

    def _wind_up(self, scene: Scene, declared: Declared, second: int) -> None:
        attacker, target = declared.attacker, declared.targets[0]
        again = to_builtins(structs.replace(self, with_=declared.weapon.key, maneuver=declared.move.maneuver.id))
        mark(scene, attacker.id, haymaker=Haymaker(second + 1, again))
        scene.say(
            f"{attacker.name} winds up a Haymaker at {target.name}. It lands at the end of the next Segment.",
            rule="maneuvers",
            about=[attacker, target],
        )


def readiness(world: World, character: Character, weapon: Weapon) -> Fraction:
    """The chance that the weapon or the power works at all."""
    chance = chance_to_activate(world, character, weapon.power)
    return chance * chance_to_work(world, weapon.item) if weapon.item else chance


def provided(chance: Fraction, odds: Odds[Any], otherwise: Any) -> Odds[Any]:
    weights = {result: weight * chance.numerator for result, weight in odds.weights.items()}
    weights[otherwise] = weights.get(otherwise, 0) + odds.total * (chance.denominator - chance.numerator)
    return Odds(weights)


def _strike(scene: Scene, declared: Declared) -> list[list[Wound]]:
    """The wounds of each hit that lands."""
    landed: list[list[Wound]] = []
    focus = focus_of(carried(scene, declared.attacker), declared.weapon.power)
    for number, targets in enumerate(declared.volleys()):
        targets = tuple(each for target in targets if (each := latest(scene, target)).status == "active")
        if not targets:
            continue
        if number and _spent(scene, declared, focus):
            break
        plans = [declared.against(scene, target) for target in targets]
        _announce(scene, declared, targets)
        works = _fire(scene, declared)
        hits = _roll_to_hit(scene, declared, targets[0], plans[0]) if works else 0
        if hits:
            landed += land(scene, declared, list(zip(targets, plans, strict=True)), hits)
        pay_end(scene, declared.attacker, end_cost(declared.attacker.profile, declared.move))
        if not hits and declared.move.maneuver.cumulative:
            break
    return landed


def _spent(scene: Scene, declared: Declared, focus: Item | None) -> bool:
    """Whether an earlier attack in the same Phase has left nothing for another."""
    attacker, power = latest(scene, declared.attacker), declared.weapon.power
    for item in filter(None, (declared.weapon.item, focus)):
        now = scene.record(item.id)
        if not isinstance(now, Item) or now.unfit:
            return True
    if power and power.charges and attacker.charges_left(power) < declared.move.shots:
        return True
    return not (awake(attacker) and attacker.can_use(power))


def _announce(scene: Scene, declared: Declared, targets: tuple[Character, ...]) -> None:
    attacker, move = declared.attacker, declared.move
    ways = [move.maneuver.name] * (move.maneuver.id != "strike") + [f"a burst of {move.shots}"] * (move.shots > 1)
    start = f"{attacker.name} attacks {listed(target.name for target in targets)}"
    means = "unarmed" if move.attack.name == "Unarmed" else f"with {move.attack.name}"
    tell(scene, attacker, f"{start} {means}{f' ({listed(ways)})' if ways else ''}.", seen=f"{start}.")


def _fire(scene: Scene, declared: Declared) -> bool:
    weapon, shots = declared.weapon, declared.move.shots
    if weapon.item and not use_item(scene, weapon.item, burst=shots > 1):
        return False
    return activate(scene, latest(scene, declared.attacker), weapon.power, shots) if weapon.power else True


def _roll_to_hit(scene: Scene, declared: Declared, target: Character, plan: Plan) -> int:
    attacker, shot, area = declared.attacker, plan.shot, declared.move.attack.area
    dice = thrown_first(scene) if shot.block is not None and secret(target) else scene.dice
    if shot.block is not None and _blocks(scene, attacker, target, shot.block):
        return 0
    hits, (roll,) = dice.watch(roll_hits, shot.needs, shot.shots)
    result = "A miss." if not hits else "A hit." if shot.shots == 1 else f"{counted(hits, 'hit')}."
    if area and not hits:
        result = "It goes wide: the GM says where it lands."
    full = f"{plan.ocv}, against {plan.dcv}, needs {shot.needs}-. Rolled {roll}. {result}"
    half_told = f"{plan.ocv}. Rolled {roll}. {result}"
    seen = result if secret(attacker) else half_told if secret(target) and not area else full
    scene.say(seen, gm=full, rule="autofire" if shot.shots > 1 else "to-hit")
    return hits


def _blocks(scene: Scene, attacker: Character, target: Character, needs: int) -> bool:
    stopped, (roll,) = dice_of(scene, target).watch(succeeds, needs)
    state, result = combatant(scene, target.id), "Blocks it" if stopped else "fails to Block it"
    full = f"{target.name} {result}: {roll} against {needs}-."
    scene.say(f"{target.name} {result}." if secret(attacker) or secret(target) else full, gm=full, rule="P53")
    if stopped:
        mark(scene, target.id, blocked=state.blocked + 1, counter=True)
    else:
        mark(scene, target.id, block="")
    return stopped


def _open_up(scene: Scene, declared: Declared) -> None:
    """The maneuver, the levels and the weapon's Concentration set the attacker's DCV until their next Phase."""
    attacker = declared.attacker
    item = declared.weapon.item or focus_of(carried(scene, attacker), declared.weapon.power)
    made = openings(declared.move)
    if item and not combatant(scene, attacker.id).haymaker:
        made += concentration(item.name, item.wear)
    if declared.state.braced:
        made += openings(declared.move._replace(maneuver=maneuver_named("brace"), dcv_levels=0))
    mark_stance(scene, attacker.id, openings=made)
    if made and awake(attacker := latest(scene, attacker)):
        tell(
            scene,
            attacker,
            f"Until their next Phase, {attacker.name} has {fighter_of(scene, attacker).dcv()}.",
            rule="P51",
        )
