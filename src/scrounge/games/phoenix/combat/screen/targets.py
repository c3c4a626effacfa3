"""Whom someone is likely to use a power or an item on, a tap each."""

from collections.abc import Iterable, Iterator, Sequence

from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.hostility import is_hostile
from scrounge.games.wasteland.effects.effect import Effect, Question
from scrounge.games.wasteland.targets import ON_A_SHEET, aim_at, asks_whom, nearest_first, neediest_first
from scrounge.kit.records import active
from scrounge.kit.views import Button
from scrounge.kit.world import World


def company(world: World, who: Character) -> tuple[list[Character], list[Character]]:
    """The others who are in sight: on their side, and not. In a fight, only those who are in it."""
    seen = [
        each for each in world.all(Character) if active(each) and not (each.hidden or each.away) and each.id != who.id
    ]
    if (fight := world.one(Fight)) and fight.has(who.id):
        sides = {each.id: each.side for each in fight.entrants if not each.gone}
    else:
        sides = {each.id: each.side for each in (who, *seen) if not each.fought}
    near = [each for each in seen if each.id in sides]
    friends = [each for each in near if sides[each.id] == sides.get(who.id)]
    return friends, [each for each in near if sides[each.id] != sides.get(who.id)]


def _hurt(who: Character) -> float:
    """BODY counts for far more than STUN, which comes back by itself."""
    full = who.frame.full
    return who.body_lost / max(1, full.body) + who.stun_lost / max(1, full.stun) / 10


def with_targets(
    world: World,
    who: Character,
    taps: Iterable[Button],
    effects: Sequence[Effect] = (),
    *,
    helps: bool = False,
    most: int = ON_A_SHEET,
) -> Iterator[Button]:
    """Before each button that asks on whom, the likeliest answers. With no effects, it is an attack."""
    for tap in taps:
        if asks_whom(tap):
            option = tap.args.get("option", "")
            reaching = [each for each in effects if each.on != "self" and each.option in ("", option)]
            hostile = any(map(is_hostile, reaching)) if reaching else not helps
            yield from _answers(world, who, tap, reaching, hostile, most)
        yield tap


def _answers(
    world: World, who: Character, tap: Button, effects: Sequence[Effect], hostile: bool, most: int
) -> Iterator[Button]:
    friends, foes = company(world, who)
    way = f"{option}: " if (option := tap.args.get("option")) else ""
    wide = any(each.area for each in effects)
    if hostile and foes:
        if wide and len(foes) > 1:
            yield aim_at(world, tap, f"{way}All foes", foes)
        yield from (aim_at(world, tap, way + each.name, [each]) for each in nearest_first(world, who, foes)[:most])
        return
    if wide and friends and not hostile:
        yield aim_at(world, tap, f"{way}All friends", [who, *friends])
    harms = hostile and not (effects and all(isinstance(it, Question) for each in effects for it in each.does))
    for friend in neediest_first(friends, effects, _hurt)[:most]:
        yield aim_at(world, tap, way + friend.name, [friend], harms_a_friend=harms)
