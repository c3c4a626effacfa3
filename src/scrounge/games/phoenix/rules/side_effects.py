"""What a Side Effect does, where its words say so in figures (P77)."""

import re

from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.combat.wounds import Force
from scrounge.games.phoenix.rules.vocabulary import changes
from scrounge.games.wasteland.effects.effect import Change

_HURT = re.compile(r"(?:takes? |suffers? )?([0-9]{1,2}d6)(?: (normal|killing|stun))?(?: damage)?", re.IGNORECASE)


def hurt_by(words: str) -> Force | None:
    """Like 'takes 2d6', or '3d6 STUN', against which no defense counts."""
    if not (hurt := _HURT.fullmatch(words)):
        return None
    kind = (hurt[2] or "").lower()
    return Force(read_damage(hurt[1], kind == "killing"), against="none" if kind == "stun" else "PD")


def lowered_by(words: str) -> tuple[Change, ...]:
    """Like '-1 OCV, -2 DCV'."""
    return changes(**{value: -int(lost) for lost, value in re.findall("-([0-9]) ([OD]M?CV)", words)})
