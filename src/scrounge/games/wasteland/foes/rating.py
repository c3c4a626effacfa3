"""How dangerous a prepared fight is. It is rated when it is made or changed, and pages show what was kept."""

import pickle
from functools import lru_cache
from hashlib import blake2s

from msgspec import json, structs

from scrounge.dice.source import QuickDice
from scrounge.errors import Refusal
from scrounge.forecast.simulation import Contest
from scrounge.games.wasteland.foes.game import NOWHERE, Lineup, Venue, foe_rules
from scrounge.games.wasteland.foes.prepared import Prepared, PreparedFight, Rating, lineup, venue
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Finished
from scrounge.kit.records import Character
from scrounge.kit.scene import Scene
from scrounge.kit.views import Badge, Tone
from scrounge.kit.world import World

# Somebody waits for a rating, so big fights are played fewer times, and lopsided ones fewer still.
_FIGHTERS_PLAYED = 100
_FIGHTERS_PLAYED_ON_A_MAP = 60
_FEWEST_FIGHTS = 4
_SURELY_EASY = 16
_TONES: dict[str, Tone] = {"easy": "good", "risky": "warn"}


def contest_of(world: World, foes: Lineup, where: Venue = NOWHERE) -> Contest:
    if not foes:
        raise Refusal("That fight has no foes yet. Add some with prepare-fight.")
    if not world.present(Character):
        raise Refusal("Nobody is here to fight. Add the party's characters first.")
    return foe_rules(world).against(world, foes, where)


def is_on_a_map(contest: Contest) -> bool:
    """Each fight then takes several times as long."""
    return getattr(contest, "stage", None) is not None


def danger(world: World, prepared: PreparedFight) -> Rating | None:
    """Played now. None where it cannot be, as with no party or no foes."""
    try:
        contest = contest_of(world, lineup(world, prepared), venue(prepared))
    except Refusal:
        return None
    return structs.replace(_played(pickle.dumps(contest)), basis=_basis(world, prepared))


def is_out_of_date(world: World, prepared: PreparedFight) -> bool:
    return prepared.danger is None or prepared.danger.basis != _basis(world, prepared)


def badge(world: World, prepared: PreparedFight) -> Badge | None:
    if not (kept := prepared.danger):
        return None
    if is_out_of_date(world, prepared):
        return Badge(f"was {kept.word}, when last rated", "quiet")
    return Badge(str(kept), _TONES.get(kept.word, "bad"))


def rate_all(scene: Scene) -> None:
    for prepared in scene.all(PreparedFight):
        _rate(scene, prepared)


def rate_what_changed(scene: Scene, _: Finished) -> None:
    for noun, id in list(scene.touched):
        if noun == PreparedFight.noun and isinstance(prepared := scene.record(id), PreparedFight):
            _rate(scene, prepared)


class RateFight(Action, frozen=True, kw_only=True):
    """Rate a prepared fight again, for the party as it now stands."""

    verb = "rate-fight"
    title = "Rate it again"
    page = "foes"

    prepared: Prepared

    def apply(self, scene: Scene) -> Facts:
        prepared = scene.get(PreparedFight, self.prepared)
        contest_of(scene, lineup(scene, prepared))
        rated = danger(scene, prepared)
        assert rated
        scene.whisper(f"{prepared.name} is {rated}.", about=[scene.change(prepared, danger=rated)])
        return {"danger": rated.word, "wins": rated.wins, "deaths": rated.deaths}


def _rate(scene: Scene, prepared: PreparedFight) -> None:
    if not prepared.fought and is_out_of_date(scene, prepared):
        # A crowd on a map takes seconds, so it waits for "Rate it".
        crowded = prepared.map and sum(group.count for group in prepared.groups) > _FIGHTERS_PLAYED_ON_A_MAP
        scene.change(prepared, danger=None if crowded else danger(scene, prepared))


def _basis(world: World, prepared: PreparedFight) -> str:
    """It leaves out the clock, where anyone stands, and whatever else would move a rating little."""
    shelf, party = world.content(foe_rules(world).foe), world.built(_party)
    foes = [(group, shelf.get(group.foe)) for group in prepared.groups]
    return blake2s(json.encode((party, foes, world.record(prepared.map)), order="sorted"), digest_size=6).hexdigest()


def _party(world: World) -> list[tuple[str, object]]:
    return [(each.id, foe_rules(world).fitness(world, each)) for each in world.present(Character)]


@lru_cache(maxsize=256)
def _played(pickled: bytes) -> Rating:
    """Cached by the contest's bytes, since a site tries a band before it keeps it."""
    contest = pickle.loads(pickled)
    party, dice = len(contest.sides[0].fighters), QuickDice(0)
    allowed = _FIGHTERS_PLAYED_ON_A_MAP if is_on_a_map(contest) else _FIGHTERS_PLAYED
    most = allowed // sum(len(side.fighters) for side in contest.sides)
    fights = wins = deaths = 0
    while fights < _FEWEST_FIGHTS or (fights < most and not _is_sure(fights, wins, deaths)):
        bout = contest.fight(dice)
        fights, wins, deaths = fights + 1, wins + (bout.winner == 0), deaths + sum(it < party for it in bout.dead)
    return Rating(round(wins / fights, 2), round(deaths / fights, 2), fights)


def _is_sure(fights: int, wins: int, deaths: int) -> bool:
    return 8 * wins <= fights or (wins == fights >= _SURELY_EASY and not deaths)
