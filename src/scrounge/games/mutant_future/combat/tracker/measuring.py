"""What lies between fighter and target: by the map, or as the fight remembers, unless the GM says (M80, M83)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NamedTuple

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.model.deeds import Visibility
from scrounge.games.mutant_future.combat.model.intent import is_attack, only_asks
from scrounge.games.mutant_future.combat.model.state import entrant_of
from scrounge.games.mutant_future.combat.model.weapons import Weapon
from scrounge.games.mutant_future.combat.resolver import positions
from scrounge.games.mutant_future.combat.resolver.positions import FOOT, HIDDEN, Cover, feet
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import MELEE_REACH
from scrounge.games.wasteland.combat.fight import PARTY, change_entrants
from scrounge.games.wasteland.maps import spacing
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.games.wasteland.maps.senses import Sightline
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.battlefield import Battlefield

At = Annotated[str, Ask("On a map, the square that an area is aimed at, as X,Y")]

_TOE_TO_TOE = 5
"""Feet."""


class Given(NamedTuple):
    """What was typed."""

    feet: int | None = None
    cover: Cover | None = None
    light: Visibility | None = None


class Strike(NamedTuple):
    """One blow, shot or use of something, with all that position adds to it."""

    weapon: Weapon
    targets: tuple[str, ...]
    square: Square | None = None
    """Where an area is aimed on a map. Its targets are then those inside it, if it flies true."""
    trouble: str = ""
    """Why it cannot get there, in two or three words."""
    objection: str = ""
    """And in a sentence."""


_NOTHING = Given()


def square_of(world: World, id: str) -> Square | None:
    """Where the seat knows them to stand."""
    token = (board := board_in_play(world)) and board.token(id)
    return token.square if token and (token.spotted or world.seat.is_gm) else None


def line_to(world: World, user: str, target: str) -> Sightline | None:
    """As far as the seat knows."""
    if square_of(world, user) and not (square_of(world, target) or world.seat.is_gm):
        return None
    return spacing.between(world, user, target)


def aim(world: World, user: str, weapon: Weapon, named: Sequence[str], at: str = "", given: Given = _NOTHING) -> Strike:
    field, area = spacing.battlefield(world) if square_of(world, user) else None, weapon.effect.area
    if at and not (field and area):
        why = "has no area" if field else f"is aimed at a square only when {world.holder_name(user)} is on a map"
        raise Refusal(f"{weapon.name} {why}. Name a target instead.", field="at")
    named = tuple(dict.fromkeys(named))
    if field and not world.seat.is_gm:
        given = _NOTHING
    elif not field or len(named) > 1 or (named and not at and named[0] not in field.at):
        return _by_word(world, user, weapon, named, given)
    if area:
        return _at_a_square(world, field, user, weapon, _spot(world, field, user, weapon, named, at), given)
    return _at_one(world, field, user, weapon, named[0], given) if named else Strike(weapon, ())


def _by_word(world: World, user: str, weapon: Weapon, named: tuple[str, ...], given: Given) -> Strike:
    """Whoever strikes a blow is taken to have closed in."""
    far, hidden = given.feet, 0.0
    if named and weapon.effect.attack != "melee" and positions.is_aimed(weapon):
        line, entrant = spacing.between(world, user, named[0]), entrant_of(world, named[0])
        far = feet(line.metres) if line and far is None else far
        hidden = entrant.cover if entrant else 0
    weapon = positions.at_range(weapon, far, given.cover or positions.cover_against(weapon, hidden))
    weapon = weapon._replace(use=structs.replace(weapon.use, light=given.light))
    if far and (most := positions.reach_of(weapon)) is not None and far > most:
        return Strike(weapon, named, None, "too far", f"{weapon.name} reaches {most} feet, not {far}.")
    return Strike(weapon, named)


def _at_one(world: World, field: "Battlefield", user: str, weapon: Weapon, target: str, given: Given) -> Strike:
    effect, name = weapon.effect, world.holder_name(target)
    if target == user or effect.on == "self":
        return Strike(weapon, (target,))
    if not square_of(world, target):
        if not effect.attack:
            return Strike(weapon, (target,), None, "not seen", f"Nobody in the party sees {name}.")
        line = field.between(user, target) if target in field.at else None
        futile = bool(line and positions.out_of_reach(weapon, line))
        use = structs.replace(weapon.use, feet=line and feet(line.metres), unseen=True, futile=futile)
        return Strike(weapon._replace(use=use), (target,))
    line = _overruled(field.between(user, target), given)
    if line.cover == 1 and effect.attack == "mental":
        senses = positions.senses_of(Figures(world, world.get(Character, user), alone=True))
        line = line._replace(cover=0) if senses.perceive(line) else line
    touch = bool(entrant_of(world, user)) and not (weapon.ranges or is_attack(effect) or only_asks(effect))
    trouble = positions.out_of_reach(weapon, line) or "too far" * (touch and not line.adjacent)
    return Strike(
        positions.along(weapon, line, given.cover), (target,), None, trouble, _said(weapon, line, trouble, name)
    )


def _at_a_square(world: World, field: "Battlefield", user: str, weapon: Weapon, square: Square, given: Given) -> Strike:
    line = _overruled(field.line(field.at[user], square), given)
    trouble = positions.out_of_reach(weapon, line)
    inside = tuple(positions.caught(field, weapon.effect, user, square))
    told = _said(weapon, line, trouble, "that spot")
    return Strike(positions.along(weapon, line, given.cover), inside, square, trouble, told)


def _spot(world: World, field: "Battlefield", user: str, weapon: Weapon, named: Sequence[str], at: str) -> Square:
    own = field.at[user]
    if not positions.is_aimed(weapon):
        return own
    if at:
        square = spacing.read_square(field.map, at)
    elif not named and is_attack(weapon.effect):
        raise Refusal(f"Aim {weapon.name} at someone, or at a square.", field="at")
    elif not (square := square_of(world, named[0]) if named else own):  # type: ignore[assignment]
        raise Refusal(f"Nobody in the party sees {world.holder_name(named[0])}. Aim at a square.", field="at")
    if square == own and weapon.effect.area and weapon.effect.area.shape != "radius":
        raise Refusal(f"Point {weapon.name} at another square than its user's.", field="at")
    return square


def _overruled(line: Sightline, given: Given) -> Sightline:
    if given.feet is not None:
        line = line._replace(metres=given.feet * FOOT, adjacent=given.feet <= MELEE_REACH)
    if given.cover:
        line = line._replace(cover=HIDDEN[given.cover])
    return line._replace(light=given.light, veil=None) if given.light else line


def _said(weapon: Weapon, line: Sightline, trouble: str, whom: str) -> str:
    if trouble != "too far":
        return trouble and f"A wall is between {weapon.name} and {whom}."
    most = f"{weapon.ranges[-1]} feet" if weapon.ranges else "only the next square"
    return f"{weapon.name} reaches {most}, and {whom} is {feet(line.metres)} feet away."


def beyond_touch(world: World, user: Character, other: Character) -> str:
    """On a map, in a fight. Outside one, they walk over."""
    mapped = entrant_of(world, user.id) and square_of(world, user.id) and square_of(world, other.id)
    if mapped and (line := spacing.between(world, user.id, other.id)) and not line.adjacent:
        return f"{other.name} is {feet(line.metres)} feet away. {user.name} must go up to them first."
    return ""


def check_touch(scene: Scene, user: Character, other: Character) -> None:
    if why := beyond_touch(scene.seen_by(scene.seat), user, other):
        scene.protest(why)


def remember(scene: Scene, user: str, strike: Strike, given: Given) -> None:
    """With no map, a range or cover that was typed stands for the next shot too. A blow brings the two together."""
    for target in () if square_of(scene, user) else strike.targets:
        known = spacing.between(scene, user, target)
        if given.feet is not None:
            spacing.remember_range(scene, user, target, given.feet * FOOT)
        elif strike.weapon.effect.attack == "melee" and known and not known.adjacent:
            spacing.remember_range(scene, user, target, _TOE_TO_TOE * FOOT, 0)
        if given.cover and (entrant := entrant_of(scene, target)) and entrant.side != PARTY:
            change_entrants(scene, target, cover=HIDDEN[given.cover])
