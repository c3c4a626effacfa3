"""Several effects of one thing, in as few words as they allow."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import structs

from scrounge.games.wasteland.effects.effect import Cure, Effect, Special, Status
from scrounge.games.wasteland.effects.sentences import in_words, occasion, sentence
from scrounge.games.wasteland.effects.vocabulary import UNTIL_CURED, Vocabulary

_PICKED = "one of these"


def sentences(effects: Sequence[Effect], words: Vocabulary) -> str:
    """Ways of using it that differ only in what they do share one sentence, and no way is named twice running."""
    cures = {does.status for each in effects for does in each.does if isinstance(does, Cure)}
    return " ".join(_said([_plainly(each, cures) for each in effects], words))


def _plainly(effect: Effect, cures: set[str]) -> Effect:
    """What the thing itself puts an end to needs no 'until cured'."""
    ended = any(isinstance(does, Status) and does.status in cures for does in effect.does)
    return structs.replace(effect, lasts="") if ended and effect.lasts == UNTIL_CURED else effect


def _said(effects: Sequence[Effect], words: Vocabulary) -> Iterator[str]:
    last: Effect | None = None
    for _, together in groupby(effects, _frame):
        group = list(together)
        if len({each.option for each in group}) == len(group) > 1:
            yield _shared(group, words)
            last = None
            continue
        for effect in group:
            follows = last and last.option == effect.option and last.when in ("used", "afterwards")
            if last and effect.when != last.when and _whenever(effect) == _whenever(last):
                yield f"The same {occasion(effect, words)}."
            elif follows and (effect.when, effect.on, effect.only) == ("used", "self", ""):
                own = last and last.on == "self" and effect.option
                yield sentence(effect, words, "only that way" if own else "also, for the user")
            else:
                yield sentence(structs.replace(effect, option="") if follows else effect, words)
            last = effect


def _whenever(effect: Effect) -> Effect:
    return structs.replace(effect, when="used", only="", option="", every=0)


def _frame(effect: Effect) -> Effect:
    """All but what it does. One with a singular rule is never run together with another."""
    singular = any(isinstance(does, Special) for does in effect.does)
    return effect if singular else structs.replace(effect, does=(), option=effect.option and _PICKED)


def _shared(ways: Sequence[Effect], words: Vocabulary) -> str:
    said = [(each.option, in_words(each.does, words)) for each in ways]
    whole = sentence(structs.replace(ways[0], option=""), words)
    if (at := whole.lower().find(said[0][1].lower())) < 1:
        return " ".join(sentence(each, words) for each in ways)
    *others, last = (does if does.startswith(option) else f"{option}: {does}" for option, does in said)
    choices = ". ".join((*others, last)) if ";" in "".join((*others, last)) else f"{'; '.join(others)}; or {last}"
    return f"{whole[:at]}{_PICKED}{whole[at + len(said[0][1]) :]} {choices}."
