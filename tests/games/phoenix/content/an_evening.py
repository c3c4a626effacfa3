"""Plays a seeded evening with whichever content is on the path, and prints every figure of it that is not a name.

Its arguments are the folder of the tests, a folder to download characters to, and any more files to check.
"""

import json
import sys
from pathlib import Path
from zipfile import ZipFile

from scrounge import Upload, check, open_campaign, scratch_campaign, simulate
from scrounge.campaign.drafts import Drafts
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.creation.roles import roles
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.gear.training import aided, skill_named, upkeep_skill
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.charges import charges_left
from scrounge.kit import pages
from scrounge.kit.plain import plain

WORDS = {"name", "text", "working", "note", "focus", "description"}
SPITTER = b"""
game = "phoenix"
name = "Wick"
origin = "Topsider"
backgrounds = ["Mutant"]
skills = ["Stealth +1", "Skill Levels: Stealth +1 (one roll)", "Combat Skill Levels: Ranged Killing +2", "Bugging"]
powers = [
  { buy = "Ranged Killing 1d6 (ED)", source = "mutation", modifiers = ["Charges 4 (never recover)", "Armor Piercing"] },
  { buy = "Flash 2d6", modifiers = ["Focus (OAF)", "Subject to Maintenance Rules"] },
]
waivers = [{ finding = "Bugging needs the TMP origin." }]
"""


def wordless(data):
    if isinstance(data, dict):
        return {key: wordless(value) for key, value in data.items() if key not in WORDS}
    return [wordless(each) for each in data] if isinstance(data, list | tuple) else data


def checked(file):
    report = check(file)
    return {
        "points": report.facts["points"],
        "costs": [(item["cost"], item["active"], item.get("end")) for item in report.facts["items"]],
        "rolls": sorted(report.facts["skills"].values()),
        "findings": [(each.severity, each.rule) for each in report.findings],
    }


def figures(campaign):
    world, found = campaign.world(), []
    for who in world.all(Character):
        profile, items = wordless(plain(who.profile)), on_person(world, who)
        profile["skills"].sort(key=str)
        ledger, findings = audit(world, who.build)
        tools = [item for item in items if item.gear.skill]
        found.append(
            {
                "profile": profile,
                "points": ledger.total,
                "findings": [(each.severity, each.rule) for each in findings],
                "health": who.health,
                "charges": [charges_left(who.used, power, world.clock) for power in who.profile.powers],
                "attacks": [wordless(plain(weapon.attack)) for weapon in weapons_of(who.profile, items)],
                "gear": [(item.gear.id, item.count, item.condition, item.ammo) for item in items],
                "upkeep": [upkeep_skill(who, [item.gear]).number for item in items],
                "tools": [aided(skill_named(world, who, tool.gear.skill), tool).number for tool in tools],
            }
        )
        assert campaign.page(who.id).blocks
    assert all(campaign.page(id).id == id for id in pages.pages(world) if id != "table")
    return found


def evening(tests, folder):
    with scratch_campaign("phoenix", demo=False) as campaign:
        do = campaign.do
        do("add", files=[*(tests / "samples/characters" / name for name in ("ada.toml", "rook.toml"))])
        do("add", files=[Upload("wick.toml", SPITTER)])
        for seed, role in enumerate(roles().role):
            do("generate", role=role.id, name=f"Recruit {role.id}", seed=seed)
        for who in campaign.world().all(Character):
            (folder / f"{who.id}.toml").write_bytes(campaign.ask("download", who=who.id).file.data)
        do("salvage", category="high-tech", seed=1)
        do("search", who="Rook", hours=4, seed=1)
        do("foe", foe="road-raider", count="9", seed=1)
        told = [do("power", who="Wick", power="flash", seed=3).text]
        do("start-fight", seed=1)
        first, *raiders = (each.id for each in campaign.world().all(Character) if each.foe)
        told.append(do("attack", who="Wick", target=[first], with_="ranged-killing", seed=3, anyway=True).text)
        for seed, raider in enumerate(raiders):
            acting = campaign.world().one(Fight).acting
            target = "Ada" if campaign.world().get(Character, acting).foe else raider
            do("attack", who=acting, target=[target], seed=seed, anyway=True)
        told.append(
            do("unlearn", who="Wick", what=campaign.world().find(Character, "Wick").profile.powers[1].name).text
        )
        held = campaign.world().held_by(Item, campaign.world().find(Character, "Wick").id)
        return {"figures": figures(campaign), "wick holds": len(held)}, told


def released_campaign(tests, folder):
    with ZipFile(tests / "campaign/formats/phoenix-1.zip") as kept:
        path = Path(kept.extract("campaign.scrounge", folder))
    with open_campaign(path) as old:
        assert all(Drafts(old).page(draft.id).blocks for draft in Drafts(old).all())
        return figures(old)


if __name__ == "__main__":
    tests, folder, *more = map(Path, sys.argv[1:])
    samples = [tests / "samples/characters" / f"{name}.toml" for name in ("ada", "rook", "illegal")]
    designed = Upload("designer.hdc", (tests / "samples/designer.xml").read_bytes())
    played, told = evening(tests, folder)
    same = {
        "samples": [checked(file) for file in (*samples, designed, Upload("wick.toml", SPITTER))],
        "evening": played,
        "released campaign": released_campaign(tests, folder),
        "simulated": plain(simulate(tests / "samples/phoenix-encounter.toml", 20, seed=1, workers=1).facts["wins"]),
        "downloads": [checked(file) for file in more or sorted(folder.glob("*.toml"))],
    }
    print(json.dumps({"same": same, "told": told}))
