"""What the map does in a simulated fight, as `tracker/bursting.py` does it at the table (M82, M85)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.combat.model.deeds import Deed, Source, Use
from scrounge.games.mutant_future.combat.model.events import Astray, GaveOff, Scattered
from scrounge.games.mutant_future.combat.resolver import areas, positions
from scrounge.games.mutant_future.combat.resolver.clouds import beside_the_cloud, is_cloud, still_hanging, veil_of
from scrounge.games.mutant_future.combat.resolver.striking import unbidden
from scrounge.games.mutant_future.combat.simulator.setup import Setup
from scrounge.games.mutant_future.combat.simulator.unmapped import SimulatedFight
from scrounge.games.mutant_future.combat.tactics.plans import Swing
from scrounge.games.mutant_future.rules.vocabulary import ROUND, WORDS
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.effects.in_force import begin
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP
from scrounge.games.wasteland.maps.features import Cloud, Square, Wall
from scrounge.games.wasteland.maps.ground import ground_of
from scrounge.games.wasteland.maps.staging import Stage
from scrounge.games.wasteland.maps.tactics import Route
from scrounge.kit.events import Event


class OnTerrain(SimulatedFight):
    """On the map everyone goes by their place in `fighters`, as text."""

    def __init__(self, skirmish: Setup, stage: Stage, dice: Dice) -> None:
        super().__init__(skirmish, dice)
        field = stage.field([str(who) for who in range(len(self.fighters))])
        lamps = (positions.senses_of(each.numbers).lamp for each in self.fighters)
        self.field = replace(field, carried={str(who): far for who, far in enumerate(lamps) if far})
        self.opened: tuple[Wall, ...] = stage.opened
        self.hiding = set(stage.hidden)
        self.primed: list[tuple[int, Source]] = []
        """What is for the start of a fight, and waits until an enemy is inside it."""

    def walk(self, who: int, route: Route) -> None:
        ground, self.field = self.field.ground, self.field.moved(str(who), route.squares[-1])
        steps = pairwise(map(ground.eye, route.squares)) if ground.doors.walls else ()
        if doors := [door for step in steps for door in ground.doors.crossed(*step)]:
            self.opened = tuple(sorted({*self.opened, *doors}))
            self.field = replace(self.field, ground=ground_of(ground.map, self.opened))
        self.hiding.discard(who)
        self.spring()

    def carry_out(self, deed: Deed, places: list[int], swing: Swing | None = None) -> Sequence[Event]:
        ids = {self.fighters[who].id: who for who in places}
        events = super().carry_out(deed, places, swing)
        for event in events:
            if type(event) is GaveOff:
                self.give_off(ids[event.who], event.source, ids.get(event.toward))
        return events

    def burst(self, who: int, use: Use, square: Square, swing: Swing) -> None:
        events = self.carry_out(structs.replace(use, stage="release"), [who], swing)
        if any(isinstance(each, Astray) and each.wasted for each in events):
            return
        if miss := next((each for each in events if isinstance(each, Scattered)), None):
            square = positions.landing(self.field, self.field.at[str(who)], square, miss)
        inside = self.inside(who, swing.weapon.effect, square)
        self.hiding.difference_update(inside)
        self.fall_on(who, structs.replace(use, stage="burst"), square, inside, swing)

    def fall_on(self, who: int, use: Use, square: Square, inside: Sequence[int], swing: Swing | None = None) -> None:
        rest = tuple(left for source in use.sources for left in self.raise_cloud(who, source, square))
        if not rest:
            return
        places = [*dict.fromkeys((who, *inside))]
        self.carry_out(structs.replace(use, sources=rest, on_self=who in inside), places, swing)

    def raise_cloud(self, who: int, source: Source, square: Square) -> Iterable[Source]:
        effect = source.effect
        if not (effect.area and is_cloud(effect)):
            return [source]
        begun = begin(source.id, source.name, effect, str(who), self.clock, WORDS, self.dice)
        until, keeper = begun.until if begun else None, str(who) * (effect.lasts == KEPT_UP)
        cloud = Cloud(veil_of(effect), square, effect.area.size * positions.FOOT, until, kept_by=keeper)
        self.field = replace(self.field, clouds=(*self.field.clouds, cloud))
        return beside_the_cloud(source)

    def lift_clouds(self) -> None:
        if self.field.clouds:
            left = [each for each in self.field.clouds if each.until is None or each.until > self.clock]
            bearers = {str(who): each.effects for who, each in enumerate(self.fighters) if each.hp}
            self.field = replace(self.field, clouds=still_hanging(left, bearers))

    @property
    def clock(self) -> int:
        return self.fighters[0].now + max(0, self.round - 1) * ROUND

    def inside(self, who: int, effect: Effect, square: Square) -> list[int]:
        kind = areas.is_for_friends(effect)
        found = (it for it in map(int, positions.caught(self.field, effect, str(who), square)) if self.fighters[it].hp)
        return [it for it in found if not kind or self.allegiance[it] == self.allegiance[who]]

    def give_off(self, who: int, source: Source, toward: int | None = None) -> None:
        effect = source.effect
        if str(who) not in self.field.at:
            return
        if areas.waits_for_an_enemy(effect) and not self.finds(who, effect):
            self.primed.append((who, source))
            return
        square = self.pointed(who, effect, toward)
        near = [it for it in self.inside(who, effect, square) if it not in self.hiding]
        others = [it for it in near if not areas.is_spared(self.fighters[it].body, source)]
        use = structs.replace(unbidden(source, self.fighters[who].numbers), stage="given off")
        self.fall_on(who, use, square, others)

    def spring(self) -> None:
        for who, source in sorted(self.primed, key=lambda each: each[0]):
            if (who, source) in self.primed and self.finds(who, source.effect):
                self.primed.remove((who, source))
                self.give_off(who, source)

    def finds(self, who: int, effect: Effect) -> bool:
        if not self.fighters[who].hp or self.fighters[who].helpless:
            return False
        inside = map(int, positions.caught(self.field, effect, str(who), self.pointed(who, effect)))
        return not set(self.enemies[self.allegiance[who]]).isdisjoint(inside)

    def pointed(self, who: int, effect: Effect, toward: int | None = None) -> Square:
        return areas.pointed(self.field, str(who), effect, str(toward), map(str, self.enemies[self.allegiance[who]]))
