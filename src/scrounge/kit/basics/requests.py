"""The GM asks a player for a roll."""

from contextlib import suppress
from typing import Annotated, Any

from scrounge.errors import Refusal, TooMuchWork
from scrounge.kit.admission import admit
from scrounge.kit.commands import Action, Command, title_of
from scrounge.kit.forms import Ask, fields_of, fill
from scrounge.kit.records import Character, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold, listed, match, slug


def requestable(world: World) -> dict[str, type[Action]]:
    commands = world.game.commands.items()
    return {
        verb: command
        for verb, command in commands
        if issubclass(command, Action) and command.open_to == "players" and roller_field(command)
    }


def roller_field(command: type[Command]) -> str:
    """The field that says who acts."""
    own = (field for field in fields_of(command) if field.ask.own and not field.many)
    return next((field.name for field in own if any(issubclass(kind, Character) for kind in field.ask.kinds)), "")


def _rolls(world: World) -> list[str]:
    """What the plainest rolls can be of, such as each skill."""
    unsaid = (command for command in requestable(world).values() if command.goes_unsaid)
    fields = (field for command in unsaid for field in fields_of(command) if field.ask.arg and not field.ask.pick)
    return [name for field in fields for name in (field.ask.suggest(world) if field.ask.suggest else field.choices)]


class Request(Action, frozen=True, kw_only=True):
    """Ask a player for a roll: `request rook roll 2d6`. It waits on their phone."""

    verb = "request"
    title = "Ask a player for a roll"
    page = "party"

    who: Annotated[str, Ask("Who is asked", arg=True, pick=Character, where=in_party)]
    command: Annotated[str, Ask("A skill, a save, dice like 2d6, or an action", label="Roll", arg=True, suggest=_rolls)]
    values: Annotated[
        tuple[str, ...], Ask("For an action: its values in order, or as name=value", arg=True, shown=False)
    ] = ()
    private: Annotated[bool, Ask("Only you and that player know of the roll and its result")] = False

    def apply(self, scene: Scene) -> None:
        action = self._action(scene)
        command = type(action)
        who = scene.get(Character, self.who)
        # The GM's own modifiers may be secret, so only what was asked for is named.
        public = (field for field in fields_of(command) if field.ask.arg and not (field.ask.gm or field.ask.pick))
        values = [str(value) for field in public if (value := getattr(action, field.name))]
        what = f"{title_of(command)}: {', '.join(values)}" if values else title_of(command)
        with scene.privately(who.id if self.private else ""):
            scene.owe(who, what, action)
            scene.say(f"The GM asks {who.name} for a roll. {what}.", about=[who])

    def _action(self, world: World) -> Action:
        offered = requestable(world)
        if slug(self.command) not in offered:
            for command in (each for each in offered.values() if each.goes_unsaid):
                with suppress(Refusal):
                    return self._filled(world, command, (self.command, *self.values))
        try:
            command = offered[match(self.command, offered, "roll")]
        except Refusal:
            raise Refusal(
                f"'{self.command[:40]}' is no roll of theirs. Name a skill or a save, or give dice like 2d6.",
                field="command",
            ) from None
        return self._filled(world, command, self.values)

    def _filled(self, world: World, command: type[Action], values: tuple[str, ...]) -> Action:
        action = admit(fill(command, self._fields(command, values)), world)
        # Working out its odds shows that it can be rolled, before it waits on anyone's phone.
        with suppress(TooMuchWork):
            action.odds(world)
        return action

    def _fields(self, command: type[Action], values: tuple[str, ...]) -> dict[str, object]:
        fields: dict[str, Any] = {roller_field(command): self.who}
        by_flag = {fold(field.flag): field for field in fields_of(command)}
        unnamed = [field for field in fields_of(command) if field.ask.arg and field.name not in fields]
        for value in values:
            name, equals, rest = value.partition("=")
            if equals and fold(name) in by_flag:
                field = by_flag[fold(name)]
                fields[field.name] = [*fields.get(field.name, ()), rest] if field.many else rest
            elif unnamed:
                fields[unnamed.pop(0).name] = value
            else:
                raise Refusal(f"Say what '{value}' is, like name=value, with {listed(by_flag, 'or')}.", field="values")
        return fields
