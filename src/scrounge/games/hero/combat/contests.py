"""Rolls measured against another's figures: presence, mental powers and breaking free."""

from typing import Literal, NamedTuple

from scrounge.games.hero.combat.damage import Damage, strength_damage

STEPS = (0, 10, 20, 30)
PRESENCE_LASTS = {0: 12, 10: 60, 20: 300, 30: 1200}
"""In seconds, by the step reached."""
BREAKOUTS = (12, 60, 300, 1200, 3600, 21_600, 86_400)
"""The seconds from a mental power's start to each Breakout roll after the first, and each is 1 easier."""
LEVELS = {
    "mind control": ("do what they would anyway", "pick another target", "flee", "turn on their friends"),
    "mental illusions": ("see small changes", "see major changes", "see another scene", "be cut off from the world"),
    "telepathy": ("surface thoughts", "hidden thoughts", "memories", "the subconscious"),
    "mind scan": ("the direction", "the rough distance", "the exact place", "the exact place, unnoticed"),
}
"""What each mental power does at each step. Mind Scan's are ours."""

PRESENCE_DICE = {
    "violence": 1,
    "extreme violence": 2,
    "incredible violence": 3,
    "surprise": 1,
    "a power shown": 1,
    "a good speech": 1,
    "an excellent speech": 2,
    "a superb speech": 3,
    "a fitting setting": 1,
    "foes retreating": 2,
    "foes routed": 4,
    "the wrong setting": -1,
    "against the mood": -1,
    "far against the mood": -2,
    "a disadvantage": -1,
    "a great disadvantage": -2,
}
"""What each circumstance adds to a Presence Attack."""

Freed = Literal["not", "with no time left", "with half a Phase", "with a full Phase"]


class Intent(NamedTuple):
    """What a mental power is meant to do. It is named before the roll."""

    level: int
    wording: str = ""
    complication: int = 0
    """-10 if one of the target's agrees with it, and 10 if one conflicts."""
    memory: int = 0
    """10 for it to be forgotten, and 20 for it to be remembered as real."""
    harms: bool = False
    """An illusion of an attack."""
    kept_up: bool = False

    @property
    def over_ego(self) -> int:
        return self.level + self.complication + self.memory


def step_reached(total: int, resistance: int) -> int | None:
    """+0, +10, +20 or +30 over the target's PRE or EGO; None if it falls short."""
    return max((step for step in STEPS if total >= resistance + step), default=None)


def presence_dice(presence: int, extra: int, in_combat: bool = False) -> Damage:
    return strength_damage(presence).plus(extra - in_combat)


def mental_power(subject: str) -> str:
    """Which of `LEVELS` is meant. Mind Control, unless it says."""
    words = subject.lower().replace("-", " ")
    return next((each for each in LEVELS if each in words), "mind control")


def usual_level(dice: Damage) -> int:
    """The highest that an average roll reaches on an ordinary mind."""
    return step_reached(7 * dice.dice // 2, 10) or 0


def breakout_modifier(to_spare: int) -> int:
    return -(to_spare // 5)


def illusory_damage(total: int, power: Damage) -> Damage:
    """A die for each 5 of the roll, but no more than the power has dice."""
    return Damage(min(total // 5, power.dice))


def out_of_entangle(body_done: int, body_left: int) -> Freed:
    if body_done < body_left:
        return "not"
    return "with a full Phase" if body_done >= 2 * body_left else "with half a Phase"


def out_of_grab(victim: int, grabber: int) -> Freed:
    """By the BODY that each one's STR rolled."""
    if victim <= grabber:
        return "not"
    return "with a full Phase" if victim >= 2 * grabber else "with no time left"
