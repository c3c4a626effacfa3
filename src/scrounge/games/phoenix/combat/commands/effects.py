"""Effects that the GM names."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from scrounge.errors import Refusal
from scrounge.games.phoenix.combat.commands.fields import Several
from scrounge.games.phoenix.combat.model.deeds import Apply
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.hindrances import Share
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import TURN, WORDS, shares
from scrounge.games.wasteland.effects.bearers import end
from scrounge.games.wasteland.effects.effect import Absorb, Change, Does, Effect, Status
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.kit.clock import MINUTE
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.names import fold, listed, match, slug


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
    change: Annotated[tuple[str, ...], Ask("Other figures, each like STR -5")] = ()
    absorb: Annotated[int, Ask("Points of damage that it takes in their place", low=0, high=10_000)] = 0

    def apply(self, scene: Scene) -> Facts:
        seconds, source = self.lasts * {"turns": TURN, "segments": 1, "minutes": MINUTE}[self.unit], fold(self.name)
        for character in [scene.get(Character, id) for id in self.who]:
            earlier = [
                each for each in character.effects if fold(each.name) == source or slug(self.name) in statuses([each])
            ]
            if not (earlier or seconds):
                names = listed(effect.name for effect in character.effects) or "no effect"
                raise Refusal(f"{character.name} is under {names}, not '{self.name}'.")
            if seconds:
                scene.change(character, effects=tuple(each for each in character.effects if each not in earlier))
            else:
                end(scene, character.id, earlier, WORDS)
        if seconds:
            effect = Effect(does=tuple(self._does()), when="used", on="target", lasts=f"{seconds} seconds")
            play(scene, Apply(targets=tuple(self.who), trait=Trait(id=source, name=self.name, effects=(effect,))))
        return {"seconds": seconds}

    def _does(self) -> Iterator[Does]:
        # Anyone can see a status, so a name of the GM's own is not made one.
        yield from [Status(status=slug(self.name))] * (slug(self.name) in WORDS.statuses)
        yield from (Change(figure=id, by=by) for id, by in (("OCV", self.ocv), ("DCV", self.dcv)) if by)
        yield from shares(OCV=self.ocv_share, DCV=self.dcv_share)
        yield from map(_read_change, self.change)
        yield from [Status(status="helpless")] * self.no_actions
        yield from [Absorb(points=str(self.absorb))] * bool(self.absorb)


def _read_change(text: str) -> Change:
    if not (written := re.fullmatch(r"([A-Za-z ]*?[A-Za-z])[\s=:]*([+-][0-9]{1,3})", text.strip().replace("−", "-"))):
        raise Refusal(
            f"'{text[:30]}' is no change. Give a figure and a number, like STR -5 or Running +4.", field="change"
        )
    figure = match(written[1], [id for id in WORDS.figures if id != "entangle"], "figure", WORDS.figures.__getitem__)
    return Change(figure=figure, by=int(written[2]))
