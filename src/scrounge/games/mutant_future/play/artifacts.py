"""Working artifacts out, and repairing them. The jobs leave the clock to their caller."""

from typing import Annotated, Literal, NamedTuple

from scrounge.dice.source import Roll
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.combat.model.state import Fight
from scrounge.games.mutant_future.figures.fields import Adventurer, Extra, Trial
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.results import Tried
from scrounge.games.mutant_future.figures.sums import Modifier, Sum
from scrounge.games.mutant_future.figures.telling import tell, thrown
from scrounge.games.mutant_future.gear.carrying import one_of
from scrounge.games.mutant_future.gear.describing import figures_of, what_it_does
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules import technology
from scrounge.games.mutant_future.rules.technology import BEST_GRADE, FAMILIARITY, Attempt
from scrounge.kit.clock import MINUTE, duration
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

Task = Literal["work out", "repair"]


class Prospect(NamedTuple):
    """One try at an artifact: its chance in percent, how that was reached, and the seconds that it takes."""

    chance: int
    working: str
    seconds: int


class Tries(NamedTuple):
    """How a run of tries ended, and the seconds that it took."""

    result: Attempt
    seconds: int


def needs_working_out(item: Item) -> bool:
    return not item.worked_out


def needs_repair(item: Item) -> bool:
    return item.worked_out and item.gear.complexity > 0 and (not item.works or item.grade < BEST_GRADE)


def prospect(
    world: World, complexity: int, bonus: Sum, grade: int | None, extra: int = 0, speed: float = 1
) -> Prospect:
    """Of repairing an artifact of some grade or, with None, of working one out."""
    if grade is None:
        divided = world.option("technology_modifier") == "divided"
        chance = technology.working_out_chance(complexity, bonus.total, divided, extra)
        share, rest = technology.working_out_share(complexity, bonus.total, divided), Sum()
    else:
        chance = technology.repair_chance(complexity, bonus.total, grade, extra)
        share, rest = technology.repair_share(complexity, bonus.total), Sum().plus(f"grade {grade}", grade - BEST_GRADE)
        bonus = bonus.plus("familiarity", FAMILIARITY)
    if share != bonus.total:
        bonus = Sum((Modifier(f"{bonus.itemized()}, ÷ {complexity}", share),))
    working = (
        f"{technology.complexity_of(complexity).base} (complexity {complexity}){bonus}{rest.plus(world.giver, extra)}"
    )
    return Prospect(chance, working, technology.minutes_a_try(complexity, speed) * MINUTE)


def prospect_for(world: World, character: Character, item: Item, extra: int = 0) -> Prospect:
    """Of the next thing that the item needs. It uses nothing that players do not know (M19)."""
    figures = Figures(world, character)
    grade = item.grade if item.worked_out else None
    return prospect(world, item.gear.complexity, figures.technology, grade, extra, figures.thinking_speed)


def attempt_in_words(roll: Roll, prospect: Prospect, result: Attempt) -> str:
    verdict = {"success": "Success.", "failure": "Failure.", "mishap": "A mishap, which the Mutant Lord describes."}
    return f"{thrown(roll)}, needing {prospect.chance} or less, from {prospect.working}. {verdict[result]}"


def work_out(scene: Scene, character: Character, item: Item, tries: int = 1, extra: int = 0) -> Tries:
    """Try until it is understood, there is a mishap, or the tries run out."""
    item = scene.get(Item, item.id)
    if item.worked_out:
        raise Refusal(f"{item.name} is already understood.")
    tried = _keep_trying(scene, character, item, "work out", tries, extra)
    if tried.result == "success":
        looks, item = item.known_as(), scene.change(item, worked_out=True)
        figures = f" ({words})" if (words := ", ".join(figures_of(item.gear))) else ""
        state = "it works" if item.works else "it does not work, but a repair would mend that"
        told = f"{looks} turns out to be: {item.name}{figures}. It is grade {item.grade}, and {state}."
        told = " ".join(filter(None, (told, item.gear.note, what_it_does(item.gear))))
        tell(scene, character, told, rule="M14", about=[item], event="worked out")
    return tried


def repair(scene: Scene, character: Character, item: Item, tries: int = 1, extra: int = 0) -> Tries:
    """Try until it is a grade better and works, there is a mishap, or the tries run out."""
    item = scene.get(Item, item.id)
    if not needs_repair(item):
        raise Refusal(f"{item.known_as()} {'needs no repair' if item.worked_out else 'must be worked out first'}.")
    tried = _keep_trying(scene, character, item, "repair", tries, extra)
    if tried.result == "success":
        item = scene.change(one_of(scene, item), works=True, grade=min(BEST_GRADE, item.grade + 1))
        tell(
            scene,
            character,
            f"{character.name} mends {item.name}: it works, at grade {item.grade}.",
            rule="M14",
            about=[item],
            event="mended",
            detail={"by": character.id},
        )
    return tried


def _keep_trying(scene: Scene, character: Character, item: Item, task: Task, tries: int, extra: int) -> Tries:
    outlook = prospect_for(scene, scene.get(Character, character.id), item, extra)
    dice = scene.dice.named("to repair it" if task == "repair" else "to work it out", by=character.id)
    (last, made), rolls = dice.watch(technology.roll_attempts, outlook.chance, tries)
    told = f"{character.name} tries for {duration(outlook.seconds)} to {task} “{item.known_as()}”"
    for roll in rolls:
        result = last if roll is rolls[-1] else "failure"
        rule = "M13" if result == "mishap" else "repair" if task == "repair" else "technology"
        about = [item] if result == "mishap" or item.hidden else []
        tell(scene, character, f"{told}, {attempt_in_words(roll, outlook, result)}", rule=rule, about=about)
    return Tries(last, made * outlook.seconds)


class _Tinkering(Trial, frozen=True, kw_only=True):
    page = "referee"
    open_to = "players"
    hoped_for = "success"

    who: Adventurer
    item: str
    tries: Annotated[int, Ask("Keep at it for up to so many tries", low=1, high=100)] = 1
    extra: Extra = 0

    def takes_time(self, world: World) -> bool:
        return True

    def how_long(self, world: World) -> str:
        character, item = world.maybe(Character, self.who), world.maybe(Item, self.item)
        if not (character and item):
            return ""
        return "up to " * (self.tries > 1) + duration(self.tries * prospect_for(world, character, item).seconds)

    def apply(self, scene: Scene) -> Facts:
        character, item = scene.get(Character, self.who), scene.get(Item, self.item)
        if character.status != "active":
            raise Refusal(f"{character.name} is {character.status}.", field="who")
        outlook = prospect_for(scene, character, item, self.extra)
        if scene.one(Fight):
            scene.protest(f"A fight is going on, and each try takes {duration(outlook.seconds)}.")
        tried = self.work(scene, character, item)
        known = "" if item.worked_out or tried.result != "success" else f". It is: {item.name}"
        told = f"{character.name} spends {duration(tried.seconds)} on “{item.known_as()}”: {tried.result}{known}"
        scene.headline(told * (character.side == "party"), gm=told, about=[character, *[item] * item.hidden])
        scene.advance(tried.seconds)
        return Tried.of(outlook.chance, tried.result)._asdict()

    def work(self, scene: Scene, character: Character, item: Item) -> Tries:
        raise NotImplementedError

    def odds(self, world: World) -> Odds[Tried]:
        outlook = prospect_for(world, world.get(Character, self.who), world.get(Item, self.item), self.extra)
        return odds_of(technology.roll_attempts, outlook.chance, self.tries).map(
            lambda run: Tried.of(outlook.chance, run[0])
        )


class WorkOut(_Tinkering, frozen=True, kw_only=True):
    """Spend hours finding out what an artifact is and how it is used."""

    verb = "work-out"

    item: Annotated[str, Ask("An artifact that is not yet understood", arg=True, pick=Item, where=needs_working_out)]

    def work(self, scene: Scene, character: Character, item: Item) -> Tries:
        return work_out(scene, character, item, self.tries, self.extra)


class Repair(_Tinkering, frozen=True, kw_only=True):
    """Spend hours making an artifact work, and raising its grade by 1."""

    verb = "repair"

    item: Annotated[str, Ask("A worn or broken artifact that is worked out", arg=True, pick=Item, where=needs_repair)]

    def work(self, scene: Scene, character: Character, item: Item) -> Tries:
        return repair(scene, character, item, self.tries, self.extra)
