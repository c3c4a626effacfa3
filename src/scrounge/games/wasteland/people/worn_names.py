"""A town's name after generations without a signpost: Duluth is Dooth."""

import re
import unicodedata
from codecs import decode
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from scrounge.dice.source import Dice
from scrounge.names import fold

_WORD = re.compile(r"[^\W\d_]+")
_VOWELS = "aeiouyæœə"
_SHORTEST, _LONGEST = 4, 9

_FILLER_WORDS = """
north south east west new old upper lower great little city town township village heights park saint sainte san santa
santo sao sankt st fort port mount lake falls beach springs the of on upon de del des du la le les los las el al am an
im der den bad sur sous di da do dos das en nova novo novy nowy"""
_FILLER = frozenset(_FILLER_WORDS.split())
_ENDINGS = (
    ("ville", "vul"), ("borough", "bra"), ("burgh", "bra"), ("burg", "ber"), ("bury", "bry"), ("chester", "ster"),
    ("ington", "ton"), ("field", "fel"), ("ford", "fer"), ("wood", "ud"), ("mouth", "muth"), ("ham", "um"),
    ("land", "lun"), ("town", "tun"), ("ton", "tun"), ("polis", "plis"), ("hausen", "sen"), ("heim", "em"),
    ("dorf", "dorp"), ("ingen", "ing"), ("stadt", "stat"), ("ovo", "ov"), ("grad", "gra"), ("abad", "bad"),
    ("er", "a"), ("or", "a"), ("ing", "in"), ("son", "sun"), ("ix", "ick"), ("ow", "a"), ("tle", "el"), ("en", "in"),
)  # fmt: skip
_LONG = {"u": "oo", "i": "ee", "e": "ee", "a": "ar", "o": "oa"}
_ENDS = re.compile(r"[^jqvw]?|[lnr][dkst]|r[lmn]|[cst]h|ck|ng|st|ll|ss|ff")
_BEGINS = re.compile(r"([^aeiouy]?|[bcfgp][lr]|[dt]r|[cstw]h|s[cklmnptw]|str)[aeiouy]")

# Obscenities and slurs in a dozen languages, in ROT13. The first are refused anywhere in a name, and the rest at
# its start or end.
_NEVER = """
shpx shx shp fuvg fung phag pbpx qvpx cvff cevpx gjng jnax fyhg juber ubber ovgpu avtt avte arteb snt pbba tbbx xvxr
fcvp puvax cnxv jbc qntb qlxr encr anmv cravf intva nany nahf nefr cbea qvyqb wvmm pyvg obbo gheq sneg penc cbbc frk
chgn chgb chgr zreq zvreq pbab wbqre cbyyn pubpub iretn pnmmb svtn fgebam sbgm svpx fpurvf nefpu uher xhej puhw uhv uhl
crqb cvmq oyln fhxn cbeen pnenyu ohpr xhg xhx ivggh fnybc pbaan ghff zbatb gneq fcnm frzra fcrez chff cho fpebg cvzc
crpxre ivetva zbyrfg vaprfg gvggl gbagb
"""
_NOT_AT_AN_END = (
    "nff gvg phz cbb crr jrr ohz ohgg ubr ubzb tnl wrj wnc cbbs phy phyb pnpn xnx ovgr qvp pbp qbat xabo ahg ybb"
)


def _sound(word: str) -> str:
    """Much alike for spellings that are said alike."""
    word = fold(word).replace(" ", "")
    for spelt, said in (("ph", "f"), ("ck", "k"), ("q", "k"), ("ch", "C"), ("c", "k"), ("oo", "u"), ("ee", "i")):
        word = word.replace(spelt, said)
    return re.sub(r"([^g])\1", r"\1", word.replace("y", "i"))


@cache
def _crude() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """As spelt, and as said."""
    never, ends = decode(_NEVER, "rot13").split(), "|".join(decode(_NOT_AT_AN_END, "rot13").split())
    sounds = (sound for sound in map(_sound, never) if len(sound) > 2)
    return re.compile(f"{'|'.join(never)}|^({ends})|({ends})$"), re.compile("|".join(sounds))


def is_crude(name: str) -> bool:
    spelt, said = _crude()
    return bool(spelt.search(fold(name).replace(" ", "")) or said.search(_sound(name)))


def _bare(word: str) -> str:
    """Without accents, letter for letter."""
    return "".join(fold(letter)[:1] or letter for letter in word)


def _syllables(word: str) -> list[tuple[int, int]]:
    """Where the vowels of each start and end."""
    bare = _bare(word)
    vowels = [found.span() for found in re.finditer(f"[{_VOWELS}]+", bare)]
    if len(vowels) > 1 and vowels[-1] == (len(bare) - 1, len(bare)) and bare.endswith("e"):
        vowels.pop()  # It is silent, as often as not.
    return vowels


def _shortenings(word: str) -> Iterator[str]:
    bare, vowels = _bare(word), _syllables(word)
    for ending, worn in _ENDINGS:
        if bare.endswith(ending) and len(word) > len(ending) + 1:
            yield word[: -len(ending)] + worn
            break
    for (start, end), (next_start, next_end) in pairwise(vowels):
        # A syllable is swallowed. A lone vowel that is left lengthens.
        lone = len(vowels) == 2 and next_start - end == 1 and next_end < len(word)
        yield (
            word[:start] + (_LONG.get(word[start:end], word[start:end]) if lone else word[start:end]) + word[next_end:]
        )
        # The start drops off.
        if len(vowels) > 2 and len(word) - end > _SHORTEST:
            cut = next((at for at in range(end, next_start) if _BEGINS.match(bare, at)), next_start)
            yield word[cut:]
    # The end drops off.
    for _, end in vowels[1:-1]:
        yield word[: end + 1] if bare[end] in "lmnrst" else word[:end]
    if len(vowels) == 2 and vowels[1][0] - vowels[0][1] > 1:
        yield word[: vowels[1][0]]


def heart_of(name: str) -> str:
    """'Paul', of 'West Saint Paul (historical)'."""
    words = re.split(r"[(,/]", name[:100])[0].split()
    return " ".join([word for word in words if fold(word) not in _FILLER] or words)


def worn_forms(name: str) -> list[str]:
    """All that a name could come to. None for a script whose words we could not tell to be decent."""
    found = _WORD.findall(
        re.sub(r"['’‘ʻ`]", "", unicodedata.normalize("NFC", heart_of(name).replace("İ", "I").lower()))
    )
    words = [word for word in found if fold(word) not in _FILLER] or found
    if not words or not all(unicodedata.name(letter, "").startswith("LATIN") for word in words for letter in word):
        return []
    first, *rest = words
    worn = list(_shortenings(first))
    if rest and len(_syllables(first)) > 1:
        worn.append(first)
    elif rest:
        # A short word keeps the start of the next: Grand Rapids is Grandra.
        worn += (first + rest[0][:end] for _, end in _syllables(rest[0])[:1] if _bare(rest[0])[end - 1] in "aoy")
        worn.append(first + rest[0])
    fit = (each for each in worn if _SHORTEST <= len(each) <= _LONGEST and [each] != words and _sayable(each))
    return [each.capitalize() for each in dict.fromkeys(fit) if not is_crude(each)]


def _sayable(word: str) -> bool:
    bare = _bare(word)
    last = re.split(f"[{_VOWELS}]", bare)[-1]
    clumsy = re.search(rf"[^{_VOWELS}]{{4}}|[{_VOWELS}]{{3}}|(.)\1\1|([lr])[{_VOWELS}]+\2", bare)
    return not clumsy and bool(_ENDS.fullmatch(last))


def wear_down(name: str, taken: frozenset[str], dice: Dice) -> str:
    """Nothing, if it cannot be done. `taken` is folded."""
    free = [each for each in worn_forms(name) if fold(each) not in taken]
    return dice.pick(free) if free else ""
