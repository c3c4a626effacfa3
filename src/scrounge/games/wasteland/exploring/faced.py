"""Those whom the party faces in a ruin, with the ways to deal with them."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from scrounge.games.wasteland.encounters.rules import ILL_DISPOSED
from scrounge.games.wasteland.exploring.company import (
    SURPRISES,
    WELL_DISPOSED,
    as_they_seem,
    facing,
    in_view,
    manner_of,
    members,
    of_them,
    roll_call,
)
from scrounge.games.wasteland.exploring.dealings import (
    FightThem,
    LetThemBe,
    NameThem,
    Parley,
    TheyYield,
    TradeWithThem,
    will_trade,
)
from scrounge.games.wasteland.exploring.party import played
from scrounge.games.wasteland.exploring.records import Company
from scrounge.games.wasteland.exploring.telling import has_told_all, will_tell
from scrounge.games.wasteland.foes.on_table import Appear
from scrounge.kit.buttons import button
from scrounge.kit.views import Button
from scrounge.kit.world import World


class Faced(Struct, frozen=True, kw_only=True):
    who: str
    doing: str
    manner: str
    told: Sequence[str] = ()
    secrets: str = ""
    buttons: Sequence[Button] = ()
    tense: bool


def faced(world: World) -> Iterator[Faced]:
    """Every response goes to the first of them, so the rest have none until that is settled."""
    for at, company in enumerate(facing(world)):
        gm, tense = world.seat.is_gm, not company.at_peace
        yield Faced(
            who=roll_call(world, company) if gm else as_they_seem(world, company),
            doing=company.doing,
            manner=manner_of(world, company),
            told=company.told,
            secrets=_behind_the_screen(world, company) if gm else "",
            buttons=() if at else list(_responses(world, company)),
            tense=tense and company.stance not in WELL_DISPOSED,
        )


def _behind_the_screen(world: World, company: Company) -> str:
    seen, fresh = in_view(world, company), not (company.at_peace or company.outcome)
    hidden = len(members(world, company)) - len(seen)
    told = (
        of_them(world, company, SURPRISES[company.surprise]) * fresh,
        f"{hidden} unseen" * bool(hidden),
        f"Players see {as_they_seem(world, company).lower()}" * any(who.unnamed for who in seen),
        f"Wants: {company.wants}" * bool(company.wants),
    )
    return " ".join(each if each.endswith((".", "!", "?", "”")) else f"{each}." for each in told if each)


def _responses(world: World, company: Company) -> Iterator[Button]:
    """The likeliest comes first."""
    seen, gm, tense = in_view(world, company), world.seat.is_gm, not company.at_peace
    willing, broken_off = will_tell(world, company), tense and company.outcome == "broken off"
    warlike = tense and (company.stance in ILL_DISPOSED or not seen)
    if gm and broken_off:
        yield button(world, TheyYield, "They give in", how="surrender", primary=True)
        yield button(world, TheyYield, "They flee", how="flee")
    fight = [button(world, FightThem, "Fight on" * broken_off, primary=warlike and not broken_off)] * gm
    yield from fight * warlike
    if seen and played(world) and not (willing and has_told_all(company)):
        label = ("Ask for more" if company.topics else "Ask what they know") * willing
        yield button(world, Parley, label, primary=tense and not warlike)
    if gm:
        yield from [button(world, TradeWithThem)] * will_trade(world, company)
        yield from fight * (not warlike)
        yield from [button(world, LetThemBe)] * (tense or not company.home)
        if hidden := [who.id for who in members(world, company) if who.hidden]:
            yield button(world, Appear, "They show themselves", who=hidden)
        yield from [button(world, NameThem, "Name them")] * any(who.unnamed for who in seen)
