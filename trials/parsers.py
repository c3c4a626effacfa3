"""Each parser that we wrote, with what uses its result, and sound inputs to start from."""

import json
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from random import Random
from typing import NamedTuple

import msgspec

import scrounge
from scrounge import Campaign, Refusal, Upload
from scrounge.api.games import game, titles
from scrounge.campaign.archive import unarchive
from scrounge.campaign.drafts import Drafts
from scrounge.dice.hero_roll import read_target
from scrounge.dice.typed import read_faces
from scrounge.formats import toml
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.mutant_future.rules.coins import money, read_money
from scrounge.games.mutant_future.rules.hit_dice import read_hit_dice
from scrounge.games.phoenix.rules.condition import read_condition
from scrounge.kit import pages
from scrounge.kit.records import Character
from scrounge.kit.world import World
from tests.monkey import SAMPLES, draw_everything, taken_back
from trials import mutations

PHOENIX, MUTANT_FUTURE = "phoenix", "mutant-future"


class Parser(NamedTuple):
    read: Callable[[str], object]
    seeds: list[str]
    mutate: Callable[[str, Random], str] = mutations.in_text


@cache
def demo(title: str) -> Campaign:
    return scrounge.scratch_campaign(title, demo=True)


@contextmanager
def borrowed(title: str) -> Iterator[Campaign]:
    """A demo that goes back to how it was. Whatever was put into it must draw."""
    campaign = demo(title)
    before = campaign.ledger.state()
    with taken_back(campaign):
        yield campaign
        world = campaign.world()
        after = campaign.ledger.state().items()
        changed = [it for noun, records in after for it in records.values() if before[noun].get(it.id) is not it]
        for record in changed[:3] + [world.record(it.belongs_to()) for it in changed[:1]]:
            if record:
                pages.tabs(world, record)


def upload(name: str, text: str) -> Upload:
    return Upload(name, text.encode(errors="surrogateescape"))


def dice(text: str) -> None:
    str(scrounge.roll(text, seed=1))
    scrounge.odds(text).mean  # noqa: B018


def numbers(text: str) -> None:
    armor, coins = partial(read_condition, armor=True), lambda text: money(read_money(text))
    for read in (read_faces, read_target, read_condition, armor, read_damage, read_hit_dice, coins):
        with suppress(Refusal):
            str(read(text))
    with suppress(Refusal):
        demo(MUTANT_FUTURE).ask("rule.xp", hd=text)
    with borrowed(PHOENIX) as campaign:
        campaign.do("rule.damage", damage=text, seed=1)


def hero_line(text: str) -> None:
    with borrowed(PHOENIX) as campaign:
        drafts = Drafts(campaign)
        draft = drafts.start("fuzz").id
        drafts.step(draft, "add", {"line": text})
        drafts.page(draft)


def character(title: str, name: str, text: str) -> None:
    with borrowed(title) as campaign:
        scrounge.check(upload(name, text), campaign)
        (added,) = campaign.do("add", files=[upload(name, text)]).facts["added"]
        campaign.ask("download", who=added["id"])


def stat_block(text: str) -> None:
    with borrowed(MUTANT_FUTURE) as campaign:
        campaign.do("rule.monster", file=upload("a.txt", text), seed=1)
        campaign.do("paste-foe", block=text)
        use_own_content(campaign)


def roll_table(name: str, text: str) -> None:
    with borrowed(MUTANT_FUTURE) as campaign:
        campaign.do("import-table", file=upload(name, text))
        use_own_content(campaign)


def pack(title: str, text: str) -> None:
    with borrowed(title) as campaign:
        campaign.do("add-pack", file=upload("a.toml", text))
        use_own_content(campaign)


def use_own_content(campaign: Campaign) -> None:
    world = campaign.world()
    who = world.party(Character)[0].id
    for own in world.all(world.game.records["homebrew"])[:5]:
        with suppress(Refusal):
            match own.shelf, world.game.id:
                case "table", _:
                    campaign.do("roll-table", table=own.listing, seed=1)
                    campaign.ask("export-table", table=own.listing)
                case "foe", _:
                    campaign.do("foe", foe=own.listing, seed=1)
                case "item", "phoenix":
                    campaign.do("add-item", name=own.listing, to=who, seed=1)
                case "item", _:
                    campaign.do("grant", item=own.listing, to=who, seed=1)
                case "mutation", _:
                    campaign.do("mutate", who=who, mutation=own.listing, seed=1)


def inventory(title: str, text: str) -> None:
    with borrowed(title) as campaign:
        campaign.do("import-inventory", file=upload("a.csv", text))


def encounter(title: str, text: str) -> None:
    scrounge.simulate(upload("a.toml", text), 2, seed=1, workers=1, campaign=demo(title))


def export(text: str) -> None:
    with unarchive(upload("a.json", text), game) as campaign:
        campaign.show(), campaign.log(), campaign.heard()
        draw_everything(campaign)
        for draft in Drafts(campaign).all():
            Drafts(campaign).page(draft.id)
        for step in (partial(campaign.do, "wait", hours=1), *[campaign.undo] * 3, campaign.redo):
            with suppress(Refusal):
                step()
        campaign.page("party")


def samples(pattern: str) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob(pattern))]


def downloads(title: str, verb: str) -> list[str]:
    party = demo(title).world().party(Character)
    return [demo(title).ask(verb, who=who.id).file.data.decode() for who in party]


def packs(world: World) -> Iterator[str]:
    """A pack for each of a spread of the built-in listings."""
    for shelf in world.game.shelves:
        listings = list(shelf.built_in().values())
        for listing in listings[:: 1 + len(listings) // 8]:
            own = {**msgspec.to_builtins(listing), "id": "own", "name": "Own"}
            yield toml.write({"name": "A pack", "game": world.game.id, shelf.kind: [own]})


def small_export(title: str, name: str) -> str:
    with scrounge.scratch_campaign(title) as campaign:
        campaign.do("add", files=[SAMPLES / "characters" / name])
        campaign.do("wait", hours=1)
        campaign.do("import-table", text="1-3 Rope\n4-6 Wire", name="Junk")
        option = next(option for option in campaign.game.rulebook.options.values() if option.choices)
        campaign.do("set", option=option.id, value=next(it for it in option.choices if it != option.default))
        campaign.do("note", text="Kept")
        campaign.undo()
        Drafts(campaign).start("fuzz")
        return scrounge.export_campaign(campaign).decode()


def parsers() -> dict[str, Parser]:
    examples = [shlex.split(json.loads(line)["run"]) for line in samples("examples.jsonl")[0].splitlines()]
    sheets = {title.id: downloads(title.id, "download") for title in titles()}
    sheets[PHOENIX] += samples("characters/[air]*.toml")
    sheets[MUTANT_FUTURE] += samples("characters/bramble.toml")
    lists = (value for sheet in sheets[PHOENIX] for value in toml.read(upload("a.toml", sheet)).values())
    lines = {line for value in lists if isinstance(value, list) for line in value if isinstance(line, str)}
    typed = ["6,6,3", "11-", "A4+C1", "1½d6 killing", "2d6+1", "4+1", "1d4 hp", "3 gp 5 sp", "12.5", "1/2"]
    tables = ["Junk (d6)\n1-3 Rope\n4-5 2d6 fuses\n6 Roll twice", "- Rope\n- Wire x3\n- Roll on hoards"]
    exports = [small_export(PHOENIX, "rook.toml"), small_export(MUTANT_FUTURE, "bramble.toml")]
    found = {
        "dice": Parser(dice, [words[1] for words in examples if words[0] in ("roll", "odds")]),
        "numbers": Parser(numbers, typed),
        "hero-lines": Parser(hero_line, sorted(lines)),
        "hdc": Parser(partial(character, PHOENIX, "a.hdc"), samples("*.xml"), mutations.in_xml),
        "stat-blocks": Parser(stat_block, samples("stat-blocks/*")),
        "csv-tables": Parser(partial(roll_table, "a.csv"), samples("tables/*.csv")),
        "text-tables": Parser(partial(roll_table, "a.txt"), tables),
        "exports": Parser(export, exports, mutations.in_json),
    }
    for title, fight in ((PHOENIX, "phoenix-encounter.toml"), (MUTANT_FUTURE, "encounter.toml")):
        found |= {
            f"{title}-characters": Parser(partial(character, title, "a.toml"), sheets[title], mutations.in_toml),
            f"{title}-packs": Parser(partial(pack, title), list(packs(demo(title).world())), mutations.in_toml),
            f"{title}-inventories": Parser(partial(inventory, title), downloads(title, "export-inventory")),
            f"{title}-encounters": Parser(partial(encounter, title), samples(fight), mutations.in_toml),
        }
    return found
