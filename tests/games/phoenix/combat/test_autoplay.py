"""Foes that play themselves. Squares are 2 m, and a foe has Running 12 and acts first unless a test says."""

import random

import pytest
from msgspec import structs

from scrounge import scratch_campaign
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.rollers import Roller
from scrounge.campaign.waitlist import Begun
from scrounge.dice.source import QuickDice, TableDice
from scrounge.errors import Forbidden, Refusal
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.phoenix.combat.bestiary.listing import built_in_foes
from scrounge.games.phoenix.combat.commands import autoplay, proposing
from scrounge.games.phoenix.combat.commands.objections import objections
from scrounge.games.phoenix.combat.model.deeds import Strike
from scrounge.games.phoenix.combat.simulator.encounter import against
from scrounge.games.phoenix.combat.simulator.mapped import MappedFight
from scrounge.games.phoenix.combat.tactics.deciding import still_fighting
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.wasteland.foes.game import Venue
from scrounge.games.wasteland.foes.prepared import PreparedFight, lineup, venue
from scrounge.games.wasteland.maps.features import Wall
from scrounge.games.wasteland.maps.records import Board, Map, the_board
from scrounge.games.wasteland.maps.spacing import between
from scrounge.kit.seats import GM

RIFLE = Attack(name="Rifle", damage="2d6", range=200)
CLUB = Attack(name="Club", damage="4d6")
GRENADE = Attack(name="Grenade", damage="4d6", range=40, area=4)


@pytest.fixture
def lot(yard):
    """Vex, a foe, stands at 20, 10 on a map of 41 by 21."""

    def make(*attacks, party, friends=(), walls=(), light="lit", **figures):
        for name in ("Ada", "Rook", "Thug 1", "Thug 2"):
            yard.put(structs.replace(yard.who(name), status="retired"))
        yard.arm(*attacks, side="foe", **figures)
        places = {"Vex": (20, 10), **dict(zip(("Ann", "Bob"), party, strict=False))}
        for name in list(places)[1:]:
            yard.arm(RIFLE, name=name, dex=10, stun=90, body=30, con=50)
        for place in friends:
            yard.arm(CLUB, name="Pal", side="foe", dex=5)
            places["Pal"] = place
        yard.put(Map(name="Lot", width=41, height=21, metres=2, walls=tuple(walls)))
        (map,) = yard.campaign.world().all(Map)
        yard.put(Board(id=map.board_id, name="Lot", map=map.id, in_play=True, light=light))
        for name, (x, y) in places.items():
            yard.do("place", who=name, x=x, y=y)
        return yard.begin()

    return make


def proposed(table):
    return autoplay.proposal(table.campaign.world(), table.who(table.fight.acting))


def square(table, name="Vex"):
    token = the_board(table.campaign.world()).token(table.who(name).id)
    return token and token.square


def attacked(table):
    events = (each.whole for each in table.campaign.log()[-1].events)
    return [table.who(id).name for each in events if each["type"] == "attacked" for id in each["targets"]]


def test_with_no_map_a_foe_does_what_was_proposed_and_its_phase_ends(table):
    table.until("Thug 1")
    meant = proposed(table)
    table.do("play-foe", seed=1)
    assert meant == f"Shoots {attacked(table)[0]} with Attack"
    assert table.turn == (12, "Thug 2")


def test_all_foes_are_played_in_one_entry_up_to_the_next_player(table):
    table.until("Thug 1")
    entries, before = len(table.campaign.log()), table.fight
    done = table.do("play-foes", dice=[6] * 6)
    assert done.facts["played"] == ["Thug 1", "Thug 2"] and table.turn == (3, "Ada Quill")
    assert done.headline == f"The foes act. Missed: {' and '.join(dict.fromkeys(attacked(table)))}"
    assert len(table.campaign.log()) == entries + 1
    table.campaign.undo()
    assert table.fight == before


@pytest.mark.parametrize("verb", ["play-foe", "play-foes"])
def test_only_the_gm_plays_foes_and_only_in_their_phase(table, verb):
    with pytest.raises(Refusal, match="not a foe's Phase"):
        table.do(verb)
    table.until("Thug 1")
    with pytest.raises(Forbidden):
        table.do(verb, seat=table.seat("Ada"))
    command = table.campaign.game.commands[verb]
    shown = command.shown(table.campaign.world(), {})
    table.do("next")
    assert command.shown(table.campaign.world(), {}) != shown


def test_with_real_dice_a_players_block_is_still_theirs_to_roll(yard):
    yard.arm(CLUB, side="foe", dex=5).begin().do("leave", who=["Rook", "Thug 1", "Thug 2"])
    yard.do("maneuver", maneuver="block")
    ada, entries = yard.seat("Ada"), len(yard.campaign.log())
    dice = RealDice(yard.campaign, {"ada": Roller(ada, True), "gm": Roller(GM, False)})
    assert dice.begin(Begun(verb="play-foes", fields={}, seat=GM, owner="gm")).waiting.of == "Ada"
    (waiting,) = yard.campaign.waitlist.all()
    assert dice.asked(waiting, "ada", yard.campaign.world(ada)).roll == "3d6 to Block"
    assert dice.answer(waiting.id, [1, 1, 1], "ada", ada).headline.startswith("The foes act")
    assert len(yard.campaign.log()) == entries + 1


def test_players_are_not_told_a_foes_figures_in_the_summary(table):
    table.do("join", who=["Thug 2"], side="Rivals")
    table.until("Thug 1")
    for name in ("Ada", "Rook"):
        table.do("leave", who=[name])
    table.do("play-foes", dice=[1, 1, 1, 3, 3, 3], seed=1)
    (line,) = table.campaign.log()[-1].headlines
    assert "BODY" in line.gm and "BODY" not in line.text


def test_with_no_map_a_foe_closes_the_range_that_the_fight_remembers(yard):
    yard.arm(CLUB, side="foe").begin().do("range", metres=20, who=["Vex"])
    assert proposed(yard) == "Makes a Full Move to close in"
    yard.do("play-foe")
    assert yard.state("Vex").metres == 8
    yard.until("Vex")
    assert proposed(yard).startswith("Makes a Half Move to close in, and strikes")
    yard.do("play-foe", seed=1)
    assert yard.state("Vex").metres == 2 and attacked(yard)


@pytest.mark.parametrize(
    ("x", "meant", "ends"),
    [
        (21, "Strikes Ann with Club", 20),
        (24, "Makes a Half Move to close in, and strikes Ann with Club", 23),
        (27, "Makes a Full Move to close in, and does a Move Through on Ann with Club", 26),
        (35, "Makes a Full Move to close in", 26),
    ],
)
def test_one_that_charges_closes_in(lot, x, meant, ends):
    table = lot(CLUB, party=[(x, 10)])
    assert proposed(table) == meant
    table.do("play-foe", dice=[6, 6, 6] * (x < 35))
    assert square(table) == (ends, 10) and attacked(table) == ["Ann"] * (x < 35)
    assert table.turn == (12, "Ann")


def test_a_marksman_gets_behind_cover_and_shoots(lot):
    table = lot(RIFLE, party=[(30, 10)], walls=[Wall(21, 12, 21, 14, "low cover")], style="keeps its distance", ocv=7)
    assert proposed(table) == "Makes a Half Move behind cover, and shoots Ann with Rifle"
    table.do("play-foe", seed=1)
    assert between(table.campaign.world(), table.who("Ann").id, table.who("Vex").id).cover == 0.5
    assert attacked(table) == ["Ann"]


@pytest.mark.parametrize(("style", "waits"), [("guards", "Keeps to its post"), ("ambushes", "Waits in ambush")])
def test_guards_and_ambushes_wait_until_they_are_hurt(lot, style, waits):
    table = lot(CLUB, party=[(35, 10)], style=style)
    assert proposed(table) == waits
    table.set_health("Vex", stun=19)
    assert proposed(table) == "Makes a Full Move to close in"


def test_an_area_catches_both_enemies_and_spares_a_friend(lot):
    table = lot(GRENADE, party=[(30, 8), (30, 12)], style="guards")
    assert proposed(table) == "Uses Grenade on Ann and Bob"
    table.arm(CLUB, name="Pal", side="foe", dex=5).do("join", who=["Pal"])
    table.do("place", who="Pal", x=29, y=10)
    assert proposed(table) in ("Uses Grenade on Ann", "Uses Grenade on Bob")
    table.do("play-foe", dice=[1, 1, 1], seed=1)
    assert table.who("Pal").health.stun == 20 and len(attacked(table)) == 1


def test_a_foe_knows_only_whom_its_side_has_seen(lot):
    table = lot(CLUB, party=[(30, 10)], walls=[Wall(25, 3, 25, 18)])
    assert proposed(table) == "Sees no enemy, and waits"
    table.do("place", who="Ann", x=24, y=20)
    table.do("play-foe")
    table.do("place", who="Ann", x=40, y=10)
    table.until("Vex")
    table.do("place", who="Vex", x=20, y=10)
    assert proposed(table) == "Makes a Full Move to where an enemy was last seen"


def test_a_friend_calls_out_what_it_sees_but_not_in_the_dark(lot):
    table = lot(CLUB, party=[(30, 10)], friends=[(27, 10)], walls=[Wall(25, 3, 25, 18)])
    assert proposed(table) == "Makes a Full Move to close in"
    table.put(structs.replace(the_board(table.campaign.world()), light="dark"))
    assert proposed(table) == "Sees no enemy, and waits"


def test_a_broken_foe_runs_off_the_map(lot):
    table = lot(CLUB, party=[(18, 10)], running=4, morale=3)
    table.do("morale", who=["Vex"], dice=[6, 6, 6])
    assert proposed(table) == "Flees for the edge of the map"
    for _ in range(10):
        if table.fight.has(table.who("Vex").id):
            table.until("Vex")
            meant = proposed(table)
            table.do("play-foe")
    assert (meant, table.state("Vex").gone, square(table)) == ("Flees off the map", "fled", None)


def test_a_cornered_foe_surrenders_and_one_still_running_at_the_end_has_fled(lot):
    cell = [Wall(19, 10, 21, 10), Wall(19, 11, 21, 11), Wall(19, 10, 19, 11), Wall(21, 10, 21, 11)]
    table = lot(CLUB, party=[(19, 10)], friends=[(30, 3)], walls=cell)
    table.do("morale", who=["Vex", "Pal"], dice=[6] * 6)
    assert proposed(table) == "Is cornered, and surrenders"
    table.do("play-foe")
    assert table.state("Vex").gone == "left"
    table.do("end-fight")
    assert [each.name for each in table.campaign.world().all(Character) if each.name in ("Vex", "Pal")] == ["Vex"]


def test_two_chiefs_on_a_made_up_field_cross_it_before_they_attack(standoff):
    standoff.do("clear-foes", everyone=True)
    standoff.do("foe", foe="raider-chief", count="2")
    standoff.do("field", kind="road", seed=1)
    standoff.do("start-fight", seed=1)
    standoff.until("Raider chief 1")
    assert "uses “Whoever runs walks home” on Raider chief 2" in proposed(standoff)
    ranges = []
    for seed in range(20):
        standoff.until("Raider chief 1")
        standoff.do("play-foe", seed=seed)
        world, chief = standoff.campaign.world(), standoff.who("Raider chief 1")
        ranges.append(min(between(world, chief.id, standoff.who(name).id).metres for name in ("Ada", "Rook")))
        if attacked(standoff):
            break
    # Its shotgun reaches 20 m.
    assert ranges == sorted(ranges, reverse=True) and ranges[0] > 20 >= ranges[-1]


def stage_a_fight(table, seed):
    """The party against three kinds of foe, on a made-up field. Gives the same fight for the simulator."""
    luck, campaign = random.Random(seed), table.campaign
    table.do("clear-foes", everyone=True)
    table.do("set", option="knockback", value="knockback" if seed % 2 else "knockdown")
    foes = [(foe, 1 + place % 2) for place, foe in enumerate(luck.sample([*built_in_foes().values()], 3))]
    # What the dead leave, and which defence worn armor has lost, are rolled only at the table.
    for foe, count in foes:
        with campaign.writing():
            scene = campaign.scene(campaign.world(), TableDice())
            scene.shelve(structs.replace(foe, loot=()))
            campaign.commit(scene, "edit", {}, {})
        table.do("foe", foe=foe.id, count=str(count))
    for item in campaign.world().all(Item):
        if item.dents and not item.known(campaign.world()):
            table.put(structs.replace(item, dents=()))
    table.do("field", kind=("road", "bridge", "camp", "interior", "street", "woods")[seed % 6], seed=seed)
    world = campaign.world()
    return against(world, foes, Venue(foes=tuple(each.id for each in world.all(Character) if each.side == "foe")))


@pytest.mark.parametrize("seed", range(6))
def test_the_table_and_the_simulator_play_the_same_fight_on_a_map(standoff, seed):
    contest, campaign = stage_a_fight(standoff, seed), standoff.campaign
    since, down, trail = len(campaign.log()), set(), []
    standoff.do("start-fight", seed=seed)
    for step in range(seed * 1000, seed * 1000 + 60):
        now = proposing.present(world := campaign.world())
        events = (each.whole for each in campaign.log()[-1].events)
        down |= {each["who"] for each in events if each.get("state") == "knocked out"}
        woken = down & still_fighting(now).keys()  # In the simulator they stay down.
        if len(set(still_fighting(now).values())) < 2 or woken:
            break
        trail.append([now.field.at[id] for id in still_fighting(now)])
        if isinstance(deed := proposing.next_step(world, now).deed, Strike):
            assert not list(objections(world, "It", now.fighters[deed.who], deed))
        with campaign.writing():
            scene = campaign.scene(world, TableDice(seed=step))
            autoplay.play_phase(scene)
            campaign.commit(scene, "play-foe", {}, {})
    played = [(sides, tuple(faces)) for entry in campaign.log()[since:] for sides, faces in entry.rolls]
    dice, walked = TableDice([face for _, faces in played for face in faces], seed=0), []
    with pytest.MonkeyPatch.context() as patch:

        def phase(self, now, *rest, real=MappedFight.phase):
            walked.append([now.field.at[id] for id in still_fighting(now)])
            return real(self, now, *rest)

        patch.setattr(MappedFight, "phase", phase)
        contest.play(dice)
    assert len(trail) > 5 and walked[: len(trail)] == trail
    # The table has gone on to the next Phase, which may bring rolls for morale.
    simulated = [(roll.sides, roll.faces) for roll in dice.rolls]
    last = len(campaign.log()[-1].rolls)
    assert len(played) > last and simulated[: len(played) - last] == played[: len(played) - last]


def test_range_counts_in_a_simulated_fight(lot):
    """Clubs lose to a rifle that starts 80 m off, and beat one that starts beside them."""
    table = lot(Attack(name="Club", damage="30d6"), party=[(21, 10)], ocv=20, stun=1, pd=0, running=2)
    foes = [(table.who("Vex").foe, 1)]

    def wins():
        contest = against(table.campaign.world(), foes, Venue(foes=(table.who("Vex").id,)))
        return sum(contest.fight(QuickDice(seed)).winner == 0 for seed in range(20))

    assert wins() <= 1
    table.do("place", who="Ann", x=40, y=10)
    assert wins() >= 18


def test_the_demos_fights_are_on_maps_and_can_be_lost():
    with scratch_campaign("phoenix", demo=True) as demo:
        world = demo.world()
        for prepared in (world.find(PreparedFight, name) for name in ("overpass", "toll bridge")):
            contest, dice = against(world, lineup(world, prepared), venue(prepared)), QuickDice(1)
            bouts = [contest.fight(dice) for _ in range(20)]
            assert contest.stage and 0.6 <= sum(each.winner == 0 for each in bouts) / 20 <= 0.85
            assert any(place < 4 for each in bouts if each.winner == 0 for place in each.dead)
