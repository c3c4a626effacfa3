"""A visit from its start to its end, and what happens by itself in between."""

from collections.abc import Iterator

from scrounge.games.wasteland.belongings import count_loot, known_names
from scrounge.games.wasteland.combat.events import FightBegan, FightEnded
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.exploring.charting import chart_of, digest, discard, hang_doors, lay_out, learn, redraw
from scrounge.games.wasteland.exploring.company import (
    change_company,
    keep_track,
    members,
    remember_kinds,
    send_home,
    stand_offs,
    unmask,
)
from scrounge.games.wasteland.exploring.game import exploring_rules
from scrounge.games.wasteland.exploring.going import follow_tokens, say_the_ways, set_the_light
from scrounge.games.wasteland.exploring.opening import note_opened_doors
from scrounge.games.wasteland.exploring.party import file_in, is_up, ruins_board
from scrounge.games.wasteland.exploring.records import OUTSIDE, Chart, Delve, finds, the_chart, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin, the_ruin
from scrounge.games.wasteland.exploring.turns import SCUFFLE, TURN_MINUTES, pass_turns, raise_noise, spend, turns_due
from scrounge.games.wasteland.exploring.visitors import check_for_visitors
from scrounge.games.wasteland.fight_screen.spoils import LastFight
from scrounge.games.wasteland.foes.on_table import clear_away, foes
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.records import Board, Map
from scrounge.games.wasteland.plans.plan import Plan
from scrounge.games.wasteland.region.events import Arrived
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import Room, SitePlan, plan_of
from scrounge.kit.basics.time_requests import drop_requests
from scrounge.kit.events import Finished
from scrounge.kit.records import Clock, Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import lowered

_MATTERS = {kind.noun for kind in (Delve, Chart, Room, Map, Board, Character, Item, Clock, Fight)}
_ASKED_FOR = ("go", "enter", "search-room", "look-closer", "make-safe", "listen-at", "force-way", "pick-lock")


def begin(scene: Scene, site: Site, plan: Plan) -> None:
    """The party stands before the way in."""
    chart, floor, ids = chart_of(scene, site, plan), plan.floors[0], [who.id for who in scene.present(Character)]
    before, where = count_loot(scene), dict.fromkeys(ids, OUTSIDE)
    scene.put(Delve(name=site.name, site=site.id, chart=chart.id, where=where, began=scene.clock, loot_before=before))
    ruin = the_ruin(scene)
    lay_out(scene, ruin, floor.level)
    file_in(scene, ruin, ids, floor.arrival)
    outer = [step for step in ruin.out_of(OUTSIDE) if not ruin.is_secret(step)]
    learn(scene, sorted(outer, key=lambda step: ruin.space(step.far.room) is not plan.rooms[plan.entrance])[:1])
    redraw(scene, ruin)
    say_the_ways(scene, OUTSIDE)


def end(scene: Scene) -> None:
    """The fog and the open doors stay as they are, for the next visit."""
    delve = the_delve(scene)
    for company in delve.companies:
        send_home(scene, company)
    _leave_it_behind(scene)
    for board in _boards(scene):
        scene.change(board, in_play=False, tokens=(), in_view=b"", clouds=())
    if site := scene.maybe(Site, delve.site):
        scene.change(site, last_entered=max(1, scene.clock))
    scene.change(the_chart(scene), heard={})
    scene.remove(delve)
    exploring_rules(scene).step_outside(scene)
    scene.say(f"The party leaves {lowered(delve.name)}.", about=[site] if site else (), event="left")


def _leave_it_behind(scene: Scene) -> None:
    """The fallen stay where they lie, and the last fight is over and done with."""
    for who in foes(scene):
        if isinstance(who, Character) and not is_up(scene, who) and any(it.token(who.id) for it in _boards(scene)):
            clear_away(scene, who)
    if found := finds(scene):
        scene.say(f"Nobody has claimed this, which waits with the loot: {known_names(found)}.", about=found)
    if last := scene.one(LastFight):
        scene.change(last, wrapped_up=True)
    drop_requests(scene, *_ASKED_FOR)


def _boards(world: World) -> Iterator[Board]:
    maps = (world.record(id) for _, id in the_chart(world).maps)
    return (world.get(Board, map.board_id) for map in maps if isinstance(map, Map))


def after_any_action(scene: Scene, _: Finished) -> None:
    nouns = {noun for noun, _ in scene.touched}
    if not nouns.isdisjoint((Site.noun, SitePlan.noun)):
        _drop_stale_charts(scene, redrawn=SitePlan.noun in nouns)
    if not (delve := scene.one(Delve)) or nouns.isdisjoint(_MATTERS):
        return
    ruin = the_ruin(scene)
    _take_up_arms(scene)
    if ruins_board(scene):
        note_opened_doors(scene, ruin)
        follow_tokens(scene, ruin)
        set_the_light(scene, ruin)
        keep_track(scene, ruin)
        if not scene.one(Fight):
            _keep_time(scene, ruin, stepped=(Delve.noun, delve.id) in scene.touched)
        hang_doors(scene, ruin)
    redraw(scene, ruin)


def _keep_time(scene: Scene, ruin: Ruin, *, stepped: bool) -> None:
    """Not while the party stands face to face with someone."""
    if scene.seat.is_gm and stepped and not stand_offs(scene) and (due := turns_due(the_delve(scene))):
        pass_turns(scene, due)
        set_the_light(scene, ruin)
    if scene.seat.is_gm:
        check_for_visitors(scene, ruin)


def _drop_stale_charts(scene: Scene, *, redrawn: bool) -> None:
    """Those of a site that is gone, or that has another plan now."""
    for chart in scene.all(Chart):
        plan = plan_of(scene, site) if isinstance(site := scene.record(chart.site), Site) else None
        delve = scene.one(Delve)
        stale = not plan or (redrawn and digest(plan) != chart.plan)
        if delve and delve.chart == chart.id and (stale or (site and site.hidden)):
            end(scene)
        if stale:
            discard(scene, chart)


def is_new_ground(world: World, square: Square) -> bool:
    """A walk stops on the threshold of a room, for its line to be read. A fight has no time for that."""
    if not (delve := world.one(Delve)) or world.one(Fight) or not ruins_board(world):
        return False
    return not (ruin := the_ruin(world)).is_entered(ruin.room_at(delve.level, square))


def as_a_fight_begins(scene: Scene, _: FightBegan) -> None:
    raise_noise(scene, SCUFFLE)
    _take_up_arms(scene)


def _take_up_arms(scene: Scene) -> None:
    """However they have come to be in the fight, the party now knows what they are, and they are its enemies."""
    delve, fight = scene.one(Delve), scene.one(Fight)
    for company in delve.companies if delve and fight else ():
        if fight and any(map(fight.has, company.who)) and company.outcome != "fighting":
            change_company(scene, company, stance="hostile", at_peace=False, outcome="fighting", doing="", told=())
            unmask(scene, members(scene, company))


def as_a_fight_ends(scene: Scene, _: FightEnded) -> None:
    """With getting one's breath back, it has taken a turn."""
    if delve := scene.one(Delve):
        spend(scene, TURN_MINUTES)
        remember_kinds(scene, (who for who in scene.all(Character) if who.side == "foe"))
        for company in delve.companies:
            outcome = "broken off" if company.outcome == "fighting" else company.outcome
            change_company(scene, company, surprise="nobody", outcome=outcome)


def on_arriving(scene: Scene, arrived: Arrived) -> None:
    if arrived.hex != arrived.came_from and scene.one(Delve):
        end(scene)
