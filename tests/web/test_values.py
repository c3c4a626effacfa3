"""Changing a value where it is shown."""

import pytest
from msgspec import Struct, structs

from scrounge import open_campaign
from scrounge.errors import Forbidden, Refusal
from scrounge.kit import pages
from scrounge.kit.basics.editing import has_values
from scrounge.kit.records import Character, Record
from scrounge.kit.seats import Seat
from scrounge.kit.values.asking import MOST_FIELDS, ValueForm
from scrounge.kit.values.spots import below


def opened(campaign, *spots):
    (block,) = campaign.ask("values", spots=spots).blocks
    return block


def change(campaign, record, **values):
    changes = [f"{record.id} {path.replace('__', '.')}={text}" for path, text in values.items()]
    return campaign.do("change-values", changes=changes)


def first(campaign):
    return campaign.world().party(Character)[0]


def spots_in(view):
    if isinstance(view, Struct):
        yield from [view.edit] if getattr(view, "edit", ()) else ()
        view = structs.astuple(view)
    for part in view.values() if isinstance(view, dict) else view if isinstance(view, list | tuple) else ():
        yield from spots_in(part)


@pytest.fixture(scope="module", params=["phoenix", "mutant-future"])
def demo(request, tmp_path_factory, demos):
    path = tmp_path_factory.mktemp("values") / "demo.scrounge"
    path.write_bytes(demos(request.param).read_bytes())
    with open_campaign(path) as campaign:
        campaign.do("quick-foe", name="Raider")
        yield campaign


def some_of_each(world):
    sorts = {
        (it.noun, getattr(getattr(it, "gear", 0), "kind", 0), getattr(it, "side", 0)): it for it in world.all(Record)
    }
    return sorts.values()


def test_whatever_offers_a_change_opens_to_something(demo):
    world = demo.world()
    offered = {spots for record in some_of_each(world) for spots in spots_in(pages.tabs(world, record))}
    assert len(offered) > 80
    for spots in offered:
        block = opened(demo, *spots)
        assert 0 < len(block.controls) <= MOST_FIELDS if isinstance(block, ValueForm) else block.groups, spots


def test_a_player_is_offered_no_change_and_may_make_none(demo):
    who = first(demo)
    seat = Seat(role="player", characters=(who.id,))
    world = demo.world(seat)
    assert [spots for record in some_of_each(world) for spots in spots_in(pages.tabs(world, record))] == []
    with pytest.raises(Forbidden):
        demo.ask("values", spots=[f"{who.id} notes"], seat=seat)
    with pytest.raises(Forbidden):
        demo.do("change-values", changes=[f"{who.id} name=Me"], seat=seat)


def test_a_pool_and_its_maximum_change_as_one_action_told_by_their_labels(phoenix):
    who = first(phoenix)
    stun = who.health.stun
    outcome = change(phoenix, who, stun=90, build__characteristics__STUN=99)
    assert (first(phoenix).health.stun, first(phoenix).frame.full.stun) == (90, 99)
    assert outcome.lines[0].text == f"{who.name}: STUN left, from {stun} to 90; STUN when whole, from {stun} to 99."
    phoenix.undo()
    assert first(phoenix) == who


def test_no_word_or_sign_is_special(mutant_future):
    who = first(mutant_future)
    change(mutant_future, who, player="none", bonuses="a; b\nc=d", backstory="One.\n\nTwo. " + "x" * 2000, morale="9")
    now = first(mutant_future)
    assert (now.player, now.bonuses, now.backstory[:10], now.morale) == ("none", ("a; b", "c=d"), "One.\n\nTwo.", 9)
    change(mutant_future, who, player="", bonuses="", morale="", mutations="")
    now = first(mutant_future)
    assert (now.player, now.bonuses, now.morale, now.mutations) == ("", (), None, ())


@pytest.mark.parametrize(
    ("path", "text", "said"),
    [
        ("hp", "lots", "Hit points must be a whole number, not 'lots'."),
        ("hp", "-1", "Hit points cannot be less than 0."),
        ("morale", "13", "Morale cannot be more than 12."),
        ("race", "elf", "Race cannot be 'elf'."),
        ("name", " ", "A name cannot be empty."),
        ("employer", "x", "has no such value"),
    ],
)
def test_a_bad_value_is_refused_in_words_and_nothing_is_changed(mutant_future, path, text, said):
    who = first(mutant_future)
    with pytest.raises(Refusal, match=said):
        change(mutant_future, who, **{"player": "Sam", path: text})
    assert first(mutant_future) == who


def test_each_kind_of_value_gets_its_own_control(mutant_future):
    id = first(mutant_future).id
    paths = ("hp", "name", "backstory", "away", "alignment", "mutations")
    form = opened(mutant_future, *(f"{id} {path}" for path in paths), "clock seconds")
    assert [it.widget for it in form.controls] == ["number", "text", "prose", "switch", "pick", "chips", "moment"]


def test_the_clock_can_be_set_before_any_time_has_passed(phoenix):
    outcome = phoenix.do("change-values", changes=[f"clock seconds={2 * 86_400 + 14 * 3600 + 30 * 60}"])
    assert outcome.lines[0].text == "Clock: The time, from Day 1, 08:00 to Day 3, 14:30."


def test_a_condition_is_picked_in_words_a_part_at_a_time(demo):
    if demo.game.id != "phoenix":
        return
    gun = next(it for it in demo.world().all(Record) if it.name == "War-memorial machine gun")
    fault, _ = opened(demo, f"{gun.id} fault", f"{gun.id} slowing", f"{gun.id} handling").controls
    # B3 is Jammed 12-, and 56 of the 216 falls of 3d6 are above 12.
    assert (fault.values, fault.choices["B3"]) == (["B3"], "Jams on 26% of shots (B3)")
    for values, condition in (
        ({"handling": "C1"}, "B3+C1"),
        ({"fault": "A2"}, "A2+C1"),
        ({"fault": "D"}, "D"),
        ({"fault": "none"}, "pristine"),
    ):
        change(demo, gun, **values)
        assert demo.world().record(gun.id).condition == condition


def test_each_value_can_be_saved_as_its_form_shows_it(demo):
    world = demo.world()
    for record in filter(has_values, some_of_each(world)):
        # Of a list's members, the first stands for the rest.
        values = [it for it in below(world, record, "") if all(each.path.endswith(".1") for each in it.within)]
        # To set a condition that has yet to be rolled settles it.
        values = [it for it in values if not (getattr(record, "unrolled", False) and it.path in record.shortcuts())]
        if changes := [f"{record.id} {it.path}=" + "\n".join(it.keys) for it in values]:
            demo.do("change-values", changes=changes[:200])
            assert demo.world().record(record.id) == record


def test_every_caption_names_a_value_that_exists(demo):
    for captions in (each for part in demo.game.parts for each in part.captions):
        kind, names = captions.kind, {name for group in captions.groups.values() for name in group}
        # A record may have shortcuts besides, and the kinds of effect share their captions.
        if not hasattr(kind, "edited") or kind.edited is Record.edited:
            fields = set(getattr(kind, "__struct_fields__", None) or kind._fields)
            assert names <= fields or kind.__struct_config__.tag, (kind, names - fields)


def test_every_option_is_shown_once_under_a_subject(demo):
    (block,) = demo.page("options").blocks
    assert sorted(it.id for its in block.subjects.values() for it in its) == sorted(demo.game.rulebook.options)
