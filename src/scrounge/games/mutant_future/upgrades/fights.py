"""Format 1 kept a fight in its order of play, and a hit as flat figures."""

from msgspec import json, structs

from scrounge.games.mutant_future.combat.model.deeds import Blow, Source, Use
from scrounge.games.mutant_future.combat.model.events import Held, Wounded
from scrounge.games.mutant_future.combat.model.state import acts_at_once
from scrounge.games.mutant_future.combat.narration.headlines import headline
from scrounge.games.mutant_future.combat.tracker.playing import carry_out
from scrounge.games.mutant_future.foes.foe import FoeAttack
from scrounge.games.mutant_future.rules.hazards import Save
from scrounge.games.mutant_future.rules.vocabulary import Affliction
from scrounge.kit.commands import Action, Facts
from scrounge.kit.scene import Scene
from scrounge.kit.upgrades import Data, Past


def take_on_roster(fight: Data, past: Past) -> None:
    fight["acting"], fight["entrants"] = fight.pop("turn", ""), fight.pop("order", [])
    for entrant in fight["entrants"]:
        entrant["side"] = entrant.pop("team")
        entrant.pop("mental_hits", 0)
    fight["waiting"] = [_landing(each) for each in fight.get("waiting", ())]


def keep_mental_hits(character: Data, past: Past) -> None:
    """The fight used to count them."""
    for fight in list(past.records("fight"))[-1:]:
        for each in fight.get("order", ()):
            if each["id"] == character["id"] and each.get("mental_hits"):
                character["mental_hits"] = each["mental_hits"]


def use_on_several(action: Data, past: Past) -> None:
    """A mutation or an item could be used on one other at most."""
    if isinstance(on := action.get("on"), str):
        action["on"] = [on] if on else []


def _landing(old: Data) -> Data:
    classes = {f"{hazard}_class": strength for hazard, strength in old.get("hazards", ())}
    attack = FoeAttack(inflicts=old.get("inflicts"), duration=str(old.get("rounds", 1)), **classes)
    damage = ((old["damage"], ""),) if old.get("damage") else ()
    blow = Blow(_source(old["by"][-1], old["cause"], attack), damage)
    return {"by": old["by"][0], "target": old["target"], "blow": json.decode(json.encode(blow))}


def _source(id: str, cause: str, attack: FoeAttack) -> Source:
    """A cause reads "of Bramble's Spear"."""
    return Source(id, cause.partition("'s ")[2], structs.replace(attack, delivery="automatic").effect)


class Hit(Action, frozen=True, kw_only=True):
    """Roll the damage of a hit that was left owing."""

    verb = "hit"
    title = "Roll damage"
    open_to = "owed"

    who: str
    target: str
    cause: str
    weapon: str = ""
    damage: str = ""
    save: Save | None = None
    save_halves: bool = False
    inflicts: Affliction | None = None
    duration: str = ""
    poison: int = 0
    radiation: int = 0

    def apply(self, scene: Scene) -> Facts:
        figures = {name: getattr(self, name) for name in ("damage", "save", "save_halves", "inflicts", "duration")}
        attack = FoeAttack(**figures, poison_class=self.poison, radiation_class=self.radiation)
        source = _source(self.weapon or self.who, self.cause, attack)
        use = Use((source,), on_self=self.who == self.target, at_once=acts_at_once(scene))
        headline(scene, events := carry_out(scene, use, *dict.fromkeys((self.who, self.target))))
        return {"damage": sum(each.damage for each in events if isinstance(each, Wounded | Held))}
