"""Characters in the making. They live in the file, so nothing is rolled twice, but outside the log and undo."""

from collections.abc import Iterable
from secrets import token_hex

from msgspec import Raw, Struct, json, structs

from scrounge.campaign.campaign import Campaign, Fields
from scrounge.campaign.outcome import Outcome
from scrounge.campaign.store import pack, unpack
from scrounge.dice.source import TableDice
from scrounge.errors import Forbidden, Refusal
from scrounge.formats.upload import Upload
from scrounge.kit.admission import admit
from scrounge.kit.buttons import pruned
from scrounge.kit.commands import Action
from scrounge.kit.log import tell
from scrounge.kit.records import Draft
from scrounge.kit.seats import GM, Seat
from scrounge.kit.views import Page
from scrounge.kit.world import World

MOST_DRAFTS = 200


class Filed(Struct, frozen=True, kw_only=True):
    id: str
    owner: str
    """The id of the seat that is making it."""
    name: str = ""
    submitted: bool = False
    body: Raw


class Drafts:
    """The caller says who may touch which draft."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._store = campaign.store

    def all(self) -> list[Filed]:
        with self._store.reading():
            return [unpack(body, Filed) for (body,) in self._store.rows("SELECT body FROM drafts ORDER BY rowid")]

    def get(self, id: str) -> Filed:
        with self._store.reading():
            if (body := self._store.value("SELECT body FROM drafts WHERE id = ?", id)) is None:
                raise Refusal("That draft is gone: the GM has approved or discarded it.")
            return unpack(body, Filed)

    def start(self, owner: str) -> Filed:
        """The owner's unfinished draft, or a new one. There is only one, so that rolls cannot be fished for."""
        with self._campaign.writing():
            filed = self.all()
            for draft in filed:
                if draft.owner == owner and not draft.submitted:
                    return draft
            if len(filed) >= MOST_DRAFTS:
                raise Refusal(f"{MOST_DRAFTS} drafts are waiting. The GM must approve or discard some first.")
            blank = self._campaign.game.builder.draft(id="draft")
            return self._save(Filed(id=token_hex(6), owner=owner, body=Raw(json.encode(blank))))

    def world(self, id: str, seat: Seat = GM) -> World:
        """What the seat knows of the campaign, with the draft in it."""
        return self._campaign.world(seat).supposing(self._draft(id))

    def page(self, id: str, seat: Seat = GM) -> Page:
        world, draft = self.world(id, seat), self._draft(id)
        return Page(id, draft.name or "A new character", pruned(tuple(world.game.builder.view(world, draft)), world))

    def step(
        self,
        id: str,
        verb: str,
        fields: Fields | None = None,
        *,
        seat: Seat = GM,
        dice: Iterable[int] = (),
        receipt: str = "",
    ) -> Outcome:
        """Take one of the builder's steps. Only its change to the draft is kept."""
        action = self._campaign.command(f"draft.{verb.removeprefix('draft.')}", Action, fields or {})
        if action.open_to != "draft":
            raise Forbidden("That is not a step of the character builder.")

        def act() -> Outcome:
            world = self.world(id, seat)
            scene = self._campaign.scene(world, TableDice(dice))
            admit(action, world).apply(scene)
            scene.dice.finish()
            draft = scene.get(Draft, "draft")
            self._save(structs.replace(self.get(id), name=draft.name, submitted=False, body=Raw(json.encode(draft))))
            self._draft(id)  # proves that it can be read again
            return Outcome(lines=tell(scene.lines, seat), blocks=scene.blocks)

        return self._campaign.once(receipt, act)

    def file(self, id: str, seat: Seat = GM) -> Upload:
        return self._campaign.game.builder.file(self.world(id, seat), self._draft(id))

    def submit(self, id: str, submitted: bool = True) -> None:
        """Put it before the GM, or send it back."""
        with self._campaign.writing():
            if submitted:
                self.file(id)
            self._save(structs.replace(self.get(id), submitted=submitted))

    def approve(self, id: str) -> Outcome:
        """Add the character to the party. The outcome's facts name them under `added`."""
        with self._campaign.writing():
            outcome = self._campaign.do("add", files=[self.file(id)])
            self.discard(id)
            return outcome

    def discard(self, id: str) -> None:
        with self._campaign.writing():
            self._store.rows("DELETE FROM drafts WHERE id = ?", id)

    def _draft(self, id: str) -> Draft:
        with self._store.explained():
            draft: Draft = json.decode(self.get(id).body, type=self._campaign.game.builder.draft)
        return draft

    def _save(self, filed: Filed) -> Filed:
        upsert = "INSERT INTO drafts VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body"
        self._store.rows(upsert, filed.id, pack(filed))
        return filed
