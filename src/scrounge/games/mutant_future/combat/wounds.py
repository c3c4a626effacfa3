"""Damage, healing, death, and effects that last for a time."""

from typing import Annotated

from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.figures.fields import Anyone
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.growth import hp_after
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.figures.results import Wounded
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.mutations import Mutated
from scrounge.games.mutant_future.rules.vocabulary import ROUND, WASTING, WORDS
from scrounge.games.wasteland.effects.bearers import end
from scrounge.games.wasteland.effects.effect import Lasting, Status
from scrounge.games.wasteland.effects.in_force import InForce, run_out, with_new
from scrounge.kit.clock import DAY, duration
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import TimePassed
from scrounge.kit.forms import Ask
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, fold, match

_STATES = {"sleep": "asleep", "paralysis": "paralyzed", "slowed": "slowed", WASTING: WASTING}


def state_of(effect: str) -> str:
    """What someone is while an effect lasts."""
    return _STATES.get(effect, f"under {effect}")


def hurt(scene: Scene, character: Character, damage: int, cause: str = "", by: tuple[Record, ...] = ()) -> Character:
    """Take damage, with whatever multiplies it, and die at 0. `cause` goes on from 'dies', as in 'of poison'."""
    character = scene.get(Character, character.id)
    if damage <= 0 or character.status != "active":
        return character
    times = Figures(scene, character).damage_taken_times
    hp = max(0, character.hp - damage * times)
    character = scene.change(character, hp=hp)
    taken = f"{damage} × {times} (mutation) = {damage * times}" if times > 1 else str(damage)
    full = f"{character.name} takes {taken} damage, and has {hp} of {Figures(scene, character).max_hp} hit points."
    tell(scene, character, full, f"{character.name} takes {damage} damage.")
    return character if hp else kill(scene, character, cause, by)


def kill(scene: Scene, character: Character, cause: str = "", by: tuple[Record, ...] = ()) -> Character:
    """`by` holds the killer and the weapon, whose stories it joins."""
    character = scene.change(character, hp=0, effects=())
    event = "killed" if character.side == "foe" else "death"
    scene.say(f"{character.name} dies {cause}".strip() + ".", rule="death", about=(character, *by), event=event)
    scene.leave(character, "dead")
    return scene.get(Character, character.id)


def heal(scene: Scene, character: Character, points: int) -> Character:
    character = scene.get(Character, character.id)
    most = Figures(scene, character).max_hp
    regained = max(0, min(points, most - character.hp))
    character = scene.change(character, hp=character.hp + regained)
    full = f"{character.name} regains {counted(regained, 'hit point')}, and has {character.hp} of {most}."
    tell(scene, character, full)
    return character


def afflict(scene: Scene, character: Character, effect: str, rounds: int, mutation: str = "") -> Character:
    """Start an effect, or make it last longer. The caller says so."""
    character = scene.get(Character, character.id)
    does: tuple[Lasting, ...] = (Status(status=effect),)
    if mutation:
        used = mutation_lists(scene).of(Mutated(mutation, effect)).effects
        own = (each for each in used if each.when == "used" and each.on == "self")
        does = tuple(part for each in own for part in each.does if isinstance(part, Lasting))
    new = InForce(source=mutation or effect, name=effect, does=does, until=scene.clock + rounds * ROUND)
    before = Figures(scene, character)
    after = before.under(with_new(character.effects, new))
    return scene.change(
        character, effects=after.character.effects, hp=hp_after(character.hp, before.max_hp, after.max_hp)
    )


def rounds_left(effect: InForce, clock: int) -> int:
    """Part of a round counts as one."""
    return -((clock - (effect.until or clock)) // ROUND)


def end_effect(scene: Scene, character: Character, effect: str) -> None:
    character = scene.get(Character, character.id)
    end(scene, character.id, [each for each in character.effects if each.name == effect], WORDS)


def pass_time(scene: Scene, passed: TimePassed) -> None:
    """Effects run out on the clock, and what is counted by the day starts again at midnight."""
    new_day = passed.start // DAY != scene.clock // DAY
    for character in scene.all(Character):
        if character.status != "active":
            continue
        if new_day and character.failed_radiation_saves:
            scene.change(character, failed_radiation_saves=0)
        ended = [effect.name for effect in run_out(character.effects, scene.clock)]
        if WASTING in ended:
            kill(scene, character, "of the wasting that radiation began")


Amount = Annotated[str, Ask("A number, or dice like 2d6", arg=True)]


def roll_points(scene: Scene, character: Character, notation: str, what: str) -> int:
    rolled = parse(notation).roll(scene.dice)
    if rolled.total <= 0 and not rolled.faces:
        raise Refusal(f"{what} must be at least 1.", field="amount")
    if rolled.faces:
        tell(scene, character, f"{what}: {rolled}.")
    return max(1, rolled.total)


class Hurt(Action, frozen=True, kw_only=True):
    """Take hit points from someone, as for a fall or a trap."""

    verb = "hurt"
    page = "referee"
    open_to = "players"

    who: Anyone
    amount: Amount
    cause: Annotated[str, Ask("What did it, like 'a long fall'")] = ""

    def apply(self, scene: Scene) -> Facts:
        character = scene.get(Character, self.who)
        damage = roll_points(scene, character, self.amount, f"Damage from {self.cause}" if self.cause else "Damage")
        character = hurt(scene, character, damage, self.cause and f"of {self.cause}")
        return Wounded(character.hp, character.status == "dead")._asdict()

    def odds(self, world: World) -> Odds[Wounded]:
        character = world.get(Character, self.who)
        times = Figures(world, character).damage_taken_times
        left = odds_of(parse(self.amount).total).map(lambda rolled: max(0, character.hp - max(1, rolled) * times))
        return left.map(lambda hp: Wounded(hp, not hp))


class Heal(Action, frozen=True, kw_only=True):
    """Give hit points back, up to the maximum. For an android, this is a repair."""

    verb = "heal"
    page = "referee"
    open_to = "players"

    who: Anyone
    amount: Amount

    def apply(self, scene: Scene) -> Facts:
        character = scene.get(Character, self.who)
        return Wounded(heal(scene, character, roll_points(scene, character, self.amount, "Healing")).hp)._asdict()

    def odds(self, world: World) -> Odds[Wounded]:
        who = world.get(Character, self.who)
        return odds_of(parse(self.amount).total).map(
            lambda rolled: Wounded(min(Figures(world, who).max_hp, who.hp + max(1, rolled)))
        )


class Afflict(Action, frozen=True, kw_only=True):
    """Put someone under an effect for some rounds. With 0 rounds, end it."""

    verb = "afflict"
    title = "Timed effect"
    page = "referee"

    who: Anyone
    effect: Annotated[
        str, Ask("Sleep, paralysis, slowed, or any name", arg=True, suggest=lambda _: ("sleep", "paralysis", "slowed"))
    ]
    rounds: Annotated[int, Ask("A round is 10 seconds", arg=True, low=0, high=1_000_000)]

    def apply(self, scene: Scene) -> None:
        character = scene.get(Character, self.who)
        if not self.rounds:
            end_effect(scene, character, match(self.effect, (each.name for each in character.effects), "effect"))
            return
        effect = next((name for name, state in _STATES.items() if fold(self.effect) in (name, state)), self.effect)
        had = {fold(each.name): each.id for each in map(mutation_lists(scene).of, character.mutations)}
        afflict(scene, character, effect, self.rounds, had.get(fold(effect), ""))
        told = f"{character.name} is {state_of(effect)}"
        tell(scene, character, f"{told} for {duration(self.rounds * ROUND)}.", f"{told}.")
