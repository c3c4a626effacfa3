"""Coping with effects: finding an unseen foe, putting out a fire, and ceasing to keep something up."""

from typing import Annotated

from scrounge.dice.hero_roll import succeeds
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.combat.commands.fields import InPhase, Who
from scrounge.games.phoenix.combat.model.deeds import Simple
from scrounge.games.phoenix.combat.model.events import Tried, only
from scrounge.games.phoenix.combat.resolver.maneuvers import roll_to_find
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.measuring import need_reach
from scrounge.games.phoenix.combat.tracker.odds import Managed
from scrounge.games.phoenix.combat.tracker.order import actor, claim_any_time, claim_phase, whose_turn
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.effects.in_force import cured
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import match


class Listen(InPhase, frozen=True, kw_only=True):
    """Find an unseen foe by ear, with half a Phase and a PER roll. It eases the penalties until the next Phase."""

    verb = "listen"

    target: Annotated[str, Ask("Whom to find", arg=True, pick=Character, where=active)]
    who: Who = ""

    def apply(self, scene: Scene) -> Facts:
        character = claim_phase(scene, actor(scene, self.who))
        tried = next(only(Tried, play(scene, Simple(character.id, (self.target,), what="listen"))))
        return {"success": tried.success, **whose_turn(scene)}

    def odds(self, world: World) -> Odds[Managed]:
        pair = (fighter_of(world, each) for each in (actor(world, self.who), world.get(Character, self.target)))
        return odds_of(succeeds, roll_to_find(*pair)[1]).map(Managed)


class Douse(InPhase, frozen=True, kw_only=True):
    """Put out someone who is on fire. It takes the Phase."""

    verb = "douse"
    title = "Beat out the flames"

    target: Annotated[str, Ask("Themselves, unless given", arg=True, pick=Character, where=active)] = ""
    who: Who = ""

    def apply(self, scene: Scene) -> Facts:
        character = claim_any_time(scene, actor(scene, self.who))
        target = scene.get(Character, self.target or character.id)
        if not cured(target.effects, "burning"):
            raise Refusal(f"{target.name} is not on fire.", field="target")
        need_reach(scene, character, target)
        play(scene, Simple(character.id, (target.id,), what="put out"))
        return whose_turn(scene)


class Stop(Action, frozen=True, kw_only=True):
    """Cease to keep something up, such as a Darkness. It takes no time."""

    verb = "stop"
    page = "fight"
    open_to = "players"

    what: Annotated[str, Ask("Its name; needed only if there are several", arg=True)] = ""
    who: Who = ""

    def apply(self, scene: Scene) -> None:
        character = actor(scene, self.who)
        if not (kept := fighter_of(scene, character).kept_up):
            raise Refusal(f"{character.name} is keeping nothing up.")
        if not self.what and len(kept) > 1:
            raise Refusal(f"Say which: {', '.join(each.name for each in kept)}.", field="what")
        chosen = match(self.what, kept, "thing kept up", lambda each: each.name) if self.what else kept[0]
        bearers = tuple(id for id in chosen.on if scene.record(id))
        play(scene, Simple(character.id, bearers, what="stop", source=chosen.source))
