"""Game nights on their own page, the party's and the sheet, and the fallen."""

from collections.abc import Iterator
from textwrap import shorten

from scrounge.games.wasteland.camp.healing import prognosis
from scrounge.games.wasteland.camp.records import camp
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.fight_screen.wrapping_up import is_aftermath
from scrounge.games.wasteland.foes.on_table import fighting
from scrounge.games.wasteland.nights.experience import Awarding, TallyNight
from scrounge.games.wasteland.nights.fallen import Dies, Retire, awaits_heir, fallen, is_fallen
from scrounge.games.wasteland.nights.night import Away, Invoke, PlayOn, StartNight, invoked_by
from scrounge.games.wasteland.nights.recap import LastTime, Tale, tale_of, told
from scrounge.games.wasteland.nights.records import Night, is_recalling, last_night, tonight
from scrounge.games.wasteland.story import story_of, story_rows
from scrounge.games.wasteland.trade.trader import is_trading
from scrounge.kit.buttons import button
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import fields_of
from scrounge.kit.records import Character, Owed, in_party
from scrounge.kit.views import Badge, Block, Buttons, Card, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import counted

_LATEST_CHAPTERS = 40
_LATEST_NIGHTS = 10
_OPENING_WORDS = 170


def start_or_end(world: World) -> Iterator[Block]:
    if tonight(world):
        yield Buttons([button(world, TallyNight, "End the night")])
    elif world.party(Character):
        yield Buttons([button(world, StartNight, "Start the night", ask=["name", "away"], primary=True)])


def latest(world: World) -> Iterator[Block]:
    night, before = tonight(world), last_night(world)
    if night and is_recalling(world):
        yield Buttons([button(world, PlayOn, primary=True, night=night.id)])
    elif night:
        yield tale_of(world, night, "So far tonight")
    if before:
        yield tale_of(world, before, "Last time")
    elif not night:
        yield Text("Each game night is told here as a story, once the GM has started one.", "quiet")


def chronicle(world: World) -> Iterator[Block]:
    """The nights before the last, and those who did not come through them."""
    if earlier := _earlier(world):
        older = earlier[_LATEST_NIGHTS:]
        more = [Buttons([button(world, OlderNights, counted(len(older), "older night"))])] if older else []
        yield Section("Earlier nights", [_glimpses(earlier[:_LATEST_NIGHTS]), *more])
    if rows := [Row(who.name, who.epitaph, [Badge(who.status, "quiet")], link=who.id) for who in fallen(world)]:
        yield Section("The fallen and the retired", [Rows(rows)])


class OlderNights(Question, frozen=True, kw_only=True):
    """List the game nights that the Nights page no longer shows."""

    verb = "older-nights"
    title = "Older nights"
    page = "nights"
    open_to = "players"
    offered = False

    def answer(self, world: World) -> Answer:
        return Answer(blocks=[_glimpses(_earlier(world)[_LATEST_NIGHTS:])])


def _earlier(world: World) -> list[Night]:
    """Latest first."""
    return [night for night in reversed(world.all(Night)) if night.last][1:]


def _glimpses(nights: list[Night]) -> Rows:
    rows = [Row(night.heading, _glimpse(night), link=night.id) for night in nights]
    return Rows(rows, "The Nights page shows them all.")


def _glimpse(night: Night) -> str:
    """It passes over the first sentence, which is the same every night."""
    return shorten(night.story.partition(". ")[2] or night.story, _OPENING_WORDS, placeholder="…")


def night_page(world: World, night: Night) -> Iterator[Block]:
    yield tale_of(world, night)


def _last_time(world: World, night: Night, lead: str = "Last time") -> Tale:
    return Tale(heading=night.heading, text=told(world, night), lead=lead)


def recalling(world: World) -> Iterator[Block]:
    """It gives way to a fight and to a trade."""
    latest, busy = world.one(Night), fighting(world) or is_trading(world)
    if latest and latest.recalling_at == world.clock and not busy and (night := last_night(world)):
        yield LastTime(tale=_last_time(world, night, "Last time" * is_recalling(world)))


def on_the_screen(world: World) -> Iterator[Block]:
    if (night := world.one(Night)) and night.last:
        yield _last_time(world, night)


def where_things_stand(world: World) -> Iterator[Block]:
    """For whoever opens the campaign: wounds, owed rolls, an unfinished fight, and last time's story."""
    ends = [f"{who.name}: {hurt}." for who in world.party(Character) if (hurt := prognosis(world, who))]
    if owed := world.all(Owed):
        ends.append(f"Still owed: {counted(len(owed), 'roll or choice', 'rolls or choices')}.")
    if ends := ends + ["A fight is unfinished."] * fighting(world):
        yield Text(" ".join(ends), "warn")
    if (night := world.one(Night)) and night.last:
        paragraphs = [Text(each) for each in told(world, night).split("\n\n")]
        yield Section(f"Last time. {night.heading}", paragraphs, folded=True)


def award_to_all(world: World) -> Iterator[Block]:
    if earners := [who.id for who in world.present(Character) if _can_earn(world, who)]:
        yield Buttons([button(world, Awarding, who=earners)])


def award_after_a_fight(world: World) -> Iterator[Block]:
    return award_to_all(world) if is_aftermath(world) else iter(())


def award_to_one(world: World, who: Character) -> Iterator[Block]:
    if in_party(who) and _can_earn(world, who):
        yield Buttons([button(world, Awarding, who=[who.id])])


def _can_earn(world: World, who: Character) -> bool:
    """One who was made from a foe's listing has nothing to spend it on."""
    return bool(camp_rules(world).careers.share(who, 2))


def complications(world: World, who: Character) -> Iterator[Block]:
    """On the sheet, each one tap from being invoked."""
    names = dict.fromkeys(camp_rules(world).careers.complications(world, who))
    if names and in_party(who) and world.is_mine(who):
        taps = Buttons([button(world, Invoke, name, who=who.id, complication=name) for name in names])
        count = Text(f"Invoked {counted(len(invoked_by(world, who)), 'time')} tonight.", "quiet", rule="nights")
        yield Section("Invoke a complication", [taps, count])


def mourning(world: World) -> Iterator[Block]:
    """For whoever can pick a replacement. The GM is reminded only until the night ends."""
    for who in fallen(world):
        if awaits_heir(who) and (who.id in camp(world).mourned if world.seat.is_gm else world.is_mine(who)):
            blocks: list[Block] = [Text(who.epitaph), _successors(world, who)]
            if not world.seat.is_gm:
                blocks.append(Text("A newcomer is rolled up at once. To make your own, open the Builder.", "quiet"))
            yield Card(who.name, blocks, badges=[Badge(who.status, "bad")], link=who.id)


def _successors(world: World, who: Character) -> Buttons:
    replace = world.game.commands["replace"]
    allowed = (field.name for field in fields_of(replace) if world.seat.is_gm or not field.ask.gm)
    wishes = [name for name in allowed if name not in ("who", "by")]
    ready = [each for each in world.party(Character) if each.belongs_to() == who.id or each.id in world.seat.characters]
    return Buttons(
        [
            button(world, replace, "Take a newcomer", ask=wishes, primary=True, who=who.id),
            *(button(world, replace, f"Play {each.name}", who=who.id, by=each.id) for each in ready),
            *[button(world, replace, "Someone else", ask=["by"], who=who.id)] * world.seat.is_gm,
        ]
    )


def life_story(world: World, who: Character) -> Iterator[Block]:
    if who.side != "party":
        return
    if is_fallen(who):
        yield Text(who.epitaph, rule="leaving")
    if awaits_heir(who):
        yield _successors(world, who)
    yield story_rows(story_of(world, who)[-_LATEST_CHAPTERS:], "Nothing of note yet.")
    if in_party(who):
        away = button(world, Away, "They are back" * who.away, who=who.id, back=who.away)
        yield Buttons([away, *(button(world, end, ask=["how"], who=who.id) for end in (Retire, Dies))])
