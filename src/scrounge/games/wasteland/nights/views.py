"""Game nights on the party page and the sheet, and the fallen."""

from collections.abc import Iterator

from scrounge.games.wasteland.camp.record import camp
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.nights.fallen import Dies, Retire, awaits_heir, fallen, is_fallen
from scrounge.games.wasteland.nights.night import Away, Invoke, Night, invoked_by, tally
from scrounge.games.wasteland.nights.recap import MOST_HIGHLIGHTS, Recap, highlights, loose_ends, memories_of
from scrounge.games.wasteland.story import story_of, story_rows
from scrounge.kit.buttons import button
from scrounge.kit.forms import fields_of
from scrounge.kit.records import Character, in_party
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, Row, Rows, Section, Table, Text
from scrounge.kit.world import World
from scrounge.names import counted

_LATEST_CHAPTERS = 40
_FEW_HIGHLIGHTS = 4


def the_night(world: World) -> Iterator[Block]:
    """The recap and the loose ends, for whoever opens the campaign. During a night it keeps them short."""
    night, gm = world.one(Night), world.seat.is_gm
    ends = [Text(" ".join(told), "warn")] if (told := loose_ends(world)) else []
    if night and not night.last:
        yield from [_recap(world, night, _FEW_HIGHLIGHTS), *ends] * gm
        yield Section(f"{night.name}: the tally", list(_tally(world, night)), folded=True)
        return
    if night:
        blocks: list[Block] = [_recap(world, night), *ends, Buttons(_downloads(world, night))]
        yield Section(f"Last time. {night.heading}", blocks, folded=not gm)
    elif gm:
        yield from ends


def _recap(world: World, night: Night, most: int = MOST_HIGHLIGHTS) -> Text:
    told = " ".join(each.gist for each in highlights(memories_of(world, night), most)) or "Nothing of note."
    return Text(told) if night.last else Text(f"So far tonight: {told}", "quiet")


def _tally(world: World, night: Night) -> Iterator[Block]:
    rows = [(who.name, "; ".join(invoked) or "none", f"{experience:,}") for who, invoked, experience in tally(world)]
    yield Table("If it ended now", ("Who", "Complications invoked", camp_rules(world).careers.EXPERIENCE), rows)
    yield Buttons(_downloads(world, night))


def _downloads(world: World, night: Night) -> list[Button]:
    gm = [button(world, Recap, "Recap with secrets", night=night.id, version="gm")] * world.seat.is_gm
    return [button(world, Recap, "Recap for players" if gm else "Download the recap", night=night.id), *gm]


def on_the_screen(world: World) -> Iterator[Block]:
    if (night := world.one(Night)) and night.last:
        yield Section(f"Last time. {night.heading}", [_recap(world, night)])


def chronicle(world: World) -> Iterator[Block]:
    """On the camp page: the nights that have been, and those who did not come through them."""
    if nights := [Row(night.heading, buttons=_downloads(world, night)) for night in reversed(world.all(Night))]:
        yield Section("Game nights", [Rows(nights)], folded=True)
    if rows := [Row(who.name, who.epitaph, [Badge(who.status, "quiet")], link=who.id) for who in fallen(world)]:
        yield Section("The fallen and the retired", [Rows(rows)], folded=True)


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
