"""The state of one simulated fight: who stands, whom they fight for, and their morale."""

from collections.abc import Sequence

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.combat.model import sequence
from scrounge.games.mutant_future.combat.model.deeds import Blow, Deed, Use
from scrounge.games.mutant_future.combat.model.events import Held
from scrounge.games.mutant_future.combat.model.sequence import Nerve, Unit
from scrounge.games.mutant_future.combat.resolver.resolve import answers_back, touches_doer
from scrounge.games.mutant_future.combat.resolver.ties import loose_end
from scrounge.games.mutant_future.combat.simulator.setup import Setup, units_of
from scrounge.games.mutant_future.combat.tactics.plans import Swing, presses_home
from scrounge.games.mutant_future.figures.surroundings import OF_A_FIGHT, master_of, of_the_fight
from scrounge.kit.events import Event


class Sides:
    """Everyone goes by their place in `fighters`."""

    def __init__(self, skirmish: Setup, dice: Dice) -> None:
        self.skirmish, self.dice = skirmish, dice
        self.fighters = [
            each.with_hit_points(rule(dice), skirmish.personal or bool(skirmish.stage)) if rule else each.fighter
            for each, rule in zip(skirmish.planners, skirmish.hit_points, strict=True)
        ]
        self.routines = skirmish.routines
        self.standing = [list(each) for each in skirmish.members]
        self.enemies = [[who for other in self.standing if other is not own for who in other] for own in self.standing]
        self.allegiance = list(skirmish.side_of)
        self.attacked_in = [0] * len(self.fighters)
        self.nerves = [Nerve()] * len(self.standing)
        self.dead: list[int] = []
        self.fled: dict[int, str] = {}
        self.checks: list[int] = []
        self.waiting: list[tuple[Swing, Blow, int, int]] = []
        self.past: list[Unit[int, int]] = []
        """Those who have had their turn in this round."""
        self.timed = skirmish.timed
        self.left, self.units = [side for side, members in enumerate(self.standing) if members], skirmish.units
        if skirmish.personal or skirmish.stage:
            on_map = bool(skirmish.stage)
            self.fighters = [
                structs.replace(it, alias=f"#{who}", on_map=on_map) for who, it in enumerate(self.fighters)
            ]
        self.unsettled = skirmish.personal or bool(skirmish.watchers)
        """Whether a change to one fighter may mean a change to another."""
        if self.unsettled:
            self.settle()

    def regroup(self) -> None:
        if not self.skirmish.personal:
            self.left = [side for side, members in enumerate(self.standing) if members]
        else:
            self._realign()
        if len(self.left) > 1:
            self.units = units_of(self.fighters, self.standing, self.skirmish.by_sides)

    def carry_out(self, deed: Deed, places: list[int], swing: Swing | None = None) -> Sequence[Event]:
        """Gives the events that are left for a map."""
        late, before = {who for unit in self.past for who in unit.members}, [self.fighters[who] for who in places]
        minded = presses_home(before[0].numbers)
        doer, *others = [
            structs.replace(each, late=who in late, attacked=minded and self.attacked_in[who] > 0)
            for who, each in zip(places, before, strict=True)
        ]
        untouched = swing is not None and not (
            touches_doer(swing.weapon.use, doer)
            or doer.body is not swing.doer.body
            or self.skirmish.personal
            or (type(deed) is Use and deed.on_self)
            or any(each.effects or answers_back(each) for each in others)
        )
        involved = (swing.doer if swing and untouched else doer, *others)
        if not (result := self.skirmish.resolver.play((deed, involved), self.dice)):
            return ()
        after, held, fled = result
        for who, old, new in list(zip(places, before, after, strict=True))[untouched:]:
            self.fighters[who] = new
            if new.body is not old.body:
                self.routines = [[*turns[:who], [], *turns[who + 1 :]] for turns in self.routines]
        self.waiting += [
            (swing, each.blow, places[0], places[each.place]) for each in held if swing and type(each) is Held
        ]
        self.timed = True
        self.fall([who for who, old in zip(places, before, strict=True) if old.hp and not self.fighters[who].hp])
        self.flee([places[at] for at in dict.fromkeys(fled)])
        return held

    def fall(self, fallen: list[int]) -> None:
        self.dead += fallen
        self.take_out(fallen)
        for side in dict.fromkeys(self.skirmish.side_of[who] for who in fallen) if self.skirmish.can_break else ():
            size, nerve = len(self.skirmish.members[side]), self.nerves[side]
            if self.scores(side) and (due := nerve.after_a_death(size - len(self.standing[side]), size)) != nerve:
                self.nerves[side] = due
                self.checks.append(side)

    def flee(self, fleeing: list[int]) -> None:
        for who in fleeing:
            self.fled[who] = self.fighters[who].id
            self.fighters[who] = structs.replace(self.fighters[who], hp=0)
        if fleeing:
            self.take_out(fleeing)

    def take_out(self, gone: list[int]) -> None:
        for who in gone:
            own = self.standing[self.skirmish.side_of[who]]
            for group in (own, *self.enemies):
                if who in group:
                    group.remove(who)
            if not own or not self.skirmish.by_sides:
                self.regroup()
        if self.unsettled:
            self.settle()

    def settle(self) -> None:
        """See to what follows from any change: ties that give way, who serves whom, and whom each faces."""
        if self.skirmish.personal:
            places = {each.id: who for who, each in enumerate(self.fighters) if each.hp or who in self.fled}
            living = {id: self.fighters[who].effects for id, who in places.items()}
            loose = loose_end(living, self.fled.values(), [it.id for it in self.fighters if it.id not in places])
            if loose and (who := places[loose[0]]) in self.fled:
                kept = (each for each in self.fighters[who].effects if each.source not in loose[1].sources)
                self.fighters[who] = self.fighters[who].under(kept)
                self.settle()
            elif loose:
                self.carry_out(loose[1], [who])
            self._realign()
        for who in self.skirmish.watchers:
            fighter, enemies = self.fighters[who], self.enemies[self.allegiance[who]]
            kinds = [
                it.body.under(it.effects, it.around - OF_A_FIGHT).kinds
                for it in map(self.fighters.__getitem__, enemies)
            ]
            now = of_the_fight(kinds, sum(map(len, self.standing)) - len(enemies)) & fighter.body.watches
            self.fighters[who] = structs.replace(fighter, around=fighter.around - OF_A_FIGHT | now)

    def _realign(self) -> None:
        home = self.skirmish.side_of
        sides = {each.id: side for each, side in zip(self.fighters, home, strict=True)}
        masters = (master_of(each.effects) if each.effects else None for each in self.fighters)
        self.allegiance[:] = [
            own if it is None else sides.get(it, int(not own)) for it, own in zip(masters, home, strict=True)
        ]
        everyone = [who for members in self.standing for who in members]
        for side, enemies in enumerate(self.enemies):
            enemies[:] = [who for who in everyone if self.allegiance[who] != side]
        self.left = sorted({self.allegiance[who] for who in everyone})

    def scores(self, side: int) -> dict[int, int]:
        """Of those who might flee."""
        planners, fighters = self.skirmish.planners, self.fighters
        scores = {
            it: sequence.steadiness(fighters[it].numbers, planners[it].morale_modifier) for it in self.standing[side]
        }
        return {who: score for who, score in scores.items() if score is not None}

    def check_morale(self) -> None:
        while self.checks:
            if scores := self.scores(self.checks.pop(0)):
                broken = sequence.breaking(scores.values(), 0, self.dice)
                self.flee([who for who, score in scores.items() if score in broken])
