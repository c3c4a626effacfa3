"""Powers that are not attacks."""

from fractions import Fraction
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.hero.combat.move import UNARMED
from scrounge.games.hero.naming import picked
from scrounge.games.hero.profile import Power
from scrounge.games.phoenix.combat.arms import fighter_of, focus_of
from scrounge.games.phoenix.combat.commands.declaring import objections_to_power
from scrounge.games.phoenix.combat.commands.flow import Who
from scrounge.games.phoenix.combat.deeds import Invoke
from scrounge.games.phoenix.combat.events import Did, Rolled, UsedGear
from scrounge.games.phoenix.combat.fighter import Weapon
from scrounge.games.phoenix.combat.odds import readiness
from scrounge.games.phoenix.combat.order import actor, check_able, claim_phase
from scrounge.games.phoenix.combat.playing import only, play
from scrounge.games.phoenix.combat.powers import heals
from scrounge.games.phoenix.combat.state import Fight
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.gear.using import settle_after_use, take_up
from scrounge.games.phoenix.records import Character
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class UsePower(Action, frozen=True, kw_only=True):
    """Use a power that is not an attack. It rolls and costs its END. Healing heals; the GM applies any other."""

    verb = "power"
    title = "Use a power"
    page = "fight"
    open_to = "players"

    power: Annotated[str, Ask("Its name", arg=True)]
    who: Who = ""
    on: Annotated[str, Ask("Who is healed", pick=Character, where=active)] = ""

    def apply(self, scene: Scene) -> Facts:
        character, fight = actor(scene, self.who), scene.one(Fight)
        power, weapon = self._power(scene, character)
        if self.on and not heals(power):
            raise Refusal(f"{power.name} is not Healing, so the GM says whom it affects.", field="on")
        (claim_phase if fight and fight.has(character.id) else check_able)(scene, character)
        for objection in objections_to_power(character.name, fighter_of(scene, character), weapon, 1, scene.clock):
            scene.protest(objection)
        if (focus := weapon.item) and not take_up(scene, focus):
            return {"works": False, "total": None}
        happened = play(scene, Invoke(character.id, (self.on,) * bool(self.on), power=power, focus=focus))
        if focus:
            settle_after_use(scene, focus)
        failed = any(each.what in ("fizzled", "jammed") for each in only(Did, happened))
        works = not failed and all(each.usage.use.works for each in only(UsedGear, happened))
        return {"works": works, "total": next((each.total for each in only(Rolled, happened)), None)}

    def chance(self, world: World) -> Fraction | None:
        character = actor(world, self.who)
        chance = readiness(world, character.id, self._power(world, character)[1])
        return chance if chance < 1 else None

    def _power(self, world: World, character: Character) -> tuple[Power, Weapon]:
        power = picked(self.power, character.profile.powers, f"power of {character.name}")
        return power, Weapon(UNARMED, focus_of(on_person(world, character), power), power)
