"""Running a fight: starting it, passing the turn, joining, leaving and ending it."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from scrounge.errors import Forbidden, Refusal
from scrounge.games.mutant_future.combat import turns
from scrounge.games.mutant_future.combat.hit import check_damage_rolled
from scrounge.games.mutant_future.combat.landing import land_waiting
from scrounge.games.mutant_future.combat.linking import hoard_of
from scrounge.games.mutant_future.combat.means import left_this_round, means_of
from scrounge.games.mutant_future.combat.state import (
    FOES,
    PARTY,
    Fight,
    Fighter,
    Step,
    change_fighter,
    fighter_of,
    standing,
    the_fight,
)
from scrounge.games.mutant_future.figures.experience import share_xp
from scrounge.games.mutant_future.figures.fields import Anyone, Several
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.records import Character, Item, has_sheet
from scrounge.games.mutant_future.rules.experience import MOST_XP
from scrounge.games.mutant_future.rules.vocabulary import ROUND
from scrounge.games.wasteland.encounters.foes import appear, clear_away, foes
from scrounge.games.wasteland.encounters.prepared import PreparedFight, bring_on
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, fold, listed


def _whose_turn(world: World) -> Facts:
    fight = the_fight(world)
    acting = world.record(fight.turn)
    return {"round": fight.round, "turn": acting.name if acting else None}


class StartFight(Action, frozen=True, kw_only=True):
    """Start a fight between the party and the foes in sight: surprise, then initiative. The party rolls first."""

    verb = "start-fight"
    page = "fight"

    prepared: Annotated[str, Ask("A prepared fight, whose foes come on", arg=True, pick=PreparedFight)] = ""
    surprise: Annotated[Literal["roll", "nobody", "party", "foes"], Ask("Who is surprised")] = "roll"

    def apply(self, scene: Scene) -> Facts:
        if scene.one(Fight):
            raise Refusal("A fight is going on already. End it with end-fight, or add to it with foe or bring-on.")
        prepared = scene.get(PreparedFight, self.prepared) if self.prepared else None
        if prepared:
            bring_on(scene, prepared)
        party = scene.present(Character)
        enemies = [scene.get(Character, each.id) for each in foes(scene) if active(each)]
        if not enemies:
            scene.protest("There is nobody to fight. Add foes with foe, or name a prepared fight.")
        if all(each.hidden for each in enemies) and enemies:
            scene.whisper("Every foe is still in hiding. They join when they appear or attack.")
        present = [*party, *(each for each in enemies if not each.hidden)]
        if not present:
            raise Refusal("Nobody is here to fight. Add characters and foes first.")
        scene.put(Fight(name="The fight", order=tuple(map(turns.new_fighter, present))))
        scene.say("A fight begins.")
        if self.surprise == "roll":
            turns.roll_for_surprise(scene)
        elif self.surprise != "nobody":
            team = PARTY if self.surprise == "party" else FOES
            turns.surprise(scene, team)
            scene.say(f"{team}: surprised, and lose the first round.", rule="M7")
        turns.begin_round(scene)
        return _whose_turn(scene)


class Next(Action, frozen=True, kw_only=True):
    """Pass the turn on. After the last, the clock moves 10 seconds and initiative is rolled again."""

    verb = "next"
    title = "Next turn"
    passed = "That turn is over already, so nobody was skipped."
    page = "fight"
    open_to = "players"

    side: Annotated[bool, Ask("Pass over the rest of this side too", gm=True)] = False

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        fight = world.one(Fight)
        return (fight.id, fight.round, fight.turn if world.record(fight.turn) else "") if fight else ()

    def apply(self, scene: Scene) -> Facts:
        fight = the_fight(scene)
        acting, character = fight.fighter(fight.turn), scene.record(fight.turn)
        if not scene.seat.is_gm and not (character and scene.is_mine(character)):
            raise Forbidden("It is not your turn.")
        check_damage_rolled(scene)
        for fighter in fight.team(acting.team) if acting else ():
            along = acting is not None and fighter.initiative == acting.initiative
            if along and (self.side or has_attacked(scene, fighter)):
                change_fighter(scene, fighter.id, done=True)
        turns.pass_turn(scene)
        if len(turns.teams(scene)) < 2:
            scene.whisper("Only one side is left. End the fight with end-fight.")
        return _whose_turn(scene)


def has_attacked(world: World, fighter: Fighter) -> bool:
    """Whether they have made all of their attacks ahead of their place in the side."""
    if not fighter.used or not isinstance(character := world.record(fighter.id), Character):
        return False
    among = means_of(Figures(world, character))
    return not any(
        left_this_round(means, fighter.used, among) for means in among if means.id in fighter.used or means.routine
    )


class Declare(Action, frozen=True, kw_only=True):
    """Say what someone will do, to put them in the sheet's order: movement, missiles, mutations, then melee."""

    verb = "declare"
    page = "fight"
    open_to = "players"

    who: Anyone
    step: Annotated[Step, Ask("What they will do", arg=True)]

    def apply(self, scene: Scene) -> Facts:
        character = scene.get(Character, self.who)
        if not fighter_of(scene, character.id):
            raise Refusal(f"{character.name} is not in the fight.")
        change_fighter(scene, character.id, step=self.step)
        told = f"{character.name} declares: {self.step}."
        scene.say(told if character.side == "party" else "", gm=told, rule="sequence")
        turns.reorder(scene)
        return _whose_turn(scene)


class Join(Action, frozen=True, kw_only=True):
    """Bring someone into the fight, in the middle of a round if need be."""

    verb = "join"
    page = "fight"

    who: Several
    side: Annotated[str, Ask("Party, Foes, or a new side's name")] = ""

    def apply(self, scene: Scene) -> Facts:
        fight = the_fight(scene)
        known = {fold(team): team for team in (PARTY, FOES, *(each.team for each in fight.order))}
        team = known.get(fold(self.side), self.side)
        for id in self.who:
            character, fighter = scene.get(Character, id), fighter_of(scene, id)
            if fighter and team in ("", fighter.team):
                raise Refusal(f"{character.name} is in the fight already.")
        if hidden := [each for id in self.who if (each := scene.get(Character, id)).hidden]:
            appear(scene, hidden)
        joining = [id for id in self.who if not (fighter := fighter_of(scene, id)) or team not in ("", fighter.team)]
        if joining:
            turns.take_in(scene, [scene.get(Character, id) for id in joining], team)
        return _whose_turn(scene)


class Leave(Action, frozen=True, kw_only=True):
    """Take someone out of the fight. If it was their turn, it passes on."""

    verb = "leave"
    page = "fight"

    who: Several
    fled: Annotated[bool, Ask("They flee or give up, so a foe counts as beaten")] = False

    def apply(self, scene: Scene) -> Facts:
        the_fight(scene)
        for character in [scene.get(Character, id) for id in self.who]:
            if not fighter_of(scene, character.id):
                raise Refusal(f"{character.name} is not in the fight.")
            scene.say(f"{character.name} {'flees' if self.fled else 'leaves'} the fight.", about=[character])
        turns.take_out(scene, self.who, "fled" if self.fled else "left")
        return _whose_turn(scene)


class EndFight(Action, frozen=True, kw_only=True):
    """End the fight: share out XP for the beaten, roll any new levels, and clear the dead and the fled away."""

    verb = "end-fight"
    passed = "That fight is over already."
    page = "fight"

    xp: Annotated[int | None, Ask("This much, instead of the beaten foes' worth", label="XP", low=0, high=MOST_XP)] = (
        None
    )

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return fight.id if (fight := world.one(Fight)) else ""

    def apply(self, scene: Scene) -> Facts:
        check_damage_rolled(scene)
        land_waiting(scene, scene.change(the_fight(scene), turn=""))
        fight = the_fight(scene)
        able = {fighter.id for fighter, character in standing(scene, fight) if not character.helpless}
        beaten = [each for each in fight.order if each.team != PARTY and each.gone != "left" and each.id not in able]
        xp = sum(_worth(scene, each) for each in beaten) if self.xp is None else self.xp
        took_part = {each.id for each in fight.team(PARTY)}
        earners = [each for each in scene.party(Character) if has_sheet(each) and each.id in took_part]
        scene.remove(fight)
        scene.say(f"The fight ends after {counted(fight.round, 'round')}.")
        scene.tick(ROUND)
        if xp and earners:
            scene.say(f"{counted(len(beaten), 'foe')} beaten: {xp:,} XP to share.", rule="M31")
            share_xp(scene, earners, xp)
        _recover_thrown(scene, fight)
        _clear_the_field(scene, beaten)
        return {"rounds": fight.round, "xp": xp, "beaten": len(beaten)}


def _worth(world: World, fighter: Fighter) -> int:
    character = world.record(fighter.id)
    return character.foe.worth if isinstance(character, Character) and character.foe else fighter.xp


def _recover_thrown(scene: Scene, fight: Fight) -> None:
    for item_id, thrower_id in fight.thrown:
        item, thrower = scene.record(item_id), scene.record(thrower_id)
        if isinstance(item, Item) and item.holder == LOOT and thrower and active(thrower):
            scene.hand(item, thrower.id)
            scene.say(f"{thrower.name} picks up {item.known_as()}.", about=[thrower, item])


def _clear_the_field(scene: Scene, beaten: list[Fighter]) -> None:
    hoards = {}
    for fighter in beaten:
        character = scene.record(fighter.id)
        if isinstance(character, Character) and character.side == "foe" and character.foe:
            if fold(character.foe.hoard) not in ("", "none"):
                hoards[character.foe.name] = hoard_of(scene, character.foe)
            if fighter.gone or not active(character):
                clear_away(scene, character)
    if loot := [item.known_as() for item in scene.held_by(Item, LOOT) if not item.hidden]:
        scene.say(f"Lying about: {listed(f'{n} × {name}' if n > 1 else name for name, n in Counter(loot).items())}.")
    if remaining := foes(scene):
        scene.whisper(f"Still on the table, for the next fight: {listed(each.name for each in remaining)}.")
    for name, hoard in hoards.items():
        scene.whisper(f"The hoard of {name}, if they find it: {hoard}. Use your book, or roll one of ours.")
