"""What making characters adds to the game."""

from pathlib import Path

from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.build.origins import built_in_skills
from scrounge.games.phoenix.creation.builder.draft import Draft, draft_file
from scrounge.games.phoenix.creation.builder.edits import EDITS
from scrounge.games.phoenix.creation.builder.modifying import SetModifier, Tune
from scrounge.games.phoenix.creation.builder.steps import STEPS
from scrounge.games.phoenix.creation.builder.view import builder_view, overview
from scrounge.games.phoenix.creation.complications import Reword, ShareComplication, on_the_sheet
from scrounge.games.phoenix.creation.editing import keep_balance, keep_ids
from scrounge.games.phoenix.creation.experience import Award, Improve, Learn, SetOrigin, Unlearn, Waive
from scrounge.games.phoenix.creation.generating import Generate, demo_party
from scrounge.games.phoenix.creation.panel import broken_rules, points_panel, points_summary, spending
from scrounge.games.phoenix.creation.reference import price_tables
from scrounge.games.phoenix.creation.reworking import ChangePower
from scrounge.games.phoenix.creation.sheets import PhoenixSheets
from scrounge.games.phoenix.creation.spending.commands import Planning, PlanSpending, Spend
from scrounge.games.phoenix.records import Character
from scrounge.kit.events import Edited
from scrounge.kit.game import Builder, Demo, Detail, Listener, Part, Shelf
from scrounge.kit.seats import SEATED

PART = Part(
    commands=(
        Generate,
        Award,
        Learn,
        Improve,
        PlanSpending,
        Spend,
        Unlearn,
        SetOrigin,
        Waive,
        ChangePower,
        ShareComplication,
        Reword,
        *STEPS,
        *EDITS,
        SetModifier,
        Tune,
    ),
    details=(
        Detail(Character, broken_rules, SEATED, order=9),
        Detail(Character, spending, SEATED, order=15),
        Detail(Character, on_the_sheet, SEATED, order=39),
        Detail(Character, points_summary, SEATED, order=70),
        Detail(Character, points_panel, SEATED, order=80, tab="Points"),
    ),
    blocks=(Planning,),
    templates=Path(__file__).with_name("templates"),
    listeners=(Listener(Edited, keep_ids), Listener(Edited, keep_balance, order=95)),
    shelves=(Shelf("skill", Skill, built_in_skills),),
    tables=(price_tables,),
    rulebook=(CONTENT / "creation-rulebook.toml",),
    demos=(Demo(demo_party, order=10),),
    sheets=PhoenixSheets(),
    builder=Builder(Draft, builder_view, draft_file, overview, ("stage", "editing")),
)
