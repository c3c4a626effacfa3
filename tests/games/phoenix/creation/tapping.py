"""A player at the builder's screens, who goes by the words on them."""

from msgspec import Struct, json, structs

from scrounge.api.files import check
from scrounge.campaign.drafts import Drafts
from scrounge.games.phoenix.creation.builder.draft import Draft
from scrounge.games.wasteland.builder.blocks import Chips, Held, Pick, Problem, Purse, Stepper
from scrounge.kit.seats import Seat
from scrounge.kit.views import Button

PLAYER = Seat(role="player", name="Pat")


def found(view, kind):
    if isinstance(view, kind):
        yield view
    elif isinstance(view, Struct | list | tuple):
        for part in structs.astuple(view) if isinstance(view, Struct) else view:
            yield from found(part, kind)


class Screens:
    def thing(self, name, kind=Pick | Stepper | Chips | Problem | Held):
        return next(each for each in found(self.page, kind) if structs.astuple(each)[0].startswith(name))

    def tap(self, label, within="", **typed):
        buttons = found(self.thing(within) if within else self.page, Button)
        self.press(next(each for each in buttons if each.label.startswith(label)), **typed)

    def pick(self, name):
        self.press(self.thing(name, Pick).button)

    @property
    def left(self):
        return next(found(self.page, Purse)).amount


class Phone(Screens):
    def __init__(self, campaign):
        self.drafts = Drafts(campaign)
        self.id = self.drafts.start("pat").id

    @property
    def page(self):
        return self.drafts.page(self.id, PLAYER)

    @property
    def draft(self):
        return self.drafts.world(self.id).one(Draft)

    def press(self, button, **typed):
        self.drafts.step(self.id, button.verb, button.args | typed, seat=PLAYER)

    def report(self):
        if not self.draft.name:
            self.drafts.step(self.id, "name", {"name": "Wick"})
        return check(self.drafts.file(self.id, PLAYER))


class Spender(Screens):
    """Does as the page's script does."""

    def __init__(self, campaign, who, seat, **more):
        self.campaign, self.seat = campaign, seat
        self._ask({"who": who, **more})

    def _ask(self, fields):
        (self.page,) = self.campaign.ask("plan-spending", fields, seat=self.seat).blocks
        self.fields = json.decode(self.page.question)["fields"]

    def press(self, button, **typed):
        if button.verb.startswith("draft."):
            step = json.encode([button.verb, button.args | typed]).decode()
            self._ask(self.fields | {"steps": [*self.fields["steps"], step]})
        else:
            self.outcome = self.campaign.do(button.verb, button.args, seat=self.seat)
