"""A simulated fight's Phases on a map. It keeps what a board would: doors, lamps and who is in hiding."""

import dataclasses
from collections.abc import Mapping
from itertools import pairwise

from msgspec.structs import replace

from scrounge.dice.source import Dice
from scrounge.games.phoenix.combat.model.deeds import Deed, Run, Simple
from scrounge.games.phoenix.combat.model.fighter import Fighter, Involved
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.tactics.deciding import MOST_STEPS, Repertoire, noted, withdrawn
from scrounge.games.phoenix.combat.tactics.mapped import Footing, flies, metres_along
from scrounge.games.phoenix.combat.tracker.on_map import hazard_deed
from scrounge.games.phoenix.rules.senses import senses_of
from scrounge.games.wasteland.maps.features import HAZARDS
from scrounge.games.wasteland.maps.ground import ground_of
from scrounge.games.wasteland.maps.staging import Stage
from scrounge.kit.events import Event


class MappedFight:
    def __init__(self, start: Involved, stage: Stage, repertoires: Mapping[str, Repertoire]) -> None:
        ids = list(start.fighters)
        self._repertoires, self._opened, self._party = repertoires, stage.opened, start.fighters[ids[0]].side
        self._hiding = {ids[place] for place in stage.hidden}
        lamps = {id: far for id, it in start.fighters.items() if (far := senses_of(it.figures.senses).lamp)}
        lit = {id: far for id, far in lamps.items() if id not in self._hiding}
        self.start = replace(start, field=dataclasses.replace(stage.field(ids), carried=lit))

    def phase(
        self, now: Involved, standing: Mapping[str, str], gone: dict[str, Fighter], story: list[Event], dice: Dice
    ) -> Involved:
        """Of whoever is acting. Those in hiding lie in ambush, and come out when no other of their side is left."""
        who = now.acting
        side, repertoire = now.fighters[who].side, self._repertoires[who]
        if all(id in self._hiding for id, theirs in standing.items() if theirs != self._party):
            self._hiding.clear()
        seen = {id: theirs for id, theirs in standing.items() if theirs == side or id not in self._hiding}
        for _ in range(MOST_STEPS):
            lying_low = repertoire._replace(style="ambushes") if who in self._hiding else repertoire
            left = {id: theirs for id, theirs in seen.items() if not now.fighters[id].stance.out}
            step = Footing(now, lying_low, left).step(searches=side == self._party)
            if not isinstance(step.deed, Simple):
                self._hiding.discard(who)
            now, deeds = self._underfoot(noted(now, step), step.deed)
            for deed in deeds:
                now, events = resolve(now, deed, dice)
                story += events
            if step.leaves and not now.fighters[who].stance.out:
                return withdrawn(now, who, gone, dice)
            if now.acting != who:
                break
        return now

    def _underfoot(self, now: Involved, deed: Deed) -> tuple[Involved, list[Deed]]:
        """A walk opens doors, stops at a pit or a trap, and suffers each kind of hazard on its way (W1)."""
        if not (isinstance(deed, Run) and (field := now.field)):
            return now, [deed]
        ground, start = field.ground, field.at[deed.who]
        flying = flies(now.fighters[deed.who])
        met = [(place, ground.hazards[it]) for place, it in enumerate(deed.path) if it in ground.hazards]
        met = [(place, it) for place, it in met if not (flying and it.kind == "pit")]
        if stop := next((place + 1 for place, it in met if it.hidden or it.kind == "pit"), 0):
            path = deed.path[:stop]
            deed = replace(deed, path=path, metres=metres_along(ground, (start, *path), flying=flying))
        shut = [
            door
            for one, other in (pairwise((start, *deed.path)) if ground.doors.walls else ())
            if other not in dict(ground.steps(one))
            for door in ground.doors.crossed(ground.eye(one), ground.eye(other))
        ]
        if shut:
            self._opened = tuple(sorted({*self._opened, *shut}))
            now = replace(now, field=dataclasses.replace(field, ground=ground_of(field.map, self._opened)))
        kinds = {it.kind for place, it in met if place < len(deed.path)}
        return now, [deed, *(hazard_deed(deed.who, each) for each in HAZARDS if each in kinds)]
