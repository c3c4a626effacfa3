"""An attack, from the roll to its wounds."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from msgspec import structs

from scrounge.forecast.odds import Odds
from scrounge.games.mutant_future.combat.aiming import Aimed
from scrounge.games.mutant_future.combat.events import Attacked, Held, Wounded
from scrounge.games.mutant_future.combat.forecast import Outcome, chance_to_hit, is_open, outcomes
from scrounge.games.mutant_future.combat.legality import check_attacker, check_attacks, note_attack
from scrounge.games.mutant_future.combat.narrate import headline
from scrounge.games.mutant_future.combat.playing import Events, carry_out
from scrounge.games.mutant_future.combat.state import acts_at_once
from scrounge.games.mutant_future.combat.supplies import fizzles, spend
from scrounge.games.mutant_future.combat.weapons import Weapon
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import MELEE_REACH
from scrounge.games.wasteland.encounters.foes import appear
from scrounge.kit.commands import Action, Facts
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Attack(Aimed, Action, frozen=True, kw_only=True):
    """Attack with a weapon, a mutation or a foe's routine. Each blow rolls a d20, then its damage, then any saves."""

    verb = "attack"
    page = "fight"
    open_to = "players"

    def apply(self, scene: Scene) -> Facts:
        if hidden := [each for id in (self.who, *self.target) if (each := scene.get(Character, id)).hidden]:
            appear(scene, list({each.id: each for each in hidden}.values()))
        attacker, volley = scene.get(Character, self.who), self.volley(scene)
        self._check(scene, attacker, [weapon for weapon, _ in volley])
        for weapon, same in groupby(weapon for weapon, _ in volley):
            spend(scene, attacker, weapon, len(list(same)))
        events: Events = ()
        for weapon, targets in volley:
            if events and _is_stopped(scene, attacker):
                break
            # A foe keeps the rest of its routine for someone else. Shots are fired, whoever falls.
            if not weapon.routine or any(active(scene.get(Character, id)) for id in targets):
                note_attack(scene, attacker, weapon)
                use = structs.replace(weapon.use, on_self=self.who in targets, at_once=acts_at_once(scene))
                if not fizzles(scene, attacker, use):
                    events += carry_out(scene, use, *dict.fromkeys((self.who, *targets)))
        headline(scene, events, *["Nothing comes of it"] * 2)
        hits = sum(isinstance(each, Attacked) and each.who == self.who and each.hit for each in events)
        damage = sum(it.damage for it in events if isinstance(it, Wounded | Held) and it.who in self.target)
        killed = [each.name for id in self.targets if (each := scene.get(Character, id)).status == "dead"]
        return {"hit": hits > 0, "hits": hits, "damage": damage, "killed": killed}

    def _check(self, scene: Scene, attacker: Character, volley: Sequence[Weapon]) -> None:
        check_attacker(scene, attacker, self.target)
        check_attacks(scene, attacker, volley)
        if attacker.id in self.target and not volley[0].effect.area:
            scene.protest(f"{attacker.name} cannot attack themselves.")
        for weapon in {each.id: each for each in volley}.values():
            reach = weapon.ranges[-1] if weapon.ranges else MELEE_REACH if weapon.effect.attack == "melee" else None
            if self.range and reach is not None and self.range > reach:
                scene.protest(f"{weapon.name} reaches {reach} feet, not {self.range}.")

    def odds(self, world: World) -> Odds[Outcome] | None:
        """Against the first target. A player gets none against a foe, whose figures are secret."""
        target = world.get(Character, self.target[0])
        return outcomes(world, self.who, self.at_the_first(world), target) if is_open(world, target) else None

    def chance(self, world: World) -> Fraction | None:
        target = world.get(Character, self.target[0])
        return chance_to_hit(world, self.who, self.at_the_first(world), target) if is_open(world, target) else None


def _is_stopped(world: World, before: Character) -> bool:
    """By what an earlier blow of the volley set off."""
    now = world.get(Character, before.id)
    return not now.hp or (now.helpless and not before.helpless)
