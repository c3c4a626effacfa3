from pathlib import Path

from scrounge.games.phoenix.combat import (
    aid,
    attacks,
    bare_rules,
    bestiary,
    choices,
    contest,
    deeds,
    effects,
    encounter,
    flow,
    forecast,
    injuries,
    powers,
    reference,
    tracker,
)
from scrounge.games.phoenix.combat.records import Effect, Fight
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.using import Wielded
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.encounters import part as shared
from scrounge.games.wasteland.encounters.arena import Arena
from scrounge.games.wasteland.encounters.foes import Arrived
from scrounge.kit.events import Edited, Left, TimePassed
from scrounge.kit.game import Demo, Detail, Listener, Panel, Shelf
from scrounge.kit.pages import BANNER
from scrounge.kit.seats import SEATED

PART = Arena(
    includes=[shared.PART],
    records=[Fight, Effect],
    commands=[
        bare_rules.AttackRoll,
        bare_rules.DamageRoll,
        bestiary.QuickFoe,
        flow.StartFight,
        attacks.MakeAttack,
        flow.Next,
        flow.Hold,
        deeds.UseManeuver,
        deeds.Recover,
        deeds.Run,
        deeds.PickUp,
        deeds.LetGo,
        powers.PresenceAttack,
        powers.UsePower,
        effects.NameEffect,
        aid.FirstAid,
        aid.Hurt,
        flow.Join,
        flow.Leave,
        flow.EndFight,
        forecast.AttackOdds,
    ],
    panels=[
        Panel(BANNER, tracker.banner, SEATED, order=10),
        Panel("fight", tracker.fight_page, SEATED),
        Panel("screen", tracker.order_of_battle, ("screen",), order=10),
        Panel("foes", bestiary.quick_foe_panel, order=10),
    ],
    details=[
        Detail(Character, bestiary.foe_notes, order=20),
        Detail(Character, choices.on_the_sheet, SEATED, order=25),
    ],
    listeners=[
        Listener(Arrived, flow.take_in),
        Listener(Arrived, bestiary.mind_the_agreement),
        Listener(TimePassed, flow.keep_to_the_turn, order=0),
        Listener(Left, effects.forget_effects),
        Listener(Left, flow.lose, order=90),
        Listener(TimePassed, effects.wear_off),
        Listener(TimePassed, powers.new_day),
        Listener(Wielded, powers.concentrate),
        Listener(Edited, aid.follow_edit),
        Listener(TimePassed, injuries.catch_breath, order=10),
    ],
    shelves=[Shelf("foe", Foe, bestiary.built_in_foes)],
    tables=[reference.combat_tables],
    rulebook=[Path(__file__).with_name("rulebook.toml")],
    demos=[Demo(bestiary.prepare_demo, order=30)],
    contest=encounter.from_file,
    foe=Foe,
    describe=bestiary.describe,
    spawn=bestiary.spawn,
    against=encounter.against,
    tactics=contest.TACTICS,
    length_unit="Turn",
)
