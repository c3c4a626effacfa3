"""The fight on one screen: the order of play, the map, and what can be done now."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct, structs

from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.combat.roster import Join, Leave, order_of, waiting_foes
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.fight_screen.between import map_buttons
from scrounge.games.wasteland.fight_screen.game import Choice, fight_rules, in_an_interlude
from scrounge.games.wasteland.foes.on_table import AddFoes, Appear, foes
from scrounge.games.wasteland.maps.game import OUT_OF_ACTION, map_rules
from scrounge.games.wasteland.maps.moving import CloseIn
from scrounge.games.wasteland.maps.placing import Lurk, Portrait, SetRange, ShowToken, Unplace
from scrounge.games.wasteland.maps.records import Board, board_in_play
from scrounge.games.wasteland.maps.view import Face, MapView, at_a_glance, face, map_view
from scrounge.kit.buttons import button
from scrounge.kit.forms import fields_of
from scrounge.kit.records import active
from scrounge.kit.views import Badge, Block, Button, Buttons, Frame, Meter, Row, Rows, Section, Text
from scrounge.kit.world import World


class Fighter(Struct, frozen=True):
    face: Face
    meters: Sequence[Meter]
    figures: str
    buttons: Sequence[Button]
    link: bool
    unseen: bool = False
    """They are known of, but not on this seat's map."""
    gone: bool = False
    """They have fled."""


class Option(Struct, frozen=True, kw_only=True):
    """A choice, with its button. The page fills in whom or where it is aimed at."""

    key: str
    says: str
    button: Button
    aims: str
    field: str
    many: bool
    area: tuple[str, float] | None
    badges: Sequence[Badge]
    more: Sequence[str]
    barred: str


class Turn(Struct, frozen=True, kw_only=True):
    """Of the one whom this seat plays now."""

    face: Face
    options: dict[str, Sequence[Option]]
    proposal: str = ""


class FightScreen(Frame, frozen=True, kw_only=True):
    template = "fight.html"

    heading: str
    whose: str
    """'Ada's turn'."""
    yours: bool = False
    fighters: Sequence[Fighter] = ()
    map: MapView | None = None
    turn: Turn | None = None
    buttons: Sequence[Button] = ()
    """Those that move the fight on."""
    more: Sequence[Button] = ()
    fighting: bool = True

    def fallback(self) -> Iterator[Block]:
        rows = [
            Row(
                it.face.name,
                it.figures,
                [Badge(it.face.wounds), *it.face.statuses],
                current=it.face.acting,
                meters=it.meters,
            )
            for it in self.fighters
        ]
        yield Section(". ".join(filter(None, (self.heading, self.whose))), [Rows(rows)])
        yield from self.map.fallback() if self.map else ()
        for group, options in self.turn.options.items() if self.turn else ():
            yield Section(group, [Rows([Row(it.button.label, it.barred or it.says, it.badges) for it in options])])
        yield from [Text(self.turn.proposal)] if self.turn and self.turn.proposal else ()
        yield from (Buttons([*self.buttons, *self.more]), *self.rest)


def fight_screen(world: World) -> Iterator[Block]:
    fight, board, rules = world.one(Fight), board_in_play(world), fight_rules(world)
    if not fight and in_an_interlude(world):
        return
    map = map_view(world, board) if board else None
    if not (fight or map):
        return
    if not fight:
        here = [world.get(Character, each.face.id) for each in map.pieces] if map else []
        fighters = [_fighter(world, each, board) for each in sorted(here, key=lambda it: (it.side != "party", it.name))]
        yield FightScreen(heading="No fight", whose="", fighters=fighters, map=map, fighting=False)
        return
    known = [who for id in world.built(_order) if (who := world.maybe(Character, id))]
    known += [each for each in waiting_foes(world) if each.hidden and each not in known]
    acting = next((each for each in known if each.id == fight.acting), None)
    mine = [each for each in known if world.is_mine(each) and active(each)]
    yours = acting is not None and not world.seat.is_gm and world.is_mine(acting)
    played = acting if world.seat.is_gm or yours else next(iter(mine), None)
    yield FightScreen(
        heading=rules.heading(world),
        whose=(f"Your turn, {acting.name}" if yours else f"{acting.name}'s turn") if acting else "",
        yours=yours,
        fighters=sorted((_fighter(world, each, board) for each in known), key=lambda each: each.unseen),
        map=map,
        turn=_turn(world, played) if played else None,
        buttons=list(_moving_on(world, fight, acting)) if world.seat.is_gm or yours else (),
        more=list(_refereeing(world)) if world.seat.is_gm else (),
    )


def choices_of(world: World, who: Character) -> list[Choice]:
    choices = list(fight_rules(world).choices(world, who))
    fight, board = world.one(Fight), board_in_play(world)
    if fight and fight.may_act(who.id) and board and board.token(who.id) and map_rules(world).paces(world, who):
        says = "Go to within reach of them, or as near as you can."
        choices.append(Choice("Maneuvers", "Close in", says, CloseIn, {"who": who.id}, "foe"))
    groups = list(dict.fromkeys(each.group for each in choices))
    return sorted(choices, key=lambda each: groups.index(each.group))


def _turn(world: World, who: Character) -> Turn:
    groups = groupby(choices_of(world, who), lambda each: each.group)
    options = {group: [_option(world, each) for each in choices] for group, choices in groups}
    proposal = fight_rules(world).proposal(world, who) if world.seat.is_gm and who.side != "party" else ""
    return Turn(face=face(world, who), options=options, proposal=proposal)  # type: ignore[arg-type]


def _option(world: World, choice: Choice) -> Option:
    made = button(world, choice.command, choice.label, **choice.args)
    aimed = {choice.field} if choice.aims or choice.area else set()
    return Option(
        key=choice.key,
        says=choice.says,
        button=structs.replace(made, ask=tuple(each for each in made.ask if each not in aimed)),
        aims=choice.aims,
        field=choice.field,
        many=any(each.many for each in fields_of(choice.command) if each.name in aimed),
        area=choice.area,
        badges=choice.badges,
        more=choice.more,
        barred=choice.barred,
    )


def _fighter(world: World, who: Character, board: Board | None) -> Fighter:
    link = world.seat.is_gm or (who.side == "party" and world.seat.role != "screen")
    (about,) = world.built(_about, who) if world.is_mine(who) else world.in_common(_about, who)
    gone = bool((fight := world.one(Fight)) and any(each.id == who.id and each.gone for each in fight.entrants))
    fighter = Fighter(*at_a_glance(world, who), *about, link, gone=gone)
    if world.seat.is_gm:
        return structs.replace(fighter, buttons=[*fighter.buttons, *_handling(world, who, board)])
    return structs.replace(fighter, unseen=True) if board and out_of_sight(world, board, who) else fighter


def out_of_sight(world: World, board: Board, who: Character) -> bool:
    """Where the party is on the map too, and so could have seen them."""
    if world.seat.is_gm or who.side == "party" or board.token(who.id):
        return False
    return any(board.token(each.id) for each in world.party(Character))


def _about(world: World, who: Character) -> Iterator[tuple[str, Sequence[Button]]]:
    yield fight_rules(world).about(world, who)


def _order(world: World) -> Sequence[str]:
    return fight_rules(world).order(world)


def _handling(world: World, who: Character, board: Board | None) -> Iterator[Button]:
    fight, token = world.one(Fight), board and board.token(who.id)
    if who.hidden:
        yield button(world, Appear, who=[who.id])
        if token:
            yield button(world, Lurk, "Stay hidden" if who.lurking else "", who=[who.id], stop=who.lurking)
    elif token and who.side != "party" and (token.shown or not token.spotted):
        yield button(
            world, ShowToken, "Show only if seen" if token.shown else "Show anyway", who=who.id, stop=token.shown
        )
    if token:
        yield button(world, Unplace, "Off the map", who=who.id)
        yield button(world, Portrait, ask=["file"], who=who.id)
    if fight and fight.has(who.id) and active(who):
        if not token and who.side != "party":
            yield button(world, SetRange, "Range", ask=["cover"], who=[who.id])
        yield button(world, Leave, ask=["fled"], who=[who.id])


def _moving_on(world: World, fight: Fight, acting: Character | None) -> Iterator[Button]:
    commands, ending = world.game.commands, list(fight_rules(world).ending_turn(world, acting))
    first = []
    if world.seat.is_gm and _is_decided(world, fight):
        first = [button(world, commands["end-fight"], primary=True)]
    elif world.seat.is_gm and acting and acting.side != "party":
        first = [
            button(world, commands["play-foe"], "Do it", primary=True),
            button(world, commands["play-foes"], "Play all foes"),
        ]
    yield from first
    yield from (structs.replace(each, primary=False) if first else each for each in ending)


def _is_decided(world: World, fight: Fight) -> bool:
    present = ((each.side, world.maybe(Character, each.id)) for each in fight.entrants if not each.gone)
    up = {side for side, who in present if who and _fights_on(world, who)}
    return len(up) < 2 and not any(each.hidden for each in waiting_foes(world))


def _fights_on(world: World, who: Character) -> bool:
    """One who is in another's power is on their feet, but beaten."""
    on_their_feet = map_rules(world).standing(world, who).wounds not in OUT_OF_ACTION
    return on_their_feet and not order_of(world).is_down(world, who)


def _refereeing(world: World) -> Iterator[Button]:
    yield from fight_rules(world).refereeing(world)
    if any(each.hidden for each in foes(world)):
        yield button(world, Appear, "The hidden appear")
    yield button(world, AddFoes, ask=("count", "hidden"))
    yield button(world, Join, ask=("side",))
    yield from map_buttons(world)
    if not board_in_play(world):
        yield button(world, SetRange, ask=("who", "cover"))
    yield button(world, world.game.commands["end-fight"])
