"""The GM edits each kind of value to each extreme. Every page must then draw, and the record's buttons work.

python3 run.py trial edits [EVENINGS [GAME…]]

The first evening is on a map with a picture and fog, and the second in a ruin. Real dice wait throughout.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress

from scrounge import Campaign, Refusal, scratch_campaign
from scrounge.api.games import titles
from scrounge.kit import pages
from scrounge.kit.basics.editing import values_of
from scrounge.kit.records import Record
from scrounge.kit.views import buttons_in
from tests import monkey
from trials.finds import Finds
from trials.midgame import enter_a_ruin, leave_dice_waiting, on_the_map

MOST_SECONDS = 4
MOVES = 150
NUMBERS = ("0", "-1", "9" * 15)
WORDS = (monkey.HOSTILE, "none")


def new_values(campaign: Campaign, seen: set[object]) -> Iterator[tuple[Record, str, object]]:
    """Values of a kind not yet seen. One that is set counts apart from one that is empty, since more hangs on it."""
    for record in campaign.world().all(Record):
        for path, old in values_of(record).items():
            if (kind := (record.noun, re.sub(r"\d+", "", path), bool(old))) not in seen:
                seen.add(kind)
                yield record, path, old


def use(player: monkey.Monkey, record: Record) -> None:
    campaign = player.campaign
    monkey.draw_everything(campaign, (record.id, record.belongs_to()))
    world = campaign.world()
    views = list(pages.tabs(world, world.record(record.id) or record).values())
    for button in {button.verb: button for button in buttons_in(views) if button.verb != "remove"}.values():
        if button.verb != "edit":
            with suppress(Refusal):
                player.make(player.filled(world.seat, button.verb, button.args, button.ask))
    with suppress(Refusal):
        campaign.do("wait", hours=30, anyway=True)
    assert [[roll.faces for roll in it.begun.rolls] for it in campaign.waitlist.all()] == [[(7,)]]


def main(evenings: str = "4", *ids: str) -> int:
    finds, tried, taken = Finds(MOST_SECONDS), 0, 0
    for title in ids or [title.id for title in titles()]:
        seen, memory = set(), monkey.Memory()
        for seed in range(int(evenings)):
            with monkey.fixed_luck(seed):
                player = monkey.Monkey(campaign := scratch_campaign(title, demo=True), seed, memory, wildness=0)
                if seed % 2:
                    enter_a_ruin(campaign, seed)
                else:
                    on_the_map(campaign)
                leave_dice_waiting(campaign, 7)
                for _ in range(MOVES * (seed > 1)):
                    with finds.watching(lambda player=player: player.move):
                        player.play()
                for record, path, old in list(new_values(campaign, seen)):
                    texts = NUMBERS if type(old) in (int, float) else [str(not old)] if type(old) is bool else WORDS
                    for text in texts:
                        tried += 1
                        cause = f"{title}: {record.noun} {record.name[:30]}, {path} = {text[:20]}"
                        with monkey.taken_back(campaign), finds.watching(lambda cause=cause: cause):
                            campaign.do("edit", what=record.id, field=path, value=text)
                            taken += 1
                            use(player, record)
            print(f"{title}, evening {seed + 1}: {tried:,} edits so far, {taken:,} of them accepted.", flush=True)
    print(f"{len(finds.places)} distinct crashes.")
    return bool(finds.places)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
