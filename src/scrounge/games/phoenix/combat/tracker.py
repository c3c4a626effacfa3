"""The fight as the GM, the players and the shared screen see it."""

from collections.abc import Iterator

from scrounge.games.hero.combat.health import state
from scrounge.games.phoenix.combat.arms import fighter_of, fighting, involving
from scrounge.games.phoenix.combat.chances import at_any_time
from scrounge.games.phoenix.combat.choices import attack_button, defenses, phase_blocks
from scrounge.games.phoenix.combat.commands.aid import FirstAid, Hurt, needs_first_aid
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.commands.effects import NameEffect
from scrounge.games.phoenix.combat.commands.flow import EndFight, Next, StartFight
from scrounge.games.phoenix.combat.commands.maneuvers import UseManeuver
from scrounge.games.phoenix.combat.commands.moves import Dive, Fall
from scrounge.games.phoenix.combat.narrate import secret
from scrounge.games.phoenix.combat.order import bar_to_aborting
from scrounge.games.phoenix.combat.phases import still_to_act
from scrounge.games.phoenix.combat.state import Fight, Wall
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.roster import Join, Leave, waiting_foes
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.games.wasteland.encounters.foes import AddFoes, Appear, foes
from scrounge.games.wasteland.encounters.views import fights_to_come
from scrounge.kit.buttons import button
from scrounge.kit.clock import duration
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, Meter, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import listed


def fight_page(world: World) -> Iterator[Block]:
    fight = world.one(Fight)
    if fight is None:
        yield from _between_fights(world)
        return
    decided = world.seat.is_gm and _decided(world, fight)
    if decided:
        yield Rows([Row("Only one side is standing", buttons=[button(world, EndFight, primary=True)], current=True)])
    for character in fighting(world):
        if fight.may_act(character.id) and world.is_mine(character):
            acting = fight.acting == character.id
            what = "Holding a Phase" if not acting else "Half a Phase" if fight.of(character.id).half_spent else ""
            notes = [Text(character.foe.tactics, "quiet")] if character.foe and world.seat.is_gm else []
            blocks = [*(note for note in notes if note.text), *phase_blocks(world, fight, character)]
            yield Card(character.name, blocks, what or fight.moment, link=character.id, current=acting)
    yield from order_of_battle(world)
    if world.seat.is_gm:
        yield Buttons([*_gm_buttons(world, fight), *[button(world, EndFight)] * (not decided)])


def order_of_battle(world: World) -> Iterator[Block]:
    """Players see foes in the order that they came, since their order by DEX is a secret."""
    if fight := world.one(Fight):
        everyone = fighting(world)
        known = involving(world, [each for each in everyone if world.seat.is_gm or not secret(each)]).fighters
        ranked = [world.get(Character, id) for id in sorted(known, key=lambda id: -known[id].figures.first)]
        rows = [_row(world, fight, each) for each in (*ranked, *(each for each in everyone if each not in ranked))]
        blocks: list[Block] = [Rows(rows)]
        due = (world.get(Character, each.id) for each in still_to_act(known.values(), fight.second))
        if world.seat.is_gm and (later := [each.name for each in due if each.awake and not each.hidden]):
            blocks.insert(0, Text(f"Still to act in this Segment: {listed(later)}.", "quiet"))
        yield Section(fight.moment, blocks)


def banner(world: World) -> Iterator[Block]:
    if fight := world.one(Fight):
        acting = world.record(fight.acting)
        if acting and not world.seat.is_gm and world.is_mine(acting):
            yield Text(f"Your Phase, {acting.name}. {fight.moment}.", "good")
        else:
            yield Text(f"{fight.moment}: {acting.name}'s Phase." if acting else f"{fight.moment}.")


def _row(world: World, fight: Fight, character: Character) -> Row:
    badges, current = list(_badges(world, fight, character)), fight.acting == character.id
    buttons = list(_row_buttons(world, fight, character))
    if character.status != "active" or (secret(character) and not world.seat.is_gm):
        return Row(character.name, badges=badges, buttons=buttons, current=current)
    has, fighter = character.profile.characteristics, fighter_of(world, character)
    pd, ed = fighter.guard("PD"), fighter.guard("ED")
    detail = (
        f"DCV {fighter.value('DCV').total}, PD {pd.normal + pd.resistant} ({pd.resistant} resistant), "
        f"ED {ed.normal + ed.resistant} ({ed.resistant}), CON {has.CON}, DEX {has.DEX}. "
        f"Segments {', '.join(map(str, fighter.figures.segments))}."
    )
    pools = zip(("STUN", "BODY", "END"), character.health, character.frame.full, strict=True)
    meters = [Meter(*pool) for pool in pools if pool[0] == "BODY" or not character.frame.automaton]
    return Row(character.name, detail, badges, buttons, character.id, current, meters)


def _badges(world: World, fight: Fight, character: Character) -> Iterator[Badge]:
    """Only what anyone present could see."""
    if character.status != "active":
        yield Badge(character.status, "quiet")
        return
    entrant = fight.of(character.id)
    stance, dying = entrant.stance, state(character.health, character.frame) == "dying"
    grave = {"knocked out": not character.awake, "dying": character.bleeding, "Stunned": stance.stunned}
    yield from (Badge(name, "bad") for name, holds in grave.items() if holds)
    hindering = {
        "stable": dying and not character.bleeding,
        "prone": stance.prone and character.awake,
        "surprised": stance.surprised,
        "grabbed": stance.grabbed_by,
        "aborted": stance.aborted,
    }
    yield from (Badge(name, "warn") for name, holds in hindering.items() if holds)
    doing = {
        "holding": entrant.holding,
        "Blocking": stance.block,
        "Set": stance.set,
        "Braced": stance.braced,
        "winding up": entrant.haymaker,
        "grabbing": stance.grabbing,
        "covering": entrant.covering,
        "suppressing": entrant.suppressing,
        "under fire": any(it.suppressing and character.id in it.suppressing.zone for it in fight.entrants),
        **{f"behind the {wall.name}": character.id in wall.shelters for wall in world.all(Wall)},
    }
    yield from (Badge(name) for name, holds in doing.items() if holds)
    knows = world.seat.is_gm or not secret(character)
    for effect in character.effects:
        conditions = [WORDS.condition(each) for each in statuses([effect])]
        name = conditions[0].name if effect.name in statuses([effect]) else effect.name
        if knows and effect.until and effect.source != "entangled" and (world.seat.is_gm or not effect.secret):
            yield Badge(f"{name}: {duration(effect.until - world.clock)}", "warn")
        elif knows:
            yield Badge(name, "warn")
        else:
            yield from (Badge(each.name, "warn") for each in conditions[:1] if each.plain_to_see)
    if character.hidden:
        yield Badge("hidden", "secret")


def _row_buttons(world: World, fight: Fight, character: Character) -> Iterator[Button]:
    """One tap attacks an enemy with the usual weapon, at close range."""
    acting = world.record(fight.acting)
    if character.awake and isinstance(acting, Character):
        enemy = fight.of(acting.id).side != fight.of(character.id).side
        if enemy and world.is_mine(acting) and not fight.of(acting.id).haymaker:
            weapon = MakeAttack(target=(character.id,), who=acting.id).declared(world).weapon
            label = f"Attack with {weapon.attack.name}"
            yield attack_button(world, fighter_of(world, acting), weapon, label, target=[character.id])
        barred = bar_to_aborting(fight, character.id) or fight.of(character.id).stance.stunned
        if not (world.seat.is_gm or fight.may_act(character.id) or barred):
            yield from defenses(world, character, "Abort to ") if world.is_mine(character) else ()
        entrant = fight.of(character.id)
        busy = entrant.covering or entrant.stance.grabbing or character.lingering
        if busy and world.is_mine(character) and not fight.may_act(character.id):
            yield from at_any_time(world, fight, fighter_of(world, character))
    if world.seat.is_gm and character.status == "active":
        if character.awake and not fight.may_act(character.id):
            yield button(world, UseManeuver, "Abort", who=character.id)
        yield button(world, Leave, who=[character.id])


def _gm_buttons(world: World, fight: Fight) -> Iterator[Button]:
    if world.record(fight.acting) is None:
        yield button(world, Next, "Go on", primary=True)
    if any(each.hidden for each in foes(world)):
        yield button(world, Appear, "The hidden appear")
    yield button(world, AddFoes, ask=("count", "hidden"))
    yield button(world, Join)
    yield button(world, NameEffect, ask=NameEffect.__struct_fields__[2:])
    yield button(world, Hurt, ask=("against", "cause"))
    yield button(world, Dive, ask=("who", "metres"))
    yield button(world, Fall)


def _decided(world: World, fight: Fight) -> bool:
    return len({fight.of(each.id).side for each in fighting(world) if each.awake}) < 2


def _between_fights(world: World) -> Iterator[Block]:
    yield Text("No fight is going on.", "quiet")
    if dying := [each for each in world.party(Character) if needs_first_aid(each)]:
        aid = [button(world, FirstAid, f"First aid for {each.name}", ask=["who"], patient=each.id) for each in dying]
        yield Buttons(aid)
    if world.seat.is_gm:
        standing = [each.name for each in waiting_foes(world) if not each.hidden]
        start = button(world, StartFight, ask=["surprise"], primary=bool(standing))
        yield Text(f"On the table: {listed(standing)}." if standing else "No foe is on the table.")
        yield Buttons([start, button(world, AddFoes, ask=("count", "hidden")), button(world, Fall)])
        yield from fights_to_come(world)
