"""A campaign on disk with its seats and drafts, looked after as a served one is, and the mishaps of its file."""

import shutil

import scrounge
from scrounge.campaign.drafts import Drafts
from scrounge.campaign.seating import Seating

BUILDING = {"phoenix": [("make-one", {})], "mutant-future": [("roll", {}), ("race", {"race": "pure-human"})]}


class Club:
    def __init__(self, path, game):
        self.path = path
        scrounge.new_campaign(path, game, demo=True).close()
        self._open()

    def close(self):
        self.campaign.close()

    def places(self):
        self.seating.lay()
        return self.seating.all()

    def plays(self, seat):
        world = self.campaign.world()
        return [world.record(id).name for place in self.places() if place.id == seat for id in place.characters]

    def waiting(self):
        return [filed.name for filed in self.drafts.all()]

    def build(self, seat, name):
        """The id of a draft that the seat has finished and sent."""
        id, player = self.drafts.start(seat).id, self.seating.get(seat).seat
        for verb, fields in (*BUILDING[self.campaign.game.id], ("name", {"name": name})):
            self.drafts.step(id, verb, fields, seat=player)
        self.drafts.submit(id, seat=player)
        self.seating.lay()
        return id

    def back_up(self):
        return scrounge.back_up(self.campaign)

    def restore(self, backup):
        self.close()
        scrounge.restore(self.path, backup)
        self._open()

    def damage_and_restore(self, backup):
        self.close()
        self.path.write_bytes(b"scribble" * 1000)
        self.restore(backup)

    def copy_over(self, older):
        self.close()
        shutil.copyfile(older, self.path)
        self._open()

    def _open(self):
        self.campaign = scrounge.open_campaign(self.path)
        self.seating, self.drafts = Seating(self.campaign), Drafts(self.campaign)
        self.seating.lay()
