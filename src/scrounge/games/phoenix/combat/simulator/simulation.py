"""A fight for the simulator: the resolver in a loop, with tactics in place of people."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from scrounge.dice.source import Dice
from scrounge.forecast.simulation import Bout, Side
from scrounge.games.hero.combat.health import after_turn, bleeds, dead
from scrounge.games.phoenix.combat.model.deeds import NextPhase, Tend
from scrounge.games.phoenix.combat.model.events import UsedGear, Wounded
from scrounge.games.phoenix.combat.model.fighter import Fighter, Involved
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.tactics.deciding import MOST_TURNS, Repertoire, decide, still_fighting, withdrawn
from scrounge.games.phoenix.combat.tactics.morale import checks_due, way_out
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.ammo import check_ammo
from scrounge.games.phoenix.rules.morale import Member, Nerve, holds
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.games.phoenix.rules.wear import maintain
from scrounge.games.wasteland.maps.staging import Stage
from scrounge.kit.events import Event

SPENT, DRY, STOPPED, WORN, BROKEN = COSTS = (
    "ammunition spent, in points of ammo roll and stockpile",
    "weapons run dry",
    "jams and burnouts",
    "items in worse condition",
    "gear broken",
)
_NEXT = NextPhase()
_STEADY = Nerve()


class KeptItem(NamedTuple):
    """One of the first side's items, and the rolls that it will be kept by."""

    item: Item
    upkeep: int
    recovery: int | None


class Skirmish(NamedTuple):
    sides: Sequence[Side]
    start: Involved
    """Its fighters are in the order of the sides."""
    repertoires: Mapping[str, Repertoire]
    kept: Sequence[KeptItem]
    nerves: Mapping[str, Nerve] = {}
    """Only of those who check."""
    stage: Stage | None = None

    def fight(self, dice: Dice) -> Bout:
        end, standing, events = self.play(dice)
        names, left = [side.name for side in self.sides], set(standing.values())
        return Bout(
            winner=names.index(min(left)) if len(left) == 1 else None,
            length=min(MOST_TURNS, end.second // TURN + 1),
            dead=[place for place, each in enumerate(end.fighters.values()) if _dies(end, each, standing, dice)],
            draw=len(left) > 1,
            tallies=self._aftermath(end, events, dice),
        )

    def play(self, dice: Dice) -> tuple[Involved, dict[str, str], list[Event]]:
        """How it ends, the side of each who is left standing, and what they did."""
        now, targets, story = self.start, dict[str, str](), list[Event]()
        standing = still_fighting(now)
        gone: dict[str, Fighter] = {}
        mapped = None
        if self.stage:
            # Geometry is slow to import, and a fight with no map never needs it.
            from scrounge.games.phoenix.combat.simulator.mapped import MappedFight

            now = (mapped := MappedFight(now, self.stage, self.repertoires)).start
        decided = len(set(standing.values())) < 2
        while not decided:
            now, events = resolve(now, _NEXT, dice)
            if now.second >= MOST_TURNS * TURN:
                break
            if len(events) > 1:
                standing, decided = _still(standing, now)
            if (who := now.acting) in self.nerves and not decided:
                now = self._test_nerve(now, gone, dice)
                standing, decided = _still(standing, now)
            if mapped and not decided and who in now.fighters and (who in standing or now.fighters[who].routed):
                now = mapped.phase(now, standing, gone, story, dice)
                standing, decided = _still(standing, now)
            # A trick that takes half a Phase leaves the other half.
            for _ in () if mapped else range(2):
                if now.acting != who or who not in standing or decided:
                    break
                now, events = resolve(now, decide(now, self.repertoires[who], standing, targets, dice.pick), dice)
                story += events
                standing, decided = _still(standing, now)
        if gone:
            now = replace(now, fighters={id: gone.get(id) or now.fighters[id] for id in self.start.fighters})
        return now, standing, story

    def _test_nerve(self, now: Involved, gone: dict[str, Fighter], dice: Dice) -> Involved:
        """The side of whoever is acting makes the checks that are due, and those who break go into `gone` (P86)."""
        side = now.fighters[now.acting].side
        nerves = {id: self.nerves.get(id, _STEADY) for id, each in self.start.fighters.items() if each.side == side}
        standing = still_fighting(now)
        members = [Member(nerve, id not in standing) for id, nerve in nerves.items()]
        due = list(checks_due(members, [(now.fighters[id], nerve) for id, nerve in nerves.items() if id in standing]))
        if not due:
            return now
        tested = {each.id: replace(each, tested=(*each.tested, *check.shocks)) for each, check in due}
        now = replace(now, fighters=now.fighters | tested)
        for id, way in [(each.id, way_out(each, nerves[each.id])) for each, check in due if not holds(check, dice)]:
            if way == "flees" and now.field:
                now = replace(now, fighters=now.fighters | {id: replace(now.fighters[id], routed=True)})
            elif way:
                now = withdrawn(now, id, gone, dice)
        return now

    def _aftermath(self, end: Involved, story: list[Event], dice: Dice) -> Counter[str]:
        """An owner with a choice of conditions takes the first."""
        costs = Counter(dict.fromkeys(COSTS, 0))
        uses = [each for each in story if type(each) is UsedGear]
        for item, upkeep, recovery in self.kept:
            usages = [each.usage for each in uses if each.item == item.id]
            if not (usages or (item.worn and _was_hit(item.holder, story))):
                continue
            piece = end.fighters[item.holder].gear[item.id].piece
            condition, stopped = piece.condition, any(each.use.stopped for each in usages)
            if any(each.fired for each in usages):
                ammo = check_ammo(piece.ammo, recovery, dice)
                costs[SPENT] += sum(item.ammo) - sum(ammo)
                costs[DRY] += ammo.dry
            if (any(each.worn for each in usages) if usages else item.wears) and not condition.broken:
                condition = maintain(condition, upkeep, item.is_armor, dice).outcomes[0]
            costs[STOPPED] += stopped
            costs[WORN] += condition != item.wear
            costs[BROKEN] += condition.broken
        return costs


def _was_hit(id: str, story: list[Event]) -> bool:
    return any(type(each) is Wounded and each.who == id and each.wears_armor for each in story)


def _still(standing: dict[str, str], now: Involved) -> tuple[dict[str, str], bool]:
    """Those who have not yet fallen or broken, and whether that decides the fight."""
    left = {
        id: side for id, side in standing.items() if (it := now.fighters.get(id)) and not (it.stance.out or it.routed)
    }
    return left, len(set(left.values())) < 2


def _dies(end: Involved, fighter: Fighter, standing: Mapping[str, str], dice: Dice) -> bool:
    """The dying get a try at first aid each Turn, if anyone of their side is left to give it."""
    frame = fighter.figures.frame
    while bleeds(fighter.health, frame, fighter.stable):
        if not (medics := [end.fighters[id] for id, side in standing.items() if side == fighter.side]):
            return True
        medic = max(medics, key=lambda each: each.figures.first_aid)
        pair = Involved({medic.id: medic, fighter.id: fighter})
        fighter = resolve(pair, Tend(medic.id, (fighter.id,)), dice)[0].fighters[fighter.id]
        fighter = replace(fighter, health=after_turn(fighter.health, frame, fighter.stable, full_minute=False))
    return dead(fighter.health, frame)
