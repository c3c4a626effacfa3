"""Content is linked by id, so a campaign plays the same under any names."""

import pytest
from msgspec import json, structs

from scrounge import check, scratch_campaign
from scrounge.dice.source import TableDice
from scrounge.games.mutant_future.camp.sufferers import appetite
from scrounge.games.mutant_future.combat.model.weapons import weapons_at_hand
from scrounge.games.mutant_future.creation.generator import Wishes, generate, wanderers
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.gear.carrying import rounds_for
from scrounge.games.mutant_future.gear.describing import supply_in_words
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.kit.pages import pages
from scrounge.tables.listing import Link
from scrounge.tables.table import RollTable

KINDS = {"mutation": Mutation, "item": Equipment, "foe": Foe, "table": RollTable}


def rename_everything(campaign, word="Ding"):
    """No new name has anything of the old one in it."""
    with campaign.writing():
        scene = campaign.scene(campaign.world(), TableDice())
        for kind, listing_type in KINDS.items():
            for number, listing in enumerate(list(scene.content(listing_type).values())):
                scene.shelve(structs.replace(listing, name=f"{word} {kind} {number}x"))
        campaign.commit(scene, "rename", {}, {})


def numbers(world, who):
    figures = Figures(world, who)
    attacks = [
        (each.use.bonus.total, each.effect.does[1:], each.ranges, each.listed) for each in weapons_at_hand(world, who)
    ]
    gear = [(item.gear.id, item.count, item.gear.damage) for item in figures.items]
    return (
        (
            figures.armor_class,
            figures.abilities,
            figures.mental_defense.total,
            [each for _, each in figures.resistances],
        ),
        attacks,
        gear,
        [mutation_lists(world).of(each).id for each in who.mutations],
        appetite(world, who),
        who.hp,
    )


def test_every_built_in_entry_states_its_id_and_links_to_something(wastes):
    world = wastes.campaign.world()
    links = {link for kind in KINDS.values() for each in world.content(kind).values() for link in each.links()}
    roles, everyone = wanderers().roles.values(), wanderers().everyone
    kits = [
        *everyone.needs,
        *everyone.wants,
        *(id for role in roles for ids in (role.weapons, *role.outfit) for id in ids),
    ]
    assert Link("mutation", "natural-armor-ac-4") in links
    assert [link for link in links if link.id not in world.content(KINDS[link.shelf])] == []
    assert set(kits) <= world.content(Equipment).keys()


def test_every_mutation_counts_the_same_under_a_new_name(wastes):
    settled = [each.name for each in wastes.campaign.world().content(Mutation).values() if not each.forms]
    wastes.add(mutations=settled)
    before = numbers(wastes.campaign.world(), wastes.who("vic"))
    rename_everything(wastes.campaign)
    assert numbers(wastes.campaign.world(), wastes.who("vic")) == before
    assert len(before[3]) == len(settled)
    page = json.encode(wastes.campaign.page(wastes.who("vic").id)).decode()
    assert "Ding mutation 7x" in page
    assert "not listed" not in page


def test_every_foe_and_every_generated_character_comes_out_the_same_under_new_names():
    def played(renamed):
        with scratch_campaign("mutant-future") as campaign:
            if renamed:
                rename_everything(campaign)
            for id in campaign.world().content(Foe):
                campaign.do("foe", foe=id, seed=1)
            campaign.do("hoard", seed=2)
            world = campaign.world()
            made = [generate(world, Wishes(), TableDice(seed=seed)) for seed in range(40)]
            for id in pages(world):
                campaign.page(id)
            return (
                [numbers(world, who) for who in world.all(Character)],
                [item.gear.id for item in world.all(Item)],
                [
                    ([each.id for each in who.mutations], [(it.gear.id, it.count) for it in items])
                    for who, items in made
                ],
            )

    assert played(renamed=True) == played(renamed=False)


@pytest.mark.parametrize("renamed_first", [False, True])
def test_a_file_from_before_a_rename_loads_after_it(wastes, renamed_first):
    if renamed_first:
        rename_everything(wastes.campaign, "Chose")
    before = numbers(wastes.campaign.world(), wastes.who("bramble"))
    file = wastes.ask("download", who="bramble").file
    rename_everything(wastes.campaign)
    wastes.do("edit", what="bramble", field="name", value="Elder")
    wastes.do("add", files=[file])
    assert check(file, wastes.campaign).findings == []
    assert numbers(wastes.campaign.world(), wastes.who("bramble")) == before


def test_uses_today_and_a_running_effect_outlast_a_rename(wastes):
    wastes.do("custom-mutation", name="Night Vision", duration="5", armor_class=-2, uses_a_day=2)
    wastes.do("use-mutation", who="bramble", mutation="night vision")
    wastes.do("custom-mutation", name="Owl Eyes", changes="Night Vision")
    assert wastes.figures("bramble").armor_class == 4 - 2
    assert wastes.do("use-mutation", who="bramble", mutation="owl").facts == {"uses_left": 0}
    assert len(wastes.who("bramble").effects) == 1


def test_edit_takes_mutations_by_the_names_that_they_have_today(wastes):
    wastes.do("custom-mutation", name="Sonar", changes="Echolocation")
    wastes.do("custom-mutation", name="Echolocation", note="Only a hum")
    wastes.do("edit", what="bramble", field="mutations", value="sonar; Echolocation")
    assert [each.id for each in wastes.who("bramble").mutations] == ["echolocation", "echolocation-2"]
    assert wastes.figures("bramble").to_hit(melee=True).total == 1 + 2


def test_a_groups_own_foe_and_table_follow_their_mutation_through_two_renames(wastes):
    wastes.do("custom-mutation", name="Sonar", changes="Echolocation")
    wastes.do("custom-foe", name="Bat", hd="1", mutations="Sonar (60 feet)")
    with wastes.campaign.writing():
        scene = wastes.campaign.scene(wastes.campaign.world(), TableDice())
        scene.shelve(mutation_lists(scene).physical)
        wastes.campaign.commit(scene, "copy", {}, {})
    wastes.do("custom-mutation", name="Radar", changes="Sonar")
    wastes.do("custom-foe", name="Bat", ac=5)
    wastes.do("foe", foe="Bat")
    assert wastes.figures("bat").to_hit(melee=True).total == 2
    assert "Radar (60 feet)" in json.encode(wastes.campaign.page(wastes.who("bat").id)).decode()
    assert "Radar" in [row.result for row in mutation_lists(wastes.campaign.world()).physical.rows]


def test_a_link_to_nothing_shows_on_the_sheet(wastes):
    wastes.do("custom-mutation", name="Third Thumb", to_hit=1)
    wastes.do("mutate", who="bramble", mutation="Third Thumb")
    wastes.do("remove-listing", name="Third Thumb", anyway=True)
    page = json.encode(wastes.campaign.page(wastes.who("bramble").id)).decode()
    assert "Third Thumb" in page
    assert "not listed" in page
    assert Link("mutation", "third-thumb") in wastes.who("bramble").links()


def test_an_old_bow_takes_arrows_that_have_been_translated(wastes):
    listed = wastes.campaign.world().content(Equipment).values()
    bow, arrows = (
        next(each for each in listed if (each.kind, each.ammunition) == (kind, "arrows"))
        for kind in ("weapon", "ammunition")
    )
    wastes.do("custom-item", name="Pfeilbund", changes=arrows.name, ammunition_name="Pfeile")
    bundle = Item.of(wastes.campaign.world().content(Equipment)[arrows.id])
    assert rounds_for([bundle], Item.of(bow)) == arrows.charges
    assert supply_in_words(bundle).endswith(" Pfeile")
