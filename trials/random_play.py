"""Plays both demos at random, and reports every distinct crash and each command that never ran.

python3 run.py trial random_play [SECONDS [FIRST_SEED]]

Seconds are the processor's. Evenings start by turns as the demo does, on a map with a picture and fog, at a moment that
is hard to reach, and in a ruin. Some actions are played with real dice, which may wait while play goes on.
"""

import sys
import time
from unittest.mock import patch

from scrounge import Upload, scratch_campaign
from scrounge.api.games import game, titles
from scrounge.api.papers import download
from scrounge.kit.commands import Answer, Paper
from scrounge.kit.scene import Scene
from tests import monkey
from trials.finds import Finds
from trials.midgame import enter_a_ruin, on_the_map
from trials.openings import OPENINGS, open_with
from trials.real_player import RealPlayer

MOVES_AN_EVENING = 150
MOST_SECONDS = 8
WILDNESS = (0.02, 0.1, 0.3)


class Printer(RealPlayer):
    def receive(self, file: Upload | Paper) -> None:
        super().receive(file)
        if self.random.random() < 0.3:
            download(Answer(file=file))


def evening(title: str, seed: int, memory: monkey.Memory, finds: Finds) -> None:
    settle = Scene.settle

    def counted(scene, owed, option):
        facts = settle(scene, owed, option)
        memory.ran[option.verb] += 1
        return facts

    with monkey.fixed_luck(seed), patch.object(Scene, "settle", counted):
        player = Printer(scratch_campaign(title, demo=True), seed, memory, WILDNESS[seed % len(WILDNESS)])
        openings, (cycle, start) = OPENINGS[title], divmod(seed // len(titles()), 4)
        with finds.watching(lambda: f"{title}, seed {seed}: setting the scene"):
            if start == 1:
                on_the_map(player.campaign)
            elif start == 3:
                enter_a_ruin(player.campaign, seed)
        if start == 2:
            open_with(player, openings[cycle % len(openings)])
            for _ in range(MOVES_AN_EVENING // 2):
                with finds.watching(lambda: f"{title}, seed {seed}: {player.move[1:]}"):
                    player.try_the_untried()
        for opening in (player.set_house_rules, player.pick_a_fight):
            if player.random.random() < 0.5:
                with finds.watching(lambda: f"{title}, seed {seed}: {player.move}"):
                    opening()
        for _ in range(MOVES_AN_EVENING):
            with finds.watching(lambda: f"{title}, seed {seed}: {player.move[1:]}"):
                player.play()
                player.try_the_untried()
        with finds.watching(lambda: f"{title}, seed {seed}: drawing every page"):
            monkey.draw_everything(player.campaign, records=())
        with finds.watching(lambda: f"{title}, seed {seed}: checking the file and its pictures"):
            player.check_the_file()


def main(seconds: int = 300, first_seed: int = 0) -> int:
    finds, memories = Finds(MOST_SECONDS), {title.id: monkey.Memory() for title in titles()}
    seed, end = first_seed, time.process_time() + seconds
    while time.process_time() < end:
        seed += 1
        title = titles()[seed % len(titles())].id
        evening(title, seed, memories[title], finds)
    print()
    for title, memory in memories.items():
        commands = game(title).commands
        never = [verb for verb in commands if not memory.ran[verb]]
        print(f"{title}: {memory.ran.total():,} commands ran, of {len(commands) - len(never)} kinds.", end=" ")
        print(f"Never ran: {', '.join(never) or 'none'}.")
    print(", ".join(f"{count:,} {what}" for what, count in RealPlayer.tally.items()) + ".")
    print(f"{seed - first_seed} evenings; {len(finds.places)} distinct crashes.")
    return bool(finds.places)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
