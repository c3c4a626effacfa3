"""What a sheet says for as long as its character breaks the rules."""

from collections.abc import Iterable, Iterator

from scrounge.kit.game import Finding
from scrounge.kit.views import Block, Text

_MOST_TOLD = 3


def against_the_rules(findings: Iterable[Finding]) -> Iterator[Block]:
    if errors := [each.message for each in findings if each.severity == "error"]:
        more = [f"And {len(errors) - _MOST_TOLD} more."] * (len(errors) > _MOST_TOLD)
        yield Text(" ".join(["Against the rules:", *errors[:_MOST_TOLD], *more]), "warn")
