"""Where someone who plays itself goes on a map, by its style and by what it could know (P111, P113)."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist

from msgspec.structs import replace

from scrounge.games.hero.combat.geometry import cover_penalty
from scrounge.games.hero.combat.motion import half_move
from scrounge.games.hero.combat.move import Move
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.hero.combat.to_hit import POINT_BLANK
from scrounge.games.phoenix.combat.model.deeds import Apply, Deed, Run, Simple
from scrounge.games.phoenix.combat.model.fighter import Fighter, Involved
from scrounge.games.phoenix.combat.model.plans import attack_value
from scrounge.games.phoenix.combat.model.values import Figures, Stance
from scrounge.games.phoenix.combat.resolver.positions import sees
from scrounge.games.phoenix.combat.tactics.deciding import (
    STAYS_OUT,
    TURNS_ON_FRIENDS,
    Option,
    Repertoire,
    Step,
    coping,
    is_winded,
    would_serve,
)
from scrounge.games.phoenix.combat.tactics.targeting import Company, strike_from_here, tricks_from_here
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.games.wasteland.maps import tactics
from scrounge.games.wasteland.maps.features import Square, steps_between
from scrounge.games.wasteland.maps.ground import Ground
from scrounge.games.wasteland.maps.tactics import Crowd, Route

_EARSHOT = 60
_FAIR_OCV = 2
"""With less, after range and cover, a shot is worth getting closer for."""
_POUNCE = 16
"""An ambush with missiles is sprung at so many metres."""
_LIKED_RANGE = {"keeps its distance": 24, "skirmishes": 10, "ambushes": 16}
_COVER_AS_METRES = 16
_HURT_AS_METRES = 4
"""How much farther a target seems behind full cover, and nearer to a skirmisher when badly hurt."""


@lru_cache(maxsize=4096)
def _ocv(figures: Figures, move: Move) -> int:
    return attack_value(figures, Stance(), move).total


def flies(fighter: Fighter) -> bool:
    return "flight" in fighter.figures.gifts


def metres_along(ground: Ground, squares: Sequence[Square], *, flying: bool) -> int:
    costs = (dict(ground.steps(one, through_doors=True, flying=flying))[other] for one, other in pairwise(squares))
    return ceil(round(sum(costs) * ground.map.metres, 3))


class Footing:
    """One decision of whoever is acting."""

    def __init__(
        self, now: Involved, repertoire: Repertoire, standing: Mapping[str, str], taken: Collection[Square] = ()
    ) -> None:
        """`standing` is the side of each who still fights, less any in hiding. Others have `taken` squares too."""
        assert now.field
        self.now, self.field, self.repertoire, self.me = now, now.field, repertoire, now.fighters[now.acting]
        me, at = self.me, now.field.at
        self.here, self.ground = at[me.id], now.field.ground
        self.orders = (me.orders or 0) if me.figures.effects else 0
        others = {id: side == me.side for id, side in standing.items() if id in at and id != me.id}
        self.turned = self.orders >= TURNS_ON_FRIENDS and any(others.values())
        self.friends = [me.id, *(id for id, ours in others.items() if ours != self.turned)]
        self.enemies = [id for id, ours in others.items() if ours == self.turned]
        up = [it for id, it in now.fighters.items() if id in at and id != me.id and not it.stance.out]
        self.crowd = Crowd({at[it.id] for it in up if it.side != me.side}, {*taken, *(at[it.id] for it in up)})
        self.full = me.stride
        self.half = half_move(self.full)

    def step(self, *, searches: bool = False) -> Step:
        """One who `searches` finds the way to enemies that it knows nothing of."""
        me = self.me
        if me.routed and (step := self._flee()):
            return step
        if self.orders >= STAYS_OUT and not self.turned:
            return Step(Simple(me.id, what="spend all"), "is held back")
        if deed := coping(me):
            return Step(deed)
        if not (known := sorted(filter(self._is_known, self.enemies), key=self._remoteness)):
            return self._look(searches)
        step = self._fight(Company(known, self.friends))
        there = self.field.at[known[0]]
        return step if there == me.last_seen else step._replace(notes={"last_seen": there})

    def _perceives(self, viewer: str, other: str) -> bool:
        return self.ground.cover(self.field.at[viewer], self.field.at[other]) < 1 and sees(self.now, viewer, other)

    def _is_known(self, id: str) -> bool:
        """Friends call out what they see, and whoever is at arm's length is felt."""
        for each in self.friends:
            if self._perceives(each, id):
                return True
        return tactics.is_in_reach(self.ground, self.here, self.field.at[id])

    def _remoteness(self, id: str) -> tuple[float, Square]:
        there, other = self.field.at[id], self.now.fighters[id]
        weak = self.repertoire.style == "skirmishes" and 2 * other.health.stun <= other.figures.frame.full.stun
        cover = _COVER_AS_METRES * self.ground.cover(self.here, there)
        return self.field.metres(self.here, there) + cover - _HURT_AS_METRES * weak, there

    def _look(self, searches: bool) -> Step:
        """Toward the noise of an attack, or where an enemy was last seen."""
        me, now, at = self.me, self.now, self.field.at
        noisy = (id for id in self.enemies if (it := now.fighters[id]).weapon and it.acted_at > now.second - TURN)
        heard = [at[id] for id in noisy if me.figures.senses.hears and self._metres_to(id) <= _EARSHOT]
        leads = [at[id] for id in self.enemies] if searches else heard or ([me.last_seen] if me.last_seen else [])
        goal = min(leads, key=lambda each: (dist(self.here, each), each), default=None)
        if goal and not self._stays() and not me.has_run:
            route = tactics.closing(self.ground, self.here, self._metres_left(), goal, self.crowd)
            why = "toward the noise" if heard else "to where an enemy was last seen"
            if step := self._go(route, why):
                return step._replace(notes={"last_seen": goal})
        return self._wait("sees no enemy, and waits")

    def _fight(self, company: Company) -> Step:
        me, style, target = self.me, self.repertoire.style, company.enemies[0]
        if me.has_run:
            return self._run_down(company)
        ready = (each for each in self.repertoire.options if would_serve(self.now, each, target))
        liked = next(ready, self.repertoire.options[-1])
        if is_winded(me, liked):
            return Step(Simple(me.id, what="recover"))
        shoots = liked.move.attack.ranged or liked.move.attack.mental
        near = max(self.full, _POUNCE * shoots)
        if style == "ambushes" and self._stays() and all(self._metres_to(id) > near for id in company.enemies):
            return self._wait("waits in ambush")
        if not (me.half_spent or me.walked or me.routed) and self.full:
            if liked.slow or any(it.on == "self" for trick in self.repertoire.tricks for it in trick.used):
                deed = self._attack(self.now, company)
                if deed and (liked.slow or (isinstance(deed, Apply) and not deed.reaching)):
                    return Step(deed)
            step = None if liked.slow else self._go(*self._half_move(liked, shoots, target))
            if step and isinstance(step.deed, Run):
                there = replace(self.now, field=self.field.moved(me.id, step.deed.path[-1]))
                if self._attack(there, company):
                    return step
        return Step(deed) if (deed := self._attack(self.now, company)) else self._press_on(target)

    def _half_move(self, liked: Option, shoots: bool, target: str) -> tuple[Route, str]:
        style, there, stay = self.repertoire.style, self.field.at[target], Route((self.here,), 0)
        reach = liked.move.attack.range or _EARSHOT
        if not shoots or style == "charges":
            close = self._metres_to(target) <= min(reach, POINT_BLANK) and not self.ground.cover(self.here, there)
            if (shoots and close) or tactics.is_in_reach(self.ground, self.here, there):
                return stay, ""
            route = tactics.closing(self.ground, self.here, self.half, there, self.crowd)
            meets = tactics.is_in_reach(self.ground, route.squares[-1], there)
            return (stay, "") if self._stays() and style == "guards" and not meets else (route, "to close in")
        if style == "guards" and steps_between(self.here, there) <= 1:
            return stay, ""
        best = min(reach, _LIKED_RANGE.get(style, reach))
        route = tactics.shooting(self.ground, self.here, self.half, there, best, self.crowd)
        end = route.squares[-1]
        if not (style == "guards" and self._stays()) and self._is_a_long_shot(liked, end, there):
            return tactics.closing(self.ground, self.here, self.half, there, self.crowd), "for a better shot"
        if self.ground.cover(there, end) > self.ground.cover(end, there):
            return route, "behind cover"
        if self.ground.cover(self.here, there) > self.ground.cover(end, there):
            return route, "for a clear shot"
        return route, "back" if dist(end, there) > dist(self.here, there) else "closer"

    def _is_a_long_shot(self, liked: Option, start: Square, there: Square) -> bool:
        """By their own OCV, since they cannot know the target's DCV."""
        metres, hidden = ceil(self.field.metres(start, there)), round(100 * self.ground.cover(start, there))
        if metres <= POINT_BLANK or liked.move.attack.mental or liked.move.attack.area:
            return False
        return _ocv(self.me.figures, liked.move._replace(metres=metres, cover=cover_penalty(hidden))) < _FAIR_OCV

    def _attack(self, now: Involved, company: Company) -> Deed | None:
        """A trick on oneself is for when there is time to attack as well."""
        strike, spare = strike_from_here(now, self.repertoire.options, company), None
        for trick in tricks_from_here(now, self.repertoire.tricks, company):
            if trick.reaching:
                return trick
            spare = spare or trick
        unhurried = now is self.now and not self.me.half_spent
        return spare if spare and unhurried and (strike or self._stays()) else strike

    def _press_on(self, target: str) -> Step:
        """Nobody is within reach."""
        if self.repertoire.style == "guards" and self._stays():
            return self._wait("keeps to its post")
        route = tactics.closing(self.ground, self.here, self._metres_left(), self.field.at[target], self.crowd)
        return (not self.me.routed and self._go(route, "to close in")) or self._wait("can reach nobody, and waits")

    def _run_down(self, company: Company) -> Step:
        """After a Full Move, one that charges makes it a Move Through."""
        through = maneuver_named("move-through")
        blows = [
            each._replace(move=each.move._replace(maneuver=through))
            for each in self.repertoire.options
            if self.repertoire.style == "charges" and each.move.attack.effect == "damage"
            if not ((it := each.move.attack).ranged or it.area or it.mental)
        ]
        strike = strike_from_here(self.now, blows, company)
        return Step(strike or Simple(self.me.id, what="spend all"))

    def _flee(self) -> Step | None:
        """A cornered beast fights on."""
        me, at = self.me, self.field.at
        away = Simple(me.id, what="spend all")
        if not me.is_held:
            watchers = [at[id] for id in self.enemies if self._perceives(id, me.id)]
            if not watchers or tactics.is_on_the_edge(self.ground, self.here):
                return Step(away, "slips away", leaves="flees")
            metres = self._metres_left() * (1 if me.half_spent else 2)
            threat = min(watchers, key=lambda each: (dist(self.here, each), each))
            route = tactics.escaping(self.ground, self.here, metres, threat, self.crowd)
            if (step := self._go(route, "for the edge of the map")) and isinstance(step.deed, Run):
                off = tactics.is_on_the_edge(self.ground, step.deed.path[-1])
                return step._replace(why="off the map", leaves="flees") if off else step
            if me.half_spent and self.full:
                return Step(away)
        return Step(away, "is cornered, and surrenders", leaves="surrenders") if me.kind != "beast" else None

    def _stays(self) -> bool:
        """A guard until it is hurt. An ambush is also sprung once anyone has attacked."""
        me, style = self.me, self.repertoire.style
        if style not in ("guards", "ambushes") or me.is_hurt:
            return False
        return style == "guards" or not any(each.weapon and each.alive for each in self.now.fighters.values())

    def _metres_to(self, id: str) -> float:
        return self.field.metres(self.here, self.field.at[id])

    def _metres_left(self) -> int:
        me = self.me
        return max(0, self.full - me.walked) if me.walked or not me.half_spent else self.half

    def _go(self, route: Route, why: str) -> Step | None:
        path = route.squares[1:]
        metres = metres_along(self.ground, route.squares, flying=True) if flies(self.me) else ceil(route.metres)
        return Step(Run(self.me.id, metres=metres, path=path), why) if path else None

    def _wait(self, why: str) -> Step:
        """The winded rest meanwhile."""
        me = self.me
        if not me.half_spent and 2 * me.health.end < me.figures.frame.full.end:
            return Step(Simple(me.id, what="recover"))
        return Step(Simple(me.id, what="spend all" if me.half_spent else "hold"), why)
