"""What a released format stores never changes under the same version number."""

import pytest

from scrounge.api.games import game as game_named
from scrounge.campaign import versions
from tests.campaign.kept import GAMES, RELEASED, Kept
from trials.formats.shapes import LIMITED, NEEDED


def breaks(then, now):
    """The differences that stop old data from being read as it is. A new field with a default is none."""

    def path(fact):
        return fact.partition(" ")[0]

    objects = {path(fact) for fact in then if fact.endswith(" may be object")}
    lost = [fact for fact in then if fact not in now and not fact.endswith(NEEDED) and LIMITED not in fact]
    needed = [fact for fact in now if fact not in then and fact.endswith(NEEDED)]
    return lost + [fact for fact in needed if path(fact).rpartition(".")[0] in objects]


def test_a_renamed_retyped_or_needed_field_breaks_old_data_and_an_optional_one_does_not():
    then = [" may be object", ".hp may be int"]
    assert not breaks(then, [*then, ".pet may be object", ".pet.name may be str", ".pet.name is needed"])
    assert breaks(then, [" may be object", ".health may be int"]) == [".hp may be int"]
    assert breaks(then, [" may be object", ".hp may be str"]) == [".hp may be int"]
    assert breaks(then, [*then, ".xp may be int", ".xp is needed"]) == [".xp is needed"]


@pytest.mark.parametrize("game", GAMES)
def test_any_change_to_what_is_stored_raises_the_version(game):
    assert versions.current() in (RELEASED, RELEASED + 1), "One unreleased version serves until it is released."
    kept = Kept(game, RELEASED)
    assert versions.current() > RELEASED or kept.shapes_today() == kept.json("shapes"), (
        f"Users' releases would misread this as format {RELEASED}. Raise `current` in campaign/versions.py, and run "
        "`python -m trials.formats`. Never remake the campaigns of a released format."
    )


@pytest.mark.parametrize("game", GAMES)
def test_each_change_that_old_data_does_not_fit_has_a_step(game):
    kept = Kept(game, RELEASED)
    today = kept.shapes_today()
    stepped = {f"{step.of} {step.name}" for step in game_named(game).upgrades if step.version > RELEASED}
    broken = {
        name: facts
        for name, then in kept.json("shapes").items()
        if name not in stepped and (facts := breaks(then, today.get(name, [])))
    }
    assert not broken, "Give each an Upgrade in its part, or keep it as it was. See docs/formats.md."
