"""Mutant Future's words for effects."""

from typing import Annotated, Literal

from msgspec import Meta

from scrounge.games.mutant_future.rules.abilities import ABILITIES
from scrounge.games.mutant_future.rules.hazards import SAVES
from scrounge.games.wasteland.effects.ailments import AILMENTS, HAZARDS
from scrounge.games.wasteland.effects.effect import Change, Effect
from scrounge.games.wasteland.effects.vocabulary import Condition, Vocabulary
from scrounge.kit.clock import MINUTE

Affliction = Literal["sleep", "paralysis", "slowed"]
Effects = Annotated[tuple[Effect, ...], Meta(max_length=20)]

ROUND = 10
"""Seconds."""
WASTING = "wasting away"

_STILL = (Change(figure="movement", times=0),)

WORDS = Vocabulary(
    figures={
        **{ability: ability for ability in ABILITIES},
        "hit_points": "hit points",
        "armor_class": "AC",
        "natural_armor": "AC without armor",
        "to_hit": "to hit",
        "melee_to_hit": "to hit in melee",
        "missile_to_hit": "to hit with missiles",
        "damage": "damage",
        "melee_damage": "melee damage",
        "damage_per_die": "each die of damage",
        "attacks": "attacks a round",
        "initiative": "initiative",
        "surprised_on": "the highest d6 that surprises them",
        "morale": "morale",
        "movement": "movement",
        "saves": "all saves",
        **{f"{save}_save": f"saves against {save}" for save in SAVES},
        "heat_and_cold_save": "saves against heat and cold",
        "mental_attacks_against": "mental attacks against them",
        "mental_hits_needed": "hits that a mental attack needs",
        "technology": "percent chance with technology",
        "thinking_speed": "speed of mental tasks",
        "healing": "daily healing",
        "healing_speed": "natural healing",
        "healing_days": "days between healings",
    },
    statuses={
        "sleep": Condition("asleep", _STILL, helpless=True),
        "paralysis": Condition("paralyzed", _STILL, helpless=True),
        "unconscious": Condition("unconscious", _STILL, helpless=True),
        "stunned": Condition("stunned", _STILL, helpless=True),
        "slowed": Condition("slowed", (Change(figure="movement", times=0.5),)),
        "held": Condition("held", _STILL),
        "blind": Condition("blind", (Change(figure="to_hit", by=-4), Change(figure="armor_class", by=4))),
        "deaf": Condition("deaf", plain_to_see=False),
        "afraid": Condition("afraid"),
        "controlled": Condition("controlled", plain_to_see=False),
        "invisible": Condition("invisible"),
        "burning": Condition("burning"),
        "bleeding": Condition("bleeding"),
        **AILMENTS,
        WASTING: Condition(WASTING),
    },
    damage_types={
        each: each
        for each in (
            *("sharp", "blunt", "heat", "cold", "electricity", "light", "sound"),
            *("acid", "radiation", "poison", "mental"),
        )
    },
    saves={save: save for save in SAVES},
    hazards=HAZARDS,
    specials={},
    gifts={
        "night_vision": "sees in faint light",
        "thermal_vision": "sees heat",
        "ultraviolet_vision": "sees ultraviolet light",
        "far_sight": "sees far",
        "echolocation": "finds the way by echoes",
        "keen_hearing": "hears keenly",
        "keen_smell": "smells keenly",
        "keen_taste": "tastes poison",
        "radiation_sense": "senses radiation",
        "mind_sense": "senses minds",
        "direction": "is never lost",
        "telepathy": "speaks mind to mind",
        "telekinesis": "moves things by thought",
        "camouflage": "blends in",
        "light": "gives light",
        "flight": "flies",
        "climbing": "climbs surely",
        "swimming": "swims",
        "water_breathing": "breathes under water",
    },
    circumstances={"daylight": "in daylight", "night": "at night"},
    units={"round": ROUND, "turn": 10 * MINUTE},
    distance="ft",
)
