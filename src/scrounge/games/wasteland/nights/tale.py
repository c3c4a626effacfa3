"""The story of a night, told from the events in its log. No sentence of the log is picked apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from scrounge.games.wasteland.nights.legs import Clash, Leg, cast, legs_of
from scrounge.games.wasteland.nights.wording import (
    creatures,
    number,
    quoted,
    so_many,
    the_thing,
    thing,
    things,
    with_article,
)
from scrounge.games.wasteland.people.records import News, Person, Settlement
from scrounge.games.wasteland.region.places import length
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.trade.records import Trader
from scrounge.games.wasteland.vehicles.trip import WORKING_HOURS
from scrounge.kit.log import Line, Named
from scrounge.kit.records import Character, Item
from scrounge.kit.world import World
from scrounge.names import capitalized, listed, lowered

_MOST_THINGS = 4
_MOST_PEOPLE = 4
_MOST_QUOTED = 2
_LONGEST_QUOTE = 240
_SETTING_OUT = ("they headed", "they travelled", "the way took them")
_WINS = (
    "they fought {foes}, and won.",
    "next came {foes}, who fared no better.",
    "they had to get past {foes}, too.",
)
_SHORT = 130

Sentences = Iterator[str]


def tale(world: World, lines: Sequence[Line]) -> list[str]:
    """A paragraph for each leg. The lines are as the world's seat heard them."""
    paragraphs = []
    for count, leg in enumerate(legs_of(lines)):
        tellers = dict.fromkeys(_TELLERS[event] for event in leg.lines if event in _TELLERS)
        if told := [each for tell in tellers for each in tell(world, leg, count)]:
            paragraphs.append(" ".join(map(capitalized, _flowing(told))))
    return paragraphs


def _flowing(sentences: Sequence[str]) -> list[str]:
    """Two short ones with the same subject become one, and no two in a row start with 'they'."""
    told: list[str] = []
    for sentence in sentences:
        last, deed = told[-1] if told else "", sentence.removeprefix("they ")
        if deed == sentence or not last.startswith("they "):
            told.append(sentence)
        elif len(last + deed) < _SHORT and ", and " not in last + deed and last.endswith("."):
            told[-1] = f"{last[:-1]}, and {deed}"
        else:
            told.append(sentence if deed.startswith("were ") else f"the party {deed}")
    return told


def _opening(world: World, leg: Leg, count: int) -> Sentences:
    for line in leg.of("night")[:1]:
        if where := line.detail.get("where") or "together" * (len(line.cast) > 1):
            yield f"{listed(it.name for it in line.cast) or 'they'} began the night {where}."


def _road(world: World, leg: Leg, count: int) -> Sentences:
    days = [line.detail for line in leg.of("travelled") if line.detail]
    reached = [str(line.detail["place"]) for line in leg.of("arrived") if line.detail]
    stop = lowered(reached[-1]) if reached else ""
    if not days:
        yield from [f"they reached {stop}."] * bool(stop and not leg.of("visited", "explored"))
        return
    grounds, ways = Counter[str](), Counter[str]()
    for day in days:
        grounds[str(day["ground"])] += round(10 * float(day["hexes"]))
        ways[str(day["way"])] += round(10 * float(day["hexes"]))
    far = length(world, sum(float(day["hexes"]) for day in days))
    far = "a little way" if far.startswith("0 ") else far
    course = " ".join(filter(None, (far, ways.most_common(1)[0][0], listed(it for it, _ in grounds.most_common(2)))))
    spent, hours = len({day["day"] for day in days}), sum(float(day.get("hours", WORKING_HOURS)) for day in days)
    if spent > 1 and hours <= WORKING_HOURS:
        yield f"they went {course}{f' to {stop}' * bool(stop)}, with {so_many(spent - 1, 'night')} on the road."
    elif spent > 1:
        yield f"{number(spent)} days on the road took them {course}{f', to {stop}' * bool(stop)}."
    else:
        went = _SETTING_OUT[count % len(_SETTING_OUT)]
        yield f"{went} {course}{f' to {stop}' * bool(stop)}."
    if lost := len(leg.of("lost")):
        yield f"{'Once' if lost == 1 else 'More than once'} they lost their way."


def _reached(leg: Leg) -> set[str | float]:
    return {line.detail["place"] for line in leg.of("arrived") if line.detail}


def _charted(world: World, leg: Leg, count: int) -> Sentences:
    entered = _reached(leg) | {it.name for line in leg.of("explored", "visited") for it in line.cast}
    if names := [lowered(it.name) for line in leg.of("charted") for it in line.cast[:1] if it.name not in entered]:
        yield f"they found the way to {listed(list(dict.fromkeys(names))[:_MOST_THINGS])}."


def _stay(world: World, leg: Leg, count: int) -> Sentences:
    reached = _reached(leg)
    for line in leg.of("visited"):
        for it in line.cast[:1]:
            town = world.maybe(Settlement, it.id)
            if line.detail.get("first") and town:
                size = f"a {town.symbol()} of about {town.population:,}"
                yield (
                    f"{lowered(it.name)} proved to be {size}."
                    if it.name in reached
                    else f"they came to {lowered(it.name)}, {size}."
                )
            elif it.name not in reached:
                yield f"they were back in {lowered(it.name)}."


def _ruin(world: World, leg: Leg, count: int) -> Sentences:
    rooms, sites = leg.cast("room", "entered"), leg.cast("site", "explored")
    seen = so_many(len(rooms), "room")
    if not sites:
        yield from [f"they pressed on through {seen}."] * bool(rooms)
        return
    site, named = world.maybe(Site, sites[0].id), lowered(sites[0].name)
    was = f"once {with_article(site.label)}" if site and site.label else ""
    if sites[0].name in _reached(leg) and not leg.of("sighted", "news"):
        named = f"what was {was}" if was else "the place"
    elif was:
        named += f", {was},"
    if not rooms:
        yield f"they stood before {named} and went no further."
        return
    last = f", as far as {the_thing(rooms[-1].name)}" * (len(rooms) > 2)
    yield f"they explored {seen} of {named.removesuffix(',')}{last}."


def _hazards(world: World, leg: Leg, count: int) -> Sentences:
    for line in [line for line in leg.of("hazard") if line.detail][:3]:
        caught = listed(it.name for it in cast(line, "party"))
        yield f"{line.detail['hazard']} caught {caught or 'them'}."


def _ailments(world: World, leg: Leg, count: int) -> Sentences:
    struck: dict[str, dict[str, None]] = defaultdict(dict)
    for line in (line for line in leg.of("afflicted") if line.detail):
        struck[str(line.detail["how"])] |= dict.fromkeys(it.name for it in cast(line, "party"))
    yield from (f"{listed(names)} took a dose {how}." for how, names in struck.items() if names)


def _treatment(world: World, leg: Leg, count: int) -> Sentences:
    yield from (f"they saw the healer in {lowered(it.name)}." for it in leg.cast("settlement", "treated"))


def _sights(world: World, leg: Leg, count: int) -> Sentences:
    seen = [str(line.detail["sight"]) for line in leg.of("sighted") if line.detail.get("sight")]
    for lead, sight in zip(("on the way", "later"), [it for it in seen if len(it) <= _LONGEST_QUOTE], strict=False):
        yield f"{lead}: {quoted(sight)}"


def _people(world: World, leg: Leg, count: int) -> Sentences:
    passed_by = [it for it in leg.cast("trader", "met") if it not in leg.cast("trader", "traded")]
    met = [_introduced(world, it) for it in (*leg.cast("person", "met"), *passed_by)]
    if len(met) > _MOST_PEOPLE + 1:
        met = [*met[:_MOST_PEOPLE], so_many(len(met) - _MOST_PEOPLE, "other")]
    factions = listed(lowered(it.name) for it in leg.cast("faction", "met"))
    if met:
        yield f"they met {listed(met)}{f', and heard of {factions}' * bool(factions)}."
    elif factions and not leg.of("news"):
        yield f"they heard of {factions} for the first time."


def _introduced(world: World, who: Named) -> str:
    record = world.record(who.id)
    role = record.role if isinstance(record, Person) else record.kind if isinstance(record, Trader) else ""
    if " the " in f" {who.name.lower()}":
        return lowered(who.name) + f" ({role})" * bool(role)
    return f"{who.name} the {role.removeprefix('the ')}" if role else who.name


def _fights(world: World, leg: Leg, count: int) -> Sentences:
    wins = 0
    for clash in (each for each in leg.clashes if each.foes or each.deaths):
        foes, outcome = creatures(list(clash.foes.values())) or "something", _outcome(clash)
        if outcome == "won" and clash.deaths:
            yield f"they beat {foes}, but at a price."
        elif outcome == "won":
            yield _WINS[wins % len(_WINS)].format(foes=foes)
        elif outcome == "lost":
            yield f"they fought {foes}, and were beaten."
        else:
            yield f"a fight with {foes} was broken off." if outcome else f"they came to blows with {foes}."
        wins = wins + 1 if outcome == "won" else 0
        yield from _feats(clash, alone=len(leg.clashes) == 1)


def _outcome(clash: Clash) -> str:
    return str(clash.end.detail.get("outcome", "")) if clash.end else ""


def _feats(clash: Clash, *, alone: bool) -> Sentences:
    kills = Counter(killer.name for line in clash.kills for killer in cast(line, "party")[:1])
    for who, killed in kills.most_common(1):
        if len(clash.foes) == 1 and alone:
            yield f"{who} struck the last blow."
        elif killed > 1:
            yield f"{who} killed {'them all' if killed >= len(clash.foes) else f'{number(killed)} of them'}."
    if down := [it.name for it in cast(clash.end, "party")] if clash.end else []:
        yield f"{listed(down)} went down."
    yield from map(_death, clash.deaths)


def _death(line: Line) -> str:
    who, killers = line.cast[0].name, [it.name for it in cast(line, "foe")]
    if how := line.detail.get("how"):
        return f"{who} {'retired' if line.event == 'retired' else 'died'} {how}."
    if line.event == "retired":
        return f"{who} left the party for good."
    return f"{who} was killed by {creatures(killers[:1])}." if killers else f"{who} died."


def _deaths(world: World, leg: Leg, count: int) -> Sentences:
    lines = [line for line in leg.of("death", "killed", "retired") if line.cast]
    yield from (_death(line) for line in lines if line.cast[0].kind != "foe")
    # Those who die of their wounds after a fight have been told of with it.
    fought = {id for clash in leg.clashes for id in clash.foes}
    if foes := [who.name for who, *_ in (line.cast for line in lines) if who.kind == "foe" and who.id not in fought]:
        yield f"that was the end of {creatures(foes)}."


def _heirs(world: World, leg: Leg, count: int) -> Sentences:
    for line in leg.of("joined"):
        if len(line.cast) > 1:
            yield f"{line.cast[0].name} took {line.cast[1].name}'s place."


def _finds(world: World, leg: Leg, count: int) -> Sentences:
    def dullness(found: Named) -> tuple[bool, bool]:
        """What someone took for their own comes first, and what came by the dozen last."""
        item = world.maybe(Item, found.id)
        return not (item and world.maybe(Character, item.holder)), not item or item.count > 1

    found = [it.name for it in sorted(leg.cast("item", "found"), key=dullness)]
    coins = [str(line.detail["coins"]) for line in leg.of("found") if "coins" in line.detail]
    money = coins[0] if len(coins) == 1 else "some money" * bool(coins)
    if haul := ", as well as ".join(filter(None, (things(found, _MOST_THINGS), money))):
        how = "the haul was" if leg.clashes else "they came away with" if leg.of("entered") else "they turned up"
        yield f"{how} {haul}."
    for clue in [line.text for line in leg.of("clue") if len(line.text) <= _LONGEST_QUOTE][-1:]:
        yield f"one thing gave them pause: {quoted(clue)}"


def _trades(world: World, leg: Leg, count: int) -> Sentences:
    deals: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for line in leg.of("traded", "bought"):
        way = line.detail.get("way", "bought" if line.event == "bought" else "traded")
        trader = next((_introduced(world, it) for it in cast(line, "trader")), "")
        deals[trader][str(way)] += [it.name for it in cast(line, "item")]
    for trader, ways in deals.items():
        bought, sold = (things(ways[way], 3) for way in ("bought", "sold"))
        if bought and sold:
            yield f"they got {bought}{f' from {trader}' * bool(trader)} in exchange for {sold}."
        elif bought or sold:
            yield f"they bought {bought}{f' from {trader}' * bool(trader)}." if bought else f"{trader} bought {sold}."
        else:
            yield f"they traded with {trader}."


def _jobs(world: World, leg: Leg, count: int) -> Sentences:
    paid = {it.id for it in leg.cast("job", "job paid")}
    if taken := [quoted(it.name) for it in leg.cast("job", "job taken")]:
        yield f"they took on {so_many(len(taken), 'job')}, {listed(taken)}."
    yield from (
        f"with that, the job {quoted(it.name)} was done." for it in leg.cast("job", "job done") if it.id not in paid
    )
    for line in leg.of("job paid"):
        yield f"the job {quoted(line.cast[0].name)} paid them {line.detail['pay']}."
    yield from (f"the job {quoted(it.name)} came to nothing." for it in leg.cast("job", "job failed"))


def _talk(world: World, leg: Leg, count: int) -> Sentences:
    for line in leg.of("disproved"):
        yield f"what they had been told of {line.detail['place']} proved false."
    news = [each.text for it in leg.cast("news", "news") if (each := world.maybe(News, it.id))]
    if news:
        yield f"there was news: {' '.join(news[-_MOST_QUOTED:])}"


def _gear(world: World, leg: Leg, count: int) -> Sentences:
    finds: dict[str, list[str]] = {}
    for line in leg.of("worked out")[:3]:
        who = next((it.name for it in cast(line, "party")), "they")
        for item in cast(line, "item")[:1]:
            finds.setdefault(who, []).append(thing(item.name))
    for who, found in finds.items():
        what = f"{number(len(found))} finds were" if found[1:] else "a find was"
        yield f"{who} worked out what {what}: {listed(found)}."
    if broken := [the_thing(it.name) for it in leg.cast("item", "broke")][:3]:
        yield f"they lost {listed(broken)}."
    if mended := [the_thing(it.name) for it in leg.cast("item", "mended")][:3]:
        yield f"{listed(mended)} got a repair."


def _troubles(world: World, leg: Leg, count: int) -> Sentences:
    """Those that come with a story."""
    yield from (
        f"{line.cast[0].name}: {quoted(str(how))}" for line in leg.of("invoked") if (how := line.detail.get("how"))
    )


_TELLERS: dict[str, Callable[[World, Leg, int], Sentences]] = {
    "night": _opening,
    **dict.fromkeys(("travelled", "arrived"), _road),
    "charted": _charted,
    "visited": _stay,
    **dict.fromkeys(("explored", "entered"), _ruin),
    "hazard": _hazards,
    "afflicted": _ailments,
    "treated": _treatment,
    "sighted": _sights,
    "met": _people,
    "fight": _fights,
    **dict.fromkeys(("death", "killed", "retired"), _deaths),
    "joined": _heirs,
    **dict.fromkeys(("found", "clue"), _finds),
    **dict.fromkeys(("traded", "bought"), _trades),
    **dict.fromkeys(("job taken", "job done", "job paid", "job failed"), _jobs),
    **dict.fromkeys(("disproved", "news"), _talk),
    **dict.fromkeys(("worked out", "broke", "mended"), _gear),
    "invoked": _troubles,
}
