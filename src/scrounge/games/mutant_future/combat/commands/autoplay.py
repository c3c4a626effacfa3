"""Foes that play themselves: what their tactics propose is done with the actions that the GM would use."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.commands.attack import Attack
from scrounge.games.mutant_future.combat.commands.flow import Next
from scrounge.games.mutant_future.combat.commands.proposing import decision, footing, in_words, morale_check
from scrounge.games.mutant_future.combat.commands.reloading import Reload
from scrounge.games.mutant_future.combat.commands.using import use
from scrounge.games.mutant_future.combat.model.deeds import Befall, Use
from scrounge.games.mutant_future.combat.model.events import Attacked, Died, Started, Wounded
from scrounge.games.mutant_future.combat.model.fighter import fighter_of, mutations_had
from scrounge.games.mutant_future.combat.model.state import camps, entrant_of, standing, the_fight
from scrounge.games.mutant_future.combat.model.weapons import weapons_at_hand
from scrounge.games.mutant_future.combat.tactics.deciding import Decision, Move
from scrounge.games.mutant_future.combat.tracker import order
from scrounge.games.mutant_future.combat.tracker.measuring import square_of
from scrounge.games.mutant_future.combat.tracker.playing import carry_out
from scrounge.games.mutant_future.figures.surroundings import allegiance
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.events import Fled
from scrounge.games.wasteland.combat.fight import change_entrants
from scrounge.games.wasteland.combat.roster import InTurn, waiting_foes
from scrounge.games.wasteland.maps.spacing import is_mapped, set_range
from scrounge.games.wasteland.maps.walking import walk
from scrounge.kit.commands import Facts
from scrounge.kit.log import events
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.seats import GM, SCREEN
from scrounge.kit.world import World
from scrounge.names import counted, together

_ATTACKED, _WOUNDED, _STARTED = (each.__struct_config__.tag for each in (Attacked, Wounded, Started))
_ENDS = {Died.__struct_config__.tag: "dead", Fled.__struct_config__.tag: "fled"}


class PlayFoe(InTurn, frozen=True, kw_only=True):
    """Have whoever has the turn do what their tactics propose, and pass the turn on."""

    verb = "play-foe"
    title = "Play this turn"

    def apply(self, scene: Scene) -> Facts:
        if not (who := _acting(scene)):
            raise Refusal("It is nobody's turn. Pass it on with next.")
        did = _play(scene, who)
        told = "; ".join(each.text for each in scene.headlines if each.text)
        _sum_up(scene, told, "; ".join(each.heard_by(GM) for each in scene.headlines) or f"{who.name} {did}")
        return {"played": [who.name], **order.whose_turn(scene)}


class PlayFoes(InTurn, frozen=True, kw_only=True):
    """Play every foe by its tactics, up to the next player's turn."""

    verb = "play-foes"
    title = "Play the foes"

    def apply(self, scene: Scene) -> Facts:
        if not (who := _acting(scene)) or who.side != "foe":
            raise Refusal(f"It is {who.name if who else 'nobody'}'s turn, and not a foe's.")
        # With the whole party helpless, the GM gets the table back after a round.
        last_round, played = the_fight(scene).round + 1, list[str]()
        while who and who.side == "foe" and the_fight(scene).round <= last_round:
            played.append(who.name)
            _play(scene, who)
            who = _acting(scene) if len(camps(scene)) > 1 else None
        told, whole = (_gist(scene, events(scene.reported, seat)) for seat in (SCREEN, GM))
        _sum_up(scene, told, whole or "No foe attacks")
        return {"played": played, **order.whose_turn(scene)}


def _acting(world: World) -> Character | None:
    who = world.record(the_fight(world).acting)
    return who if isinstance(who, Character) else None


def _play(scene: Scene, who: Character) -> str:
    """Gives what they set out to do."""
    turn, did = order.moment(scene), "flees"
    while order.moment(scene) == turn and (check := morale_check(scene, who)):
        scene.settle(check, check.options[0])
    with scene.rolling_for(who.id):
        if order.moment(scene) == turn:
            decided = decision(scene, scene.get(Character, who.id))
            did = in_words(scene, decided)
            scene.whisper(f"{who.name} {did}.", rule="M90")
            _do(scene, who, decided)
    if order.moment(scene) == turn:
        if who.side == "foe" and _is_last_of_its_side(scene, who):
            _stir(scene)
        said = len(scene.headlines)
        Next().apply(scene)
        # The last of them is whose turn it is, which is told once, at the end.
        del scene.headlines[max(said, len(scene.headlines) - 1) :]
    return did


def _is_last_of_its_side(world: World, who: Character) -> bool:
    waiting = [it for it, other in standing(world) if other.side == "foe" and not (it.done or other.helpless)]
    return [each.id for each in waiting] == [who.id]


def _stir(scene: Scene) -> None:
    """Foes whom the party has yet to see come to the noise. Those in hiding come out only at the GM's word (M91)."""
    for who in [each for each in waiting_foes(scene) if each.hidden and is_mapped(scene, each.id)]:
        it = decision(scene, who := scene.get(Character, who.id))
        if who.lurking and it.move:
            _move(scene, who, it.move)
            change_entrants(scene, who.id, done=True)
        elif it.turn and who.hidden:
            scene.whisper(f"{who.name} could spring its ambush now: it {in_words(scene, it)}.", rule="M91")


def _do(scene: Scene, who: Character, it: Decision) -> None:
    turn, side = order.moment(scene), allegiance(scene, who)
    if it.move:
        _move(scene, who, it.move)
    if order.moment(scene) != turn:
        return
    if it.leaves:
        scene.say(f"{who.name} {it.otherwise}.", about=[who], rule="M93")
        scene.headlines[:] = [each for each in scene.headlines if each.text != f"Fleeing: {who.name}"]
        scene.headline(f"{who.name} {it.otherwise}", about=[who])
        scene.report([Fled(who.id)])
        order.take_out(scene, [who.id], "fled")
    if it.aid:
        _aid(scene, who, it.aid)
    if it.reload and it.reload.item:
        Reload(item=it.reload.item.id).apply(scene)
    aim = it.aim
    arrived = not (it.move and it.move.route) or square_of(scene, who.id) == it.move.route.squares[-1]
    for at, swing in enumerate(it.turn):
        who = scene.get(Character, who.id)
        fighter = fighter_of(scene, who)
        if order.moment(scene) != turn or fighter.helpless or fighter.hindrance or allegiance(scene, who) != side:
            return
        held = any(each.id == swing.weapon.id for each in weapons_at_hand(scene, who))
        as_planned = arrived and not at and all(active(scene.get(Character, id)) for id in aim.targets)
        if held and (again := aim if as_planned else footing(scene, who).aim(swing.weapon, aim)):
            aim, blow = again, Attack(who=who.id, target=again.targets, with_=swing.weapon.id, times=1)
            (structs.replace(blow, target=(), at="{},{}".format(*aim.at)) if aim.at else blow).apply(scene)


def _move(scene: Scene, who: Character, move: Move) -> None:
    if move.route:
        walk(scene, who, move.route.squares[1:], through_doors=True)
    elif (entrant := entrant_of(scene, who.id)) and entrant.metres:
        set_range(scene, who.id, max(0, round(entrant.metres - move.metres, 3)), 0)
        scene.say(f"{who.name} comes closer.", about=[who])


def _aid(scene: Scene, who: Character, aid: Use | Befall) -> None:
    if isinstance(aid, Befall):
        carry_out(scene, aid, who.id)
        return
    source = aid.sources[0]
    mutation = next(each for each in mutations_had(scene, who) if each.id == source.id)
    option = next((each.effect.option for each in aid.sources if each.effect.option), "")
    use(scene, who, mutation.id, mutation.name, mutation.effects, (), option)


def _sum_up(scene: Scene, told: str, whole: str) -> None:
    """As one headline, which ends with whose turn it is."""
    scene.headlines.clear()
    heading = order.heading(scene)
    scene.headline(f"{told}. {heading}" if told else heading, gm=f"{whole}. {heading}")


def _gist(world: World, events: Sequence[dict[str, Any]]) -> str:
    """'5 attacks, 2 hits. Odile: 7 damage; Vic: 3 damage, dead'. Players' is made from what they know of each event."""
    blows = [each["hit"] for each in events if each["type"] == _ATTACKED]
    damage: Counter[str] = Counter()
    notes: dict[str, list[str]] = {}
    for event in events:
        if event["type"] == _WOUNDED and event["damage"]:
            damage[event["who"]] += event["damage"]
            notes.setdefault(event["who"], [])
        elif event["type"] == _STARTED and event.get("statuses"):
            notes.setdefault(event["who"], []).extend(WORDS.condition(each).name for each in event["statuses"])
        elif event["type"] in _ENDS:
            notes.setdefault(event["who"], []).append(_ENDS[event["type"]])
    alike: dict[str, list[str]] = {}
    for who, its in notes.items():
        fate = ", ".join([f"{damage[who]} damage"] * bool(damage[who]) + [*dict.fromkeys(its)])
        alike.setdefault(fate, []).append(world.holder_name(who))
    fates = (f"{together(names)}: {fate}" for fate, names in alike.items())
    tally = f"{counted(len(blows), 'attack')}, {counted(sum(blows), 'hit') if any(blows) else 'no hits'}"
    return ". ".join(filter(None, (tally * bool(blows), "; ".join(fates))))
