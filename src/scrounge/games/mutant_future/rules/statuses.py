"""What each status means (M35)."""

from scrounge.games.mutant_future.rules.combat import BURNING, BURNS
from scrounge.games.wasteland.effects.ailments import AILMENTS
from scrounge.games.wasteland.effects.effect import Change, Ongoing
from scrounge.games.wasteland.effects.vocabulary import Condition

WASTING = "wasting away"
CANNOT_ATTACK = ("panicked", "calmed", "spent", "changing")


def changes(**by: int) -> tuple[Change, ...]:
    return tuple(Change(figure=figure, by=amount) for figure, amount in by.items())


_STILL = (Change(figure="movement", times=0),)
_SLOW = (Change(figure="movement", times=0.5),)
_OFF_BALANCE = changes(to_hit=-2, armor_class=2)

STATUSES = {
    "sleep": Condition("asleep", _STILL, helpless=True),
    "paralysis": Condition("paralyzed", _STILL, helpless=True),
    "unconscious": Condition("unconscious", _STILL, helpless=True),
    "stunned": Condition("stunned", _STILL, helpless=True),
    "absent": Condition("out of their body", _STILL, helpless=True),
    "driven": Condition("in its driver's hands", helpless=True),
    "slowed": Condition("slowed", _SLOW),
    "held": Condition("held", _STILL + _OFF_BALANCE, means="cannot move, -2 to hit, AC 2 worse"),
    "prone": Condition("knocked down", _SLOW + _OFF_BALANCE, means="-2 to hit, AC 2 worse, half movement"),
    "blind": Condition("blind", changes(to_hit=-4, armor_class=4, searching=-6)),
    "dazzled": Condition("dazzled", changes(to_hit=-2), means="-2 to hit"),
    "deaf": Condition(
        "deaf", changes(surprised_on=1, initiative=-1, listening=-6), plain_to_see=False, means="more easily surprised"
    ),
    "afraid": Condition("afraid", changes(to_hit=-2, morale=-2), means="-2 to hit and to morale"),
    "panicked": Condition("panicked", means="cannot attack, and a foe flees"),
    "calmed": Condition("calmed", means="will not attack until wounded"),
    "confused": Condition("confused", means="half of their attacks go astray"),
    "enraged": Condition(
        "enraged", changes(melee_damage=2, armor_class=2, morale=10), means="+2 melee damage, AC 2 worse, never flees"
    ),
    "controlled": Condition("controlled", plain_to_see=False, means="fights for the user's side"),
    "sickened": Condition("sickened", changes(to_hit=-2, saves=-2), means="-2 to hit and to saves"),
    "exhausted": Condition(
        "exhausted", _SLOW + changes(to_hit=-1, damage=-1), means="-1 to hit and damage, half movement"
    ),
    "spent": Condition("too spent to attack"),
    "winded": Condition("winded", means="must rest, or pass out for 1d6 rounds"),
    "famished": Condition("famished", means="loses 1 hit point and 1 STR a round until they stop to eat"),
    "fed": Condition("getting their strength back", plain_to_see=False),
    "invisible": Condition("invisible", changes(sneaking=3, surprises=2), means="-4 to be hit by those who need eyes"),
    "obscured": Condition("wrapped in smoke or fog", means="-4 to hit and to be hit, by sight"),
    "darkened": Condition("wrapped in darkness", means="-4 to hit and to be hit, by sight"),
    "changing": Condition("changing shape", _STILL, means="can do nothing else"),
    "transformed": Condition("in their other shape"),
    "concentrating": Condition("concentrating", plain_to_see=False),
    "turning": Condition("turning damage back", _STILL, plain_to_see=False),
    "reverting": Condition("reverting", means="loses a mutation for good each round"),
    BURNING: Condition(BURNING, (Ongoing(dice=BURNS, type="heat"),)),
    "bleeding": Condition("bleeding", (Ongoing(dice="1"),), means="1 hit point a round until bound"),
    **AILMENTS,
    WASTING: Condition(WASTING),
}
