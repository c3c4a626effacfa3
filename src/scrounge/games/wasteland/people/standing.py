"""How the party is regarded, and what follows from it."""

MOST_REGARD = 10
SHUNNED = -6
"""At this or below, a settlement will do nothing for the party."""

_WORDS = ((SHUNNED, "hated"), (-2, "distrusted"), (1, "strangers"), (5, "welcome"), (MOST_REGARD, "trusted"))
_MOST_FOR_A_DAYS_DEAD = 5


def bounded(regard: int) -> int:
    return max(-MOST_REGARD, min(MOST_REGARD, regard))


def standing(own: int, holders: int) -> int:
    """In a settlement: its own regard, and half that of whoever holds it."""
    return bounded(own + int(holders / 2))


def goodwill(standing: int, step: int) -> int:
    """The percentage off a price."""
    return standing * step


def reaction_steps(regard: int) -> int:
    """In the party's favour, on a reaction roll: one for every three points."""
    return int(regard / 3)


def blood_price(killed: int) -> int:
    """The regard lost for so many of a faction's people in one day."""
    return min(_MOST_FOR_A_DAYS_DEAD, 1 + killed) if killed else 0


def regard_in_words(regard: int) -> str:
    return next(word for most, word in _WORDS if regard <= most)


def regard_as_a_reason(regard: int) -> str:
    """What a price is changed for. Being strangers is no reason."""
    if (word := regard_in_words(regard)) != regard_in_words(0):
        return f"being {word}"
    return f"a {'good' if regard > 0 else 'bad'} impression"
