from functools import partial

from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.figures.growth import keep_within_maximum
from scrounge.games.mutant_future.figures.lists import mutation_tables
from scrounge.games.mutant_future.gear.carrying import take_off_when_handed
from scrounge.games.mutant_future.play import (
    advancement,
    artifacts,
    doors,
    finds,
    gear_part,
    item_views,
    levelling,
    noticing,
    packing,
    party,
    reactions,
    referee,
    reference,
    sheet,
    shopping,
    table_rows,
)
from scrounge.games.mutant_future.play.bare_rules import combat, lookups, meeting, technology
from scrounge.games.mutant_future.play.captions import CAPTIONS
from scrounge.games.mutant_future.play.mutations.part import MUTATIONS
from scrounge.games.mutant_future.play.recipes import RECIPES
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.bearers import WoreOff, wearing_off
from scrounge.games.wasteland.homebrew.part import homebrew
from scrounge.kit.events import Edited, Handed
from scrounge.kit.game import Detail, Listener, Panel, Part, Shelf
from scrounge.kit.homebrew.shelving import ContentChanged
from scrounge.kit.pages import BANNER
from scrounge.kit.seats import SEATED
from scrounge.tables.loader import load_listings
from scrounge.tables.table import RollTable

PART = Part(
    captions=CAPTIONS,
    includes=(
        wearing_off(WORDS),
        homebrew(WORDS, RECIPES),
        MUTATIONS,
        gear_part.PART,
        packing.PACKING,
        noticing.NOTICING,
    ),
    records=(Character, Item),
    commands=(
        *(combat.Attack, combat.Mental, combat.SavingThrow, combat.Radiation, combat.Poison),
        *(meeting.Reaction, meeting.Hiring, meeting.Morale, meeting.Door),
        *(technology.Artifact, technology.Tech, technology.Repair),
        *(lookups.MonsterXp, lookups.LevelFor, lookups.LevelBonus, lookups.Move, lookups.Range),
        *(lookups.AbilityScore, lookups.Coins, lookups.Price),
        *(reactions.React, reactions.CheckMorale, doors.ForceDoor),
        *(finds.Find, artifacts.WorkOut, artifacts.Repair),
        *(shopping.Buy, shopping.Pay, shopping.GiveCoins, shopping.Grant),
        *(advancement.AwardXp, advancement.ShareTreasure),
        *(levelling.PlanAward, levelling.ReviewLevel, levelling.GainLevel),
    ),
    panels=(
        Panel(BANNER, levelling.levels_waiting, SEATED, order=60),
        Panel("party", party.party_page, SEATED, order=10),
        Panel("screen", party.party_cards, ("screen",)),
        Panel("fight", party.spoils, SEATED, order=60),
        Panel("referee", referee.referee_page, order=10),
    ),
    details=(
        Detail(Character, sheet.top, SEATED, order=10),
        Detail(Character, sheet.below, SEATED, order=30),
        Detail(Character, sheet.retainers, SEATED, order=31),
        Detail(Character, packing.gear_tab, SEATED, order=40, tab="Gear"),
        Detail(Item, item_views.item_page, SEATED, order=10, tab="Item"),
    ),
    listeners=(
        *(Listener(event, keep_within_maximum, order=90) for event in (WoreOff, Edited, ContentChanged, Handed)),
        Listener(Handed, take_off_when_handed),
        Listener(ContentChanged, table_rows.link_rows),
    ),
    shelves=[
        *(
            Shelf(kind, type, partial(load_listings, CONTENT, kind, type))
            for kind, type in (("item", Equipment), ("mutation", Mutation), ("table", RollTable))
        ),
        Shelf("table", RollTable, mutation_tables, following=mutation_tables),
    ],
    tables=(reference.tables,),
    rulebook=(CONTENT / "rules" / "rulebook.toml",),
)
