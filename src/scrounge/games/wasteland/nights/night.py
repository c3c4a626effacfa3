"""A game night: who is away, the complications invoked, and the experience at its end."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from scrounge.errors import Refusal
from scrounge.games.wasteland.camp.records import Invocation, camp, change_camp
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.nights.closing import story, whereabouts
from scrounge.games.wasteland.nights.recap import tale_of
from scrounge.games.wasteland.nights.records import LONGEST_STORY, Night, is_recalling, last_night, tonight
from scrounge.kit.clock import moment
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.log import Memory, remembered
from scrounge.kit.records import Character, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.seats import GM, SCREEN, Seat
from scrounge.kit.world import World
from scrounge.names import counted, listed, match

MOST_EARNED = 1_000_000
_PRIVATE = "a private one"

Earners = Annotated[
    tuple[str, ...], Ask("Who gets an amount of their own", pick=Character, where=in_party, shown=False)
]
Earns = Annotated[tuple[int, ...], Ask("An amount for each", label="Experience", low=0, high=MOST_EARNED, shown=False)]


def earnings(who: Sequence[str], earns: Sequence[int]) -> dict[str, int]:
    if len(who) != len(earns):
        raise Refusal("Give an amount for each of them. It may be 0.", field="earns")
    return dict(zip(who, earns, strict=True))


class Earning(NamedTuple):
    who: Character
    invoked: list[str]
    experience: int


def invoked_by(world: World, who: Character) -> list[str]:
    """Their names, as far as the seat may know them."""
    names = [each.complication for each in camp(world).invoked if each.who == who.id]
    return names if world.confides(who.id) else _in_public(world, who, names)


def _in_public(world: World, who: Character, names: list[str]) -> list[str]:
    table = world.seen_by(SCREEN) if world.confides(who.id) else world
    seen = table.record(who.id)
    shared = camp_rules(table).careers.complications(table, seen) if seen else []
    return [name if name in shared else _PRIVATE for name in names]


def tally(world: World, base: int | None = None) -> list[Earning]:
    """What each who is here would earn if the night ended now."""
    base = world.number("night_experience") if base is None else base
    earned = []
    for who in world.present(Character):
        invoked = invoked_by(world, who)
        bonus = min(len(invoked), world.number("complications_counted")) * world.number("complication_experience")
        earned.append(Earning(who, invoked, camp_rules(world).careers.share(who, base + bonus)))
    return earned


def _mark_away(scene: Scene, who: Character, away: bool) -> None:
    """A retainer comes and goes with their employer."""
    for each in scene.party(Character):
        if who.id in (each.id, each.belongs_to()) and each.away != away:
            scene.change(each, away=away)
    if away:
        here = {each.id for each in scene.present(Character)}
        change_camp(scene, plans=tuple(plan for plan in camp(scene).plans if plan.who in here))


class StartNight(Action, frozen=True, kw_only=True):
    """Start a game night. Those who are away stay out of fights and earn nothing."""

    verb = "start-night"
    title = "Start a game night"
    page = "nights"

    name: Annotated[str, Ask("A title for its recap", arg=True, label="Title")] = ""
    away: Annotated[tuple[str, ...], Ask("Whose player is missing", pick=Character, where=in_party)] = ()

    def apply(self, scene: Scene) -> Facts:
        if night := tonight(scene):
            raise Refusal(f"{night.name} is still going on. End it first.")
        number = len(scene.all(Night)) + 1
        recalling_at = scene.clock if last_night(scene) else None
        night = Night(name=f"Night {number}", title=self.name[:200], first=scene.entry, recalling_at=recalling_at)
        night = scene.put(night)
        for who in sorted(scene.party(Character), key=lambda who: who.id in self.away):
            _mark_away(scene, who, who.id in self.away)
        here = listed(who.name for who in scene.present(Character)) or "nobody"
        away = listed(who.name for who in scene.party(Character) if who.away and not who.hidden)
        told = f"{night.heading} begins on {moment(scene.clock)}. Here: {here}.{f' Away: {away}.' * bool(away)}"
        scene.say(
            told, rule="nights", about=scene.present(Character), event="night", detail={"where": whereabouts(scene)}
        )
        scene.headline(f"{night.heading} begins")
        return {"id": night.id, "name": night.name}


class PlayOn(Action, frozen=True, kw_only=True):
    """Put last time's story away. It also goes once the clock moves."""

    verb = "play-on"
    title = "On with the night"
    page = "nights"

    night: Annotated[str, Ask("The one that has begun", arg=True, pick=Night, shown=False)]

    def apply(self, scene: Scene) -> None:
        if not is_recalling(scene):
            raise Refusal("The table has left last time's story already.")
        scene.change(scene.get(Night, self.night), recalling_at=None)
        scene.say("On with the night.")


class Away(Action, frozen=True, kw_only=True):
    """Mark someone whose player has gone home early, or has come late."""

    verb = "away"
    title = "Mark as away"
    page = "party"

    who: Annotated[str, Ask("One of the party", arg=True, pick=Character, where=in_party)]
    back: Annotated[bool, Ask("They are here after all")] = False

    def apply(self, scene: Scene) -> None:
        who = scene.get(Character, self.who)
        _mark_away(scene, who, not self.back)
        scene.say(f"{who.name} is {'here' if self.back else 'away'}.", rule="nights", about=[who])


def _own_complications(world: World) -> list[str]:
    mine = (who for who in world.party(Character) if world.is_mine(who))
    return sorted({name for who in mine for name in camp_rules(world).careers.complications(world, who)})


class Invoke(Action, frozen=True, kw_only=True):
    """Record that a complication made trouble. It counts toward experience when the night ends."""

    verb = "invoke"
    title = "Invoke a complication"
    page = "party"
    open_to = "players"

    who: Annotated[str, Ask("Whose it is", arg=True, pick=Character, where=in_party, own=True)]
    complication: Annotated[str, Ask("One of theirs", arg=True, suggest=_own_complications)]
    how: Annotated[str, Ask("What happened, for the recap")] = ""

    def apply(self, scene: Scene) -> Facts:
        who = scene.get(Character, self.who)
        if not (theirs := dict.fromkeys(camp_rules(scene).careers.complications(scene, who))):
            raise Refusal(f"{who.name} has no complication to invoke.", field="who")
        name = self.complication if self.complication in theirs else match(self.complication, theirs, "complication")
        change_camp(scene, invoked=(*camp(scene).invoked, Invocation(who.id, name)))
        told = f"{who.name} invokes {name}. {self.how}".strip()
        if _in_public(scene, who, [name]) == [name]:
            scene.say(told, rule="nights", about=[who], event="invoked", detail={"how": self.how})
        else:
            others = f"{who.name} invokes a complication."
            scene.confide(who, told, others=others, rule="nights", about=[who], event="invoked")
        return {"complication": name, "tally": len(invoked_by(scene, who))}


def _tell_invoked(scene: Scene, who: Character, invoked: list[str]) -> None:
    opening = f"{who.name} invoked {counted(len(invoked), 'complication')}"
    told, others = (f"{opening}: {'; '.join(names)}." for names in (invoked, _in_public(scene, who, invoked)))
    if told == others:
        scene.say(told, rule="nights")
    else:
        scene.confide(who, told, others=others, rule="nights")


class EndNight(Action, frozen=True, kw_only=True):
    """End the game night, and award experience for it and for the complications invoked."""

    verb = "end-night"
    title = "End the night"
    milestone = "night-ended"
    offered = False
    page = "nights"

    experience: Annotated[
        int | None, Ask("For each who came, before complications; the usual unless given", arg=True, low=0)
    ] = None
    who: Earners = ()
    earns: Earns = ()
    name: Annotated[str, Ask("A title for its recap; as it was, unless given", label="Title")] = ""

    def apply(self, scene: Scene) -> Facts:
        if not (night := tonight(scene)):
            raise Refusal("No game night is going on. Start one first.")
        own = earnings(self.who, self.earns)
        earned = [it._replace(experience=own.pop(it.who.id, it.experience)) for it in tally(scene, self.experience)]
        earned += [Earning(scene.get(Character, id), [], experience) for id, experience in own.items()]
        paid = [it for it in earned if it.experience and not it.who.hidden]
        ends = f"{night.name} ends on {moment(scene.clock)}."
        scene.say(ends, rule="nights", about=[it.who for it in paid], event="night ended")
        for who, invoked, experience in earned:
            if invoked:
                _tell_invoked(scene, who, invoked)
            if experience:
                camp_rules(scene).careers.award(scene, who, experience, "for the night, with any complications")
        players, whole = (_written(scene, night, seat) for seat in (SCREEN, GM))
        title = self.name[:200] or night.title
        night = scene.change(
            night, last=scene.entry, title=title, story=players, secret_story=whole, recalling_at=scene.clock
        )
        scene.headline(f"{night.heading} ends")
        scene.blocks.append(tale_of(scene, night))
        change_camp(scene, outcomes=(), invoked=(), mourned=())
        for who in scene.party(Character):
            _mark_away(scene, who, False)
        return {"tally": [{"name": who.name, "invoked": invoked, "experience": xp} for who, invoked, xp in earned]}


def _written(scene: Scene, night: Night, seat: Seat) -> str:
    world, now = scene.seen_by(seat), (Memory(line=line, clock=scene.clock) for line in scene.lines)
    lines = [memory.line for memory in (*world.recall(night.first), *remembered(now, seat))]
    return story(world, lines)[:LONGEST_STORY] or "Nothing of note happened."
