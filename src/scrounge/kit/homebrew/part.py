from pathlib import Path

from scrounge.kit.game import Panel, Part
from scrounge.kit.homebrew import defining, inventory, inventory_import, links, packs, page, table_uses, tables
from scrounge.kit.menu import THE_LIBRARY, MenuPage

PART = Part(
    pages=[
        MenuPage("content", "Content", 120, under=THE_LIBRARY),
    ],
    commands=(
        page.LookUp,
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
    blocks=(table_uses.ToType,),
    templates=Path(__file__).with_name("templates"),
    derived=defining.forms_for,
    panels=(Panel("content", links.links_panel, order=10), Panel("content", page.content_page)),
)
