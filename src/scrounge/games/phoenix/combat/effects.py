"""Effects that wear off: a Flash, an Entangle, and whatever the GM names."""

from typing import Annotated, Literal

from scrounge.errors import Refusal
from scrounge.games.hero.combat.contests import roll_strength
from scrounge.games.hero.combat.fighter import BLINDED, ENTANGLED, Modifier, Share
from scrounge.games.phoenix.combat.flow import Several
from scrounge.games.phoenix.combat.injuries import TURN, tell
from scrounge.games.phoenix.combat.records import Effect, effects_on
from scrounge.games.phoenix.records import Character
from scrounge.kit.clock import HOUR, MINUTE, duration
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Left, TimePassed
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.names import counted, fold, listed


def blind(scene: Scene, target: Character, body: int) -> None:
    """P58."""
    defense = target.profile.flash_defense
    seconds = body - defense
    result = f"{target.name} is " + (f"blinded for {counted(seconds, 'Segment')}." if seconds > 0 else "not blinded.")
    against = f"Against Flash Defense {defense}, {result}" if defense else result
    tell(scene, target, against, seen=result, rule="P58")
    if seconds > 0:
        earlier = _lift(scene, target, BLINDED.source)
        until = max([scene.clock + seconds + 1, *(effect.until for effect in earlier)])
        scene.put(Effect(name=BLINDED.source, who=target.id, until=until, modifier=BLINDED))


def entangle(scene: Scene, target: Character, body: int, defense: int) -> None:
    """P58."""
    scene.say(f"{target.name} is {'entangled' if body else 'not held'}.", rule="P58", about=[target])
    if body:
        name, until = ENTANGLED.source, scene.clock + HOUR
        body = max([body, *(effect.body for effect in _lift(scene, target, name))])
        scene.put(Effect(name=name, who=target.id, until=until, modifier=ENTANGLED, body=body, defense=defense))


def struggle(scene: Scene, character: Character, tangle: Effect, strength: int) -> None:
    """STR against an Entangle, whose figures may be a foe's."""
    body, rolls = scene.dice.watch(roll_strength, strength)
    left = tangle.body - max(0, body - tangle.defense)
    tell(scene, character, f"STR {strength}: {', then '.join(map(str, rolls)) or 'no dice'}, for {body} BODY.")
    result = f"{character.name} {'is still entangled' if left > 0 else 'breaks free'}."
    full = f"Against defense {tangle.defense} and {tangle.body} BODY, {result}"
    scene.say(result, gm=full, rule="P58", about=[character])
    if left > 0:
        scene.change(tangle, body=left)
    else:
        scene.remove(tangle)


def _lift(scene: Scene, character: Character, name: str) -> list[Effect]:
    """Take off the effects of this name, and give them."""
    lifted = [effect for effect in effects_on(scene, character.id) if fold(effect.name) == fold(name)]
    for effect in lifted:
        scene.remove(effect)
    return lifted


class NameEffect(Action, frozen=True, kw_only=True):
    """Put someone under an effect, such as blinded or tangled, until its time runs out. A length of 0 ends it."""

    verb = "effect"
    page = "fight"

    name: Annotated[str, Ask("What it is called", arg=True)]
    who: Several
    lasts: Annotated[int, Ask("How long", low=0, high=10_000)] = 1
    unit: Literal["turns", "segments", "minutes"] = "turns"
    ocv: Annotated[int, Ask(label="OCV", low=-50, high=50)] = 0
    dcv: Annotated[int, Ask(label="DCV", low=-50, high=50)] = 0
    ocv_share: Annotated[Literal["full", "half"], Ask("What is left of OCV", label="OCV share")] = "full"
    dcv_share: Annotated[Share, Ask("What is left of DCV", label="DCV share")] = "full"
    no_actions: Annotated[bool, Ask("They lose their Phases")] = False

    def apply(self, scene: Scene) -> Facts:
        seconds = self.lasts * {"turns": TURN, "segments": 1, "minutes": MINUTE}[self.unit]
        modifier = Modifier(self.name, self.ocv, self.dcv, self.ocv_share, self.dcv_share)
        for id in self.who:
            character = scene.get(Character, id)
            if not _lift(scene, character, self.name) and not seconds:
                names = listed(effect.name for effect in effects_on(scene, id)) or "no effect"
                raise Refusal(f"{character.name} is under {names}, not '{self.name}'.")
            if seconds:
                until = scene.clock + seconds
                scene.put(Effect(name=self.name, who=id, until=until, modifier=modifier, no_actions=self.no_actions))
            length = f"for {duration(seconds)}" if seconds else "no longer"
            scene.say(f"{character.name}: {self.name}, {length}.", about=[character])
        return {"seconds": seconds}


def wear_off(scene: Scene, passed: TimePassed) -> None:
    for effect in scene.all(Effect):
        if effect.until <= passed.start + passed.seconds:
            scene.remove(effect)
            character = scene.get(Character, effect.who)
            scene.say(f"{character.name}: {effect.name}, no longer.", about=[character, *[effect] * effect.hidden])


def forget_effects(scene: Scene, left: Left) -> None:
    for effect in effects_on(scene, left.character.id):
        scene.remove(effect)
