"""Origins, backgrounds and prices, as tables of the reference."""

from collections.abc import Iterator

from scrounge.games.hero.catalog import Offer, offers
from scrounge.games.hero.lines import amount_of, figure, with_price
from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix.build.origins import house_rules
from scrounge.kit.views import Table
from scrounge.kit.world import World


def price_tables(world: World) -> Iterator[Table]:
    backgrounds = [(each.name, each.origin or "any", each.description) for each in house_rules().background]
    yield Table("Backgrounds", ("Background", "Origin", "Opens"), backgrounds, source="original")
    skills = [
        (skill.name, skill.characteristic or "11-", f"{skill.cost}/{skill.step}", skill.description)
        for skill in sorted(world.content(Skill).values(), key=lambda skill: skill.name)
    ]
    yield Table("Prices: skills with a roll", ("Skill", "Roll", "Cost / each +1", "Use"), skills, source="original")
    for section, listed in offers().items():
        rows = [(offer.name, _price(offer), _options(offer)) for offer in listed]
        title = "other skills" if section == "skills" else section.replace("_", " ")
        yield Table(f"Prices: {title}", ("Name", "Price", "Options"), rows, source="original")


def _price(offer: Offer) -> str:
    per = offer.unit if offer.per == 1 else amount_of(offer.per, offer.unit)
    parts = [
        *([figure(offer.cost)] if offer.cost else []),
        *([f"{figure(offer.price)} per {per}"] if offer.price else []),
        *(f"up to {most}: {figure(value)}" for most, value in offer.ladder),
        *(f"1/4 for a {metres} m {shape}" for shape, metres in offer.spans.items()),
    ]
    return ", ".join(parts)


def _options(offer: Offer) -> str:
    return ", ".join(map(with_price, offer.options.values()))
