"""The stylesheets: how they are served, and what Safari 16 drops without a word."""

import re
from pathlib import Path

import pytest

import scrounge
from scrounge.web.assets import STATIC, assets

SHEETS = sorted(Path(scrounge.__file__).parent.rglob("*.css"))
LACKING = {
    "a sign with words for a screen reader, and no plain one before it": r'(?<!"; )content: "[^"]*" / ',
    "a style or thickness in the shorthand": r"text-decoration: [\w-]+ [^;]",
    "a shape's geometry in a rule": r"^(?!@keyframes).*[{;] (rx|ry|r|cx|cy|d):",
    "mixing the current colour": r"color-mix\([^;]*currentColor",
    "nesting": r"[{;]\s*&",
    "newer colours and at-rules": r"light-dark\(|\(from |@(scope|starting-style|property)|:popover-open",
    "selecting text, with no prefix": r"(?<!-webkit-user-select: none;) user-select",
}


@pytest.mark.parametrize("what", LACKING)
def test_no_stylesheet_relies_on(what):
    pattern = re.compile(LACKING[what], re.MULTILINE)
    assert SHEETS
    assert [(it.name, found[0]) for it in SHEETS for found in pattern.finditer(it.read_text(encoding="utf-8"))] == []


def test_the_tables_stylesheet_is_served_whole_as_one():
    def rules(text):
        return [line for line in text.splitlines() if line and not line.startswith("/*")]

    written = [line for file in (STATIC / "styles").iterdir() for line in rules(file.read_text(encoding="utf-8"))]
    assert sorted(rules(assets()["table.css"].data.decode())) == sorted(written)
    assert [name for name in assets() if name.endswith(".css")] == ["table.css"]
