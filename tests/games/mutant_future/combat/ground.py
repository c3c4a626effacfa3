"""A bare field of 5-foot squares, 40 by 20, to fight on."""

from scrounge.dice.source import TableDice
from scrounge.games.wasteland.maps.fields.making import keep_field
from scrounge.games.wasteland.maps.records import Board, Map
from scrounge.kit.seats import GM


class Ground:
    def __init__(self, table):
        self.table = table
        with table.campaign.writing():
            scene = table.campaign.scene(table.campaign.world(), TableDice())
            keep_field(scene, Map(name="Yard", width=40, height=20, metres=1.524), later=False)
            table.campaign.commit(scene, "field", {}, {})
        self.place("Bramble", 0, 10)

    def place(self, who, x, y=10):
        self.table.do("place", who=who, x=x, y=y)

    def rats(self, *squares, **figures):
        """Rat, or Rat 1 and so on, with 30 hit points. Then the fight starts, with the party first."""
        self.table.rats(len(squares), **{"hp": "30"} | figures)
        for number, square in enumerate(squares, 1):
            self.place(f"Rat {number}" if len(squares) > 1 else "Rat", *square)
        self.table.start(6, 1)

    def draw(self, kind, x1, y1, x2=None, y2=None):
        self.table.do("draw", kind=kind, x1=x1, y1=y1, x2=x2, y2=y2)

    def walk(self, who, x, y=10, **more):
        return self.table.do("walk", who=who, x=x, y=y, **more)

    @property
    def board(self):
        return self.table.campaign.world().one(Board)

    def spotted(self, who):
        return self.board.token(self.table[who].id).spotted

    def chances(self, target, seat=GM):
        """Bramble's, as the screen shows them."""
        found = self.table.campaign.ask("chances", who="Bramble", at=target, seat=seat).facts["targets"]
        return {key.partition(": ")[2]: told for key, told in found[self.table[target].id]["chances"].items()}
