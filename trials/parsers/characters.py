"""Characters, their gear, and whole campaigns."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import scrounge
from scrounge import Refusal, Upload
from scrounge.api.games import game
from scrounge.campaign.archive import unarchive
from scrounge.campaign.drafts import Drafts
from scrounge.formats import toml
from scrounge.kit.records import Character
from tests.games.wasteland.maps.plans import two_rooms
from tests.monkey import draw_everything
from trials import mutations
from trials.parsers.cases import (
    FOES,
    GAMES,
    MUTANT_FUTURE,
    PHOENIX,
    Case,
    borrowed,
    demo,
    of_file,
    of_text,
    sample,
    samples,
)

_SAMPLES = {PHOENIX: "characters/[air]*.toml", MUTANT_FUTURE: "characters/bramble.toml"}


def _downloads(title: str, verb: str) -> list[str]:
    party = demo(title).world().party(Character)
    return [demo(title).ask(verb, who=who.id).file.data.decode() for who in party]


def _sheets(title: str) -> list[str]:
    return samples(_SAMPLES[title]) + _downloads(title, "download")


def _add(title: str, name: str, data: bytes) -> None:
    with borrowed(title) as campaign:
        scrounge.check(Upload(name, data), campaign)
        (added,) = campaign.do("add", files=[Upload(name, data)], anyway=True).facts["added"]
        campaign.ask("download", who=added["id"])


def sheets() -> Iterator[Case]:
    for title in GAMES:
        yield of_file(title, partial(_add, title, "a.toml"), _sheets(title), mutations.in_toml)


def designer_files() -> Iterator[Case]:
    yield of_file("hdc", partial(_add, PHOENIX, "a.hdc"), samples("*.xml"), mutations.in_xml)


def hero_lines() -> Iterator[Case]:
    def read(text: str) -> None:
        with borrowed(PHOENIX) as campaign:
            drafts = Drafts(campaign)
            draft = drafts.start("fuzz").id
            drafts.step(draft, "add", {"line": text})
            drafts.page(draft)

    values = (value for sheet in _sheets(PHOENIX) for value in toml.read(Upload("a.toml", sheet.encode())).values())
    lines = {line for value in values if isinstance(value, list) for line in value if isinstance(line, str)}
    yield of_text("line", read, sorted(lines))


def inventories() -> Iterator[Case]:
    def read(title: str, data: bytes) -> None:
        with borrowed(title) as campaign:
            campaign.do("import-inventory", file=Upload("a.csv", data), anyway=True)

    for title in GAMES:
        yield of_file(title, partial(read, title), _downloads(title, "export-inventory"))


def exports() -> Iterator[Case]:
    def read(data: bytes) -> None:
        with unarchive(Upload("a.json", data), game) as campaign:
            campaign.show(), campaign.log(), campaign.heard()
            draw_everything(campaign)
            for draft in Drafts(campaign).all():
                Drafts(campaign).page(draft.id)
            for step in (partial(campaign.do, "wait", hours=1), *[campaign.undo] * 3, campaign.redo):
                with suppress(Refusal):
                    step()
            campaign.page("party")

    for title, name in ((PHOENIX, "rook"), (MUTANT_FUTURE, "bramble")):
        yield of_file(title, read, _small_exports(title, sample(f"characters/{name}.toml")), mutations.in_json)


def _small_exports(title: str, character: Upload) -> Iterator[str]:
    with scrounge.scratch_campaign(title) as campaign:
        campaign.do("add", files=[character])
        campaign.do("wait", hours=1)
        campaign.do("import-table", text="1-3 Rope\n4-6 Wire", name="Junk")
        option = next(option for option in campaign.game.rulebook.options.values() if option.choices)
        campaign.do("set", option=option.id, value=next(it for it in option.choices if it != option.default))
        campaign.do("note", text="Kept")
        campaign.undo()
        Drafts(campaign).start("fuzz")
        yield scrounge.export_campaign(campaign).decode()
        campaign.do("map", file=two_rooms())
        campaign.do("foe", foe=FOES[title], seed=1)
        campaign.do("start-fight", seed=1)
        yield scrounge.export_campaign(campaign).decode()
    with scrounge.scratch_campaign(title) as campaign:
        campaign.do("region", columns=8, rows=8, seed=1)
        yield scrounge.export_campaign(campaign).decode()
