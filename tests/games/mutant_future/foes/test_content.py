from scrounge.dice.notation import parse
from scrounge.games.mutant_future.foes.brackets import aside
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.wasteland.foes.creature import STRENGTHS, TERRAINS
from scrounge.games.wasteland.foes.dwellers import dwellers
from scrounge.names import slug
from scrounge.tables.table import RollTable


def test_the_foes_are_ours_and_name_only_listed_things(mutant_future):
    world = mutant_future.world()
    foes = world.content(Foe).values()
    assert len(foes) >= 100
    for foe in foes:
        assert foe.source == "ours"
        assert parse(foe.appearing)
        assert {slug(aside(text)[0]) for text in foe.mutations} <= world.content(Mutation).keys()
        assert set(map(slug, foe.gear)) <= world.content(Equipment).keys()
        assert not foe.hoard or foe.hoard in world.content(RollTable)


def test_each_foe_has_all_that_a_gm_needs_to_run_it(mutant_future):
    foes = mutant_future.world().content(Foe).values()
    for foe in foes:
        assert all((foe.terrain, foe.look, foe.description, foe.tactics, foe.loot, foe.tricks, foe.attacks)), foe.name
        assert foe.name.lower() not in foe.look.lower(), "The look must not name it."
    assert len({foe.look for foe in foes}) == len({foe.tactics for foe in foes}) == len(foes)


def test_every_terrain_has_foes_of_every_strength(mutant_future):
    for terrain in TERRAINS:
        assert dwellers(mutant_future.world(), [terrain]).keys() == set(STRENGTHS), terrain


def test_every_foe_can_use_each_of_its_routines(mutant_future):
    for foe in mutant_future.world().content(Foe).values():
        (name,) = mutant_future.do("foe", foe=foe.id).facts["added"]
        for routine in {attack.routine for attack in foe.attacks}:
            attack = {"who": name, "target": "Bramble", "with_": str(routine)}
            assert mutant_future.odds("attack", attack).chance(lambda outcome: outcome.hit) > 0
            assert f"{name} attacks Bramble" in mutant_future.do("attack", attack, seed=routine).text
            mutant_future.undo()


def test_there_are_60_artifacts_of_ours_with_looks_of_their_own_and_each_can_be_found(mutant_future):
    world = mutant_future.world()
    artifacts = [gear for gear in world.content(Equipment).values() if gear.complexity and gear.source == "ours"]
    found = {row.item for table in world.content(RollTable).values() for row in table.rows} - {""}
    assert len({gear.looks for gear in artifacts}) == len(artifacts) >= 60
    assert all(gear.note and gear.gp for gear in artifacts)
    assert {gear.id for gear in artifacts} <= found <= world.content(Equipment).keys()


def test_every_weapon_has_ammunition_that_fits_it(mutant_future):
    gear = mutant_future.world().content(Equipment).values()
    fired = {each.ammunition for each in gear if each.kind == "weapon"} - {""}
    assert fired == {each.ammunition for each in gear if each.kind == "ammunition"} - {"hours"}
