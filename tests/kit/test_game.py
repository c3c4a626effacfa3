from collections import defaultdict

import pytest

from scrounge.api.games import game, titles


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_no_command_is_lost_to_another_of_the_same_verb(title):
    sharing = defaultdict(list)
    for part in game(title.id).parts:
        for command in part.commands:
            sharing[command.key()].append(command)
    kept = game(title.id).commands
    assert [key for key, commands in sharing.items() if not all(issubclass(kept[key], it) for it in commands)] == []
