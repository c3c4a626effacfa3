"""After any action, the party looks about: the fog lifts, and foes come into sight or leave it."""

from collections.abc import Iterable

from msgspec import structs

from scrounge.games.wasteland.combat.fight import Fight, gone_from_the_fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.foes.on_table import appear
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.maps.records import Board, Map, board_in_play
from scrounge.games.wasteland.maps.spacing import field_of
from scrounge.games.wasteland.maps.tokens import gather, standing_on, waiting_for_a_place
from scrounge.kit.events import Finished
from scrounge.kit.records import Clock, Item, in_party
from scrounge.kit.scene import Scene

_MATTERS = {kind.noun for kind in (Map, Board, Character, Item, Clock, Fight)}


def after_any_action(scene: Scene, _: Finished) -> None:
    if any(noun in _MATTERS for noun, _ in scene.touched):
        look(scene)


def look(scene: Scene) -> None:
    if not (board := board_in_play(scene)):
        return
    _take_places(scene, board)
    board = _looked(scene, scene.get(Board, board.id))
    if board != scene.get(Board, board.id):
        scene.put(board)
    if found := [who for token, who in standing_on(scene, board) if token.spotted and who.hidden and who.lurking]:
        appear(scene, [scene.change(each, lurking=False) for each in found])


def glimpse(
    scene: Scene, board: Board, character: Character, squares: Iterable[Square], within: Iterable[Square] | None = None
) -> None:
    """Remember what one of the party saw on the way, or only so much of it as lies `within` some squares."""
    from scrounge.games.wasteland.maps import fog
    from scrounge.games.wasteland.maps.sweep import seen_by

    board, senses = scene.get(Board, board.id), map_rules(scene).senses(scene, character)
    field = field_of(scene, board)
    seen = fog.nothing(field.map)
    for square in squares:
        seen |= seen_by(field.moved(character.id, square), [(square, senses)])
    if within is not None:
        seen &= fog.over(within, field.map)
    scene.change(board, seen=fog.packed(seen | fog.unpacked(board.seen, field.map)))


def is_watching(character: Character) -> bool:
    return in_party(character) and not (character.hidden or character.away)


def _take_places(scene: Scene, board: Board) -> None:
    """Whoever has no place yet goes to their side's start, on a map that has one."""
    map, waiting = scene.get(Map, board.map), waiting_for_a_place(scene, board)
    for ours, start in ((True, map.party_start), (False, map.foes_start)):
        if start and (ids := [each.id for each in waiting if (each.side == "party") == ours]):
            gather(scene, board, ids, start)


def _looked(scene: Scene, board: Board) -> Board:
    from scrounge.games.wasteland.maps import fog
    from scrounge.games.wasteland.maps.knowing import as_plain_door, doors_in
    from scrounge.games.wasteland.maps.sweep import seen_by

    gone = gone_from_the_fight(scene)
    here = [(token, who) for token, who in standing_on(scene, board) if who.id not in gone and who.status != "retired"]
    senses = {who.id: map_rules(scene).senses(scene, who) for _, who in here}
    # Whoever is in hiding has put out their light.
    lit = [structs.replace(token, lamp=senses[who.id].lamp * (not who.hidden)) for token, who in here]
    clouds = tuple(each for each in board.clouds if each.until is None or each.until > scene.clock)
    field = field_of(scene, board := structs.replace(board, tokens=tuple(lit), clouds=clouds))
    viewers = [(token.square, senses[who.id]) for token, who in here if is_watching(who)]

    def is_seen(square: Square, invisible: bool) -> bool:
        """Whoever is at arm's length is known to be there, however dark it is."""
        lines = ((its, field.line(at, square)) for at, its in viewers)
        return any(its.perceive(line, invisible=invisible) or (line.adjacent and not invisible) for its, line in lines)

    def is_cloud_seen(square: Square, metres: float) -> bool:
        return any(field.metres(at, square) <= metres or field.ground.cover(at, square) < 1 for at, _ in viewers)

    in_view = seen_by(field, viewers)
    doors = {each.middle for each in doors_in(in_view, (*board.opened, *board.seen_open))}
    remembered = (each for each in board.seen_open if each.middle not in doors)
    return structs.replace(
        board,
        tokens=tuple(
            structs.replace(it, spotted=who.side == "party" or it.shown or is_seen(it.square, senses[it.id].invisible))
            for it, (_, who) in zip(lit, here, strict=True)
        ),
        clouds=tuple(structs.replace(each, seen=is_cloud_seen(each.square, each.metres)) for each in clouds),
        seen_open=tuple(sorted({*remembered, *(as_plain_door(it) for it in board.opened if it.middle in doors)})),
        seen=fog.packed(fog.unpacked(board.seen, field.map) | in_view),
        in_view=fog.packed(in_view),
    )
