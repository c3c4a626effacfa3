from pathlib import Path

from scrounge.kit.game import Panel
from scrounge.kit.homebrew import (
    bench,
    browsing,
    defining,
    inventory,
    inventory_import,
    links,
    packs,
    page,
    saving,
    table_uses,
    tables,
)
from scrounge.kit.homebrew.recipes import Recipes
from scrounge.kit.homebrew.table_recipe import TABLE
from scrounge.kit.menu import THE_LIBRARY, MenuPage

PART = Recipes(
    recipes=[TABLE],
    pages=[
        MenuPage("content", "Content", 120, under=THE_LIBRARY),
    ],
    commands=(
        bench.OpenBench,
        bench.PreviewListing,
        saving.KeepListing,
        browsing.Browse,
        browsing.LookUp,
        links.ListLinks,
        defining.RemoveListing,
        tables.PreviewTable,
        tables.ImportTable,
        table_uses.UseTable,
        tables.RollOnTable,
        tables.RollOnFile,
        tables.ExportTable,
        packs.AddPack,
        packs.ExportPack,
        inventory_import.ImportInventory,
        inventory.ExportInventory,
    ),
    blocks=(table_uses.ToType, bench.Bench, browsing.Listings, page.Starters),
    templates=Path(__file__).with_name("templates"),
    static=Path(__file__).with_name("static"),
    derived=defining.forms_for,
    panels=(Panel("content", links.links_panel, order=10), Panel("content", page.content_page)),
)
