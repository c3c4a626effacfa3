"""What is typed into one box."""

import json
import shlex
from collections.abc import Iterator
from functools import partial

import scrounge
from scrounge.dice.hero_roll import read_target
from scrounge.dice.typed import read_faces
from scrounge.formats.cells import guarded, unguarded
from scrounge.formats.numbers import read_number
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.mutant_future.rules.coins import money, read_money
from scrounge.games.mutant_future.rules.hit_dice import read_hit_dice
from scrounge.games.mutant_future.rules.hoards import classes_in
from scrounge.games.mutant_future.rules.movement import stated_speeds
from scrounge.games.mutant_future.rules.mutated import read_mutated
from scrounge.games.phoenix.rules.condition import read_condition
from scrounge.games.wasteland.encounters.entries import Doing, varied
from scrounge.games.wasteland.foes.terrain import read_terrain
from scrounge.games.wasteland.item_notes import guess_from
from scrounge.games.wasteland.land.earth import survey
from scrounge.games.wasteland.land.earth.gazetteer import Gazetteer
from scrounge.games.wasteland.land.earth.lookup import look_up
from scrounge.games.wasteland.phrases import filled
from scrounge.kit.basics.editing import values_of
from scrounge.kit.forms import MOST_CHARACTERS
from scrounge.kit.records import Character
from scrounge.names import file_stem, slug
from scrounge.web.network import read_public
from trials.parsers.cases import FOES, GAMES, MUTANT_FUTURE, PHOENIX, Case, borrowed, demo, give, of_text, samples

_CITY = 300_000
_WHO = {"who": Character}
_HEXES = ["1410", "14, 11", "hex #1310"]

# A command, the field that is fuzzed, its seeds, and the other fields.
_IN_BOTH = [
    ("look-for", "words", ["rope", "make a new weapon", "how does healing work"], {}),
    ("listings", "words", ["rope"], {}),
    ("hex", "hex", _HEXES, {}),
    ("route", "to", [*_HEXES, "Hazel", "Garnet"], {}),
    ("paint", "hexes", _HEXES, {"brush": "forest"}),
    ("deal", "sell", ["1 spear", "1x flamingo", "all arrows"], _WHO),
    ("downtime", "jobs", ["irene rest for 2 hours; walter: forage 2,5h", "bramble rest 2h; odile forage 3"], {}),
    ("request", "command", ["2d6", "stealth", "poison"], _WHO),
    ("note", "text", ["Dr. Pell rolls 2d6 (3, 4) + 1 = 8. “No.” [[Old Pell]]\n\nMore"], {}),
    ("custom-site", "rooms", ["1-2 office; 3 storeroom"], {"name": "Own"}),
    ("person", "name", ["Mrs. O'Day (the elder)"], {}),
]
_FIELDS = {
    PHOENIX: [
        ("rule.damage", "damage", ["1½d6 killing", "2d6+1"], {}),
        ("rule.use", "condition", ["A4+C1", "pristine"], {}),
        ("rule.ammo", "roll", ["9", "11-"], {}),
        ("effect", "change", ["STR -5", "OCV +2"], {"name": "Own", **_WHO}),
        ("learn", "what", ["Climbing", "KS: Bridges"], _WHO),
        ("improve", "what", ["DEX"], _WHO),
        ("make-item", "modifiers", ["STUN Only"], {"name": "Own", "condition": "A4", "damage": "2d6", "to": Character}),
        ("custom-foe", "attacks", ["Axe | damage: 2d6 killing"], {"name": "Own"}),
        ("dive", "at", ["4,11", "5 10"], _WHO),
        ("foe", "count", ["2", "1d2"], {"foe": FOES[PHOENIX]}),
    ],
    MUTANT_FUTURE: [
        ("rule.xp", "hd", ["4+1", "1/2", "1d4 hp"], {}),
        ("loot", "what", ["Brass clock, worth 40 gp", "12 sp", "3 x rope and 5 gp"], {}),
        ("hoard", "kind", ["XIV, VII x2"], {}),
        ("hurt", "amount", ["3", "1d4"], _WHO),
        ("quick-foe", "damage", ["1d4/1d4/1d8"], {"name": "Own"}),
        ("custom-item", "damage", ["1d8", "2d6 (stun)"], {"name": "Own", "kind": "weapon"}),
        ("custom-mutation", "duration", ["1d6"], {"name": "Own"}),
        ("change-effect", "lasts", ["1d6 rounds", "2 hours"], {"name": "Mental barrier"}),
        ("custom-foe", "attacks", ["Bite | damage: 1d8"], {"name": "Own", "hd": "2"}),
    ],
}
_ON_A_MAP = {"dive"}


def dice() -> Iterator[Case]:
    def read(text: str) -> None:
        str(scrounge.roll(text, seed=1))
        scrounge.odds(text).mean  # noqa: B018

    examples = [shlex.split(json.loads(line)["run"]) for line in samples("examples.jsonl")[0].splitlines()]
    yield of_text("dice", read, [words[1] for words in examples if words[0] in ("roll", "odds")])


def notations() -> Iterator[Case]:
    """Small parsers, called directly with as much as a box holds."""
    template = ["{A mule|An ox} of {faction}. {town} burns"]
    readers = {
        "faces": (read_faces, ["6,6,3", "1 2 3"]),
        "target": (read_target, ["11-"]),
        "condition": (read_condition, ["A4+C1", "pristine"]),
        "armor": (partial(read_condition, armor=True), ["A4", "pristine"]),
        "damage": (read_damage, ["1½d6 killing", "2d6+1"]),
        "hit-dice": (read_hit_dice, ["4+1", "1d4 hp", "1/2"]),
        "coins": (lambda text: money(read_money(text)), ["3 gp 5 sp", "12.5"]),
        "number": (read_number, ["1 250,5", "1.5e3"]),
        "whole": (partial(read_number, places=0, semicolons=True), ["1.250"]),
        "movement": (stated_speeds, ["120' (40') Fly 180 (60)"]),
        "hoards": (classes_in, ["XIV, VII x2"]),
        "mutation": (read_mutated, ["Toxic weapon (venom, class 11)"]),
        "terrain": (read_terrain, ["hills, forest or ruins"]),
        "notes": (partial(guess_from, "Tin", weapon=True), ["Two-handed, 6 shots; food and water for 3 days"]),
        "choices": (lambda text: varied(Doing(name="Own", text=text), 1, "The Grange"), template),
        "blanks": (lambda text: filled(text, {"town": "the mill"}), template),
        "address": (read_public, ["https://table.example.org:8443/"]),
        "cell": (lambda text: unguarded(guarded(text)), ["=1+1", "3 Jan 2089", "1-3"]),
        "name": (lambda text: (slug(text), file_stem(text)), ["Zoë's con.txt"]),
    }
    for name, (read, seeds) in readers.items():
        yield of_text(name, lambda text, read=read: str(read(text[:MOST_CHARACTERS])), seeds)


def fields() -> Iterator[Case]:
    def read(title: str, verb: str, field: str, others: dict[str, object], text: str) -> None:
        with borrowed(title) as campaign:
            if verb in _ON_A_MAP:
                give(campaign, "start-fight", prepared="Ambush")
            give(campaign, verb, **others, **{field: text})
            campaign.heard(count=1)

    for title in GAMES:
        for verb, field, seeds, others in (*_IN_BOTH, *_FIELDS[title]):
            yield of_text(f"{title} {verb} {field}", partial(read, title, verb, field, others), seeds)


def edits() -> Iterator[Case]:
    """Each input is a path, an equals sign and a value, for the first record of a kind."""

    def read(title: str, id: str, text: str) -> None:
        path, _, value = text.partition("=")
        with borrowed(title) as campaign:
            if len(text) % 2:
                give(campaign, "change-values", changes=f"{id} {text}")
            else:
                give(campaign, "edit", what=id, field=path, value=value)

    for title in GAMES:
        world = demo(title).world()
        for noun, kind in world.game.records.items():
            for record in world.all(kind)[: kind.by_hand and noun != "setting"]:
                values = values_of(record).items()
                seeds = [
                    f"{path}={'; '.join(map(str, it)) if isinstance(it, tuple | list) else it}" for path, it in values
                ]
                yield of_text(f"{title} {noun}", partial(read, title, record.id), ["name=Own", *seeds[:60]])


def towns() -> Iterator[Case]:
    gazetteer = Gazetteer(survey.towns_folder())
    # Each look-up goes through every name, which would leave time for few inputs.
    gazetteer.towns = [town for town in gazetteer.towns if town.population > _CITY]
    seeds = ["Minneapolis, MN 55401", "St. Louis near Chicago", "46.78°N, 92.10 W", "Zürich (Switzerland)", "東京"]
    yield of_text("town", lambda text: look_up(text[:MOST_CHARACTERS], gazetteer), seeds)
