"""A deed at the table: the fighters are loaded, the deed is resolved, and its result is told and stored."""

from collections.abc import Sequence

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.hero.combat.health import Health
from scrounge.games.phoenix.combat.model import events
from scrounge.games.phoenix.combat.model.deeds import Apply, Deed, NextPhase, Simple, Strike, Suffer
from scrounge.games.phoenix.combat.model.events import only
from scrounge.games.phoenix.combat.model.fighter import Involved
from scrounge.games.phoenix.combat.model.state import Entrant, Fight
from scrounge.games.phoenix.combat.narration.headlines import headline
from scrounge.games.phoenix.combat.narration.narrate import narrate, secret
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.tracker.fighters import fighting, involving
from scrounge.games.phoenix.gear.armor import armor_was_hit
from scrounge.games.phoenix.gear.using import record_use
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.wasteland.combat.fight import PARTY, the_fight
from scrounge.games.wasteland.effects.bearers import WoreOff
from scrounge.games.wasteland.foes.on_table import appear
from scrounge.games.wasteland.maps.features import Wall
from scrounge.games.wasteland.maps.records import Map, board_in_play, the_board
from scrounge.games.wasteland.maps.tokens import standing_on
from scrounge.games.wasteland.maps.walking import throw
from scrounge.kit.events import Event
from scrounge.kit.records import LOOT
from scrounge.kit.scene import Scene


def play(scene: Scene, deed: Deed, *, leads: bool = True) -> tuple[Event, ...]:
    """If it ends the Phase, the turn passes on. A deed that `leads` gives the entry its headline."""
    everyone = {each.id: each for each in fighting(scene) if each.status == "active" and not each.hidden}
    everyone |= {id: scene.get(Character, id) for id in (deed.who, *deed.targets) if id}
    if isinstance(deed, Strike | Apply) and deed.at:
        everyone |= {
            who.id: who
            for _, who in standing_on(scene, the_board(scene))
            if who.status == "active" and isinstance(who, Character)
        }
    return play_among(scene, involving(scene, everyone.values()), deed, scene.dice, leads)


def play_among(scene: Scene, before: Involved, deed: Deed, dice: Dice, leads: bool) -> tuple[Event, ...]:
    after, happened = resolve(before, deed, dice)
    flushed = _flushed_out(scene, deed, happened)
    if leads:
        headline(scene, happened, flushed)
    scene.report(happened)
    weapon = deed.weapon.item if isinstance(deed, Strike) and not secret(scene.get(Character, deed.who)) else None
    for event in happened:
        narrate(scene, event, weapon)
        _change_gear(scene, event)
    _store(scene, before, after)
    for _ in range(after.second - before.second):
        scene.tick(1)
    for event in happened:
        scene.announce(event)
        if isinstance(event, events.Ended):
            scene.announce(WoreOff(event.who, event.effect))
    for death in only(events.Died, happened):
        scene.leave(scene.get(Character, death.who), "dead")
    _store_field(scene, before, after)
    if flushed:
        appear(scene, [scene.get(Character, id) for id in flushed])
    for stopped in only(events.Stopped, happened):
        if elsewhere := tuple(id for id in stopped.on if id not in before.fighters and scene.record(id)):
            play(scene, Simple(stopped.who, elsewhere, what="stop", source=stopped.source), leads=False)
    if isinstance(deed, NextPhase):
        announce_phase(scene, leads=not scene.headlines)
    elif before.acting and not after.acting:
        pass_turn(scene)
    return happened


def _flushed_out(scene: Scene, deed: Deed, happened: Sequence[Event]) -> list[str]:
    """Those who were in hiding where an area came down (P102)."""
    if not (isinstance(deed, Strike | Apply) and deed.at):
        return []
    touched = events.touched(happened)
    return [id for id in touched if id not in (deed.who, *deed.targets) and scene.get(Character, id).hidden]


def pass_turn(scene: Scene) -> None:
    play(scene, NextPhase(), leads=False)


def suffer(scene: Scene, character: Character, health: Health, cause: str) -> None:
    """Set someone's STUN, BODY and END, and say what that changes."""
    play(scene, Suffer(character.id, health=health, cause=cause), leads=False)


def _change_gear(scene: Scene, event: Event) -> None:
    match event:
        case events.UsedGear():
            record_use(scene, scene.get(Item, event.item), event.usage)
        case events.Disarmed():
            scene.hand(scene.get(Item, event.item), LOOT)
        case events.Wounded() if event.wears_armor:
            armor_was_hit(scene, scene.get(Character, event.who))


def _store(scene: Scene, before: Involved, after: Involved) -> None:
    changed = {id: each for id, each in after.fighters.items() if each is not before.fighters[id]}
    for id, fighter in changed.items():
        was = scene.get(Character, id)
        now = structs.replace(was, effects=fighter.figures.effects, used=fighter.used, stable=fighter.stable)
        if (now := structs.replace(now, lingering=fighter.lingering).with_health(fighter.health)) != was:
            scene.put(now)
    for wall in before.walls:
        if all(each.id != wall.id for each in after.walls):
            scene.remove(wall)
            _redraw(scene, wall.span, standing=False)
    for wall in after.walls:
        if wall not in before.walls:
            scene.put(wall)
            _redraw(scene, wall.span, standing=True)
    if fight := scene.one(Fight):
        entrants = tuple(
            Entrant(**{field: getattr(changed.get(each.id, each), field) for field in Entrant.__struct_fields__})
            for each in fight.entrants
        )
        if (latest := structs.replace(fight, entrants=entrants, second=after.second, acting=after.acting)) != fight:
            scene.put(latest)


def _redraw(scene: Scene, span: Wall | None, *, standing: bool) -> None:
    """A Barrier is one of its map's walls until it is broken."""
    if span and (board := board_in_play(scene)) and (span in (map := scene.get(Map, board.map)).walls) != standing:
        scene.change(map, walls=(*(each for each in map.walls if each != span), *[span] * standing))


def _store_field(scene: Scene, before: Involved, after: Involved) -> None:
    if not (before.field and after.field) or after.field is before.field:
        return
    if after.field.clouds != before.field.clouds:
        scene.change(the_board(scene), clouds=after.field.clouds)
    for id, square in after.field.at.items():
        if square != before.field.at[id]:
            throw(scene, scene.get(Character, id), square)


def announce_phase(scene: Scene, leads: bool) -> None:
    fight = the_fight(scene, Fight)
    seen = [each for each in fighting(scene) if not each.hidden]
    sides, standing = ({fight.of(each.id).side for each in some} for some in (seen, [it for it in seen if it.awake]))
    acting = scene.record(fight.acting)
    text = f"{fight.moment}: {acting.name}'s Phase." if acting else f"{fight.moment}: nobody can act."
    if leads:
        scene.headline(text.rstrip("."))
    if acting and standing == {PARTY} != sides:
        text += " No foe is standing."
    scene.say(text + " None of the party is standing." * bool(acting and PARTY not in standing))
