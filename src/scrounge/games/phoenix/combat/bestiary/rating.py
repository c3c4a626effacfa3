"""How dangerous a foe is to a new character (P88)."""

from bisect import bisect
from functools import lru_cache

from scrounge.dice.hero_roll import succeeds
from scrounge.forecast.odds import odds_of
from scrounge.games.hero.combat.move import Move, weight
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.hero.combat.to_hit import needed
from scrounge.games.phoenix.combat.model.state import Entrant
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.combat.tracker.fighters import outfitted
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.inventory import as_item
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.foes.creature import STRENGTHS, Strength

_NEW_CV, _BLOW_BODY, _BLOW_STUN = 5, 7, 18
"""A new character's combat values, and what their rifle does."""
_THREATS = (10, 29, 160)


def threat(foe: Foe) -> float:
    """The Damage Classes that it lands on a new character in a Turn, times the blows of theirs that it can take."""
    profile, items = foe.profile(), list(map(as_item, foe.gear))
    fighter = outfitted(Character(foe=foe), items, Entrant(id="", side=""))
    moves = (Move(each.attack, maneuver_named("strike")) for each in weapons_of(profile, items))
    classes = max(weight(profile, move) for move in moves if move.attack.effect == "damage")
    guard = fighter.guard("PD")
    body = foe.body / max(1, _BLOW_BODY - guard.resistant)
    blows = body if foe.automaton else min(2 * body, foe.stun / max(2, _BLOW_STUN - guard.normal - guard.resistant))
    return foe.spd * _hits(foe.ocv, _NEW_CV) * classes * max(1, blows) / _hits(_NEW_CV, foe.dcv)


def _hits(ocv: int, dcv: int) -> float:
    return float(odds_of(succeeds, needed(ocv, dcv)).chance())


@lru_cache(maxsize=1024)
def strength(foe: Foe) -> Strength:
    """P88."""
    return STRENGTHS[bisect(_THREATS, threat(foe))]
