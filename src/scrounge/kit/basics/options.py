"""The rulings, and the campaign's options."""

from typing import Annotated

from scrounge.kit.basics.rule_views import rule_texts, rules_by_standing
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Answer, Facts, Question
from scrounge.kit.forms import Ask
from scrounge.kit.pages import tabs
from scrounge.kit.records import Character, Setting
from scrounge.kit.rulebook import Choice
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Buttons, Text
from scrounge.kit.world import World
from scrounge.names import listed, match, worded

# In a browser each is changed on the Options page, which shows first whom that affects.
_Id = Annotated[str, Ask("Which option", arg=True, shown=False)]
_Value = Annotated[str, Ask("Its new value", arg=True)]


def _setting(world: World, typed: str, value: str) -> tuple[Choice, Setting]:
    option = match(typed, world.game.rulebook.options.values(), "option", lambda it: it.id)
    return option, Setting(id=f"setting.{option.id}", name=option.id, value=option.read(value))


def _in_words(value: str) -> str:
    return worded(value).lower()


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
        scene.say(f"{option.name} is now {_in_words(setting.value)}.", rule=option.rule)
        return {"option": option.id, "value": setting.value}


class WhatIf(Question, frozen=True, kw_only=True):
    """Show whom a change of option would affect."""

    verb = "what-if"
    title = "Before you change it"
    page = "options"

    option: _Id
    value: _Value

    def answer(self, world: World) -> Answer:
        option, setting = _setting(world, self.option, self.value)
        names, effect = _effect(world, option, setting)
        blocks: list[Block] = [
            Text(f"{option.name}: from {_in_words(world.option(option.id))} to {_in_words(setting.value)}."),
            Text(effect, "warn" if names else "good"),
            Text(world.game.rulebook.rules[option.rule].text, "quiet", option.rule),
            Buttons([button(world, Set, "Make the change", primary=True, option=option.id, value=setting.value)]),
        ]
        return Answer(blocks=blocks, facts={"affects": names})


class Rulings(Question, frozen=True, kw_only=True):
    """List the rules, our rulings with their options, and the rules marked † for the GM to confirm."""

    verb = "rulings"
    standalone = True
    page = "reference"
    open_to = "players"

    rule: Annotated[str, Ask("Part of its name. Left empty, all of them", arg=True)] = ""

    def answer(self, world: World) -> Answer:
        book = world.game.rulebook
        rules = [book.find(self.rule)] if self.rule else list(book.rules.values())
        options = [
            {"id": it.id, "rule": it.rule, "value": world.option(it.id), "default": it.default, "choices": it.choices}
            for it in book.options.values()
            if any(rule.id == it.rule for rule in rules)
        ]
        blocks: list[Block] = [*rule_texts(world, rules)] if self.rule else [rules_by_standing(world)]
        return Answer(blocks=blocks, facts={"rules": rules, "options": options})
