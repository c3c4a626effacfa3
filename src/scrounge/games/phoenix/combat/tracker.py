"""The fight as the GM, the players and the shared screen see it."""

from collections.abc import Iterator

from scrounge.games.hero.combat.health import state
from scrounge.games.hero.combat.tables import phases
from scrounge.games.phoenix.combat.aid import FirstAid, Hurt, bleeding
from scrounge.games.phoenix.combat.arms import fighter_of
from scrounge.games.phoenix.combat.attacks import MakeAttack
from scrounge.games.phoenix.combat.choices import attack_button, defenses, phase_blocks
from scrounge.games.phoenix.combat.deeds import UseManeuver
from scrounge.games.phoenix.combat.effects import NameEffect
from scrounge.games.phoenix.combat.flow import EndFight, Join, Leave, Next, StartFight
from scrounge.games.phoenix.combat.injuries import awake, secret
from scrounge.games.phoenix.combat.records import Fight, effects_on
from scrounge.games.phoenix.combat.turns import by_quickness, fighting, may_act, standing_foes, waiting
from scrounge.games.phoenix.records import Character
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
    for character in fighting(world, fight):
        if may_act(fight, character) and world.is_mine(character):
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
        everyone = fighting(world, fight)
        ranked = by_quickness(each for each in everyone if world.seat.is_gm or not secret(each))
        rows = [_row(world, fight, each) for each in (*ranked, *(each for each in everyone if each not in ranked))]
        blocks: list[Block] = [Rows(rows)]
        if world.seat.is_gm and (later := [each.name for each in waiting(world, fight) if _to_come(fight, each)]):
            blocks.insert(0, Text(f"Still to act in this Segment: {listed(later)}.", "quiet"))
        yield Section(fight.moment, blocks)


def banner(world: World) -> Iterator[Block]:
    if fight := world.one(Fight):
        acting = world.record(fight.acting)
        if acting and not world.seat.is_gm and world.is_mine(acting):
            yield Text(f"Your Phase, {acting.name}. {fight.moment}.", "good")
        else:
            yield Text(f"{fight.moment}: {acting.name}'s Phase." if acting else f"{fight.moment}.")


def _to_come(fight: Fight, character: Character) -> bool:
    return character.id != fight.acting and awake(character)


def _row(world: World, fight: Fight, character: Character) -> Row:
    badges, current = list(_badges(world, fight, character)), fight.acting == character.id
    buttons = list(_row_buttons(world, fight, character))
    if character.status != "active" or (secret(character) and not world.seat.is_gm):
        return Row(character.name, badges=badges, buttons=buttons, current=current)
    has, fighter = character.profile.characteristics, fighter_of(world, character)
    pd, ed = fighter.guard("PD"), fighter.guard("ED")
    detail = (
        f"DCV {fighter.dcv().total}, PD {pd.normal + pd.resistant} ({pd.resistant} resistant), "
        f"ED {ed.normal + ed.resistant} ({ed.resistant}), CON {has.CON}, DEX {has.DEX}. "
        f"Segments {', '.join(map(str, phases(has.SPD)))}."
    )
    pools = zip(("STUN", "BODY", "END"), character.health, character.frame.full, strict=True)
    meters = [Meter(*pool) for pool in pools if pool[0] == "BODY" or not character.frame.automaton]
    return Row(character.name, detail, badges, buttons, character.id, current, meters)


def _badges(world: World, fight: Fight, character: Character) -> Iterator[Badge]:
    """Only what anyone present could see."""
    if character.status != "active":
        yield Badge(character.status, "quiet")
        return
    fighting = fight.of(character.id)
    stance, dying = fighting.stance, state(character.health, character.frame) == "dying"
    grave = {"knocked out": not awake(character), "dying": bleeding(character), "Stunned": stance.stunned}
    yield from (Badge(name, "bad") for name, holds in grave.items() if holds)
    hindering = {
        "stable": dying and not bleeding(character),
        "prone": stance.prone and awake(character),
        "surprised": stance.surprised,
        "grabbed": stance.grabbed_by,
        "aborted": stance.aborted,
    }
    yield from (Badge(name, "warn") for name, holds in hindering.items() if holds)
    doing = {
        "holding": fighting.holding,
        "Blocking": fighting.block,
        "Set": fighting.set,
        "Braced": fighting.braced,
        "winding up": fighting.haymaker,
    }
    yield from (Badge(name) for name, holds in doing.items() if holds)
    for effect in effects_on(world, character.id):
        yield Badge(effect.name if effect.body else f"{effect.name}: {duration(effect.until - world.clock)}", "warn")
    if character.hidden:
        yield Badge("hidden", "secret")


def _row_buttons(world: World, fight: Fight, character: Character) -> Iterator[Button]:
    """One tap attacks an enemy with the usual weapon, at close range."""
    acting = world.record(fight.acting)
    if awake(character) and isinstance(acting, Character):
        enemy = (acting.side == "foe") != (character.side == "foe")
        if enemy and world.is_mine(acting) and not fight.of(acting.id).haymaker:
            weapon = MakeAttack(target=(character.id,), who=acting.id).declared(world).weapon
            label = f"Attack with {weapon.attack.name}"
            yield attack_button(world, acting, weapon, label, target=[character.id])
        stance = fight.of(character.id).stance
        if not (world.seat.is_gm or may_act(fight, character) or stance.aborted or stance.stunned):
            yield from defenses(world, character, "Abort to ") if world.is_mine(character) else ()
    if world.seat.is_gm and character.status == "active":
        if awake(character) and not may_act(fight, character):
            yield button(world, UseManeuver, "Abort", who=character.id)
        yield button(world, Leave, who=[character.id])


def _gm_buttons(world: World, fight: Fight) -> Iterator[Button]:
    if world.record(fight.acting) is None:
        yield button(world, Next, "Go on", primary=True)
    if any(each.hidden for each in foes(world)):
        yield button(world, Appear, "The hidden appear")
    yield button(world, AddFoes, ask=("count", "hidden"))
    yield button(world, Join)
    yield button(world, NameEffect, ask=("lasts", "unit", "ocv", "dcv", "ocv_share", "dcv_share", "no_actions"))
    yield button(world, Hurt, ask=("against", "cause"))


def _decided(world: World, fight: Fight) -> bool:
    return len({each.side == "foe" for each in fighting(world, fight) if awake(each)}) < 2


def _between_fights(world: World) -> Iterator[Block]:
    yield Text("No fight is going on.", "quiet")
    if dying := [each for each in world.party(Character) if bleeding(each)]:
        aid = [button(world, FirstAid, f"First aid for {each.name}", ask=["who"], patient=each.id) for each in dying]
        yield Buttons(aid)
    if world.seat.is_gm:
        standing = [each.name for each in standing_foes(world)]
        start = button(world, StartFight, ask=["surprise"], primary=bool(standing))
        yield Text(f"On the table: {listed(standing)}." if standing else "No foe is on the table.")
        yield Buttons([start, button(world, AddFoes, ask=("count", "hidden"))])
        yield from fights_to_come(world)
