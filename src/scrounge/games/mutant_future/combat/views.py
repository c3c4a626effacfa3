"""The tracker. Players see of a foe only its name, its place and its plain state."""

from collections.abc import Iterator

from scrounge.games.mutant_future.combat.attack import Attack
from scrounge.games.mutant_future.combat.attack_views import attack_rows
from scrounge.games.mutant_future.combat.foe_views import quick_foe
from scrounge.games.mutant_future.combat.forecast import is_open
from scrounge.games.mutant_future.combat.legality import why_not_attack, why_not_now
from scrounge.games.mutant_future.combat.lighting import SetLight, light_in_words
from scrounge.games.mutant_future.combat.morale import CheckMorale, breakable
from scrounge.games.mutant_future.combat.narrate import lasting
from scrounge.games.mutant_future.combat.order import by_sides, heading
from scrounge.games.mutant_future.combat.running import Declare, EndFight, Next, StartFight
from scrounge.games.mutant_future.combat.state import Entrant, Fight, acts_at_once, camps, sides, standing
from scrounge.games.mutant_future.combat.use_buttons import mutation_rows, pressing_buttons
from scrounge.games.mutant_future.combat.wounds import Afflict, Hurt
from scrounge.games.mutant_future.figures.figures import Figures, hit_point_meter
from scrounge.games.mutant_future.figures.surroundings import GLOOM, lighting
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.roster import Join, Leave, waiting_foes
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.games.wasteland.encounters.foes import AddFoes, Appear, foes
from scrounge.games.wasteland.encounters.views import before_meeting, fights_to_come
from scrounge.kit.buttons import button
from scrounge.kit.records import active
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, Meter, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import listed

_SEQUENCE = "A side moves, then shoots, then uses mutations, then fights hand to hand."


def banner(world: World) -> Iterator[Block]:
    if fight := world.one(Fight):
        acting = world.record(fight.acting)
        yours = acting is not None and not world.seat.is_gm and world.is_mine(acting)
        buttons = [button(world, Next, "End my turn")] if yours else []
        yield Rows([Row(heading(world), buttons=buttons, current=yours)])


def tracker(world: World) -> Iterator[Block]:
    fight = world.one(Fight)
    if not fight:
        yield from _before_the_fight(world)
        return
    if lighting(world) in GLOOM:
        yield Text(f"{light_in_words(world)}.", "warn", "M39")
    if acts_at_once(world):
        yield Text("Tied sides act at once: damage lands after all have acted.", "warn", "M7")
    for entrant, character in standing(world):
        acting = entrant.id == fight.acting
        if acting if world.seat.is_gm else world.is_mine(character):
            yield _card(world, character, acting)
    if world.seat.is_gm:
        yield Buttons(_referee_buttons(world, fight))
    yield from order(world)


def _card(world: World, character: Character, acting: bool) -> Card:
    """A player who must wait has their attacks folded away, so that a phone shows the fight."""
    attacks = Rows([*attack_rows(world, character), *mutation_rows(world, character)])
    waiting = why_not_now(world, character)
    blocks: list[Block] = [] if world.seat.is_gm else [hit_point_meter(Figures(world, character))]
    blocks += pressing_buttons(world, character)
    blocks.append(Section("Attacks", [attacks], folded=True) if waiting and not world.seat.is_gm else attacks)
    if acting:
        blocks.append(Buttons(_turn_buttons(world)))
    subtitle = waiting or why_not_attack(world, character) or (_SEQUENCE if by_sides(world) else "")
    return Card(character.name, blocks, subtitle, link=character.id, current=acting)


def order(world: World) -> Iterator[Block]:
    if fight := world.one(Fight):
        known = [(each, who) for each in fight.order if isinstance(who := world.record(each.id), Character)]
        up = {entrant.id for entrant, _ in standing(world)}
        known.sort(key=lambda pair: pair[0].id not in up)
        rows = [_row(world, fight, *pair, pair[0].id in up) for pair in known if pair[0].gone != "left"]
        yield Section(heading(world), [Rows(rows)])


def _before_the_fight(world: World) -> Iterator[Block]:
    yield Text("No fight is going on.", "quiet")
    if world.seat.is_gm:
        if earlier := [each.name for each in world.all(Character) if each.fought and active(each)]:
            yield Text(f"Left from an earlier fight, and in the next only if they join: {listed(earlier)}.", "quiet")
        if waiting := waiting_foes(world):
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
    standing_sides = sides(world)
    has_card = any(entrant.id == fight.acting for entrant, _ in standing(world))
    buttons = [] if has_card else [button(world, Next, primary=True)]
    buttons += [
        button(world, CheckMorale, f"Morale: {side}", side=side) for side in standing_sides if breakable(world, side)
    ]
    if any(each.hidden for each in foes(world)):
        buttons.append(button(world, Appear, "Hidden foes appear"))
    return [
        *buttons,
        button(world, Declare),
        button(world, SetLight),
        button(world, AddFoes, ask=("count", "hidden")),
        button(world, Join, ask=("side",)),
        button(world, EndFight, primary=len(camps(world)) < 2),
    ]


def _row(world: World, fight: Fight, entrant: Entrant, character: Character, up: bool) -> Row:
    if not up:
        return Row(
            character.name, entrant.side, [Badge(entrant.gone or ("dead" if not character.hp else "out"), "quiet")]
        )
    open_ = world.seat.is_gm or character.side == "party"
    badges = [Badge("surprised", "warn")] * entrant.surprised
    for effect in character.effects:
        seen = listed(it.name for it in map(WORDS.condition, statuses([effect])) if open_ or it.plain_to_see)
        told = open_ and (world.seat.is_gm or not effect.secret)
        left = f", {lasting(effect.until - world.clock)}" if told and effect.until else ""
        left += f", {effect.pool} left" * bool(told and effect.pool)
        badges += [Badge((seen or f"under {effect.name}") + left, "bad")] * bool(open_ or seen)
    badges += [Badge("reloading", "warn")] * (entrant.reloading_through >= fight.round)
    badges += [Badge("has acted", "quiet")] * (not entrant.surprised and bool(entrant.done or entrant.used))
    detail = f"{entrant.side}, initiative {entrant.initiative}"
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
        entrant.id == fight.acting,
        [Meter("Hit points", character.hp, Figures(world, character).max_hp)] if is_open(world, character) else (),
    )
