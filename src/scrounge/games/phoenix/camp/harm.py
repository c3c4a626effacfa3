"""Lasting harm, in this game's terms."""

from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.camp import provisions, sufferers
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.harm import part as harm
from scrounge.games.wasteland.harm.game import HarmRules

PART = HarmRules(
    includes=(harm.PART,),
    rulebook=(CONTENT / "harm-rulebook.toml",),
    words=WORDS,
    sufferers=sufferers,
    stores=provisions,
)
