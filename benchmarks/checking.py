"""Checking a character, as the builder does on every change."""

from pathlib import Path

from benchmarks.measure import duration, report, seconds, within
from scrounge import Upload, scratch_campaign
from scrounge.games.hero import lines, pricing
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.creation.sheets import audit, open_sheet

SAMPLES = Path(__file__).parent.parent / "tests" / "samples" / "characters"


def forget() -> None:
    """So that every purchase is priced anew."""
    for cached in (pricing.price, lines.read_option, lines.read_modifier, lines.figure, profile):
        cached.cache_clear()


def main() -> None:
    with scratch_campaign("phoenix") as campaign:
        campaign.do("generate", role="Mutant", name="Moth", seed=1)
        world = campaign.world()
        files = {
            "Ada": Upload("ada.toml", (SAMPLES / "ada.toml").read_bytes()),
            "a mutant": campaign.ask("download", who="Moth").file,
        }
        for name, file in files.items():
            build = open_sheet(world, file).build
            cold, whole = seconds(
                lambda build=build: (forget(), audit(world, build)),
                lambda file=file: (forget(), world.game.sheets.check(world, file)),
            )
            within(f"Check {name}, nothing cached", cold, 0.010)
            report("  and from its file, with the report", duration(whole))
        (time,) = seconds(lambda: (campaign.do("generate", seed=2), campaign.undo()), rounds=3)
        report("Generate a character, with gear", duration(time))
    with scratch_campaign("mutant-future") as campaign:
        world, bramble = campaign.world(), Upload("bramble.toml", (SAMPLES / "bramble.toml").read_bytes())
        (time,) = seconds(lambda: world.game.sheets.check(world, bramble))
        within("Check Bramble, from her file, with the report", time, 0.010)
