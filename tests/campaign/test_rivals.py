"""Several writers at once."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from scrounge import new_campaign, open_campaign
from scrounge.kit.records import Item, Note
from tests.web.harness import Served


@pytest.fixture
def path(tmp_path):
    new_campaign(tmp_path / "a.scrounge", "phoenix", demo=True).close()
    return tmp_path / "a.scrounge"


@pytest.fixture
def table(tmp_path, path):
    served = Served(tmp_path / "home", path)
    yield served
    served.stop()


def test_the_terminal_and_several_browsers_writing_at_once_all_land(table, path):
    script = (
        "import sys\nfrom scrounge.cli.root import root\n"
        "for n in range(20): root(['-c', sys.argv[1], 'note', f'terminal {n}'], standalone_mode=False)"
    )
    browsers = [table.sit(table.service.gm_link()) for _ in range(3)]

    def write(browser):
        for n in range(20):
            browsers[browser].do("note", {"text": f"{browser} {n}"})

    with subprocess.Popen([sys.executable, "-u", "-c", script, path], stdout=subprocess.PIPE) as terminal:
        terminal.stdout.readline()
        with ThreadPoolExecutor() as pool:
            list(pool.map(write, range(3)))
        terminal.communicate()
    with open_campaign(path) as campaign:
        campaign.store.verify()
        notes = [note.text for note in campaign.world().all(Note)]
    for writer in ("terminal", "0", "1", "2"):
        assert [text for text in notes if text.startswith(f"{writer} ")] == [f"{writer} {n}" for n in range(20)]


def test_of_two_players_who_grab_one_item_only_one_gets_it(table, path):
    players, together = [table.player(0), table.player(1)], Barrier(2)

    def grab(player):
        together.wait()
        return player.post("/api/do/give", json={"fields": {"item": item, "to": player.characters[0]}}).status_code

    with closing(open_campaign(path)) as terminal, ThreadPoolExecutor() as pool:
        item = terminal.world().held_by(Item, players[0].characters[0])[0].id
        for _ in range(5):
            terminal.do("give", item=item, to="loot")
            statuses = list(pool.map(grab, players))
            assert sorted(statuses) == [200, 403]
            assert terminal.world().get(Item, item).holder == players[statuses.index(200)].characters[0]
