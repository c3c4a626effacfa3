"""Buttons beside a finding, so that a player need not hunt for what it is about."""

from scrounge.games.hero.lines import title, worded
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.origins import house_rules
from scrounge.games.phoenix.creation.builder.draft import Draft
from scrounge.games.phoenix.creation.builder.edits import Drop, Edit, SetModifier, SetOption
from scrounge.games.phoenix.creation.builder.steps import TakeBackground
from scrounge.games.phoenix.creation.ledger import Ledger
from scrounge.games.phoenix.creation.power_limits import MAINTENANCE
from scrounge.kit.buttons import button
from scrounge.kit.game import Finding
from scrounge.kit.views import Button
from scrounge.kit.world import World


def subject_of(finding: Finding, ledger: Ledger) -> Purchase | None:
    """A finding about a purchase opens with its name."""
    catalog = ledger.terms.catalog
    named = (each.purchase for each in ledger.bought if finding.message.startswith(title(each.purchase, catalog)))
    return max(named, key=lambda each: len(title(each, catalog)), default=None)


def remedies(world: World, draft: Draft, ledger: Ledger, finding: Finding) -> list[Button]:
    """A finding's fix names the background or the limitation that it wants."""
    wanted = (each for each in house_rules().background if f"ake the {each.name} background" in finding.fix)
    buttons = [button(world, TakeBackground, f"Take {each.name}", background=each.id) for each in wanted]
    purchase = subject_of(finding, ledger)
    if purchase is None or not (place := draft.place_of(purchase)):
        return buttons
    if worded(MAINTENANCE) in finding.fix:
        buttons.append(button(world, SetModifier, "Add it", place=place, line=MAINTENANCE))
    if "everyman" in purchase.options:
        buttons.append(button(world, SetOption, "Pay for it", place=place, option="everyman", times=0))
    return [*buttons, button(world, Edit, "Change", place=place), button(world, Drop, "Drop", place=place)]
