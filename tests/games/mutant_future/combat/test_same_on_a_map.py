"""Given the same dice, the table and the simulator play the same fight on a map."""

from pickle import dumps, loads
from random import Random

import pytest
from msgspec import structs

from scrounge.dice.source import QuickDice, TableDice
from scrounge.games.mutant_future.combat.model.fighter import fighter_of
from scrounge.games.mutant_future.combat.model.state import camps
from scrounge.games.mutant_future.combat.simulator.mapped import MappedFight
from scrounge.games.mutant_future.combat.simulator.setup import Team
from scrounge.games.mutant_future.combat.simulator.simulation import Skirmish
from scrounge.games.mutant_future.combat.tactics.plans import Planner
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.foes.game import Venue
from scrounge.games.wasteland.maps.records import the_board
from scrounge.games.wasteland.maps.staging import stage
from scrounge.kit.seats import GM

BANDS = [
    ("road", "side", ["Spear", "Fragmentation grenade"], {"toll raider": 3}),
    ("woods", "individual", ["Spear"], {"cinder hound": 2, "toll raider": 1}),
    ("street", "side", ["Revolver"], {"porch creeper": 1, "cable rat": 4}),
    ("interior", "side", ["Fragmentation grenade"], {"cable rat": 5}),
    ("camp", "side", ["Spear"], {"bunker ghoul": 2}),
    ("camp", "individual", ["Slumber grenade"], {"toll baron": 1, "glass wasp": 3}),
]


class Watched(MappedFight):
    """Notes, before each turn, whose it is and everyone's square and hit points."""

    def __init__(self, *args):
        super().__init__(*args)
        self.turns_seen = []

    def check_nerve(self, side):
        self.before = {who: (self.field.at[str(who)], it.hp) for who, it in enumerate(self.fighters) if it.hp}
        super().check_nerve(side)

    def decision(self, who):
        self.turns_seen.append((self.round, who, self.before))
        return super().decision(who)


@pytest.mark.parametrize("seed", range(len(BANDS)))
def test_the_same_dice_give_the_same_moves_wounds_and_flights(table, seed):
    kind, initiative, gear, foes = BANDS[seed % len(BANDS)]
    table.do("generate", race="pure-human", name="Vic", seed=seed)
    table.do("set", option="initiative", value=initiative)
    table.arm(*gear)
    for foe, count in foes.items():
        table.do("foe", foe=foe, count=str(count), seed=seed)
    with table.campaign.writing():
        # Only the table rolls for what the dead leave.
        scene = table.campaign.scene(table.campaign.world(), TableDice())
        for each in [it for it in scene.all(Character) if it.foe]:
            scene.change(each, foe=structs.replace(each.foe, loot=()))
        table.campaign.commit(scene, "edit", {}, {})
    table.do("field", kind=kind, seed=seed)
    world, stream = table.campaign.world(), Random(seed)
    everyone = world.all(Character)
    ours, theirs = ([it for it in everyone if it.side == side] for side in ("party", "foe"))
    troops = tuple(
        Team(name, tuple((it.name, Planner(fighter_of(world, it))) for it in side))
        for name, side in (("Party", ours), ("Foes", theirs))
    )
    staged = stage(world, Venue(foes=tuple(it.id for it in theirs)), [it.id for it in ours], ())
    skirmish = loads(dumps(Skirmish(troops, initiative == "side", staged)))
    battle = Watched(skirmish, skirmish.stage, QuickDice(seed))
    bout = battle.play()

    def do(verb, **fields):
        dice = TableDice()
        dice._random = stream.random
        table.campaign.act(verb, fields, dice, GM, False, False)

    def standing():
        board, now = the_board(table.campaign.world()), [table[it.id] for it in everyone]
        return {at: (board.token(it.id).square, it.hp) for at, it in enumerate(now) if it.hp and table.fight.has(it.id)}

    do("start-fight", surprise="nobody")
    for round, who, before in battle.turns_seen:
        assert (table.turn, standing()) == ((round, everyone[who].name), before)
        do("play-foe")
    assert not bout.draw
    assert len(camps(table.campaign.world())) < 2
    assert {at for at, it in enumerate(everyone) if table[it.id].status == "dead"} >= set(bout.dead)
