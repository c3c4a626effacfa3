"""Stretches of play in the terminal, with real dice, and what each command must say."""

from pathlib import Path

import pytest

from tests.manual import check_console

EVENINGS = sorted(Path(__file__).with_name("evenings").glob("*.txt"))


@pytest.mark.parametrize("evening", EVENINGS, ids=lambda path: path.stem)
def test_an_evening_plays_as_written(evening, beside_samples, monkeypatch):
    check_console(f"```console\n{evening.read_text(encoding='utf-8')}```", monkeypatch)
