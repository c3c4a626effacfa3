from collections import defaultdict

import pytest

from scrounge.api.games import game, titles
from scrounge.kit.basics.passing_time import Rest, Wait
from scrounge.kit.commands import Action, Commands, Question


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_no_command_is_lost_to_another_of_the_same_verb(title):
    sharing = defaultdict(list)
    for part in game(title.id).parts:
        for command in part.commands:
            sharing[command.key()].append(command)
    kept = game(title.id).commands
    assert [key for key, commands in sharing.items() if not all(issubclass(kept[key], it) for it in commands)] == []


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_no_field_hides_what_every_command_has(title):
    taken = {name for base in (Action, Question) for name in dir(base)} | {"secret", "json", "anyway"}
    commands = game(title.id).commands
    assert [(key, name) for key, it in commands.items() for name in it.__struct_fields__ if name in taken] == []


def test_derived_commands_are_made_only_when_one_is_wanted():
    made = []

    def derive():
        made.append("all")
        return [Rest, type("OtherWait", (Wait,), {})]

    commands = Commands([Wait], derive)
    assert (commands["wait"], made) == (Wait, [])
    assert (dict(commands), commands.get("nap"), made) == ({"wait": Wait, "rest": Rest}, None, ["all"])
