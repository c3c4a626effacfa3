"""What the screen asks while someone makes up their mind. Each answer is from what their seat knows."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.fight import Fight, the_fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.fight_screen.game import TOO_FAR, Choice, fight_rules
from scrounge.games.wasteland.fight_screen.view import choices_of, out_of_sight
from scrounge.games.wasteland.maps.features import MOST_SQUARES, Square
from scrounge.games.wasteland.maps.moving import X, Y, step_up_to
from scrounge.games.wasteland.maps.records import board_in_play, the_board
from scrounge.games.wasteland.maps.sight import in_words
from scrounge.games.wasteland.maps.spacing import between, field_of
from scrounge.games.wasteland.maps.tokens import on_the_map, token_of
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask, fields_of, fill
from scrounge.kit.records import active
from scrounge.kit.views import Table, Text
from scrounge.kit.world import World
from scrounge.names import listed

_Who = Annotated[str, Ask("A fighter", arg=True, pick=Character, own=True)]


class Chances(Question, frozen=True, kw_only=True):
    """The range to each foe and the chance of each attack on it, from where someone stands or from another square."""

    verb = "chances"
    page = "fight"
    open_to = "players"

    who: _Who
    x: Annotated[int | None, Ask("The square's column", label="X", arg=True, low=0, high=MOST_SQUARES)] = None
    y: Annotated[int | None, Ask("Its row", label="Y", arg=True, low=0, high=MOST_SQUARES)] = None
    at: Annotated[str, Ask("One target, for every choice and not attacks alone", pick=Character)] = ""

    def answer(self, world: World) -> Answer:
        who = world.get(Character, self.who)
        choices = [each for each in choices_of(world, who) if each.aims and not each.barred]
        if self.x is not None and self.y is not None:
            world = self._there(world, who, self.x, self.y)
        attacks = [each for each in choices if each.group == choices[0].group]
        found: dict[str, dict[str, object]] = {}
        for target in self._targets(world, who):
            if (board := board_in_play(world)) and out_of_sight(world, board, target):
                found[target.id] = {"name": target.name, "range": "out of sight", "chances": {}, "best": ""}
                continue
            line = between(world, who.id, target.id)
            chances = {it.key: _chance(world, it, target) for it in (choices if target.id == self.at else attacks)}
            short = [it for it in attacks if chances[it.key][1] == TOO_FAR and not it.area]
            step = step_up_to(world, who, target) if short and self.x is None else None
            closer = self._from_closer(world, who, target, step, short) if step else {}
            chances |= closer
            found[target.id] = {
                "name": target.name,
                "steps": dict.fromkeys(closer, step),
                "range": in_words(line, world) if line else "",
                "chances": {key: chance for key, (_, chance) in chances.items()},
                "best": max((chances[each.key] for each in attacks), default=(0, ""))[1],
            }
        rows = [[str(each[part]) for part in ("name", "range", "best")] for each in found.values()]
        return Answer(blocks=[Table("", ("Target", "Range", "Best chance"), rows)], facts={"targets": found})

    def _from_closer(
        self, world: World, who: Character, target: Character, step: Square, short: Sequence[Choice]
    ) -> dict[str, tuple[float, str]]:
        there = self._there(world, who, *step)
        chances = ((it.key, *_chance(there, it, target)) for it in short)
        return {key: (chance, f"step up: {words}") for key, chance, words in chances if chance}

    def _targets(self, world: World, who: Character) -> Iterator[Character]:
        entrants = the_fight(world, Fight).entrants
        side = next((each.side for each in entrants if each.id == who.id), "")
        for each in entrants:
            target = world.record(each.id)
            if isinstance(target, Character) and active(target) and not each.gone:
                yield from [target] * (each.side != side or each.id == self.at)

    @staticmethod
    def _there(world: World, who: Character, x: int, y: int) -> World:
        board = the_board(world)
        token = token_of(board, who)
        moved = structs.replace(token, square=on_the_map(field_of(world, board).map, x, y))
        return world.supposing(
            structs.replace(board, tokens=tuple(moved if it == token else it for it in board.tokens))
        )


def _chance(world: World, choice: Choice, target: Character) -> tuple[float, str]:
    """With its words, or why there is none."""
    action = fill(choice.command, {**choice.args, choice.field: target.id}) if _is_whole(choice) else None
    try:
        return fight_rules(world).chance(world, action) if action else (0, "")
    except Refusal as refusal:
        return 0, refusal.message


def _is_whole(choice: Choice) -> bool:
    given = {*choice.args, choice.field}
    return all(each.name in given for each in fields_of(choice.command) if each.required)


class Caught(Question, frozen=True, kw_only=True):
    """Who would be in a blast, a cone or a line that is aimed at a square."""

    verb = "caught"
    title = "Who would be caught"
    page = "fight"
    open_to = "players"

    who: _Who
    x: X
    y: Y
    shape: Annotated[Literal["radius", "cone", "line"], Ask("Its shape")] = "radius"
    metres: Annotated[float, Ask("Its radius, or its length", low=0)]

    def answer(self, world: World) -> Answer:
        board = the_board(world)
        field, origin = field_of(world, board), token_of(board, world.get(Character, self.who)).square
        area = self.shape, self.metres, origin, on_the_map(field.map, self.x, self.y)
        caught = [who for id in field.inside(*area) if active(who := world.get(Character, id))]
        told = f"Catches {listed(each.name for each in caught) or 'nobody in sight'}."
        return Answer(blocks=[Text(told)], facts={"squares": list(field.area(*area)), "told": told})
