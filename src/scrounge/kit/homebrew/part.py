from scrounge.kit.game import Panel, Part
from scrounge.kit.homebrew import defining, inventory, inventory_import, links, packs, page, tables

PART = Part(
    commands=(
        page.LookUp,
        links.ListLinks,
        defining.RemoveListing,
        tables.PreviewTable,
        tables.ImportTable,
        tables.RollOnTable,
        tables.RollOnFile,
        tables.ExportTable,
        packs.AddPack,
        packs.ExportPack,
        inventory_import.ImportInventory,
        inventory.ExportInventory,
    ),
    derived=defining.forms_for,
    panels=(Panel("content", links.links_panel, order=10), Panel("content", page.content_page)),
)
