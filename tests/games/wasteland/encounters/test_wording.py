"""What an encounter says of its offers, and of what came of them."""

from scrounge.games.wasteland.encounters.entries import Offer, Outcome
from scrounge.games.wasteland.encounters.outcomes import in_brief
from scrounge.games.wasteland.encounters.records import Encounter
from scrounge.games.wasteland.people.records import Person
from scrounge.kit.seats import SCREEN
from tests.games.wasteland.people.town import in_dooth, put


def test_gains_do_not_read_as_costs_and_food_that_is_not_counted_costs_nothing(campaign):
    offer = Offer(label="Feed them", food=-2, view=1, rumour=True, peace=True, failed=Outcome(hours=1, angers=True))
    failure = "On a failure: costs 1 hour; it comes to blows."
    told = "Brings the lie of the land and a rumour. {}It ends without a fight. " + failure
    campaign.do("set", option="provisions", value="off")
    assert in_brief(campaign.world(), Encounter(), offer) == told.format("")
    campaign.do("set", option="provisions", value="food")
    assert in_brief(campaign.world(), Encounter(), offer) == told.format("Costs 2 days of food. ")


def test_the_result_and_the_card_say_who_was_met_and_what_they_told(campaign):
    town = in_dooth(campaign.game.id)
    offer = Offer(label="Get them down", text="They thank you.", person="courier", rumour=True)
    put(town, Encounter(name="Treed", text="Someone is up a pole.", hex="0303", offers=(offer,)))
    headline = town.do("take-up", offer=offer.label).headline
    table = town.world(SCREEN)
    person, card = next(it for it in table.all(Person) if it.role == "courier"), table.one(Encounter).told
    assert headline.startswith(f"Get them down. They thank you. The party meets {person.name}, courier.")
    assert card[2].startswith(f"{person.name} says") and "pole" not in person.look
    assert [line.text for line in town.do("pass-on").lines] == ["The party passes on."]
