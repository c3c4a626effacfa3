"""Characters made to order: for the party, as NPCs, or as retainers."""

from collections.abc import Iterator
from itertools import chain, count, islice
from typing import Annotated

from msgspec import structs

from scrounge.dice.source import Dice, QuickDice
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.creation.generator import Outfitted, RoleId, Wishes, generate, roll_name
from scrounge.games.mutant_future.creation.sheets import join
from scrounge.games.mutant_future.figures.fields import Adventurer, Trial
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.results import Hired
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.play.reactions import ANSWERS, Worse, hiring_in_words, retainers_of, social_modifier
from scrounge.games.mutant_future.play.sheet import preview
from scrounge.games.mutant_future.records import Alignment, Character
from scrounge.games.mutant_future.rules.abilities import modifiers
from scrounge.games.mutant_future.rules.experience import MOST_LEVEL
from scrounge.games.mutant_future.rules.reactions import roll_hiring
from scrounge.games.mutant_future.rules.sheets import RaceId, sheets
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, fold, listed

_FRESH_NAMES = 10


def recruits(scene: Scene, wishes: Wishes, name: str = "", dice: Dice | None = None) -> Iterator[Outfitted]:
    """As many as are wanted, no two with the same name."""
    taken = {fold(each.name) for each in scene.seen_by(scene.seat).all(Character) if active(each)}
    dice = dice or scene.dice
    while True:
        character, items = generate(scene, wishes, dice)
        rolled = (roll_name(character.race, dice) for _ in range(0 if name else _FRESH_NAMES))
        numbered = (f"{name or character.name} {number}" for number in count(2))
        unique = next(each for each in chain([name or character.name], rolled, numbered) if fold(each) not in taken)
        taken.add(fold(unique))
        yield Outfitted(structs.replace(character, name=unique), items)


class Generate(Action, frozen=True, kw_only=True):
    """Roll complete, legal characters with names and gear, for the party or as NPCs."""

    verb = "generate"
    title = "Generate characters"
    page = "party"
    standalone = True
    invents = True

    race: Annotated[RaceId | None, Ask("Rolled, if left out")] = None
    role: Annotated[RoleId | None, Ask("Whatever suits their scores, if left out")] = None
    level: Annotated[int, Ask("Each level after the first rolls its bonus", low=1, high=MOST_LEVEL)] = 1
    alignment: Annotated[Alignment | None, Ask("Rolled, if left out")] = None
    name: Annotated[str, Ask("Made up, if left out")] = ""
    count: Annotated[int, Ask(label="How many", low=1, high=100)] = 1
    npc: Annotated[bool, Ask("Keep them out of the party, and hidden until revealed", label="As NPCs")] = False

    def apply(self, scene: Scene) -> Facts:
        wishes, added = Wishes(self.race, self.role, self.alignment, self.level), []
        for character, items in islice(recruits(scene, wishes, self.name[:190]), self.count):
            placed = structs.replace(character, side="npc", hidden=True) if self.npc else character
            added.append(join(scene, Outfitted(placed, items)))
            if self.count == 1:
                scene.blocks.extend(preview(Figures(scene, character, items)))
        if len(added) > 1:
            scene.headline(f"New faces: {listed(who.name for who in added)}", about=added)
        return {"added": [{"id": character.id, "name": character.name} for character in added]}


def _for_hire(character: Character) -> bool:
    return active(character) and character.side != "party"


class Hire(Trial, frozen=True, kw_only=True):
    """Offer someone work as a retainer. A stranger who accepts is rolled up on the spot."""

    verb = "hire"
    title = "Hire a retainer"
    page = "referee"
    hoped_for = "morale"

    who: Adventurer
    candidate: Annotated[str, Ask("A living NPC or foe. A stranger, if left out", pick=Character, where=_for_hire)] = ""
    race: Annotated[RaceId | None, Ask("The stranger's. The employer's own, if left out")] = None
    role: Annotated[RoleId | None, Ask("The stranger's")] = None
    modifier: Worse = 0

    def apply(self, scene: Scene) -> Facts:
        employer = scene.get(Character, self.who)
        allowed = modifiers(Figures(scene, employer).abilities.CHA)
        if self.candidate == employer.id:
            raise Refusal(f"{employer.name} cannot hire themselves. Name someone else.", field="candidate")
        if employer.employer:
            raise Refusal(f"{employer.name} is a retainer, and keeps none of their own.", field="who")
        if len(retainers_of(scene, employer)) >= allowed.retainers:
            scene.protest(f"{employer.name}'s CHA allows {counted(allowed.retainers, 'retainer')}, and no more.")
        modifier = self._modifier(scene)
        answer, rolls = scene.dice.watch(roll_hiring, modifier.total)
        candidate = scene.get(Character, self.candidate) if self.candidate else None
        name = candidate.name if candidate else f"A {sheets().races[self.race or employer.race].name}"
        told = f"{employer.name} offers work, {hiring_in_words(rolls, modifier)}. {name} {ANSWERS[answer]}."
        unmet = [candidate] if candidate and answer == "declines" else []
        tell(scene, employer, told, rule="M10", about=unmet)
        hired = Hired.of(answer, allowed.morale)
        if answer == "declines":
            return hired._asdict()
        if candidate is None:
            # Nobody is asked for the dozens of dice that make up a stranger.
            wishes, dice = Wishes(self.race or employer.race, self.role), QuickDice(scene.dice.pick(range(2**48)))
            candidate = join(scene, next(recruits(scene, wishes, dice=dice)))
        # A score that the GM has given them stands.
        hired = hired._replace(morale=candidate.morale or hired.morale)
        scene.change(candidate, side="party", hidden=False, employer=employer.id, morale=hired.morale)
        return {**hired._asdict(), "added": [{"id": candidate.id, "name": candidate.name}]}

    def odds(self, world: World) -> Odds[Hired]:
        morale = modifiers(Figures(world, world.get(Character, self.who)).abilities.CHA).morale
        return odds_of(roll_hiring, self._modifier(world).total).map(lambda answer: Hired.of(answer, morale))

    def _modifier(self, world: World) -> Sum:
        employer, race = world.get(Character, self.who), self.race
        if self.candidate and not (candidate := world.get(Character, self.candidate)).foe:
            race = candidate.race
        figures = Figures(world, employer)
        modifier = social_modifier(figures.abilities.CHA, employer.race, race, hiring=True)
        return figures.changed(modifier, "reaction").plus(world.giver, self.modifier)


def _is_retainer(character: Character) -> bool:
    return active(character) and bool(character.employer)


class Dismiss(Action, frozen=True, kw_only=True):
    """Let a retainer go. They leave the party with what they carry, and become an NPC."""

    verb = "dismiss"
    title = "Dismiss a retainer"
    page = "party"
    open_to = "players"

    who: Annotated[str, Ask("A living retainer", arg=True, pick=Character, where=_is_retainer, own=True)]

    def apply(self, scene: Scene) -> None:
        retainer = scene.change(scene.get(Character, self.who), side="npc", employer="", morale=None)
        scene.say(f"{retainer.name} leaves the party's service.", rule="M10", about=[retainer])
