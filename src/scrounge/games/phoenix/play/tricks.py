"""A foe's tricks, and the aiming of any trait that is used."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from scrounge.errors import Refusal
from scrounge.games.hero.naming import picked
from scrounge.games.phoenix.combat.model.deeds import Apply
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.resolver.positions import area_in
from scrounge.games.phoenix.combat.resolver.trait_limits import hindrance_to
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.measuring import At, aimed
from scrounge.games.phoenix.combat.tracker.order import actor, check_able, claim_phase
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.figures import light_of
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.hostility import is_hostile
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.effects.sentences import sentence
from scrounge.games.wasteland.maps.spacing import is_mapped
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Button, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import listed, match

Aimed = Annotated[tuple[str, ...], Ask("On whom; for an area, all who are in it", pick=Character, where=active)]
Option = Annotated[str, Ask("Which way, if it has several")]
Metres = Annotated[int | None, Ask("Metres to the target", low=0, high=1_000_000)]

_ROOM_FOR_ALL = 2
"""The least radius that takes a whole party, when nobody is named."""


def _is_hostile(effects: Sequence[Effect]) -> bool:
    return any(map(is_hostile, effects))


def needs_no_aim(reaching: Sequence[Effect]) -> bool:
    """On a map, what spreads all round its user."""
    return all((area := area_in(each)) and area.around_user and area.shape == "radius" for each in reaching)


def make_ready(
    scene: Scene, who: Character, trait: Trait, on: Sequence[str], option: str, at: str, metres: int | None
) -> Apply:
    """Refuse what cannot be done, before any roll. Gives the deed."""
    options, fight = trait.options, scene.one(Fight)
    if option not in (options or [""]):
        ways = f"Say which way: {listed(options, 'or')}." if options else "It has no options."
        raise Refusal(f"{trait.name}: {ways}", field="option")
    reaching = trait.reaching(option)
    areas = [each.area for each in reaching if each.area]
    mapped = is_mapped(scene, who.id) and bool(fight or at or _is_hostile(reaching))
    if at and not areas:
        raise Refusal(f"{trait.name} has no area to aim at a square.", field="at")
    if not (on or at) and _is_hostile(reaching) and not (mapped and needs_no_aim(reaching)):
        raise Refusal(f"Say whom {trait.name} is used on.", field="on")
    if not reaching and set(on) - {who.id}:
        raise Refusal(f"{trait.name} works only for whoever has it.", field="on")
    if len(on) > 1 and not areas:
        raise Refusal(f"{trait.name} is for one at a time.", field="on")
    who = (claim_phase if fight and (fight.has(who.id) or who.side == "foe") else check_able)(scene, who)
    if why := hindrance_to(fighter_of(scene, who), trait, scene.clock, light_of(scene)):
        scene.protest(why)
    told = ["range"] * (metres is not None) + ["targets"] * (len(on) > (not at))
    if not (on or mapped) and any(area.size >= _ROOM_FOR_ALL for area in areas):
        friends = scene.present(Character) if who.side == "party" else scene.all(Character)
        on = [each.id for each in friends if each.side == who.side and active(each) and not each.hidden]
    return aimed(scene, Apply(who.id, tuple(on), trait=trait, option=option, metres=metres or 0), at, told)


def aim_buttons(world: World, command: type[Action], trait: Trait, label: str, **args: Any) -> Iterator[Button]:
    """One tap for oneself or for all one's friends. Anything else asks whom."""
    if world.one(Fight) and all(each.only == "calm" for each in trait.used):
        return
    for option in trait.options or [""]:
        reaching = trait.reaching(option)
        given: dict[str, Any] = {**args, "option": option} if option else args
        if not _is_hostile(reaching):
            yield button(world, command, option or label, **given)
        if _is_hostile(reaching) or any(not each.area or each.area.size < _ROOM_FOR_ALL for each in reaching):
            ask = ["on", *["range"] * any(each.range and each.attack for each in reaching)]
            yield button(world, command, f"{option or label} on…", ask=ask, **given)


class UseTrick(Action, frozen=True, kw_only=True):
    """A foe uses one of its tricks. Those that need no choice work by themselves."""

    verb = "trick"
    title = "Use a trick"
    page = "fight"

    trick: Annotated[str, Ask("Its name", arg=True)]
    who: Annotated[str, Ask("Whoever's Phase it is, unless given", pick=Character, where=lambda each: each.foe)] = ""
    on: Aimed = ()
    option: Option = ""
    range: Metres = None
    at: At = ""

    def apply(self, scene: Scene) -> Facts:
        who = actor(scene, self.who)
        if not (tricks := who.foe.tricks if who.foe else ()):
            raise Refusal(f"{who.name} has no tricks.", field="who")
        if not (trick := picked(self.trick, tricks, f"trick of {who.name}")).used:
            raise Refusal(f"{trick.name} works by itself.", field="trick")
        option = match(self.option, trick.options, "option") if self.option and trick.options else self.option
        play(scene, make_ready(scene, who, trick, self.on, option, self.at, self.range))
        return {"trick": trick.name}

    def meant(self, world: World) -> Apply | None:
        who = actor(world, self.who)
        trick = next((each for each in who.traits if each.name == self.trick), None)
        return Apply(who.id, self.on, trait=trick, option=self.option) if trick else None


def told(effects: Sequence[Effect]) -> str:
    return " ".join(sentence(each, WORDS) for each in effects)


def trick_rows(world: World, who: Character) -> list[Row]:
    rows = []
    for trick in who.foe.tricks if who.foe and world.seat.is_gm else ():
        why = hindrance_to(fighter_of(world, who), trick, world.clock, light_of(world)) if trick.used else ""
        ready = trick.used and active(who) and not why
        buttons = list(aim_buttons(world, UseTrick, trick, "Use", trick=trick.name, who=who.id)) if ready else []
        rows.append(Row(trick.name, f"{told(trick.effects)} {why}".strip(), buttons=buttons))
    return rows


def on_the_sheet(world: World, who: Character) -> Iterator[Block]:
    if rows := trick_rows(world, who):
        yield Section("Tricks", [Rows(rows)])
