"""What effects do to one fighter, while a deed is resolved."""

from typing import cast

from msgspec import structs

from scrounge.dice.notation import parse
from scrounge.dice.source import Dice
from scrounge.games.mutant_future.combat import events
from scrounge.games.mutant_future.combat.deeds import Blow, Source
from scrounge.games.mutant_future.combat.fighter import Fighter
from scrounge.games.mutant_future.figures.growth import with_ability
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.rules import hazards
from scrounge.games.mutant_future.rules.combat import BURNING, roll_damage
from scrounge.games.mutant_future.rules.vocabulary import ROUND, WORDS
from scrounge.games.wasteland.combat.events import Absorbed, Started
from scrounge.games.wasteland.effects.effect import (
    Change,
    Cost,
    Cure,
    Damage,
    Effect,
    Expose,
    Heal,
    Lasting,
    Question,
    Status,
)
from scrounge.games.wasteland.effects.in_force import InForce, begin, cured, is_immune, statuses, with_new
from scrounge.games.wasteland.effects.soaking import soak
from scrounge.games.wasteland.effects.uses import uses_left, with_use
from scrounge.kit.events import Event


class Subject:
    """Holds the fighter as they are so far, and tells of each change."""

    def __init__(self, fighter: Fighter, place: int, told: list[Event], dice: Dice) -> None:
        self.fighter = fighter
        self.place = place
        self.id = fighter.id
        self.tell = told.append
        self.dice = dice.named("", self.id)

    def triggers(self, when: str) -> tuple[Source, ...]:
        return self.fighter.body.triggers.get(when, ())

    def pay(self, source: Source, cost: Cost) -> None:
        if cost.uses or cost.recharge:
            self._change(used=with_use(self.fighter.used, source.id, cost, self.fighter.now, WORDS, self.dice))
            self.tell(
                events.Spent(self.id, source.name, uses_left(self.fighter.used, source.id, cost, self.fighter.now))
            )

    def roll_damage(self, effect: Effect) -> tuple[tuple[int, str], ...]:
        return tuple((self._roll("damage", it.dice), it.type) for it in effect.does if isinstance(it, Damage))

    def saves(self, effect: Effect, bonus: Sum) -> bool:
        if not effect.save:
            return False
        against, numbers = cast(hazards.Save, effect.save.against), self.fighter.numbers
        heat_or_cold = any(isinstance(it, Damage) and it.type in ("heat", "cold") for it in effect.does)
        own = numbers.save_bonus(against, heat_or_cold=heat_or_cold).plus("the effect", effect.save.modifier)
        bonus, needs = own.plus_each(bonus.parts), numbers.save_needs(against)
        dice = self.dice.named(f"to save against {against}")
        saved = dice.step(hazards.roll_save, needs, bonus.total)
        self.tell(events.Saved(self.id, against, saved, dice.made, bonus.parts, needs))
        return saved

    def mind_holds(self, to: str) -> bool:
        """Some minds must be hit more than once."""
        needed, taken = self.fighter.numbers.mental_hits_needed, self.fighter.mental_hits + 1
        self._change(mental_hits=taken if taken < needed else 0)
        if taken < needed:
            self.tell(events.Unaffected(self.id, to, f"their mind must be hit {needed} times, and that is {taken}"))
        return taken < needed

    def would_take(self, blow: Blow) -> int:
        told: list[Event] = []
        Subject(self.fighter, self.place, told, self.dice)._take(blow, "")
        return sum(each.damage for each in told if isinstance(each, events.Wounded))

    def suffer(self, blow: Blow, by: str, bonus: Sum = Sum()) -> None:  # noqa: B008
        """Its damage, then what lasts, then the rest in order. `bonus` is to saves against its hazards."""
        source = blow.source
        self._take(blow, by)
        if self.fighter.hp and source.effect.lasts:
            self._start(source, by)
        for does in source.effect.does:
            match does if self.fighter.hp else None:
                case Heal(dice=dice, figure=figure):
                    self._heal(self._roll("healing", dice, by), figure)
                case Cure(status=status):
                    effects = self.fighter.effects
                    self._end([it for it in effects if it.name == status or it in cured(effects, status)])
                case Expose(hazard=hazard, strength=strength):
                    self._expose(cast(hazards.Hazard, hazard), strength, bonus, by)
                case Question(text=text):
                    self.tell(events.Asked(by or self.id, source.name, text, self.id if by else ""))

    def _change(self, **values: object) -> None:
        self.fighter = structs.replace(self.fighter, **values)

    def _roll(self, what: str, notation: str, by: str = "") -> int:
        dice = self.dice.named(what, by)
        total = dice.step(roll_damage, parse(notation))
        self.tell(events.Rolled(by or self.id, what, notation, total, dice.made))
        return total

    def _take(self, blow: Blow, by: str) -> None:
        defense, numbers = blow.source.effect.defense, self.fighter.numbers
        stopped = getattr(numbers.abilities, defense, None) or numbers.figure(defense).whole if defense else 0
        for amount, type in blow.damage:
            self._wound(max(0, amount - stopped), type, blow.source, by)

    def _wound(self, amount: int, type: str, source: Source, by: str) -> None:
        if not self.fighter.hp:
            return
        soaked = soak(amount, type, self.fighter.numbers.resistances, self.fighter.effects)
        if soaked.absorbed:
            self.fighter = self.fighter.under(soaked.in_force)
        for pool, points in soaked.absorbed:
            self.tell(Absorbed(self.id, pool.name, points, pool.pool))
        self._change(hp=(hp := max(0, self.fighter.hp - soaked.taken)))
        self.tell(events.Wounded(self.id, soaked.taken, amount, soaked.resisted, hp, self.fighter.numbers.max_hp))
        if not hp:
            self._die(source, by)

    def _die(self, source: Source, by: str) -> None:
        self._change(hp=0, effects=())
        self.tell(events.Died(self.id, by, source.name, source.id))

    def _heal(self, points: int, figure: str) -> None:
        """Any figure but hit points is healed of what effects have taken from it."""
        fighter, left = self.fighter, points

        def eased(does: Lasting) -> Lasting:
            nonlocal left
            if not (isinstance(does, Change) and does.figure == figure and does.by < 0):
                return does
            back = min(left, -does.by)
            left -= back
            return structs.replace(does, by=does.by + back)

        if figure in ("", "hit_points"):
            self._change(hp=max(fighter.hp, min(fighter.numbers.max_hp, fighter.hp + points)))
            figure, left = "", points - (self.fighter.hp - fighter.hp)
        else:
            self.fighter = fighter.under(structs.replace(it, does=tuple(map(eased, it.does))) for it in fighter.effects)
        self.tell(events.Healed(self.id, points - left, self.fighter.hp, self.fighter.numbers.max_hp, figure))

    def _start(self, source: Source, by: str) -> None:
        fighter, effect = self.fighter, source.effect
        shrugged = [it for it in effect.does if isinstance(it, Status) and self._is_immune(it.status)]
        for each in shrugged:
            self.tell(events.Unaffected(self.id, source.name, f"they are never {WORDS.condition(each.status).name}"))
        effect = structs.replace(effect, does=tuple(each for each in effect.does if each not in shrugged))
        if shrugged and not any(isinstance(each, Lasting) for each in effect.does):
            return
        # Fire burns as each round ends, whoever has had their turn.
        start = fighter.now + ROUND * (fighter.late and Status(status=BURNING) not in effect.does)
        if new := begin(source.id, source.name, effect, by or self.id, start, WORDS, self.dice.named("", by)):
            self.fighter = fighter.under(with_new(fighter.effects, new))
            self.tell(Started(self.id, new.name, _plain_to_see(new), new.until and new.until - start))

    def _end(self, ended: list[InForce]) -> None:
        self.fighter = self.fighter.under(each for each in self.fighter.effects if each not in ended)
        for each in ended:
            self.tell(events.Ended(self.id, each.name, _plain_to_see(each)))

    def _is_immune(self, to: str) -> bool:
        return is_immune(to, self.fighter.numbers.in_force, WORDS)

    def _expose(self, hazard: hazards.Hazard, strength: int, bonus: Sum, by: str) -> None:
        numbers, character = self.fighter.numbers, self.fighter.character
        if self._is_immune(hazard) or (hazard == "poison" and character.machine):
            self.tell(events.Unaffected(self.id, hazard))
            return
        felt = strength = max(1, min(strength, len(hazards.hazard_classes(hazard))))
        if hazard == "radiation" and not character.foe:
            felt = hazards.shielded(strength, character.kind.radiation_shielding)
        needs, bonus = numbers.save_needs(hazard), numbers.save_bonus(hazard).plus_each(bonus.parts)
        dice = self.dice.named("")
        saved, harm, amount = dice.step(hazards.roll_exposure, hazard, felt, needs, bonus.total)
        self.tell(events.Exposed(self.id, hazard, saved, dice.made, bonus.parts, needs, strength, felt, harm, amount))
        source = Source(hazard, hazard, Effect(does=()))
        match harm:
            case "damage" if amount:
                self._wound(amount, hazard, source, by)
            case "sleep" | "paralysis" | "slowed":
                self._start(Source(harm, harm, Effect(does=(Status(status=harm),), lasts=f"{amount} rounds")), "")
            case "con-loss" if amount < min(character.abilities.CON, numbers.abilities.CON):
                self._drain(amount)
            case "con-loss" | "death":
                self._die(source, by)

    def _drain(self, points: int) -> None:
        body, dice = self.fighter.body, self.dice.named("for the hit points lost")
        weaker = with_ability(structs.replace(self.fighter.character, hp=self.fighter.hp), "CON", -points, dice)
        self._change(body=body.of(weaker))
        most = self.fighter.numbers.max_hp
        self._change(hp=min(weaker.hp, most))
        self.tell(events.Drained(self.id, weaker.abilities.CON, self.fighter.hp, most, dice.made))


def _plain_to_see(effect: InForce) -> tuple[str, ...]:
    return tuple(status for status in statuses([effect]) if WORDS.condition(status).plain_to_see)
