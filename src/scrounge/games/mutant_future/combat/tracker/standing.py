"""How someone is doing, at a glance."""

from collections.abc import Iterator

from scrounge.games.mutant_future.combat.model.state import Fight
from scrounge.games.mutant_future.combat.narration.phrases import lasting
from scrounge.games.mutant_future.combat.resolver.ties import possessor_of
from scrounge.games.mutant_future.figures.figures import figures_alone
from scrounge.games.mutant_future.figures.surroundings import master_of
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.games.wasteland.maps.game import Standing, Wounds
from scrounge.kit.records import active
from scrounge.kit.views import Badge, Meter
from scrounge.kit.world import World
from scrounge.names import counted, listed


def standing(world: World, character: Character) -> Standing:
    """Players see how hurt a foe looks, but not its hit points; and nothing of one who feels no pain."""
    if not character.hp or character.status == "dead":
        return Standing("dead")
    numbers, open_ = figures_alone(world, character), world.seat.is_gm or character.side == "party"
    hp, most = character.hp, numbers.max_hp
    untold = not world.seat.is_gm and numbers.has("numb")
    wounds: Wounds = "unhurt" if untold or hp >= most else "badly hurt" if 2 * hp <= most else "hurt"
    meters = [Meter("Hit points", hp, most)] if open_ and not untold else []
    badges = [*_effects(world, character, open_), *_in_the_fight(world, character)]
    return Standing("down" if character.helpless else wounds, meters, badges)


def _effects(world: World, character: Character, open_: bool) -> Iterator[Badge]:
    for effect in character.effects:
        seen = listed(it.name for it in map(WORDS.condition, statuses([effect])) if open_ or it.plain_to_see)
        if (master := world.maybe(Character, master_of([effect]) or "")) and master.side == "party":
            seen = f"{'possessed' if possessor_of([effect]) else 'controlled'} by {master.name}"
        told = open_ and (world.seat.is_gm or not effect.secret)
        left = f", {lasting(effect.until - world.clock)}" if told and effect.until else ""
        left += f", {counted(effect.pool, 'point')} left" * bool(told and effect.pool)
        if open_ or seen:
            yield Badge((seen or f"under {effect.name}") + left, "bad")


def _in_the_fight(world: World, character: Character) -> Iterator[Badge]:
    if (fight := world.one(Fight)) and (entrant := fight.entrant(character.id)) and active(character):
        so = {
            entrant.gone: bool(entrant.gone),
            "surprised": entrant.surprised,
            "fleeing": entrant.routed and not entrant.gone,
            "reloading": fight.is_reloading(entrant),
        }
        yield from (Badge(name, "warn") for name, holds in so.items() if holds)
