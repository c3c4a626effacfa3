"""Each kind of secret, as the steps that bring it about."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image

from scrounge import Seat, Upload
from scrounge.campaign.drafts import Drafts
from scrounge.campaign.seating import Seating
from scrounge.kit.records import Character, Item


class Party(NamedTuple):
    """A campaign, and the character whose player shares the private secrets."""

    campaign: object
    who: str

    def gm(self, verb, **fields):
        return self.campaign.do(verb, fields)

    def player(self, verb, **fields):
        return self.campaign.do(verb, fields, seat=Seat(role="player", name="Pat", characters=(self.who,)))

    def edit(self, what, field, value):
        return self.gm("edit", what=what, field=field, value=value)

    def first(self, noun):
        return next(it.id for it in self.campaign.world().all(self.campaign.game.records[noun]) if not it.hidden)

    def gear(self, fits=lambda item: True):
        return next(item.id for item in self.campaign.world().held_by(Item, self.who) if fits(item))


def party_of(campaign):
    return Party(campaign, campaign.world().party(Character)[0].id)


def picture(colour="red"):
    file = BytesIO()
    Image.new("RGB", (8, 8), colour).save(file, "PNG")
    return Upload("map.png", file.getvalue())


def _hidden_npc(party):
    party.campaign.do("generate", npc=True, name="Lurker", secret=True)
    party.edit("Lurker", "hidden", "yes")


def _hidden_item(party):
    added = party.campaign.do("give", item="Lurking thing", to=party.who, secret=True)
    assert party.campaign.world().get(Item, added.facts["id"]).hidden


def _stocked_rooms(party):
    party.edit(site := party.first("site"), "story", "Lurker")
    room = party.gm("add-room", site=site, name="Lurker's den", text="Lurker", clue="Lurker").facts["id"]
    party.gm("set-hazard", room=room, name="a lurker")


def _private_roll(party):
    party.gm("request", who=party.who, command="roll", values=["2d6 # Lurker"], private=True)


def _draft(party):
    seat = next(it for it in Seating(party.campaign).all() if party.who in it.characters)
    drafts = Drafts(party.campaign)
    step = {"phoenix": "make-one", "mutant-future": "roll"}[party.campaign.game.id]
    drafts.step(drafts.start(seat.id).id, step, seat=seat.seat)


GM_ONLY = {
    "hidden foes": lambda it: it.gm("quick-foe", name="Lurker", count=2, hidden=True),
    "a hidden NPC": _hidden_npc,
    "a hidden item": _hidden_item,
    "a hidden roll": lambda it: it.gm("roll", expression="d20", hidden=True),
    "a note with a picture": lambda it: it.gm("note", text="Lurker in the well", picture=picture()),
    "notes on a character": lambda it: it.gm("gm-notes", what=it.who, text="Lurker"),
    "notes on an item": lambda it: it.edit(it.gear(), "notes", "Lurker"),
    "notes on a foe, a site and a trader": lambda it: [
        it.edit(what, "notes", "Lurker") for what in ("Bandit", it.first("site"), it.first("trader"))
    ],
    "an encounter that has not been shown": lambda it: it.gm("wander", terrain="hills", sure=True),
    "a trader kept for later": lambda it: it.gm("trader", name="Lurker", hidden=True),
    "a site's story and rooms": _stocked_rooms,
    "a site's finds": lambda it: it.edit(it.first("site"), "loot", "77"),
}
GM_ONLY_IN = {
    "phoenix": {
        "a foe's BODY": lambda it: it.edit("Bandit", "foe.body", "19"),
        "a foe's DCV": lambda it: it.edit("Bandit", "foe.dcv", "9"),
        "a hidden condition": lambda it: it.edit(it.gear(lambda item: item.seen), "condition", "B7"),
    },
    "mutant-future": {
        "a foe's hit points": lambda it: [it.edit("Bandit", field, "41") for field in ("max_hp", "hp")],
        "a foe's armor": lambda it: it.edit("Bandit", "foe.ac", "-2"),
        "whether an artifact works": lambda it: it.edit(
            artifact := it.gear(lambda item: not item.worked_out),
            "works",
            "no" if it.campaign.world().record(artifact).works else "yes",
        ),
        "what an artifact is": lambda it: it.edit(it.gear(lambda item: not item.worked_out), "name", "Lurker"),
    },
}
PRIVATE = {
    "a backstory": lambda it: it.player("backstory", who=it.who, text="Lurker's child"),
    "a player's note": lambda it: it.player("note", text="Lurker owes me"),
    "a whisper with a picture": lambda it: it.gm("whisper", who=it.who, text="Lurker", picture=picture()),
    "a roll asked for in private": _private_roll,
    "a private roll, made and undone": lambda it: [_private_roll(it), it.player("make"), it.campaign.undo()],
    "a draft": _draft,
}
PRIVATE_IN = {
    "phoenix": {"a complication": lambda it: it.edit(it.who, "build.complications.1.subject", "Lurker")},
    "mutant-future": {},
}
