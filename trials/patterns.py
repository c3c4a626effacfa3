"""Gives each of our regular expressions long runs of what it repeats, which a fuzzer seldom comes upon.

One whose time grows faster than its input would let a pasted page hold up the table for minutes.

python -m trials.patterns
"""

import ast
import builtins
import re
import sys
import time
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from re import _parser
from typing import Any

import scrounge
from trials.finds import Finds

SHORT, LONG = 3_000, 200_000
SUSPECT_SECONDS = 0.0004
"""For a short run. Whatever is quicker cannot be slow on a long one."""
MOST_SECONDS = 3
_ROOT = Path(scrounge.__file__).parent
_ANCHORED = ("match", "fullmatch", "search")
_USES = (*_ANCHORED, "sub", "subn", "split", "findall", "finditer")
_EXAMPLES = {"CATEGORY_DIGIT": "1", "CATEGORY_SPACE": " ", "CATEGORY_NOT_WORD": " "}


class _Names(dict[str, Any]):
    """A module's own, and a word for any local one that a pattern is built from."""

    def __missing__(self, name: str) -> str:
        if hasattr(builtins, name):
            raise KeyError(name)
        return "word"


def patterns() -> Iterator[tuple[str, str, re.Pattern[Any]]]:
    """The place, the method and the pattern of each use."""
    for path in sorted(_ROOT.rglob("*.py")):
        if "import re\n" in (source := path.read_text(encoding="utf-8")):
            place = path.relative_to(_ROOT)
            names = _Names(vars(import_module(".".join(("scrounge", *place.with_suffix("").parts)))))
            for call in ast.walk(ast.parse(source)):
                method = getattr(call.func, "attr", "") if isinstance(call, ast.Call) else ""
                if method in _USES and (pattern := _pattern_of(call, names)):
                    yield f"{place}:{call.lineno}", method, pattern


def _pattern_of(call: Any, names: _Names) -> re.Pattern[Any] | None:
    if not isinstance(call.func.value, ast.Name):
        return None
    if (owner := names.get(call.func.value.id)) is not re:
        return owner if isinstance(owner, re.Pattern) else None
    rest = map(ast.unparse, [*call.args[2:], *(each.value for each in call.keywords)])
    flags = [eval(each, {"re": re}) for each in rest if re.fullmatch(r"(re\.[A-Z]+( \| )?)+", each)]
    try:
        return re.compile(eval(ast.unparse(call.args[0]), dict(names), names), *flags)
    except (AttributeError, LookupError):
        # It is built from a record's own words.
        return None


def _example(parts: Any, before: str, runs: set[tuple[str, str]]) -> str:
    """Text that the parts match. For each repeat, `runs` gets what leads up to it and what to repeat."""
    text = ""
    for kind, value in parts:
        match str(kind):
            case "LITERAL":
                text += chr(value)
            case "ANY" | "NOT_LITERAL" | "NEGATE":
                text += "a"
            case "RANGE":
                text += chr(value[1])
            case "CATEGORY":
                text += _EXAMPLES.get(str(value), "a")
            case "IN":
                text += _example(value[:1], before + text, runs)
            case "BRANCH":
                first, *_ = (_example(branch, before + text, runs) for branch in value[1])
                text += first
            case "SUBPATTERN" | "ATOMIC_GROUP":
                text += _example(value[3] if str(kind) == "SUBPATTERN" else value, before + text, runs)
            case "ASSERT" | "ASSERT_NOT":
                text += _example(value[1], before + text, runs) * (str(kind) == "ASSERT" and value[0] < 0)
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
                fewest, most, inner = value
                once = _example(inner, lead := before + text, runs)
                if once and most == _parser.MAXREPEAT:
                    runs |= {(lead, unit) for unit in (once, " ", "1", "a")} | {
                        ("", lead + once),
                        ("", lead + once + " "),
                    }
                text += once * max(fewest, most > 1)
    return text


def _seconds(pattern: re.Pattern[Any], method: str, lead: str, unit: str, length: int) -> float:
    text = f"{lead}{unit * (length // len(unit))}\x01!"
    use, start = getattr(pattern, method if method in _ANCHORED else "findall"), time.thread_time()
    use(text.encode() if isinstance(pattern.pattern, bytes) else text)
    return time.thread_time() - start


def main() -> int:
    finds, uses, slow = Finds(MOST_SECONDS), list(patterns()), []
    for place, method, pattern in uses:
        runs: set[tuple[str, str]] = set()
        _example(_parser.parse(pattern.pattern, pattern.flags), "", runs)
        for lead, unit in sorted(runs):
            finds.places.clear()
            with finds.watching(lambda cause=f"{place}: {lead!r}, then {unit!r} repeated": cause):
                if _seconds(pattern, method, lead, unit, SHORT) > SUSPECT_SECONDS:
                    _seconds(pattern, method, lead, unit, LONG)
            if finds.places:
                slow.append(place)
                break
    print(f"{len(uses)} uses of regular expressions. Slow on {LONG:,} characters: {', '.join(slow) or 'none'}.")
    return bool(slow)


if __name__ == "__main__":
    sys.exit(main())
