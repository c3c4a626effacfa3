"""Those whom the party has met, each with their manner and a way to talk to them."""

from collections.abc import Iterator, Sequence

from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.gear.training import skill_of
from scrounge.games.phoenix.play.attitudes import RollAttitude, TalkRound, best_skill, is_stranger, manner_of
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.attitudes import MEANINGS
from scrounge.kit.buttons import button
from scrounge.kit.views import Badge, Block, Row, Rows, Section, Tone
from scrounge.kit.world import World
from scrounge.names import several

_TONES: dict[str, Tone] = {"hostile": "bad", "unfriendly": "warn", "friendly": "good", "helpful": "good"}


def strangers(world: World) -> Iterator[Block]:
    fight = world.one(Fight) or Fight()
    groups: dict[tuple[str, str], list[Character]] = {}
    for each in world.all(Character):
        if is_stranger(each) and each.awake and not (each.hidden or fight.has(each.id)):
            groups.setdefault((_kind(world, each) or each.id, each.attitude), []).append(each)
    if groups:
        yield Section("Strangers", [Rows([_row(world, group) for group in groups.values()])])


def _kind(world: World, who: Character) -> str:
    """As far as the seat knows."""
    if who.unnamed and not world.seat.is_gm:
        return who.name.rstrip("0123456789 ")
    return who.foe.name if who.foe else ""


def attitude(world: World, who: Character) -> Iterator[Block]:
    if is_stranger(who):
        yield Rows([_row(world, [who], "Toward the party")])


def _row(world: World, group: Sequence[Character], title: str = "") -> Row:
    first, ids = group[0], [each.id for each in group]
    buttons = [] if first.attitude else [button(world, RollAttitude, them=ids)]
    if world.seat.is_gm:
        buttons.append(button(world, TalkRound, ask=["skill", "modifier"], them=ids))
    else:
        speakers = [each for each in world.present(Character) if world.is_mine(each)]
        for who in speakers:
            skill = skill_of(who, best_skill(who, first))
            label = f"{f'{who.name}: ' * (len(speakers) > 1)}{skill}"
            buttons.append(button(world, TalkRound, label, who=who.id, them=ids))
    known = world.seat.is_gm or world.option("attitudes") == "open"
    return Row(
        title or (several(_kind(world, first), len(group)) if len(group) > 1 else first.name),
        MEANINGS[first.attitude] if first.attitude and known else "",
        [Badge(manner_of(world, first), _TONES.get(first.attitude, ""))] if first.attitude else [],
        buttons,
        link="" if title else first.id,
    )
