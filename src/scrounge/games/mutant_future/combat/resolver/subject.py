"""One fighter while a deed is resolved: their rolls, and what starts and ends on them."""

from collections.abc import Iterable, Sequence
from typing import cast

from msgspec import structs

from scrounge.dice.notation import parse
from scrounge.dice.source import Dice
from scrounge.games.mutant_future.combat.model import events
from scrounge.games.mutant_future.combat.model.deeds import Source
from scrounge.games.mutant_future.combat.model.fighter import Fighter
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.rules import hazards
from scrounge.games.mutant_future.rules.combat import roll_chance, roll_damage
from scrounge.games.mutant_future.rules.vocabulary import ROUND, WORDS
from scrounge.games.wasteland.combat.events import Fled
from scrounge.games.wasteland.effects.effect import Cost, Damage, Effect, Lasting, Ongoing, Save, Status
from scrounge.games.wasteland.effects.in_force import InForce, begin, every, statuses, with_new
from scrounge.games.wasteland.effects.uses import uses_left, with_use
from scrounge.kit.events import Event


class Subject:
    """Holds the fighter as they are so far, and tells of each change."""

    def __init__(self, fighter: Fighter, place: int, told: list[Event], dice: Dice, screen: Dice) -> None:
        self.fighter = fighter
        self.place = place
        self.id = fighter.id
        self.tell = told.append
        self.dice = dice.named("", self.id)
        self.screen = screen
        """The dice for what is secret."""
        self.ran_out: list[InForce] = []
        """What has run its course, and has something to follow it."""
        self.round_is_over = False

    def change(self, **values: object) -> None:
        self.fighter = structs.replace(self.fighter, **values)

    def triggers(self, when: str) -> tuple[Source, ...]:
        return self.fighter.body.triggers.get(when, ())

    def pay(self, source: Source, cost: Cost, secret: bool) -> None:
        if cost.uses or cost.recharge:
            dice, now = self.screen if secret else self.dice, self.fighter.now
            self.change(used=with_use(self.fighter.used, source.id, cost, now, WORDS, dice))
            self.tell(events.Spent(self.id, source.name, uses_left(self.fighter.used, source.id, cost, now)))

    def roll(self, what: str, notation: str, by: str = "") -> int:
        dice = self.dice.named(what, by)
        total = dice.step(roll_damage, parse(notation))
        self.tell(events.Rolled(by or self.id, what, notation, total, dice.made))
        return total

    def roll_damage(self, effect: Effect) -> tuple[tuple[int, str], ...]:
        return tuple((self.roll("damage", it.dice), it.type) for it in effect.does if isinstance(it, Damage))

    def settle_durations(self, source: Source) -> Source:
        """With how long it and what follows it last rolled now, so that all whom it catches share them."""

        def settled(effect: Effect) -> Effect:
            if not (lasts := WORDS.duration(effect.lasts)):
                return effect
            dice = (self.screen if effect.secret else self.dice).named("for how long it lasts")
            return structs.replace(effect, lasts=f"{max(1, lasts.amount.total(dice))} {effect.lasts.split()[-1]}")

        return structs.replace(source, effect=settled(source.effect), then=tuple(map(settled, source.then)))

    def comes_off(self, name: str, percent: int) -> bool:
        if percent >= 100:
            return True
        dice = self.dice.named(f"for {name}")
        came = dice.step(roll_chance, percent)
        self.tell(events.Chanced(self.id, name, percent, came, dice.made))
        return came

    def is_spared(self, source: Source) -> bool:
        """By not being the kind of creature that it affects."""
        kind = source.effect.affects
        if spared := bool(kind) and kind not in self.fighter.numbers.kinds:
            self.tell(events.Unaffected(self.id, source.name, f"it affects only {WORDS.creatures[kind]}"))
        return spared

    def saves(self, effect: Effect, bonus: Sum) -> bool:
        if not effect.save:
            return False
        types = [it.type for it in effect.does if isinstance(it, Damage | Ongoing)]
        return self.makes_save(effect.save, [*types, *["sound"] * (effect.affects == "hearing")], bonus)

    def makes_save(self, save: Save, types: Sequence[str], bonus: Sum) -> bool:
        """`types` are of the damage that it is against."""
        against, numbers = cast(hazards.Save, save.against), self.fighter.meeting(types)
        own = numbers.save_bonus(against, heat_or_cold="heat" in types or "cold" in types)
        own = numbers.changed(own, "sound_save") if "sound" in types else own
        bonus, needs = own.plus("the effect", save.modifier).plus_each(bonus.parts), numbers.save_needs(against)
        dice = self.dice.named(f"to save against {against}")
        saved = dice.step(hazards.roll_save, needs, bonus.total)
        self.tell(events.Saved(self.id, against, saved, dice.made, bonus.parts, needs))
        return saved

    def start(self, source: Source, by: str = "", rule: str = "", *, openly: bool = False) -> InForce | None:
        """What lasts of an effect. `rule` is a special one that goes on with it. The party controls others `openly`."""
        fighter, effect = self.fighter, source.effect
        shrugged = [it for it in effect.does if isinstance(it, Status) and fighter.numbers.is_immune(it.status)]
        for each in shrugged:
            self.tell(events.Unaffected(self.id, source.name, f"they are never {WORDS.condition(each.status).name}"))
        effect = structs.replace(effect, does=tuple(each for each in effect.does if each not in shrugged))
        if shrugged and not any(isinstance(each, Lasting) for each in effect.does):
            return None
        # What only hurts or heals as each round ends does so in this one, whoever has had their turn.
        recurring = [_recurs(does) for does in effect.does if isinstance(does, Lasting)]
        delayed = self.round_is_over or (fighter.late and not (recurring and all(recurring)))
        start, dice = fighter.now + ROUND * delayed, self.screen if effect.secret else self.dice.named("", by)
        if not (new := begin(source.id, source.name, effect, by or self.id, start, WORDS, dice)):
            return None
        waits = delayed and not self.round_is_over and bool(any(recurring) or new.save)
        personal = rule or source.then or "controlled" in statuses([new])
        new = structs.replace(new, then=source.then, rule=rule, by=by * bool(personal), rounds=-waits)
        self.bear(new)
        seconds = new.until and new.until - start
        seen = plain_to_see(new) + ("controlled",) * (openly and "controlled" in statuses([new]))
        self.tell(events.Started(self.id, new.name, seen, seconds, new.pool, new.secret))
        if "panicked" in statuses([new]) and fighter.character.side == "foe":
            self.tell(Fled(self.id))
        return new

    def bear(self, new: InForce) -> None:
        self.fighter = self.fighter.under(with_new(self.fighter.effects, new))

    def held(self, source: str) -> InForce | None:
        return next((each for each in self.fighter.effects if each.source == source), None)

    def alter(self, effect: InForce, **values: object) -> InForce:
        """One that is in force keeps its place."""
        new = structs.replace(effect, **values)
        self.fighter = self.fighter.under(new if it.source == new.source else it for it in self.fighter.effects)
        return new

    def end(self, ended: Iterable[InForce], *, ran_out: bool = False) -> None:
        """Only what has run its course is followed by anything."""
        for effect in list(ended):
            self.fighter = self.fighter.under(it for it in self.fighter.effects if it.source != effect.source)
            ailments = tuple(statuses([effect])) if effect.course else ()
            self.tell(events.Ended(self.id, effect.name, plain_to_see(effect), ailments))
            self.ran_out += [effect] * (ran_out and bool(effect.then))


def _recurs(does: Lasting) -> bool:
    return any(every(Ongoing, [InForce(source="", name="", does=(does,))], WORDS))


def plain_to_see(effect: InForce) -> tuple[str, ...]:
    return tuple(status for status in statuses([effect]) if WORDS.condition(status).plain_to_see)


def status_for(status: str, lasts: str) -> Source:
    return Source(status, status, Effect(does=(Status(status=status),), lasts=lasts))
