from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.combat import (
    attack_views,
    bestiary,
    effects_part,
    hazards,
    on_map,
    on_screen,
    order,
    running,
    tactics,
    wounds,
)
from scrounge.games.mutant_future.combat.attack import Attack
from scrounge.games.mutant_future.combat.autoplay import part as autoplay
from scrounge.games.mutant_future.combat.encounter import against, fitness, read_encounter
from scrounge.games.mutant_future.combat.forecast import AttackOdds
from scrounge.games.mutant_future.combat.morale import CheckMorale, call_for_morale
from scrounge.games.mutant_future.combat.mustering import spawn
from scrounge.games.mutant_future.combat.passing import pass_time
from scrounge.games.mutant_future.combat.state import Fight
from scrounge.games.mutant_future.combat.supplies import Reload
from scrounge.games.mutant_future.combat.using import UseMutation
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.combat.roster import roster
from scrounge.games.wasteland.encounters import part as fights
from scrounge.games.wasteland.encounters.arena import Arena
from scrounge.games.wasteland.maps.part import on_maps
from scrounge.games.wasteland.screen import part as screen
from scrounge.kit.events import Left, TimePassed
from scrounge.kit.game import Detail, Listener
from scrounge.kit.seats import SEATED

PART = Arena(
    includes=[
        autoplay.PART,
        fights.PART,
        bestiary.PART,
        effects_part.PART,
        roster(order),
        on_maps(on_map),
        screen.on_screen(on_screen),
    ],
    records=[Fight],
    commands=[
        running.StartFight,
        running.Declare,
        Attack,
        Reload,
        running.Next,
        CheckMorale,
        running.EndFight,
        AttackOdds,
        *(hazards.MakeSave, hazards.Irradiate, hazards.Poison, wounds.Hurt, wounds.Heal, wounds.Afflict, UseMutation),
    ],
    details=[
        Detail(Character, attack_views.attacks_on_the_sheet, SEATED, order=25),
    ],
    listeners=[
        Listener(TimePassed, pass_time, order=10),
        Listener(Left, call_for_morale, order=60),
    ],
    rulebook=[CONTENT / "rules" / "fights.toml"],
    contest=read_encounter,
    foe=Foe,
    describe=bestiary.describe,
    strength=bestiary.strength,
    spoil=bestiary.spoil,
    spawn=spawn,
    against=against,
    fitness=fitness,
    tactics=tactics.TACTICS,
    length_unit="round",
)
