from statistics import mean
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from scrounge import scratch_campaign
from scrounge.dice.source import TableDice
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.creation import file, making
from scrounge.games.mutant_future.creation.findings import findings
from scrounge.games.mutant_future.creation.generator import RoleId, Wishes, generate, wanderers
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.lists import mutation_lists, wares
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.sheets import RaceId, sheets


def world_with(method):
    with scratch_campaign("mutant-future") as campaign:
        if method != "in-order":
            campaign.do("set", option="abilities", value=method)
        return campaign.world()


WORLDS = {method: world_with(method) for method in ("in-order", "arranged", "4d6")}
WORLD = WORLDS["in-order"]
WISHES = st.builds(
    Wishes,
    race=st.none() | st.sampled_from(get_args(RaceId)),
    role=st.none() | st.sampled_from(get_args(RoleId)),
    alignment=st.none(),
    level=st.integers(1, 3) | st.integers(1, 100),
)


@settings(max_examples=200)
@given(st.sampled_from(list(WORLDS)), WISHES, st.integers(0, 2**32))
def test_every_generated_character_is_legal_armed_and_survives_saving(method, wishes, seed):
    world = WORLDS[method]
    made = generate(world, wishes, TableDice(seed=seed))
    figures = Figures(world, *made)
    assert findings(figures) == []
    assert (made.character.level, made.character.race) == (wishes.level, wishes.race or made.character.race)
    assert made.character.copper >= 0
    assert figures.load <= 60
    assert any(weapon.equipped for weapon in figures.weapons)
    character, items = file.read(world, Upload("made.toml", file.write(world, *made).encode()))
    assert (structs.replace(character, gear_filed=()), items) == made


def test_everything_on_the_generators_shopping_lists_is_on_sale():
    roles, everyone = wanderers().roles.values(), wanderers().everyone
    wanted = {name for role in roles for choices in (role.weapons, *role.outfit) for name in choices}
    assert wanted | {*everyone.needs, *everyone.wants} <= {gear.id for gear in wares(WORLD)}


def test_a_role_gets_someone_suited_to_it():
    hunters = [generate(WORLD, Wishes(role="hunter"), TableDice(seed=seed)) for seed in range(30)]
    assert mean(hunter.character.abilities.DEX for hunter in hunters) > 13
    assert all(any(item.gear.ammunition for item in hunter.items) for hunter in hunters)


def test_a_pure_human_rolls_d8s_after_the_gifts_and_con_stops_at_18():
    body = making.roll_body("pure-human", (10, 10, 17, 18, 10, 5), TableDice([8] * 18))
    assert (structs.astuple(body.abilities), body.max_hp) == ((10, 10, 18, 21, 10, 8), 144)


def test_an_animals_weapon_is_rolled_on_a_d6():
    weapons = [making.roll_body("mutant-animal", [10] * 6, TableDice([face])).natural_weapon for face in range(1, 7)]
    assert weapons == ["1d4", "1d4", "1d6", "1d6", "1d8", "1d8"]


def test_a_plant_has_two_plant_mutations_and_splits_a_d6():
    rolled = making.roll_mutations(
        sheets().races["mutant-plant"], mutation_lists(WORLD), TableDice([3, 14, 31, 35, 40, 31])
    )
    assert [each.name for each in rolled] == ["Carnivore", "Flight", "Night Vision", "Prehensile Tail", "Empathy"]


def test_a_purse_is_ten_times_3d8_gold():
    assert making.roll_purse(TableDice([8, 1, 4])) == 13_000


def test_a_batch_of_npcs_is_hidden_and_has_no_two_names_alike(wastes):
    added = wastes.do("generate", count=25, npc=True, race="replicant", seed=3).facts["added"]
    assert len({each["name"] for each in added}) == 25
    assert [each.name for each in wastes.campaign.world(wastes.seat("bramble")).all(Character)] == ["Bramble"]


def test_without_a_campaign_it_writes_a_file_that_checks(cli):
    (path,) = cli.json("mf generate --race synthetic --level 4 --seed 2 -o made")["files"]
    assert cli.json(f"check '{path}'").items() >= {"legal": True, "race": "Synthetic", "level": 4}.items()
