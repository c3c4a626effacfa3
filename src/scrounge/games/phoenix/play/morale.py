"""Morale at the table. Checks come due by themselves, and the GM can call for one."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.combat.model.events import PhaseBegan
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.tactics.morale import checks_due, nerve_of, way_out
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.morale import HEADLINES, break_ranks
from scrounge.games.phoenix.gear.fields import Modifier
from scrounge.games.phoenix.gear.telling import Target, against
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.morale import Breaks, Check, Member, Nerve, holds
from scrounge.games.wasteland.combat.fight import change_entrants, the_fight
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed

_USUAL = 11


class Stood(NamedTuple):
    success: bool

    def __str__(self) -> str:
        return "fights on" if self.success else "breaks"


def check_when_due(scene: Scene, began: PhaseBegan) -> None:
    """As any of a side comes to act, all of it make the checks that are due (P86)."""
    fight = scene.one(Fight)
    if not fight or scene.option("morale") == "off" or not nerve_of(scene.get(Character, began.who)).roll:
        return
    side, standing = [], []
    for entrant in (each for each in fight.entrants if each.side == fight.of(began.who).side):
        who = scene.record(entrant.id)
        nerve = nerve_of(who) if isinstance(who, Character) else Nerve()
        if up := isinstance(who, Character) and who.awake and not (entrant.gone or entrant.routed):
            standing.append((fighter_of(scene, scene.get(Character, entrant.id)), nerve))
        side.append(Member(nerve, not up))
    due = {}
    for fighter, check in checks_due(side, standing):
        change_entrants(scene, fighter.id, tested=(*fighter.tested, *check.shocks))
        due[fighter.id] = check
    _make(scene, due, advise=scene.option("morale") == "advised")


def _make(scene: Scene, checks: Mapping[str, Check], advise: bool) -> dict[str, Breaks | None]:
    broken = {id: _roll(scene, scene.get(Character, id), check) for id, check in checks.items()}
    if not advise:
        break_ranks(scene, {id: way for id, way in broken.items() if way})
    for how, headline in HEADLINES.items() if advise else ():
        if names := listed(scene.get(Character, id).name for id, way in broken.items() if way == how):
            scene.headline("", gm=f"Would have {headline.lower()}: {names}")
    return broken


def _roll(scene: Scene, who: Character, check: Check) -> Breaks | None:
    held, (roll,) = scene.secret_dice.named(f"for the morale of {who.name}", by=who.id).watch(holds, check)
    way = None if held else way_out(fighter_of(scene, who), nerve_of(who))
    why = f" ({listed(check.shocks)})" if check.shocks else ""
    cornered = " Cornered, it fights on." * (not held and not way)
    told = against(roll, Target("morale", check.base, check.modifiers))
    scene.whisper(f"The nerve of {who.name}{why}: {told}{cornered}", rule="P86", about=[who])
    return way


class CheckMorale(Action, frozen=True, kw_only=True):
    """Test foes' nerve for a reason of your own, such as fire or a good threat. Those who fail flee or surrender."""

    verb = "morale"
    title = "Check morale"
    page = "fight"

    who: Annotated[tuple[str, ...], Ask("Foes", arg=True, pick=Character, where=lambda each: each.side == "foe")]
    modifier: Modifier = 0

    def _check(self, world: World, id: str) -> Check:
        return Check((), nerve_of(world.get(Character, id)).roll or _USUAL, ((self.modifier, "modifier"),))

    def apply(self, scene: Scene) -> Facts:
        for who in (scene.get(Character, id) for id in self.who):
            if not (the_fight(scene, Fight).has(who.id) and who.awake):
                raise Refusal(f"{who.name} is not fighting.", field="who")
        broken = _make(scene, {id: self._check(scene, id) for id in self.who}, advise=False)
        if not any(broken.values()):
            scene.headline("", gm="Their nerve holds")
        return {"morale": {scene.get(Character, id).name: way or "fights on" for id, way in broken.items()}}

    def odds(self, world: World) -> Odds[Stood]:
        return odds_of(holds, self._check(world, self.who[0])).map(Stood)
