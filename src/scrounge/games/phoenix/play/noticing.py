"""Telling a player what has happened to their character."""

from collections.abc import Iterator

from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.gear.badges import in_a_phrase
from scrounge.games.phoenix.gear.inventory import knows_condition
from scrounge.games.phoenix.play.powers.abilities import abilities_of
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.notices import Notice, Noticing
from scrounge.kit.world import World
from scrounge.names import counted, listed


def _health(then: World, now: World, was: Character, who: Character) -> Iterator[Notice]:
    """END comes and goes all the time, and so in a fight does STUN come back."""
    lost = {"BODY": who.body_lost - was.body_lost, "STUN": who.stun_lost - was.stun_lost}
    if not any(lost.values()):
        return
    if hurt := [f"{points} {name}" for name, points in lost.items() if points > 0]:
        state = ", and is dying" if who.bleeding else "" if who.awake else ", and is out cold"
        yield Notice(text=f"{who.name} loses {listed(hurt)}{state}", tone="bad", cue="STUN")
    elif lost["BODY"] or not now.one(Fight) or (who.awake and not was.awake):
        back = listed(f"{-points} {name}" for name, points in lost.items() if points)
        state = ", and comes round" * (who.awake and not was.awake)
        yield Notice(text=f"{who.name} regains {back}{state}", tone="good", cue="BODY" if lost["BODY"] else "STUN")


def _growth(then: World, now: World, was: Character, who: Character) -> Iterator[Notice]:
    if (earned := who.build.experience - was.build.experience) > 0:
        yield Notice(text=f"{who.name} earns {counted(earned, 'experience point')}", tone="good", cue="experience")
    if len(who.build.powers) > len(was.build.powers):
        had = {each.name for each in abilities_of(was.build)}
        if new := [each for each in abilities_of(who.build) if each.section == "powers" and each.name not in had]:
            names = listed(each.name for each in new)
            yield Notice(text=f"{who.name} gains {names}", new=tuple(each.title for each in new), cue=new[0].name)


def _condition(then: World, now: World, was: Item, item: Item) -> Iterator[Notice]:
    """Learning a condition is no change in it."""
    known = knows_condition(then, was) and knows_condition(now, item)
    if known and item.gear.usable and item.wear != was.wear:
        old, new = was.wear, item.wear
        steps = [one - other for one, other in zip(new[:3], old[:3], strict=True)]
        better, worse = (old.broken, new.broken) if old.broken or new.broken else (max(steps) <= 0, min(steps) >= 0)
        how = "is better" if better else "is worse" if worse else "has changed"
        yield Notice(text=f"{item.known_as()} {how}: {in_a_phrase(new, item)}", tone="good" if better else "warn")


NOTICING = Noticing(changes=(_health, _growth), gear=(_condition,))
