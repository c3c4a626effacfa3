"""Whatever built-in content refers to is there, and a character's link to nothing is reported."""

import ast
import tomllib
from pathlib import Path

import pytest
from msgspec import structs

from scrounge import Upload, check
from scrounge.dice.source import TableDice
from scrounge.games import hero
from scrounge.games import phoenix as game
from scrounge.games.hero.catalog import Catalog, Offer, modifier_catalog
from scrounge.games.hero.combat.tables import tables
from scrounge.games.hero.designer.elements import names
from scrounge.games.hero.lines import read_line
from scrounge.games.hero.pricing import Terms, price
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import built_in_skills, catalog_of, house_rules
from scrounge.games.phoenix.combat.bestiary.listing import built_in_foes
from scrounge.games.phoenix.creation.file import read_written
from scrounge.games.phoenix.creation.roles import roles
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.phoenix.rules.printed import printed
from scrounge.games.phoenix.rules.salvage import built_in_items, built_in_tables
from scrounge.games.phoenix.upgrades import ids
from scrounge.tables.listing import Link

CATALOG = catalog_of(Build())
ENTRIES = {entry.id: entry for entry in CATALOG.entries()}
MODIFIERS = {entry.id: entry for entry in modifier_catalog().entries()}
PACKAGES = [Path(package.__file__).parent for package in (hero, game)]


def files(pattern):
    return [file for package in PACKAGES for file in package.rglob(pattern)]


def test_every_entry_states_its_id():
    for file in files("*.toml"):
        for key, entries in tomllib.loads(file.read_text(encoding="utf-8")).items():
            if isinstance(entries, list) and key not in ("locations", "placed_shots"):
                assert all("id" in each for each in entries if isinstance(each, dict)), (file.name, key)


def test_the_catalog_and_the_designers_mappings_lead_somewhere():
    offers = [entry for entry in ENTRIES.values() if isinstance(entry, Offer)]
    assert {id for offer in offers for id in offer.enhances} <= ENTRIES.keys()
    assert {offer.built_in for offer in offers if offer.built_in} <= MODIFIERS.keys()
    assert {*names().kinds.values(), *names().any_adder} - {"Money"} <= ENTRIES.keys()
    assert set(names().modifiers.values()) <= MODIFIERS.keys()
    for id, options in names().options.items():
        assert id == "*" or set(options.values()) <= (ENTRIES | MODIFIERS)[id].options.keys()
    taught = {entry.id for entry in CATALOG.entries("martial_arts")} - {"extra-dc", "ranged-dc", "weapon-element"}
    assert taught == {maneuver.id for maneuver in tables().maneuvers if maneuver.martial}


def test_origins_backgrounds_and_roles_lead_somewhere():
    rules, cast = house_rules(), roles()
    wanted = {each.background for each in (*rules.origin, *cast.role)} | {role.second for role in cast.role}
    assert wanted - {""} <= {background.id for background in rules.background}
    assert set(rules.tmp_only) <= ENTRIES.keys()
    lines = [
        *(line for origin in rules.origin for line in (*origin.template, *origin.everyman)),
        *(line for background in rules.background for line in background.opens),
        *(line for role in cast.role for line in (*role.core, *role.more, *role.complications)),
        *(line for lines in cast.origin_complications.values() for line in lines),
        *(*cast.basics, *cast.pastimes, *cast.complications),
    ]
    gifts = [read_written(power, CATALOG, "") for role in cast.role for powers in role.gifts for power in powers]
    for purchase in (*(read_line(line, CATALOG) for line in lines), *gifts):
        assert purchase.kind == "Money" or not price(purchase, Terms(CATALOG)).faults


def test_salvage_foes_and_stocking_lead_somewhere():
    items, foes, rolled = built_in_items(), built_in_foes(), built_in_tables()
    links = {link for listing in (*items.values(), *foes.values()) for link in listing.links()}
    assert Link("skill", "weaponsmith") in links
    assert links <= {Link("skill", id) for id in built_in_skills()}
    assert all(row.item in items or row.table in rolled for table in rolled.values() for row in table.rows)
    kinds, sites = (
        tomllib.loads((game.CONTENT / "sites" / name).read_text(encoding="utf-8"))
        for name in ("kinds.toml", "site.toml")
    )
    caches = {each["cache"] for each in (*kinds.values(), *sites["site"]) if "cache" in each}
    assert caches <= {each.id for each in printed().salvage}


def test_no_rule_compares_a_name():
    spoken = {each.name for each in (*ENTRIES.values(), *MODIFIERS.values()) if each.name != each.id}
    for file in files("*.py"):
        comparisons = [node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Compare)]
        compared = {each.value for node in comparisons for each in ast.walk(node) if isinstance(each, ast.Constant)}
        assert not compared & spoken, file


def test_check_reports_a_purchase_that_the_catalog_lacks():
    report = check(Upload("a.toml", b'game = "phoenix"\norigin = "TMP"\npowers = ["lost-art 2d6"]'))
    assert any(each.severity == "error" and "lost-art" in each.message for each in report.findings)


@pytest.mark.parametrize("section", ["skills", "powers", "complications"])
def test_the_sheet_reports_a_purchase_whose_entry_has_gone(phoenix, section):
    ada = phoenix.world().find(Character, "Ada")
    ada = structs.replace(ada, build=structs.replace(ada.build, **{section: (Purchase(kind="lost-art", levels=2),)}))
    with phoenix.writing():
        scene = phoenix.scene(phoenix.world(), TableDice())
        scene.put(ada)
        phoenix.commit(scene, "edit", {}, {})
    assert "'lost-art' is not in the catalog" in str(phoenix.page(ada.id))
    assert (Link("skill", "lost-art") in ada.links()) == (section == "skills")


def test_a_cost_of_its_own_does_not_hide_that_an_entry_has_gone():
    blast, custom = (read_line(line, CATALOG) for line in ("Blast 2d6 = 7", "Juggling = 3"))
    assert not price(blast, Terms(CATALOG)).faults
    assert price(blast, Terms(Catalog([]))).faults
    assert not price(custom, Terms(Catalog([]))).faults


def test_a_tool_links_to_its_skills():
    tool = Item(name="Kit", gear=Gear(name="Kit", kind="tool", skill="PS: Tailor", upkeep="Lost Art"))
    assert list(tool.links()) == [Link("skill", "ps"), Link("skill", "lost-art")]
    assert not list(Gear(name="Lens", skill="Perception").links())


def test_a_name_that_the_gm_edits_in_is_kept_as_its_id(phoenix):
    phoenix.do("edit", what="Ada", field="build.backgrounds", value="Martial Artist")
    assert phoenix.world().find(Character, "Ada").build.backgrounds == ("martial-artist",)


def test_a_campaigns_skill_keeps_its_buyers_when_renamed(phoenix):
    def shelve(name):
        pack = f'name = "Ours"\ngame = "phoenix"\n[[skill]]\nid = "dowsing"\nname = "{name}"\ncost = 4'
        phoenix.do("add-pack", file=Upload("pack.toml", pack.encode()))

    shelve("Dowsing")
    phoenix.do("learn", who="Ada", what="Dowsing")
    shelve("Water Witching")
    assert phoenix.do("skill", who="Ada", skill="Water Witching").facts["target"] == 13  # INT 18
    phoenix.do("improve", who="Ada", what="Dowsing")
    ada = phoenix.world().find(Character, "Ada")
    assert ada.profile.skill("dowsing").name == "Water Witching"
    assert not [each for each in audit(phoenix.world(), ada.build)[1] if each.severity == "error"]


def test_format_1_names_become_ids_and_the_players_words_stay():
    build = {
        "backgrounds": ["Mutant Animal", "Pirate"],
        "skills": [{"kind": "Sneak"}, {"kind": "Juggling", "cost": 3}],
        "powers": [{"kind": "Drain", "subject": "STR"}, {"kind": "Blast", "name": "Zap", "parts": [{"kind": "Flash"}]}],
        "house_skills": [{"id": "stealth", "name": "Sneak"}],
    }
    record = {"build": build, "charges_used": [{"power": "Drain: STR", "charges": 1}], "powers_stopped": ["Zap"]}
    ids.character(record, None)
    assert build["backgrounds"] == ["mutant-animal", "Pirate"]
    assert [each["kind"] for each in (*build["skills"], *build["powers"])] == ["stealth", "Juggling", "drain", "blast"]
    assert build["powers"][1]["parts"] == [{"kind": "flash"}]
    assert (record["charges_used"][0]["power"], record["powers_stopped"]) == ("drain-str", ["Zap"])
