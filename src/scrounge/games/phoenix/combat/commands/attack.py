"""One action takes an attack from the roll to its wounds."""

from msgspec import json, structs

from scrounge.dice.typed import check_faces
from scrounge.forecast.odds import Odds
from scrounge.games.phoenix.combat.arms import fighter_of
from scrounge.games.phoenix.combat.commands.declaring import Declaration, objections
from scrounge.games.phoenix.combat.commands.flow import InPhase
from scrounge.games.phoenix.combat.deeds import Simple
from scrounge.games.phoenix.combat.events import Hit, Rolled, Wounded
from scrounge.games.phoenix.combat.narrate import secret
from scrounge.games.phoenix.combat.odds import Landed, Reached, odds_to_hit, odds_to_reach
from scrounge.games.phoenix.combat.order import check_able, claim_phase, enlist, whose_turn
from scrounge.games.phoenix.combat.playing import only, play
from scrounge.games.phoenix.combat.state import Fight
from scrounge.games.phoenix.combat.striking import follows_at_once
from scrounge.games.phoenix.gear.using import settle_after_use, take_up
from scrounge.games.phoenix.records import Character
from scrounge.kit.commands import Facts
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class MakeAttack(Declaration, InPhase, frozen=True, kw_only=True):
    """Attack, and end the Phase. The dice, in order: 3d6 if it may jam or burn out, 3d6 to hit, then the damage."""

    verb = "attack"

    def apply(self, scene: Scene) -> Facts:
        attacker, strike = scene.get(Character, self.who), self.declared(scene)
        calm = not scene.one(Fight) and strike.move.attack.effect not in ("damage", "telekinesis")
        calm = calm and strike.move.maneuver.id in ("strike", "multiple-attack")
        timeless = calm or follows_at_once(fighter_of(scene, attacker), strike)
        attacker = (check_able if timeless else claim_phase)(scene, attacker)
        for id in () if calm else self.target:
            enlist(scene, scene.get(Character, id))
        fighter = fighter_of(scene, attacker)
        for objection in objections(scene.seen_by(scene.seat), attacker.name, fighter, strike):
            scene.protest(objection)
        winding_up = strike.move.maneuver.delayed and not fighter.haymaker
        if (
            not scene.seat.is_gm
            and not (winding_up or timeless or strike.move.attack.helps)
            and (faces := scene.dice.typed.left)
        ):
            # A foe's Block may make them needless, and a later refusal would tell that it had failed.
            check_faces(faces[:3], 3, 6)
        if (item := strike.weapon.item) and not winding_up and not take_up(scene, item):
            happened = play(scene, Simple(attacker.id, what="spend all"))
        else:
            again = structs.replace(self, with_=strike.weapon.key, maneuver=strike.move.maneuver.id)
            happened = play(scene, structs.replace(strike, declared=json.decode(json.encode(again))))
        if calm and item and scene.record(item.id):
            settle_after_use(scene, item)
        wounds = [each for each in only(Wounded, happened) if each.who in self.target]
        hits = sum(each.hits for each in only(Hit, happened) if each.who == attacker.id)
        stun, body = sum(each.stun for each in wounds), sum(each.body for each in wounds)
        totals = [each.total for each in only(Rolled, happened) if each.what == strike.move.attack.name]
        effect = {"total": totals[0]} if totals else {}
        return {"hits": hits, "stun": stun, "body": body, **effect, **whose_turn(scene)}

    def odds(self, world: World) -> Odds[Landed] | Odds[Reached]:
        """Of its first roll, and that the weapon works."""
        strike = self.declared(world)
        attack, attacker = strike.move.attack, fighter_of(world, world.get(Character, self.who))
        certain = attack.at_a_point or attack.helps or follows_at_once(attacker, strike)
        if secret(world.get(Character, self.target[0])) and not world.seat.is_gm and not certain:
            return odds_to_reach(world, strike)
        return odds_to_hit(world, strike).map(Landed)
