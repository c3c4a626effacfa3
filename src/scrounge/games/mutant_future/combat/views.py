"""The tracker. Players see of a foe only its name, its place and its plain state."""

from collections.abc import Iterator

from scrounge.games.mutant_future.combat.attack import Attack
from scrounge.games.mutant_future.combat.attack_views import attack_rows
from scrounge.games.mutant_future.combat.foe_views import quick_foe
from scrounge.games.mutant_future.combat.forecast import is_open
from scrounge.games.mutant_future.combat.legality import why_not_now
from scrounge.games.mutant_future.combat.morale import CheckMorale, breakable
from scrounge.games.mutant_future.combat.running import Declare, EndFight, Join, Leave, Next, StartFight
from scrounge.games.mutant_future.combat.state import Fight, Fighter, acts_at_once, standing
from scrounge.games.mutant_future.combat.turns import by_sides, teams
from scrounge.games.mutant_future.combat.wounds import Afflict, Hurt, rounds_left, state_of
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.encounters.foes import AddFoes, Appear, foes
from scrounge.games.wasteland.encounters.views import before_meeting, fights_to_come
from scrounge.kit.buttons import button
from scrounge.kit.records import active
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, Meter, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import counted, listed

_PLAIN_TO_SEE = ("sleep", "paralysis", "slowed")
_SEQUENCE = "A side moves, then shoots, then uses mutations, then fights hand to hand."


def banner(world: World) -> Iterator[Block]:
    if fight := world.one(Fight):
        acting = world.record(fight.turn)
        yours = acting is not None and not world.seat.is_gm and world.is_mine(acting)
        buttons = [button(world, Next, "End my turn")] if yours else []
        yield Rows([Row(_heading(world, fight), buttons=buttons, current=yours)])


def tracker(world: World) -> Iterator[Block]:
    fight = world.one(Fight)
    if not fight:
        yield from _before_the_fight(world)
        return
    if acts_at_once(world, fight):
        yield Text("Tied sides act at once: damage lands after all have acted.", "warn", "M7")
    for fighter, character in standing(world, fight):
        acting = fighter.id == fight.turn
        if acting if world.seat.is_gm else world.is_mine(character):
            yield _card(world, character, acting)
    if world.seat.is_gm:
        yield Buttons(_referee_buttons(world, fight))
    yield from order(world)


def _card(world: World, character: Character, acting: bool) -> Card:
    """A player who must wait has their attacks folded away, so that a phone shows the fight."""
    attacks, waiting = Rows(attack_rows(world, character)), why_not_now(world, character)
    blocks: list[Block] = (
        [] if world.seat.is_gm else [Meter("Hit points", character.hp, Figures(world, character).max_hp)]
    )
    blocks.append(Section("Attacks", [attacks], folded=True) if waiting and not world.seat.is_gm else attacks)
    if acting:
        blocks.append(Buttons(_turn_buttons(world)))
    subtitle = waiting or (_SEQUENCE if by_sides(world) else "")
    return Card(character.name, blocks, subtitle, link=character.id, current=acting)


def order(world: World) -> Iterator[Block]:
    if fight := world.one(Fight):
        known = [(each, who) for each in fight.order if isinstance(who := world.record(each.id), Character)]
        up = {fighter.id for fighter, _ in standing(world, fight)}
        known.sort(key=lambda pair: pair[0].id not in up)
        rows = [_fighter_row(world, fight, *pair, pair[0].id in up) for pair in known if pair[0].gone != "left"]
        yield Section(_heading(world, fight), [Rows(rows)])


def _heading(world: World, fight: Fight) -> str:
    acting = world.record(fight.turn)
    return f"Round {fight.round}: " + (f"{acting.name}'s turn" if acting else "nobody can act")


def _before_the_fight(world: World) -> Iterator[Block]:
    yield Text("No fight is going on.", "quiet")
    if world.seat.is_gm:
        if waiting := [each for each in foes(world) if active(each)]:
            yield Text(f"On the table: {listed(each.name for each in waiting)}.")
            unseen = all(each.hidden for each in waiting)
            start = button(world, StartFight, ask=("surprise",), primary=not unseen)
            yield Buttons([start, *before_meeting(world, appear_first=unseen)])
        yield Buttons([button(world, AddFoes, ask=("count", "hidden")), quick_foe(world)])
        yield from fights_to_come(world)


def _turn_buttons(world: World) -> list[Button]:
    if not world.seat.is_gm:
        return [button(world, Next, "End my turn", primary=True)]
    return [button(world, Next, primary=True), *[button(world, Next, "Next side", side=True)] * by_sides(world)]


def _referee_buttons(world: World, fight: Fight) -> list[Button]:
    sides = teams(world)
    has_card = any(fighter.id == fight.turn for fighter, _ in standing(world, fight))
    buttons = [] if has_card else [button(world, Next, primary=True)]
    buttons += [button(world, CheckMorale, f"Morale: {side}", side=side) for side in sides if breakable(world, side)]
    if any(each.hidden for each in foes(world)):
        buttons.append(button(world, Appear, "Hidden foes appear"))
    return [
        *buttons,
        button(world, Declare),
        button(world, AddFoes, ask=("count", "hidden")),
        button(world, Join, ask=("side",)),
        button(world, EndFight, primary=len(sides) < 2),
    ]


def _fighter_row(world: World, fight: Fight, fighter: Fighter, character: Character, up: bool) -> Row:
    if not up:
        return Row(
            character.name, fighter.team, [Badge(fighter.gone or ("dead" if not character.hp else "out"), "quiet")]
        )
    open_ = is_open(world, character)
    badges = [Badge("surprised", "warn")] * fighter.surprised
    for effect in character.effects:
        rounds = counted(rounds_left(effect, world.clock), "round")
        if open_ or effect.name in _PLAIN_TO_SEE:
            badges.append(Badge(state_of(effect.name) + (f", {rounds}" if open_ else ""), "bad"))
    badges += [Badge("reloading", "warn")] * (fighter.reloading_through >= fight.round)
    badges += [Badge("has acted", "quiet")] * (not fighter.surprised and bool(fighter.done or fighter.used))
    detail = f"{fighter.team}, initiative {fighter.initiative}"
    buttons = [
        button(world, Attack, ask=("with_", "times", "range", "cover", "modifier"), who=character.id),
        button(world, Hurt, who=character.id),
        button(world, Afflict, "Effect", who=character.id),
        button(world, Leave, ask=("fled",), who=[character.id]),
    ]
    return Row(
        character.name,
        f"{detail}, AC {Figures(world, character).armor_class}" if open_ else detail,
        badges,
        buttons if world.seat.is_gm else (),
        character.id if open_ and world.seat.role != "screen" else "",
        fighter.id == fight.turn,
        [Meter("Hit points", character.hp, Figures(world, character).max_hp)] if open_ else (),
    )
