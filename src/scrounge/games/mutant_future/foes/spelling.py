"""Finding the mutation that a stat block means, though its author words it another way."""

import re
from difflib import get_close_matches

from scrounge.games.mutant_future.foes.brackets import aside
from scrounge.games.mutant_future.rules.mutations import Mutation, MutationLists
from scrounge.names import fold

_ALIKE = 0.88
_SAID_FOR = {
    "regeneration": "regenerative capability",
    "wings": "complete wing development",
    "infravision": "thermal vision",
    "teleportation": "teleport",
    "increased vision": "increased sight",
}


def mutation_meant(lists: MutationLists, text: str) -> Mutation:
    """'Greater force screen', 'Increased Hearing' or 'Echo-location'. One that is unlike any is only a name."""
    name = aside(text)[0]
    if exact := next((found for each in (text, name) if (found := lists.named(each)).id), None):
        return exact
    said = _words(_SAID_FOR.get(fold(name), name))
    known = {_words(each.name): each for each in lists.mutations.values()}
    within = sorted((words for words in known if said <= words), key=len)
    if said and within and (len(within) == 1 or len(within[0]) < len(within[1])):
        return known[within[0]] if len(said) > 1 or len(within) == 1 or said == within[0] else lists.named(name)
    spelled = {_letters(each.name): each for each in known.values()}
    close = get_close_matches(_letters(name), spelled, 1, _ALIKE)
    return spelled[close[0]] if close else lists.named(name)


def _words(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in re.findall(r"\w+", fold(text)))


def _letters(text: str) -> str:
    return re.sub(r"\W", "", fold(text))
