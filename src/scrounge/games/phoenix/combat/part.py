from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.combat import demo
from scrounge.games.phoenix.combat.bestiary import adding, listing, rating, views
from scrounge.games.phoenix.combat.commands import (
    aid,
    attack,
    autoplay,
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
    wounds,
)
from scrounge.games.phoenix.combat.model.state import Fight, Wall
from scrounge.games.phoenix.combat.screen import on_screen, reference, sheet
from scrounge.games.phoenix.combat.simulator import encounter
from scrounge.games.phoenix.combat.tactics.deciding import TACTICS
from scrounge.games.phoenix.combat.tracker import listeners, on_map, order
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.using import Wielded
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.questions import questions
from scrounge.games.wasteland.combat.roster import roster
from scrounge.games.wasteland.effects.bearers import wearing_off
from scrounge.games.wasteland.fight_screen import part as screen
from scrounge.games.wasteland.foes import part as shared_foes
from scrounge.games.wasteland.foes.game import FoeRules
from scrounge.games.wasteland.foes.on_table import Appeared
from scrounge.games.wasteland.maps.part import on_maps
from scrounge.kit.events import Edited, TimePassed
from scrounge.kit.game import Detail, Listener, Panel, Shelf
from scrounge.kit.seats import SEATED

PART = FoeRules(
    includes=[
        roster(order),
        on_maps(on_map),
        screen.on_screen(on_screen),
        wearing_off(WORDS),
        questions("P70"),
        shared_foes.PART,
    ],
    records=[Fight, Wall],
    commands=[
        bare_rules.AttackRoll,
        bare_rules.DamageRoll,
        adding.QuickFoe,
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
        wounds.Hurt,
        wounds.Fall,
        flow.EndFight,
        forecast.AttackOdds,
    ],
    panels=[
        Panel("foes", views.quick_foe_panel, order=10),
    ],
    details=[
        Detail(Character, views.foe_notes, order=20),
        Detail(Character, sheet.attacks_on_the_sheet, SEATED, order=25),
    ],
    listeners=[
        Listener(Appeared, adding.warn_of_mental_powers),
        Listener(TimePassed, listeners.object_to_long_waits, order=0),
        Listener(Wielded, listeners.concentrate),
        Listener(Edited, listeners.follow_edit),
        Listener(TimePassed, listeners.pass_time, order=10),
    ],
    shelves=[Shelf("foe", Foe, listing.built_in_foes)],
    tables=[reference.combat_tables],
    rulebook=[CONTENT / f"{name}-rulebook.toml" for name in ("fights", "powers", "map", "tactics")],
    demos=demo.STEPS,
    contest=encounter.read_encounter,
    foe=Foe,
    describe=listing.describe,
    strength=rating.strength,
    spoil=listing.spoil,
    spawn=adding.spawn,
    against=encounter.against,
    fitness=encounter.fitness,
    tactics=TACTICS,
    length_unit="Turn",
)
