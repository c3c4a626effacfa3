"""The words for lasting harm, which both games share. Its stages are the business of `wasteland/harm`."""

from scrounge.games.wasteland.effects.vocabulary import Condition

HAZARDS = {each: each for each in ("poison", "radiation", "disease", "gas", "cold", "heat", "hunger", "thirst")}
AILMENTS = {
    each: Condition(each, plain_to_see=False)
    for each in ("hungry", "thirsty", "chilled", "overheated", "diseased", "poisoned", "irradiated")
}
