from pathlib import Path

from scrounge.games.phoenix.combat import (
    autoplay,
    bestiary,
    demo,
    encounter,
    lulls,
    on_map,
    on_screen,
    order,
    reference,
    sheet,
)
from scrounge.games.phoenix.combat.commands import (
    aid,
    attack,
    bare_rules,
    coping,
    effects,
    flow,
    forecast,
    maneuvers,
    moves,
    powers,
    presence,
    things,
)
from scrounge.games.phoenix.combat.state import Fight, Wall
from scrounge.games.phoenix.combat.tactics import TACTICS
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.using import Wielded
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.questions import questions
from scrounge.games.wasteland.combat.roster import roster
from scrounge.games.wasteland.effects.bearers import wearing_off
from scrounge.games.wasteland.encounters import part as shared
from scrounge.games.wasteland.encounters.arena import Arena
from scrounge.games.wasteland.encounters.foes import Arrived
from scrounge.games.wasteland.maps.part import on_maps
from scrounge.games.wasteland.screen import part as screen
from scrounge.kit.events import Edited, TimePassed
from scrounge.kit.game import Detail, Listener, Panel, Shelf
from scrounge.kit.seats import SEATED

PART = Arena(
    includes=[
        roster(order),
        on_maps(on_map),
        screen.on_screen(on_screen),
        wearing_off(WORDS),
        questions("P70"),
        shared.PART,
    ],
    records=[Fight, Wall],
    commands=[
        bare_rules.AttackRoll,
        bare_rules.DamageRoll,
        bestiary.QuickFoe,
        flow.StartFight,
        attack.MakeAttack,
        flow.Next,
        flow.Hold,
        autoplay.PlayFoe,
        autoplay.PlayFoes,
        maneuvers.UseManeuver,
        maneuvers.Recover,
        moves.Run,
        moves.Dive,
        coping.Listen,
        coping.Douse,
        coping.Stop,
        things.Smash,
        things.Throw,
        maneuvers.PickUp,
        maneuvers.LetGo,
        presence.PresenceAttack,
        powers.UsePower,
        effects.NameEffect,
        aid.FirstAid,
        aid.Hurt,
        moves.Fall,
        flow.EndFight,
        forecast.AttackOdds,
    ],
    panels=[
        Panel("foes", bestiary.quick_foe_panel, order=10),
    ],
    details=[
        Detail(Character, bestiary.foe_notes, order=20),
        Detail(Character, sheet.on_the_sheet, SEATED, order=25),
    ],
    listeners=[
        Listener(Arrived, bestiary.mind_the_agreement),
        Listener(TimePassed, lulls.keep_to_the_turn, order=0),
        Listener(Wielded, lulls.concentrate),
        Listener(Edited, lulls.follow_edit),
        Listener(TimePassed, lulls.catch_breath, order=10),
    ],
    shelves=[Shelf("foe", Foe, bestiary.built_in_foes)],
    tables=[reference.combat_tables],
    rulebook=[
        Path(__file__).with_name(name)
        for name in ("rulebook.toml", "powers-rulebook.toml", "map-rulebook.toml", "tactics-rulebook.toml")
    ],
    demos=demo.STEPS,
    contest=encounter.from_file,
    foe=Foe,
    describe=bestiary.describe,
    strength=bestiary.strength,
    spoil=bestiary.spoil,
    spawn=bestiary.spawn,
    against=encounter.against,
    fitness=encounter.fitness,
    tactics=TACTICS,
    length_unit="Turn",
)
