from functools import partial
from pathlib import Path

from scrounge.kit import menu, search
from scrounge.kit.basics import (
    backstories,
    character_files,
    editing,
    giving,
    handouts,
    links,
    notes,
    noticeboard,
    options,
    owing,
    passing_time,
    requests,
    rolling,
    rule_views,
    time_requests,
)
from scrounge.kit.game import Detail, Panel, Part
from scrounge.kit.log import Topic
from scrounge.kit.notices import Noticing, Novelty
from scrounge.kit.pages import BANNER, FIRST_TAB, own_tabs
from scrounge.kit.records import Character, Clock, Homebrew, Item, Note, Owed, Record, Setting
from scrounge.kit.seats import EVERYONE, PLAYERS, SEATED


def _announced(note: Note) -> str:
    """A handout that is held up stands above every page already."""
    return "The GM whispers to you" if note.unread else "" if note.held_up else f"A note: {note.title or note.name}"


PART = Part(
    includes=(Noticing(novelties=[Novelty(Note, menu.NOTES.id, _announced)]),),
    pages=(
        menu.TABLE,
        menu.SHEET,
        menu.GEAR,
        menu.PARTY,
        menu.REFEREE,
        menu.NOTES,
        menu.REFERENCE,
        menu.OPTIONS,
        menu.SCREEN,
    ),
    records=(Clock, Setting, Owed, Note, Homebrew),
    commands=(
        rolling.Roll,
        owing.Owing,
        owing.Make,
        owing.MakeAll,
        owing.SettleAll,
        owing.Choose,
        requests.Request,
        character_files.Add,
        character_files.Download,
        giving.Give,
        editing.Edit,
        editing.Remove,
        editing.Reveal,
        options.Set,
        options.WhatIf,
        options.Rulings,
        notes.Write,
        notes.Whisper,
        notes.Acknowledge,
        notes.Rewrite,
        notes.Share,
        notes.PutUp,
        notes.TearUp,
        handouts.HandOut,
        search.LookFor,
        notes.Annotate,
        noticeboard.OlderNotes,
        backstories.WriteBackstory,
        backstories.ShareBackstory,
        backstories.WriteNotes,
        passing_time.Wait,
        passing_time.Rest,
        time_requests.Decline,
    ),
    blocks=(noticeboard.Pad, noticeboard.Noticeboard, rule_views.OptionList, rule_views.RuleText, rule_views.Reference),
    templates=Path(__file__).with_name("templates"),
    static=Path(__file__).with_name("static"),
    topics=(
        Topic("notes", "Notes and whispers", pages=("notes",), verbs=("my-ruling",)),
        Topic("rolls", "Rolls", verbs=("roll", "request", "make", "make-all", "skill", "save", "feat")),
        Topic("undo", "Undo and corrections", pages=("options",), verbs=("undo", "redo", "edit", "change-values")),
    ),
    panels=(
        Panel(BANNER, noticeboard.whispers, PLAYERS, order=10),
        Panel(BANNER, handouts.held_up, EVERYONE, order=15),
        Panel(BANNER, owing.owed_panel, SEATED),
        Panel("sheet", partial(own_tabs, tab="Sheet"), PLAYERS),
        Panel("gear", partial(own_tabs, tab="Gear"), PLAYERS),
        Panel("notes", noticeboard.notes_page, SEATED),
        Panel("reference", rule_views.reference_page, SEATED),
        Panel("options", rule_views.options_page),
    ),
    details=(
        Detail(Character, backstories.backstory, SEATED, order=85),
        Detail(Character, backstories.gm_notes, order=86),
        Detail(Item, backstories.gm_notes, order=86, tab=FIRST_TAB),
        Detail(Character, character_files.download_button, SEATED, order=90),
        Detail(Note, noticeboard.note_page, SEATED, tab="Note"),
        Detail(Record, links.links_and_notes, SEATED, order=99, tab=FIRST_TAB),
    ),
)
