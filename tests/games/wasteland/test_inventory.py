"""Lists of gear, an item's card, and the taps that it takes to use anything on a target."""

import pytest
from msgspec import structs

from scrounge import scratch_campaign
from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.tactics.worth import wounding
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.play.mutations.rows import mutation_rows
from scrounge.games.mutant_future.records import Item as MutantItem
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.mutations import Mutated, Mutation
from scrounge.games.phoenix.gear.inventory import as_item
from scrounge.games.phoenix.play.powers.rows import on_the_sheet
from scrounge.games.phoenix.rules.gear import Owned, Salvage
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.fight_screen.game import fight_rules
from scrounge.games.wasteland.inventory.card import card_of
from scrounge.games.wasteland.inventory.lists import Pack
from scrounge.games.wasteland.targets import aimed_at, asks_whom
from scrounge.kit.forms import fields_of
from scrounge.kit.records import Character, Item
from scrounge.kit.seats import Seat
from scrounge.kit.views import buttons_in
from tests.monkey import taken_back

GAMES = ("phoenix", "mutant-future")
POWERS = ("Healing 2d6", "Aid 2d6 (STR)", "Drain 2d6 (DEX)", "Flash 4d6", "Entangle 3d6", "Telepathy 6d6", "Mind Link")


class Party:
    def __init__(self, campaign):
        self.campaign, self.phoenix = campaign, campaign.game.id == "phoenix"
        self.who, *self.friends = campaign.world().party(Character)
        self.seat = Seat(role="player", name="Pat", characters=(self.who.id,))

    def world(self):
        return self.campaign.world(self.seat)

    def grant(self, name):
        if self.phoenix:
            self.campaign.do("add-item", name=name, to=self.who.id, condition="pristine")
        else:
            self.campaign.do("grant", item=name, to=self.who.id)
        return self.world().held_by(Item, self.who.id)[-1]

    def card(self, item):
        return self.campaign.ask("handle", item=item.id, seat=self.seat).blocks[0]

    def meet_a_foe(self, *, fighting):
        self.campaign.do("quick-foe", name="Raider", hidden=False)
        if fighting:
            self.campaign.do("start-fight", surprise="nobody")
            while self.campaign.world().one(Fight).acting != self.who.id:
                self.campaign.do("next")

    def usable(self):
        """One of everything in the game's list that is used for its effects."""
        world = self.world()
        if self.phoenix:
            items = [as_item(Owned(**each.figures())) for each in world.content(Salvage).values() if each.effects]
            items = [structs.replace(each, worn=each.is_armor) for each in items]
        else:
            items = [MutantItem.of(each) for each in world.content(Equipment).values()]
        used = (each for each in items if any(it.when == "used" for it in each.gear.effects))
        return [structs.replace(each, id="item.tried", holder=self.who.id) for each in used]


@pytest.fixture(scope="module", params=GAMES)
def stage(request):
    with scratch_campaign(request.param) as campaign:
        campaign.do("generate", count=4, seed=1)
        yield Party(campaign)


@pytest.fixture
def party(stage):
    with taken_back(stage.campaign):
        yield stage


def unaimed(buttons):
    """The ways that ask for a target, and offer none to tap."""
    buttons = [each for each in buttons if each.verb != "attack-odds" and each.label != "Odds"]
    way = lambda tap: (tap.verb, tap.args.get("option"))  # noqa: E731
    tapped = {way(each) for each in buttons if aimed_at(each) and not each.ask}
    return [each.label for each in buttons if asks_whom(each) and way(each) not in tapped]


def needs_no_form(choice):
    given = {*choice.args, *[choice.field] * bool(choice.aims or choice.area)}
    return all(field.name in given for field in fields_of(choice.command) if field.required)


@pytest.mark.parametrize("foe", [False, True], ids=["among-friends", "with-a-foe"])
def test_every_item_is_used_on_a_target_by_a_tap_on_its_line_and_one_on_its_card(party, foe):
    if foe:
        party.meet_a_foe(fighting=False)
    world, items = party.world(), party.usable()
    assert len(items) > 40
    for item in (each for each in items if foe or each.gear.kind != "weapon"):
        card = card_of(world.supposing(item), item)
        taps = [*card.actions, *(each.button for aim in card.aims for each in aim.targets)]
        wounds = not party.phoenix and any(wounding(does) for it in item.gear.effects for does in it.does)
        if wounds and not foe:
            continue  # Friends are not offered as its targets.
        assert (item.name, unaimed(taps)) == (item.name, [])
        assert any(not each.ask for each in taps) or item.gear.kind == "weapon", item.name


def test_in_a_fight_every_item_is_a_tab_a_choice_and_a_target(party):
    party.meet_a_foe(fighting=True)
    world = party.world()
    bare = world.supposing(*(structs.replace(each, holder="stash") for each in world.held_by(Item, party.who.id)))
    who, rules = bare.get(Character, party.who.id), fight_rules(world)
    before = {each.key for each in rules.choices(bare, who)}
    for item in party.usable():
        choices = [each for each in rules.choices(bare.supposing(item), who) if each.key not in before]
        waits = (
            item.gear.food or item.gear.water or all(it.only == "calm" for it in item.gear.effects if it.when == "used")
        )
        assert (choices or waits) and all(map(needs_no_form, choices)), item.name


@pytest.mark.parametrize("fighting", [False, True], ids=["calm", "fighting"])
def test_every_mutation_and_power_has_its_targets_to_tap(party, fighting):
    for power in POWERS * party.phoenix:
        party.campaign.do("learn", who=party.who.id, what=power, anyway=True)
    party.meet_a_foe(fighting=fighting)
    world = party.world()
    who = world.get(Character, party.who.id)
    listed = () if party.phoenix else world.content(Mutation).values()
    used = [each for each in listed if any(it.when == "used" for it in each.effects)]
    for each in [structs.replace(who, mutations=(Mutated(name=it.name, id=it.id),)) for it in used] or [who]:
        there = world.supposing(each)
        if fighting:
            assert all(map(needs_no_form, fight_rules(there).choices(there, each)))
            continue
        view = next(on_the_sheet(there, each)).blocks[0].rows if party.phoenix else mutation_rows(Figures(there, each))
        for row in view:
            assert (row.title, unaimed(row.buttons)) == (row.title, [])


def test_medicine_is_offered_first_for_whoever_is_worst_hurt(party):
    scratched, mauled = party.friends[1], party.friends[-1]
    for who, left in ((scratched, 9), (mauled, 1)):
        party.campaign.do("edit", what=who.id, field="body" if party.phoenix else "hp", value=str(left))
    heals = next(
        it for it in party.usable() if "Heal(" in repr(it.gear.effects[0].does) and not it.gear.effects[0].area
    )
    (aim,) = card_of(party.world().supposing(heals), heals).aims
    assert [each.button.label for each in aim.targets[:2]] == [mauled.name, scratched.name]
    assert aim.targets[0].hint.removeprefix("BODY ").startswith("1 of ")


def test_gear_is_grouped_and_every_item_is_on_one_line(party):
    medicine = party.grant("aquarium antibiotics" if party.phoenix else "hercurin")
    pack = next(each for each in party.campaign.page("gear", party.seat).blocks[0].blocks if isinstance(each, Pack))
    groups = {row.link: pile.title for pile in pack.piles for row in pile.rows}
    assert sorted(groups) == sorted(each.id for each in party.world().held_by(Item, party.who.id))
    assert groups[medicine.id] == "Medicine"
    assert 0 < pack.load.carried < pack.load.most


@pytest.mark.parametrize(("label", "holder"), [("To the stash", "stash"), ("Drop", "loot"), (None, None)])
def test_an_item_is_given_stowed_or_dropped_from_its_card(party, label, holder):
    item, friend = party.world().held_by(Item, party.who.id)[0], party.friends[0]
    tap = next(
        each for each in buttons_in(party.card(item)) if each.verb == "give" and each.label == (label or friend.name)
    )
    party.campaign.do(tap.verb, tap.args, seat=party.seat)
    assert party.world().get(Item, item.id).holder == (holder or friend.id)


def test_what_is_loaded_on_a_mount_is_listed_under_it(party):
    mount = party.grant("One-eared donkey" if party.phoenix else "mule")
    load = party.grant("aquarium antibiotics" if party.phoenix else "hercurin")
    tap = next(each for each in party.card(load).stowing if each.args.get("onto") == mount.id)
    party.campaign.do(tap.verb, tap.args, seat=party.seat)
    pack = next(each for each in party.campaign.page("gear", party.seat).blocks[0].blocks if isinstance(each, Pack))
    assert (pack.piles[-1].title, [row.link for row in pack.piles[-1].rows]) == (f"On {mount.name}", [load.id])


def test_anothers_item_can_be_looked_at_and_a_hidden_one_cannot(party):
    item = party.world().held_by(Item, party.friends[0].id)[0]
    assert list(buttons_in(party.card(item))) == []
    party.campaign.do("edit", what=item.id, field="hidden", value="yes")
    with pytest.raises(Refusal):
        party.card(item)


def test_no_button_wears_a_sound_weapon_for_nothing(phoenix):
    id = phoenix.do("add-item", name="War-memorial machine gun", to="Rook", condition="pristine").facts["id"]
    rook = Seat(role="player", name="Pat", characters=(phoenix.world().find(Character, "Rook").id,))
    views = phoenix.page("gear", rook), phoenix.page(id, rook), phoenix.ask("handle", item=id, seat=rook).blocks
    assert [each for each in buttons_in(views) if each.verb == "use" and each.args["item"] == id] == []
