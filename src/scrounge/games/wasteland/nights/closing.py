"""How a night's story ends: where it left the party, what is left hanging, and what only the GM knows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from scrounge.games.wasteland.camp.healing import prognosis
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.exploring.records import Delve
from scrounge.games.wasteland.foes.on_table import fighting
from scrounge.games.wasteland.journeys.planning import name_of
from scrounge.games.wasteland.journeys.records import bound_for
from scrounge.games.wasteland.nights.legs import cast
from scrounge.games.wasteland.nights.tale import tale
from scrounge.games.wasteland.nights.wording import quoted
from scrounge.games.wasteland.people.records import News, PaidJob, Rumour, settlement_here
from scrounge.games.wasteland.region.places import party_hex, places
from scrounge.games.wasteland.wording import listed_are
from scrounge.kit.clock import DAY
from scrounge.kit.log import Line
from scrounge.kit.records import Character
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import counted, listed, lowered

BULLET = "• "
_MOST_OF_A_KIND = 3


def story(world: World, lines: Sequence[Line], *, closed: bool = True) -> str:
    """Paragraphs, with a blank line between them. Only at its end does the world show how a night left things."""
    paragraphs = tale(world, lines)
    if closed:
        paragraphs += [" ".join(_standing(world, lines)), _points("Left hanging", _hanging(world, lines))]
        paragraphs += [_points("For the GM alone", _secrets(world))] if world.seat.is_gm else []
    return "\n\n".join(filter(None, paragraphs))


def _points(heading: str, points: Iterable[str]) -> str:
    listing = "".join(f"\n{BULLET}{' '.join(point.split())}" for point in points)
    return f"{heading}:{listing}" * bool(listing)


def whereabouts(world: World) -> str:
    """'in Red Wells', as the party believes. It is empty without a region."""
    table = world.seen_by(SCREEN)
    if delve := table.one(Delve):
        return f"inside {lowered(delve.name)}"
    if not (hex := party_hex(table)):
        return ""
    if town := settlement_here(table):
        return f"in {lowered(town.name)}"
    if bound := bound_for(table):
        return f"on the way to {spoken_name(table, bound)}"
    return f"{'at' if any(it.hex == hex for it in places(table)) else 'out in'} {spoken_name(table, hex)}"


def spoken_name(world: World, hex: str) -> str:
    return lowered(name_of(world, hex).removesuffix(f" of hex {hex}"))


def _standing(world: World, lines: Sequence[Line]) -> Iterator[str]:
    where, day = whereabouts(world), f"on day {world.clock // DAY + 1}"
    if fighting(world):
        yield f"The night ended in the middle of a fight{f', {where}' * bool(where)}."
    hurt = [who.name for who in world.present(Character) if prognosis(world, who)]
    if where and not fighting(world):
        yield f"The night ended {where}, {day}."
    if hurt:
        yield f"{listed_are(hurt)} still hurt."
    earned = _earned(lines)
    unit = camp_rules(world).careers.EXPERIENCE
    amounts = [(counted(amount, "point") if unit != "XP" else f"{amount:,} XP", earned[amount]) for amount in earned]
    if len(amounts) == 1 and len(amounts[0][1]) > 1:
        yield f"They earned {amounts[0][0]} each."
    elif amounts:
        yield "; ".join(f"{listed(names)} earned {amount}" for amount, names in amounts) + "."
    levels = {it.name: line.detail["level"] for line in lines if "level" in line.detail for it in cast(line, "party")}
    yield from (f"{name} reached level {level:.0f}." for name, level in levels.items())


def _earned(lines: Sequence[Line]) -> dict[int, list[str]]:
    """Who earned each amount, over the whole night."""
    totals, names = Counter[str](), dict[str, str]()
    for line in (line for line in lines if line.event == "earned" and line.detail):
        for who in cast(line, "party")[:1]:
            totals[who.id] += int(line.detail["experience"])
            names[who.id] = who.name
    earned = defaultdict(list)
    for id, amount in (+totals).items():
        earned[amount].append(names[id])
    return earned


def _hanging(world: World, lines: Sequence[Line]) -> Iterator[str]:
    """Every job in hand, and the offers and rumours of this night."""
    heard = {it.id for line in lines if line.event == "heard" for it in line.cast}
    jobs = [job for job in world.all(PaidJob) if not job.hidden]
    for job in [job for job in jobs if job.stage in ("taken", "done")][-2 * _MOST_OF_A_KIND :]:
        if job.stage == "done":
            yield f"The pay for {quoted(job.name)} is waiting{_at(world, 'in', job.settlement)}."
        else:
            giver, due = _at(world, "for", job.giver), f", by day {job.due // DAY + 1}" * bool(job.due)
            yield f"The job {quoted(job.name)} is still to do{giver}{_at(world, 'at', job.place)}{due}."
    for job in [job for job in jobs if job.stage == "offered" and job.id in heard][-_MOST_OF_A_KIND:]:
        yield f"{_name(world, job.giver) or 'Someone'} has work{_at(world, 'at', job.place)}: {quoted(job.name)}."
    for rumour in [it for it in world.all(Rumour) if it.id in heard and not it.checked][-_MOST_OF_A_KIND:]:
        says_where = lowered(_name(world, rumour.place)).casefold() in rumour.text.casefold()
        yield f"A rumour{'' if says_where else _at(world, 'of', rumour.place)}: {quoted(rumour.text)}"


def _secrets(world: World) -> Iterator[str]:
    for job in [job for job in world.all(PaidJob) if job.twist and job.stage == "taken"][-_MOST_OF_A_KIND:]:
        yield f"The catch in {quoted(job.name)}: {job.twist}"
    for lie in [it for it in world.all(Rumour) if it.false and not (it.hidden or it.checked)][-_MOST_OF_A_KIND:]:
        yield f"What they have heard{_at(world, 'of', lie.place)} is false."
    for news in [it for it in world.all(News) if it.hidden][-_MOST_OF_A_KIND:]:
        yield f"They have yet to hear: {news.text}"


def _name(world: World, id: str) -> str:
    return world.name(record) if id and (record := world.record(id)) else ""


def _at(world: World, word: str, id: str) -> str:
    return f" {word} {lowered(name)}" if (name := _name(world, id)) else ""
