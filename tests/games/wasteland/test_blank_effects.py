"""An effect with nothing to act on could be neither told nor played."""

import pytest

from scrounge import Refusal
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Change, Effect, Expose, Grant, Immune


@pytest.mark.parametrize("does", [Change(figure="", by=1), Immune(to=""), Grant(gift=""), Expose(hazard="")])
def test_an_effect_needs_what_it_acts_on(does):
    with pytest.raises(Refusal, match="needs its"):
        WORDS.check(Effect(does=(does,), when="always"))
