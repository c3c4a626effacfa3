"""One action takes an attack from the roll to its wounds."""

from math import inf

from msgspec import json, structs

from scrounge.dice.typed import check_faces
from scrounge.forecast.odds import Odds
from scrounge.games.hero.combat.geometry import hidden_for
from scrounge.games.phoenix.combat.commands.declaring import Declaration
from scrounge.games.phoenix.combat.commands.fields import InPhase
from scrounge.games.phoenix.combat.commands.objections import objections
from scrounge.games.phoenix.combat.model.deeds import Simple, Strike
from scrounge.games.phoenix.combat.model.events import Hit, Rolled, Wounded, only
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.narration.narrate import secret_from
from scrounge.games.phoenix.combat.resolver.positions import TOE_TO_TOE, WHOLLY, out_of_reach
from scrounge.games.phoenix.combat.resolver.striking import follows_at_once
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.measuring import unlocated
from scrounge.games.phoenix.combat.tracker.odds import Landed, Reached, odds_to_hit, odds_to_reach
from scrounge.games.phoenix.combat.tracker.order import check_able, claim_phase, enlist, whose_turn
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.gear.using import settle_after_use, take_up
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.combat.fight import the_fight
from scrounge.games.wasteland.maps.spacing import between, is_mapped, remember_range
from scrounge.games.wasteland.maps.walking import walk
from scrounge.kit.commands import Facts
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class MakeAttack(Declaration, InPhase, frozen=True, kw_only=True):
    """Attack, and end the Phase. The dice, in order: 3d6 if it may jam or burn out, 3d6 to hit, then the damage."""

    verb = "attack"

    def apply(self, scene: Scene) -> Facts:
        known, attacker = scene.seen_by(scene.seat), scene.get(Character, self.who)
        meant = self.declared(known)
        again = structs.replace(self, with_=meant.weapon.key, maneuver=meant.move.maneuver.id)
        strike = again.declared(scene)
        calm = not scene.one(Fight) and not strike.move.attack.hurts
        calm = calm and strike.move.maneuver.id in ("strike", "multiple-attack")
        timeless = calm or follows_at_once(fighter_of(scene, attacker), strike)
        attacker = (
            check_able(scene, attacker)
            if timeless
            else claim_phase(scene, attacker, charging=strike.move.maneuver.charges)
        )
        for id in () if calm else dict.fromkeys((*self.target, *strike.targets)):
            enlist(scene, scene.get(Character, id))
        fighter = fighter_of(scene, attacker)
        known = scene.seen_by(scene.seat)
        for objection in filter(
            None, (unlocated(known, self.who, self.target), *objections(known, attacker.name, fighter, meant))
        ):
            scene.protest(objection)
        winding_up = strike.move.maneuver.delayed and not fighter.haymaker
        if (
            not scene.seat.is_gm
            and not (winding_up or timeless or strike.move.attack.helps)
            and (faces := scene.dice.typed.left)
        ):
            # A foe's Block may make them needless, and a later refusal would tell that it had failed.
            check_faces(faces[:3], 3, 6)
        if path := again.charge(known)[0]:
            walk(scene, attacker, path)
            if not the_fight(scene, Fight).may_act(attacker.id):
                return {"hits": 0, "stun": 0, "body": 0, **whose_turn(scene)}
            strike = again.declared(scene)
        self._remember(scene, strike)
        item = strike.weapon.item
        if not (timeless or strike.move.maneuver.needs_hold or out_of_reach(fighter, meant)) and (
            out_of_reach(fighter, strike) or (path and again.charge(scene)[0])
        ):
            happened = play(scene, Simple(attacker.id, what="balk"))
        elif item and not winding_up and not take_up(scene, item):
            happened = play(scene, Simple(attacker.id, what="spend all"))
        else:
            happened = play(scene, structs.replace(strike, declared=json.decode(json.encode(again))))
        if calm and item and scene.record(item.id):
            settle_after_use(scene, item)
        wounds = [
            each
            for each in only(Wounded, happened)
            if each.who in strike.targets or (strike.at and each.other == attacker.id)
        ]
        hits = sum(each.hits for each in only(Hit, happened) if each.who == attacker.id)
        stun, body = sum(each.stun for each in wounds), sum(each.body for each in wounds)
        totals = [each.total for each in only(Rolled, happened) if each.what == strike.move.attack.name]
        effect = {"total": totals[0]} if totals else {}
        return {"hits": hits, "stun": stun, "body": body, **effect, **whose_turn(scene)}

    def _remember(self, scene: Scene, strike: Strike) -> None:
        """With no map, a range or a cover that was given stands for the next shot. A blow shows that they have met."""
        for id in () if is_mapped(scene, self.who) else self.target:
            line, blow = between(scene, self.who, id), not (strike.move.attack.ranged or strike.move.attack.area)
            share = strike.hidden / WHOLLY if self.cover is None else hidden_for(self.cover) / WHOLLY
            cover = None if self.cover is None and self.concealed is None else share
            if self.range is not None or (line and (blow or cover is not None)):
                metres = (
                    self.range
                    if self.range is not None
                    else min(line.metres, TOE_TO_TOE if blow else inf)
                    if line
                    else 0
                )
                remember_range(scene, self.who, id, metres, cover)

    def odds(self, world: World) -> Odds[Landed] | Odds[Reached]:
        """Of its first roll, and that the weapon works."""
        strike = self.declared(world)
        attack, attacker = strike.move.attack, fighter_of(world, world.get(Character, self.who))
        certain = attack.at_a_point or attack.helps or follows_at_once(attacker, strike)
        strike = structs.replace(strike, targets=strike.targets or (self.who,))
        if secret_from(world, world.get(Character, strike.targets[0])) and not certain:
            return odds_to_reach(world, strike)
        return odds_to_hit(world, strike).map(Landed)
