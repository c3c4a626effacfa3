"""What the values of an effect are called. Each game picks from its own words."""

from collections.abc import Mapping

from scrounge.games.wasteland.effects import bearers
from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.in_force import Course, InForce
from scrounge.games.wasteland.effects.sentences import in_words, sentence
from scrounge.games.wasteland.effects.uses import Used
from scrounge.games.wasteland.effects.vocabulary import Vocabulary
from scrounge.kit.captions import UNSHOWN, Caption, Captions, one_of, prose
from scrounge.names import capitalized


def word_from(label: str, words: Mapping[str, str]) -> Caption:
    labels = {key: capitalized(word.replace("{amount}", "…")) for key, word in words.items()}
    return Caption(label, among=lambda *_: labels, optional=True)


def effect_captions(words: Vocabulary) -> list[Captions]:
    statuses = {id: each.name for id, each in words.statuses.items()}
    does: dict[str, str | Caption] = {
        "figure": word_from("Figure", words.figures),
        "becomes": "It becomes",
        "by": "It changes by",
        "per": word_from("For each point of", words.figures),
        "roll": "Dice rolled as it starts",
        "times": "It is multiplied by",
        "most": "At most",
        "type": word_from("Type of damage", words.damage_types),
        "types": word_from("Types of damage", words.damage_types),
        "grows": "Rounds for which it grows",
        "percent": "Percent of damage taken",
        "status": word_from("State", statuses),
        "to": word_from("Immune to", {**statuses, **words.hazards}),
        "gift": word_from("Sense or movement", words.gifts),
        "hazard": word_from("Hazard", words.hazards),
        "rule": word_from("Special rule", words.specials),
        "text": prose("Question for the GM"),
    }
    kinds = data.Does.__args__
    return [
        *(Captions(kind, {"": does}, lambda _, it: in_words([it], words)) for kind in kinds),
        Captions(
            data.Effect,
            {
                "When and on whom": {
                    "only": word_from("Only in", words.circumstances),
                    "every": "Every so many rounds or days",
                    "chance": "Percent chance",
                    "option": "Name of this way to use it",
                    "affects": word_from("Only this kind of creature", words.creatures),
                    "when": "When",
                    "on": "On whom",
                    "range": f"Range, in {words.distance}",
                    "attack": "Roll to hit",
                    "defense": word_from("Defence that counts", words.figures),
                    "lasts": "How long it lasts",
                    "concentration": "It takes concentration",
                    "secret": "Its rolls are secret",
                },
                "": {"does": "What it does"},
            },
            lambda _, it: sentence(it, words),
        ),
        Captions(data.Area, {"": {"around_user": "It starts at its user"}}),
        Captions(data.Save, {"": {"against": word_from("Save", words.saves), "again": "Rounds until another save"}}),
        Captions(data.Cost, {"": {"per": "Uses come back each", "recharge": "Time to recharge", "end": "END"}}),
        Captions(
            InForce,
            {
                "": {
                    **dict.fromkeys(("source", "rule", "amount"), UNSHOWN),
                    "does": "What it does",
                    "until": Caption("It ends", form="moment"),
                    "kept_up_by": one_of("Kept up by", "character"),
                    "by": one_of("Caused by", "character"),
                    "pool": "Points that it can still absorb",
                    "secret": "Its pool and its end are secret",
                    "rounds": "Rounds since it began",
                    "then": "What follows it",
                }
            },
        ),
        Captions(Course, {"": {"level": "Seconds of worsening so far", "heals": "Wounds still heal"}}),
        Captions(
            Used,
            {
                "": {
                    "source": UNSHOWN,
                    "times": "Times used",
                    "until": Caption("Uses come back", form="moment"),
                    "ready_at": Caption("Ready again", form="moment"),
                    "drawn": "Points drawn",
                }
            },
        ),
        Captions(
            bearers.Character,
            {
                "": {"effects": "Effects in force", "used": "Uses spent", "portrait": UNSHOWN},
                "In fights": {
                    "fought": "Their fight is over",
                    "beaten": "Already counted toward a reward",
                    "lurking": "Hidden until first seen on a map",
                    "unnamed": UNSHOWN,
                    "peaceable": UNSHOWN,
                },
            },
        ),
    ]
