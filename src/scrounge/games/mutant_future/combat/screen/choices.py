"""All that a fighter can do, each as something to tap."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from textwrap import shorten
from typing import Any

from scrounge.games.mutant_future.combat.commands.attack import Attack
from scrounge.games.mutant_future.combat.commands.reloading import Reload, can_reload
from scrounge.games.mutant_future.combat.commands.remedies import REMEDIES, LetGo, Remedy, kept_up, remedies_for
from scrounge.games.mutant_future.combat.commands.using import UseMutation
from scrounge.games.mutant_future.combat.model.fighter import Fighter, fighter_of
from scrounge.games.mutant_future.combat.model.intent import is_attack, only_asks
from scrounge.games.mutant_future.combat.model.state import entrant_of
from scrounge.games.mutant_future.combat.model.weapons import (
    Weapon,
    is_allowed,
    left_this_round,
    options_of,
    ready,
    way_of,
    weapon_id,
    weapons_at_hand,
    wielded,
)
from scrounge.games.mutant_future.combat.resolver.clouds import is_cloud
from scrounge.games.mutant_future.combat.resolver.positions import EVERYWHERE, area_of, is_aimed
from scrounge.games.mutant_future.combat.screen.sheet import routine_name, weapon_text
from scrounge.games.mutant_future.combat.tracker.legality import why_not_attack, why_not_now
from scrounge.games.mutant_future.combat.tracker.measuring import aim, beyond_touch
from scrounge.games.mutant_future.combat.tracker.supplies import supply_text
from scrounge.games.mutant_future.figures.surroundings import company
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.effects.uses import ready_in
from scrounge.games.wasteland.fight_screen.game import Choice
from scrounge.games.wasteland.maps.spacing import is_mapped
from scrounge.kit.commands import Action
from scrounge.kit.game import Part
from scrounge.kit.views import Badge
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, listed

_LINE, _LONGEST = 70, 100
"""Characters."""


class Chooser:
    """A fighter, as things stand."""

    def __init__(self, world: World, character: Character) -> None:
        self.world, self.character, self.fighter = world, character, fighter_of(world, character)
        self.weapons = weapons_at_hand(world, character)
        self.used = entrant.used if (entrant := entrant_of(world, character.id)) else ()
        self.waiting, self.acted = why_not_now(world, character), f"{character.name} has acted in this round."
        self.on_map = is_mapped(world, character.id)

    @property
    def busy(self) -> str:
        """Why they cannot do something in place of an attack."""
        return self.waiting or self.acted * (len(self.used) >= self.fighter.numbers.attacks)

    def choice(
        self, group: str, label: str, together: Sequence[Weapon], command: type[Action], args: Mapping[str, Any]
    ) -> Choice:
        """For a weapon, a foe's routine, or a way of using something."""
        weapon, field = together[0], "target" if command is Attack else "on"
        effect, supply = weapon.effect, supply_text(self.fighter, weapon)
        aims: Any = (
            ""
            if effect.on == "self"
            else "foe"
            if is_attack(effect) or only_asks(effect) or is_cloud(effect)
            else "friend"
        )
        badges = [Badge(supply, "bad" if supply.startswith("0 ") else "")] if supply else []
        if effect.area and self.on_map and not is_aimed(weapon):
            aims = ""
            badges += self._catches(weapon) if is_attack(effect) else []
        elif effect.area and effect.area.size >= EVERYWHERE:
            everyone = (self.character, *(it for side in company(self.world, self.character) for it in side))
            aims, args = "", {**args, field: [each.id for each in everyone]}
        return Choice(
            group,
            label,
            capitalized("; ".join(map(weapon_text, together))),
            command,
            args,
            aims,
            field,
            area_of(weapon) if aims else None,
            badges,
            self._more(together) if command is Attack else (),
            self._barred(together),
        )

    def ways(
        self, group: str, id: str, name: str, effects: Sequence[Effect], command: type[Action], **args: Any
    ) -> Iterator[Choice]:
        """Each way of using a mutation or a piece of gear that is not among their attacks.

        A player looks for each of their mutations under Mutations, so those are in both places.
        """
        attacks = {each.id for each in self.weapons if each.listed and (self.character.foe or not each.mutation)}
        for option in options_of(effects):
            key = weapon_id(id, effects, option)
            if (way := way_of(id, name, effects, option)) and key not in attacks:
                weapon = wielded(self.fighter.numbers, key, way)._replace(per_round=self.fighter.numbers.attacks)
                yield self.choice(group, weapon.name, [weapon], command, args | ({"option": option} if option else {}))

    def _catches(self, weapon: Weapon) -> list[Badge]:
        """It takes no aiming, so this is the only warning that friends are inside it."""
        inside = aim(self.world, self.character.id, weapon, ()).targets
        friends, foes = ([it.name for it in side if it.id in inside] for side in company(self.world, self.character))
        if friends and not foes:
            return [Badge(f"catches only {listed(friends)}", "bad")]
        caught = Badge(f"catches {counted(len(foes), 'foe') if foes else 'no foe'}")
        return [caught, Badge(f"and {listed(friends)}", "bad")] if friends else [caught]

    def _more(self, together: Sequence[Weapon]) -> list[str]:
        several = ["times"] * (sum(each.per_round for each in together) > 1)
        if self.world.seat.is_gm:
            return [*several, "range", "cover", "light", "modifier", "damage"]
        return several + ["range", "cover"] * (not self.on_map and together[0].effect.attack != "melee")

    def _barred(self, together: Sequence[Weapon]) -> str:
        weapon, effects = together[0], [each.effect for each in together[0].use.sources]
        if why := self.waiting or (is_attack(weapon.effect) and why_not_attack(self.world, self.character)):
            return why
        if not any(left_this_round(each, self.used, self.weapons) for each in together):
            return self.acted
        if not any(is_allowed(self.fighter.numbers, each) for each in effects):
            return f"It works only {WORDS.circumstances[effects[0].only]}."
        return _unready(self.world, self.fighter, weapon)


def _unready(world: World, fighter: Fighter, weapon: Weapon) -> str:
    use = weapon.use
    if ready(fighter, weapon) == 0:
        return "It is empty." if weapon.item else "No use of it is left."
    told = world.seat.is_gm or not use.secret
    return "It is not ready again yet." * bool(told and ready_in(fighter.used, use.sources[0].id, world.clock))


class MoreChoices(Part, frozen=True, kw_only=True):
    """From a part that fights know nothing of, such as gear."""

    choices: Callable[[Chooser], Iterable[Choice]]


def choices(world: World, character: Character) -> list[Choice]:
    if not character.hp or not entrant_of(world, character.id):
        return []
    who, seen = Chooser(world, character), Counter[str]()
    more = (each for part in world.game.parts if isinstance(part, MoreChoices) for each in part.choices(who))
    found = []
    for choice in (*_attacks(who), *_mutations(who), *more, *_maneuvers(who)):
        seen[choice.key] += 1
        choice = choice._replace(says=_in_a_line(choice.says))
        found.append(choice._replace(label=f"{choice.label} {seen[choice.key]}") if seen[choice.key] > 1 else choice)
    return found


@lru_cache(maxsize=1024)
def _in_a_line(says: str) -> str:
    """The sheet has it all. What a status means goes first, and then any later sentences."""
    if len(says) > _LINE:
        says = re.sub(r" \((?=[^()]*?[a-z]{3})[^()]*\)", "", says)
    return shorten(says.partition(". ")[0] if len(says) > _LINE else says, _LONGEST, placeholder="…")


def _attacks(who: Chooser) -> Iterator[Choice]:
    for _, same in groupby((it for it in who.weapons if it.listed or it.item), lambda it: it.routine or it.id):
        first, *_ = together = list(same)
        args = {"who": who.character.id, "with_": str(first.routine) if first.routine else first.id}
        left, rounds = left_this_round(first, who.used, who.weapons), ready(who.fighter, first)
        times = 1 if first.routine or first.effect.area else left if rounds is None else min(left, rounds)
        # Where spare blows are kept, one alone needs no row of its own.
        if times < 2 or not first.is_free:
            yield who.choice("Attacks", capitalized(routine_name(together)), together, Attack, args)
        if times > 1:
            yield who.choice("Attacks", f"{first.name} × {times}", together, Attack, args | {"times": times})
    for item in (each for each in who.fighter.numbers.weapons if can_reload(who.world, each)):
        says = f"{item.loaded} of {item.gear.capacity} loaded" + ". It takes the round" * bool(item.gear.reload)
        barred = (who.waiting or who.acted * bool(who.used)) * bool(item.gear.reload)
        yield Choice("Attacks", f"Reload {item.name}", says, Reload, {"item": item.id}, barred=barred)


def _mutations(who: Chooser) -> Iterator[Choice]:
    group = "Tricks" if who.character.foe else "Mutations"
    for mutation in who.fighter.body.mutations:
        args = {"who": who.character.id, "mutation": mutation.name}
        yield from who.ways(group, mutation.id, mutation.name, mutation.effects, UseMutation, **args)
        if not (mutation.effects or mutation.drawback):
            says = "The GM says what comes of it"
            yield Choice(group, mutation.name, says, UseMutation, args, "foe", "on", barred=who.busy)


def _maneuvers(who: Chooser) -> Iterator[Choice]:
    world, character = who.world, who.character
    for patient in (character, *company(world, character)[0]):
        for status in remedies_for(character, patient):
            label = REMEDIES[status].label + f": {patient.name}" * (patient is not character)
            says = f"No longer {WORDS.condition(status).name}" + ", on a roll to force" * (status == "held")
            args = {"who": character.id, "status": status, "on": patient.id}
            barred = who.busy or beyond_touch(world, character, patient)
            yield Choice("Maneuvers", label, f"{says}. In place of an attack", Remedy, args, barred=barred)
    for name in dict.fromkeys(effect.name for _, effect in kept_up(world, character)):
        yield Choice("Maneuvers", f"Let go of {name}", "It takes no time", LetGo, {"who": character.id, "what": name})
