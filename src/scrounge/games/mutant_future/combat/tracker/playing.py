"""The resolver at the table: fighters come from the campaign, and go back to it changed."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.combat.model.deeds import Befall, Deed, Source
from scrounge.games.mutant_future.combat.model.events import Died, Exposed, Held, Lost, Mutating
from scrounge.games.mutant_future.combat.model.fighter import Fighter, fighter_of
from scrounge.games.mutant_future.combat.model.state import Fight, Landing, entrant_of, the_fight
from scrounge.games.mutant_future.combat.narration.headlines import headline
from scrounge.games.mutant_future.combat.narration.narrate import narrate
from scrounge.games.mutant_future.combat.resolver.resolve import resolve
from scrounge.games.mutant_future.combat.resolver.ties import loose_end
from scrounge.games.mutant_future.combat.tracker.losing import take_away
from scrounge.games.mutant_future.figures.mutating import Mutate
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.hazards import FAILURES_TO_MUTATE
from scrounge.games.mutant_future.rules.vocabulary import WASTING
from scrounge.games.wasteland.effects.effect import Does, Effect, Save, Status
from scrounge.games.wasteland.maps.spacing import is_mapped
from scrounge.kit.events import Event, Left
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

T = TypeVar("T")
Events = tuple[Event, ...]


def as_they_stand(world: World, id: str) -> Fighter:
    character = world.get(Character, id)
    return structs.replace(fighter_of(world, character), **dict(world.built(_part_in_the_fight, character)))


def _part_in_the_fight(world: World, character: Character) -> Iterator[tuple[str, bool]]:
    """Kept apart, so that somebody else's turn changes none of the chances on their sheet."""
    if entrant := entrant_of(world, character.id):
        yield "late", entrant.done or entrant.surprised
        yield "attacked", entrant.attacked_in > 0
        yield "on_map", is_mapped(world, character.id)


def befalling(name: str, *does: Does, lasts: str = "", save: Save | None = None, bonus: Sum = Sum()) -> Befall:  # noqa: B008
    return Befall(Source(name, name, Effect(does=does, when="used", lasts=lasts, save=save)), bonus)


def carry_out(scene: Scene, deed: Deed, *ids: str, **when: object) -> Events:
    """Resolve it, store it, tell it, and see to what follows. `when` stands in for fields of the fighters."""
    before = tuple(structs.replace(as_they_stand(scene, id), **when) for id in ids)
    unseen = any(each.character.hidden for each in before)
    after, events = resolve(before, deed, scene.secret_dice if unseen else scene.dice, scene.secret_dice)
    for old, new in zip(before, after, strict=True):
        if new != old:
            own = {name: getattr(new.character, name) for name in ("abilities", "max_hp", "mutations")}
            scene.change(
                new.character, hp=new.hp, effects=new.effects, used=new.used, mental_hits=new.mental_hits, **own
            )
    narrate(scene, events)
    for event in events:
        match event:
            case Held():
                fight = the_fight(scene)
                scene.change(fight, waiting=(*fight.waiting, Landing(ids[0], event.who, event.blow)))
            case Lost():
                take_away(scene, event)
            case Mutating():
                _mutate(scene, scene.get(Character, event.who))
            case Exposed(against="radiation", saved=False):
                _count_failure(scene, scene.get(Character, event.who))
    end_lapsed_ties(scene)
    for event in events:
        scene.announce(event)
        if isinstance(event, Died):
            scene.leave(scene.get(Character, event.who), "dead")
    return events


def end_lapsed_ties(scene: Scene, event: Event | None = None) -> None:
    """End whatever can be kept up no longer."""
    leaving = event.character.id if isinstance(event, Left) else ""
    everyone = scene.all(Character)
    living = {each.id: each.effects for each in everyone if active(each) and each.hp and each.id != leaving}
    dead = [each.id for each in everyone if each.status == "dead" or not each.hp]
    gone = {each.id for each in fight.entrants if each.gone} if (fight := scene.one(Fight)) else ()
    if loose := loose_end(living, gone, dead):
        carry_out(scene, loose[1], loose[0])


def odds_for(world: World, deed: Befall, id: str, result: Callable[[Fighter, Events], T]) -> Odds[T]:
    def play(fighter: Fighter, dice: Dice) -> T:
        (after,), events = resolve((fighter,), deed, dice)
        return result(after, events)

    return odds_of(play, as_they_stand(world, id))


def land_waiting(scene: Scene) -> None:
    """The blows that were struck at once."""
    waiting, events = the_fight(scene).waiting, list[Event]()
    if waiting and not scene.seat.is_gm:
        # What these hits roll is a secret, which a face that did not fit would give away.
        scene.dice.typed.set_aside()
    scene.change(the_fight(scene), waiting=())
    for landing in waiting:
        if scene.record(landing.target):
            events += carry_out(scene, landing.blow, *filter(scene.record, dict.fromkeys((landing.by, landing.target))))
    headline(scene, events)


def _count_failure(scene: Scene, character: Character) -> None:
    if character.foe or not character.hp:
        return
    failures = character.failed_radiation_saves + 1
    character = scene.change(character, failed_radiation_saves=failures % FAILURES_TO_MUTATE)
    name, rule = character.name, "radiation-mutation"
    if character.kind.irradiated == "nothing":
        return
    if failures < FAILURES_TO_MUTATE:
        tell(scene, character, f"Failed radiation saves today: {failures} of {FAILURES_TO_MUTATE}.", rule=rule)
    elif character.kind.irradiated == "mutates":
        tell(scene, character, f"After five failed saves in a day, {name} mutates. They choose how.", rule=rule)
        options = {"Physical": Mutate(who=character.id), "Mental": Mutate(who=character.id, kind="mental")}
        scene.offer(character, "A new mutation: physical or mental?", options)
    else:
        _waste(scene, character, "After five failed saves in a day")


def _mutate(scene: Scene, character: Character) -> None:
    if not character.hp:
        return
    if not character.foe and character.kind.irradiated != "mutates":
        _waste(scene, character, "In place of a mutation")
        return
    mental = scene.dice.named("for a physical (1) or mental (2) mutation", character.id).die(2) == 2
    Mutate(who=character.id, kind="mental" if mental else "physical").apply(scene)


def _waste(scene: Scene, character: Character, why: str) -> None:
    if not character.has(WASTING):
        tell(scene, character, f"{why}, {character.name} has 2d6 weeks to live.", rule="radiation-mutation")
        carry_out(scene, befalling(WASTING, Status(status=WASTING), lasts="2d6 weeks"), character.id)
