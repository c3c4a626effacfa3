"""Phoenix's words for effects, and what those in force make of a profile."""

from functools import lru_cache, partial

from msgspec import structs

from scrounge.games.hero.characteristics import NAMES
from scrounge.games.hero.profile import Profile
from scrounge.games.wasteland.effects.ailments import AILMENTS, HAZARDS
from scrounge.games.wasteland.effects.effect import Change
from scrounge.games.wasteland.effects.in_force import InForce, figure
from scrounge.games.wasteland.effects.vocabulary import Condition, Vocabulary

TURN = 12
COMBAT_VALUES = ("OCV", "DCV", "OMCV", "DMCV")
_DEFENSES = {
    "resistant_pd": "resistant PD",
    "resistant_ed": "resistant ED",
    "mental_defense": "Mental Defense",
    "flash_defense": "Flash Defense",
}


def shares(**left: str) -> tuple[Change, ...]:
    """Like DCV="half", or OCV="zero"."""
    times = {"half": 0.5, "zero": 0}
    return tuple(Change(figure=id, times=times[share]) for id, share in left.items() if share != "full")


WORDS = Vocabulary(
    figures={name: name for name in NAMES} | _DEFENSES | {"entangle": "the Entangle's defense"},
    statuses={
        "stunned": Condition("Stunned", shares(DCV="half", DMCV="half"), helpless=True),
        "knocked-out": Condition("knocked out", shares(**dict.fromkeys(COMBAT_VALUES, "zero")), helpless=True),
        "prone": Condition("prone", (Change(figure="OCV", by=-2), *shares(DCV="half"))),
        "surprised": Condition("surprised", shares(DCV="half")),
        "grabbed": Condition("grabbed", shares(DCV="half")),
        "blinded": Condition("blinded", shares(OCV="half", DCV="half")),
        "entangled": Condition("entangled", shares(DCV="zero")),
        "helpless": Condition("unable to act", helpless=True),
        **AILMENTS,
    },
    damage_types={"physical": "physical", "energy": "energy", "mental": "mental", "no-defense": "no-defense"},
    saves={name: name for name in NAMES[:6]},
    hazards=HAZARDS,
    specials={},
    gifts={},
    circumstances={},
    units={"segment": 1, "turn": TURN},
    distance="m",
)


def figure_in(profile: Profile, id: str) -> int:
    return profile.characteristics[id] if id in NAMES else getattr(profile, id, 0)


@lru_cache(maxsize=1024)
def under(base: Profile, in_force: tuple[InForce, ...]) -> Profile:
    """A figure below 0 acts as 0. Combat values are left as they are, since each roll explains its own."""
    if not in_force:
        return base

    def now(id: str, was: int) -> int:
        return max(id == "BODY", figure(id, was, in_force, WORDS, partial(figure_in, base)).whole)

    had = base.characteristics
    has = structs.replace(had, **{id: now(id, had[id]) for id in NAMES if id not in COMBAT_VALUES})
    skills = tuple(
        structs.replace(skill, roll=skill.roll + by, working=f"{skill.working}, {by:+} for {id} {has[id]}")
        if (id := skill.characteristic) and (by := has.roll(id) - had.roll(id))
        else skill
        for skill in base.skills
    )
    return structs.replace(
        base, characteristics=has, skills=skills, **{id: now(id, getattr(base, id)) for id in _DEFENSES}
    )
