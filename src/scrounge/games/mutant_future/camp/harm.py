"""Lasting harm, in this game's terms."""

from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.camp import provisions, sufferers
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.harm import part as harm
from scrounge.games.wasteland.harm.game import HarmRules

PART = HarmRules(
    includes=(harm.PART,),
    rulebook=(CONTENT / "rules" / "harm.toml",),
    words=WORDS,
    sufferers=sufferers,
    stores=provisions,
)
