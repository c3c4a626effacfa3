"""Phoenix's words for effects, and what those in force make of a profile."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache, partial

from msgspec import structs

from scrounge.games.hero.catalog import hero_skills
from scrounge.games.hero.characteristics import NAMES, PRIMARY
from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix.rules.skills import house_skills, skill_name
from scrounge.games.wasteland.effects.ailments import AILMENTS, HAZARDS
from scrounge.games.wasteland.effects.effect import Change, Immune, Lasting, Ongoing, Resist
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
ADJUSTABLE = {name: name for name in NAMES} | _DEFENSES
"""What an Aid or a Drain can name."""
_IN_A_FIGHT = {
    "power_defense": "Power Defense",
    "hardened": "resistant defense that Armor Piercing leaves whole",
    "impenetrable": "defense against Penetrating",
    "presence_defense": "PRE against Presence Attacks",
    "knockback_resistance": "Knockback Resistance",
    "melee_ocv": "OCV hand to hand",
    "ranged_ocv": "OCV at range",
    "melee_dcv": "DCV hand to hand",
    "ranged_dcv": "DCV against ranged attacks",
    "melee_classes": "Damage Classes hand to hand",
    "ranged_classes": "Damage Classes at range",
    "range": "OCV against range penalties",
    "aim": "OCV against the penalties for aiming",
    "reach": "metres of reach",
    "quickness": "DEX for acting first",
    "presence_dice": "dice of Presence Attack",
    "breakout": "Breakout rolls",
    "escape": "STR to escape",
    "entangle": "the Entangle's defense",
}
_ROLLS = {
    "rolls": "all skill and characteristic rolls",
    **{f"{name}_rolls": f"{name}-based rolls" for name in PRIMARY},
    "perception": "PER",
    "sight": "Sight PER",
    "hearing": "Hearing PER",
    "smell": "Smell PER",
    "telescopic": "PER against range penalties",
}


class _Figures(Mapping[str, str]):
    """With each skill by its id, such as 'stealth' or 'ps-doctor'. The skills are read only once one is wanted."""

    _fixed = ADJUSTABLE | _IN_A_FIGHT | _ROLLS

    @cached_property
    def _skills(self) -> dict[str, str]:
        return {id: skill.name for id, skill in {**hero_skills(), **house_skills()}.items()}

    def __getitem__(self, id: str) -> str:
        if id in self._fixed:
            return self._fixed[id]
        kind, _, subject = id.partition("-")
        if subject and kind == "power":
            return f"Damage Classes of {subject.replace('-', ' ')}"
        if subject and kind in ("ps", "ks", "ss", "ak", "cuk"):
            return skill_name(f"{kind.upper()}: {subject.replace('-', ' ').title()}")
        return self._skills[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fixed | self._skills)

    def __len__(self) -> int:
        return len(self._fixed | self._skills)


def shares(**left: str) -> tuple[Change, ...]:
    """Like DCV="half", or OCV="zero"."""
    times = {"half": 0.5, "zero": 0}
    return tuple(Change(figure=id, times=times[share]) for id, share in left.items() if share != "full")


def changes(**by: int) -> tuple[Change, ...]:
    """Like OCV=-2."""
    return tuple(Change(figure=id, by=amount) for id, amount in by.items() if amount)


_SENSELESS = shares(**dict.fromkeys(COMBAT_VALUES, "zero"))
_UNTOUCHABLE: tuple[Lasting, ...] = (
    Resist(types=("physical", "energy")),
    *(Immune(to=each) for each in ("grabbed", "entangled", "prone")),
)
_STATUSES = {
    "stunned": Condition("Stunned", shares(DCV="half", DMCV="half"), helpless=True),
    "knocked-out": Condition("knocked out", _SENSELESS, helpless=True),
    "prone": Condition("prone", changes(OCV=-2) + shares(DCV="half")),
    "surprised": Condition("surprised", shares(DCV="half")),
    "grabbed": Condition("grabbed", shares(DCV="half")),
    "entangled": Condition("entangled", shares(OCV="half", DCV="zero")),
    "helpless": Condition("unable to act", helpless=True),
    # What these five do depends on who faces whom: see rules/senses.py.
    "blinded": Condition("blinded"),
    "deafened": Condition("deafened"),
    "in-darkness": Condition("in darkness"),
    "in-silence": Condition("in silence"),
    "invisible": Condition("invisible"),
    "desolid": Condition("intangible", _UNTOUCHABLE),
    "hesitating": Condition("hesitating"),
    "shaken": Condition("shaken"),
    "awed": Condition("awed", shares(DCV="half")),
    "cowed": Condition("cowed", shares(DCV="zero")),
    "controlled": Condition("under another's control", plain_to_see=False),
    "deluded": Condition("seeing things", plain_to_see=False),
    "entranced": Condition("cut off from the world", shares(DCV="half"), helpless=True),
    "mind-read": Condition("open to another's mind", plain_to_see=False),
    "transformed": Condition("transformed"),
    "bleeding": Condition("bleeding"),
    "breathless": Condition("holding their breath", means="no Recoveries, and 1 END a Phase, then STUN, then BODY"),
    "reeling": Condition("reeling with pain", means="makes no attack"),
    "head-impaired": Condition("concussed", changes(**dict.fromkeys(COMBAT_VALUES, -2))),
    "torso-impaired": Condition("winded by a body wound", means="no Recovery after Segment 12"),
    "arm-impaired": Condition("hurt in the arm", changes(OCV=-3)),
    "leg-impaired": Condition("lame", changes(DCV=-2) + shares(Running="half")),
    # The rest are ours.
    "asleep": Condition("asleep", _SENSELESS, helpless=True),
    "paralyzed": Condition("paralyzed", shares(OCV="zero", DCV="zero"), helpless=True),
    "burning": Condition("on fire", (Ongoing(dice="½d6 [killing]", type="fire"),)),
    "slowed": Condition("slowed", changes(DCV=-1, quickness=-5) + shares(Running="half")),
    "nauseated": Condition("retching", changes(OCV=-2, rolls=-2)),
    "dazzled": Condition("dazzled", changes(ranged_ocv=-2, sight=-2)),
    "frightened": Condition("frightened", changes(OCV=-2, presence_defense=-5)),
    "enraged": Condition("enraged", changes(melee_classes=1, DCV=-2, presence_defense=10)),
    "drunk": Condition("drunk", changes(OCV=-1, DEX_rolls=-2, INT_rolls=-2, presence_defense=5)),
}
ENERGIES = ("fire", "electric", "acid", "cold")
"""Each is energy damage too."""
_GIFTS = {
    "light": "gives light",
    "nightvision": "sees in the dark",
    "infrared": "sees heat, in the dark too",
    "radar": "senses shapes without sight or hearing",
    "sonar": "senses shapes by their echo",
    "flight": "flies",
    "gliding": "glides, and takes no harm from a fall",
    "teleportation": "teleports, even out of a hold",
    "tunneling": "tunnels",
    "swinging": "swings on a line",
    "clinging": "walks on walls",
    "deflection": "can Block ranged attacks",
}
_SPECIALS = {
    "flash": "a blinding Flash of {amount}",
    "deafen": "a deafening Flash of {amount}",
    "entangle": "an Entangle of {amount}",
    "darkness": "darkness that no sight gets into, out of or through",
    "explosion": "an explosion of {amount}, a Damage Class less for each 2 m past the first 2",
    "barrier": "a wall of {amount} BODY, with as much defense",
    "presence": "a Presence Attack of {amount}",
    "mind-control": "Mind Control of {amount}",
    "grab": "a Grab with STR {amount}",
    "shove": "a shove of {amount} m",
    "knock-down": "a fall to the ground",
    "stop-bleeding": "the bleeding stops",
    "wake": "wakes them, and clears their head",
    "recover": "a free Recovery",
    "luck": "{amount} of Luck, in which each 6 is a stroke of it",
    **{f"aid-{id}": f"an Aid of {{amount}} to {name}, fading by 5 points a Turn" for id, name in ADJUSTABLE.items()},
    **{f"healing-{id}": f"a Healing of {{amount}} to {name}" for id, name in ADJUSTABLE.items()},
    **{f"drain-{id}": f"a Drain of {{amount}} on {name}, fading by 5 points a Turn" for id, name in ADJUSTABLE.items()},
}

WORDS = Vocabulary(
    figures=_Figures(),
    statuses=_STATUSES | AILMENTS,
    damage_types={each: each for each in ("physical", "energy", *ENERGIES, "mental", "no-defense")},
    saves={name: name for name in PRIMARY},
    hazards=HAZARDS,
    specials=_SPECIALS,
    gifts=_GIFTS,
    circumstances={
        "day": "by day",
        "night": "at night",
        "dark": "in the dark",
        "fight": "in a fight",
        "calm": "out of a fight",
        "wounded": "while wounded",
        "badly-wounded": "at half BODY or less",
    },
    creatures={"living": "living things", "machine": "machines", "beast": "beasts", "person": "people"},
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
        return max(int(id == "BODY"), figure(id, was, in_force, WORDS, partial(figure_in, base)).whole)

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
