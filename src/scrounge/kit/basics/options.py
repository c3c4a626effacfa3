"""The rulings, and the campaign's options."""

from collections.abc import Iterator
from typing import Annotated

from scrounge.kit.basics.notes import Annotate
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Answer, Facts, Question
from scrounge.kit.forms import Ask
from scrounge.kit.pages import tabs
from scrounge.kit.records import Character, Note, Setting
from scrounge.kit.rulebook import STANDINGS, Choice, Rule
from scrounge.kit.scene import Scene
from scrounge.kit.views import Badge, Block, Buttons, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import listed, match

_Id = Annotated[str, Ask("Which option", arg=True, suggest=lambda world: world.game.rulebook.options)]
_Value = Annotated[str, Ask("Its new value", arg=True)]


def _setting(world: World, typed: str, value: str) -> tuple[Choice, Setting]:
    option = match(typed, world.game.rulebook.options.values(), "option", lambda it: it.id)
    return option, Setting(id=f"setting.{option.id}", name=option.id, value=option.read(value))


def _effect(world: World, option: Choice, setting: Setting) -> tuple[list[str], str]:
    """Whose sheets would read differently, and a sentence that says so."""
    changed = world.supposing(setting)
    names = [who.name for who in world.all(Character) if tabs(world, who) != tabs(changed, who)]
    return (
        names,
        f"It changes the sheets of {listed(names)}." if names else "It changes nobody's sheet, only later rolls.",
    )


class Set(Action, frozen=True, kw_only=True):
    """Change an option of the rules. `what-if` shows first whom it affects."""

    verb = "set"
    title = "Change an option"
    page = "options"

    option: _Id
    value: _Value

    def apply(self, scene: Scene) -> Facts:
        option, setting = _setting(scene, self.option, self.value)
        scene.put(setting)
        scene.say(f"{option.name} is now {setting.value}.", rule=option.rule)
        return {"option": option.id, "value": setting.value}


class WhatIf(Question, frozen=True, kw_only=True):
    """Show whom a change of option would affect."""

    verb = "what-if"
    title = "Try an option"
    page = "options"

    option: _Id
    value: _Value

    def answer(self, world: World) -> Answer:
        option, setting = _setting(world, self.option, self.value)
        names, effect = _effect(world, option, setting)
        blocks: list[Block] = [
            Text(f"{option.name}: from {world.option(option.id)} to {setting.value}. {effect}", rule=option.rule),
            Buttons([button(world, Set, "Make the change", primary=True, option=option.id, value=setting.value)]),
        ]
        return Answer(blocks=blocks, facts={"affects": names})


def options_page(world: World) -> Iterator[Block]:
    def row(option: Choice) -> Row:
        now = world.option(option.id)
        others = [value for value in option.choices if value != now]
        buttons = [button(world, WhatIf, f"Try {value}", option=option.id, value=value) for value in others]
        change = button(world, WhatIf, "Change", ask=["value"], option=option.id, value=now)
        badges = [Badge(now, "" if now == option.default else "warn")]
        return Row(
            option.name, f"{option.id}, by default {option.default}", badges, buttons or [change], rule=option.rule
        )

    yield Rows([row(option) for option in world.game.rulebook.options.values()])


def rule_row(world: World, rule: Rule) -> Row:
    """A rule, with its options and whatever the GM has ruled on it."""
    own = [f" The GM rules: {note.text}" for note in world.all(Note) if note.rule == rule.id]
    options = [option for option in world.game.rulebook.options.values() if option.rule == rule.id]
    badges = [Badge(STANDINGS[rule.standing], "warn" if rule.standing == "unverified" else "quiet")]
    badges += [Badge(f"{option.id} = {world.option(option.id)}") for option in options]
    annotate = button(world, Annotate, "Add my ruling", rule=rule.id)
    return Row(f"{rule.id}: {rule.name}", rule.text + "".join(own), badges, [annotate])


class Rulings(Question, frozen=True, kw_only=True):
    """List the rules, our rulings with their options, and the rules marked † for the GM to confirm."""

    verb = "rulings"
    standalone = True
    page = "reference"
    open_to = "players"

    rule: Annotated[str, Ask("One rule, by its id or name", arg=True)] = ""

    def answer(self, world: World) -> Answer:
        book = world.game.rulebook
        rules = [book.find(self.rule)] if self.rule else list(book.rules.values())
        options = [
            {"id": it.id, "rule": it.rule, "value": world.option(it.id), "default": it.default, "choices": it.choices}
            for it in book.options.values()
            if any(rule.id == it.rule for rule in rules)
        ]
        blocks = [Rows([rule_row(world, rules[0])])] if self.rule else list(rules_by_standing(world))
        return Answer(blocks=blocks, facts={"rules": rules, "options": options})


def rules_by_standing(world: World) -> Iterator[Block]:
    for standing, title in STANDINGS.items():
        rules = [rule for rule in world.game.rulebook.rules.values() if rule.standing == standing]
        if standing == "ruling":
            rules.sort(key=lambda rule: (len(rule.id), rule.id))
        if rules:
            yield Section(title, [Rows([rule_row(world, rule) for rule in rules])], folded=True)
