from scrounge.games.mutant_future.upgrades import effects, fights, format_2, gear, mutations
from scrounge.kit.game import Part
from scrounge.kit.upgrades import Upgrade

PART = Part(
    commands=(fights.Hit,),
    upgrades=(
        Upgrade(2, "record", "character", format_2.link_character),
        Upgrade(2, "record", "character", format_2.cut_ring),
        Upgrade(2, "record", "character", format_2.file_gear),
        Upgrade(2, "record", "character", effects.put_in_force),
        Upgrade(2, "record", "character", effects.count_uses),
        Upgrade(2, "record", "draft", effects.bare_bodies),
        Upgrade(2, "record", "draft", format_2.link_draft),
        Upgrade(2, "record", "character", mutations.settle_character),
        Upgrade(2, "record", "draft", mutations.settle_draft),
        Upgrade(2, "record", "fight", format_2.link_attacks),
        Upgrade(2, "listing", "mutation", format_2.link_forms),
        Upgrade(2, "listing", "mutation", effects.spell_out),
        Upgrade(2, "listing", "foe", format_2.link_foe),
        Upgrade(2, "record", "item", gear.bring_to_life),
        Upgrade(2, "listing", "item", gear.give_effects),
        Upgrade(2, "listing", "table", format_2.link_rows),
        Upgrade(2, "record", "fight", fights.take_on_roster),
        Upgrade(2, "record", "character", fights.keep_mental_hits),
        Upgrade(2, "action", "use-mutation", fights.use_on_several),
        Upgrade(2, "action", "use", fights.use_on_several),
    ),
)
