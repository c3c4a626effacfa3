"""What both games' campaigns share. It uses only what every release has, since each plays it for its own format."""

from scrounge import Campaign, Seat, Upload
from scrounge.campaign.drafts import Drafts
from scrounge.campaign.seating import Seating
from scrounge.kit.records import Character, Record


class Evening:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.drafts, self.seating = campaign, Drafts(campaign), Seating(campaign)
        self.seating.lay()

    def do(self, verb: str, /, **fields):
        return self.campaign.do(verb, anyway=True, **fields).facts

    def id(self, name: str, kind=Character) -> str:
        return self.campaign.world().find(kind, name).id

    def seat(self, name: str) -> Seat:
        return next(place.seat for place in self.seating.all() if self.id(name) in place.characters)

    def newest(self, noun: str) -> Record:
        return self.campaign.world().all(self.campaign.game.records[noun])[-1]

    def edit(self, what: str, field: str, value: object) -> None:
        self.do("edit", what=what, field=field, value=str(value))

    def add(self, name: str, text: str) -> None:
        self.do("add", files=[Upload(f"{name}.toml", text.encode())])

    def draft(self, player: str, *steps: tuple[str, dict], submit: bool = False) -> str:
        place = self.seating.add(player)
        id = self.drafts.start(place.id).id
        for verb, fields in steps:
            self.drafts.step(id, verb, fields, seat=place.seat, receipt=f"{player} {verb} {fields}")
        if submit:
            self.drafts.submit(id)
        return id

    def ask_for(self, who: str, rolls: list[list[str]]) -> None:
        for command, *values in rolls:
            self.do("request", who=who, command=command, values=values)

    def keep_books(self, leader: str, doomed: str, stack: str) -> None:
        """Notes, a table, a site, a trader, a day's jobs, a death, and a new night."""
        self.do("start-night")
        self.do("generate", name=doomed)
        self.seating.lay()
        self.do("note", text="The well is poisoned.")
        self.do("note", text="Meet at the silo, Ζωή.", shared=True)
        self.do("roll", expression="3d6", secret=True)
        self.edit(leader, "notes", "Secretly in the Widow's pay.")
        self.edit(stack, "notes", "Cursed.")
        self.do("give", item=stack, to="stash", count=1)
        self.do("import-table", text="1-3 Rope\n4-6 A road sign", name="Ditch")
        self.do("import-table", text="1-2 Rust\n3-4 More rust", name="Rust", replaces=self.replaced_table)
        self.do("roll-table", table="Ditch")
        self.do("site", name="The Drowned Depot", found=True)
        self.edit(self.newest("site").id, "notes", "The floor gives way.")
        self.do("job", who=leader, job="scrounge", on="Drowned Depot", hours=4)
        self.do("job", who=doomed, job="forage", hours=4)
        self.do("downtime")
        self.do("trader", name="Tinker Jo")
        trader = self.newest("trader").id
        self.do("haggle", who=leader, trader=trader)
        self.do("deal", who=leader, sell=[stack], trader=trader)
        self.do("dies", who=doomed, how="Fell through the floor")
        self.do("replace", who=doomed, name="Heir Apparent")
        self.do("end-night")
        self.do("start-night", name="The second night")
        self.do("job", who="Heir Apparent", job="forage", hours=2)

    def second_thoughts(self, foe: str) -> None:
        """Leaves entries that are undone for good, and others that wait for a redo."""
        self.do("note", text="Never mind.")
        self.campaign.undo()
        self.do("foe", foe=foe)
        self.edit(self.newest("character").id, "notes", "Runs at the first shot.")
        self.do("note", text="On second thoughts.", shared=True)
        for _ in range(3):
            self.campaign.undo()
        self.campaign.redo()

    @property
    def replaced_table(self) -> str:
        return "Junk" if self.campaign.game.id == "phoenix" else "Hoard: Scraps"
