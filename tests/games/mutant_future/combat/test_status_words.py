"""Each status does what it means, and each field of an effect is played."""

import pytest

from scrounge.errors import Objection, Refusal
from scrounge.games.mutant_future.rules.statuses import CANNOT_ATTACK
from scrounge.kit.views import buttons_in
from tests.games.mutant_future.combat.words import (
    always,
    at_all,
    at_one,
    change,
    damage,
    does,
    gift,
    status,
    used,
    when,
)


def under(table, who, name, rounds=50):
    table.do("afflict", who=who, effect=name, rounds=rounds)


@pytest.mark.parametrize(
    ("name", "faces", "armor_class"),
    [
        *(("held", 9, 6), ("prone", 9, 6), ("blind", 7, 8), ("dazzled", 9, 4), ("afraid", 9, 4), ("sickened", 9, 4)),
        *(("exhausted", 10, 4), ("enraged", 11, 6), ("obscured", 7, 4), ("darkened", 7, 4), ("confused", 5.5, 4)),
    ],
)
def test_a_status_changes_the_odds(bare, name, faces, armor_class):
    under(bare, "Bramble", name)
    assert (bare.chance("Bramble", "Rat"), bare.figures("Bramble").armor_class) == (faces, armor_class)


@pytest.mark.parametrize("name", [*CANNOT_ATTACK, "sleep", "paralysis", "unconscious", "stunned", "absent"])
def test_a_status_stops_attacks(bare, name):
    under(bare, "Bramble", name)
    with pytest.raises(Objection, match="Bramble is"):
        bare.attack("Bramble", "Rat")


def test_a_wound_ends_calm_and_a_panicked_foe_flees(bare):
    bare.start(6, 1)
    under(bare, "Rat", "calmed")
    bare.attack("Bramble", "Rat", 15, 1)
    assert not bare["Rat"].effects
    under(bare, "Rat", "panicked")
    assert bare.do("end-fight").facts["beaten"] == 1


def test_the_controlled_fight_for_the_user(bare):
    bare.rats(name="Dog", hp="30")
    bare.mutate("Bramble", "Scent", at_one(status("controlled"), lasts="1 turn"))
    bare.start(6, 1)
    bare.use("Bramble", "Scent", on="Rat")
    bare.do("next")
    with pytest.raises(Objection, match="other side"):
        bare.attack("Rat", "Bramble")
    assert bare.attack("Rat", "Dog", 20).facts["damage"] == 4
    assert bare.do("end-fight").facts["beaten"] == 1


@pytest.mark.parametrize("rests", [True, False])
def test_the_winded_rest_or_pass_out(bare, rests):
    bare.mutate("Bramble", "Lungs", when("each round", status("winded"), every=2, lasts="1 round"))
    bare.start(6, 1)
    bare.rounds()
    assert not bare["Bramble"].effects
    bare.rounds()
    assert bare["Bramble"].has("winded")
    bare.rounds() if rests else bare.attack("Bramble", "Rat", 2, 3)
    assert (bare["Bramble"].helpless, bare["Bramble"].has("winded")) == (not rests, False)


def test_the_famished_waste_until_they_eat_and_then_recover_as_fast(bare):
    def state():
        return bare["Bramble"].hp, bare.figures("Bramble").abilities.STR - bare["Bramble"].abilities.STR

    bare.start(6, 1)
    under(bare, "Bramble", "famished")
    bare.rounds(3)
    assert state() == (44, -3)
    bare.do("remedy", who="Bramble")
    with pytest.raises(Objection, match="more attacks"):
        bare.attack("Bramble", "Rat")
    bare.rounds(2)
    assert state() == (46, -1)
    bare.rounds(2)
    assert (state(), bare["Bramble"].effects) == ((47, 0), ())


def test_a_wound_bleeds_until_it_is_bound_or_the_fight_is_over(bare):
    bare.mutate("Bramble", "Thin blood", when("when wounded", status("bleeding"), lasts="until cured"))
    bare.start(6, 1)
    assert bare.do("hurt", who="Bramble", amount="5").headline == "Bramble: 5 damage, Thin blood, bleeding"
    bare.rounds(2)
    bare.do("remedy", who="Bramble", status="bleeding")
    bare.rounds(2)
    assert bare["Bramble"].hp == 40
    bare.do("hurt", who="Bramble", amount="5")
    bare.do("end-fight")
    bare.do("wait", hours=1)
    assert (bare["Bramble"].hp, bare["Bramble"].effects) == (34, ())


def test_a_hold_hurts_each_round_until_it_is_broken_or_its_keeper_dies(bare):
    grip = status("held"), does("ongoing", dice="2", type="blunt")
    bare.mutate("Rat", "Coils", at_one(*grip, lasts="while kept up"))
    bare.use("Rat", "Coils", on="Bramble")
    bare.idle(3)
    assert [bare.do("remedy", who="Bramble", dice=[face]).facts["ended"] for face in (4, 3)] == [False, True]
    bare.use("Rat", "Coils", on="Bramble")
    bare.do("hurt", who="Rat", amount="30")
    assert (bare["Bramble"].hp, bare["Bramble"].effects) == (41, ())


def test_a_friend_wakes_a_sleeper_and_there_must_be_something_to_remedy(bare):
    with pytest.raises(Refusal, match="nothing that Bramble can do"):
        bare.do("remedy", who="Bramble", on="Rat")
    under(bare, "Rat", "sleep")
    bare.do("remedy", who="Bramble", status="asleep", on="Rat")
    assert not bare["Rat"].helpless


def test_one_who_is_reverting_loses_a_mutation_a_round(bare):
    for name in ("Horns", "Tail"):
        bare.mutate("Bramble", name, always(change("armor_class", -1)))
    under(bare, "Bramble", "reverting")
    bare.idle(1, 2)
    assert [each.name for each in bare["Bramble"].mutations] == ["Horns"]
    bare.do("wait", minutes=1)
    assert (bare.figures("Bramble").armor_class, bare["Bramble"].effects) == (4, ())


def test_a_chance_is_rolled_and_a_kind_of_creature_is_spared(bare):
    bare.mutate("Bramble", "Zap", at_one(damage(5), chance=25), at_one(damage(9), affects="machines"))
    for face in (25, 26):
        bare.use("Bramble", "Zap", face, on="Rat")
    assert bare["Rat"].hp == 25


@pytest.mark.parametrize(
    ("kind", "spares"),
    [
        ("breathing", does("immune", to="gas")),
        ("seeing", status("blind")),
        ("hearing", status("deaf")),
        ("minds", gift("closed_mind")),
    ],
)
def test_what_spares_a_kind(bare, kind, spares):
    bare.rats(name="Dog", hp="30")
    bare.mutate("Dog", "Proof", always(spares))
    bare.mutate("Bramble", "Cloud", at_all(damage(5), affects=kind))
    bare.use("Bramble", "Cloud", on=["Rat", "Dog"])
    assert (bare["Rat"].hp, bare["Dog"].hp) == (25, 30)


def test_options_share_their_uses_and_replace_each_other(bare):
    small = used(change("armor_class", -2), option="Shrink", lasts="1 hour", cost={"uses": 2})
    bare.mutate("Bramble", "Size", small, small | {"option": "Grow", "does": [change("armor_class", 3)]})
    found = []
    for option in ("", "grow"):
        bare.use("Bramble", "Size", option=option)
        found.append(bare.figures("Bramble").armor_class)
    assert found == [2, 7]
    with pytest.raises(Objection, match="no use"):
        bare.use("Bramble", "Size", option="shrink")
    with pytest.raises(Refusal, match="Shrink"):
        bare.use("Bramble", "Size", option="fly")


def test_concentration_grows_until_its_user_does_something_else(bare):
    heat = does("ongoing", dice="2", type="heat", grows=3)
    bare.mutate("Bramble", "Bake", at_one(heat, lasts="while kept up", concentration=True))
    bare.start(6, 1)
    bare.use("Bramble", "Bake", on="Rat")
    bare.rounds(4)
    bare.attack("Bramble", "Rat", 2)
    bare.rounds()
    assert (bare["Rat"].hp, bare["Rat"].effects, bare["Bramble"].effects) == (30 - 2 - 4 - 6 - 6, (), ())


@pytest.mark.parametrize("how", ["let-go", "sleep"])
def test_what_is_kept_up_ends_at_will_or_with_its_keepers_senses(bare, how):
    bare.mutate("Bramble", "Fade", used(status("invisible"), lasts="while kept up"))
    bare.use("Bramble", "Fade")
    assert bare.chance("Rat", "Bramble") == 1
    bare.do("let-go", who="Bramble", seat=bare.player) if how == "let-go" else under(bare, "Bramble", how)
    assert bare.chance("Rat", "Bramble") == 5


def test_a_save_is_made_again_every_so_many_rounds(bare):
    bare.mutate(
        "Bramble", "Lure", at_one(status("calmed"), lasts="until cured", save={"against": "poison", "again": 3})
    )
    bare.use("Bramble", "Lure", 1, on="Rat")
    bare.idle(5, 11)
    assert bare["Rat"].has("calmed")
    bare.idle(1, 12)
    assert not bare["Rat"].effects


def test_what_comes_afterwards_starts_when_the_last_ran_out_and_not_after_a_cure(bare):
    crash = when("afterwards", status("exhausted"), lasts="2 hours"), when("afterwards", damage(7))
    bare.mutate("Rat", "Rush", used(status("enraged"), lasts="1 hour"), *crash)
    bare.use("Rat", "Rush")
    bare.do("wait", minutes=179)
    assert (bare["Rat"].has("exhausted"), bare["Rat"].hp) == (True, 30)
    bare.do("wait", minutes=1)
    assert (bare["Rat"].effects, bare["Rat"].hp) == ((), 23)
    bare.use("Rat", "Rush")
    under(bare, "Rat", "enraged", 0)
    bare.do("wait", hours=5)
    assert bare["Rat"].hp == 23


def test_a_secret_pool_and_recharge_are_kept_from_the_player(bare):
    screen = used(does("absorb", points="5d6"), lasts="1d6 hours", secret=True, cost={"recharge": "1d6 days"})
    bare.mutate("Bramble", "Screen", screen)

    def all_that_they_get(face):
        bare.use("Bramble", "Screen", face, *[face] * 5, face)
        bare.do("hurt", who="Bramble", amount="3")
        assert bare["Bramble"].effects[0].pool == 5 * face - 3
        tried = bare.use("Bramble", "Screen", seat=bare.player).text
        heard = [each.line.text for each in bare.campaign.world(bare.player).recall(0)][-6:]
        pages = [str(bare.campaign.page(id, bare.player)) for id in ("sheet", "party")]
        for _ in range(3):
            bare.campaign.undo()
        return tried, heard, pages

    assert "nothing happens" in (first := all_that_they_get(2))[0]
    assert first == all_that_they_get(6)


def test_a_pool_that_is_always_had_is_spent_first_and_heals_with_hit_points(bare):
    bare.mutate("Rat", "Scales", always(does("absorb", points="10", types=["heat"])))
    assert [bare.do("hurt", who="Rat", amount="7", type="heat").facts["hp"] for _ in range(2)] == [30, 26]
    bare.do("heal", who="Rat", amount="6")
    assert bare.do("hurt", who="Rat", amount="7", type="heat").facts["hp"] == 29


def test_what_is_always_going_on_heals_each_round(bare):
    bare.mutate("Rat", "Knit", always(does("ongoing", dice="2", heals=True)))
    bare.do("hurt", who="Rat", amount="9")
    bare.idle(3)
    assert bare["Rat"].hp == 27


def test_a_fight_starts_with_what_the_foes_bring_out_even_for_a_latecomer(bare):
    bare.mutate("Bramble", "Dread", when("as a fight starts", status("afraid"), lasts="2 rounds", only="facing vermin"))
    bare.mutate("Rat", "Tiny", always(change("height", becomes=1)))
    bare.rats(name="Howler", hidden=True)
    bare.mutate("Howler", "Howl", when("as a fight starts", damage(3), on="area", area={"size": 30}))
    bare.start(6, 1)
    assert (bare["Bramble"].has("afraid"), bare["Bramble"].hp) == (True, 47)
    bare.do("join", who=["Howler"])
    assert bare["Bramble"].hp == 44


def test_every_third_day(bare):
    bare.mutate("Rat", "Rot", when("each day", damage(2), every=3, only="daylight"))
    bare.do("wait", days=6)
    assert bare["Rat"].hp == 26


def test_a_wound_of_one_type_sets_something_off_on_those_who_are_near(bare):
    spores = when("when wounded", damage(3), on="area", area={"size": 10, "around_user": True}, only="by heat")
    bare.mutate("Rat", "Spores", spores)
    bare.mutate("Bramble", "Brand", at_one(damage(1, "heat"), attack="melee"))
    bare.mutate("Bramble", "Ray", at_one(damage(1, "heat"), attack="missile", range=50))
    bare.attack("Bramble", "Rat", 15, 1, with_="sword")
    bare.attack("Bramble", "Rat", 15, with_="Ray")
    assert bare["Bramble"].hp == 47
    bare.attack("Bramble", "Rat", 15, with_="Brand")
    bare.attack("Bramble", "Rat", 15, with_="Ray", range=10)
    assert bare["Bramble"].hp == 41


def test_claws_are_a_weapon_like_any_other(bare):
    bare.mutate(
        "Bramble",
        "Spines",
        at_one(damage(4, "sharp"), attack="melee", option="Stab"),
        at_one(damage(4, "sharp"), attack="missile", range=30, option="Throw"),
    )
    assert bare.use("Bramble", "Spines", 15, on="Rat").headline == "Bramble hits Rat: 5 damage"
    assert [bare.chance("Bramble", "Rat", with_="Spines", range=feet) for feet in (10, 20, 30)] == [12, 11, 10]


@pytest.mark.parametrize(
    ("hazard", "dice", "told"),
    [
        ("poison", [20], ("poison", True)),
        ("gas", [1, 1], ("poison", False)),
        ("radiation", [1, 1], ("radiation", False)),
        ("disease", [10], ("disease", True)),
        ("cold", [14], ("cold", False)),
        ("thirst", [], ("thirst", None)),
    ],
)
def test_a_hazard_that_gets_through_is_announced(bare, hazard, dice, told):
    def afflicted(*faces):
        events = bare.use("Bramble", "Breath", *faces, on="Rat").events
        return [(each["hazard"], each.get("saved")) for each in events if each["type"] == "afflicted"]

    bare.mutate("Bramble", "Breath", at_one(does("expose", hazard=hazard, strength=1)))
    bare.mutate("Rat", "Hardy", always(change("disease_save", 2)))
    assert afflicted(*dice) == [told]
    bare.mutate("Rat", "Proof", always(does("immune", to=hazard)))
    assert afflicted() == []


def test_one_tap_on_the_screen_uses_a_mutation_and_another_stops_it(bare):
    def tap(label):
        found = next(it for it in buttons_in(bare.campaign.page("fight", bare.player).blocks) if it.label == label)
        assert not found.ask
        bare.do(found.verb, found.args, seat=bare.player)

    bare.mutate("Bramble", "Light", used(status("invisible"), lasts="while kept up", option="Vanish"))
    bare.start(6, 1)
    tap("Light (Vanish)")
    assert bare["Bramble"].has("invisible")
    tap("Let go of Light (Vanish)")
    assert not bare["Bramble"].effects
