from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.combat import effects_part
from scrounge.games.mutant_future.combat.bestiary import listing
from scrounge.games.mutant_future.combat.bestiary import part as bestiary
from scrounge.games.mutant_future.combat.bestiary.adding import spawn
from scrounge.games.mutant_future.combat.commands import autoplay, flow, hazards, wounds
from scrounge.games.mutant_future.combat.commands.attack import Attack
from scrounge.games.mutant_future.combat.commands.forecast import AttackOdds
from scrounge.games.mutant_future.combat.commands.morale import CheckMorale, call_for_morale
from scrounge.games.mutant_future.combat.commands.reloading import Reload
from scrounge.games.mutant_future.combat.commands.using import UseMutation
from scrounge.games.mutant_future.combat.demo import prepare_fights
from scrounge.games.mutant_future.combat.model.state import Fight
from scrounge.games.mutant_future.combat.screen import on_screen, sheet
from scrounge.games.mutant_future.combat.simulator.encounter import against, fitness, read_encounter
from scrounge.games.mutant_future.combat.tactics import plans
from scrounge.games.mutant_future.combat.tracker import on_map, order
from scrounge.games.mutant_future.combat.tracker.clock import pass_time
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.combat.roster import roster
from scrounge.games.wasteland.fight_screen import part as screen
from scrounge.games.wasteland.foes import part as shared_foes
from scrounge.games.wasteland.foes.game import FoeRules
from scrounge.games.wasteland.maps.part import on_maps
from scrounge.kit.events import Left, TimePassed
from scrounge.kit.game import Demo, Detail, Listener
from scrounge.kit.seats import SEATED

PART = FoeRules(
    includes=[
        shared_foes.PART,
        bestiary.PART,
        effects_part.PART,
        roster(order),
        on_maps(on_map),
        screen.on_screen(on_screen),
    ],
    records=[Fight],
    commands=[
        flow.StartFight,
        flow.Declare,
        Attack,
        Reload,
        flow.Next,
        autoplay.PlayFoe,
        autoplay.PlayFoes,
        CheckMorale,
        flow.EndFight,
        AttackOdds,
        *(hazards.MakeSave, hazards.Irradiate, hazards.Poison, wounds.Hurt, wounds.Heal, wounds.Afflict, UseMutation),
    ],
    details=[
        Detail(Character, sheet.attacks_on_the_sheet, SEATED, order=25),
    ],
    listeners=[
        Listener(TimePassed, pass_time, order=10),
        Listener(Left, call_for_morale, order=60),
    ],
    rulebook=[CONTENT / "rules" / name for name in ("tactics.toml", "fights.toml")],
    demos=[Demo(prepare_fights, order=30)],
    contest=read_encounter,
    foe=Foe,
    describe=listing.describe,
    strength=listing.strength,
    spoil=listing.spoil,
    spawn=spawn,
    against=against,
    fitness=fitness,
    tactics=plans.TACTICS,
    length_unit="round",
)
