from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.combat.screen.offers import MoreChoices
from scrounge.games.phoenix.gear import ammunition, armor, maintenance, supplies
from scrounge.games.phoenix.play import (
    bare_rules,
    faults,
    fight_choices,
    finds,
    gadgets,
    item_views,
    meals,
    noticing,
    packing,
    party,
    people_part,
    reference,
    repairs,
    scrounging,
    sheet,
    skills,
    stocking,
)
from scrounge.games.phoenix.play.captions import CAPTIONS
from scrounge.games.phoenix.play.powers import part as powers
from scrounge.games.phoenix.play.recipes import RECIPES
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.gear import Salvage
from scrounge.games.phoenix.rules.salvage import built_in_items, built_in_tables
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.homebrew.part import homebrew
from scrounge.games.wasteland.inventory.lists import shared_gear
from scrounge.kit.events import Edited, Handed, TimePassed
from scrounge.kit.game import Detail, Listener, Panel, Part, Shelf
from scrounge.kit.homebrew.table_uses import Drawn
from scrounge.kit.seats import SEATED
from scrounge.tables.table import RollTable

PART = Part(
    captions=CAPTIONS,
    includes=(
        packing.PACKING,
        noticing.NOTICING,
        powers.PART,
        homebrew(WORDS, RECIPES),
        people_part.PART,
        MoreChoices(choices=fight_choices.choices),
    ),
    records=(Character, Item),
    commands=(
        *bare_rules.COMMANDS,
        skills.SkillRoll,
        gadgets.Use,
        gadgets.SwitchOff,
        supplies.Refill,
        meals.Consume,
        maintenance.Maintain,
        maintenance.Settle,
        ammunition.AmmoRoll,
        ammunition.Restock,
        armor.Wear,
        repairs.Repair,
        repairs.Mend,
        faults.RemoveLetter,
        faults.BreakDown,
        faults.LookOver,
        faults.Reveal,
        scrounging.Search,
        scrounging.Spend,
        finds.StartingGear,
        finds.RollSalvage,
        stocking.AddItem,
        stocking.MakeItem,
        stocking.FindAmmo,
    ),
    panels=(
        Panel("party", party.party_page, SEATED, order=20),
        Panel("party", shared_gear, SEATED, order=40),
        Panel("fight", item_views.spoils, SEATED, order=55),
        Panel("screen", party.party_cards, ("screen",), order=40),
    ),
    details=(
        Detail(Character, sheet.figures, SEATED, order=10),
        Detail(Character, sheet.skills, SEATED, order=30),
        Detail(Character, packing.gear_tab, SEATED, order=45, tab="Gear"),
        Detail(Item, item_views.item_page, SEATED, order=10),
    ),
    tables=(reference.tables,),
    table_uses=(finds.category_uses,),
    listeners=(
        Listener(Handed, armor.take_off_when_handed),
        Listener(Handed, gadgets.switch_off_when_handed),
        Listener(TimePassed, supplies.renew_at_midnight),
        Listener(Edited, maintenance.follow_edit),
        Listener(Drawn, finds.loot_what_was_drawn),
    ),
    shelves=(
        Shelf("item", Salvage, built_in_items),
        Shelf("table", RollTable, built_in_tables, reference.roll_tables),
    ),
    rulebook=(CONTENT / "gear-rulebook.toml",),
)
