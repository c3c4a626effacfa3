"""Mutant Future's words for effects."""

from typing import Annotated, Literal

from msgspec import Meta

from scrounge.games.mutant_future.rules.abilities import ABILITIES
from scrounge.games.mutant_future.rules.gifts import GIFTS
from scrounge.games.mutant_future.rules.hazards import SAVES
from scrounge.games.mutant_future.rules.phrases import PHRASES
from scrounge.games.mutant_future.rules.statuses import STATUSES, WASTING
from scrounge.games.wasteland.effects.ailments import HAZARDS
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.effects.vocabulary import Vocabulary
from scrounge.kit.clock import MINUTE

__all__ = ["FEATS", "ROUND", "WASTING", "WORDS", "Affliction", "Effects"]

Affliction = Literal["sleep", "paralysis", "slowed"]
Effects = Annotated[tuple[Effect, ...], Meta(max_length=20)]

ROUND = 10
"""Seconds."""

FEATS = {
    "climb": ("climbing", 2),
    "swim": ("swimming", 3),
    "listen": ("listening", 1),
    "search": ("searching", 1),
    "sneak": ("sneaking", 2),
    "track": ("tracking", 1),
    "navigate": ("navigating", 4),
    "force": ("forcing", 2),
}
"""Each one's figure, and anyone's chance in 6 (M37)."""

_DAMAGE_TYPES = (
    *("sharp", "blunt", "bullet", "blast", "falling", "heat", "cold", "electricity", "light", "sound"),
    *("acid", "radiation", "poison", "mental"),
)

WORDS = Vocabulary(
    figures={
        **{ability: ability for ability in ABILITIES},
        "hit_points": "hit points",
        "height": "height in feet",
        "armor_class": "AC",
        "natural_armor": "AC without armor",
        "to_hit": "to hit",
        "melee_to_hit": "to hit in melee",
        "missile_to_hit": "to hit with missiles",
        "to_hit_large": "to hit the man-sized or larger with unpowered hand weapons",
        "to_hit_small": "to hit those of 3 ft or less",
        "to_hit_attacker": "to hit a foe who has already attacked",
        "damage": "damage",
        "melee_damage": "melee damage",
        "hand_dice": "dice of damage with unpowered hand weapons",
        "damage_to_attacker": "damage to a foe who has already attacked",
        "damage_per_die": "each die of damage",
        "damage_reduction": "points off each wound",
        "attacks": "attacks a round",
        "attacks_every": "rounds from one attack to the next",
        "initiative": "initiative",
        "surprised_on": "the highest d6 that surprises them",
        "surprises": "chance in 6 to surprise foes",
        "morale": "morale",
        "reaction": "reaction rolls (low is good)",
        "encounters": "chance in 6 of wandering monsters",
        "movement": "movement",
        "flying": "flying speed",
        "sight": "feet at which they see clearly",
        "carrying": "pounds carried without slowing",
        **{figure: f"chance in 6 to {feat}" for feat, (figure, _) in FEATS.items()},
        "saves": "all saves",
        **{f"{save}_save": f"saves against {save}" for save in (*SAVES, "disease", "sound")},
        "heat_and_cold_save": "saves against heat and cold",
        "radiation_shielding": "classes of radiation kept out",
        "mental_power": "WIL for their own mental attacks",
        "mental_attacks_against": "mental attacks against them",
        "mental_hits_needed": "hits that a mental attack needs",
        "technology": "percent chance with technology",
        "thinking_speed": "speed of mental tasks",
        "selling": "percent more for what they sell",
        "rations": "food needed",
        "water": "water needed",
        "healing": "daily healing",
        "healing_speed": "natural healing",
        "healing_days": "days between healings",
    },
    statuses=STATUSES,
    damage_types={each: each for each in _DAMAGE_TYPES},
    saves={save: save for save in SAVES},
    hazards=HAZARDS,
    specials={
        "to_one_hp": "drops to 1 hit point",
        "heal_fully": "regains all hit points",
        "slay": "dies",
        "lose_con": "loses {amount} CON for good",
        "disintegrate": "up to WIL × 10 lb of it is gone, WIL × 5% of the time (× 3% for a machine)",
        "leech": "the user gains that damage as extra hit points for an hour",
        "feed": "the user heals as much",
        "turn_damage": "stands still and sends back {amount} damage a round, and 1d6 more each round, up to 20d6",
        "reflect": "suffers the same attack",
        "possess": "fights for the user, whose own body lies senseless, and dies if the host does",
        "pool_will": "lends their WIL to the user's mental attacks for a turn, if they have a mental mutation",
        "hit_dice_limit": "takes up to {amount} Hit Dice of creatures, or one with under 13 Hit Dice or CON",
        "mutate": "gains a random mutation",
        "strip_mutation": "loses a random mutation for good",
        "escape": "gets away at once, out of any fight",
        "disarm": "drops the weapon in hand",
        "steal": "loses something that they carry to the user",
        "corrode": "their armor, or else the weapon in hand, is ruined",
        "drain_power": "the artifacts that they carry lose all their charges",
    },
    gifts={id: gift.words for id, gift in GIFTS.items()},
    circumstances={
        "daylight": "in daylight",
        "night": "at night",
        "sunless": "out of the sun",
        "dark": "in the dark",
        "transformed": "in their other shape",
        "hurt": "at half their hit points or less",
        "unburdened": "when carrying 60 lb or less",
        "facing machines": "when facing machines",
        "facing mutants": "when facing mutants",
        "facing giants": "when facing anything 9 ft tall",
        "facing vermin": "when facing anything of 3 ft or less",
        "facing fliers": "when facing anything that flies",
        "outnumbered": "when outnumbered",
        **{f"by {type}": f"by {type} damage" for type in _DAMAGE_TYPES},
    },
    creatures={
        "living": "the living",
        "machines": "machines",
        "mutants": "mutants",
        "breathing": "those who breathe it in",
        "seeing": "those who can see",
        "hearing": "those who can hear",
        "minds": "living minds",
    },
    units={"round": ROUND, "turn": 10 * MINUTE},
    distance="ft",
    far=(5_280, "mile"),
    phrases=PHRASES | {figure: {"by": f"{{}} in 6 to {feat}"} for feat, (figure, _) in FEATS.items()},
)
