"""An attack, from the roll to its wounds."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from msgspec import structs

from scrounge.forecast.odds import Odds
from scrounge.games.mutant_future.combat.commands.declaring import Declaration
from scrounge.games.mutant_future.combat.model.events import Attacked, Held, Wounded
from scrounge.games.mutant_future.combat.model.state import acts_at_once
from scrounge.games.mutant_future.combat.narration.headlines import headline
from scrounge.games.mutant_future.combat.tracker.bursting import play
from scrounge.games.mutant_future.combat.tracker.legality import check_attacker, check_attacks, check_hosts, note_attack
from scrounge.games.mutant_future.combat.tracker.measuring import Strike, remember, square_of
from scrounge.games.mutant_future.combat.tracker.odds import Outcome, chance_to_hit, knows_figures, outcomes
from scrounge.games.mutant_future.combat.tracker.playing import Events
from scrounge.games.mutant_future.combat.tracker.supplies import fizzles, spend
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.foes.on_table import appear
from scrounge.kit.commands import Action, Facts
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Attack(Declaration, Action, frozen=True, kw_only=True):
    """Attack with a weapon, a mutation or a foe's routine. Each blow rolls a d20, then its damage, then any saves."""

    verb = "attack"
    page = "fight"
    open_to = "players"

    def apply(self, scene: Scene) -> Facts:
        if hidden := [each for id in (self.who, *self.target) if (each := scene.get(Character, id)).hidden]:
            appear(scene, list({each.id: each for each in hidden}.values()))
        attacker, planned = scene.get(Character, self.who), self.volley(scene.seen_by(scene.seat))
        self._check(scene, attacker, planned)
        volley = planned if scene.seat.is_gm else self.volley(scene)
        for _, same in groupby((each.weapon for each in volley), lambda weapon: weapon.id):
            spend(scene, attacker, (weapons := list(same))[0], len(weapons))
        events: Events = ()
        for strike in volley:
            if events and _is_stopped(scene, attacker):
                break
            weapon, standing = strike.weapon, (active(scene.get(Character, id)) for id in strike.targets)
            # What is left of a routine, or uses nothing up, is kept for someone else. Shots are fired, whoever falls.
            if not (weapon.routine or weapon.is_free) or strike.square or any(standing):
                note_attack(scene, attacker, weapon)
                remember(scene, self.who, strike, self.given)
                use = structs.replace(weapon.use, on_self=self.who in strike.targets, at_once=acts_at_once(scene))
                if not fizzles(scene, attacker, use):
                    events += play(scene, self.who, strike, use)
        headline(scene, events, *["Nothing comes of it"] * 2)
        hits = sum(isinstance(each, Attacked) and each.who == self.who and each.hit for each in events)
        wounds = [each for each in events if isinstance(each, Wounded | Held)]
        struck = dict.fromkeys(each.who for each in wounds) if any(it.square for it in volley) else self.targets
        damage = sum(each.damage for each in wounds if each.who in struck)
        killed = [each.name for id in struck if (each := scene.get(Character, id)).status == "dead"]
        return {"hit": hits > 0, "hits": hits, "damage": damage, "killed": killed}

    def _check(self, scene: Scene, attacker: Character, volley: Sequence[Strike]) -> None:
        check_attacker(scene, attacker, self.target)
        check_hosts(scene, attacker, [*self.target, *(id for each in volley for id in each.targets)])
        check_attacks(scene, attacker, [each.weapon for each in volley])
        if attacker.id in self.target and not volley[0].weapon.effect.area:
            scene.protest(f"{attacker.name} cannot attack themselves.")
        for objection in dict.fromkeys(each.objection for each in volley if each.trouble):
            scene.protest(objection)

    def odds(self, world: World) -> Odds[Outcome] | None:
        """Against the first target. A player gets none against a foe, whose figures are secret."""
        target, strikes = self.at_the_first(world)
        return outcomes(world, self.who, strikes, target) if knows_figures(world, target) else None

    def chance(self, world: World) -> Fraction | None:
        if not self.target or not knows_figures(world, world.get(Character, self.target[0])):
            return None
        target, strikes = self.at_the_first(world)
        if square_of(world, self.who) and all(each.trouble for each in strikes):
            return Fraction(0)
        return chance_to_hit(world, self.who, [each.weapon for each in strikes], target)


def _is_stopped(world: World, before: Character) -> bool:
    """By what an earlier blow of the volley set off."""
    now = world.get(Character, before.id)
    return not now.hp or (now.helpless and not before.helpless)
