"""What anyone can do about a status, and letting go of what is kept up (M35, M40)."""

from typing import Annotated, NamedTuple

from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.commands.feats import try_feat
from scrounge.games.mutant_future.combat.commands.using import take_action
from scrounge.games.mutant_future.combat.model.deeds import End, Use
from scrounge.games.mutant_future.combat.model.weapons import Weapon
from scrounge.games.mutant_future.combat.narration.headlines import headline
from scrounge.games.mutant_future.combat.resolver.ties import is_mark
from scrounge.games.mutant_future.combat.tracker.measuring import check_touch
from scrounge.games.mutant_future.combat.tracker.playing import Events, as_they_stand, befalling, carry_out
from scrounge.games.mutant_future.figures.fields import Anyone
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Cure
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold, listed, match


class Way(NamedTuple):
    label: str
    done: str
    for_another: bool = True


REMEDIES = {
    "bleeding": Way("Bind the wound", "binds the wound"),
    "burning": Way("Beat out the flames", "beats out the flames"),
    "held": Way("Break free", "strains against the hold"),
    "sleep": Way("Shake awake", "shakes the sleeper"),
    "prone": Way("Stand up", "gets up", for_another=False),
    "famished": Way("Stop to eat", "stops to eat", for_another=False),
    "winded": Way("Catch breath", "stops for breath", for_another=False),
}


def remedies_for(user: Character, patient: Character) -> list[str]:
    own = user.id == patient.id
    return [id for id, way in REMEDIES.items() if patient.has(id) and (id != "sleep" if own else way.for_another)]


class Remedy(Action, frozen=True, kw_only=True):
    """Spend a round to bind a wound, beat out flames, break a hold, wake a sleeper, stand up, eat or catch breath."""

    verb = "remedy"
    page = "fight"
    open_to = "players"

    who: Anyone
    status: Annotated[str, Ask("The worst, unless given", arg=True, suggest=lambda _: REMEDIES)] = ""
    on: Annotated[str, Ask("Someone else", pick=Character, where=active)] = ""

    def apply(self, scene: Scene) -> Facts:
        user, patient = scene.get(Character, self.who), scene.get(Character, self.on or self.who)
        if not (wanting := remedies_for(user, patient)):
            states = listed((WORDS.condition(each).name for each in REMEDIES), "or")
            raise Refusal(
                f"There is nothing that {user.name} can do for {patient.name}. This is for one who is {states}."
            )
        named = next((id for id in wanting if fold(self.status) == WORDS.condition(id).name), self.status)
        status = match(named, wanting, f"trouble of {patient.name}'s") if named else wanting[0]
        way, cure = REMEDIES[status], befalling(REMEDIES[status].label, Cure(status=status))
        attacks = as_they_stand(scene, user.id).numbers.attacks
        check_touch(scene, user, patient)
        take_action(scene, user, Weapon(f"remedy.{status}", way.label, Use((cure.source,)), attacks))
        told = f"{user.name} {way.done}" + f" for {patient.name}" * (patient.id != user.id and status != "sleep")
        scene.say(f"{told}.", rule="M35", about=[user, patient])
        if works := status != "held" or try_feat(scene, user, "force").success:
            headline(scene, carry_out(scene, cure, patient.id))
        else:
            scene.headline(f"{patient.name} is still held", about=[patient])
        return {"status": status, "ended": works}


def kept_up(world: World, character: Character) -> list[tuple[Character, InForce]]:
    """All that they keep up, each with its bearer."""
    return [(each, it) for each in world.all(Character) for it in each.effects if it.kept_up_by == character.id]


class LetGo(Action, frozen=True, kw_only=True):
    """Stop keeping something up: drop a disguise, release a hold, or return to one's own body. It takes no time."""

    verb = "let-go"
    page = "fight"
    open_to = "players"

    who: Anyone
    what: Annotated[str, Ask("A mutation or the like. Everything, unless given", arg=True)] = ""

    def apply(self, scene: Scene) -> Facts:
        character = scene.get(Character, self.who)
        if not (kept := kept_up(scene.seen_by(scene.seat), character)):
            raise Refusal(f"{character.name} is keeping nothing up.")
        names = list(dict.fromkeys(effect.name for _, effect in kept))
        names = [match(self.what, names, f"thing that {character.name} keeps up")] if self.what else names
        tell(scene, character, f"{character.name} lets go of {listed(names)}.", rule="M40")
        events: Events = ()
        for bearer, effect in sorted(kept_up(scene, character), key=lambda each: is_mark(each[1])):
            if effect.name in names and effect in scene.get(Character, bearer.id).effects:
                events += carry_out(scene, End((effect.source,)), bearer.id)
        headline(scene, events)
        return {"ended": names}
