"""One action takes an attack from the roll to its wounds."""

from msgspec import json, structs

from scrounge.dice.typed import check_faces
from scrounge.forecast.odds import Odds
from scrounge.games.phoenix.combat.arms import fighter_of
from scrounge.games.phoenix.combat.commands.declaring import Declaration, objections
from scrounge.games.phoenix.combat.commands.flow import InPhase
from scrounge.games.phoenix.combat.deeds import Simple
from scrounge.games.phoenix.combat.events import Hit, Wounded
from scrounge.games.phoenix.combat.narrate import secret
from scrounge.games.phoenix.combat.odds import Landed, Reached, odds_to_hit, odds_to_reach
from scrounge.games.phoenix.combat.order import claim_phase, enlist, whose_turn
from scrounge.games.phoenix.combat.playing import only, play
from scrounge.games.phoenix.gear.using import take_up
from scrounge.games.phoenix.records import Character
from scrounge.kit.commands import Facts
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class MakeAttack(Declaration, InPhase, frozen=True, kw_only=True):
    """Attack, and end the Phase. The dice, in order: 3d6 if it may jam or burn out, 3d6 to hit, then the damage."""

    verb = "attack"

    def apply(self, scene: Scene) -> Facts:
        attacker = claim_phase(scene, scene.get(Character, self.who))
        for id in self.target:
            enlist(scene, scene.get(Character, id))
        strike, fighter = self.declared(scene), fighter_of(scene, attacker)
        for objection in objections(scene.seen_by(scene.seat), attacker.name, fighter, strike):
            scene.protest(objection)
        winding_up = strike.move.maneuver.delayed and not fighter.haymaker
        if not scene.seat.is_gm and not winding_up and (faces := scene.dice.typed.left):
            # A foe's Block may make them needless, and a later refusal would tell that it had failed.
            check_faces(faces[:3], 3, 6)
        if (item := strike.weapon.item) and not winding_up and not take_up(scene, item):
            happened = play(scene, Simple(attacker.id, what="spend all"))
        else:
            again = structs.replace(self, with_=strike.weapon.key, maneuver=strike.move.maneuver.id)
            happened = play(scene, structs.replace(strike, declared=json.decode(json.encode(again))))
        wounds, hits = list(only(Wounded, happened)), sum(each.hits for each in only(Hit, happened))
        stun, body = sum(each.stun for each in wounds), sum(each.body for each in wounds)
        return {"hits": hits, "stun": stun, "body": body, **whose_turn(scene)}

    def odds(self, world: World) -> Odds[Landed] | Odds[Reached]:
        """Of its first roll, and that the weapon works."""
        strike = self.declared(world)
        if secret(world.get(Character, self.target[0])) and not world.seat.is_gm and not strike.move.attack.area:
            return odds_to_reach(world, strike)
        return odds_to_hit(world, strike).map(Landed)
