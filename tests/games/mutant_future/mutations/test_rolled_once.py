"""The dice and their results are those that are reported."""

from fractions import Fraction

import pytest

from scrounge.dice.source import TableDice
from scrounge.forecast.odds import odds_of
from scrounge.games.mutant_future.figures.lists import built_in_lists
from scrounge.games.mutant_future.play.mutations.second_brain import RULED
from scrounge.games.mutant_future.rules.rolling_mutations import settle, with_secrets
from scrounge.games.mutant_future.upgrades.mutations import settle_character

LISTS = built_in_lists()


def chance(name, says):
    return odds_of(settle, LISTS, LISTS.read(name)).chance(lambda it: says in f"{it} {LISTS.of(it).in_words}")


@pytest.mark.parametrize(
    ("name", "faces", "settled"),
    [
        ("Dwarfism", [1], "Dwarfism (4 ft)"),
        ("Dwarfism", [4], "Dwarfism (1 ft)"),
        ("Gigantism", [1, 1, 1], "Gigantism (9 ft)"),
        ("Gigantism", [6, 6, 6], "Gigantism (24 ft)"),
        *(("Optic Emissions", [face], "Optic Emissions (flash)") for face in (1, 3)),
        ("Optic Emissions", [4, 7], "Optic Emissions (radiation, class 7)"),
        *(
            ("Reflective Epidermis", [face], f"Reflective Epidermis ({kind})")
            for at, kind in enumerate(("electricity", "heat", "cold", "radiation"))
            for face in (2 * at + 1, 2 * at + 2)
        ),
        *(
            (name, [face], f"{name} ({dice})")
            for name in ("Spiny Growth", "Natural Vegetal Weapons")
            for face, dice in enumerate(("1d4", "1d4", "1d6", "1d6", "1d8", "1d8"), 1)
        ),
        ("Aberrant Form (extra parts)", [1], "Aberrant Form (extra parts, 2 hearts)"),
        ("Aberrant Form (extra parts)", [4], "Aberrant Form (extra parts, 5 pairs of thumbs)"),
        ("Aberrant Form (natural weapon)", [7, 4, 40], "Aberrant Form (natural weapon, toxic horn, class 4)"),
        ("Prehensile Tendrils", [3, 4, 5, 6], "Prehensile Tendrils (DEX 15)"),
        ("Prehensile Tendrils", [4, 1, 1, 1], "Prehensile Tendrils (constricting)"),
        ("Toxic Weapon (class 4)", [], "Toxic Weapon (bite, class 4)"),
        ("Phobia (clowns)", [], "Phobia (clowns)"),
    ],
)
def test_these_faces_give_this_kind(name, faces, settled):
    mutated = settle(LISTS, LISTS.read(name), dice := TableDice(faces))
    assert (str(mutated), sum(len(roll.faces) for roll in dice.rolls)) == (settled, len(faces))
    assert LISTS.read(settled) == mutated


@pytest.mark.parametrize(
    ("name", "says", "share"),
    [
        *(("Aberrant Form", kind, "1/4") for kind in ("enlarged", "xenomorphic", "extra parts", "natural weapon")),
        ("Aberrant Form (xenomorphic)", "A blow", "1/2"),
        *(("Aberrant Form (natural weapon)", it, "1/4") for it in ("1d4 ", "1d6 ", "1d8 ", "1d10 ", "poison")),
        ("Sensory Deficiency", "(blind)", "1/2"),
        ("Sensory Deficiency", "(deaf)", "1/2"),
        ("Grenade-Like Fruit", "radiation", "1/2"),
        ("Projectile Thorns", "poison", "1/2"),
        ("Intellectual Affinity", "Bartering", "1/3"),
    ],
)
def test_a_kind_is_as_likely_as_reported(name, says, share):
    assert chance(name, says) == Fraction(share)


def test_a_second_brain_brings_one_more_mental_mutation(ring):
    ring.vic()
    ring.do("mutate", who="Vic", mutation="Dual Cerebellum", dice=[60])
    assert [each.name for each in ring.who("Vic").mutations] == ["Dual Cerebellum", "Mind Thrust"]


@pytest.mark.parametrize(("count", "drawbacks"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_half_of_a_defective_brains_mutations_are_drawbacks(count, drawbacks):
    secrets = with_secrets(LISTS, LISTS.read("Dual Cerebellum (Defective)"), (), TableDice([count])).secrets
    assert (len(secrets), sum(LISTS.of(each).drawback for each in secrets)) == (count, drawbacks)


def test_a_defective_brain_keeps_its_secrets_until_it_rules_for_a_day(ring):
    ring.vic("Dual Cerebellum (Defective)", secret_mutations=["Weak Will"], race="Synthetic")
    player = ring.seat("Vic")
    seen = [ring.campaign.page("sheet", player), ring.ask("download", who="Vic", seat=player).file]
    assert "Weak Will" not in repr(
        [*seen, *ring.campaign.heard(player), ring.campaign.world(player).find(type(ring.who("Vic")), "Vic")]
    )
    assert "Weak Will" in repr(ring.campaign.page(ring.who("Vic").id))
    ring.wait(days=29)
    assert ring.figures("Vic").abilities.WIL == 10
    ring.wait(55, days=1)
    assert ring.who("Vic").has(RULED)
    assert ring.figures("Vic").abilities.WIL == 3
    ring.wait(days=1)
    assert (ring.figures("Vic").abilities.WIL, len(ring.who("Vic").mutations)) == (10, 1)


class Past:
    def standing(self, noun):
        return [{"shelf": "mutation", "listing": "phobia"}]


def test_an_older_character_gets_the_same_kinds_in_every_version_of_their_record():
    names = ("Energy Ray", "Aberrant Form", "Phobia", "Dual Cerebellum")
    versions = [
        {"name": "Vic", "mutations": [{"id": LISTS.read(name).id, "name": name} for name in names[:count]]}
        for count in (2, 4)
    ]
    for version in versions:
        settle_character(version, Past())
    earlier, (ray, form, phobia, brain, extra) = (each["mutations"] for each in versions)
    assert earlier == [ray, form]
    assert ray["detail"] in ("heat", "cold", "electricity", "radiation")
    assert form["id"].startswith("aberrant-form-")
    assert phobia == {"id": "phobia", "name": "Phobia"}
    assert brain["detail"] == f"with {extra['name']}"
