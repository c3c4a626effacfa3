"""A fighter's footing on a map: by its style it closes, takes cover, waits or runs (M90, M93)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist

from scrounge.games.mutant_future.combat.model.weapons import Weapon
from scrounge.games.mutant_future.combat.resolver.positions import FOOT, feet, out_of_reach
from scrounge.games.mutant_future.combat.tactics.deciding import Aim, Decision, Move, is_melee, used_from
from scrounge.games.mutant_future.combat.tactics.knowing import Other, is_spent, known_enemies
from scrounge.games.mutant_future.combat.tactics.plans import Turn
from scrounge.games.mutant_future.combat.tactics.targeting import best_aim
from scrounge.games.mutant_future.rules.combat import MELEE_REACH
from scrounge.games.wasteland.foes.creature import Style
from scrounge.games.wasteland.maps import tactics
from scrounge.games.wasteland.maps.battlefield import Battlefield
from scrounge.games.wasteland.maps.features import Square, steps_between
from scrounge.games.wasteland.maps.tactics import Crowd, Route

_ENEMIES_TRIED = 3
_FROM_ITS_POST = 10 * FOOT


@dataclass(frozen=True)
class Mapped:
    field: Battlefield
    who: str
    everyone: Mapping[str, Other]
    """All who are alive on the map, with the fighter."""
    style: Style
    paces: tuple[float, float]
    """In metres: before an attack, and in place of one."""
    provoked: bool
    """They have been hurt; or, in ambush, the trap is sprung."""
    searches: bool
    """They go looking for enemies of whom they know nothing, as the party does."""

    def favoured(self, usual: Sequence[Turn]) -> Sequence[Turn]:
        if self.style == "keeps its distance" or (self.style == "skirmishes" and self._engaged):
            return sorted(usual, key=is_melee)
        return sorted(usual, key=is_melee, reverse=True) if self.style == "skirmishes" else usual

    def attacking(self, turn: Turn, *, pressing: bool = False) -> Decision | None:
        weapon = min((each.weapon for each in turn), key=used_from)
        if turn[0].weapon.effect.area:
            return self._bursting(turn)
        for target in self._marks(melee=is_melee(turn)):
            for route in self._ways_to(weapon, self.field.at[target], pressing):
                if self._reaches(weapon, route.squares[-1], target):
                    return Decision(self._move(route, target), turn=turn, aim=Aim((target,)))
        return None

    def aim(self, weapon: Weapon, before: Aim) -> Aim | None:
        if weapon.effect.area:
            return best_aim(self.field, self.who, weapon, self._known, self.everyone)
        kept = [each for each in before.targets[:1] if each in self._known]
        return next((Aim((id,)) for id in (*kept, *self._known) if self._reaches(weapon, self._here, id)), None)

    def without_attacking(self) -> Decision:
        if self._waits:
            return Decision(otherwise="waits in ambush" if self.style == "ambushes" else "keeps to its post")
        unknown = [id for id, it in self.everyone.items() if self.searches and not it.friend]
        sought = self._known or sorted(unknown, key=lambda id: (dist(self._here, self.field.at[id]), self.field.at[id]))
        for target in sought[:_ENEMIES_TRIED]:
            # Nobody who would rather shoot runs into the enemy's arms.
            metres = self.paces[self.style != "keeps its distance"]
            if move := self._move(self._closing(self.field.at[target], metres), target):
                return Decision(move)
        return Decision(otherwise="can get at nobody" if sought else "watches for an enemy")

    def fleeing(self) -> Decision:
        """They are away at the map's edge or out of their enemies' sight. Cornered, they give up."""
        ground, threats = self.field.ground, [self.field.at[id] for id in self._known if not self.everyone[id].helpless]
        if not threats:
            return Decision(otherwise="gets away", leaves=True)
        route = tactics.escaping(ground, self._here, self.paces[1], threats[0], self._crowd)
        end, move = route.squares[-1], Move(route.metres, "away", route) if route.metres else None
        if tactics.is_on_the_edge(ground, end):
            return Decision(move, otherwise="flees off the map", leaves=True)
        if all(ground.cover(each, end) == 1 for each in threats):
            return Decision(move, otherwise="flees out of sight", leaves=True)
        return Decision(move) if move else Decision(otherwise="is cornered, and gives up", leaves=True)

    @cached_property
    def _known(self) -> list[str]:
        return known_enemies(self.field, self.who, self.everyone)

    @cached_property
    def _crowd(self) -> Crowd:
        """A hazard is shunned as an enemy is."""
        upright = [(self.field.at[id], it) for id, it in self.everyone.items() if id != self.who and not it.helpless]
        foes = {square for square, it in upright if not it.friend}
        return Crowd(foes.union(self.field.ground.hazards), {square for square, it in upright if it.friend})

    @property
    def _here(self) -> Square:
        return self.field.at[self.who]

    @property
    def _engaged(self) -> bool:
        return any(tactics.is_in_reach(self.field.ground, self._here, self.field.at[id]) for id in self._known)

    @property
    def _waits(self) -> bool:
        return self.style in ("ambushes", "guards") and not self.provoked

    @property
    def _stride(self) -> float:
        return min(self.paces[0], _FROM_ITS_POST) if self._waits and self.style == "guards" else self.paces[0]

    def _marks(self, *, melee: bool) -> list[str]:
        """Whom they would attack. They spread their blows, and shoot first at those who have no cover."""
        field, here = self.field, self._here
        friends = [field.at[id] for id, it in self.everyone.items() if it.friend and id != self.who]

        def reluctance(id: str) -> tuple[bool, float]:
            there = field.at[id]
            squares, beset = dist(here, there), sum(steps_between(each, there) <= 1 for each in friends)
            if not melee:
                return is_spent(self.everyone[id]), squares + 10 * field.ground.cover(here, there) + 2 * beset
            if steps_between(here, there) <= 1:
                return is_spent(self.everyone[id]), 8 * (self.style == "skirmishes")
            return is_spent(self.everyone[id]), squares + 2 * beset

        ranked = sorted(self._known, key=reluctance)
        return [*ranked[:_ENEMIES_TRIED], *(id for id in self._known[:1] if id not in ranked[:_ENEMIES_TRIED])]

    def _ways_to(self, weapon: Weapon, there: Square, pressing: bool) -> Iterator[Route]:
        field, most = self.field, used_from(weapon) * FOOT
        if field.metres(self._here, there) > self._stride + most + field.map.metres:
            return
        stay = Route((self._here,), 0)
        if most <= MELEE_REACH * FOOT:
            yield stay
        elif not (pressing and self.style in ("charges", "ambushes", "skirmishes")):
            best = weapon.ranges[0] * FOOT if len(weapon.ranges) > 1 else most
            if field.metres(self._here, there) <= best and field.ground.cover(there, self._here) >= 0.5:
                yield stay
            yield tactics.shooting(field.ground, self._here, self._stride, there, best, self._crowd)
        if self._waits and most > MELEE_REACH * FOOT:
            return
        yield self._closing(there, self._stride)

    def _bursting(self, turn: Turn) -> Decision | None:
        """From where they stand, unless a move would catch more."""
        weapon, best = turn[0].weapon, Decision()
        near = (self.field.at[id] for id in self._known[:2])
        for route in (Route((self._here,), 0), *(self._closing(each, self._stride) for each in near)):
            aim = best_aim(self.field.moved(self.who, route.squares[-1]), self.who, weapon, self._known, self.everyone)
            if aim and len(aim.targets) > len(best.aim.targets):
                best = Decision(self._move(route, aim.targets[0]), turn=turn, aim=aim)
            if best.turn and self.style == "keeps its distance":
                break
        # A grenade is not spent on one of many.
        return best if len(best.aim.targets) >= (2 if weapon.thrown and len(self._known) > 1 else 1) else None

    def _closing(self, there: Square, metres: float) -> Route:
        return tactics.closing(self.field.ground, self._here, metres, there, self._crowd)

    def _reaches(self, weapon: Weapon, square: Square, target: str) -> bool:
        line, most = self.field.line(square, self.field.at[target]), used_from(weapon)
        if self.style == "ambushes" and self._waits and len(weapon.ranges) > 1:
            most = weapon.ranges[0]
        return not out_of_reach(weapon, line) and (line.adjacent or feet(line.metres) <= most)

    def _move(self, route: Route, target: str) -> Move | None:
        if len(route.squares) == 1:
            return None
        end, there = route.squares[-1], self.field.at[target]
        if steps_between(end, there) > 1 and 0.4 <= self.field.ground.cover(there, end) < 1:
            return Move(route.metres, "behind cover", route)
        return Move(route.metres, "closer" if dist(end, there) < dist(self._here, there) else "back", route)


def style_of(style: Style | None, *, hiding: bool) -> Style:
    """A character has none of their own."""
    return "ambushes" if hiding else style or "charges"


def is_provoked(style: Style, *, hurt: bool, attacked: bool, losses: bool) -> bool:
    return hurt or (style == "ambushes" and (attacked or losses))
