"""The ways that Scrounge says no."""

from collections.abc import Sequence


class Refusal(Exception):
    """Bad input. The message names the cause and what to do, and nothing has changed."""

    def __init__(self, message: str, *, field: str = "", choices: Sequence[str] = ()) -> None:
        self.cause = message
        """The message without the choices."""
        self.message = f"{message} Did you mean {'; or '.join(choices)}?" if choices else message
        super().__init__(self.message)
        self.field = field
        self.choices = choices
        """What the field could hold instead, for a form to offer."""


class Ambiguous(Refusal):
    """A name that could mean several things."""


class Objection(Refusal):
    """Out of turn or against the rules. The GM may go ahead anyway."""


class Forbidden(Refusal):
    """Not this seat's to do."""


class TooMuchWork(Refusal):
    """Exact odds past the cap on work. Sampling can still estimate them."""


class Damaged(Refusal):
    """A campaign file that cannot be read. A backup may help."""


class Newer(Refusal):
    """A file from a later release. It is sound, and is left alone."""


class Passed(Refusal):
    """A tap on something that is no longer on the screen."""


class Unavailable(Refusal):
    """A game that is not installed, or does not load. Its campaigns are sound, and are left alone."""
