"""Characters in the making. They live in the file, so nothing is rolled twice, and none is ever deleted."""

from collections.abc import Iterable
from hashlib import blake2s
from secrets import token_hex
from typing import Literal

from msgspec import Raw, json, structs

from scrounge.campaign import marks
from scrounge.campaign.campaign import Campaign, Fields
from scrounge.campaign.decoding import whole
from scrounge.campaign.outcome import Outcome
from scrounge.campaign.seating import Seating
from scrounge.campaign.store import unpack
from scrounge.campaign.stored_drafts import Rolled, StoredDraft, read_drafts, write_draft
from scrounge.dice.source import TableDice
from scrounge.errors import Forbidden, Objection, Passed, Refusal
from scrounge.formats.upload import Upload
from scrounge.kit.admission import admit
from scrounge.kit.buttons import pruned
from scrounge.kit.commands import Action
from scrounge.kit.game import Report
from scrounge.kit.log import headline, tell
from scrounge.kit.records import Character, Draft, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.seats import GM, GM_SEAT, Seat
from scrounge.kit.views import Block, Page
from scrounge.kit.world import World
from scrounge.names import counted

MOST_DRAFTS = 200
MOST_ROLLED = 300
LONGEST_REASON = 1_000
GONE = "That draft is gone: the GM has approved or discarded it."

Fate = Literal["open", "approved", "discarded"]


class Drafts:
    """The caller says who may touch which draft."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._store = campaign.store
        self._seating = Seating(campaign)

    def all(self) -> list[StoredDraft]:
        """Those that are neither approved nor discarded."""
        return [stored for stored, fate in self.ever() if fate == "open"]

    def ever(self) -> list[tuple[StoredDraft, Fate]]:
        with self._store.reading():
            return [(stored, self._fate(stored)) for stored in read_drafts(self._store)]

    def get(self, id: str, fate: Fate = "open") -> StoredDraft:
        with self._store.reading():
            body = self._store.value("SELECT body FROM drafts WHERE id = ?", id)
            if body is None or self._fate(stored := unpack(body, StoredDraft)) != fate:
                raise Refusal(GONE if fate == "open" else f"That draft is not {fate}.")
            return stored

    def start(self, owner: str) -> StoredDraft:
        """The owner's unfinished draft, or a new one if none waits, so that rolls cannot be fished for."""
        with self._campaign.writing():
            stored = self.all()
            own = [draft for draft in stored if draft.owner == owner]
            if unfinished := [draft for draft in own if not draft.submitted]:
                return unfinished[0]
            if own:
                raise Refusal("Your character waits for the GM. Once it is approved or discarded, start another.")
            if len(stored) >= MOST_DRAFTS:
                raise Refusal(f"{MOST_DRAFTS} drafts are waiting. The GM must approve or discard some first.")
            blank = self._campaign.game.builder.draft(id="draft")
            return self._save(StoredDraft(id=token_hex(6), owner=owner, body=Raw(json.encode(blank))))

    def world(self, id: str, seat: Seat = GM) -> World:
        """What the seat knows of the campaign, with the draft in it."""
        return self._campaign.world(seat).supposing(self._draft(id, seat))

    def page(self, id: str, seat: Seat = GM) -> Page:
        world, draft = self.world(id, seat), self._draft(id, seat)
        return Page(id, draft.name or "A new character", pruned(tuple(world.game.builder.view(world, draft)), world))

    def overview(self, id: str) -> tuple[Block, ...]:
        """The character as the GM looks them over, with nothing to press."""
        world, draw = self.world(id), self._campaign.game.builder.overview
        blocks = draw(world, self._draft(id)) if draw else self.report(id).blocks
        return pruned(tuple(blocks), self._campaign.world(Seat(role="screen")))

    def report(self, id: str, seat: Seat = GM) -> Report:
        """What the rules make of it. One that is unfinished is refused."""
        return self._campaign.game.sheets.check(self._campaign.world(seat), self.file(id, seat))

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
        """Take one of the builder's steps. Only its change to the draft, and what it rolled, are kept."""
        return self._campaign.once(receipt, lambda: self.act(id, verb, fields or {}, TableDice(dice), seat))

    def act(self, id: str, verb: str, fields: Fields, dice: TableDice, seat: Seat) -> Outcome:
        """Call it within `once`."""
        action = self._campaign.command(f"draft.{verb.removeprefix('draft.')}", Action, fields)
        if action.open_to != "draft":
            raise Forbidden("That is not a step of the character builder.")

        if any(each.begun.draft == id for each in self._campaign.waitlist.all()):
            raise Refusal("Give the roll that is asked for first.")
        world, before = self.world(id, seat), self.version(id)
        scene = self._campaign.scene(world, dice)
        admit(action, world).apply(scene)
        scene.dice.finish()
        stored, draft = _with_rolls(self.get(id), scene), scene.get(Draft, "draft")
        if _visits(stored, seat):
            makers, place = self._draft(id), self._campaign.game.builder.place
            stored = structs.replace(stored, gm_place={field: getattr(draft, field) for field in place})
            draft = structs.replace(draft, **{field: getattr(makers, field) for field in place})
        stored = self._save(stored, body=Raw(json.encode(draft)))
        self._draft(id)  # proves that it can be read again
        if self.version(id) != before:
            # Should an undone approval be redone, this later work stays in sight.
            name, submitted = draft.name or stored.name * seat.is_gm, stored.submitted and seat.is_gm
            self._save(stored, name=name, submitted=submitted, approvals=())
        return Outcome(headline=headline(scene.headlines, seat), lines=tell(scene.lines, seat), blocks=scene.blocks)

    def file(self, id: str, seat: Seat = GM) -> Upload:
        return self._campaign.game.builder.file(self.world(id, seat), self._draft(id))

    def version(self, id: str) -> str:
        """It changes with the character that would be approved, and not as the builder's pages are turned."""
        try:
            made = self.file(id).data
        except Refusal:
            made = bytes(self.get(id).body)
        return blake2s(made, digest_size=6).hexdigest()

    def submit(self, id: str, *, seat: Seat = GM) -> None:
        """Put it before the GM, if it is finished as far as the seat knows."""
        with self._campaign.writing():
            self._save(self.get(id), name=self.report(id, seat).name, submitted=True, sent_back=0, reason="")

    def send_back(self, id: str, reason: str = "") -> None:
        if len(reason) > LONGEST_REASON:
            raise Refusal(f"That is too long: the limit is {LONGEST_REASON:,} characters.", field="reason")
        with self._campaign.writing():
            stored = self.get(id)
            self._save(stored, submitted=False, sent_back=stored.edition, reason=reason.strip())

    def namesake(self, id: str) -> Character | None:
        """Whom approving it would update, hidden or not."""
        world = self._campaign.world()
        added = world.game.sheets.add(self._campaign.scene(world, TableDice(), anyway=True), self.file(id))
        return known if isinstance(known := world.record(added.id), Character) else None

    def approve(
        self, id: str, *, seen: str = "", replace: str = "", illegal: bool = False, anyway: bool = False
    ) -> Outcome:
        """Add the character to the party and to their maker's seat, as one action. Its facts name them under `added`.

        `seen` is the version that the GM looked at. `replace` is the id of a namesake whom the maker does not hold.
        One who breaks the rules is approved only with `illegal` or `anyway`.
        """
        campaign = self._campaign
        with campaign.writing():
            stored, version = self.get(id), self.version(id)
            if seen and seen != version:
                raise Passed("The draft has changed since you saw it, so it is not approved. Look it over again.")
            self._refuse_takeover(stored, replace)
            if not (illegal or anyway):
                self._object_if_illegal(id)
            scene = campaign.scene(campaign.world(), TableDice(), anyway=anyway)
            who = campaign.game.sheets.add(scene, self.file(id))
            args = {"draft": id, "seat": stored.owner, "edition": stored.edition}
            outcome = campaign.commit(scene, "approve", args, {"added": [{"id": who.id, "name": who.name}]})
            approval = marks.of_entry(self._store, scene.entry)
            self._save(stored, approvals=(*stored.approvals, approval), sent_back=0, reason="")
            if in_party(who):
                self._seating.give(stored.owner, who.id, approval)
            return outcome

    def discard(self, id: str) -> None:
        """Put it aside, which lets its maker start another."""
        with self._campaign.writing():
            self._save(self.get(id), discarded=True)

    def bring_back(self, id: str) -> None:
        with self._campaign.writing():
            self._save(self.get(id, "discarded"), discarded=False)

    def give(self, id: str, seat: str) -> None:
        """Hand it to a player's seat, as when its own is gone."""
        with self._campaign.writing():
            if self._seating.get(seat).role != "player":
                raise Refusal("Only a player's seat can have a draft.", field="seat")
            self._save(self.get(id), owner=seat)

    def _object_if_illegal(self, id: str) -> None:
        report = self.report(id)
        if errors := [each.message for each in report.findings if each.severity == "error"]:
            raise Objection(f"{report.name} breaks {counted(len(errors), 'rule')}. {' '.join(errors)}")

    def _refuse_takeover(self, stored: StoredDraft, replace: str) -> None:
        who = self.namesake(stored.id)
        if who is None or who.id == replace:
            return
        if not any(place.id == stored.owner and who.id in place.characters for place in self._seating.all()):
            raise Refusal(
                f"{who.name} is already in the campaign, and the maker of this draft does not play them. "
                "Send it back for another name, or choose to replace them.",
                field="replace",
            )

    def _fate(self, stored: StoredDraft) -> Fate:
        if any(marks.stands(self._store, approval) for approval in stored.approvals):
            return "approved"
        return "discarded" if stored.discarded else "open"

    def _draft(self, id: str, seat: Seat | None = None) -> Draft:
        """Open at the seat's screen, or else at its maker's."""
        stored, builder = self.get(id), self._campaign.game.builder
        with self._store.explained():
            draft: Draft = whole(stored.body, builder.draft)
            if seat and stored.gm_place and _visits(stored, seat):
                draft = whole(Raw(json.encode(json.decode(stored.body) | stored.gm_place)), builder.draft)
        return draft

    def _save(self, stored: StoredDraft, **changes: object) -> StoredDraft:
        stored = structs.replace(stored, edition=stored.edition + 1, **changes)
        write_draft(self._store, stored)
        return stored


def _visits(stored: StoredDraft, seat: Seat) -> bool:
    return seat.is_gm and stored.owner != GM_SEAT


def _with_rolls(stored: StoredDraft, scene: Scene) -> StoredDraft:
    if not scene.rolls:
        return stored
    said = (Rolled(told.text, any(roll.real for roll in scene.rolls)) for told in tell(scene.lines, GM))
    return structs.replace(stored, rolls=stored.rolls + 1, rolled=(*stored.rolled, *said)[-MOST_ROLLED:])
