"""Faces of real dice, typed in ahead of the rolls that they are for."""

import re
from collections.abc import Callable, Iterable, Sequence

from scrounge.errors import Refusal


class Typed:
    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.spare: list[int] = []
        self.standing = False
        """Faces that are left over, or that fit no roll after the first, are set aside instead of refused.

        Which rolls follow the first may be a secret, and a refusal would give it away for nothing.
        """
        self.serves: Callable[[str], bool] = lambda by: True
        """Whose rolls they are for. A player's are never a foe's."""
        self._stack = list(faces)[::-1]
        self._begun = False

    @property
    def left(self) -> tuple[int, ...]:
        return tuple(reversed(self._stack))

    def take(self, count: int, sides: int, by: str) -> tuple[int, ...]:
        """The faces of the next roll, or none if it is left to chance."""
        if not self._stack or not self.serves(by):
            return ()
        faces = tuple(self._stack[: -count - 1 : -1])
        try:
            check_faces(faces, count, sides)
        except Refusal:
            if not (self.standing and self._begun):
                raise
            self.set_aside()
            return ()
        del self._stack[-count:]
        self._begun = True
        return faces

    def take_up(self, faces: Sequence[int]) -> None:
        """Use next these faces, which were rolled earlier and cannot be taken back."""
        if faces:
            self._stack += reversed(faces)
            self.standing = True

    def put_by(self) -> tuple[int, ...]:
        """The faces not yet used, for another time."""
        faces, self._stack = self.left, []
        return faces

    def set_aside(self) -> None:
        self.spare += self.put_by()


def check_faces(faces: Sequence[int], count: int, sides: int) -> None:
    if len(faces) != count:
        fault = "Too few" if len(faces) < count else "Too many"
        raise Refusal(f"{fault} faces: a roll of {count}d{sides} needs {count}, and has {len(faces)}.", field="dice")
    for face in faces:
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} has no face {face}. Give a number from 1 to {sides}.", field="dice")


def read_faces(text: str) -> tuple[int, ...]:
    """Faces as people type them: '6,6,3' or '6 6 3'. On percentile dice, 00 is 100."""
    words = [word for word in re.split(r"[\s,;+]+", text) if word]
    for word in words:
        if not re.fullmatch(r"[0-9]{1,7}", word):
            raise Refusal(f"'{word[:20]}' is not the face of a die. Type faces like 6,6,3.", field="dice")
    return tuple(100 if word == "00" else int(word) for word in words)
